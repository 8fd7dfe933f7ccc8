/* The tabs beside the map. */
import { type Child, counted, fill, find, longList, make } from "../dom.ts";
import type { Description, Field, Finding, LayerRow } from "./messages.ts";

const TABS = ["layers", "levels", "inspect", "check"] as const;
type Tab = (typeof TABS)[number];

const side = find("aside", "side");
const tabOf = (tab: Tab): HTMLButtonElement => find("button", `${tab}-tab`);

/** On a phone the panel lies under the map, and is folded away until it is opened. */
export function showTab(chosen: Tab, opens = true): void {
  side.classList.toggle("open", opens);
  for (const tab of TABS) {
    tabOf(tab).ariaSelected = String(tab === chosen);
    find("section", `${tab}-panel`).hidden = tab !== chosen;
  }
}

export const foldPanel = (): void => side.classList.remove("open");

for (const tab of TABS)
  tabOf(tab).onclick = () => showTab(tab, tabOf(tab).ariaSelected !== "true" || !side.classList.contains("open"));

const hint = (text: string): Node => make("p", { className: "hint" }, text);
const nameOr = (name: string): Node => (name ? make("span", { title: name }, name) : make("i", {}, "no name"));

export function showLayers(layers: LayerRow[], toggle: (index: number, visible: boolean) => void): void {
  const row = ([index, { name, kind, depth, visible }]: [number, LayerRow]): Child[] => {
    const box = make("input", { type: "checkbox", checked: visible, onchange: () => toggle(index, box.checked) });
    const label = make("label", { className: "row" }, box, nameOr(name), make("small", { ariaHidden: "true" }, kind));
    label.style.setProperty("--depth", String(Math.min(depth, 8)));
    return [label];
  };
  fill(find("div", "layers"), layers.length ? longList("", [...layers.entries()], row) : hint("It has no layers."));
}

/** `choose` is given -1 for the whole world. */
export function showLevels(levels: string[], choose: (index: number) => void): void {
  const search = find("input", "level-search");
  let chosen = -1;
  const row = ([index, name]: [number, string]): Child[] => {
    const onchange = (): void => choose((chosen = index));
    const radio = make("input", { type: "radio", name: "level", checked: index === chosen, onchange });
    return [make("label", { className: "row" }, radio, nameOr(name))];
  };
  const list = (): void => {
    const found = [...levels.entries()].filter(([, name]) => name.toLowerCase().includes(search.value.toLowerCase()));
    fill(find("div", "levels"), longList("", [[-1, "The whole world"], ...found], row));
  };
  [search.value, search.hidden, search.oninput] = ["", levels.length < 12, list];
  tabOf("levels").hidden = !levels.length;
  list();
}

function listFields(fields: Field[]): Node {
  return longList("fields", fields, ({ name, value, note, color, members }) => {
    const label = make("span", {}, name, note && make("small", {}, note));
    if (members) {
      // Members are listed when they are first opened, since they may nest deeply.
      const details = make("details", {}, make("summary", {}, label));
      details.addEventListener("toggle", () => details.append(listFields(members)), { once: true });
      return [details];
    }
    const swatch = color ? make("span", { className: "swatch" }) : null;
    swatch?.style.setProperty("background-color", color ?? null);
    return [label, make("b", {}, swatch, value)];
  });
}

export function showDescriptions(descriptions: Description[], advice = ""): void {
  const sections = descriptions.map(({ kind, title, facts, properties }, index) =>
    make(
      "details",
      { className: "thing", open: index === 0 },
      make("summary", {}, make("small", {}, kind), nameOr(title)),
      listFields(facts),
      properties.length ? make("h3", {}, "Properties") : hint("No properties"),
      listFields(properties),
    ),
  );
  fill(find("section", "inspect-panel"), advice && hint(advice), ...sections);
}

export function showFindings(findings: Finding[]): void {
  const errors = findings.filter(({ isError }) => isError);
  const warnings = findings.filter(({ isError }) => !isError);
  const badge = find("span", "check-count");
  badge.textContent = findings.length > 99 ? "99+" : String(findings.length || "");
  badge.className = errors.length ? "error" : "warning";
  const row = ({ isError, place, text }: Finding): Child[] => {
    const severity = isError ? "error" : "warning";
    return [make("b", { className: severity }, severity), make("small", {}, place), make("p", {}, text)];
  };
  const total = `${counted(errors.length, "error")} and ${counted(warnings.length, "warning")}`;
  fill(
    find("section", "check-panel"),
    make("h3", { className: findings.length ? "" : "fine" }, findings.length ? total : "Nothing is wrong"),
    hint("These are the checks of “kilim check”: missing files, unknown tiles, dangling references and the like."),
    longList("findings", [...errors, ...warnings], row),
  );
}
