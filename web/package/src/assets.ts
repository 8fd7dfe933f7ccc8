/* Images and tilesets. Tiles and Wang sets lie inside their tileset's memory, and so they go with it. */
import { MapImageBase, TileBase, TilesetBase, WangSetBase, type WangSetValues } from "./generated/api.js";
import { tilesetCodec, wangSetValuesCodec } from "./generated/codecs.js";
import { imageInfoAt, tileAt } from "./generated/offsets.js";
import type { TileMap } from "./map.js";
import { call, currentFrame, currentRoot } from "./runtime/call.js";
import { KilimError } from "./runtime/error.js";
import { register } from "./runtime/handle.js";
import { readPointer, wasm } from "./runtime/module.js";

export class MapImage extends MapImageBase {
  /** A copy of its premultiplied R, G, B and A bytes. */
  readPixels(): Uint8ClampedArray<ArrayBuffer> {
    const start = readPointer(wasm._kilim_image_get_info(this.pointer) + imageInfoAt.pixels);
    return new Uint8ClampedArray(wasm.HEAPU8.buffer, start, this.width * this.height * 4).slice();
  }

  static {
    register("MapImage", this);
  }
}

export class Tileset extends TilesetBase {
  /** @internal By id. */
  readonly knownTiles = new Map<number, Tile>();
  /** @internal By address. */
  readonly knownSets = new Map<number, WangSet>();

  static {
    register("Tileset", this);
  }
}

export class Tile extends TileBase {
  readonly #tileset: Tileset;
  readonly #id: number;

  /** @internal */
  constructor(tileset: Tileset, id: number) {
    super();
    this.#tileset = tileset;
    this.#id = id;
  }

  /** @internal */
  static override find(address: number): Tile {
    const tileset = tilesetCodec.read(address + tileAt.tileset);
    const id = readPointer(address + tileAt.id);
    const tile = tileset.knownTiles.get(id) ?? new Tile(tileset, id);
    tileset.knownTiles.set(id, tile);
    return tile;
  }

  /* A tile moves when its tileset grows, so each use looks it up. */
  override get destroyed(): boolean {
    this.address = this.#tileset.destroyed ? 0 : wasm._kilim_tileset_find_tile(this.#tileset.address, this.#id);
    return !this.address;
  }

  static {
    register("Tile", this);
  }
}

function hasWangSet(tileset: Tileset, address: number): boolean {
  for (let i = 0, at; (at = wasm._kilim_tileset_wang_set_at(tileset.pointer, i)); i++) if (at === address) return true;
  return false;
}

export class WangSet extends WangSetBase {
  readonly tileset: Tileset;

  /** @internal */
  constructor(tileset: Tileset) {
    super();
    this.tileset = tileset;
  }

  /** @internal */
  static override find(address: number): WangSet {
    const [root, { context }] = [currentRoot() as TileMap, currentFrame()];
    const tilesets = context instanceof Tileset ? [context] : [root, ...root.members].flatMap((map) => map.tilesets);
    const tileset = tilesets.find((candidate) => hasWangSet(candidate, address));
    if (!tileset) throw new KilimError("destroyed", "the tileset of this Wang set has been removed");
    const set = tileset.knownSets.get(address) ?? new WangSet(tileset);
    set.address = address;
    tileset.knownSets.set(address, set);
    return set;
  }

  override get destroyed(): boolean {
    return this.tileset.destroyed || !hasWangSet(this.tileset, this.address);
  }

  /** A copy of its fields, for `history.setWangSets`. */
  get values(): WangSetValues {
    return call(this, () => wangSetValuesCodec.read(this.pointer));
  }

  static {
    register("WangSet", this);
  }
}
