/* Usage: node check_corpus.js KILIM CORPUS
 * Draws each map of a corpus with the package and with the native program KILIM, and asks for the same bytes. */
import { spawnSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { KilimError, createMap, createView, loadMap } from "kilim";

const [program, corpus] = process.argv.slice(2);
const WAYS = [
  { scale: 1, filter: "nearest", flags: ["--no-smoothing"] },
  { scale: 0.37, filter: "bilinear", flags: [] },
];
const LONGEST_SIDE = 1024;

const render = (file, flags) =>
  spawnSync(program, ["render", "--uncropped", "--hide-shapes", ...flags, "--", file, "-"], { maxBuffer: Infinity });

async function decode(png) {
  const holder = await createMap({ grid: { width: 1, height: 1, tileWidth: 1, tileHeight: 1 }, files: { png } });
  const pixels = (await holder.loadImage("png")).readPixels();
  holder.destroy();
  return Buffer.from(pixels.buffer);
}

async function isSame(file, map, { scale, filter, flags }) {
  const bounds = map.getBounds("art");
  const [width, height] = [bounds.width, bounds.height].map((side) => Math.min(Math.floor(side * scale), LONGEST_SIDE));
  if (!width || !height) return true;
  const native = render(file, [...flags, `--scale=${scale}`, `--region=0,0,${width},${height}`]);
  const view = createView(map, { width, height, filter, likeTmxrasterizer: true, pixelOrigin: bounds });
  view.background = "#0000";
  view.setZoom(scale);
  view.scrollTo(bounds.x, bounds.y);
  return native.stdout.length > 0 && (await decode(native.stdout)).equals(Buffer.from(view.draw().buffer));
}

async function judge(file) {
  let map;
  try {
    map = await loadMap(file);
    for (const object of map.findObjects()) if (object.shape !== "tile") object.visible = false; // as --hide-shapes
    for (const way of WAYS) if (!(await isSame(file, map, way))) return "different";
    return "the same";
  } catch (error) {
    if (!(error instanceof KilimError)) throw error;
    if (error.message.includes("decodeImage")) return "with a JPEG or WebP image";
    return render(file, ["--size=16"]).status ? "refused by both" : "different";
  } finally {
    map?.destroy();
  }
}

const counts = {};
for (const line of fs.readFileSync(path.join(corpus, "manifest.tsv"), "utf8").trim().split("\n").slice(1)) {
  const file = path.join(corpus, line.split("\t")[0]);
  const verdict = await judge(file);
  counts[verdict] = (counts[verdict] ?? 0) + 1;
  if (verdict === "different") console.log(`${file} is different`);
}
console.log(
  Object.entries(counts)
    .map(([verdict, count]) => `${count} ${verdict}`)
    .join(", "),
);
process.exitCode = Number(Boolean(counts.different) || !counts["the same"]);
