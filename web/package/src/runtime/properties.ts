/* Custom properties, as plain objects. */
import type { PropertyType } from "../generated/api.js";
import { propertyAt, propertyTypes } from "../generated/offsets.js";
import { check, currentFrame, currentRoot, temporary } from "./call.js";
import * as codec from "./codec.js";
import { color, cssColor } from "./color.js";
import { readPointer, wasm, writePointer } from "./module.js";
import type { Properties, PropertyDetails, PropertyValue } from "./types.js";

const typeCodec = codec.enumeration(
  Object.fromEntries(propertyTypes.map((name, i) => [name, i])) as Record<PropertyType, number>,
);
const detailsOf = new WeakMap<object, PropertyDetails[]>();
const DEEPEST = 64;

function readValue(at: number, type: PropertyType): PropertyValue {
  const members = readPointer(at + propertyAt.members);
  switch (type) {
    case "string":
    case "file":
      return codec.string.read(at + propertyAt.text);
    case "int":
    case "object":
      return codec.long.read(at + propertyAt.integer);
    case "bool":
      return codec.long.read(at + propertyAt.integer) !== 0;
    case "float":
      return codec.double.read(at + propertyAt.number);
    case "color":
      return cssColor(color.read(at + propertyAt.color));
    case "class":
      return readProperties(members);
    case "list": {
      const items = readOwn(members, false);
      const values = Object.freeze(items.map(({ value }) => value));
      detailsOf.set(values, items);
      return values;
    }
  }
}

function readOwn(set: number, inherited: boolean): PropertyDetails[] {
  return codec.list(wasm._kilim_properties_count(set), (index) => {
    const at = wasm._kilim_properties_at(set, index);
    const type = typeCodec.read(at + propertyAt.type);
    const name = codec.string.read(at + propertyAt.name);
    return { name, value: readValue(at, type), type, typeName: codec.string.read(at + propertyAt.typeName), inherited };
  });
}

/** The result has no prototype, so that a property may have any name. */
function readProperties(set: number): Properties {
  const values = Object.create(null) as Record<string, PropertyValue>;
  const details: PropertyDetails[] = [];
  for (let from = set, i = 0; from; from = wasm._kilim_properties_inherited_at(set, i++)) {
    for (const property of readOwn(from, from !== set)) {
      if (property.name in values) continue;
      values[property.name] = property.value;
      details.push(property);
    }
  }
  detailsOf.set(values, details);
  return Object.freeze(values);
}

const addressOf = new WeakMap<object, number>();

/** Only a Wang set's go back in. The library compares the address with those that the tileset has. */
export const properties = {
  read(at: number): Properties {
    const values = readProperties(readPointer(at));
    addressOf.set(values, readPointer(at));
    return values;
  },
  write(at: number, value: unknown, name: string): void {
    const address = addressOf.get(value as object);
    if (address === undefined) throw codec.wrongType(name, "those that were read from the tileset", value);
    writePointer(at, address);
  },
};

/** The types and origins of some `properties`, or of a class or a list among them, in file order. */
export function describeProperties(of: Properties | readonly PropertyValue[]): readonly PropertyDetails[] {
  const details = detailsOf.get(of);
  if (!details) throw new TypeError("these properties did not come from a map");
  return details;
}

function typeOf(value: unknown): PropertyType {
  if (typeof value === "number") return Number.isSafeInteger(value) ? "int" : "float";
  if (typeof value === "boolean") return "bool";
  if (typeof value === "object" && value) return Array.isArray(value) ? "list" : "class";
  return "string";
}

/** Members that were read from a map keep their types. */
function lowerMembers(value: unknown, name: string, depth: number): number {
  if (typeof value !== "object" || !value) throw codec.wrongType(name, "an object or an array", value);
  if (depth > DEEPEST) throw new RangeError(`properties nest at most ${String(DEEPEST)} deep`);
  const members: Given[] =
    detailsOf.get(value) ??
    Object.entries(value).map(([key, item]: [string, unknown]) => ({
      name: Array.isArray(value) ? "" : key,
      value: item,
    }));
  const items = temporary(members.length * propertyAt.sizeOf);
  members.forEach((member, i) => writeProperty(items + i * propertyAt.sizeOf, member, depth + 1));
  const map = currentRoot()?.pointer ?? 0;
  const set = wasm._kilim_properties_create(map, items, members.length, currentFrame().error);
  check();
  currentFrame().cleanUps.push(() => wasm._kilim_properties_destroy(map, set));
  return set;
}

interface Given {
  name: string;
  value: unknown;
  type?: PropertyType | undefined;
  typeName?: string;
}

function writeProperty(at: number, { name, value, type = typeOf(value), typeName = "" }: Given, depth: number): void {
  codec.string.write(at + propertyAt.name, name, "name");
  codec.string.write(at + propertyAt.typeName, typeName, "typeName");
  typeCodec.write(at + propertyAt.type, type, "type");
  if (type === "string" || type === "file") codec.string.write(at + propertyAt.text, value, name);
  else if (type === "float") codec.double.write(at + propertyAt.number, value, name);
  else if (type === "color") color.write(at + propertyAt.color, value, name);
  else if (type === "class" || type === "list") writePointer(at + propertyAt.members, lowerMembers(value, name, depth));
  else codec.long.write(at + propertyAt.integer, type === "bool" ? Number(Boolean(value)) : value, name);
}

export function lowerProperty(name: string, value: PropertyValue, type: PropertyType | undefined): number {
  const at = temporary(propertyAt.sizeOf);
  writeProperty(at, { name, value, type }, 0);
  return at;
}
