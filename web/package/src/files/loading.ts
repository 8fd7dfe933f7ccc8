import { KilimError } from "../runtime/error.js";
import { type Handle, Owned } from "../runtime/handle.js";
import type { Fetching, Files } from "./files.js";

/** Tries a load until it has had all the files that there are. `ready` is awaited beside the first of them. */
export async function load<T>(
  files: Files,
  first: string[],
  how: Fetching,
  attempt: () => T,
  ready?: Promise<void>,
): Promise<T> {
  const progress = { loaded: 0, total: 0, path: "" };
  files.forgetFailures();
  for (let wanted = first; ;) {
    await Promise.all([files.fetch(wanted, how, progress), ready]);
    how.signal?.throwIfAborted();
    files.lacked.clear();
    let result: T;
    try {
      result = attempt();
    } catch (error) {
      // What is past a limit stays so with more files.
      if (!(error instanceof KilimError) || error.code === "limit") throw error;
      if ((wanted = files.toFetch()).length) continue;
      error.missingFiles = [...files.lacked];
      throw error;
    }
    // What was added to a map cannot be taken back. Its warnings tell of any file that it went without.
    if (!(result instanceof Owned)) return result;
    let isWhole = false;
    try {
      isWhole = !(wanted = files.toFetch()).length;
      if (isWhole) return result;
    } finally {
      if (!isWhole) result.destroy();
    }
  }
}

/** For a function that reads files into a map that exists. They come from where the map's own did. */
export async function withFiles<T, Path extends string | URL | null>(
  context: Handle,
  where: Path,
  attempt: (path: Path extends null ? null : string) => T,
): Promise<T> {
  context.assertAlive();
  const path = where === null ? null : context.root.fileCache.origin.locate(where);
  return withPath(context, path, () => attempt(path as never));
}

/** The same for a path as the library has it. */
export function withPath<T>(context: Handle, path: string | null, attempt: () => T): Promise<T> {
  return load(context.root.fileCache, path === null ? [] : [path], {}, attempt);
}
