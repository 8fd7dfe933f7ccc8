/* Saving a PNG. */
import { type TileMap, type View, createView } from "kilim";
import type { Report } from "../../notice.ts";
import type { Extras } from "../messages.ts";

/** A larger map is scaled down, so that browsers and image viewers can still open its PNG. */
const MOST_PIXELS = 2 ** 28;
const LONGEST_SIDE = 2 ** 16 - 1;

type Framing = Pick<View, "width" | "height" | "scroll" | "zoom" | "time">;

export function wholePicture(map: TileMap): Framing {
  const { x, y, width, height } = map.getBounds("layers");
  const most = Math.min(Math.sqrt(MOST_PIXELS / width / height), LONGEST_SIDE / Math.max(width, height));
  const scale = Math.min(2 ** Math.floor(Math.log2(most)), 1);
  const scaled = (side: number): number => Math.max(Math.floor(side * scale), 1);
  return { width: scaled(width), height: scaled(height), scroll: { x, y }, zoom: { x: scale, y: scale }, time: 0 };
}

/** What a view has in sight, or with null the whole map as `kilim render` frames it. */
export async function savePng(
  map: TileMap,
  seen: View | null,
  { shapes, lights }: Extras,
  signal: AbortSignal,
  report: Report,
): Promise<Blob> {
  const { width, height, scroll, zoom, time } = seen ?? wholePicture(map);
  const view = createView(map, { width, height, shapes, filter: seen?.filter, likeTmxrasterizer: !seen });
  try {
    view.showLights(lights);
    view.setZoom(zoom.x);
    view.scrollTo(scroll.x, scroll.y);
    view.time = time;
    const bytes = await view.toPng({ signal, onProgress: (done) => report(`${width} × ${height} pixels`, done) });
    return new Blob([bytes], { type: "image/png" });
  } finally {
    view.destroy();
  }
}
