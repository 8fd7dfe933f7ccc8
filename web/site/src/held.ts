/* What the player holds down, as a worker sees it. */

export interface Held {
  /** Each of -1, 0 or 1. */
  arrows: { x: number; y: number };
  space: boolean;
}

export const NOTHING_HELD: Held = { arrows: { x: 0, y: 0 }, space: false };

export const holdsAny = ({ arrows, space }: Held): boolean => Boolean(arrows.x || arrows.y || space);

/** Lets a tap count for one frame, even where it is over before that frame starts. */
export class Latch {
  #now = NOTHING_HELD;
  #unseen: Held | null = null;

  set(held: Held): void {
    this.#now = held;
    if (holdsAny(held)) this.#unseen = held;
  }

  take(): Held {
    const held = this.#unseen ?? this.#now;
    this.#unseen = null;
    return held;
  }
}
