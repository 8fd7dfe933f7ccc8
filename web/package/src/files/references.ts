/* A guess at the files that a file refers to, so that they can be fetched before the library asks.
 * A wrong guess costs a needless request or another try at loading. */
import type { Part } from "../runtime/parts.js";
import { cleanPath, folderOf } from "./origin.js";

export interface Reference {
  path: string;
  /** Whether it is one of a world's maps. */
  isLevel: boolean;
}

const IN_XML = /\s(source|template)\s*=\s*("[^"]+"|'[^']+')/g;
const IN_JSON = /"(source|template|image|fileName|relPath|bgRelPath|externalRelPath)"\s*:\s*("(?:[^"\\\n]|\\.)+")/g;
const IN_RULE_LIST = /^()([^#/[\s].*\w)/gm;
const ENTITIES: Record<string, string | undefined> = { amp: "&", apos: "'", quot: '"', lt: "<", gt: ">" };

function unquote(text: string, pattern: RegExp): string {
  try {
    if (pattern === IN_JSON) return JSON.parse(text) as string;
    if (pattern === IN_RULE_LIST) return text;
    return text
      .slice(1, -1)
      .replace(/&#?(\w+);/g, (_, name: string) => ENTITIES[name] ?? String.fromCodePoint(Number(`0${name}`)));
  } catch {
    return "";
  }
}

export function guessReferences(from: string, bytes: Uint8Array): Reference[] {
  const decoder = new TextDecoder();
  const start = decoder.decode(bytes.subarray(0, 64)).trimStart()[0];
  const pattern = from.endsWith(".txt") ? IN_RULE_LIST : start === "<" ? IN_XML : start === "{" ? IN_JSON : null;
  // The paths in an LDtk level start from its project, which lists them too.
  if (!pattern || from.endsWith(".ldtkl")) return [];
  return [...decoder.decode(bytes).matchAll(pattern)].flatMap(([, key, quoted = ""]) => {
    const name = unquote(quoted, pattern);
    if (!/^[^:]+\.\w+$/.test(name)) return [];
    const path = cleanPath(name.startsWith("/") ? name : folderOf(from) + name);
    return { path, isLevel: key === "fileName" || key === "externalRelPath" };
  });
}

const SIGNS: Record<string, Part> = { jsonVersion: "ldtk", zstd: "codecs", "kilim:ambient": "light" };

/** The parts of the module that a file needs. One that the guess misses is fetched by its first use. */
export function guessParts(bytes: Uint8Array): Part[] {
  const start = new TextDecoder().decode(bytes.subarray(0, 64)).trimStart();
  if (start.startsWith("PNG", 1)) return [];
  if (!/^[<{]/.test(start)) return /\0|^GIF8|^\uFFFD/.test(start) ? ["codecs"] : [];
  const signs = new Set(new TextDecoder().decode(bytes).match(/"(jsonVersion|zstd|kilim:ambient)"/g));
  return [...signs].flatMap((sign) => SIGNS[sign.slice(1, -1)] ?? []);
}
