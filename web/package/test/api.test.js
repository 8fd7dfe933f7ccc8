/* Compares the package with the record of the C API. */
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import test from "node:test";
import { buildSync } from "esbuild";
import { ROOT } from "./support.js";

const read = (file) => fs.readFileSync(path.join(ROOT, file), "utf8");
const leftOut = JSON.parse(read("web/package/bindings/left-out.json"));
/* The bundle in dist/ has lost the functions' names. */
const entryPoints = [path.join(ROOT, "web/package/src/index.ts")];
const script = buildSync({ entryPoints, bundle: true, format: "esm", external: ["#emscripten"], write: false })
  .outputFiles[0].text;

const headerOf = new Map();
let header;
for (const line of read("tests/api/api.txt").split("\n")) {
  if (line.startsWith("<")) header = line;
  const name = /^(?!struct|typedef|enum|#)[^(]*?\b(kilim_\w+)\(/.exec(line)?.[1];
  if (name) headerOf.set(name, header);
}

/* The bundle keeps only what the exports lead to. The adapter is created through native/glue.c. */
const isCalled = (name) => new RegExp(`\\._${name === "kilim_gl_create" ? "glue_create_gl" : name}\\(`).test(script);
const isLeftOut = (name) => name in leftOut || headerOf.get(name) in leftOut;

test("each C function is called by the package, or is left out on purpose", () => {
  assert.ok(headerOf.size > 250);
  const unbound = [...headerOf.keys()].filter((name) => !isCalled(name) && !isLeftOut(name));
  assert.deepEqual(unbound, [], "bind these in bindings/rules.py, or give a reason in bindings/left-out.json");
});

test("what is left out exists, has a reason, and is not bound after all", () => {
  const headers = new Set(headerOf.values());
  for (const [name, reason] of Object.entries(leftOut)) {
    assert.ok(headerOf.has(name) || headers.has(name), `${name} is not in the C API`);
    assert.match(reason, /\w+ \w+.*\.$/);
  }
  assert.deepEqual(Object.keys(leftOut).filter(isCalled), []);
});

test("the package has the library's version", async () => {
  const kilim = await import("kilim");
  assert.throws(() => kilim.version(), /first await init/);
  await kilim.init();
  assert.equal(kilim.version(), JSON.parse(read("web/package/package.json")).version);
});
