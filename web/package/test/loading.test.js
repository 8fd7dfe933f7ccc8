import assert from "node:assert/strict";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import test from "node:test";
import { setTimeout } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import { createView, loadMap } from "kilim";
import { GREEN, asset, hasCode, pixelAt, serve, sheet } from "./support.js";

async function pictureOf(where, options) {
  const map = await loadMap(where, options);
  assert.deepEqual(map.warnings, []);
  const pixels = createView(map, { width: 320, height: 240 }).draw();
  map.destroy();
  return Buffer.from(pixels);
}

const village = await pictureOf(asset("village.tmx"));
const { files: villagePaths } = await loadMap(asset("village.tmx"));
const villageFiles = villagePaths.map((file) => [path.relative(asset(""), file), fs.readFileSync(file)]);

const tmx = (inside = "") =>
  `<map orientation="orthogonal" width="1" height="1" tilewidth="8" tileheight="8">${inside}</map>`;
const withImage = (name) => tmx(`<imagelayer name="sky"><image source="${name}"/></imagelayer>`);

test("the disk, a server and a set of files give the same picture", async (t) => {
  assert.ok(new Set(village).size > 20);
  const { url, requests } = await serve(t, asset(""));
  const progress = [];
  assert.ok(village.equals(await pictureOf(`${url}/village.tmx?v=2`, { onProgress: (step) => progress.push(step) })));
  assert.deepEqual(requests.toSorted(), villageFiles.map(([name]) => `/${name.replace(".tmx", ".tmx?v=2")}`).sort());
  assert.deepEqual(
    progress.map(({ loaded, total }) => loaded === total),
    villageFiles.map((_, i) => i === villageFiles.length - 1),
  );

  assert.ok(village.equals(await pictureOf(pathToFileURL(asset("village.tmx")))));
  assert.ok(village.equals(await pictureOf("village.tmx", { files: new Map(villageFiles) })));
  const loose = villageFiles.map(([name, bytes]) => new File([bytes], path.basename(name)));
  assert.ok(village.equals(await pictureOf("village.tmx", { files: loose })));
});

test("files are fetched several at a time", async (t) => {
  const names = Array.from({ length: 30 }, (_, i) => `a & ${i} #%.png`);
  const layers = names.map((name) => `<imagelayer><image source='${name.replace("&", "&amp;")}'/></imagelayer>`);
  let [running, most] = [0, 0];
  const { url, requests } = await serve(t, asset(""), async (request, response) => {
    most = Math.max(most, ++running);
    await setTimeout(50);
    running--;
    return response.end(request.url.endsWith(".tmx") ? tmx(layers.join("")) : fs.readFileSync(asset("walker.png")));
  });
  await pictureOf(`${url}/map.tmx`);
  assert.deepEqual(requests.slice(1).map(decodeURIComponent).sort(), names.map((name) => `/${name}`).sort());
  assert.ok(most > 1 && most <= 12, `${most} at once`);
});

test("a missing file is named, and a file in another folder does not stand in for it", async () => {
  const files = { "maps/a.tmx": withImage("../art/sky.png"), "other/sky.png": fs.readFileSync(asset("walker.png")) };
  const map = await loadMap("maps/a.tmx", { files });
  assert.deepEqual(map.missingFiles, ["art/sky.png"]);
  assert.deepEqual(
    (await loadMap("maps/a.tmx", { files: { ...files, "sky.png": files["other/sky.png"] } })).missingFiles,
    [],
  );
  await assert.rejects(loadMap("b.tmx", { files }), { code: "file", missingFiles: ["b.tmx"] });
  await assert.rejects(map.loadImage("nothing.png"), hasCode("file", /nothing\.png/));
  await assert.rejects(loadMap("c.tmx", { files: { "c.tmx": "<map>\n<oops</map>" } }), {
    code: "format",
    file: "c.tmx",
    line: 2,
  });
});

test("a server's fault is no missing file, but its page in place of one is", async (t) => {
  let status = 500;
  const { url } = await serve(t, asset(""), (request, response) =>
    request.url === "/a.tmx"
      ? response.end(withImage("sky.png"))
      : response.writeHead(status, { "content-type": "text/html" }).end("<!doctype html>"),
  );
  await assert.rejects(loadMap(`${url}/a.tmx`), hasCode("file", /sky\.png.*500/));
  status = 200;
  assert.deepEqual((await loadMap(`${url}/a.tmx`)).missingFiles, ["/sky.png"]);
  const controller = new AbortController();
  await assert.rejects(loadMap(`${url}/a.tmx`, { signal: controller.signal, onProgress: () => controller.abort() }), {
    name: "AbortError",
  });
});

