/* The library reads files without waiting, and a browser cannot. So a load sees only the files that have arrived.
 * It notes those that it has missed, and is tried again once they are there. */
import { preload } from "../runtime/module.js";
import { type ImageDecoder, convertImage, foreignFormat } from "./images.js";
import { type Origin, nameOf } from "./origin.js";
import { expandPatterns } from "./patterns.js";
import { type Reference, guessParts, guessReferences } from "./references.js";

export interface Progress {
  /** Files that have arrived or turned out to be missing. */
  loaded: number;
  /** Files that are known to be needed so far. */
  total: number;
  /** The latest. */
  path: string;
}

export interface Fetching {
  onProgress?: ((progress: Progress) => void) | undefined;
  signal?: AbortSignal | undefined;
  /** Leaves a world's maps for the library to choose among. */
  skipsLevels?: boolean;
}

const MOST_AT_ONCE = 12;
const DEEPEST_GUESS = 4; // a world, a map, a template, a tileset, an image

/** The files of one map or world. */
export class Files {
  /** null for a missing file, and the error for one that could not be fetched. */
  readonly #arrived = new Map<string, Uint8Array | Error | null>();
  readonly #pending = new Map<string, Promise<void>>();
  readonly #waiting: (() => void)[] = [];
  #running = 0;
  /** The paths of a world's maps by name, and the fetching of each with all that it refers to: null once that is done. */
  readonly #levelPaths = new Map<string, Set<string>>();
  readonly #levelFetches = new Map<string, Promise<unknown> | null>();
  /** What the library has asked for in vain in its last try. */
  readonly lacked = new Set<string>();
  /** The folder that the map is confined to, outside which no guess is fetched. */
  folder: string | undefined;

  constructor(
    readonly origin: Origin,
    readonly decodeImage: ImageDecoder | undefined,
  ) {}

  /** For the library. */
  open(path: string): Uint8Array | null {
    const bytes = this.#arrived.has(path) ? this.#arrived.get(path) : this.#readNow(path);
    if (bytes instanceof Uint8Array) return bytes;
    if (bytes === null) this.#arrived.set(path, null);
    this.lacked.add(path);
    return null;
  }

  #readNow(path: string): Uint8Array | null | undefined {
    const bytes = this.origin.readNow?.(path);
    if (bytes && foreignFormat(bytes)) return undefined;
    return bytes && expandPatterns(path, bytes, this.origin);
  }

  async #read(path: string, signal: AbortSignal | undefined): Promise<Uint8Array | null> {
    const bytes = await this.origin.read(path, signal);
    if (!bytes) return null;
    const parts = guessParts(bytes);
    if (parts.length) await preload(...parts);
    return convertImage(path, expandPatterns(path, bytes, this.origin), this.decodeImage);
  }

  list(folder: string): string[] | null {
    return this.origin.list(folder);
  }

  /** From now on the file has these bytes, or else is fetched anew. */
  replace(path: string, bytes?: Uint8Array): void {
    if (bytes) this.#arrived.set(path, bytes);
    else this.#arrived.delete(path);
  }

  /** A file that was missing, or could not be fetched, may be there for a later load. */
  forgetFailures(): void {
    for (const [path, bytes] of this.#arrived) if (!(bytes instanceof Uint8Array)) this.#arrived.delete(path);
  }

  /** Of what the last try lacked, the files that are still to be fetched. Throws for one that could not be. */
  toFetch(): string[] {
    for (const path of this.lacked) {
      const bytes = this.#arrived.get(path);
      if (bytes instanceof Error) throw bytes;
    }
    return [...this.lacked].filter((path) => !this.#arrived.has(path));
  }

  /** Fetches the files, and those that they seem to refer to, several at a time. */
  async fetch(paths: readonly string[], how: Fetching, progress: Progress): Promise<void> {
    const seen = new Set<string>();
    const visit = async (path: string, depth: number): Promise<void> => {
      if (seen.has(path)) return;
      seen.add(path);
      progress.total++;
      if (!this.#arrived.has(path)) await this.#fetchOne(path, how.signal);
      how.signal?.throwIfAborted();
      const bytes = this.#arrived.get(path);
      const goesOn = bytes instanceof Uint8Array && depth < DEEPEST_GUESS;
      const references = goesOn ? guessReferences(path, bytes).filter((each) => this.#admits(each.path)) : [];
      if (how.skipsLevels) this.#noteLevels(references);
      const wanted = references.filter(({ isLevel }) => !isLevel || !how.skipsLevels);
      const visits = wanted.map((reference) => visit(reference.path, depth + 1));
      progress.loaded++;
      how.onProgress?.({ ...progress, path });
      await Promise.all(visits);
    };
    await Promise.all(paths.map((path) => visit(path, 0)));
  }

  #admits(path: string): boolean {
    if (this.folder === ".") return !/^(\/|\.\.)/.test(path);
    return !this.folder || path.startsWith(this.folder.replace(/\/?$/, "/"));
  }

  /** Tiled names a level after its file. LDtk names the file after the level, perhaps with a number in front. */
  #noteLevels(references: Reference[]): void {
    for (const { path } of references.filter(({ isLevel }) => isLevel)) {
      const name = nameOf(path).replace(/^\d+-(?=.*\.ldtkl$)|\.\w+$/g, "");
      this.#levelPaths.set(name, (this.#levelPaths.get(name) ?? new Set<string>()).add(path));
    }
  }

  /** null where they have all arrived. */
  fetchLevels(names: string[]): Promise<unknown> | null {
    for (const name of names) {
      if (this.#levelFetches.has(name) || !this.#levelPaths.has(name)) continue;
      const fetching = this.fetch([...(this.#levelPaths.get(name) ?? [])], {}, { loaded: 0, total: 0, path: "" });
      this.#levelFetches.set(
        name,
        fetching.then(() => this.#levelFetches.set(name, null)),
      );
    }
    const pending = names.flatMap((name) => this.#levelFetches.get(name) ?? []);
    return pending.length ? Promise.all(pending) : null;
  }

  /** The others are fetched anew when they next come near, so one that has failed gets another try. */
  forgetLevelsBut(near: string[]): void {
    const kept = new Set(near);
    for (const [name, pending] of this.#levelFetches) {
      if (pending || kept.has(name)) continue;
      this.#levelFetches.delete(name);
      for (const path of this.#levelPaths.get(name) ?? []) this.#arrived.delete(path);
    }
  }

  #fetchOne(path: string, signal: AbortSignal | undefined): Promise<void> {
    const run = async (): Promise<void> => {
      if (this.#running++ >= MOST_AT_ONCE) await new Promise<void>((resolve) => this.#waiting.push(resolve));
      const bytes = await this.#read(path, signal).catch((error: unknown) => error as Error);
      this.#arrived.set(path, bytes);
      this.#pending.delete(path);
      this.#running--;
      this.#waiting.shift()?.();
    };
    const pending = this.#pending.get(path) ?? run();
    this.#pending.set(path, pending);
    return pending;
  }
}
