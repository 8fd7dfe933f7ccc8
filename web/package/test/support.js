import assert from "node:assert/strict";
import fs from "node:fs";
import http from "node:http";
import path from "node:path";
import { chromium } from "playwright-core";
import { KilimError, createMap } from "kilim";

export const ROOT = path.resolve(import.meta.dirname, "../../..");
export const asset = (name) => path.join(ROOT, "assets", name);

export const RED = [255, 0, 0, 255];
export const GREEN = [0, 255, 0, 255];
export const CLEAR = [0, 0, 0, 0];

export const pixelAt = (pixels, width, x, y) => [...pixels.subarray((y * width + x) * 4, (y * width + x + 1) * 4)];

/** A sheet of two tiles of 8x8: a red one and a green one. */
export function sheet() {
  const data = new Uint8Array(16 * 8 * 4);
  for (let i = 0; i < 16 * 8; i++) data.set(i % 16 < 8 ? RED : GREEN, i * 4);
  return { data, width: 16, height: 8 };
}

/** 10x10 cells of 8 pixels, with that sheet and an empty tile layer. */
export async function smallMap(t, grid = {}) {
  const map = await createMap({ grid: { width: 10, height: 10, tileWidth: 8, tileHeight: 8, ...grid } });
  t.after(() => map.destroy());
  const image = map.addImage(sheet());
  const tileset = map.addTileset({ image, name: "sheet", tileWidth: 8, tileHeight: 8 });
  return { map, image, tileset, ground: map.addLayer("tiles", "ground") };
}

export const hasCode =
  (code, message = /./) =>
  (error) => {
    assert.ok(error instanceof KilimError, error);
    assert.equal(error.code, code, error.message);
    assert.match(error.message, message);
    return true;
  };

const TYPES = { ".js": "text/javascript", ".wasm": "application/wasm", ".html": "text/html" };

/** Serves a folder on localhost. `answer` may take a request over, by returning true. */
export async function serve(t, folder, answer = () => false) {
  const requests = [];
  const server = http.createServer(async (request, response) => {
    requests.push(request.url);
    if (await answer(request, response)) return;
    const file = path.join(folder, decodeURIComponent(new URL(request.url, "http://localhost").pathname));
    if (!file.startsWith(folder) || !fs.statSync(file, { throwIfNoEntry: false })?.isFile())
      response.writeHead(404).end();
    else response.writeHead(200, { "content-type": TYPES[path.extname(file)] ?? "" }).end(fs.readFileSync(file));
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  t.after(() => server.close().closeAllConnections());
  return { url: `http://127.0.0.1:${server.address().port}`, requests };
}

/** The Chromium that is on the path, or that CHROMIUM names. */
export function launchChromium(...flags) {
  const onPath = process.env.PATH.split(path.delimiter).map((folder) => path.join(folder, "chromium"));
  return chromium.launch({
    executablePath: process.env.CHROMIUM ?? onPath.find(fs.existsSync),
    args: ["--use-angle=swiftshader", "--enable-unsafe-swiftshader", "--disable-quic", ...flags],
  });
}

/** An uncaught error fails the test. */
export async function openPage(t) {
  const browser = await launchChromium();
  const errors = [];
  t.after(async () => {
    await browser.close();
    assert.deepEqual(errors, []);
  });
  const page = await browser.newPage();
  page.setDefaultTimeout(120_000);
  page.on("pageerror", (error) => errors.push(error.message));
  return page;
}
