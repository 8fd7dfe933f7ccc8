import { CanvasOutput, type DrawTarget, straighten } from "./canvas.js";
import {
  type Area,
  type Coord,
  type GlInfo,
  type SpriteDesc,
  type Sun,
  ViewBase,
  type ViewDesc,
} from "./generated/api.js";
import {
  areaCodec,
  layerCodec,
  mapCodec,
  pickCodec,
  spriteDescCodec,
  sunCodec,
  viewCodec,
  viewDescCodec,
} from "./generated/codecs.js";
import { pixelsAt } from "./generated/offsets.js";
import type { Layer, MapObject } from "./layer.js";
import type { TileMap } from "./map.js";
import { type PngOptions, encodePng } from "./png.js";
import { accepted, call, temporary } from "./runtime/call.js";
import * as codec from "./runtime/codec.js";
import { KilimError } from "./runtime/error.js";
import { own, register } from "./runtime/handle.js";
import { allocate, wasm } from "./runtime/module.js";
import { color, writeFrame } from "./runtime/special.js";
import type { Color, Options } from "./runtime/types.js";
import { type ShapePainter, paintWith } from "./shapes/compose.js";
import { paintShape } from "./shapes/outlines.js";
import type { Sprite } from "./sprite.js";

export type Picked =
  | { kind: "cell"; layer: Layer; cell: Coord }
  | { kind: "object"; layer: Layer; object: MapObject }
  | { kind: "sprite"; layer: Layer; sprite: Sprite };

const PICK_BITS = codec.enumeration({ cell: 1, object: 2, sprite: 4 });

/** A camera on a map, and what it takes to draw it. */
export class View extends ViewBase {
  /** The pixels of the last draw, which the next repaints only where they have changed. */
  #frame = { address: 0, size: 0 };
  #output: CanvasOutput | undefined;

