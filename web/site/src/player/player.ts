/* The screen on which an example is played. */
import { type Remote, proxy, transfer } from "comlink";
import { Controls, isForStage } from "../controls.ts";
import { fill, find, make, messageOf } from "../dom.ts";
import type { Example } from "../gallery.ts";
import { hideNotice, showError, showProgress } from "../notice.ts";
import { connect } from "../remote.ts";
import { screens, showScreen } from "../screens.ts";
import type { PlayerApi } from "./worker.ts";

const CHARACTERS: Record<string, string | undefined> = { Tab: "\t", Enter: "\r", Space: " " };
const characterOf = (key: string): string => CHARACTERS[key] ?? (key.length === 1 ? key.toLowerCase() : "");

let running: { worker: Worker; api: Remote<PlayerApi>; example: Example } | null = null;
const controls = new Controls(screens.player, (held) => void running?.api.hold(held));
const [help, status] = [find("p", "game-help"), find("output", "game-status")];

/** False where nothing was being played. */
export function stopPlaying(): boolean {
  const was = running;
  running = null;
  was?.worker.terminate();
  return Boolean(was);
}

function leave(): void {
  location.hash = "examples";
}

function buttonFor(key: string): HTMLElement {
  if (key === "Space") return controls.makeSpaceButton(key);
  const onpointerdown = (event: Event): void => {
    event.preventDefault(); // the game keeps the focus
    void running?.api.type(characterOf(key));
  };
  return make("button", { className: "key", tabIndex: -1, onpointerdown }, key);
}

export async function play(example: Example): Promise<void> {
  const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
  const { api, failed } = connect<PlayerApi>(worker);
  const canvas = make("canvas", { tabIndex: 0, hidden: true, ariaLabel: example.title });
  const offscreen = canvas.transferControlToOffscreen();
  running = { worker, api, example };

  /* The stage's titles read "Name: help | status". */
  const tell = (title: string, width: number, height: number): void => {
    if (running?.worker !== worker) return;
    const [start = "", end = ""] = title.split(" | ");
    help.textContent = start.split(": ").slice(1).join(": ") || example.about;
    status.textContent = end;
    if (!canvas.hidden) return;
    hideNotice();
    canvas.style.setProperty("--shape", String(width / height));
    canvas.hidden = false;
    canvas.focus();
    canvas.onpointerdown = canvas.onpointermove = ({ type, button, offsetX, offsetY }) => {
      const scale = width / canvas.clientWidth;
      void api.point(offsetX * scale, offsetY * scale, type === "pointerdown" && button === 0);
    };
  };

  find("h1", "game-title").textContent = example.title;
  help.textContent = status.textContent = "";
  fill(find("div", "game"), canvas);
  fill(
    find("div", "game-keys"),
    controls.makePad(),
    make("div", { className: "keys" }, ...example.keys.map(buttonFor)),
  );
  showScreen("player", example.title);
  showProgress(`Starting ${example.title}`, leave);
  try {
    await Promise.race([api.run(example.name, transfer(offscreen, [offscreen]), proxy(tell)), failed]);
  } catch (error) {
    showError(`${example.title} has stopped`, messageOf(error));
  }
}

addEventListener("keydown", (event) => {
  if (!running || !isForStage(event)) return;
  if (event.key === "Escape") return leave();
  if (event.key === "Tab") {
    // Tab moves the focus, unless the game has that and a use for the key.
    if (event.shiftKey || !(event.target instanceof HTMLCanvasElement) || !running.example.keys.includes("Tab")) return;
    event.preventDefault();
  }
  if (!event.repeat && characterOf(event.key)) void running.api.type(characterOf(event.key));
});
