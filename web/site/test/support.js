import assert from "node:assert/strict";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { after, before } from "node:test";
import { setTimeout } from "node:timers/promises";
import { createMap } from "kilim";
import { chromium } from "playwright-core";
import { preview } from "vite";

export const ROOT = path.resolve(import.meta.dirname, "../../..");

export const DESKTOP = { viewport: { width: 1000, height: 640 } };
export const PHONE = { viewport: { width: 390, height: 760 }, hasTouch: true, isMobile: true };

const PATIENCE = 60_000;

let browser, server, site;

/* One browser and one server for a file's tests. The site lies under a path, as it does on many hosts. */
before(async () => {
  const build = { outDir: path.join(ROOT, "build/web/site") };
  const settings = { configFile: false, appType: "mpa", base: "/some/where/", logLevel: "silent", build };
  server = await preview({ ...settings, preview: { host: "127.0.0.1", port: 0 } });
  site = `http://127.0.0.1:${server.httpServer.address().port}/some/where/`;
  const onPath = process.env.PATH.split(path.delimiter).map((folder) => path.join(folder, "chromium"));
  const executablePath = process.env.CHROMIUM ?? onPath.find(fs.existsSync);
  browser = await chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-software-rasterizer"] });
});
after(() => Promise.all([server.close(), browser.close()]));

/** Fails the test for an uncaught error, a breach of the page's policy, or any request but a GET of the site's own. */
export async function visit(t, hash = "", device = DESKTOP) {
  const context = await browser.newContext(device);
  const page = await context.newPage();
  const faults = [];
  page.setDefaultTimeout(PATIENCE);
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("console", (message) => message.text().includes("Content Security Policy") && faults.push(message.text()));
  context.on("request", (request) => {
    if (request.method() !== "GET" || !request.url().startsWith(site)) faults.push(request.url());
  });
  t.after(async () => {
    await context.close();
    assert.deepEqual(faults, []);
  });
  await page.goto(site + hash);
  return page;
}

/** Tries a check until it passes, since the worker answers in its own time. */
export async function eventually(check) {
  for (const end = Date.now() + PATIENCE; ; await setTimeout(40)) {
    try {
      return await check();
    } catch (error) {
      if (Date.now() > end) throw error;
    }
  }
}

export const reads = (locator, pattern) =>
  eventually(async () => {
    assert.ok(await locator.isVisible(), `${locator} does not show`);
    assert.match(await locator.innerText(), pattern);
  });

export const button = (page, name) => page.getByRole("button", { name, exact: true });

export const asFiles = (files) =>
  Object.entries(files).map(([name, content]) => ({ name, mimeType: "", buffer: Buffer.from(content) }));

/** Clicks a button, and answers the dialog that it opens with contents by name, or with a folder's path. */
export async function chooseBy(locator, files) {
  const [chooser] = await Promise.all([locator.page().waitForEvent("filechooser"), locator.click()]);
  await chooser.setFiles(typeof files === "string" ? files : asFiles(files));
}

export function writeFolder(t, files) {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), "kilim-"));
  t.after(() => fs.rmSync(folder, { recursive: true }));
  for (const [name, content] of Object.entries(files)) {
    fs.mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
    fs.writeFileSync(path.join(folder, name), content);
  }
  return folder;
}

/** Drops the files, and the folders of those that have one, as a file manager does. */
export async function drop(t, page, files) {
  const folder = writeFolder(t, files);
  const data = {
    items: [],
    files: fs.readdirSync(folder).map((name) => path.join(folder, name)),
    dragOperationsMask: 1,
  };
  const devTools = await page.context().newCDPSession(page);
  for (const type of ["dragEnter", "dragOver", "drop"])
    await devTools.send("Input.dispatchDragEvent", { type, x: 200, y: 300, data });
}

/** R, G and B of the shown canvas, at parts of its width and height. */
export function colorAt(page, across, down) {
  return page.locator(".screen:not([inert]) canvas").evaluate(
    (canvas, [x, y]) => {
      const context = new OffscreenCanvas(1, 1).getContext("2d");
      context.drawImage(canvas, -Math.floor(canvas.width * x), -Math.floor(canvas.height * y));
      return [...context.getImageData(0, 0, 1, 1).data.subarray(0, 3)];
    },
    [across, down],
  );
}

export const shows = (page, color, across = 0.5, down = 0.5) =>
  eventually(async () => assert.deepEqual(await colorAt(page, across, down), color.slice(0, 3)));

export async function decodePng(bytes) {
  const map = await createMap({ grid: { width: 1, height: 1, tileWidth: 1, tileHeight: 1 }, files: { png: bytes } });
  const image = await map.loadImage("png");
  const decoded = { width: image.width, height: image.height, data: image.readPixels() };
  map.destroy();
  return decoded;
}
