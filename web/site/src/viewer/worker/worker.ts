/* Holds one map. Each file gets a worker of its own, so the last map stays alive while the next one loads, and any
 * load can be cancelled by ending its worker. */
import figureUrl from "#assets/walker.png?url";
import { expose } from "comlink";
import { type MapImage, type Point, type TileMap, preload } from "kilim";
import type { Held } from "../../held.ts";
import type { Report } from "../../notice.ts";
import type { Description, Extras, Listener, Outcome, Shown, Size, Source, WalkRules } from "../messages.ts";
import { middleOf } from "./camera.ts";
import { describeMap, summaryOf } from "./describe.ts";
import { type Row, partsOf, rowsOf } from "./layers.ts";
import { load } from "./load.ts";
import { savePng, wholePicture } from "./picture.ts";
import { Scene, type Stage } from "./scene.ts";
import { select } from "./select.ts";
import { Walk, findSpawn, guessRules, wallChoices } from "./walk.ts";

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
    hasLights: "kilim:ambient" in map.properties || partsOf(map).some((part) => "kilim:ambient" in part.properties),
    picture: wholePicture(map),
  };
}

/** Where the map has its player start, unless the visitor has gone to look at some other place. */
function startingPoint(): Point {
  return (scene.isFitted ? findSpawn(scene.map) : null) ?? scene.view.frameToMap(middleOf(scene.view));
}

const api = {
  async load(source: Source, report: Report): Promise<Outcome> {
    const { map, outcome } = await load(source, report);
    if (map) root = map;
    return outcome;
  },

  /** Draws the first frame. */
  start(canvas: OffscreenCanvas, size: Size, extras: Extras, listener: Listener): Shown {
    const context = canvas.getContext("2d", { alpha: false });
    if (!context) throw new Error("This browser cannot draw in a worker.");
    stage = { ...size, ...extras, context, listener, isPaused: false };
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

  showExtras(extras: Extras): void {
    Object.assign(stage, extras);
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
    await preload("paths");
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

  /** The whole map, or else what is in view. Gives null if it is cancelled. */
  async savePng(isWhole: boolean, report: Report): Promise<Blob | null> {
    const { signal } = (saving = new AbortController());
    try {
      return await savePng(scene.map, isWhole ? null : scene.view, stage, signal, report);
    } catch (error) {
      if (signal.aborted) return null;
      throw error;
    }
  },

  cancelSaving: () => saving?.abort(),
};

export type ViewerApi = typeof api;
expose(api);
