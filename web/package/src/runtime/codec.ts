/* A codec moves the values of one C type in and out of the module. generated/codecs.ts builds on these. */
import { currentFrame, currentRoot, temporary } from "./call.js";
import { KilimError } from "./error.js";
import { type Handle, type HandleClass, Owned, type IdHandle, classes } from "./handle.js";
import { memory, readPointer, readText, wasm, writePointer } from "./module.js";

/** Of a field. `name` is for messages, and `holder` is the struct that is being written. */
export interface FieldCodec<T> {
  read(at: number): T;
  write(at: number, value: unknown, name: string, holder?: object): void;
}

/** Of a type that can also be an argument or a result, which WebAssembly passes as one number. */
export interface Codec<T, Raw = number> extends FieldCodec<T> {
  size: number;
  /** Emscripten's letter for that number's type. */
  letter: string;
  lower: (value: unknown, name: string) => Raw;
  lift: (raw: Raw) => T;
}

type Storage<Raw> = [size: number, letter: string, load: (at: number) => Raw, store: (at: number, raw: Raw) => void];
const BYTE: Storage<number> = [1, "i", (at) => memory().getUint8(at), (at, raw) => memory().setUint8(at, raw)];
const WORD: Storage<number> = [4, "i", readPointer, writePointer];
const FLOAT: Storage<number> = [
  4,
  "f",
  (at) => memory().getFloat32(at, true),
  (at, raw) => memory().setFloat32(at, raw, true),
];
const DOUBLE: Storage<number> = [
  8,
  "d",
  (at) => memory().getFloat64(at, true),
  (at, raw) => memory().setFloat64(at, raw, true),
];
const LONG: Storage<bigint> = [
  8,
  "j",
  (at) => memory().getBigInt64(at, true),
  (at, raw) => memory().setBigInt64(at, raw, true),
];

function scalar<T, Raw>(
  [size, letter, load, store]: Storage<Raw>,
  lower: (value: unknown, name: string) => Raw,
  lift: (raw: Raw) => T,
): Codec<T, Raw> {
  return {
    size,
    letter,
    lower,
    lift,
    read: (at) => lift(load(at)),
    write: (at, value, name) => store(at, lower(value, name)),
  };
}

/** A codec for what is passed by its address. */
export function indirect<T>(size: number, read: Codec<T>["read"], write: Codec<T>["write"]): Codec<T> {
  const lower = (value: unknown, name: string): number => {
    const block = temporary(size);
    write(block, value, name);
    return block;
  };
  return { size, letter: "i", read, write, lower, lift: (at) => (at ? read(at) : (null as T)) };
}

export function wrongType(name: string, wanted: string, value: unknown): TypeError {
  const found = typeof value === "string" ? JSON.stringify(value) : value === null ? "null" : typeof value;
  return new TypeError(`${name} must be ${wanted}, not ${found}`);
}

function toNumber(value: unknown, name: string): number {
  if (typeof value !== "number") throw wrongType(name, "a number", value);
  return value;
}

/** Rounds down, so that a mouse's position can stand for its pixel. */
function toInteger(value: unknown, name: string, least: number, most: number): number {
  const whole = Math.floor(toNumber(value, name));
  if (whole >= least && whole <= most) return whole;
  throw new RangeError(`${name} must be from ${String(least)} to ${String(most)}, not ${String(value)}`);
}

const unsigned = (raw: number): number => raw >>> 0;
const same = (raw: number): number => raw;
const MOST_WORD = 2 ** 32 - 1;

