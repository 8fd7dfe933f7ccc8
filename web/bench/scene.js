/* Prepares a map for the engines. Phaser reads neither TMX nor compressed layers, and PixiJS reads no maps, so the
 * peers get the visible tile layers as Tiled's JSON with plain base64. Kilim reads the map as it is. */
import fs from "node:fs";
import path from "node:path";
import { gridCellAt, loadMap } from "kilim";
import { takePictures } from "./cases.js";
import { start } from "./engines/kilim.js";

function exportTileset({ name, image, ...rest }) {
  return { name, image: `${name}.png`, imagewidth: image.width, imageheight: image.height, ...rest };
}

function exportMap(map, tilesets) {
  const { orientation, width, height, tileWidth, tileHeight } = map.grid;
  const layers = map.allLayers
    .filter((layer) => layer.kind === "tiles" && layer.visible)
    .map((layer, id) => {
      const data = Buffer.from(layer.readCells({ x: 0, y: 0, width, height }).buffer).toString("base64");
      const place = { x: 0, y: 0, width, height };
      return {
        type: "tilelayer",
        name: `${id}`,
        ...place,
        visible: true,
        opacity: layer.opacity,
        encoding: "base64",
        data,
      };
    });
  const size = { width, height, tilewidth: tileWidth, tileheight: tileHeight };
  const kind = { type: "map", version: "1.10", orientation, renderorder: "right-down", infinite: false };
  return JSON.stringify({ ...kind, ...size, layers, tilesets: tilesets.map(exportTileset) });
}

/** `argument` is a path, perhaps with "@X,Y" for the view's top-left corner. `files` gets what the page may fetch. */
export async function prepareScene(argument, width, height, files) {
  const [, given, x, y] = /^(.*?)(?:@(-?\d+),(-?\d+))?$/.exec(argument);
  const file = path.resolve(given);
  const map = await loadMap(file);
  const urlOf = (each) => encodeURI(`/files${path.resolve(each)}`);
  for (const each of [file, ...map.files]) files.set(urlOf(each), fs.readFileSync(each));

  const sheets = map.tilesets.filter((tileset) => tileset.image?.path);
  if (!sheets.length) throw new Error(`${given} has no tileset with an image file, which the peers need`);
  const tilesets = sheets.map((tileset, i) => ({
    name: `sheet${i}`,
    image: tileset.image,
    firstgid: tileset.firstGid,
    tilecount: tileset.tiles.length,
    columns: tileset.columns,
    tilewidth: tileset.tileWidth,
    tileheight: tileset.tileHeight,
    margin: tileset.margin,
    spacing: tileset.spacing,
  }));
  files.set("/map.json", exportMap(map, tilesets));

  const bounds = map.getBounds();
  const middle = x
    ? { x: Number(x) + width / 2, y: Number(y) + height / 2 }
    : { x: bounds.x + bounds.width / 2, y: bounds.y + bounds.height / 2 };
  const scene = {
    name: path.basename(file),
    original: urlOf(file),
    exported: "/map.json",
    images: Object.fromEntries(tilesets.map(({ name, image }) => [name, urlOf(image.path)])),
    width,
    height,
    middle,
    cell: gridCellAt(map.grid, middle),
    gids: sheets[0].tiles.slice(0, 7).map((tile) => map.cellOf(tile)),
  };
  map.destroy();

  const software = await start({ ...scene, original: file });
  await takePictures(software, scene, (name) => files.set(encodeURI(`/expected/${name}`), software.view.draw()));
  software.map.destroy();
  return scene;
}
