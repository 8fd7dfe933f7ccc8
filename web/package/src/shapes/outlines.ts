/* Shapes as Tiled and LDtk show them, and as `kilim render` does. */
import type { ShapePaint, Transform } from "../generated/api.js";
import { cssColor } from "../runtime/color.js";
import type { Color } from "../runtime/types.js";
import { type Context, project } from "./compose.js";
import { paintText } from "./text.js";

/* In frame pixels. */
const LINE_WIDTH = 2;
const WIDEST_LINE = 40;
const START_DOT_RADIUS = 4;

/* Marks stand for objects that have no size. They grow with the zoom only as far as a painter may reach. */
const MARK_RADIUS = 10;
const LARGEST_MARK_ZOOM = 2;
const PIN_SWEEP = (235 * Math.PI) / 180;

const FILL_OPACITY = 50 / 255;
const DEFAULT_COLOR = { r: 160, g: 160, b: 164, a: 255 };

const zoomOf = (to: Transform): number => Math.max(Math.hypot(to.xx, to.yx), Math.hypot(to.xy, to.yy));
const markRadius = (paint: ShapePaint): number => MARK_RADIUS * Math.min(1, LARGEST_MARK_ZOOM / zoomOf(paint.upright));

/** A path in frame pixels, so that zoom and projection do not bend the pen. */
function traced(to: Transform, trace: (path: Path2D) => void): Path2D {
  const [own, result] = [new Path2D(), new Path2D()];
  trace(own);
  result.addPath(own, { a: to.xx, b: to.yx, c: to.xy, d: to.yy, e: to.x0, f: to.y0 });
  return result;
}

function outlineOf(paint: ShapePaint): Path2D {
  const { shape, width, height, points } = paint.object;
  const mark = markRadius(paint);
  if (shape === "point") {
    return traced(paint.upright, (path) => {
      path.arc(0, -2 * mark, mark, -(Math.PI + PIN_SWEEP) / 2, -(Math.PI - PIN_SWEEP) / 2);
      path.lineTo(0, 0);
      path.closePath();
    });
  }
  return traced(paint.ground, (path) => {
    if (shape === "polygon" || shape === "polyline") {
      for (const { x, y } of points) path.lineTo(x, y);
      if (shape === "polygon") path.closePath();
      return;
    }
    const [x, y, w, h] = width || height ? [0, 0, width, height] : [-mark, -mark, 2 * mark, 2 * mark];
    const half = { x: Math.abs(w) / 2, y: Math.abs(h) / 2 };
    path.roundRect(x, y, w, h, shape === "ellipse" ? half : shape === "capsule" ? Math.min(half.x, half.y) : 0);
  });
}

function setColor(context: Context, color: string, opacity: number): void {
  context.fillStyle = context.strokeStyle = color;
  context.globalAlpha = opacity;
}

/** Strokes the outline, and marks where a polygon or polyline starts. */
function stroke(context: Context, paint: ShapePaint, outline: Path2D): void {
  context.stroke(outline);
  const [first] = paint.object.points;
  if (!first) return;
  const start = project(paint.ground, first.x, first.y);
  context.beginPath();
  context.arc(start.x, start.y, START_DOT_RADIUS, 0, 2 * Math.PI);
  context.fill();
}

/** Its lines are so many map pixels wide, and its outline is a lighter colour. */
function paintEntity(context: Context, paint: ShapePaint, fallback: Color): void {
  const { properties, width, height } = paint.object;
  const opacity = (name: string): number => paint.opacity * Math.min(Math.max(Number(properties[name] ?? 1), 0), 1);
  const own = properties["ldtk:color"];
  const color = typeof own === "string" && /^#\w{6}(?!00)\w\w$/.test(own) ? own : cssColor(fallback);
  const zoom = zoomOf(paint.upright);
  if (properties["ldtk:cross"]) {
    setColor(context, color, opacity("ldtk:line_opacity"));
    context.lineWidth = Math.min(5 * zoom, WIDEST_LINE);
    context.stroke(
      traced(paint.ground, (path) =>
        path.addPath(new Path2D(["M0 0L", width, height, "M0", height, "L", width, 0].join(" "))),
      ),
    );
    return;
  }
  const outline = outlineOf(paint);
  setColor(context, color, opacity("ldtk:fill_opacity"));
  context.fill(outline);
  const lighter = color
    .slice(1, 7)
    .replace(/\w\w/g, (pair) => Math.round(parseInt(pair, 16) * 0.7 + 76.5).toString(16));
  setColor(context, `#${lighter}${color.slice(7)}`, opacity("ldtk:line_opacity"));
  context.lineWidth = Math.min(zoom, WIDEST_LINE);
  context.stroke(outline);
}

/** The painter that `shapes: true` stands for. One of your own can call it for the objects that it does not know. */
export function paintShape(context: Context, paint: ShapePaint): void {
  const { object, ground, upright, opacity } = paint;
  const { shape, text } = object;
  const color = object.color.a ? object.color : DEFAULT_COLOR;
  if (text) return paintText(context, paint, text);
  if ("ldtk:fill_opacity" in object.properties) return paintEntity(context, paint, color);

  const outline = outlineOf(paint);
  context.lineWidth = LINE_WIDTH;
  context.lineCap = context.lineJoin = "round";
  context.save();
  // On slanted ground, a diagonal shadow would hide under half of the edges.
  if (ground.xy !== upright.xy && shape !== "point") context.translate(0, LINE_WIDTH);
  else context.translate(LINE_WIDTH / 2, LINE_WIDTH / 2);
  setColor(context, "#000", opacity);
  stroke(context, paint, outline);
  context.restore();

  setColor(context, cssColor(color), opacity * FILL_OPACITY);
  if (shape === "point" || (shape !== "polyline" && !object.hollow)) context.fill(outline, "evenodd");
  context.globalAlpha = opacity;
  stroke(context, paint, outline);
  if (shape !== "point") return;
  const radius = markRadius(paint);
  const dot = traced(upright, (path) => path.arc(0, -2 * radius, radius / 3, 0, 2 * Math.PI));
  context.fill(dot);
  context.stroke(dot);
}