test("a map cannot send its reader to another server", async (t) => {
  const other = await serve(t, asset(""));
  for (const reference of [`${other.url}/walker.png`, `${other.url.replace("http:", "")}/walker.png`]) {
    const { url } = await serve(
      t,
      asset(""),
      (request, response) => request.url === "/a.tmx" && response.end(withImage(reference)),
    );
    assert.equal((await loadMap(`${url}/a.tmx`)).layers[0].image, null);
  }
  assert.deepEqual(other.requests, []);
});

test("confineTo refuses a link that leads outside", async (t) => {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), "kilim-"));
  t.after(() => fs.rmSync(folder, { recursive: true }));
  fs.writeFileSync(`${folder}/a.tmx`, withImage("sky.png"));
  fs.symlinkSync(asset("walker.png"), `${folder}/sky.png`);
  assert.equal((await loadMap(`${folder}/a.tmx`)).missingFiles.length, 0);
  assert.equal((await loadMap(`${folder}/a.tmx`, { confineTo: folder })).missingFiles.length, 1);
});

test("an audit finds a path in the wrong case", async () => {
  const files = { "a.tmx": withImage("Art/Sky.png"), "art/sky.png": fs.readFileSync(asset("walker.png")) };
  assert.deepEqual(
    (await loadMap("a.tmx", { files, audit: true })).warnings.map(({ kind }) => kind),
    ["path-case"],
  );
});

test("a world's patterns place its maps", async () => {
  const patterns = [{ regexp: "m(-?\\d+)_(\\d+)\\.tmx", multiplierX: 8, multiplierY: 16, offsetX: 1 }];
  const files = {
    "w/all.world": JSON.stringify({ patterns }),
    "w/m2_0.tmx": tmx(),
    "w/m-1_3.tmx": tmx(),
    "w/x.tmx": tmx(),
  };
  const world = await loadMap("w/all.world", { files });
  assert.deepEqual(
    world.members.map(({ name, position }) => [name, position]),
    [
      ["m-1_3", { x: -7, y: 48 }],
      ["m2_0", { x: 17, y: 0 }],
    ],
  );
  assert.equal((await loadMap("w/all.world", { files, level: "m2_0" })).world, false);
  files["w/all.world"] = JSON.stringify({ patterns: [{ regexp: "m(\\d)" }] });
  await assert.rejects(loadMap("w/all.world", { files }), hasCode("format", /two captures/));
});

test("an image that the module cannot decode goes to decodeImage", async () => {
  const files = { "a.tmx": withImage("sky.webp"), "sky.webp": "RIFF....WEBP" };
  await assert.rejects(loadMap("a.tmx", { files }), hasCode("format", /sky\.webp.*WebP.*decodeImage/));
  assert.deepEqual(pixelAt(await pictureOf("a.tmx", { files, decodeImage: sheet }), 320, 9, 0), GREEN);
});

test("the deepest nesting that the limits allow fits the stack", async () => {
  const nested = (depth) => ({ files: { "a.tmx": tmx("<group>".repeat(depth) + "</group>".repeat(depth)) } });
  const map = await loadMap("a.tmx", nested(250));
  createView(map, { width: 8, height: 8 }).draw();
  assert.equal((await loadMap("b.tmx", { files: { "b.tmx": map.write("b.tmx") } })).allLayers.length, 250);
  await assert.rejects(loadMap("a.tmx", nested(5000)), hasCode("limit"));
});

test("a file that no guess finds is fetched once the library has missed it", async () => {
  const text = withImage("skÿ.png").replace("<map", '<?xml version="1.0" encoding="windows-1252"?><map');
  const files = {
    "a.tmx": Buffer.from(text.replace("ÿ", "\x80"), "latin1"),
    "sk€.png": fs.readFileSync(asset("walker.png")),
  };
  assert.equal((await loadMap("a.tmx", { files })).layers[0].image.path, "sk€.png");
});
