import fs from "node:fs";
import path from "node:path";
import { createView, loadMap } from "kilim";
import { defineConfig } from "vite";
import { EXAMPLES, SAMPLES } from "./src/gallery.ts";

const inProject = (name) => path.resolve(import.meta.dirname, "../..", name);

const LICENCES = {
  Kilim: "LICENSE",
  "The libraries in Kilim": "web/package/THIRD-PARTY-LICENSES",
  Comlink: "web/node_modules/comlink/LICENSE",
  "zip.js": "web/node_modules/@zip.js/zip.js/LICENSE",
  Figtree: "web/node_modules/@fontsource-variable/figtree/LICENSE",
  Fraunces: "web/node_modules/@fontsource-variable/fraunces/LICENSE",
};

function pictureOf(map, middle) {
  const view = createView(map, { width: 640, height: 480 });
  view.centerOn(...middle);
  return view.toPng();
}

/** Adds the sample maps with their files, the gallery's pictures, and the licences. */
const contents = {
  name: "contents",
  async generateBundle() {
    const files = new Map();
    const copy = (to, from) => files.set(to, fs.readFileSync(from));
    for (const { name, middle } of SAMPLES) {
      const map = await loadMap(inProject(`assets/${name}.tmx`));
      for (const file of map.files) copy(`maps/${path.relative(inProject("assets"), file)}`, file);
      files.set(`pictures/maps/${name}.png`, await pictureOf(map, middle));
      map.destroy();
    }
    for (const { name } of EXAMPLES) copy(`pictures/${name}.png`, inProject(`docs/images/${name}.png`));
    const texts = Object.entries(LICENCES).map(([name, file]) => `${name}\n\n${fs.readFileSync(inProject(file))}`);
    files.set("licences.txt", texts.join(`\n${"=".repeat(80)}\n`));
    for (const [fileName, source] of files) this.emitFile({ type: "asset", fileName, source });
  },
};

export default defineConfig({
  base: "./", // so that the site works under any path
  logLevel: process.argv.includes("preview") ? "info" : "warn",
  plugins: [contents],
  resolve: { alias: { "#examples": inProject("build/web/examples"), "#assets": inProject("assets") } },
  worker: { format: "es" },
  build: {
    outDir: inProject("build/web/site"),
    emptyOutDir: true,
    assetsInlineLimit: 0,
    modulePreload: false,
    rolldownOptions: { checks: { pluginTimings: false } },
  },
});
