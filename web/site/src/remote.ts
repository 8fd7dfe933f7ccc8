import { type Remote, wrap } from "comlink";

/** A worker's functions. `failed` is rejected where it cannot start, since a call to it would then wait for ever. */
export function connect<Api>(worker: Worker): { api: Remote<Api>; failed: Promise<never> } {
  const failed = new Promise<never>((_, reject) => {
    worker.onerror = (event) => {
      event.preventDefault();
      reject(new Error(event.message || "A part of this page did not arrive. Reload it, and try again."));
    };
  });
  return { api: wrap<Api>(worker), failed };
}
