/* The tarball that scripts/web has packed, installed in an empty folder. */
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import fs from "node:fs";
import { createRequire } from "node:module";
import os from "node:os";
import path from "node:path";
import test, { after } from "node:test";
import { gzipSync } from "node:zlib";
import { build, createServer, preview } from "vite";
import { createView, loadMap } from "kilim";
import { ROOT, asset, openPage } from "./support.js";

const folder = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), "kilim-")));
after(() => fs.rmSync(folder, { recursive: true }));
const run = (program, ...rest) => execFileSync(program, rest, { cwd: folder, encoding: "utf8" });
const write = (name, text) => fs.writeFileSync(path.join(folder, name), text);

const packed = fs.readdirSync(path.join(ROOT, "build/web")).find((name) => /^kilim-.*\.tgz$/.test(name));
const tarball = path.join(ROOT, "build/web", packed);
write("package.json", '{"type": "module"}');
run("npm", "install", "--offline", "--no-audit", "--no-fund", tarball);
fs.cpSync(asset(""), path.join(folder, "assets"), { recursive: true });
fs.cpSync(asset(""), path.join(folder, "public/assets"), { recursive: true });

const examples = [...fs.readFileSync(path.join(ROOT, "docs/web.md"), "utf8").matchAll(/```js\n(.*?)```/gs)].map(
  ([, code]) => code,
);
const PRINT_HASH = `
(await import("kilim")).createPathfinder(map); // which is in a part
const hash = new Uint8Array(await crypto.subtle.digest("SHA-256", pixels));
console.log([...hash].map((byte) => byte.toString(16).padStart(2, "0")).join(""));`;
write("main.js", examples[0] + PRINT_HASH);
write("index.html", '<!doctype html><script type="module" src="/main.js"></script>');

const view = createView(await loadMap(asset("village.tmx")), { width: 640, height: 480 });
view.scrollTo(100, 40);
const wanted = createHash("sha256").update(view.draw()).digest("hex");

test("the script and kilim.wasm are under 350 KB gzipped, and the parts do not grow unnoticed", () => {
  const dist = path.join(folder, "node_modules/kilim/dist");
  const sizeOf = (names) =>
    names.reduce((sum, name) => sum + gzipSync(fs.readFileSync(path.join(dist, name))).length, 0);
  const first = sizeOf(["kilim.js", "kilim.wasm"]);
  const all = sizeOf(fs.readdirSync(dist).filter((name) => /\.(js|wasm)$/.test(name)));
  assert.ok(first < 350_000 && all < 600_000, `${first} bytes at first, and ${all} in all`);
});

test("the first example draws the village in Node", () => {
  assert.equal(run("node", "main.js").trim(), wanted);
});

test("a copy of the script finds the parts beside the kilim.wasm that init is given", () => {
  fs.copyFileSync(path.join(folder, "node_modules/kilim/dist/kilim.js"), path.join(folder, "copy.js"));
  const code = `import { createCollider, init, loadMap } from "./copy.js";
    await init(import.meta.resolve("kilim/kilim.wasm"));
    console.log(createCollider(await loadMap("assets/village.tmx")).destroyed);`;
  write("moved.js", code);
  assert.equal(run("node", "moved.js").trim(), "false");
});

test("the manual's examples pass the type checker, and a mistake does not", () => {
  const given = "declare const canvas: HTMLCanvasElement;\n";
  const mistake = '// @ts-expect-error\nview.filter = "smooth";\n';
  write("examples.ts", given + examples.join("\n") + mistake);
  const tsc = createRequire(import.meta.url).resolve("typescript/bin/tsc");
  run("node", tsc, "--noEmit", "--strict", "--module", "nodenext", "--target", "es2022", "examples.ts");
});

test("it draws the village in a Vite app, in development and when built", async (t) => {
  const page = await openPage(t);
  const config = { root: folder, logLevel: "error", server: { host: "127.0.0.1" }, preview: { host: "127.0.0.1" } };
  await build(config);
  for (const server of [await (await createServer(config)).listen(), await preview(config)]) {
    t.after(() => server.close());
    const printed = page.waitForEvent("console", (message) => /^[\da-f]{64}$/.test(message.text()));
    await page.goto(server.resolvedUrls.local[0]);
    assert.equal((await printed).text(), wanted);
  }
});
