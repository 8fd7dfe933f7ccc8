/* The screen that shows a map: it passes what the visitor does to the map's worker. */
import { type Remote, proxy, transfer } from "comlink";
import { Controls, isForStage } from "../controls.ts";
import { type Child, counted, fill, find, make, messageOf } from "../dom.ts";
import { hideNotice, showError, showProgress } from "../notice.ts";
import { screens, showScreen } from "../screens.ts";
import { watchGestures } from "./gestures.ts";
import type { Extras, Listener, Outcome, Shown, Size, Status } from "./messages.ts";
import { foldPanel, showDescriptions, showFindings, showLayers, showLevels, showTab } from "./panels.ts";
import type { ViewerApi } from "./worker/worker.ts";

type Api = Remote<ViewerApi>;

export interface Session {
  api: Api;
  canvas: HTMLCanvasElement;
  title: string;
  outcome: Outcome;
  shown: Shown;
  /** The list of missing files and the menu of other maps, where there are any. */
  missing: Child;
  maps: Child;
}

/** More pixels than these cost a large screen its smoothness, and are hard to see on a small one. */
const MOST_DENSITY = 2;
const PATIENCE_MS = 400;

const frame = find("div", "frame");
const [shapes, lights] = [find("input", "shapes"), find("input", "lights")];
const [gravity, walls] = [find("input", "gravity"), find("select", "walls")];
const walkButton = find("button", "walk");
let session: Session | null = null;

/** Calls the worker, and shows what goes wrong there. */
function ask(call: (api: Api, session: Session) => Promise<unknown>, heading = "Cannot do that"): void {
  if (session) call(session.api, session).catch((error: unknown) => showError(heading, messageOf(error)));
}

function sizeOfFrame(): Size {
  return { width: frame.clientWidth, height: frame.clientHeight, density: Math.min(devicePixelRatio, MOST_DENSITY) };
}

const extras = (): Extras => ({ shapes: shapes.checked, lights: lights.checked });

function showStatus({ zoom, place }: Status): void {
  find("button", "zoom").textContent = `${(zoom * 100).toFixed(zoom < 0.1 ? 1 : 0)}%`;
  find("output", "place").textContent = place;
}

export async function drawFirstFrame(api: Api): Promise<Pick<Session, "canvas" | "shown">> {
  const canvas = make("canvas");
  const offscreen = canvas.transferControlToOffscreen();
  const listener: Listener = {
    status: showStatus,
    failed: (cause) => showError("Cannot draw this", cause),
    lightsFailed: (cause) => {
      lights.checked = false;
      showError("Cannot draw the lights", cause);
    },
  };
  const shown = await api.start(transfer(offscreen, [offscreen]), sizeOfFrame(), extras(), proxy(listener));
  return { canvas, shown };
}

function showParts(shown: Shown): void {
  const { width, height } = shown.picture;
  find("p", "map-summary").textContent = shown.summary;
  find("small", "picture-size").textContent = `${width} × ${height} pixels`;
  find("label", "lights-option").hidden = !shown.hasLights;
  showLayers(shown.layers, (index, visible) => ask((api) => api.showLayer(index, visible)));
  showDescriptions([shown.description], "Click a cell or an object to see its properties.");
  fill(walls, new Option("What is marked solid", ""));
  for (const name of shown.wallChoices) walls.append(new Option(name, name));
  [walls.value, gravity.checked] = [shown.walkRules.walls, shown.walkRules.gravity];
  showWalking(false);
}

/** While a map is being saved, it must stay as it is. */
function lock(isLocked: boolean): void {
  for (const part of screens.viewer.children) part.toggleAttribute("inert", isLocked);
}

