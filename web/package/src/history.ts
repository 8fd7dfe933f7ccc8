import type { Tileset, WangSet } from "./assets.js";
import { withFiles } from "./files/loading.js";
import { HistoryBase, type WangColor, type WangSetValues } from "./generated/api.js";
import { tilesetCodec, wangSetValuesCodec } from "./generated/codecs.js";
import { type HeightOptions, lowerHeights, withSmoothing } from "./heights.js";
import type { TileMap } from "./map.js";
import { call } from "./runtime/call.js";
import * as codec from "./runtime/codec.js";
import { Handle, register } from "./runtime/handle.js";
import { wasm } from "./runtime/module.js";
import type { Options } from "./runtime/types.js";

export type WangSetOptions = Options<Omit<WangSetValues, "colors">> & { colors?: readonly Options<WangColor>[] };

/** Changes a map in steps that can be undone. */
export class History extends HistoryBase {
  /** As the map's function of that name. */
  writeHeights(heights: ArrayLike<number>, options: HeightOptions = {}): number {
    return withSmoothing(this, options, (smoothed, error) =>
      wasm._kilim_edit_write_heights(this.pointer, lowerHeights(this.madeFor as TileMap, heights), smoothed, error),
    );
  }

  /** As the map's function of that name. */
  loadHeights(where: string | URL, highest: number, options: HeightOptions = {}): Promise<number> {
    return withFiles(this, where, (path) =>
      withSmoothing(this, options, (smoothed, error) => {
        const [name, top] = [codec.string.lower(path, "path"), codec.int.lower(highest, "highest")];
        wasm._kilim_edit_load_heights(this.pointer, name, top, smoothed, error);
      }),
    );
  }

  /**
   * Puts the tileset of a TSX or JSON file in the place of one, which may be missing, and gives it. `bytes` stand for
   * a file that is yet to be saved there, as `map.writeTileset` gives them.
   */
  async replaceTileset(tileset: Tileset, where: string | URL, bytes?: Uint8Array): Promise<Tileset> {
    this.assertAlive();
    this.root.fileCache.replace(this.root.fileCache.origin.locate(where), bytes);
    return withFiles(this, where, (path) =>
      call(this, (error) => {
        const [old, name] = [tilesetCodec.lower(tileset, "tileset"), codec.string.lower(path, "path")];
        const data = bytes ? codec.lowerBytes(bytes, "bytes") : 0;
        return tilesetCodec.lift(
          wasm._kilim_edit_replace_tileset(this.pointer, old, name, data, bytes?.length ?? 0, error),
        );
      }),
    );
  }

  /** Replaces all of a tileset's Wang sets. To change one, give `{ ...set.values, name: "Cliffs" }` in its place. */
  setWangSets(tileset: Tileset, sets: readonly (WangSet | WangSetOptions)[]): void {
    call(this, (error) => {
      const values = sets.map((set) => (set instanceof Handle ? set.values : set));
      const lowered = codec.lowerArray(wangSetValuesCodec, values, "sets");
      wasm._kilim_edit_set_wang_sets(this.pointer, tilesetCodec.lower(tileset, "tileset"), lowered, sets.length, error);
    });
  }

  static {
    register("History", this);
  }
}
