/* Worlds that hold only the maps that are near. */
import type { Rect, StreamEvent, StreamOptions } from "./generated/api.js";
import { mapCodec, rectCodec, streamOptionsCodec } from "./generated/codecs.js";
import { streamOptionsAt } from "./generated/offsets.js";
import type { TileMap } from "./map.js";
import { call, currentFrame, temporary } from "./runtime/call.js";
import { callback } from "./runtime/callback.js";
import * as codec from "./runtime/codec.js";
import { refuseInCallback } from "./runtime/handle.js";
import { readPointer, wasm, writePointer } from "./runtime/module.js";
import type { Options } from "./runtime/types.js";

/** Gives an empty member its tilesets, layers and objects: the same each time for a column and row. */
export type MapGenerator = (map: TileMap, column: number, row: number) => void;

/* As in the library, in world pixels. */
const DEFAULT_MARGIN = 512;
const LEAST_MARGIN = 128;

/** How far around an area the library may load maps. */
export const reachOf = ({ margin }: Options<StreamOptions>): number => Math.max(margin || DEFAULT_MARGIN, LEAST_MARGIN);

export function lowerStreamOptions(options: Options<StreamOptions>): number {
  const notify = (event: StreamEvent): void => {
    currentFrame().mayRemove = true;
    try {
      options.notify?.(event);
    } finally {
      if (event.kind === "leaving") event.level.map?.destroyDependents();
    }
  };
  return streamOptionsCodec.lower({ ...options, notify }, "options");
}

const generatorCodec = callback(4, [mapCodec, codec.int, codec.int, codec.uint], codec.bool);

/** The generator shares the `user` of the options. */
export function lowerGenerator(generator: MapGenerator, options: number): number {
  const generate = (map: TileMap, column: number, row: number): boolean => {
    currentFrame().mayRemove = true;
    generator(map, column, row);
    return true;
  };
  const functionAndUser = temporary(8);
  writePointer(functionAndUser + 4, readPointer(options + streamOptionsAt.user));
  generatorCodec.write(functionAndUser, generate, "generator");
  return readPointer(functionAndUser);
}

export async function streamAreas(world: TileMap, areas: readonly Rect[]): Promise<void> {
  refuseInCallback(false);
  const files = world.root.fileCache;
  const levelsWithin = (reach: number): string[] =>
    areas
      .flatMap(({ x, y, width, height }) =>
        world.findLevels({ x: x - reach, y: y - reach, width: width + 2 * reach, height: height + 2 * reach }),
      )
      .map(({ name }) => name);
  // The library loads what lies within its reach, and cannot wait. Fetching twice as far ahead makes waiting here rare.
  if (world.streamReach) {
    const needed = files.fetchLevels(levelsWithin(world.streamReach));
    const ahead = levelsWithin(2 * world.streamReach);
    void files.fetchLevels(ahead);
    files.forgetLevelsBut(ahead);
    if (needed) await needed;
  }
  call(world, (error) =>
    wasm._kilim_world_stream(world.pointer, codec.lowerArray(rectCodec, areas, "areas"), areas.length, error),
  );
}