  /** @internal The result is good until the next call into the library. */
  drawInPlace(): Uint8ClampedArray<ArrayBuffer> {
    const { width, height } = this;
    const size = width * height * 4;
    if (this.#frame.size !== size) {
      const address = allocate(size);
      wasm._free(this.#frame.address);
      this.#frame = { address, size };
      this.invalidate();
    }
    call(this, (error) => {
      const frame = temporary(pixelsAt.sizeOf);
      writeFrame(frame, this.#frame.address, width, height);
      wasm._kilim_view_draw(this.pointer, frame, error);
    });
    return new Uint8ClampedArray(wasm.HEAPU8.buffer, this.#frame.address, size);
  }

  /** Draws in software, and gives premultiplied R, G, B and A bytes, row by row: in `into`, or else in a new array. */
  draw(): Uint8ClampedArray<ArrayBuffer>;
  draw<T extends Uint8Array | Uint8ClampedArray>(into: T): T;
  draw(into?: Uint8Array | Uint8ClampedArray): Uint8Array | Uint8ClampedArray {
    if (into && into.length !== this.width * this.height * 4)
      throw new RangeError("into must have width * height * 4 bytes");
    const pixels = this.drawInPlace();
    into?.set(pixels);
    return into ?? pixels.slice();
  }

  /** The same with straight alpha, for `putImageData`. */
  toImageData(): ImageData {
    return new ImageData(straighten(this.draw()), this.width, this.height);
  }

  /**
   * Gives the canvas the view's size, and draws into it through WebGL2. Where there is none, or the canvas has a 2D
   * context already, it draws in software. While the WebGL context is lost, it draws nothing.
   *
   * To mix in your own WebGL, give the context in place of its canvas. It then draws into the bound framebuffer and
   * the viewport, and leaves those two as they are. Set the rest of your state anew afterwards.
   */
  drawTo(target: DrawTarget): void {
    this.assertAlive();
    if (!this.#output || this.#output.target !== target) {
      this.#output?.release();
      this.#output = undefined;
      this.#output = new CanvasOutput(this, target);
    }
    this.#output.draw();
  }

  /** What the last `drawTo` asked of the GPU, or null where it drew in software. */
  get gpuInfo(): GlInfo | null {
    return this.#output?.info() ?? null;
  }

  /** The rectangles that the last `draw` has repainted. */
  get damage(): Area[] {
    return call(this, () => {
      const count = codec.reserve(codec.size, 1);
      const areas = wasm._kilim_view_get_damage(this.pointer, count);
      return codec.readArray(areaCodec, areas, codec.size.read(count));
    });
  }

  /** The frontmost visible thing of those kinds whose art is at least half opaque at a frame pixel. */
  pick(x: number, y: number, kinds: readonly Picked["kind"][] = ["cell", "object", "sprite"]): Picked | null {
    return call(this, (error) => {
      const bits = kinds.reduce((sum, kind) => sum | PICK_BITS.lower(kind, "kinds"), 0);
      const output = codec.reserve(pickCodec, 1);
      wasm._kilim_view_pick(this.pointer, codec.int.lower(x, "x"), codec.int.lower(y, "y"), bits, output, error);
      const pick = pickCodec.read(output);
      if (pick.kind === "none" || pick.kind === "any") return null;
      return { kind: pick.kind, layer: pick.layer, [pick.kind]: pick[pick.kind] } as Picked;
    });
  }

  /**
   * Stands a sprite up on a warped floor. `sprite` has its position in the pixels of `floor`. The result is for `set`
   * on a sprite of `layer`, which has no warp; it is null behind the camera and past the floor's end.
   */
  standOn(floor: Layer, layer: Layer, sprite: Options<SpriteDesc>): SpriteDesc | null {
    return call(this, () => {
      const [below, upright] = [layerCodec.lower(floor, "floor"), layerCodec.lower(layer, "layer")];
      const desc = spriteDescCodec.lower(sprite, "sprite");
      return wasm._kilim_view_stand_on(this.pointer, below, upright, desc) ? spriteDescCodec.read(desc) : null;
    });
  }

  /**
   * The bytes of a PNG file. It is drawn band by band, so the view may be far larger than any canvas, and the page
   * stays alive meanwhile. Leave the view alone until it is done.
   */
  toPng(options: PngOptions = {}): Promise<Uint8Array<ArrayBuffer>> {
    return encodePng(this, options);
  }

  /** @internal */
  protected override free(): void {
    this.#output?.release();
    this.#output = undefined;
    super.free();
    wasm._free(this.#frame.address);
  }

  static {
    register("View", this);
  }
}

export interface ViewOptions extends Options<ViewDesc> {
  width: number;
  height: number;
  /** Whether objects that are no tiles are drawn, as an editor shows them; or a function that paints each. */
  shapes?: boolean | ShapePainter | undefined;
}

/** A view at (0, 0) and zoom 1. */
export function createView(map: TileMap, { shapes, ...desc }: ViewOptions): View {
  if (shapes && typeof OffscreenCanvas === "undefined")
    throw new KilimError("device", "shapes and text are painted on an OffscreenCanvas, and there is none here");
  const painter = shapes ? paintWith(shapes === true ? paintShape : shapes) : undefined;
  return call(map, (error) => {
    const lowered = viewDescCodec.lower({ ...desc, keepsFrame: true, paintShape: painter }, "options");
    return own(viewCodec.lift(wasm._kilim_view_create(mapCodec.lower(map, "map"), lowered, error)));
  });
}

/** The ambient colour and the sun that `view.setHour` sets, such as to keep in a map's properties. */
export function daylightAt(hour: number): { ambient: Color; sun: Sun } {
  return call(null, () => {
    const [ambient, sun] = [codec.reserve(color, 1), codec.reserve(sunCodec, 1)];
    accepted(wasm._kilim_daylight_at(codec.double.lower(hour, "hour"), ambient, sun), "daylightAt");
    return { ambient: color.read(ambient), sun: sunCodec.read(sun) };
  });
}
