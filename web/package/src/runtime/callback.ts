/* Lets C call JavaScript. Each kind of callback has one entry in the module's table, and its `user` says whose it is. */
import { currentFrame, guarded } from "./call.js";
import { type Codec, type FieldCodec, wrongType } from "./codec.js";
import { readPointer, wasm, writePointer } from "./module.js";

const users = new Map<number, unknown>();
let lastUser = 0;

/** A `user` that stands for a value until the current call ends, or until what it makes is destroyed. */
export function userFor(value: unknown): number {
  do lastUser = (lastUser % 0x7fffffff) + 1;
  while (users.has(lastUser));
  const user = lastUser;
  users.set(user, value);
  currentFrame().cleanUps.push(() => users.delete(user));
  return user;
}

export const valueOf = (user: number): unknown => users.get(user);

/** Gives a function's address, and adds it to the table when that is first needed. */
export function functionPointer(signature: string, body: (...values: never[]) => unknown): () => number {
  let pointer = 0;
  return () => (pointer ||= wasm.addFunction(body, signature));
}

type Body = (...values: unknown[]) => unknown;

/** A field that points to a function, with its struct's `user` that many bytes after it. */
export function callback(
  distance: number,
  parameters: Codec<unknown>[],
  result?: Codec<unknown>,
): FieldCodec<undefined> {
  const signature = `${result?.letter ?? "v"}i${parameters.map(({ letter }) => letter).join("")}`;
  const pointer = functionPointer(signature, (user: number, ...raw: number[]) =>
    guarded(0, () => {
      const body = (valueOf(user) as Map<unknown, Body>).get(pointer);
      const value = body?.(...parameters.map((codec, i) => codec.lift(raw[i] ?? 0)));
      return result?.lower(value, "a callback's result") ?? 0;
    }),
  );
  return {
    read: () => undefined,
    write(at, value, name) {
      if (typeof value !== "function") throw wrongType(name, "a function", value);
      if (!readPointer(at + distance)) writePointer(at + distance, userFor(new Map()));
      (valueOf(readPointer(at + distance)) as Map<unknown, unknown>).set(pointer, value);
      writePointer(at, pointer());
    },
  };
}
