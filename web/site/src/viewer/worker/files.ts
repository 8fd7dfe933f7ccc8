/* The visitor's files: what is in their zips, which are maps, and which may stand in for one that is missing. */
import type { Given, Outcome, Source } from "../messages.ts";
import { folded, isMapName, nameOf } from "../paths.ts";

export type Files = Map<string, () => Promise<ArrayBuffer>>;

/** What one load may unpack. */
const MOST_UNPACKED = 2 ** 30;
/** What is read to tell maps from other JSON and XML files. */
const MOST_SNIFFED = 2 ** 26;

const isLitter = (path: string): boolean => /(^|\/)(__MACOSX\/|\.git\/|\._)/.test(path);

async function addZip(path: string, zip: Blob, files: Files, budget: { bytes: number }): Promise<void> {
  const { BlobReader, ZipReader } = await import("./zip.ts");
  const explain = (what: string) => (error: unknown) => {
    throw new Error(`${what}: cannot unpack it: ${(error as Error).message}`);
  };
  const reader = new ZipReader(new BlobReader(zip), { useWebWorkers: false, checkCrc32: true });
  for (const entry of await reader.getEntries().catch(explain(path))) {
    const name = entry.filename.replaceAll("\\", "/").replace(/^(\.?\/)+/, ""); // PowerShell writes backslashes
    if (entry.directory || name.endsWith("/") || isLitter(name)) continue;
    let bytes: Promise<ArrayBuffer> | undefined;
    const unpack = async (): Promise<ArrayBuffer> => {
      if ((budget.bytes -= entry.uncompressedSize) < 0) throw new Error("that would pass the limit of 1 GB");
      return entry.arrayBuffer();
    };
    files.set(path.slice(0, -nameOf(path).length) + name, () => (bytes ??= unpack().catch(explain(name))));
  }
}

/** A zip's files lie in the zip's own folder, and each is unpacked when it is first read. */
async function gather(given: Given): Promise<Files> {
  const files: Files = new Map();
  const budget = { bytes: MOST_UNPACKED };
  const hasMap = [...given.keys()].some(isMapName);
  for (const [path, blob] of given) {
    if (isLitter(path)) continue;
    // A zip that merely lies in a folder of maps is left alone.
    if (/\.zip$/i.test(path) && !(hasMap && path.includes("/"))) await addZip(path, blob, files, budget);
    else files.set(path, () => blob.arrayBuffer());
  }
  return files;
}

/** The maps, with the likeliest first: worlds and projects, and then whatever lies in the fewest folders. */
async function findMaps(files: Files): Promise<string[]> {
  const maps: string[] = [];
  let sniffed = 0;
  for (const [path, read] of files) {
    if (isMapName(path)) maps.push(path);
    if (!/\.(json|xml)$/i.test(path) || sniffed > MOST_SNIFFED) continue;
    const text = new TextDecoder().decode(await read().catch(() => undefined));
    sniffed += text.length;
    const isTiled = /"layers"\s*:/.test(text) && /"(tilewidth|infinite|orientation)"\s*:/.test(text);
    if (isTiled || /<map\s[^>]*tilewidth/.test(text) || /"defs"\s*:/.test(text)) maps.push(path);
  }
  const rank = (path: string): number =>
    (/(^|\/)(backups?|rules?)\b/i.test(path) ? 2000 : /\.(world|ldtk)$/i.test(path) ? 0 : 1000) +
    path.split("/").length;
  const { compare } = new Intl.Collator("en", { numeric: true });
  return maps.sort((a, b) => rank(a) - rank(b) || compare(a, b));
}

const keyOf = (path: string): string => folded(nameOf(path));

/** Whether new files belong with those of an earlier load: that had no map, or they are what it lacked and no other map. */
function completes({ path, missing }: Outcome, files: Files, maps: string[]): boolean {
  const wanted = new Set(missing.map(keyOf));
  const isWanted = (file: string): boolean => wanted.has(keyOf(file));
  return !path || ([...files.keys()].some(isWanted) && maps.every(isWanted));
}

export async function chooseMap(
  source: Exclude<Source, { url: string }>,
): Promise<{ given: Given; files: Files; maps: string[]; path: string }> {
  const files = await gather(source.files);
  const maps = await findMaps(files);
  const chosen = (path = maps[0] ?? "") => ({ given: source.files, files, maps, path });
  if ("path" in source) return chosen(source.path || undefined);
  const last = source.earlier.find((outcome) => completes(outcome, files, maps));
  if (last) return chooseMap({ files: new Map([...(last.files ?? []), ...source.files]), path: last.path });
  // Whoever was told of missing files may now bring the whole folder, and still wants that map.
  const wanted = source.earlier.filter(({ missing }) => missing.length).map(({ path }) => keyOf(path));
  return chosen(maps.find((path) => wanted.includes(keyOf(path))));
}

/** Gives a function that finds, for a missing path, the file of that name whose folders agree the furthest. */
export function standIns(files: Files): (missing: string) => string | undefined {
  const byEnd = new Map<string, string>();
  const endsOf = (path: string): string[] => {
    const parts = folded(path).split(/[/\\]/).slice(-8);
    return parts.map((_, i) => parts.slice(i).join("/"));
  };
  for (const path of files.keys()) for (const end of endsOf(path)) if (!byEnd.has(end)) byEnd.set(end, path);
  return (missing) => endsOf(missing).flatMap((end) => byEnd.get(end) ?? [])[0];
}
