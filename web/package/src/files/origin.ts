/* The places that files come from: a server, the disk, or a set that the caller has. */
import { KilimError } from "../runtime/error.js";
import { fileSystem, nodeUrl } from "../runtime/node.js";

export interface Origin {
  /** The path by which the library knows a file. */
  locate(where: string | URL): string;
  /** null where there is no such file. */
  read(path: string, signal?: AbortSignal): Promise<Uint8Array | null>;
  /** The same for an origin that needs no waiting. */
  readNow?(path: string): Uint8Array | null;
  /** The names of a folder's files, or null where that cannot be known. */
  list(folder: string): string[] | null;
}

/** With forward slashes, and with no "." or "x/..", as the library has its paths. */
export function cleanPath(path: string): string {
  const parts: string[] = [];
  const isAbsolute = /^[/\\]/.test(path);
  for (const part of path.split(/[/\\]/)) {
    if (part === ".." && parts.length && parts.at(-1) !== "..") parts.pop();
    else if (part && part !== "." && !(part === ".." && isAbsolute)) parts.push(part);
  }
  return (isAbsolute ? "/" : "") + parts.join("/");
}

export const folderOf = (path: string): string => path.slice(0, path.lastIndexOf("/") + 1);
export const nameOf = (path: string): string => path.slice(path.lastIndexOf("/") + 1);

function decoded(path: string): string {
  try {
    return decodeURIComponent(path);
  } catch {
    return path; // a percent sign that escapes nothing
  }
}

/** A path is the path of a URL. What a file refers to is fetched from that file's own server, and from no other. */
export class Server implements Origin {
  /** The first server's paths have no prefix. Those of any other start with its host's name. */
  readonly #prefixes = new Map<string, string>();
  /** The URLs that the caller has given, whole, since one may have a query or be a blob's. */
  readonly #given = new Map<string, URL>();

  locate(where: string | URL): string {
    const page =
      (globalThis as { document?: Document }).document?.baseURI ?? (globalThis.location as Location | undefined)?.href;
    const [first] = this.#prefixes.keys();
    const url = new URL(where, typeof where === "string" && where.startsWith("/") ? (first ?? page) : page);
    let path = `/unnamed-${String(this.#given.size + 1)}`;
    if (url.protocol !== "blob:" && url.protocol !== "data:") {
      const server = `${url.protocol}//${url.host}`;
      const prefix = this.#prefixes.get(server) ?? (first ? `/${url.host.replace(":", "-")}` : "");
      this.#prefixes.set(server, prefix);
      path = cleanPath(prefix + decoded(url.pathname));
    }
    this.#given.set(path, url);
    return path;
  }

  #urlOf(path: string): URL | undefined {
    const [server, prefix] = [...this.#prefixes].findLast(([, start]) => path.startsWith(`${start}/`)) ?? [];
    if (server === undefined || prefix === undefined || path.startsWith("/unnamed-")) return undefined;
    return new URL(server + path.slice(prefix.length).split("/").map(encodeURIComponent).join("/"));
  }

  async read(path: string, signal?: AbortSignal): Promise<Uint8Array | null> {
    const url = this.#given.get(path) ?? this.#urlOf(path);
    if (!url) return null;
    try {
      const response = await fetch(url, { signal: signal ?? null });
      // Stores of files answer 403 for one that they lack, and servers of single-page apps send their page.
      const isPage = response.ok && response.headers.get("content-type")?.startsWith("text/html");
      const bytes = new Uint8Array(await response.arrayBuffer());
      if ([403, 404, 410].includes(response.status)) return null;
      if (!response.ok) throw new Error(`the server answered ${String(response.status)}`);
      return isPage && /<(!doctype html|html|script)/i.test(new TextDecoder().decode(bytes.subarray(0, 256)))
        ? null
        : bytes;
    } catch (error) {
      signal?.throwIfAborted();
      throw new KilimError("file", `${path}: cannot fetch it: ${(error as Error).message}`, path);
    }
  }

  list(): null {
    return null;
  }
}

/** The library compares a path with `confineTo` as text. Here, links that lead out of that folder are refused. */
export function disk(confineTo: string | undefined): Origin | undefined {
  const [fs, urls] = [fileSystem, nodeUrl];
  if (!fs || !urls) return undefined;
  const realPath = (path: string): string => `${cleanPath(fs.realpathSync(path))}/`.replace("//", "/");
  const isFile = (path: string): boolean => {
    try {
      return fs.statSync(path).isFile() && (!confineTo || realPath(path).startsWith(realPath(confineTo)));
    } catch {
      return false;
    }
  };
  const readNow = (path: string): Uint8Array | null => (isFile(path) ? fs.readFileSync(path) : null);
  return {
    locate: (where) => cleanPath(where instanceof URL || where.startsWith("file:") ? urls.fileURLToPath(where) : where),
    read: (path) => Promise.resolve(readNow(path)),
    readNow,
    list(folder) {
      try {
        return fs.readdirSync(folder);
      } catch {
        return null;
      }
    },
  };
}