export function showViewer(next: Session): void {
  showScreen("viewer", next.title);
  if (next !== session) lock(false);
  frame.focus();
  if (next === session) return;
  const { title, outcome, missing } = (session = next);
  fill(frame, next.canvas);
  fill(find("div", "map-menu"), next.maps);
  find("h1", "map-title").textContent = title;
  find("details", "lacking").hidden = !missing;
  find("span", "lacking-count").textContent = `${counted(outcome.missing.length, "file")} missing`;
  fill(find("div", "lacking-list"), missing);
  showFindings(outcome.findings);
  showLevels(outcome.levels, (index) => ask(async (api, now) => showParts((now.shown = await api.showLevel(index)))));
  showParts(next.shown);
  showTab(outcome.levels.length ? "levels" : "layers", false);
  ask((api) => api.resize(sizeOfFrame()));
}

function showWalking(isWalking: boolean): void {
  walkButton.ariaPressed = String(isWalking);
  screens.viewer.classList.toggle("walking", isWalking);
  screens.viewer.classList.toggle("side-on", gravity.checked);
}

function walk(isWalking: boolean): void {
  showWalking(isWalking);
  hideNotice();
  foldPanel();
  frame.focus();
  ask((api) => api.walk(isWalking ? { walls: walls.value, gravity: gravity.checked } : null), "Cannot walk here");
}

async function savePng(api: Api, title: string, isWhole: boolean): Promise<void> {
  const download = `${title.replace(/\.\w+$/, "")}.png`;
  const report = showProgress(`Saving ${download}`, () => void api.cancelSaving());
  find("div", "save-menu").hidePopover();
  lock(true);
  await api.pause(true);
  const png = await api.savePng(isWhole, proxy(report)).finally(() => {
    lock(false);
    void api.pause(screens.viewer.inert);
  });
  hideNotice();
  if (!png) return;
  const href = URL.createObjectURL(png);
  make("a", { href, download }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

const KEYS: Record<string, string | undefined> = {
  "+": "zoom-in",
  "=": "zoom-in",
  "-": "zoom-out",
  0: "fit",
  1: "zoom",
};
const controls = new Controls(screens.viewer, (held) => ask((api) => api.hold(held)));
find("div", "walk-keys").append(controls.makePad(), controls.makeSpaceButton("Jump"));

addEventListener("keydown", (event) => {
  if (frame.closest("[inert]") || !isForStage(event)) return;
  const id = KEYS[event.key];
  if (id) find("button", id).click();
  if (event.key === "Escape" && walkButton.ariaPressed === "true") walk(false);
});
watchGestures(frame, {
  move: (by, factor, about) => ask((api) => api.move(by, factor, about)),
  click: (at) =>
    ask(async (api, { shown }) => {
      const found = await api.click(at);
      if (found?.length) showTab("inspect");
      if (found) showDescriptions(found.length ? found : [shown.description], found.length ? "" : "Nothing is there.");
    }),
});
find("button", "zoom-in").onclick = () => ask((api) => api.zoomBySteps(1));
find("button", "zoom-out").onclick = () => ask((api) => api.zoomBySteps(-1));
find("button", "zoom").onclick = () => ask((api) => api.zoomTo(1));
find("button", "fit").onclick = () => ask((api) => api.fit());
find("button", "save-whole").onclick = () => ask((api, { title }) => savePng(api, title, true), "Cannot save it");
find("button", "save-view").onclick = () => ask((api, { title }) => savePng(api, title, false), "Cannot save it");
find("div", "open-menu").onclick = () => find("div", "open-menu").hidePopover();
shapes.onchange = lights.onchange = () => ask((api) => api.showExtras(extras()));
walkButton.onclick = () => walk(walkButton.ariaPressed !== "true");
walls.onchange = gravity.onchange = () => walk(true);

new ResizeObserver(() => ask((api) => api.resize(sizeOfFrame()))).observe(frame);
new MutationObserver(() => ask((api) => api.pause(screens.viewer.inert))).observe(screens.viewer, {
  attributeFilter: ["inert"],
});

/* A frame of a vast map may take seconds. The worker cannot say so meanwhile, but its silence does. */
let awaited: Session | null = null;
setInterval(() => {
  find("div", "busy").hidden = !session || awaited !== session;
  if (awaited === session || screens.viewer.inert) return;
  awaited = session;
  ask((api) => api.ping().then(() => (awaited = null)));
}, PATIENCE_MS);
