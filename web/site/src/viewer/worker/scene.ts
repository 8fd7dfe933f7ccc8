/* A map, or one level of a world, on the canvas. It is drawn only while something may change. */
import { type Color, type Point, type Rect, type TileMap, type View, createView, gridCellAt } from "kilim";
import { Latch, holdsAny } from "../../held.ts";
import type { Extras, Listener, Size } from "../messages.ts";
import { fit, middleOf, move } from "./camera.ts";
import { partsOf } from "./layers.ts";
import { type Region, drawRegions, drawSelection } from "./marks.ts";
import type { Selection } from "./select.ts";
import type { Walk } from "./walk.ts";

const BACKDROP = { r: 46, g: 42, b: 54 };
const PAN_SPEED = 900; // CSS pixels a second
const LONGEST_FRAME = 0.1; // seconds; after a stall, nothing leaps

/** An opaque frame is the same premultiplied or not, so its bytes can go to the canvas as they are. */
function overBackdrop({ r, g, b, a }: Color): Color {
  const mix = (front: number, back: number): number => Math.round(back + ((front - back) * a) / 255);
  return { r: mix(r, BACKDROP.r), g: mix(g, BACKDROP.g), b: mix(b, BACKDROP.b), a: 255 };
}

/** What all of a file's scenes share. */
export interface Stage extends Size, Extras {
  context: OffscreenCanvasRenderingContext2D;
  listener: Listener;
  isPaused: boolean;
}

export class Scene {
  readonly map: TileMap;
  readonly bounds: Rect;
  readonly keys = new Latch();
  view: View;
  selection: Selection | null = null;
  walk: Walk | null = null;
  /** It stays whole as the stage changes its size, until the visitor moves it. */
  isFitted = true;
  readonly #stage: Stage;
  readonly #regions: Region[];
  readonly #isAnimated: boolean;
  #frame = new ImageData(1, 1);
  #request = 0;
  #lastTime: number | undefined;
  #lastStatus = "";
  #isStale = true;

  constructor(map: TileMap, stage: Stage) {
    this.map = map;
    this.#stage = stage;
    this.view = this.#createView();
    this.bounds = map.getBounds(map.infinite ? "art" : "layers"); // the latter would be whole chunks
    this.#regions = map.members.map((member) => {
      const bounds = member.getBounds();
      return { ...bounds, ...member.toWorld(bounds), name: member.name };
    });
    const tilesets = new Set(partsOf(map).flatMap((part) => part.tilesets));
    this.#isAnimated = [...tilesets].some(({ tiles }) => tiles.some(({ frames }) => frames.length > 1));
    this.resize();
  }

  #createView(): View {
    const view = createView(this.map, { width: 1, height: 1, filter: "sharp", shapes: this.#stage.shapes });
    view.background = overBackdrop(this.map.background);
    view.showLights(this.#stage.lights);
    return view;
  }

  /** For a change of the extras: a view takes `shapes` only when it is made. */
  renewView(): void {
    const old = this.view;
    this.view = this.#createView();
    this.view.resize(old.width, old.height);
    this.view.setZoom(old.zoom.x);
    this.view.scrollTo(old.scroll.x, old.scroll.y);
    old.destroy();
  }

  resize(): void {
    const { view } = this;
    const { width, height, density } = this.#stage;
    const middle = view.frameToMap(middleOf(view));
    view.resize(Math.max(Math.round(width * density), 1), Math.max(Math.round(height * density), 1));
    this.#frame = new ImageData(view.width, view.height);
    if (this.isFitted) fit(view, this.bounds, density);
    else view.centerOn(middle.x, middle.y);
  }

  move(by: Point, factor?: number, about?: Point): void {
    this.isFitted = false;
    move(this.view, this.bounds, this.#stage.density, by, factor, about);
  }

  /** Asks for a frame. */
  touch(): void {
    this.#isStale = true;
    this.#schedule();
  }

  #schedule(): void {
    this.#request ||= requestAnimationFrame((time) => {
      this.#request = 0;
      try {
        if (!this.#stage.isPaused) this.#tick(time / 1000);
      } catch (error) {
        this.#stage.listener.failed((error as Error).message);
      }
    });
  }

  #tick(time: number): void {
    const seconds = Math.min(time - (this.#lastTime ?? time - 1 / 60), LONGEST_FRAME);
    const [held, { view, walk }] = [this.keys.take(), this];
    if (walk) {
      walk.step(held, seconds);
      view.follow(walk.body.position, { deadZone: { x: 60, y: 60 }, halfLife: 0.12 }, seconds);
    } else if (holdsAny(held)) {
      const step = -PAN_SPEED * this.#stage.density * seconds;
      this.move({ x: held.arrows.x * step, y: held.arrows.y * step });
    }
    view.time += seconds;
    this.#isStale ||= Boolean(walk) || holdsAny(held);
    this.draw();
    const goesOn = this.#isAnimated || Boolean(walk) || holdsAny(held);
    this.#lastTime = goesOn ? time : undefined;
    if (goesOn) this.#schedule();
  }

  /** Lights that are past a limit cost the lights, and not the map. */
  #drawMap(): void {
    try {
      this.view.draw(this.#frame.data);
    } catch (error) {
      if (!this.view.showsLights()) throw error;
      this.view.showLights(false);
      this.view.draw(this.#frame.data);
      this.#stage.listener.lightsFailed((error as Error).message);
    }
  }

  draw(): void {
    const { view, walk, selection } = this;
    const { context, density, listener } = this.#stage;
    this.#drawMap();
    if (!this.#isStale && !view.damage.length) return;
    this.#isStale = false;
    const { canvas } = context;
    if (canvas.width !== view.width || canvas.height !== view.height)
      [canvas.width, canvas.height] = [view.width, view.height];
    context.putImageData(this.#frame, 0, 0);
    if (!walk) drawRegions(context, view, this.#regions, density);
    if (selection) drawSelection(context, selection.outline(view), density);

    const status = { zoom: view.zoom.x / density, place: this.#placeOf(walk?.body.position) };
    if (JSON.stringify(status) !== this.#lastStatus) listener.status(status);
    this.#lastStatus = JSON.stringify(status);
  }

  #placeOf(point = this.view.frameToMap(middleOf(this.view))): string {
    const part = this.map.world ? this.map.mapAt(point) : this.map;
    if (!part) return "";
    const { x, y } = gridCellAt(part.grid, this.map.world ? part.fromWorld(point) : point);
    return `${this.map.world ? `${part.name} · ` : ""}${x}, ${y}`;
  }

  stopWalking(): void {
    this.walk?.stop();
    this.walk = null;
  }

  destroy(): void {
    cancelAnimationFrame(this.#request);
    this.stopWalking();
    this.view.destroy();
  }
}
