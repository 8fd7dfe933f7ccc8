/* Holds one map. Each file gets a worker of its own, so the last map stays alive while the next one loads, and any
 * load can be cancelled by ending its worker. */
import figureUrl from "#assets/walker.png?url";
import { expose } from "comlink";
import { type MapImage, type Point, type TileMap, createView } from "kilim";
import type { Held } from "../../held.ts";
import type { Report } from "../../notice.ts";
import type { Description, Listener, Outcome, Shown, Size, Source, WalkRules } from "../messages.ts";
import { middleOf } from "./camera.ts";
import { describeMap, summaryOf } from "./describe.ts";
import { type Row, partsOf, rowsOf } from "./layers.ts";
import { load } from "./load.ts";
import { Scene, type Stage } from "./scene.ts";
import { select } from "./select.ts";
import { Walk, guessRules, wallChoices } from "./walk.ts";

/** A larger map is scaled down, so that browsers and image viewers can still open its PNG. */
const MOST_PICTURE_PIXELS = 2 ** 28;
const LONGEST_PICTURE_SIDE = 2 ** 16 - 1;

let root: TileMap;
let stage: Stage;
let scene: Scene;
let rows: Row[];
let figure: Promise<MapImage> | undefined;
let saving: AbortController | undefined;

const inFrame = ({ x, y }: Point): Point => ({ x: x * stage.density, y: y * stage.density });

async function loadFigure(): Promise<MapImage> {
  const bitmap = await createImageBitmap(await (await fetch(figureUrl)).blob());
  const context = new OffscreenCanvas(bitmap.width, bitmap.height).getContext("2d");
  if (!context) throw new Error("This browser cannot read the figure's picture.");
  context.drawImage(bitmap, 0, 0);
  return root.addImage(context.getImageData(0, 0, bitmap.width, bitmap.height));
}

function wholePicture(): Shown["picture"] {
  const { width, height } = scene.bounds;
  const most = Math.min(
    Math.sqrt(MOST_PICTURE_PIXELS / width / height),
    LONGEST_PICTURE_SIDE / Math.max(width, height),
  );
  const zoom = Math.min(2 ** Math.floor(Math.log2(most)), 1);
  return { width: Math.max(Math.floor(width * zoom), 1), height: Math.max(Math.floor(height * zoom), 1), zoom };
}

function show(map: TileMap): Shown {
  scene = new Scene(map, stage);
  rows = rowsOf(partsOf(map).map(({ layers }) => layers));
  scene.draw();
  scene.touch();
  return {
    summary: summaryOf(map),
    description: describeMap(map),
    layers: rows.map(({ name, kind, depth, visible }) => ({ name, kind, depth, visible })),
    wallChoices: wallChoices(map),
    walkRules: guessRules(map),
    hasLights: false,
    picture: wholePicture(),
  };
}

/** The object named "spawn", unless the visitor has gone to look at some other place. */
function startingPoint(): Point {
  const spawn = scene.isFitted ? scene.map.findObject("spawn") : null;
  if (!spawn) return scene.view.frameToMap(middleOf(scene.view));
  return scene.map.world ? spawn.layer.map.toWorld(spawn.position) : spawn.position;
}

const api = {
  async load(source: Source, report: Report): Promise<Outcome> {
    const { map, outcome } = await load(source, report);
    if (map) root = map;
    return outcome;
  },

  /** Draws the first frame. */
  start(canvas: OffscreenCanvas, size: Size, shapes: boolean, listener: Listener): Shown {
    const context = canvas.getContext("2d", { alpha: false });
    if (!context) throw new Error("This browser cannot draw in a worker.");
    stage = { ...size, context, listener, shapes, isPaused: false };
    return show(root);
  },

  /** One of a world's levels alone, or with -1 all of them. */
  showLevel(index: number): Shown {
    scene.destroy();
    return show(root.members[index] ?? root);
  },

  /** It answers once the worker is free. */
  ping: () => undefined,

  pause(isPaused: boolean): void {
    stage.isPaused = isPaused;
    scene.touch();
  },

  resize(size: Size): void {
    Object.assign(stage, size);
    scene.resize();
    scene.touch();
  },

  move(by: Point, factor?: number, about?: Point): void {
    scene.move(inFrame(by), factor, about && inFrame(about));
    scene.touch();
  },

  zoomTo(zoom: number): void {
    api.move({ x: 0, y: 0 }, (zoom * stage.density) / scene.view.zoom.x);
  },

  /** In half powers of two, so that it comes to 100% and 200%. */
  zoomBySteps(steps: number): void {
    api.zoomTo(2 ** ((Math.round(2 * Math.log2(scene.view.zoom.x / stage.density)) + steps) / 2));
  },

  fit(): void {
    scene.isFitted = true;
    api.resize(stage);
  },

  hold(held: Held): void {
    scene.keys.set(held);
    scene.touch();
  },

  showLayer(index: number, visible: boolean): void {
    for (const layer of rows[index]?.layers ?? []) layer.visible = visible;
    scene.touch();
  },

  showShapes(shapes: boolean): void {
    stage.shapes = shapes;
    scene.renewView();
    scene.touch();
  },

  /** What is at a place. While the figure walks, it is sent there instead, and this gives null. */
  click(at: Point): Description[] | null {
    scene.touch();
    if (scene.walk) {
      scene.walk.goTo(scene.view.frameToMap(inFrame(at)));
      return null;
    }
    scene.selection = select(scene.map, scene.view, inFrame(at), stage.shapes);
    return scene.selection?.descriptions ?? [];
  },

  /** Starts walking, goes on by other rules, or with null stops. */
  async walk(rules: WalkRules | null): Promise<void> {
    const image = await (figure ??= loadFigure()).catch((error: unknown) => {
      figure = undefined;
      throw error;
    });
    const wanted = scene.walk?.body.position ?? startingPoint();
    scene.stopWalking();
    scene.touch();
    if (!rules) return;
    const { view } = scene;
    const { body, scale } = (scene.walk = new Walk(scene.map, image, rules, wanted));
    scene.selection = null;
    scene.isFitted = false;
    view.setZoom(Math.max(view.zoom.x, (1.5 / scale) * stage.density)); // near enough to see the figure
    view.centerOn(body.position.x, body.position.y);
  },

  /** The whole map as `kilim render` draws it, or else what is in view. Gives null if it is cancelled. */
  async savePng(isWhole: boolean, report: Report): Promise<Blob | null> {
    const { map, view: seen, bounds } = scene;
    const { width, height, zoom } = isWhole
      ? wholePicture()
      : { width: seen.width, height: seen.height, zoom: seen.zoom.x };
    const corner = isWhole ? bounds : seen.scroll;
    const view = createView(map, { width, height, filter: "sharp", shapes: stage.shapes, likeTmxrasterizer: isWhole });
    const { signal } = (saving = new AbortController());
    try {
      view.setZoom(zoom);
      view.scrollTo(corner.x, corner.y);
      if (!isWhole) view.time = seen.time;
      api.pause(true);
      const bytes = await view.toPng({ signal, onProgress: (done) => report(`${width} × ${height} pixels`, done) });
      return new Blob([bytes], { type: "image/png" });
    } catch (error) {
      if (signal.aborted) return null;
      throw error;
    } finally {
      view.destroy();
      api.pause(false);
    }
  },

  cancelSaving: () => saving?.abort(),
};

export type ViewerApi = typeof api;
expose(api);
