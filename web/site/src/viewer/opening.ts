/* From files to a map on the screen. The last map stays there until the next one has drawn its first frame. */
import { proxy } from "comlink";
import { type Child, longList, make, messageOf } from "../dom.ts";
import type { Sample } from "../gallery.ts";
import { hideNotice, hideProgress, showError, showProgress } from "../notice.ts";
import { connect } from "../remote.ts";
import { screens, setAddress } from "../screens.ts";
import { choose } from "./choosing.ts";
import type { Given, Outcome, Source } from "./messages.ts";
import { nameOf, sharedFolder } from "./paths.ts";
import { type Session, drawFirstFrame, showViewer } from "./viewer.ts";
import type { ViewerApi } from "./worker/worker.ts";

let opening: Worker | null = null;
let shown: { session: Session; worker: Worker; address: string } | null = null;
/** The latest load, if it has failed. */
let failure: Outcome | null = null;

export function cancelOpening(): void {
  opening?.terminate();
  opening = failure = null;
}

/** False where the map that was open last has another address. */
export function showLastMap(address: string): boolean {
  if (shown?.address === address) showViewer(shown.session);
  return shown?.address === address;
}

/** Each missing file, with a button. What is chosen there takes its place, whatever its own name is. */
function listMissing({ files, path, missing }: Outcome): Child {
  if (!files || !missing.length) return null;
  return longList("missing", missing, (place) => {
    const take = (chosen: Given): void => {
      for (const file of chosen.values()) void open({ files: new Map(files).set(place, file), path });
    };
    const add = make("button", { ariaLabel: `Add ${nameOf(place)}`, onclick: () => choose("file", take) }, "Add…");
    return [make("span", {}, place), add];
  });
}

/** Where the files hold several maps, a menu of them. */
function listMaps({ files, path, maps }: Outcome): Child {
  if (!files || maps.length < 2) return null;
  const menu = make("select", { ariaLabel: "Map" });
  const start = sharedFolder(maps).length;
  for (const each of maps) menu.append(new Option(each.slice(start), each, false, each === path));
  menu.onchange = () => {
    void open({ files, path: menu.value });
    menu.value = path; // it names this map for as long as this one shows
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
  let outcome: Outcome | null = null;
  try {
    outcome = await Promise.race([api.load(source, proxy(report)), failed]);
    if (opening !== worker) return;

    title ||= nameOf(outcome.path);
    if (outcome.cause !== null) throw new Error(outcome.cause);
    report("Drawing");
    const first = await drawFirstFrame(api);
    if (opening !== worker) return;
    const session = { api, title, outcome, ...first, missing: listMissing(outcome), maps: listMaps(outcome) };
    shown?.worker.terminate();
    [opening, shown] = [null, { session, worker, address }];
    hideProgress();
    setAddress(address);
    showViewer(session);
  } catch (error) {
    giveUp();
    failure = outcome;
    showError(
      `Cannot open ${title || "that"}`,
      messageOf(error),
      outcome && listMissing(outcome),
      outcome && listMaps(outcome),
    );
  }
}

export function openSample({ name, title }: Sample): Promise<void> {
  return open({ url: new URL(`maps/${name}.tmx`, location.href).href }, `#map/${name}`, title);
}

export function openFiles(files: Given): Promise<void> {
  const onScreen = screens.viewer.inert ? null : shown?.session.outcome;
  return open({ files, earlier: [failure, onScreen].flatMap((outcome) => (outcome?.files ? outcome : [])) });
}
