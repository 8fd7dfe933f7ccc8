/* What a click has hit. The library picks tiles and tile objects; shapes, which it does not draw, are tested here. */
import type { Layer, MapObject, Point, TileMap, View } from "kilim";
import type { Description } from "../messages.ts";
import { describeCell, describeLayer, describeMap, describeObject } from "./describe.ts";
import { isShown, partsOf } from "./layers.ts";
import { type Outline, outlineOfCell, outlineOfObject, pathOf } from "./outlines.ts";

export interface Selection {
  /** The frontmost thing, then all else at that place, and then its layer and its map. */
  descriptions: Description[];
  outline: (view: View) => Outline;
}

const MOST_THINGS = 50;
/** Frame pixels by which a click may miss a line. */
const SLACK = 6;

const tester = new OffscreenCanvas(1, 1).getContext("2d");
if (tester) tester.lineWidth = 2 * SLACK;

function isHit(outline: Outline, { x, y }: Point): boolean {
  const path = pathOf(outline);
  return Boolean(tester?.isPointInStroke(path, x, y) || (outline.isClosed && tester?.isPointInPath(path, x, y)));
}

export function select(map: TileMap, view: View, at: Point, withShapes: boolean): Selection | null {
  const [x, y] = [Math.floor(at.x), Math.floor(at.y)];
  const picked = view.pick(x, y, ["cell", "object"]);
  const things: (Omit<Selection, "descriptions"> & { describe: () => Description; layer: Layer; isSeen: boolean })[] =
    [];

  const addCell = (part: TileMap, layer: Layer): void => {
    const isSeen = picked?.kind === "cell" && picked.layer === layer;
    const cell = isSeen ? picked.cell : view.cellAt(layer, x, y);
    if (!layer.getCell(cell.x, cell.y)) return;
    const outline = (now: View): Outline => outlineOfCell(now, layer, part.grid, cell);
    things.push({ layer, isSeen, outline, describe: () => describeCell(part, layer, cell) });
  };
  const addObjects = (part: TileMap, layer: Layer): void => {
    const { grid } = part;
    const isPicked = (object: MapObject): boolean => picked?.kind === "object" && picked.object === object;
    const isHitShape = (object: MapObject): boolean =>
      withShapes && object.shape !== "tile" && object.visible && isHit(outlineOfObject(view, grid, object), at);
    // The smallest is put in front, or nothing that lies within a large area could be reached.
    const hits = layer.objects.filter((object) => isPicked(object) || isHitShape(object));
    for (const object of hits.sort((a, b) => b.width * b.height - a.width * a.height)) {
      const outline = (now: View): Outline => outlineOfObject(now, grid, object);
      things.push({ layer, isSeen: true, outline, describe: () => describeObject(object) });
    }
  };
  for (const part of partsOf(map)) {
    for (const layer of part.allLayers) {
      if (layer.kind === "tiles") addCell(part, layer);
      else if (layer.kind === "objects" && isShown(layer)) addObjects(part, layer);
    }
  }

  const first = things.findLast(({ isSeen }) => isSeen) ?? things.findLast(({ layer }) => isShown(layer));
  if (!first) return null;
  const all = [first, ...things.filter((thing) => thing !== first).reverse()].slice(0, MOST_THINGS);
  const around = [describeLayer(first.layer), describeMap(first.layer.map)];
  return { descriptions: [...all.map(({ describe }) => describe()), ...around], outline: first.outline };
}
