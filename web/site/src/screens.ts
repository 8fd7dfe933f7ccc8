/* The page has three screens. Those that are not shown keep their layout, so a map can be drawn before it appears. */
import { find } from "./dom.ts";

export const screens = { home: find("div", "home"), viewer: find("div", "viewer"), player: find("div", "player") };

const HOME_TITLE = document.title;

export function showScreen(name: keyof typeof screens, title = ""): void {
  for (const screen of Object.values(screens)) screen.inert = screen !== screens[name];
  document.title = title ? `${title} · Kilim` : HOME_TITLE;
}

/** Notes the screen in the address, for the Back button and for links, with no `hashchange`. */
export function setAddress(hash: string): void {
  if (location.hash !== hash) history.pushState(null, "", hash);
}
