/* Panning and zooming, within reach of the map. Places are in frame pixels. */
import { type Point, type Rect, type View, ZOOM_MIN } from "kilim";

const MARGIN = 0.92; // of the frame that a whole map fills
const MOST_FITTED = 4;
const MOST_ZOOM = 32;

const clamp = (value: number, least: number, most: number): number => Math.min(Math.max(value, least), most);

export const middleOf = (view: View): Point => ({ x: view.width / 2, y: view.height / 2 });

const zoomToFit = (view: View, { width, height }: Rect): number =>
  MARGIN * Math.min(view.width / (width || 1), view.height / (height || 1));

export function fit(view: View, bounds: Rect, density: number): void {
  const zoom = Math.max(Math.min(zoomToFit(view, bounds), MOST_FITTED * density), ZOOM_MIN);
  view.setZoom(zoom);
  view.scrollTo(bounds.x + (bounds.width - view.width / zoom) / 2, bounds.y + (bounds.height - view.height / zoom) / 2);
}

/** Zooms about a point and then pans. The middle of the frame stays over the map, so that it cannot be lost. */
export function move(view: View, bounds: Rect, density: number, by: Point, factor = 1, about = middleOf(view)): void {
  const least = Math.max(Math.min(zoomToFit(view, bounds), density) / 2, ZOOM_MIN);
  if (factor !== 1) view.zoomAbout(clamp(view.zoom.x * factor, least, MOST_ZOOM * density) / view.zoom.x, about);
  const { scroll, zoom } = view;
  const [left, top] = [bounds.x - view.width / zoom.x / 2, bounds.y - view.height / zoom.y / 2];
  view.scrollTo(
    clamp(scroll.x - by.x / zoom.x, left, left + bounds.width),
    clamp(scroll.y - by.y / zoom.y, top, top + bounds.height),
  );
}
