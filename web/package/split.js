/* Splits the module into kilim.wasm and the parts that src/runtime/parts.ts fetches when they are needed.
 *
 * parts.json names each part's entry points. A part gets the functions that only its entry points lead to. An entry
 * point that is not public is a place to cut: the rest of the module calls it, and fetches the part if it ever does.
 * A part may also name another, which it then builds on. */
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import fs from "node:fs";
import path from "node:path";

const PARTS = JSON.parse(fs.readFileSync(new URL("parts.json", import.meta.url), "utf8"));

/** For each part, those that it builds on. */
export const BASES = Object.fromEntries(
  Object.entries(PARTS).map(([part, names]) => [part, names.filter((name) => Object.hasOwn(PARTS, name))]),
);

/* Not reference types, with which wasm-split would make a second table. */
const FEATURES = ["bulk-memory", "multivalue", "mutable-globals", "nontrapping-float-to-int", "sign-ext", "simd"];

const run = (program, ...rest) => execFileSync(program, rest, { encoding: "utf8", maxBuffer: Infinity });
const tool = (root, name) => path.join(run("em-config", root).trim(), name);

/** What each function and variable refers to. Unlike the module, the linker's bitcode shows pointers to functions. */
function readReferences(bitcode) {
  const asText = ["--target=wasm32-unknown-emscripten", "-S", "-emit-llvm", "-Xclang", "-disable-llvm-passes"];
  const text = run(tool("LLVM_ROOT", "clang"), ...asText, "-w", bitcode, "-o", "-");
  const definitions = text.matchAll(/^define [^@\n]*@([\w.]+)\((.*?)^}|^@([\w.]+) = ([^\n]*)/gms);
  return new Map(
    Array.from(definitions, ([, name, body, variable, value]) => [
      name ?? variable,
      (body ?? value).match(/(?<=@)[\w.]+/g) ?? [],
    ]),
  );
}

function reachable(references, roots, cuts) {
  const found = new Set(roots);
  for (const name of found) for (const other of references.get(name) ?? []) if (!cuts.has(other)) found.add(other);
  return found;
}

/** The names in each part. What two parts need stays in kilim.wasm, and so does libc, which has no bitcode. */
function divide(references, exported) {
  const matching = (pattern) => {
    const names = exported.filter((name) => new RegExp(`^${pattern.replaceAll("*", ".*")}$`).test(name));
    if (!names.length && !Object.hasOwn(PARTS, pattern)) throw new Error(`parts.json: nothing is called ${pattern}`);
    return names;
  };
  const entries = Object.values(PARTS).flat().flatMap(matching);
  const cuts = new Set(entries.filter((name) => !name.startsWith("kilim_")));
  const reach = (part) => reachable(references, PARTS[part].flatMap(matching), cuts);
  const needs = Object.keys(PARTS).map((part) => {
    const names = reach(part);
    for (const base of BASES[part]) for (const name of reach(base)) names.delete(name);
    return names;
  });
  const others = exported.filter((name) => !entries.includes(name));
  const users = [...needs, reachable(references, others, cuts)];
  const isOwn = (name) => references.has(name) && users.filter((names) => names.has(name)).length === 1;
  return Object.keys(PARTS).map((part, i) => [part, new Set([...needs[i]].filter(isOwn))]);
}

/** From a symbol map, whose lines are `index:name`, those of the functions that a module defines. */
function definedNames(symbols, module) {
  const imports = WebAssembly.Module.imports(new WebAssembly.Module(fs.readFileSync(module)));
  const lines = fs.readFileSync(symbols, "utf8").trim().split("\n");
  return lines.slice(imports.filter(({ kind }) => kind === "function").length).map((line) => line.split(":")[1]);
}

/**
 * `module` is the path of Emscripten's output, with no extension. Gives a stamp that is in the names of the files'
 * imports, so that files of different builds do not link.
 */
export function splitModule(module, folder) {
  const references = readReferences(`${module}.wasm.0.5.precodegen.bc`);
  const exported = fs.readFileSync("src/generated/exports.txt", "utf8").match(/(?<=^_).+/gm);
  const parts = divide(references, [...exported, ...[...references.keys()].filter((name) => /^glue_/.test(name))]);
  const hash = createHash("sha256").update(fs.readFileSync(`${module}.wasm`));
  const stamp = hash.update(JSON.stringify(PARTS)).digest("hex").slice(0, 6);

  const [splitter, rest] = [tool("BINARYEN_ROOT", "bin/wasm-split"), `${module}.rest.wasm`];
  fs.copyFileSync(`${module}.wasm`, rest);
  let names = definedNames(`${module}.mjs.symbols`, rest);
  for (const [part, own] of parts) {
    // The module has no names, so wasm-split calls each function by its place among those that are defined.
    const places = names.flatMap((name, place) => (own.has(name) ? place : []));
    const output = `${module}.${part}.wasm`;
    run(
      splitter,
      ...["--mvp-features", ...FEATURES.map((feature) => `--enable-${feature}`), "--symbolmap"],
      ...[`--split-funcs=${places}`, `--import-namespace=${stamp}`, `--placeholder-namespace=${stamp}${part}`],
      ...[rest, "-o1", rest, "-o2", output],
    );
    fs.copyFileSync(output, path.join(folder, `kilim-${part}.wasm`));
    names = definedNames(`${rest}.symbols`, rest).map((place) => (own.has(names[place]) ? "" : names[place]));
  }
  fs.copyFileSync(rest, path.join(folder, "kilim.wasm"));
  return stamp;
}
