/* A map and its parts, in words. */
import { CELL_FLIP_DIAGONAL, CELL_FLIP_X, CELL_FLIP_Y, CELL_GID, CELL_TURN_120, describeProperties } from "kilim";
import type { Coord, Layer, MapObject, Properties, PropertyValue, TileMap } from "kilim";
import { counted } from "../../dom.ts";
import type { Description, Field } from "../messages.ts";
import { nameOf } from "../paths.ts";

const LONGEST_VALUE = 2000;
const FLIPS = { x: CELL_FLIP_X, y: CELL_FLIP_Y, diagonal: CELL_FLIP_DIAGONAL, "120°": CELL_TURN_120 };

const pair = (a: number, b: number, between = ", "): string => [a, b].map((n) => +n.toFixed(2)).join(between);

/** Those that are empty are left out. */
function factsOf(facts: Record<string, string | number | false | undefined>): Field[] {
  return Object.entries(facts).flatMap(([name, value]) => (value || value === 0 ? { name, value: String(value) } : []));
}

function fieldsOf(properties: Properties | readonly PropertyValue[]): Field[] {
  return describeProperties(properties).map(({ name, value, type, typeName, inherited }, index) => {
    const field = { name: name || String(index), note: (typeName || type) + (inherited ? ", inherited" : "") };
    if (typeof value === "object") return { ...field, value: "", members: fieldsOf(value) };
    const text = String(value);
    const shown = text.length > LONGEST_VALUE ? `${text.slice(0, LONGEST_VALUE)}…` : text;
    return { ...field, value: shown, color: type === "color" ? text : undefined };
  });
}

function flipsOf(cell: number): string {
  return Object.entries(FLIPS)
    .flatMap(([name, bit]) => (cell & bit ? name : []))
    .join(", ");
}

export function summaryOf(map: TileMap): string {
  if (map.world) return `a world of ${counted(map.members.length, "level")}`;
  const { orientation, width, height, tileWidth, tileHeight } = map.grid;
  return `${orientation} · ${map.infinite ? "infinite" : `${width}×${height}`} · ${tileWidth}×${tileHeight} px`;
}

export function describeMap(map: TileMap): Description {
  const { width, height } = map.getBounds();
  const tilesets = map.tilesets.map(({ name }) => name).join(", ");
  const facts = factsOf({ Class: map.className, Pixels: pair(width, height, " × "), Tilesets: tilesets });
  const kind = map.world ? "World" : map.level ? "Level" : "Map";
  return { kind, title: map.name, facts, properties: fieldsOf(map.properties) };
}

export function describeLayer({ name, className, opacity, properties }: Layer): Description {
  const facts = factsOf({ Class: className, Opacity: opacity < 1 && `${Math.round(opacity * 100)}%` });
  return { kind: "Layer", title: name, facts, properties: fieldsOf(properties) };
}

export function describeCell(map: TileMap, layer: Layer, { x, y }: Coord): Description {
  const cell = layer.getCell(x, y);
  const tile = map.findTile(cell);
  const facts = factsOf({
    Cell: pair(x, y),
    Tileset: tile?.tileset.name,
    Tile: tile?.id,
    Gid: cell & CELL_GID,
    Class: tile?.className,
    Flipped: flipsOf(cell),
    Height: map.terrain ? map.getLand(x, y).height : false,
  });
  return { kind: "Cell", title: layer.name, facts, properties: tile ? fieldsOf(tile.properties) : [] };
}

export function describeObject(object: MapObject): Description {
  const { name, className, shape, width, height, rotation, tile } = object;
  const facts = factsOf({
    Id: object.id || false,
    Class: className,
    Layer: object.layer.name,
    Shape: shape,
    Position: pair(object.x, object.y),
    Size: Boolean(width || height) && pair(width, height, " × "),
    Rotation: rotation !== 0 && `${rotation}°`,
    Tileset: tile?.tileset.name,
    Tile: tile?.id,
    Flipped: flipsOf(object.flips),
    Text: object.text?.text.slice(0, LONGEST_VALUE),
    Template: nameOf(object.templatePath),
  });
  return { kind: "Object", title: name || className || shape, facts, properties: fieldsOf(object.properties) };
}
