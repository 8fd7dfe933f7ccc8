/* The package's exports. Most of the API is generated from the C headers, and these files extend it. */
export * from "./generated/public.js";
export { MapImage, Tile, Tileset, WangSet } from "./assets.js";
export { Body, type BodySettings, Follower, createBody } from "./body.js";
export type { DrawTarget } from "./canvas.js";
export { type FileContent, type FileSet, droppedFiles } from "./files/file_set.js";
export type { Progress } from "./files/files.js";
export type { ImageDecoder } from "./files/images.js";
export type { HeightOptions } from "./heights.js";
export { History, type WangSetOptions } from "./history.js";
export { Layer, MapObject } from "./layer.js";
export { TileMap } from "./map.js";
export {
  type LoadMapOptions,
  type MapOptions,
  createMap,
  createWorld,
  generateWorld,
  loadMap,
  openWorld,
} from "./open.js";
export type { PngOptions } from "./png.js";
export type { MapGenerator } from "./stream.js";
export { cssColor } from "./runtime/color.js";
export { KilimError } from "./runtime/error.js";
export { init, preload } from "./runtime/module.js";
export type { Part } from "./runtime/parts.js";
export { describeProperties } from "./runtime/properties.js";
export type * from "./runtime/types.js";
export { applySavedGame, readSavedGame, saveGame } from "./saved_game.js";
export type { ShapePainter } from "./shapes/compose.js";
export { paintShape } from "./shapes/outlines.js";
export { Light, Site, Sprite } from "./sprite.js";
export { type Picked, View, type ViewOptions, createView, daylightAt } from "./view.js";
