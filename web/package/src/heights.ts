/* What a map's functions that set all heights share with a history's. */
import type { TileMap } from "./map.js";
import { call, temporary } from "./runtime/call.js";
import * as codec from "./runtime/codec.js";
import type { Handle } from "./runtime/handle.js";

export interface HeightOptions {
  /** Evens out a step of more than one level, which otherwise throws. */
  smooth?: boolean;
}

/** @internal */
export function lowerHeights({ grid }: TileMap, heights: ArrayLike<number>): number {
  return codec.lowerArray(codec.byte, heights, "heights", (grid.width + 1) * (grid.height + 1));
}

/** @internal Gives the number of corners that were evened out. */
export function withSmoothing(
  context: Handle,
  { smooth }: HeightOptions,
  write: (smoothed: number, error: number) => unknown,
): number {
  return call(context, (error) => {
    const smoothed = temporary(codec.size.size);
    write(smooth ? smoothed : 0, error);
    return codec.size.read(smoothed);
  });
}
