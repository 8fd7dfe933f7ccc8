import type { MapImage, Tileset } from "./assets.js";
import type { Files } from "./files/files.js";
import { withFiles, withPath } from "./files/loading.js";
import {
  type Drawer,
  type ObjectFilter,
  type Rect,
  type Reference,
  type SaveOptions,
  TileMapBase,
} from "./generated/api.js";
import {
  drawerCodec,
  imageCodec,
  layerCodec,
  objectCodec,
  objectFilterCodec,
  referenceCodec,
  saveOptionsCodec,
  tilesetCodec,
} from "./generated/codecs.js";
import { type HeightOptions, lowerHeights, withSmoothing } from "./heights.js";
import type { Layer, MapObject } from "./layer.js";
import { accepted, call, check, currentFrame } from "./runtime/call.js";
import { functionPointer, userFor, valueOf } from "./runtime/callback.js";
import * as codec from "./runtime/codec.js";
import { KilimError } from "./runtime/error.js";
import { refuseInCallback, register } from "./runtime/handle.js";
import { wasm } from "./runtime/module.js";
import { lowerProperty } from "./runtime/properties.js";
import type { Options, PropertyValue } from "./runtime/types.js";
import type { Site } from "./sprite.js";
import { streamAreas } from "./stream.js";

const takePiece = functionPointer(
  "iiii",
  (user: number, bytes: number, size: number) =>
    (valueOf(user) as Uint8Array[]).push(wasm.HEAPU8.slice(bytes, bytes + size)) && 1,
);

type Writer = (path: number, options: number, write: number, user: number, error: number) => unknown;

/** A map, or a world, whose members are maps. */
export class TileMap extends TileMapBase {
  /** @internal Set on a root alone. */
  declare fileCache: Files;
  /** @internal For a world that is streamed from files, how far around an area it loads them. */
  streamReach = 0;
  /** What to release when each class's drawer is replaced. */
  readonly #drawers = new Map<string, (() => void)[]>();

  /** All layers from back to front, each group before its children. */
  get allLayers(): Layer[] {
    return call(this, () => {
      const layers = [];
      for (let at = 0; (at = wasm._kilim_map_next_layer(this.pointer, at));) layers.push(layerCodec.lift(at));
      return layers;
    });
  }

  /** The files that it refers to and had to do without. */
  get missingFiles(): string[] {
    return [...new Set(this.warnings.filter((w) => w.kind === "missing-file" && w.leftOut).map((w) => w.leftOut))];
  }

  /** Its objects, or those of all of a world's maps, hidden ones too, in file order. */
  findObjects(filter: Options<ObjectFilter> = {}): MapObject[] {
    return call(this, () => {
      const lowered = objectFilterCodec.lower(filter, "filter");
      const count = wasm._kilim_map_find_objects(this.pointer, lowered, 0, 0);
      const objects = codec.reserve(objectCodec, count);
      return codec.readArray(objectCodec, objects, wasm._kilim_map_find_objects(this.pointer, lowered, objects, count));
    });
  }

  /**
   * For a world from `openWorld` or `generateWorld`: loads the maps near the areas, such as `view.area`, and lets far
   * ones leave. Call it once a frame. It is done when it returns, unless files have yet to arrive.
   */
  stream(areas: readonly Rect[]): Promise<void> {
    return streamAreas(this, areas);
  }

  /** Where one of its properties leads: an LDtk entity reference, or the id of a Tiled object. */
  followReference(value: PropertyValue | undefined): Reference {
    return call(this, () => {
      const property = lowerProperty("", value ?? 0, typeof value === "object" ? undefined : "object");
      const reference = codec.reserve(referenceCodec, 1);
      wasm._kilim_map_follow_reference(reference, this.pointer, property);
      return referenceCodec.read(reference);
    });
  }

  /**
   * The bytes of a TMX or JSON file, whose references are relative to `path`. No file is written, not even an image.
   * A map that was compressed with zstd is written with zlib.
   */
  write(path: string, options: Options<SaveOptions> = {}): Uint8Array<ArrayBuffer> {
    try {
      return this.#collect(path, options, (...rest) => wasm._kilim_map_write(this.pointer, ...rest));
    } catch (error) {
      if (!wasm._glue_wanted_zstd()) throw error;
      if (options.compression !== "zstd") return this.write(path, { ...options, compression: "zlib" });
      throw new KilimError("argument", 'the package reads zstd but cannot write it: choose "zlib" or "gzip"');
    }
  }

