/* Runs one of the C examples. This is the other side of examples/stage/web/page.js. */
import dataUrl from "#examples/examples.data?url";
import start from "#examples/examples.mjs";
import wasmUrl from "#examples/examples.wasm?url";
import { expose } from "comlink";
import { type Held, Latch } from "../held.ts";

const latch = new Latch();
const keys: number[] = [];
let cursor = { x: 0, y: 0 };
let click: typeof cursor | null = null;
let lastFrame: number | undefined;

async function read(): Promise<object> {
  const now = await new Promise<number>(requestAnimationFrame);
  const seconds = (now - (lastFrame ?? now)) / 1000;
  const input = { seconds, ...latch.take(), key: keys.shift() ?? 0, clicked: Boolean(click), cursor: click ?? cursor };
  [lastFrame, click] = [now, null];
  return input;
}

const api = {
  /** Tells of each new title, and so of the first frame. It ends only if the example does. */
  async run(
    name: string,
    canvas: OffscreenCanvas,
    tell: (title: string, width: number, height: number) => void,
  ): Promise<void> {
    const response = await fetch(dataUrl);
    if (!response.ok) throw new Error(`The server answered ${response.status} for the examples' art.`);
    const data = await response.arrayBuffer();
    const context = canvas.getContext("2d", { alpha: false });
    let [lastTitle, complaint] = ["", "It has ended."];
    return new Promise((_, reject) => {
      start({
        arguments: [name],
        locateFile: () => wasmUrl,
        getPreloadedPackage: () => data,
        printErr: (line) => (complaint = line),
        onExit: () => reject(new Error(complaint)),
        onAbort: (cause) => reject(new Error(String(cause))),
        read,
        show(frame, title) {
          if (!lastTitle) [canvas.width, canvas.height] = [frame.width, frame.height];
          context?.putImageData(frame, 0, 0);
          if (title !== lastTitle) tell((lastTitle = title), frame.width, frame.height);
        },
      }).catch(reject);
    });
  },
  hold: (held: Held) => latch.set(held),
  type: (character: string) => void keys.push(character.charCodeAt(0)),
  point(x: number, y: number, isClick: boolean) {
    cursor = { x, y };
    if (isClick) click = cursor;
  },
};

export type PlayerApi = typeof api;
expose(api);
