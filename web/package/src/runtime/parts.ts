/* Code that few programs need lies in files of its own, which split.js makes. In the place of each of a part's
 * functions, kilim.wasm's table holds a stand-in, which fetches the part. Starting a part puts its functions there. */
import { KilimError } from "./error.js";
import { fileSystem } from "./node.js";

/** The same in the files of one build, from build.js. */
declare const BUILD_STAMP: string;
/** For each part, those that it builds on. */
declare const PART_BASES: Record<Part, Part[]>;

/** What `preload` fetches. */
export type Part =
  "ldtk" | "codecs" | "collision" | "light" | "paths" | "sight" | "writing" | "editing" | "saving" | "renderers";

/* Spelt out, so that a bundler sees each. */
const BESIDE_SCRIPT: Record<Part, () => URL> = {
  ldtk: () => new URL("./kilim-ldtk.wasm", import.meta.url),
  codecs: () => new URL("./kilim-codecs.wasm", import.meta.url),
  collision: () => new URL("./kilim-collision.wasm", import.meta.url),
  light: () => new URL("./kilim-light.wasm", import.meta.url),
  paths: () => new URL("./kilim-paths.wasm", import.meta.url),
  sight: () => new URL("./kilim-sight.wasm", import.meta.url),
  writing: () => new URL("./kilim-writing.wasm", import.meta.url),
  editing: () => new URL("./kilim-editing.wasm", import.meta.url),
  saving: () => new URL("./kilim-saving.wasm", import.meta.url),
  renderers: () => new URL("./kilim-renderers.wasm", import.meta.url),
};

/** @internal */
export const PARTS = Object.keys(BESIDE_SCRIPT) as Part[];

type Place = URL | string;

const isOnDisk = (place: Place): boolean => Boolean(fileSystem) && !/^https?:/.test(String(place));

const missing = (place: Place, why = "it is missing"): KilimError =>
  new KilimError(
    "file",
    `cannot fetch ${String(place)}: ${why}. Serve all the .wasm files of the package there, or give init() their place.`,
  );

function checkAnswer(place: Place, status: number, type: string | null): void {
  if (status === 404 || type?.startsWith("text/html")) throw missing(place);
  if (status >= 400) throw missing(place, `the server answered ${status}`);
}

/** @internal */
export async function compile(source: Place | BufferSource): Promise<WebAssembly.Module> {
  if (typeof source !== "string" && !(source instanceof URL)) return WebAssembly.compile(source);
  if (isOnDisk(source)) return WebAssembly.compile(readNow(source));
  const response = await fetch(source).catch((error: unknown) => {
    throw missing(source, (error as Error).message);
  });
  const type = response.headers.get("content-type");
  checkAnswer(source, response.status, type);
  return type === "application/wasm"
    ? WebAssembly.compileStreaming(response)
    : WebAssembly.compile(await response.arrayBuffer());
}

/** For a function that gives no promise, and so cannot wait. */
function readNow(place: Place): Uint8Array<ArrayBuffer> {
  if (!isOnDisk(place) && typeof XMLHttpRequest === "undefined") throw missing(place, "first await preload()");
  let request;
  try {
    if (fileSystem && isOnDisk(place))
      return fileSystem.readFileSync(String(place).startsWith("file:") ? new URL(place) : place);
    request = new XMLHttpRequest();
    request.open("GET", place, false);
    request.overrideMimeType("text/plain; charset=x-user-defined"); // a character for each byte
    request.send();
  } catch (error) {
    throw missing(place, (error as Error).message);
  }
  checkAnswer(place, request.status, request.responseText.startsWith("<") ? "text/html" : null);
  return Uint8Array.from(request.responseText, (character) => character.charCodeAt(0));
}

let given: Place | undefined;
let exports: WebAssembly.Exports = {};
const started = new Set<Part>();
const fetching = new Map<Part, Promise<void>>();

/** @internal The parts lie beside a kilim.wasm that the caller names. One with another name is a bundler's copy. */
export function findPartsBeside(source: unknown): void {
  const isPlace = typeof source === "string" || source instanceof URL;
  given = isPlace && /(^|[/\\])kilim\.wasm(\?|$)/.test(String(source)) ? source : undefined;
}

function placeOf(part: Part): Place {
  const place = given && String(given).replace(/kilim(?=\.wasm(\?|$))/, `kilim-${part}`);
  return place ? (given instanceof URL ? new URL(place) : place) : BESIDE_SCRIPT[part]();
}

function checkBuild(module: WebAssembly.Module, name: string): void {
  if (!WebAssembly.Module.imports(module).some((each) => each.module.startsWith(BUILD_STAMP)))
    throw new KilimError("file", `${name} is of another version of the package than the script`);
}

function startPart(part: Part, module: WebAssembly.Module): void {
  if (started.has(part)) return;
  checkBuild(module, `kilim-${part}.wasm`);
  new WebAssembly.Instance(module, { [BUILD_STAMP]: exports });
  started.add(part);
}

/** An import's name is its index in the table. */
function standInsFor(part: Part): WebAssembly.ModuleImports {
  const standIn =
    (index: number) =>
    (...values: unknown[]): unknown => {
      // Its bases too, so that a failure does not come in the middle of a change.
      for (const each of [...PART_BASES[part], part])
        if (!started.has(each)) startPart(each, new WebAssembly.Module(readNow(placeOf(each))));
      const table = Object.values(exports).find((each) => each instanceof WebAssembly.Table);
      return (table?.get(index) as (...values: unknown[]) => unknown)(...values);
    };
  return new Proxy({}, { get: (_, name) => standIn(Number(name)) });
}

/** @internal Starts kilim.wasm. */
export async function instantiate(
  module: WebAssembly.Module,
  imports: WebAssembly.Imports,
): Promise<WebAssembly.Instance> {
  checkBuild(module, "kilim.wasm");
  const standIns = Object.fromEntries(PARTS.map((part) => [BUILD_STAMP + part, standInsFor(part)]));
  const instance = await WebAssembly.instantiate(module, { ...imports, ...standIns });
  exports = instance.exports;
  return instance;
}

/** @internal `ready` is the start of kilim.wasm. A part that has failed is tried again the next time. */
export async function fetchPart(part: Part, ready: Promise<void>): Promise<void> {
  if (started.has(part)) return;
  const pending =
    fetching.get(part) ??
    Promise.all([compile(placeOf(part)), ready, ...PART_BASES[part].map((base) => fetchPart(base, ready))])
      .then(([module]) => startPart(part, module))
      .finally(() => fetching.delete(part));
  fetching.set(part, pending);
  await pending;
}
