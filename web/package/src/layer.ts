import { type Area, LayerBase, MapObjectBase } from "./generated/api.js";
import { areaCodec } from "./generated/codecs.js";
import type { TileMap } from "./map.js";
import { accepted, call } from "./runtime/call.js";
import * as codec from "./runtime/codec.js";
import { type Handle, refuseInCallback, register } from "./runtime/handle.js";
import { wasm } from "./runtime/module.js";

/* The allocator does not report all that these remove: while a history refers to a thing, its empty struct stays. */

function contentsOf(layer: Layer): Handle[] {
  return [layer, ...layer.objects, ...layer.children.flatMap(contentsOf)];
}

export class Layer extends LayerBase {
  /** The map that holds it, which in a world is one of the members. */
  get map(): TileMap {
    const { root } = this;
    return this.parent?.map ?? root.members.find((member) => member.layers.includes(this)) ?? root;
  }

  /** The aligned blocks of 16x16 cells that hold tiles, in no set order. */
  get blocks(): Area[] {
    return call(this, () => {
      const [cursor, block, blocks] = [codec.reserve(codec.size, 1), codec.reserve(areaCodec, 1), [] as Area[]];
      while (wasm._kilim_layer_next_block(this.pointer, cursor, block)) blocks.push(areaCodec.read(block));
      return blocks;
    });
  }

  /** Destroys it, with its children, objects and sprites. */
  remove(): void {
    refuseInCallback();
    const contents = contentsOf(this);
    call(this, () => accepted(wasm._kilim_layer_remove(this.pointer), "remove"));
    for (const handle of contents) handle.forget();
  }

  static {
    register("Layer", this);
  }
}

/** A shape, a text or a free-standing tile. `x`, `y` and `points` are as Tiled stores them; `position` is in map pixels. */
export class MapObject extends MapObjectBase {
  remove(): void {
    refuseInCallback();
    call(this, () => accepted(wasm._kilim_object_remove(this.pointer), "remove"));
    this.forget();
  }

  static {
    register("MapObject", this);
  }
}
