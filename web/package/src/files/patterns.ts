/* The module is built without PCRE2, which would make it a quarter larger. So a world's patterns are matched here, and
 * the library is given a world that lists the maps which they find. */
import { KilimError } from "../runtime/error.js";
import { type Origin, folderOf } from "./origin.js";

interface Pattern {
  regexp?: string;
  multiplierX?: number;
  multiplierY?: number;
  offsetX?: number;
  offsetY?: number;
  mapWidth?: number;
  mapHeight?: number;
}

/** A capture that is no number counts as 0, as in Tiled. */
const indexOf = (capture = ""): number => (/^[+-]?\d+$/.test(capture) ? Number(capture) : 0);

function matches(path: string, pattern: Pattern, names: string[]): object[] {
  const { regexp = "", multiplierX = 1, multiplierY = 1, offsetX = 0, offsetY = 0 } = pattern;
  const size = { width: pattern.mapWidth ?? Math.abs(multiplierX), height: pattern.mapHeight ?? Math.abs(multiplierY) };
  let expression: RegExp;
  try {
    expression = new RegExp(regexp.replaceAll("(?P<", "(?<"));
    if (new RegExp(`${expression.source}|`).exec("")?.length !== 3)
      throw new Error("it needs two captures, for x and y");
  } catch (error) {
    throw new KilimError("format", `${path}: cannot use the pattern "${regexp}": ${(error as Error).message}`, path);
  }
  return names.flatMap((fileName) => {
    const match = expression.exec(fileName);
    if (!match) return [];
    return {
      fileName,
      x: indexOf(match[1]) * multiplierX + offsetX,
      y: indexOf(match[2]) * multiplierY + offsetY,
      ...size,
    };
  });
}

/** Any other file is given back as it is. */
export function expandPatterns(path: string, bytes: Uint8Array, origin: Origin): Uint8Array {
  if (!/\.world$/i.test(path)) return bytes;
  let world: { maps?: unknown; patterns?: unknown } | null;
  try {
    world = JSON.parse(new TextDecoder().decode(bytes)) as typeof world;
  } catch {
    return bytes; // the library says what is wrong with it
  }
  if (!Array.isArray(world?.patterns) || !world.patterns.length) return bytes;
  const listing = origin.list(folderOf(path) || ".");
  if (!listing)
    throw new KilimError(
      "file",
      `${path}: its patterns need a folder's list of files, which a server does not give`,
      path,
    );
  const compare = (a: string, b: string): number => Number(a > b) - Number(a < b);
  const names = listing.filter((name) => !name.startsWith("."));
  names.sort((a, b) => compare(a.toLowerCase(), b.toLowerCase()) || compare(a, b));
  const found = (world.patterns as (Pattern | null)[]).flatMap((pattern) => matches(path, pattern ?? {}, names));
  const listed: unknown[] = Array.isArray(world.maps) ? world.maps : [];
  return new TextEncoder().encode(JSON.stringify({ ...world, maps: [...listed, ...found], patterns: [] }));
}
