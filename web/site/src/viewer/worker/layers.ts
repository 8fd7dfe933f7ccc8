/* A map's layers, or those of all of a world's maps. */
import type { Layer, TileMap } from "kilim";
import type { LayerRow } from "../messages.ts";

export const partsOf = (map: TileMap): readonly TileMap[] => (map.world ? map.members : [map]);

/** The layer and the groups around it. */
export const ancestry = (layer: Layer | null): Layer[] => (layer ? [layer, ...ancestry(layer.parent)] : []);

export const isShown = (layer: Layer): boolean => ancestry(layer).every(({ visible }) => visible);

/** The layers that one row of the list stands for. */
export interface Row extends LayerRow {
  layers: Layer[];
}

/** Joins the layers of several maps by name, and puts the frontmost first, as editors do. */
export function rowsOf(stacks: (readonly Layer[])[], depth = 0): Row[] {
  const joined = new Map<string, Row>();
  for (const stack of stacks) {
    const counts = new Map<string, number>(); // layers of one map may share a name too
    for (const layer of stack.toReversed()) {
      const { name, kind, visible } = layer;
      const count = (counts.get(name) ?? 0) + 1;
      const key = `${count} ${kind} ${name}`;
      const row = joined.get(key) ?? { name, kind, depth, visible, layers: [] };
      counts.set(name, count);
      joined.set(key, row);
      row.layers.push(layer);
      row.visible ||= visible;
    }
  }
  const childrenOf = ({ layers }: Row): (readonly Layer[])[] => layers.map(({ children }) => children);
  return [...joined.values()].flatMap((row) => [
    row,
    ...(row.kind === "group" ? rowsOf(childrenOf(row), depth + 1) : []),
  ]);
}
