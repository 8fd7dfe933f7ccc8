/* Compares the package with Phaser, PixiJS and melonJS in Chromium. docs/web.md has the method and the figures. */
import fs from "node:fs";
import http from "node:http";
import path from "node:path";
import { parseArgs } from "node:util";
import { gzipSync } from "node:zlib";
import { buildSync } from "esbuild";
import { launchChromium } from "../package/test/support.js";
import { CASES } from "./cases.js";
import { prepareScene } from "./scene.js";

const USAGE = `Usage: node web/bench/run.js [OPTION...] MAP[@X,Y]...
  --size WxH      of the view (1920x1080)
  --frames N      timed in each case (40)
  --engines LIST  some of kilim,phaser,pixi,melon
  --only STEP     "pictures" or "times". Without it, only what gives the right picture is timed`;

/* Each engine's ways to draw, and the cases in which a way may be its fastest. */
const EVERY = Object.keys(CASES);
const WAYS = {
  kilim: { WebGL2: EVERY },
  phaser: { shader: EVERY, tiles: ["scrolling", "editing"] },
  pixi: { whole: EVERY, "chunks of 32": ["editing"], "chunks of 64": ["editing"] },
  melon: { shader: EVERY },
};

const FRAMES_A_TURN = 8;

const { values: options, positionals: maps } = parseArgs({
  allowPositionals: true,
  options: {
    size: { type: "string", default: "1920x1080" },
    frames: { type: "string", default: "40" },
    engines: { type: "string", default: Object.keys(WAYS).join() },
    only: { type: "string" },
    help: { type: "boolean" },
  },
});
const [width, height] = options.size.split("x").map(Number);
const [engines, frames] = [options.engines.split(","), Number(options.frames)];
const isValid = width > 0 && height > 0 && frames >= 4 && engines.every((name) => Object.hasOwn(WAYS, name));
if (options.help || !maps.length || !isValid || !/^(pictures|times)?$/.test(options.only ?? "")) {
  console.log(USAGE);
  process.exit(options.help ? 0 : 2);
}

/** What the server has, by URL. Each engine is bundled and minified, as a game would ship it. */
function bundleFiles() {
  const here = (name) => path.join(import.meta.dirname, name);
  const files = new Map([["/", "<!doctype html><body>"]]);
  for (const name of ["page.js", "cases.js"]) files.set(`/${name}`, fs.readFileSync(here(name)));
  for (const name of engines) {
    const settings = { bundle: true, minify: true, format: "esm", write: false };
    const [{ contents }] = buildSync({ ...settings, entryPoints: [here(`engines/${name}.js`)] }).outputFiles;
    files.set(`/engines/${name}.js`, contents);
  }
  for (const name of fs.readdirSync(here("../package/dist")).filter((each) => each.endsWith(".wasm")))
    files.set(`/engines/${name}`, fs.readFileSync(here(`../package/dist/${name}`)));
  return files;
}

const files = bundleFiles();
const requested = new Set();
const TYPES = { ".js": "text/javascript", ".wasm": "application/wasm", ".png": "image/png", "": "text/html" };
/* Only an isolated page has a fine clock. */
const ISOLATED = { "cross-origin-opener-policy": "same-origin", "cross-origin-embedder-policy": "require-corp" };
const server = http.createServer(({ url }, response) => {
  requested.add(url);
  response.writeHead(files.has(url) ? 200 : 404, { ...ISOLATED, "content-type": TYPES[path.extname(url)] ?? "" });
  response.end(files.get(url) && Buffer.from(files.get(url)));
});
await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));

/** A new page with no cache. `call` runs a function of page.js there, and gives null where the engine fails. */
async function openPage(browser, { engine, way }) {
  const page = await browser.newPage();
  await page.goto(`http://127.0.0.1:${server.address().port}/`);
  requested.clear();
  const failed = new Promise((resolve) => page.on("pageerror", resolve));
  const inPage = async ([name, values]) => (await import("/page.js"))[name](...values);
  const call = (name, ...values) =>
    Promise.race([page.evaluate(inPage, [name, values]), failed.then((error) => Promise.reject(error))]).catch(
      (error) => {
        console.error(`${engine}, ${way}: ${error.message.slice(0, 300)}`);
        return null;
      },
    );
  return { call, close: () => page.close() };
}

/** Leaves out of `runs` the cases whose picture is wrong. */
async function checkPictures(scene, runs) {
  const browser = await launchChromium();
  for (const run of runs) {
    const page = await openPage(browser, run);
    const wrong = await page.call("checkPictures", run.engine, run.way, scene);
    console.log(`${scene.name}, ${run.engine}, ${run.way}: wrong pixels`, wrong);
    run.cases = run.cases.filter((name) => wrong?.[name] === 0);
    await page.close();
  }
  await browser.close();
}

function kilobytes(isCounted) {
  const sizes = [...requested].filter(isCounted).map((url) => gzipSync(files.get(url) ?? "", { level: 9 }).length);
  return `${Math.round(sizes.reduce((sum, size) => sum + size, 0) / 1000)} KB`;
}

const milliseconds = (time) => (time ? `${Number(time.toPrecision(3))} ms` : "");

/** The mean of the middle half, which is finer than the clock's steps of 5 microseconds. */
function typical(times = []) {
  const middle = times.sort((a, b) => a - b).slice(times.length / 4, (times.length * 3) / 4);
  return middle.reduce((sum, time) => sum + time, 0) / middle.length;
}

async function startRun(browser, scene, run) {
  const page = await openPage(browser, run);
  const firstFrame = await page.call("start", run.engine, run.way, scene);
  const sizes = [/^\/engines\//, /^\/(files\/|map\.json)/].map((pattern) => kilobytes((url) => pattern.test(url)));
  return { ...run, cases: firstFrame ? run.cases : [], page, times: {}, others: [milliseconds(firstFrame), ...sizes] };
}

/** The engines take turns, so that a slow spell of the machine slows them all. */
async function timeCase(name, players) {
  for (const { page } of players) await page.call("warmUp", name);
  for (let done = 0; done < frames; done += FRAMES_A_TURN) {
    for (const { page, times } of players)
      (times[name] ??= []).push(...((await page.call("timeFrames", name, FRAMES_A_TURN)) ?? []));
  }
}

/** The GPU's process skips the draws, so that a GPU that is simulated takes no processor from the page. */
async function printTimes(scene, runs) {
  const browser = await launchChromium("--disable-gl-drawing-for-tests");
  await (await startRun(browser, scene, runs[0])).page.close(); // which starts the browser's other processes
  const players = [];
  for (const run of runs) if (run.cases.length) players.push(await startRun(browser, scene, run));
  for (const name of EVERY)
    await timeCase(
      name,
      players.filter(({ cases }) => cases.includes(name)),
    );
  await browser.close();

  const printRow = (...cells) => console.log(`| ${cells.join(" | ")} |`);
  console.log();
  printRow(scene.name, ...EVERY, "first frame", "engine", "map");
  printRow("---", ...Array(EVERY.length + 3).fill("--:"));
  for (const { engine, way, times, others } of players)
    printRow(`${engine}, ${way}`, ...EVERY.map((name) => milliseconds(typical(times[name]))), ...others);
}

for (const map of maps) {
  const scene = await prepareScene(map, width, height, files);
  const runs = engines.flatMap((engine) =>
    Object.entries(WAYS[engine]).map(([way, cases]) => ({ engine, way, cases })),
  );
  if (options.only !== "times") await checkPictures(scene, runs);
  if (options.only !== "pictures") await printTimes(scene, runs);
}
server.close();
