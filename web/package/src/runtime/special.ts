/* The codecs that are written by hand. */
import type { Files } from "../files/files.js";
import { errorAt, fileReaderAt, pixelsAt } from "../generated/offsets.js";
import { guarded, readError, temporary } from "./call.js";
import { functionPointer, userFor, valueOf } from "./callback.js";
import { type FieldCodec, indirect, int, string, wrongType } from "./codec.js";
import { type Owned, blockFreed } from "./handle.js";
import { allocate, readPointer, readText, wasm, writePointer } from "./module.js";
import type { Pixels } from "./types.js";

export { color } from "./color.js";
export { lowerProperty, properties } from "./properties.js";

/** Pixels inside the module, whose rows may have gaps between them. */
export interface Frame extends Pixels {
  stride: number;
}

function readFrame(at: number): Frame {
  const start = readPointer(at + pixelsAt.data);
  return {
    get data() {
      return wasm.HEAPU8.subarray(start);
    },
    width: int.read(at + pixelsAt.width),
    height: int.read(at + pixelsAt.height),
    stride: int.read(at + pixelsAt.stride),
  };
}

export function writeFrame(at: number, data: number, width: number, height: number): void {
  writePointer(at + pixelsAt.data, data);
  int.write(at + pixelsAt.width, width, "width");
  int.write(at + pixelsAt.height, height, "height");
  int.write(at + pixelsAt.stride, width * 4, "width");
}

export const pixels = indirect<Pixels>(pixelsAt.sizeOf, readFrame, (at, value, name) => {
  const { data, width = 0, height = 0 } = (value ?? {}) as Partial<Pixels>;
  if (!ArrayBuffer.isView(data)) throw wrongType(`${name}.data`, "a Uint8Array", data);
  if (!Number.isInteger(width) || !Number.isInteger(height) || data.byteLength !== width * height * 4)
    throw new RangeError(`${name}.data must have width * height * 4 bytes`);
  const block = temporary(data.byteLength);
  wasm.HEAPU8.set(new Uint8Array(data.buffer, data.byteOffset, data.byteLength), block);
  writeFrame(at, block, width, height);
});

export const error = indirect(errorAt.sizeOf, readError, () => undefined);

const keptTexts = new WeakMap<Owned, Map<string, number>>();

/** A copy of a text, which lasts as long as its owner. */
export function keptText(owner: Owned, text: string, name: string): number {
  const known = keptTexts.get(owner) ?? new Map<string, number>();
  keptTexts.set(owner, known);
  if (!known.has(text)) {
    const start = string.lower(text, name);
    const end = wasm.HEAPU8.indexOf(0, start);
    const copy = allocate(end - start + 1);
    wasm.HEAPU8.copyWithin(copy, start, end);
    known.set(text, copy);
    owner.cleanUps.push(() => wasm._free(copy));
  }
  return known.get(text) ?? 0;
}

const freed = functionPointer("vi", blockFreed);

export const allocator: FieldCodec<undefined> = {
  read: () => undefined,
  write: (at) => wasm._glue_fill_allocator(at, freed()),
};

/* The file reader. An open file is the part of its bytes that is still to be read. */

const openFiles = new Map<number, Uint8Array>();
let lastFile = 0;

const readerFunctions = {
  open: functionPointer("iii", (user: number, path: number) =>
    guarded(0, () => {
      const bytes = (valueOf(user) as Files).open(readText(path));
      if (!bytes) return 0;
      openFiles.set((lastFile = (lastFile % 0x7fffffff) + 1), bytes);
      return lastFile;
    }),
  ),
  read: functionPointer("iiiii", (_user: number, file: number, buffer: number, size: number) => {
    const rest = openFiles.get(file);
    if (!rest) return -1;
    const part = rest.subarray(0, size);
    wasm.HEAPU8.set(part, buffer);
    openFiles.set(file, rest.subarray(part.length));
    return part.length;
  }),
  close: functionPointer("vii", (_user: number, file: number) => openFiles.delete(file)),
  list: functionPointer("iiiii", (user: number, folder: number, found: number, context: number) =>
    guarded(0, () => {
      const names = (valueOf(user) as Files).list(readText(folder));
      for (const name of names ?? []) wasm.getWasmTableEntry(found)(context, string.lower(name, "a file's name"));
      return names ? 1 : 0;
    }),
  ),
};

export const fileReader: FieldCodec<undefined> = {
  read: () => undefined,
  write(at, files) {
    for (const name of ["open", "read", "close", "list"] as const)
      writePointer(at + fileReaderAt[name], readerFunctions[name]());
    writePointer(at + fileReaderAt.user, userFor(files));
  },
};
