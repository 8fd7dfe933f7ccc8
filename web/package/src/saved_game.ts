/* Saved games. In JavaScript one is just its bytes, for IndexedDB or a file, so there is nothing to destroy. */
import { mapCodec } from "./generated/codecs.js";
import { savedGameInfoAt } from "./generated/offsets.js";
import type { TileMap } from "./map.js";
import { call, check, currentFrame } from "./runtime/call.js";
import { lowerBytes, string } from "./runtime/codec.js";
import { refuseInCallback } from "./runtime/handle.js";
import { preload, readPointer, wasm } from "./runtime/module.js";

function forThisCall(game: number): number {
  currentFrame().cleanUps.push(() => wasm._kilim_saved_game_destroy(game));
  check();
  return game;
}

const parse = (saved: Uint8Array, error: number): number =>
  forThisCall(wasm._kilim_saved_game_load_memory(lowerBytes(saved, "saved"), saved.length, 0, error));

function copyOf(info: number, start: number, size: number): Uint8Array<ArrayBuffer> {
  return wasm.HEAPU8.slice(readPointer(info + start), readPointer(info + start) + readPointer(info + size));
}

/** What has changed in a map or world since it was loaded, together with any data of the game's own. */
export function saveGame(map: TileMap, data: Uint8Array | string = ""): Uint8Array<ArrayBuffer> {
  const own = typeof data === "string" ? new TextEncoder().encode(data) : data;
  return call(map, (error) => {
    const game = wasm._kilim_saved_game_create(mapCodec.lower(map, "map"), lowerBytes(own, "data"), own.length, error);
    return copyOf(wasm._kilim_saved_game_get_info(forThisCall(game)), savedGameInfoAt.bytes, savedGameInfoAt.size);
  });
}

/** The game's own data, and the name of the map. It needs no map, so it can say which to load. */
export async function readSavedGame(saved: Uint8Array): Promise<{ data: Uint8Array<ArrayBuffer>; mapName: string }> {
  await preload("saving");
  return call(null, (error) => {
    const info = wasm._kilim_saved_game_get_info(parse(saved, error));
    const data = copyOf(info, savedGameInfoAt.data, savedGameInfoAt.dataSize);
    return { data, mapName: string.read(info + savedGameInfoAt.mapName) };
  });
}

/** Makes the changes in a map that is as it was loaded. Where they do not fit, it throws and changes nothing. */
export function applySavedGame(map: TileMap, saved: Uint8Array): void {
  refuseInCallback(false);
  call(map, (error) => wasm._kilim_saved_game_apply(parse(saved, error), mapCodec.lower(map, "map"), error));
}
