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

/** Calls a function of page.js in a new page with no cache. Gives null where the engine fails. */
async function inPage(browser, name, ...values) {
  const page = await browser.newPage();
  try {
    await page.goto(`http://127.0.0.1:${server.address().port}/`);
    requested.clear();
    const failed = new Promise((_, reject) => page.on("pageerror", reject));
    const call = async ([name, values]) => (await import("/page.js"))[name](...values);
    return await Promise.race([page.evaluate(call, [name, values]), failed]);
  } catch (error) {
    console.error(`${values[0]}, ${values[1]}: ${error.message.slice(0, 300)}`);
    return null;
  } finally {
    await page.close();
  }
}

/** Leaves out of `runs` the cases whose picture is wrong. */
async function checkPictures(scene, runs) {
  const browser = await launchChromium();
  for (const run of runs) {
    const wrong = await inPage(browser, "checkPictures", run.engine, run.way, scene);
    console.log(`${scene.name}, ${run.engine}, ${run.way}: wrong pixels`, wrong);
    run.cases = run.cases.filter((name) => wrong?.[name] === 0);
  }
  await browser.close();
}

function kilobytes(isCounted) {
  const sizes = [...requested].filter(isCounted).map((url) => gzipSync(files.get(url) ?? "", { level: 9 }).length);
  return `${Math.round(sizes.reduce((sum, size) => sum + size, 0) / 1000)} KB`;
}

/** The GPU's process skips the draws, so that a GPU that is simulated takes no processor from the page. */
async function printTimes(scene, runs) {
  const browser = await launchChromium("--disable-gl-drawing-for-tests");
  const columns = [...EVERY, "first frame"];
  console.log(`\n| ${scene.name} | ${columns.join(" | ")} | engine | map |\n|---|${"--:|".repeat(columns.length + 2)}`);
  await inPage(browser, "measure", engines[0], runs[0].way, scene, []); // starts the browser's other processes
  for (const { engine, way, cases } of runs.filter((run) => run.cases.length)) {
    const times = await inPage(browser, "measure", engine, way, scene, cases, frames);
    const cells = columns.map((name) => (times?.[name] ? `${Number(times[name].toPrecision(3))} ms` : ""));
    const sizes = [/^\/engines\//, /^\/(files\/|map\.json)/].map((pattern) => kilobytes((url) => pattern.test(url)));
    console.log(`| ${[`${engine}, ${way}`, ...cells, ...sizes].join(" | ")} |`);
  }
  await browser.close();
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
