/* The one instance of the WebAssembly module, and its memory. */
import createModule from "#emscripten";
import type { Native } from "../generated/native.js";
import { KilimError } from "./error.js";
import { PARTS, type Part, compile, fetchPart, findPartsBeside, instantiate } from "./parts.js";

/** @internal What Emscripten adds to the library's functions, and native/glue.c. */
export interface Module extends Native {
  HEAPU8: Uint8Array<ArrayBuffer>;
  _calloc(count: number, size: number): number;
  _free(block: number): void;
  _glue_fill_allocator(allocator: number, freed: number): void;
  _glue_wanted_zstd(): number;
  _glue_create_gl(view: number, error: number): number;
  addFunction(body: (...values: never[]) => unknown, signature: string): number;
  getWasmTableEntry(pointer: number): (...values: number[]) => void;
  GL: {
    registerContext(context: WebGL2RenderingContext, attributes: object): number;
    makeContextCurrent(handle: number): void;
    framebuffers: (WebGLFramebuffer | null)[];
    getNewId(table: unknown[]): number;
  };
}

/** @internal */
export let wasm = new Proxy({} as Module, {
  get() {
    throw new KilimError("argument", "Kilim is not ready: first await init(), loadMap() or createMap()");
  },
});

let started: Promise<void> | undefined;

async function start(source: URL | string | BufferSource): Promise<void> {
  findPartsBeside(source);
  const compiled = await compile(source);
  wasm = await new Promise<Module>((resolve, reject) => {
    createModule({
      locateFile: String, // it is never fetched, since the module is given
      instantiateWasm(imports, done) {
        instantiate(compiled, imports).then(done, reject);
      },
    }).then(resolve, reject);
  });
}

/**
 * Fetches and starts the WebAssembly module, once. `loadMap` and `createMap` do so themselves: call this to start
 * earlier, or to give the place or the bytes of kilim.wasm where it does not lie beside the script.
 */
export function init(source?: URL | string | BufferSource): Promise<void> {
  return (started ??= start(source ?? new URL("./kilim.wasm", import.meta.url)).catch((error: unknown) => {
    started = undefined;
    throw error;
  }));
}

/**
 * Fetches parts of the module ahead of their use, or with no arguments all of them. Nothing needs this call, but without
 * it, a function that gives no promise holds up the page while it fetches its part.
 */
export async function preload(...parts: Part[]): Promise<void> {
  for (const part of parts)
    if (!PARTS.includes(part)) throw new TypeError(`there is no part "${part}", only "${PARTS.join('", "')}"`);
  const ready = init();
  await Promise.all([ready, ...(parts.length ? parts : PARTS).map((part) => fetchPart(part, ready))]);
}

let view: DataView | undefined;
let viewed: Uint8Array | undefined;

/** Any call into the module may grow its memory, and so replace this view. */
export function memory(): DataView {
  if (!view || viewed !== wasm.HEAPU8) view = new DataView((viewed = wasm.HEAPU8).buffer);
  return view;
}

export const readPointer = (at: number): number => memory().getUint32(at, true);

export function writePointer(at: number, pointer: number): void {
  memory().setUint32(at, pointer, true);
}

/** Zeroed bytes, which the caller frees. */
export function allocate(size: number): number {
  const block = size < 2 ** 31 && wasm._calloc(1, size || 1);
  if (!block) throw new KilimError("memory", "out of memory");
  return block;
}

const decoder = new TextDecoder("utf-8", { ignoreBOM: true });

export function readText(at: number): string {
  return at ? decoder.decode(wasm.HEAPU8.subarray(at, wasm.HEAPU8.indexOf(0, at))) : "";
}