export const double = scalar(DOUBLE, toNumber, same);
export const float = scalar(FLOAT, toNumber, same);
export const byte = scalar(BYTE, (value, name) => toInteger(value, name, 0, 255), same);
export const int = scalar(
  WORD,
  (value, name) => toInteger(value, name, -(2 ** 31), 2 ** 31 - 1),
  (raw) => raw | 0,
);
/** It takes negative numbers too, since `gid | CELL_FLIP_X` is one. */
export const uint = scalar(WORD, (value, name) => toInteger(value, name, -(2 ** 31), MOST_WORD), unsigned);
export const size = scalar(
  WORD,
  (value, name) => toInteger(Math.min(toNumber(value, name), MOST_WORD), name, 0, MOST_WORD),
  unsigned,
);
export const long = scalar(LONG, (value, name) => BigInt(toInteger(value, name, -(2 ** 62), 2 ** 62)), Number);
export const bool = scalar(BYTE, (value) => (value ? 1 : 0), Boolean);

const encoder = new TextEncoder();

export const string = scalar(
  WORD,
  (value, name) => {
    if (typeof value !== "string" || value.includes("\0")) throw wrongType(name, "a string with no NUL", value);
    const bytes = encoder.encode(value);
    const block = temporary(bytes.length + 1);
    wasm.HEAPU8.set(bytes, block);
    return block;
  },
  readText,
);

export function enumeration<T extends string>(values: Record<T, number>): Codec<T> {
  const names = new Map(Object.entries<number>(values).map(([name, value]) => [value, name as T]));
  const lower = (value: unknown, name: string): number => {
    if (typeof value === "string" && Object.hasOwn(values, value)) return values[value as T];
    throw wrongType(name, `one of "${[...names.values()].join('", "')}"`, value);
  };
  return scalar(WORD, lower, (raw) => names.get(raw) as T);
}

function classNamed(name: string): HandleClass & (new () => Handle) {
  return classes.get(name) as HandleClass & (new () => Handle);
}

function toHandle(className: string, value: unknown, name: string): Handle {
  if (!(value instanceof classNamed(className))) throw wrongType(name, `a ${className}`, value);
  value.assertAlive();
  if (value.root !== currentRoot() && className !== "Automap")
    throw new KilimError("argument", `${name} belongs to another map`);
  if (value instanceof Owned) currentFrame().given.push(value);
  return value;
}

/** `lift` gives null for NULL, which the generated signatures allow for. */
export function handle<T extends Handle>(className: string): Codec<T> {
  const lift = (address: number): T => (address ? classNamed(className).find(address as never) : null) as T;
  return scalar(WORD, (value, name) => toHandle(className, value, name).pointer, lift);
}

/* eslint-disable @typescript-eslint/no-unsafe-class-instance-assignment -- the class is known by its name */
export function id<T extends IdHandle>(className: string): Codec<T, bigint> {
  const lift = (raw: bigint): T => (raw ? classNamed(className).find(raw as never) : null) as T;
  return scalar(LONG, (value, name) => (toHandle(className, value, name) as T).id, lift);
}
/* eslint-enable @typescript-eslint/no-unsafe-class-instance-assignment */

export const liftOrNull = <T, Raw>(codec: Codec<T, Raw>, raw: Raw): T | null => (raw ? codec.lift(raw) : null);

export const pointer = <T>(to: Codec<T>): Codec<T> => scalar(WORD, to.lower, to.lift);

type Fields<T> = { [K in keyof T]-?: [offset: number, codec: FieldCodec<unknown>] };

function readFields<T>(fields: Fields<T>): (at: number) => T {
  const entries = Object.entries<[number, FieldCodec<unknown>]>(fields);
  return (at) => {
    const value: Record<string, unknown> = {};
    for (const [key, [offset, codec]] of entries) {
      const item = codec.read(at + offset);
      if (item !== undefined) value[key] = item;
    }
    return value as T;
  };
}

function toRecord(value: unknown, name: string): Record<string, unknown> {
  if (typeof value !== "object" || !value) throw wrongType(name, "an object", value);
  return value as Record<string, unknown>;
}