  /** The same for one of its tilesets, as a TSX or JSON file. */
  writeTileset(tileset: Tileset, path: string, options: Options<SaveOptions> = {}): Uint8Array<ArrayBuffer> {
    return this.#collect(path, options, (...rest) =>
      wasm._kilim_map_write_tileset(this.pointer, tilesetCodec.lower(tileset, "tileset"), ...rest),
    );
  }

  #collect(path: string, options: Options<SaveOptions>, write: Writer): Uint8Array<ArrayBuffer> {
    const pieces: Uint8Array[] = [];
    call(this, (error) => {
      this.assertAlive();
      const name = codec.string.lower(this.root.fileCache.origin.locate(path), "path");
      write(name, saveOptionsCodec.lower(options, "options"), takePiece(), userFor(pieces), error);
    });
    const bytes = new Uint8Array(pieces.reduce((size, piece) => size + piece.length, 0));
    pieces.reduce((offset, piece) => (bytes.set(piece, offset), offset + piece.length), 0);
    return bytes;
  }

  /** Draws the cells of a class by a function of the game's, on an isometric map. null gives them their art back. */
  setDrawer(className: string, drawer: Options<Drawer> | null): void {
    const draw = (site: Site): void => {
      try {
        drawer?.draw?.(site);
      } finally {
        site.forget();
      }
    };
    call(this, (error) => {
      const lowered = drawer ? drawerCodec.lower({ ...drawer, draw }, "drawer") : 0;
      wasm._kilim_map_set_drawer(this.pointer, codec.string.lower(className, "className"), lowered, error);
      check();
      for (const release of this.#drawers.get(className) ?? []) release();
      this.#drawers.set(className, currentFrame().cleanUps.splice(0));
    });
  }

  /**
   * Sets the heights of all (width + 1) * (height + 1) corners, row by row. A step of more than one level throws, or
   * with `smooth` is evened out. Gives the number of corners that this changed.
   */
  writeHeights(heights: ArrayLike<number>, options: HeightOptions = {}): number {
    return withSmoothing(this, options, (smoothed, error) =>
      wasm._kilim_map_write_heights(this.pointer, lowerHeights(this, heights), smoothed, error),
    );
  }

  /** The same from a greyscale image, stretched over the map: black is 0 and white is `highest`. */
  loadHeights(where: string | URL, highest: number, options: HeightOptions = {}): Promise<number> {
    return withFiles(this, where, (path) =>
      withSmoothing(this, options, (smoothed, error) => {
        const [name, top] = [codec.string.lower(path, "path"), codec.int.lower(highest, "highest")];
        wasm._kilim_map_load_heights(this.pointer, name, top, smoothed, error);
      }),
    );
  }

  /** Fetches an image's file again. Where its size has changed, the image stays as it is, and the result is a new one. */
  async reloadImage(image: MapImage): Promise<MapImage> {
    const path = call(this, () => imageCodec.lower(image, "image") && image.path) || null;
    if (path) this.root.fileCache.replace(path);
    return withPath(this, path, () =>
      call(this, (error) =>
        imageCodec.lift(wasm._kilim_map_reload_image(this.pointer, imageCodec.lower(image, "image"), error)),
      ),
    );
  }

  /** Takes a member out of its world, and destroys it with all that was made for it. */
  removeMember(): void {
    refuseInCallback();
    if (this.root === this) throw new KilimError("argument", "this map is in no world");
    this.destroyDependents();
    call(this, () => accepted(wasm._kilim_map_remove_member(this.pointer), "removeMember"));
  }

  /** Frees it, with its views, bodies and all else that was made for it. A member is taken out of its world. */
  override destroy(): void {
    if (this.root === this) super.destroy();
    else if (!this.destroyed) this.removeMember();
  }

  /** @internal */
  override forget(): void {
    super.forget();
    for (const releases of this.#drawers.values()) for (const release of releases) release();
    this.#drawers.clear();
  }

  static {
    register("TileMap", this);
  }
}
