/* The objects that stand for things in the library, and how they learn that those things are gone. */
import type { TileMap } from "../map.js";
import { call, check, currentFrame, currentRoot, isInCall } from "./call.js";
import { KilimError } from "./error.js";
import { wasm } from "./module.js";

/** A map that is in no world, or a world. */
export type Root = TileMap;

export interface HandleClass {
  /** The one object for the thing at an address, or with an id. */
  find(key: never): Handle;
}

export const classes = new Map<string, HandleClass>();

export function register(name: string, type: HandleClass): void {
  classes.set(name, type);
}

/** The library is still using what would be freed. */
export function refuseInCallback(mayRemove = isInCall() && currentFrame().mayRemove): void {
  if (isInCall() && !mayRemove)
    throw new KilimError("argument", "nothing can be destroyed or removed during a callback");
}

const byAddress = new Map<number, Handle>();

/** The allocator calls this for each block that the library frees. */
export function blockFreed(address: number): void {
  byAddress.get(address)?.forget();
}

/** The same thing is always the same object, so `===` and a `WeakMap` work. Once it is gone, using it throws. */
export abstract class Handle {
  /** @internal 0 once it is gone. */
  address = 0;
  /** @internal A map that is made outside any other is its own. */
  // eslint-disable-next-line @typescript-eslint/no-unsafe-class-instance-assignment
  root: Root = currentRoot() ?? (this as Handle as Root);
  /** @internal What was made for it, and is destroyed before it. */
  dependents: Set<Owned> | undefined;

  /** @internal */
  static find(this: unknown, address: number): Handle {
    const type = this as new () => Handle;
    const known = byAddress.get(address);
    return known instanceof type ? known : new type().attach(address);
  }

  /** Whether it has been destroyed or removed, by itself or with what held it. */
  get destroyed(): boolean {
    return !this.address;
  }

  /** @internal */
  get pointer(): number {
    this.assertAlive();
    return this.address;
  }

  /** @internal */
  assertAlive(): void {
    if (!this.destroyed) return;
    const [name] = [...classes].find(([, type]) => type === (this.constructor as unknown)) ?? ["object"];
    throw new KilimError("destroyed", `this ${name} has been destroyed`);
  }

  /** @internal */
  attach(address: number): this {
    byAddress.set((this.address = address), this);
    return this;
  }

  /** @internal */
  forget(): void {
    if (byAddress.get(this.address) === this) byAddress.delete(this.address);
    this.address = 0;
    for (const dependent of this.dependents ?? []) dependent.forget();
  }

  /** @internal */
  destroyDependents(): void {
    for (const dependent of [...(this.dependents ?? [])].reverse()) dependent.destroy();
  }
}

/** It holds memory that the garbage collector does not see. Destroy it, or the map that it was made for. */
export abstract class Owned extends Handle {
  /** @internal */
  cleanUps: (() => void)[] = [];

  /** @internal */
  protected abstract free(): void;

  /** Frees it, and all that was made for it. A second call does nothing. */
  destroy(): void {
    if (this.destroyed) return;
    refuseInCallback(this.root === (this as Owned) ? false : undefined);
    this.destroyDependents();
    call(this, () => {
      this.free();
    });
    this.forget();
  }

  /** @internal */
  override forget(): void {
    super.forget();
    for (const cleanUp of this.cleanUps.splice(0)) cleanUp();
  }

  /** @internal */
  dependOn(parent: Handle): void {
    (parent.dependents ??= new Set()).add(this);
    this.cleanUps.push(() => parent.dependents?.delete(this));
  }
}

/** Takes what the current call has created. It keeps the call's callbacks, and goes with what it was made for. */
export function own<T extends Owned>(made: T | null, parent = currentFrame().context): T {
  if (!made) {
    check();
    throw new KilimError("memory", "out of memory");
  }
  made.cleanUps.push(...currentFrame().cleanUps.splice(0));
  if (parent) made.dependOn(parent);
  return made;
}

const spritesByRoot = new WeakMap<Root, { known: Map<bigint, SpriteHandle>; sweepAt: number }>();

/** A sprite has an id, which is never used again, in place of an address. */
export abstract class SpriteHandle extends Handle {
  /** @internal */
  spriteId = 0n;

  /** @internal */
  static override find(this: unknown, id: number | bigint): Handle {
    const made = new (this as new () => SpriteHandle)();
    made.spriteId = BigInt(id);
    const sprites = spritesByRoot.get(made.root) ?? { known: new Map<bigint, SpriteHandle>(), sweepAt: 0 };
    spritesByRoot.set(made.root, sprites);
    if (sprites.known.size >= sprites.sweepAt) {
      for (const [key, sprite] of sprites.known) if (sprite.destroyed) sprites.known.delete(key);
      sprites.sweepAt = 2 * sprites.known.size + 64;
    }
    const sprite = sprites.known.get(made.spriteId) ?? made;
    sprites.known.set(made.spriteId, sprite);
    return sprite;
  }

  override get destroyed(): boolean {
    return this.root.destroyed || !wasm._kilim_sprite_get_desc(this.root.address, this.spriteId);
  }

  /** @internal */
  get id(): bigint {
    this.assertAlive();
    return this.spriteId;
  }
}
