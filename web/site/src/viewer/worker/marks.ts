/* What the page draws over a map: the edges of its levels, their names, and the selection. */
import type { Rect, View } from "kilim";
import { type Outline, pathOf } from "./outlines.ts";

type Context = OffscreenCanvasRenderingContext2D;

export interface Region extends Rect {
  name: string;
}

export function drawRegions(context: Context, view: View, regions: Region[], density: number): void {
  const { scroll, zoom } = view;
  const [padding, height] = [5 * density, 20 * density];
  context.font = `600 ${12 * density}px system-ui, sans-serif`;
  context.textBaseline = "middle";
  context.lineWidth = 1;
  context.strokeStyle = "#fff3";
  const labels: Rect[] = [];
  for (const region of regions) {
    const [x, y] = [Math.round((region.x - scroll.x) * zoom.x), Math.round((region.y - scroll.y) * zoom.y)];
    const [width, depth] = [Math.round(region.width * zoom.x), Math.round(region.height * zoom.y)];
    if (x > view.width || y > view.height || x + width < 0 || y + depth < 0) continue;
    context.strokeRect(x - 0.5, y - 0.5, width + 1, depth + 1);
    const labelWidth = width > 2 * height && depth > 2 * height && context.measureText(region.name).width + 2 * padding;
    if (!labelWidth || labelWidth > width) continue;
    // Levels may lie over each other, as the floors of a house do.
    if (labels.some((it) => Math.abs(it.y - y) < height && it.x < x + labelWidth && x < it.x + it.width)) continue;
    labels.push({ x, y, width: labelWidth, height });
    context.fillStyle = "#17141dcc";
    context.fillRect(x, y, labelWidth, height);
    context.fillStyle = "#fff";
    context.fillText(region.name, x + padding, y + height / 2);
  }
}

export function drawSelection(context: Context, outline: Outline, density: number): void {
  const path = pathOf(outline);
  context.lineJoin = "round";
  [context.strokeStyle, context.lineWidth] = ["#17141d", 5 * density];
  context.stroke(path);
  [context.strokeStyle, context.lineWidth] = ["#ffc857", 2.5 * density];
  context.stroke(path);
}
