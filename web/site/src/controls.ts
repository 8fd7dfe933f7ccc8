/* The arrow keys, WASD and Space, and the thumb pad that stands in for them. */
import { make } from "./dom.ts";
import type { Held } from "./held.ts";

const LEFT = ["ArrowLeft", "KeyA"];
const RIGHT = ["ArrowRight", "KeyD"];
const UP = ["ArrowUp", "KeyW"];
const DOWN = ["ArrowDown", "KeyS"];
const CODES = new Set([...LEFT, ...RIGHT, ...UP, ...DOWN, "Space"]);

/** How far from the pad's middle a thumb starts to steer, as a part of its width. */
const DEAD_ZONE = 0.14;

/** False for the browser's shortcuts, and for keys that belong to the control which has the focus. */
export function isForStage(event: KeyboardEvent): boolean {
  const owners = event.code === "Space" ? "input, select, button, summary" : "input[type=search], [type=range], select";
  const isOwned = event.target instanceof Element && event.target.matches(owners);
  return !isOwned && !event.ctrlKey && !event.metaKey && !event.altKey;
}

export class Controls {
  readonly #codes = new Set<string>();
  #thumb = { x: 0, y: 0 };
  readonly #changed: (held: Held) => void;

  constructor(screen: HTMLElement, changed: (held: Held) => void) {
    this.#changed = changed;
    addEventListener("keydown", (event) => {
      if (screen.inert || !CODES.has(event.code) || !isForStage(event)) return;
      event.preventDefault();
      this.#hold(event.code, true);
    });
    addEventListener("keyup", (event) => this.#hold(event.code, false));
    addEventListener("blur", () => this.#codes.forEach((code) => this.#hold(code, false)));
  }

  #hold(code: string, isDown: boolean): void {
    if (this.#codes.has(code) === isDown) return;
    if (isDown) this.#codes.add(code);
    else this.#codes.delete(code);
    this.#tell();
  }

  #tell(): void {
    const any = (codes: string[]): number => Number(codes.some((code) => this.#codes.has(code)));
    const arrows = { x: this.#thumb.x || any(RIGHT) - any(LEFT), y: this.#thumb.y || any(DOWN) - any(UP) };
    this.#changed({ arrows, space: this.#codes.has("Space") });
  }

  /** One disc for all eight directions, so that a thumb can slide between them. */
  makePad(): HTMLElement {
    const pad = make("div", { className: "pad", ariaHidden: "true" }, make("span"));
    const steer = (x: number, y: number): void => {
      this.#thumb = { x, y };
      pad.style.setProperty("--thumb", `${x * 45}% ${y * 45}%`);
      this.#tell();
    };
    const side = (part: number): number => (Math.abs(part - 0.5) < DEAD_ZONE ? 0 : Math.sign(part - 0.5));
    pad.onpointerdown = pad.onpointermove = (event) => {
      if (!event.buttons) return;
      const { x, y, width, height } = pad.getBoundingClientRect();
      pad.setPointerCapture(event.pointerId);
      steer(side((event.clientX - x) / width), side((event.clientY - y) / height));
    };
    pad.onpointerup = pad.onpointercancel = () => steer(0, 0);
    return pad;
  }

  makeSpaceButton(label: string): HTMLElement {
    const button = make("button", { className: "key wide", tabIndex: -1 }, label);
    button.onpointerdown = (event) => {
      event.preventDefault(); // the stage keeps the focus
      button.setPointerCapture(event.pointerId);
      this.#hold("Space", true);
    };
    button.onpointerup = button.onpointercancel = () => this.#hold("Space", false);
    return button;
  }
}
