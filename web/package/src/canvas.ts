/* From a view to a canvas: through the OpenGL adapter, or else as pixels. */
import type { GlInfo } from "./generated/api.js";
import { glInfoCodec } from "./generated/codecs.js";
import { viewInfoAt } from "./generated/offsets.js";
import { call } from "./runtime/call.js";
import { wrongType } from "./runtime/codec.js";
import { KilimError } from "./runtime/error.js";
import { readPointer, wasm } from "./runtime/module.js";
import type { View } from "./view.js";

/** A canvas for Kilim alone, or a context that the game draws into as well. */
export type DrawTarget = HTMLCanvasElement | OffscreenCanvas | WebGL2RenderingContext;

/** Divides premultiplied colours by their alpha, in place. */
export function straighten<T extends Uint8ClampedArray>(pixels: T): T {
  for (let i = 0; i < pixels.length; i += 4) {
    const alpha = pixels[i + 3] ?? 0;
    if (alpha === 0 || alpha === 255) continue;
    for (let channel = i; channel < i + 3; channel++) pixels[channel] = ((pixels[channel] ?? 0) * 255) / alpha;
  }
  return pixels;
}

/** What all views that draw into a context share. */
interface Shared {
  /** Emscripten's number for it. */
  handle: number;
  /** The last to draw, unless something has happened to the context since. */
  last: CanvasOutput | null;
}

const contexts = new WeakMap<WebGL2RenderingContext, Shared>();
let current: Shared | undefined;

function share(context: WebGL2RenderingContext): Shared {
  const known = contexts.get(context);
  if (known) return known;
  const handle = wasm.GL.registerContext(context, { majorVersion: 2, enableExtensionsByDefault: false });
  const shared: Shared = { handle, last: null };
  context.canvas.addEventListener("webglcontextlost", (event) => {
    event.preventDefault(); // without which a browser never gives it back
    shared.last = null;
  });
  contexts.set(context, shared);
  return shared;
}

function makeCurrent(shared: Shared): void {
  if (current !== shared) wasm.GL.makeContextCurrent((current = shared).handle);
}

let gamesFramebuffer = 0;

/** The adapter knows the bound framebuffer by Emscripten's number for it, which one of the game's own lacks. */
function introduceFramebuffer(context: WebGL2RenderingContext): void {
  const bound = context.getParameter(context.DRAW_FRAMEBUFFER_BINDING) as WebGLFramebuffer | null;
  if (!bound) return;
  gamesFramebuffer ||= wasm.GL.getNewId(wasm.GL.framebuffers);
  wasm.GL.framebuffers[gamesFramebuffer] = Object.assign(bound, { name: gamesFramebuffer });
}

export class CanvasOutput {
  readonly #canvas: OffscreenCanvas | undefined;
  readonly #webgl: WebGL2RenderingContext | null;
  #shared: Shared | undefined;
  /** The address of the view's info, which is quicker to read than its getters. */
  readonly #info: number;
  #adapter = 0;
  /** Of the last frame. */
  #width = 0;
  #height = 0;

  constructor(
    readonly view: View,
    readonly target: DrawTarget,
  ) {
    this.#info = wasm._kilim_view_get_info(view.pointer);
    const given = Object(target) as object;
    if ("getContext" in given) this.#canvas = target as OffscreenCanvas;
    else if (!("texImage3D" in given)) throw wrongType("target", "a canvas or a WebGL2 context", target);
    this.#webgl = this.#canvas
      ? this.#canvas.getContext("webgl2", { antialias: false, depth: false })
      : (target as WebGL2RenderingContext);
  }

  draw(): void {
    const canvas = this.#canvas;
    const webgl = this.#webgl;
    const width = readPointer(this.#info + viewInfoAt.width);
    const height = readPointer(this.#info + viewInfoAt.height);
    if (canvas && canvas.width !== width) canvas.width = width;
    if (canvas && canvas.height !== height) canvas.height = height;
    if (!webgl) {
      const context = canvas?.getContext("2d");
      if (!context) throw new KilimError("device", "the canvas gives neither a WebGL2 nor a 2D context");
      context.putImageData(this.view.toImageData(), 0, 0);
    } else if (!webgl.isContextLost()) {
      this.#drawWithGl(webgl, width, height);
    }
  }

  #drawWithGl(webgl: WebGL2RenderingContext, width: number, height: number): void {
    const shared = (this.#shared ??= share(webgl));
    makeCurrent(shared);
    if (shared.last === this && width === this.#width && height === this.#height) {
      call(this.view, this.#drawAgain);
      return;
    }
    shared.last = null;
    if (this.#canvas) {
      webgl.bindFramebuffer(webgl.FRAMEBUFFER, null);
      webgl.viewport(0, 0, webgl.drawingBufferWidth, webgl.drawingBufferHeight);
    } else {
      introduceFramebuffer(webgl);
    }
    this.#adapter ||= call(this.view, (error) => wasm._glue_create_gl(this.view.pointer, error));
    call(this.view, (error) => wasm._kilim_gl_draw(this.#adapter, error));
    [this.#width, this.#height, shared.last] = [width, height, this.#canvas ? this : null];
  }

  readonly #drawAgain = (error: number): number => wasm._kilim_gl_draw_again(this.#adapter, error);

  info(): GlInfo | null {
    return this.#adapter ? glInfoCodec.lift(wasm._kilim_gl_get_info(this.#adapter)) : null;
  }

  release(): void {
    if (!this.#shared || !this.#adapter) return;
    makeCurrent(this.#shared);
    this.#shared.last = null;
    wasm._kilim_gl_destroy(this.#adapter);
    this.#adapter = 0;
  }
}
