/* Loading a map with the checks of `kilim check`. */
import { KilimError, type LoadMapOptions, type TileMap, type Warning, type WarningKind, loadMap } from "kilim";
import type { Report } from "../../notice.ts";
import type { Finding, Outcome, Source } from "../messages.ts";
import { nameOf } from "../paths.ts";
import { type Files, chooseMap, standIns } from "./files.ts";

/** As `kilim check` weighs them. All others are warnings. */
const ERRORS: WarningKind[] = [
  "missing-file",
  "bad-file",
  "unknown-tile",
  "path-case",
  "dangling-reference",
  "duplicate-id",
  "bad-value",
];

const NO_MAP = "There is no map among these files. Add Tiled's .tmx, .tmj, .json or .world, or LDtk's .ldtk.";

/** The library speaks of the program that hands it files. */
const reworded = (text: string): string =>
  text.replace("the file reader has no such file", "it is not among the files");

function findingOf({ kind, file, line, cause }: Warning): Finding {
  return { isError: ERRORS.includes(kind), place: line ? `${file}:${line}` : file, text: reworded(cause) };
}

/** A file is often given in another folder than the map expects. It is then used all the same, with a finding. */
async function loadAmong(files: Files, path: string, options: LoadMapOptions, findings: Finding[]): Promise<TileMap> {
  const findStandIn = standIns(files);
  const standIn = (missing: string): boolean => {
    const found = findStandIn(missing);
    const read = found && files.get(found);
    if (!read || files.has(missing)) return false;
    files.set(missing, read);
    if (found.includes("/") && found.normalize() !== missing.normalize())
      findings.push({ isError: true, place: missing, text: `it is not there, so ${found} is shown in its place` });
    return true;
  };
  // Each try may find files that name further ones: a world, a map, a template, a tileset, an image.
  for (let triesLeft = 5; ; triesLeft--) {
    const result = await loadMap(path, { ...options, files }).catch((error: unknown) => {
      if (error instanceof KilimError) return error;
      throw error;
    });
    const triesAgain = triesLeft > 0 && result.missingFiles.filter(standIn).length > 0;
    if (result instanceof KilimError) {
      if (!triesAgain) throw result;
    } else if (triesAgain) result.destroy();
    else return result;
  }
}

export async function load(source: Source, report: Report): Promise<{ map: TileMap | null; outcome: Outcome }> {
  const outcome: Outcome = { cause: null, files: null, path: "", maps: [], missing: [], findings: [], levels: [] };
  const options: LoadMapOptions = {
    audit: true,
    onProgress({ loaded, total, path }) {
      if (loaded < total) report(`${nameOf(path)} (${loaded} of ${total} files)`, loaded / total);
      else report("Reading the map");
    },
  };
  try {
    let map: TileMap;
    if ("url" in source) {
      map = await loadMap((outcome.path = source.url), options);
    } else {
      report("Looking for maps");
      const { files, given, maps, path } = await chooseMap(source);
      [outcome.files, outcome.maps, outcome.path] = [given, maps, path];
      if (!outcome.path) throw new Error(NO_MAP);
      map = await loadAmong(files, outcome.path, options, outcome.findings);
    }
    const warnings = new Map(map.warnings.map((warning) => [warning.message, findingOf(warning)]));
    outcome.findings = [...warnings.values(), ...outcome.findings];
    outcome.missing = map.missingFiles;
    outcome.levels = map.members.map(({ name }) => name);
    return { map, outcome };
  } catch (error) {
    outcome.cause = reworded((error as Error).message);
    if (error instanceof KilimError && error.code === "file") outcome.missing = [...error.missingFiles];
    return { map: null, outcome };
  }
}
