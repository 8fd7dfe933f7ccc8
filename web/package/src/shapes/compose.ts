/* Lets a 2D canvas paint the objects that are no tiles, and lays the result over the library's pixels. */
import type { Area, Point, ShapePaint, Transform } from "../generated/api.js";
import type { Frame } from "../runtime/special.js";

export type Context = OffscreenCanvasRenderingContext2D;

/** Paints one object, with the context in frame pixels. It may go up to 64 of them beyond the object. */
export type ShapePainter = (context: Context, paint: ShapePaint) => void;

const REACH = 64;

export const project = (to: Transform, x: number, y: number): Point => ({
  x: to.xx * x + to.xy * y + to.x0,
  y: to.yx * x + to.yy * y + to.y0,
});

/** The part of the frame that a painter may touch. */
function areaAround({ object, ground, upright, frame }: ShapePaint): Area {
  const { width, height, points } = object;
  const corners = [{ x: 0, y: 0 }, { x: width, y: 0 }, { x: 0, y: height }, { x: width, y: height }, ...points];
  const to = object.shape === "text" ? upright : ground;
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const { x, y } of corners.map((corner) => project(to, corner.x, corner.y)))
    [left, top, right, bottom] = [Math.min(left, x), Math.min(top, y), Math.max(right, x), Math.max(bottom, y)];
  const [x, y] = [Math.max(Math.floor(left) - REACH, 0), Math.max(Math.floor(top) - REACH, 0)];
  return {
    x,
    y,
    width: Math.min(Math.ceil(right) + REACH, frame.width) - x,
    height: Math.min(Math.ceil(bottom) + REACH, frame.height) - y,
  };
}

/** `source` has straight alpha, and the frame premultiplied. */
function layOver(frame: Frame, area: Area, source: Uint8ClampedArray): void {
  const target = frame.data;
  for (let y = 0, from = 0; y < area.height; y++) {
    for (let x = 0, to = (area.y + y) * frame.stride + area.x * 4; x < area.width; x++, from += 4, to += 4) {
      const alpha = source[from + 3] ?? 0;
      if (!alpha) continue;
      for (let i = 0; i < 4; i++) {
        const over = i === 3 ? 255 : (source[from + i] ?? 0);
        target[to + i] = (over * alpha + (target[to + i] ?? 0) * (255 - alpha) + 127) / 255;
      }
    }
  }
}

let shared: Context | null = null;

export function paintWith(painter: ShapePainter): (paint: ShapePaint) => void {
  return (paint) => {
    const area = areaAround(paint);
    const context = (shared ??= new OffscreenCanvas(256, 256).getContext("2d", { willReadFrequently: true }));
    if (!context || !(area.width > 0 && area.height > 0)) return;
    if (context.canvas.width < area.width) context.canvas.width = area.width;
    if (context.canvas.height < area.height) context.canvas.height = area.height;
    context.save();
    try {
      context.clearRect(0, 0, area.width, area.height);
      context.beginPath();
      context.rect(0, 0, area.width, area.height);
      context.clip();
      context.beginPath();
      context.translate(-area.x, -area.y);
      context.globalAlpha = paint.opacity;
      painter(context, paint);
    } finally {
      context.restore();
    }
    layOver(paint.frame as Frame, area, context.getImageData(0, 0, area.width, area.height).data);
  };
}
