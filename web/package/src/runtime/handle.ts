/* The objects that stand for things in the library, and how they learn that those things are gone. */
import type { TileMap } from "../map.js";
import { call, check, currentFrame, currentRoot, isInCall } from "./call.js";
import { KilimError } from "./error.js";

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

interface Dependent {
  /** Before what it depends on is freed. */
  destroy(): void;
  /** Where the library has freed that by itself. */
  forget(): void;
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
  dependents: Set<Dependent> | undefined;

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
  madeFor: Handle | null = null;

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

/** Takes what the current call has created. It keeps the call's callbacks, and goes with what it was made for or from. */
export function own<T extends Owned>(made: T | null, parent = currentFrame().context): T {
  if (!made) {
    check();
    throw new KilimError("memory", "out of memory");
  }
  made.cleanUps.push(...currentFrame().cleanUps.splice(0));
  made.madeFor = parent;
  for (const each of [parent, ...currentFrame().given]) if (each) made.dependOn(each);
  return made;
}

const loans = new WeakMap<Owned, Map<string, () => void>>();

/** After a setter of `user` has been given `lent`, which the library goes on using. Destroying that calls `takeBack`. */
export function lend(user: Owned, setter: string, lent: Owned | null, takeBack: () => void): void {
  const ends = loans.get(user) ?? new Map<string, () => void>();
  if (!loans.has(user)) user.cleanUps.push(() => ends.forEach((end) => end()));
  loans.set(user, ends);
  ends.get(setter)?.();
  if (!lent) return;
  const loan = { destroy: takeBack, forget: () => undefined };
  (lent.dependents ??= new Set()).add(loan);
  ends.set(setter, () => lent.dependents?.delete(loan));
}

const idsByRoot = new WeakMap<Root, { known: Map<bigint, IdHandle>; sweepAt: number }>();

/** A sprite or a light has an id, which its root never uses again, in place of an address. */
export abstract class IdHandle extends Handle {
  /** @internal */
  givenId = 0n;
  /** @internal The map that finds it by that id. */
  holder: Handle = this.root;

  /** @internal */
  static override find(this: unknown, id: number | bigint): Handle {
    const made = new (this as new () => IdHandle)();
    made.givenId = BigInt(id);
    const ids = idsByRoot.get(made.root) ?? { known: new Map<bigint, IdHandle>(), sweepAt: 0 };
    idsByRoot.set(made.root, ids);
    if (ids.known.size >= ids.sweepAt) {
      for (const [key, handle] of ids.known) if (handle.destroyed) ids.known.delete(key);
      ids.sweepAt = 2 * ids.known.size + 64;
    }
    const handle = ids.known.get(made.givenId) ?? made;
    ids.known.set(made.givenId, handle);
    return handle;
  }

  /** @internal */
  protected abstract isFound(): boolean;

  override get destroyed(): boolean {
    return this.holder.destroyed || !this.isFound();
  }

  /** @internal */
  get id(): bigint {
    this.assertAlive();
    return this.givenId;
  }
}
