/* From files to a map on the screen. The last map stays there until the next one has drawn its first frame. */
import { proxy } from "comlink";
import { type Child, longList, make, messageOf } from "../dom.ts";
import type { Sample } from "../gallery.ts";
import { hideNotice, showError, showProgress } from "../notice.ts";
import { connect } from "../remote.ts";
import { screens, setAddress } from "../screens.ts";
import { type Given, choose } from "./choosing.ts";
import type { Outcome, Source } from "./messages.ts";
import { folded, isMapName, nameOf } from "./paths.ts";
import { type Session, drawFirstFrame, showViewer } from "./viewer.ts";
import type { ViewerApi } from "./worker/worker.ts";

interface Attempt {
  source: Source;
  outcome: Outcome;
}

let opening: Worker | null = null;
let shown: (Attempt & { session: Session; worker: Worker; address: string }) | null = null;
/** The latest load, if it has failed. */
let failure: Attempt | null = null;

export function cancelOpening(): void {
  opening?.terminate();
  opening = failure = null;
}

/** False where the map that was open last has another address. */
export function showLastMap(address: string): boolean {
  if (shown?.address === address) showViewer(shown.session);
  return shown?.address === address;
}

const withFiles = ({ source, outcome }: Attempt, more: Given): Source => ({
  files: new Map([...("files" in source ? source.files : []), ...more]),
  path: outcome.path || undefined,
});

/** Each missing file, with a button. What is chosen there takes its place, whatever its own name is. */
function listMissing(attempt: Attempt): Child {
  if (!attempt.outcome.missing.length || "url" in attempt.source) return null;
  return longList("missing", attempt.outcome.missing, (path) => {
    const take = (files: Given): void => {
      for (const file of files.values()) void open(withFiles(attempt, new Map([[path, file]])));
    };
    const add = make("button", { ariaLabel: `Add ${nameOf(path)}`, onclick: () => choose("file", take) }, "Add…");
    return [make("span", { title: path }, path), add];
  });
}

/** Where the files hold several maps, a menu of them. */
function listMaps({ source, outcome: { maps, path } }: Attempt): Child {
  if (maps.length < 2) return null;
  const menu = make("select", { ariaLabel: "Map" });
  for (const each of maps) menu.append(new Option(each, each, false, each === path));
  menu.onchange = () => {
    void open({ ...source, path: menu.value });
    menu.value = path; // this menu stays on show only if that map does
  };
  return menu;
}

async function open(source: Source, address = "#map", title = ""): Promise<void> {
  cancelOpening();
  const worker = (opening = new Worker(new URL("./worker/worker.ts", import.meta.url), { type: "module" }));
  const { api, failed } = connect<ViewerApi>(worker);
  const giveUp = (): void => {
    cancelOpening();
    hideNotice();
    if (!screens.home.inert) history.replaceState(null, "", "#"); // a sample's link then works again
  };
  const report = showProgress(`Opening ${title || "your map"}`, giveUp);
  let attempt: Attempt | null = null;
  try {
    const outcome = await Promise.race([api.load(source, proxy(report)), failed]);
    if (opening !== worker) return;
    attempt = { source, outcome };
    title ||= nameOf(outcome.path);
    if (outcome.cause !== null) throw new Error(outcome.cause);
    report("Drawing");
    const first = await drawFirstFrame(api);
    if (opening !== worker) return;
    const session = { api, title, outcome, ...first, missing: listMissing(attempt), maps: listMaps(attempt) };
    shown?.worker.terminate();
    [opening, shown] = [null, { ...attempt, session, worker, address }];
    hideNotice();
    setAddress(address);
    showViewer(session);
  } catch (error) {
    giveUp();
    failure = attempt;
    const heading = title ? `Cannot open ${title}` : "There is no map to open";
    showError(heading, messageOf(error), attempt && listMissing(attempt), attempt && listMaps(attempt));
  }
}

export function openSample({ name, title }: Sample): Promise<void> {
  return open({ url: new URL(`maps/${name}.tmx`, location.href).href }, `#map/${name}`, title);
}

/** Files join the last ones where those have lacked a map, or where these hold no map but one that was missing. */
export function openFiles(files: Given): Promise<void> {
  const last = failure ?? (shown?.address === location.hash ? shown : null);
  if (!last || "url" in last.source) return open({ files });
  const missing = new Set(last.outcome.missing.map((path) => folded(nameOf(path))));
  const paths = [...files.keys()];
  const isMissing = (path: string): boolean => missing.has(folded(nameOf(path)));
  const isAnother = (path: string): boolean => (isMapName(path) || /\.zip$/i.test(path)) && !isMissing(path);
  const joins = last.outcome.path ? paths.some(isMissing) && !paths.some(isAnother) : last.outcome.maps.length === 0;
  return open(joins ? withFiles(last, files) : { files });
}
