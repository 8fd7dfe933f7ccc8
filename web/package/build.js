/* Makes dist/ from src/ and from the module that CMake has built in the folder that is given. */
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { buildSync } from "esbuild";
import { BASES, splitModule } from "./split.js";

const build = path.resolve(process.argv[2] ?? "../../build/web");
const module = path.join(build, "web/package/kilim");

fs.rmSync("dist", { recursive: true, force: true });
execFileSync("tsc", { stdio: "inherit" });
const stamp = splitModule(module, "dist");
buildSync({
  entryPoints: ["src/index.ts"],
  outfile: "dist/kilim.js",
  alias: { "#emscripten": `${module}.mjs` },
  define: { BUILD_STAMP: JSON.stringify(stamp), PART_BASES: JSON.stringify(BASES) },
  bundle: true,
  format: "esm",
  target: "es2022",
  minify: true,
  mangleProps: /^_(kilim|glue)_/,
  mangleQuoted: true,
});

/* tsc writes declarations for every file. Keep those that the exports lead to. */
const needed = new Set(["dist/index.d.ts"].map(path.normalize));
for (const file of needed) {
  for (const [, name] of fs.readFileSync(file, "utf8").matchAll(/(?:from |import\()"(\.[^"]*)\.js"/g))
    needed.add(path.join(path.dirname(file), `${name}.d.ts`));
}
for (const name of fs.readdirSync("dist", { recursive: true })) {
  const file = path.join("dist", name);
  if (file.endsWith(".d.ts") && !needed.has(file)) fs.rmSync(file);
}

/* The module has these libraries in it, and their licences ask to go along. */
fs.copyFileSync("../../LICENSE", "LICENSE");
const licences = ["expat", "gif", "png", "yajl", "zlib", "zstd"].map((name) => {
  const folder = path.join(build, "dependencies", name, "licence");
  const names = fs.readdirSync(folder).sort();
  // zstd offers its own licence and the GPL, of which this takes the first.
  const file = names.find((each) => each.startsWith("LICEN")) ?? names[0];
  return `${name}\n\n${fs.readFileSync(path.join(folder, file), "utf8")}`;
});
fs.writeFileSync("THIRD-PARTY-LICENSES", licences.join(`\n${"-".repeat(80)}\n`));
