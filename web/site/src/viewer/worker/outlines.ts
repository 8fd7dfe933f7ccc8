/* Where a cell or an object lies in the frame: to mark it, and to tell whether a click has hit a shape. */
import { type Coord, type Grid, type Layer, type MapObject, type Point, type View } from "kilim";
import { gridCellCenter, gridObjectTransform } from "kilim";

export interface Outline {
  points: Point[];
  isClosed: boolean;
}

type Corner = [number, number];

const ALIGNMENTS = "top-left top top-right left center right bottom-left bottom bottom-right".split(" ");

const boxOf = (x: number, y: number, width: number, height: number): Corner[] => [
  [x, y],
  [x + width, y],
  [x + width, y + height],
  [x, y + height],
];

/** About the cell's middle. */
function cornersOfCell(grid: Grid): Corner[] {
  const [x, y] = [grid.tileWidth / 2, grid.tileHeight / 2];
  if (grid.orientation === "orthogonal" || grid.orientation === "oblique") {
    const { xx, xy, yx, yy } = gridObjectTransform(grid);
    return boxOf(-x, -y, 2 * x, 2 * y).map(([u, v]) => [xx * u + xy * v, yx * u + yy * v]);
  }
  const side = grid.orientation === "hexagonal" ? grid.hexSide / 2 : 0; // a diamond is a hexagon with no such sides
  // prettier-ignore
  const half: Corner[] = grid.staggerX ? [[-x, 0], [-side, -y], [side, -y]] : [[0, -y], [x, -side], [x, side]];
  return [...half, ...half.map(([u, v]): Corner => [-u, -v])];
}

export function outlineOfCell(view: View, layer: Layer, grid: Grid, cell: Coord): Outline {
  const { x, y } = gridCellCenter(grid, cell);
  const points = cornersOfCell(grid).map(([u, v]) => view.layerToFrame(layer, { x: x + u, y: y + v }));
  return { points, isClosed: true };
}

/** About the object's position, before it is projected or turned. */
function cornersOfObject(grid: Grid, { shape, width, height, points, tile }: MapObject): Corner[] {
  if (points.length) return points.map(({ x, y }) => [x, y]);
  if (shape === "ellipse") {
    const angles = Array.from({ length: 48 }, (_, i) => (i * Math.PI) / 24);
    return angles.map((angle) => [(width * (1 + Math.cos(angle))) / 2, (height * (1 + Math.sin(angle))) / 2]);
  }
  if (shape !== "tile") return boxOf(0, 0, width, height);
  let place = ALIGNMENTS.indexOf(tile?.tileset.objectAlignment ?? "");
  if (place < 0) place = ALIGNMENTS.indexOf(grid.orientation === "isometric" ? "bottom" : "bottom-left");
  return boxOf((-width * (place % 3)) / 2, (-height * Math.floor(place / 3)) / 2, width, height);
}

export function outlineOfObject(view: View, grid: Grid, object: MapObject): Outline {
  const { shape, rotation, width, height } = object;
  const [origin, zoom] = [view.layerToFrame(object.layer, object.position), view.zoom.x];
  const corners = cornersOfObject(grid, object);
  if (!width && !height && !object.points.length) {
    // A point is painted as a pin that stands on it.
    const size = 12 * Math.max(zoom, 1);
    const pin = boxOf(origin.x - size, origin.y - 2.7 * size, 2 * size, 3 * size);
    return { points: pin.map(([x, y]) => ({ x, y })), isClosed: true };
  }
  const isUpright = shape === "tile" || shape === "text";
  const { xx, xy, yx, yy } = isUpright ? { xx: 1, xy: 0, yx: 0, yy: 1 } : gridObjectTransform(grid);
  const [cos, sin] = [Math.cos((rotation * Math.PI) / 180) * zoom, Math.sin((rotation * Math.PI) / 180) * zoom];
  const points = corners.map(([u, v]) => {
    const [x, y] = [xx * u + xy * v, yx * u + yy * v];
    return { x: origin.x + x * cos - y * sin, y: origin.y + x * sin + y * cos };
  });
  return { points, isClosed: shape !== "polyline" };
}

export function pathOf({ points, isClosed }: Outline): Path2D {
  const path = new Path2D();
  for (const { x, y } of points) path.lineTo(x, y);
  if (isClosed) path.closePath();
  return path;
}
