/* Loading a map, and making one in code. */
import { type FileSet, GivenFiles } from "./files/file_set.js";
import { Files, type Progress } from "./files/files.js";
import type { ImageDecoder } from "./files/images.js";
import { load } from "./files/loading.js";
import { type Origin, Server, disk } from "./files/origin.js";
import type { LoadOptions, MapDesc, StreamOptions } from "./generated/api.js";
import { loadOptionsCodec, mapCodec, mapDescCodec } from "./generated/codecs.js";
import type { TileMap } from "./map.js";
import { call } from "./runtime/call.js";
import { string, wrongType } from "./runtime/codec.js";
import { own } from "./runtime/handle.js";
import { init, preload, wasm } from "./runtime/module.js";
import type { Options } from "./runtime/types.js";
import { type MapGenerator, lowerGenerator, lowerStreamOptions, reachOf } from "./stream.js";

export interface FileOptions {
  /** All files come from this set, in place of a server or the disk. */
  files?: FileSet | undefined;
  /** Decodes JPEG and WebP images. A browser does so by itself. */
  decodeImage?: ImageDecoder | undefined;
}

export interface LoadMapOptions extends Options<LoadOptions>, FileOptions {
  /** Called as each file arrives. */
  onProgress?: ((progress: Progress) => void) | undefined;
  signal?: AbortSignal | undefined;
}

function originFor(files: FileSet | undefined, confineTo: string | undefined, where = ""): Origin {
  if (files) return new GivenFiles(files);
  return (/^(https?|blob|data):/i.test(where) ? undefined : disk(confineTo)) ?? new Server();
}

function takeMap(address: number, files: Files): TileMap {
  const map = own(mapCodec.lift(address));
  map.fileCache = files;
  return map;
}

type Opener = (path: number, options: number, error: number) => number;

async function open(
  where: string | URL,
  options: LoadMapOptions,
  isInParts: boolean,
  opener: Opener,
  start: () => Promise<void> = init,
): Promise<TileMap> {
  if (typeof where !== "string" && !((where as unknown) instanceof URL))
    throw wrongType("a map's place", "a string or a URL", where);
  const { files: given, decodeImage, onProgress, signal, ...rest } = options;
  const files = new Files(originFor(given, rest.confineTo, String(where)), decodeImage);
  const path = files.origin.locate(where);
  const first = [path];
  if (rest.project) first.push((rest.project = files.origin.locate(rest.project)));
  if (rest.confineTo) files.folder = rest.confineTo = files.origin.locate(rest.confineTo) || ".";
  const attempt = (): TileMap =>
    call(null, (error) => {
      const lowered = loadOptionsCodec.lower({ ...rest, allocator: true, reader: files }, "options");
      return takeMap(opener(string.lower(path, "path"), lowered, error), files);
    });
  return load(files, first, { onProgress, signal, skipsLevels: isInParts }, attempt, start());
}

/**
 * Loads a TMX or JSON map, a world or an LDtk project, with all that it refers to. `where` is a URL, a path among
 * `options.files`, or in Node a path on the disk. A missing image, tileset or template is one of the map's `warnings`.
 */
export function loadMap(where: string | URL, options: LoadMapOptions = {}): Promise<TileMap> {
  const isOneLevel = Boolean(options.level ?? options.newLevel);
  return open(where, options, isOneLevel, (path, lowered, error) => wasm._kilim_map_load(path, lowered, error));
}

/** Reads a Tiled world or an LDtk project, but none of its maps yet: `world.stream` loads those. */
export async function openWorld(
  where: string | URL,
  options: LoadMapOptions & Options<StreamOptions> = {},
): Promise<TileMap> {
  const { margin, memory, notify, ...rest } = options;
  const opener: Opener = (path, lowered, error) =>
    wasm._kilim_world_open(path, lowered, lowerStreamOptions({ margin, memory, notify }), error);
  const world = await open(where, rest, true, opener, () => preload("saving"));
  world.streamReach = reachOf(options);
  return world;
}

export type MapOptions = Options<MapDesc> & FileOptions;

async function create(options: MapOptions, creator: (desc: number, error: number) => number): Promise<TileMap> {
  await init();
  const { files: given, decodeImage, ...desc } = options;
  const files = new Files(originFor(given, desc.confineTo), decodeImage);
  if (desc.confineTo) files.folder = desc.confineTo = files.origin.locate(desc.confineTo) || ".";
  return call(null, (error) => {
    const lowered = mapDescCodec.lower({ ...desc, allocator: true, reader: files }, "options");
    return takeMap(creator(lowered, error), files);
  });
}

/** A map with no layers and no tilesets. */
export function createMap(options: MapOptions): Promise<TileMap> {
  return create(options, (desc, error) => wasm._kilim_map_create(desc, error));
}

/** A world without maps. `addMap` gives it some. */
export function createWorld(options: MapOptions = {}): Promise<TileMap> {
  return create(options, (desc, error) => wasm._kilim_world_create(desc, error));
}

/** An endless world of maps that each have the options' grid. `world.stream` calls the generator for those it needs. */
export async function generateWorld(
  options: MapOptions & Options<StreamOptions>,
  generator: MapGenerator,
): Promise<TileMap> {
  const { margin, memory, notify, ...rest } = options;
  await preload("saving");
  return create(rest, (desc, error) => {
    const lowered = lowerStreamOptions({ margin, memory, notify });
    return wasm._kilim_world_generate(desc, lowerGenerator(generator, lowered), lowered, error);
  });
}