/** A field that is left out stays as it is, which is zero in new memory. A misspelt one throws. */
export function struct<T>(bytes: number, fields: Fields<T>): Codec<T> & { fields: Fields<T> } {
  const whole = indirect(bytes, readFields(fields), (at, value, name) => {
    const record = toRecord(value, name);
    for (const [key, item] of Object.entries(record)) {
      if (!Object.hasOwn(fields, key)) throw new TypeError(`${name} has no field "${key}"`);
      const [offset, codec] = fields[key as keyof T];
      if (item !== undefined && item !== null) codec.write(at + offset, item, key, record);
    }
  });
  return { ...whole, fields };
}

/** All fields are required and others are ignored, so anything with an `x` and a `y` is a point. */
export function geometry<T>(bytes: number, fields: Fields<T>): Codec<T> {
  const entries = Object.entries<[number, FieldCodec<unknown>]>(fields);
  return indirect(bytes, readFields(fields), (at, value, name) => {
    const record = toRecord(value, name);
    for (const [key, [offset, codec]] of entries) codec.write(at + offset, record[key], key);
  });
}

/* Arrays. */

type Item<T> = FieldCodec<T> & { size: number };

export function list<T>(count: number, itemAt: (index: number) => T): T[] {
  return Array.from({ length: count }, (_, index) => itemAt(index));
}

export const reserve = (item: Item<unknown>, count: number): number => temporary(item.size * Math.max(count, 0));

export const readArray = <T>(item: Item<T>, at: number, count: number): T[] =>
  list(count, (index) => item.read(at + index * item.size));

function toArray(value: unknown, name: string): ArrayLike<unknown> {
  if (!Array.isArray(value) && !(ArrayBuffer.isView(value) && "length" in value))
    throw wrongType(name, "an array", value);
  return value as ArrayLike<unknown>;
}

function writeArray(item: Item<unknown>, at: number, items: ArrayLike<unknown>, name: string): void {
  for (let i = 0; i < items.length; i++) item.write(at + i * item.size, items[i], name);
}

export function lowerArray(item: Item<unknown>, value: unknown, name: string, length?: number): number {
  const items = toArray(value, name);
  if (length !== undefined && items.length !== length)
    throw new RangeError(`${name} must have ${String(length)} items, not ${String(items.length)}`);
  const block = reserve(item, items.length);
  writeArray(item, block, items, name);
  return block;
}

export function lowerBytes(bytes: Uint8Array, name: string): number {
  if (!((bytes as unknown) instanceof Uint8Array)) throw wrongType(name, "a Uint8Array", bytes);
  const block = temporary(bytes.length);
  wasm.HEAPU8.set(bytes, block);
  return block;
}

/** The results of a function that fills in at most `capacity` items. */
export function collect<T>(item: Item<T>, fill: (output: number, capacity: number) => number): T[] {
  for (let capacity = 16; ; capacity *= 8) {
    const output = reserve(item, capacity);
    const count = fill(output, capacity);
    if (count < capacity) return readArray(item, output, count);
  }
}

/** An array inside its struct. */
export const inline = <T>(item: Item<T>, length: number): FieldCodec<T[]> => ({
  read: (at) => readArray(item, at, length),
  write(at, value, name) {
    const items = toArray(value, name);
    if (items.length > length) throw new RangeError(`${name} must have at most ${String(length)} items`);
    writeArray(item, at, items, name);
  },
});

/** A pointer, whose count lies that many bytes after it. */
export const counted = <T>(item: Item<T>, distance: number): FieldCodec<T[]> => ({
  read: (at) => readArray(item, readPointer(at), readPointer(at + distance)),
  write(at, value, name) {
    const { length } = toArray(value, name);
    writePointer(at, length && lowerArray(item, value, name));
    writePointer(at + distance, length);
  },
});

/** A pointer, whose count follows from other fields. The library only reads these. */
export const sized = <T>(item: Item<T>, length: (holder: never) => number): FieldCodec<undefined> => ({
  read: () => undefined,
  write: (at, value, name, holder) => writePointer(at, lowerArray(item, value, name, length(holder as never))),
});
