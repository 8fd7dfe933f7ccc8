/* What surrounds each call into the library: temporary memory, callbacks, and turning a failure into an exception. */
import { errorAt, errorCodes } from "../generated/offsets.js";
import { KilimError } from "./error.js";
import type { Handle, Root } from "./handle.js";
import { allocate, memory, readPointer, readText, wasm, writePointer } from "./module.js";

interface Frame {
  /** What the call is made on. The handles that it gives belong to this one's map. */
  context: Handle | null;
  error: number;
  blocks: number[];
  /** Those of its arguments that can be destroyed. */
  given: Handle[];
  /** Run as the call ends, unless something that it has made takes them over. */
  cleanUps: (() => void)[];
  /** What a callback threw. It cannot pass through C, so it waits for the call to return. */
  thrown: [unknown] | null;
  /** Set in a callback that the library allows to change the map. */
  mayRemove?: boolean;
}

/* A callback may call the library in turn. Frames are reused, along with their error structs. */
const frames: Frame[] = [];
let depth = 0;

export const isInCall = (): boolean => depth > 0;

export function currentFrame(): Frame {
  const frame = frames[depth - 1];
  if (!frame) throw new Error("no call is running");
  return frame;
}

export const currentRoot = (): Root | undefined => currentFrame().context?.root;

/** Zeroed memory that lasts for the current call. */
export function temporary(size: number): number {
  const block = allocate(size);
  currentFrame().blocks.push(block);
  return block;
}

export function readError(at: number): KilimError {
  const code = errorCodes[readPointer(at + errorAt.code)] ?? "argument";
  const line = memory().getInt32(at + errorAt.line, true);
  return new KilimError(code, readText(at + errorAt.message), readText(at + errorAt.file), line);
}

/** Throws what has gone wrong in the current call so far. */
export function check(): void {
  const { thrown, error } = currentFrame();
  if (thrown) throw thrown[0];
  if (readPointer(error + errorAt.code)) throw readError(error);
}

export function call<T>(context: Handle | null, body: (error: number) => T): T {
  const frame = (frames[depth] ??= {
    context,
    error: allocate(errorAt.sizeOf),
    blocks: [],
    given: [],
    cleanUps: [],
    thrown: null,
  });
  frame.context = context;
  frame.mayRemove = false;
  writePointer(frame.error + errorAt.code, 0);
  depth++;
  try {
    const result = body(frame.error);
    check();
    return result;
  } finally {
    depth--;
    for (let block; (block = frame.blocks.pop());) wasm._free(block);
    for (let cleanUp; (cleanUp = frame.cleanUps.pop());) cleanUp();
    while (frame.given.pop());
    frame.context = frame.thrown = null;
  }
}

/** Runs JavaScript that C has called. Once one has thrown, the rest give `fallback`. */
export function guarded<T>(fallback: T, body: () => T): T {
  const frame = currentFrame();
  if (frame.thrown) return fallback;
  try {
    return call(frame.context, body);
  } catch (error) {
    frame.thrown = [error];
    return fallback;
  }
}

/** For a function that can only refuse its arguments. */
export function accepted(result: number, name: string): void {
  if (!result) throw new KilimError("argument", `${name} refused its arguments, and nothing has changed`);
}

/** A getter gives a copy. Frozen, it makes `layer.offset.x = 1` an error, where that would have done nothing. */
export function frozen<T>(value: T): T {
  const isPlain = Array.isArray(value) || (value && Object.getPrototypeOf(value) === Object.prototype);
  return isPlain ? Object.freeze(value) : value;
}

export const field = <T>(context: Handle, read: () => T): T => frozen(call(context, read));
