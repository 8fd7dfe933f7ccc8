/* A body's fields are plain ones, so that `body.velocity.x = 3` works. Each call copies them to the library. */
import { BodyBase, type BodyState, Collider, FollowerBase, type FollowerState, type Point } from "./generated/api.js";
import { bodyCodec, bodyStateCodec, colliderCodec, followerStateCodec, pointCodec } from "./generated/codecs.js";
import { bodyAt } from "./generated/offsets.js";
import type { TileMap } from "./map.js";
import { accepted, call } from "./runtime/call.js";
import { double } from "./runtime/codec.js";
import { own, register } from "./runtime/handle.js";
import { allocate, wasm } from "./runtime/module.js";
import type { Options } from "./runtime/types.js";

/** What a move finds out, and a game only reads. Each hit has the flag that says whether it is there. */
const HITS = { ground: "onGround", wall: "onWall", ceiling: "onCeiling", ladder: "onLadder" } as const;
const RESULTS = new Set<string>([...Object.entries(HITS).flat(), "crushed", "groundVelocity"]);

type Results = keyof typeof HITS | (typeof HITS)[keyof typeof HITS] | "crushed" | "groundVelocity";
export type BodySettings = Omit<BodyState, Results>;
type BodyResults = { readonly [K in Results]: K extends keyof typeof HITS ? BodyState[K] | null : BodyState[K] };

const SETTINGS = Object.entries(bodyStateCodec.fields).filter(([key]) => !RESULTS.has(key));

/* eslint-disable @typescript-eslint/no-unsafe-declaration-merging -- createBody gives it all these fields */
export interface Body extends BodySettings, BodyResults {}

/** A box, a circle or a point that moves among a collider's solids. Its fields may be changed between moves. */
export class Body extends BodyBase {
  /** @internal */
  override get pointer(): number {
    this.assertAlive();
    for (const [key, [offset, codec]] of SETTINGS)
      codec.write(this.address + offset, this[key as keyof BodySettings], key);
    return this.address;
  }

  /** @internal Straight after a move, since what its hits point to may later be removed. */
  readBack(): void {
    const state = this as Record<string, unknown>;
    for (const [key, [offset, codec]] of Object.entries(bodyStateCodec.fields)) {
      const flag = (HITS as Record<string, Results | undefined>)[key];
      state[key] = flag && !state[flag] ? null : codec.read(this.address + offset);
    }
  }

  /** @internal Runs a function that may or may not move the body. */
  moveBy<T>(move: (address: number) => T): T {
    return call(this, () => {
      const address = this.pointer;
      const before = wasm.HEAPU8.slice(address, address + bodyAt.sizeOf);
      const result = move(address);
      if (before.some((byte, i) => byte !== wasm.HEAPU8[address + i])) this.readBack();
      return result;
    });
  }

  /**
   * Moves by its velocity, sliding along solids, which take from the velocity what they stop. Solids that have moved
   * carry or push it first. False, with `crushed` set, where there is no room for it.
   */
  move(collider: Collider, seconds: number): boolean {
    const moved = this.moveBy((address) =>
      wasm._kilim_body_move(address, colliderCodec.lower(collider, "collider"), double.lower(seconds, "seconds")),
    );
    accepted(moved || Number(this.crushed), "move");
    return Boolean(moved);
  }

  /** Sets the velocity towards a target: `speed`, or less if a move of `seconds` would overshoot. True if it arrives. */
  steer(target: Point, speed: number, seconds: number): boolean {
    return call(this, () => {
      const to = pointCodec.lower(target, "target");
      const arrives = wasm._kilim_body_steer(
        this.pointer,
        to,
        double.lower(speed, "speed"),
        double.lower(seconds, "seconds"),
      );
      this.velocity = pointCodec.read(this.address + bodyAt.velocity);
      return Boolean(arrives);
    });
  }

  /** @internal */
  protected free(): void {
    for (const map of [this.root, ...this.root.members])
      for (const other of map.dependents ?? [])
        if (other instanceof Collider) wasm._kilim_collider_remove_body(other.address, this.address);
    wasm._free(this.address);
  }

  static {
    register("Body", this);
  }
}

/** A body for a map or a world, which destroys it at the latest. */
export function createBody(map: TileMap, settings: Options<BodySettings> = {}): Body {
  return call(map, () => {
    const values = bodyStateCodec.lower(settings, "settings");
    const body = own(bodyCodec.lift(allocate(bodyAt.sizeOf)), map.root);
    wasm.HEAPU8.copyWithin(body.address, values, values + bodyAt.sizeOf);
    body.readBack();
    return body;
  });
}

/** Walks a body along a path, of which it keeps a copy. So any number of units can share one pathfinder. */
export class Follower extends FollowerBase {
  /** Moves the body on by `speed` times `seconds`, in place of `body.move`. With no collider, nothing stops it. */
  move(body: Body, collider: Collider | null, speed: number, seconds: number): FollowerState {
    call(this, () => bodyCodec.lower(body, "body"));
    return body.moveBy((address) => {
      const solids = collider ? colliderCodec.lower(collider, "collider") : 0;
      const state = wasm._kilim_follower_move(
        this.pointer,
        address,
        solids,
        double.lower(speed, "speed"),
        double.lower(seconds, "seconds"),
      );
      return followerStateCodec.lift(state);
    });
  }

  static {
    register("Follower", this);
  }
}
