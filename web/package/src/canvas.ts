/* From a view to a canvas: through the OpenGL adapter, or else as pixels. */
import type { GlInfo } from "./generated/api.js";
import { glInfoCodec } from "./generated/codecs.js";
import { call } from "./runtime/call.js";
import { wrongType } from "./runtime/codec.js";
import { KilimError } from "./runtime/error.js";
import { wasm } from "./runtime/module.js";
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

/** Emscripten's number for each context, which all views that draw into it share. */
const handles = new WeakMap<WebGL2RenderingContext, number>();

function makeCurrent(context: WebGL2RenderingContext): void {
  const handle =
    handles.get(context) ?? wasm.GL.registerContext(context, { majorVersion: 2, enableExtensionsByDefault: false });
  if (!handles.has(context)) {
    // Without this, a browser never gives a lost context back.
    context.canvas.addEventListener("webglcontextlost", (event) => event.preventDefault());
    handles.set(context, handle);
  }
  wasm.GL.makeContextCurrent(handle);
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
  #adapter = 0;

  constructor(
    readonly view: View,
    readonly target: DrawTarget,
  ) {
    const given = Object(target) as object;
    if ("getContext" in given) this.#canvas = target as OffscreenCanvas;
    else if (!("texImage3D" in given)) throw wrongType("target", "a canvas or a WebGL2 context", target);
    this.#webgl = this.#canvas
      ? this.#canvas.getContext("webgl2", { antialias: false, depth: false })
      : (target as WebGL2RenderingContext);
  }

  draw(): void {
    const [canvas, webgl, view] = [this.#canvas, this.#webgl, this.view];
    if (canvas) {
      const { width, height } = view;
      if (canvas.width !== width) canvas.width = width;
      if (canvas.height !== height) canvas.height = height;
    }
    if (!webgl) {
      const context = canvas?.getContext("2d");
      if (!context) throw new KilimError("device", "the canvas gives neither a WebGL2 nor a 2D context");
      context.putImageData(view.toImageData(), 0, 0);
    } else if (!webgl.isContextLost()) {
      makeCurrent(webgl);
      if (canvas) {
        webgl.bindFramebuffer(webgl.FRAMEBUFFER, null);
        webgl.viewport(0, 0, webgl.drawingBufferWidth, webgl.drawingBufferHeight);
      } else {
        introduceFramebuffer(webgl);
      }
      this.#adapter ||= call(view, (error) => wasm._glue_create_gl(view.pointer, error));
      call(view, (error) => wasm._kilim_gl_draw(this.#adapter, error));
    }
  }

  info(): GlInfo | null {
    return this.#adapter ? glInfoCodec.lift(wasm._kilim_gl_get_info(this.#adapter)) : null;
  }

  release(): void {
    if (!this.#webgl || !this.#adapter) return;
    makeCurrent(this.#webgl);
    wasm._kilim_gl_destroy(this.#adapter);
    this.#adapter = 0;
  }
}
