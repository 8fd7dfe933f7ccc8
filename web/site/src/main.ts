/* Fills the front page, and leads each address and each dropped file to its screen. */
import { fill, find, make } from "./dom.ts";
import { type Card, EXAMPLES, SAMPLES } from "./gallery.ts";
import { hideNotice } from "./notice.ts";
import { play, stopPlaying } from "./player/player.ts";
import { showScreen } from "./screens.ts";
import { acceptFiles } from "./viewer/choosing.ts";
import { cancelOpening, openFiles, openSample, showLastMap } from "./viewer/opening.ts";

function cardFor({ title, about }: Card, href: string, picture: string, verb: string): HTMLElement {
  const image = make("img", { loading: "lazy", src: picture, alt: "" });
  const cover = make("div", { className: "cover" }, image, make("span", { ariaHidden: "true" }, verb));
  return make("a", { className: "card", href }, cover, make("h3", {}, title), make("p", {}, about));
}

function followAddress(): void {
  const { hash } = location;
  const sample = SAMPLES.find(({ name }) => hash === `#map/${name}`);
  const example = EXAMPLES.find(({ name }) => hash === `#play/${name}`);
  cancelOpening();
  stopPlaying();
  hideNotice();
  if (example) void play(example);
  else if (!showLastMap(hash)) {
    showScreen("home");
    if (sample) void openSample(sample);
  }
}

fill(
  find("div", "sample-cards"),
  ...SAMPLES.map((card) => cardFor(card, `#map/${card.name}`, `pictures/maps/${card.name}.png`, "Open")),
);
fill(
  find("div", "example-cards"),
  ...EXAMPLES.map((card) => cardFor(card, `#play/${card.name}`, `pictures/${card.name}.png`, "Play")),
);
acceptFiles((files) => {
  if (stopPlaying()) showScreen("home");
  void openFiles(files);
});
addEventListener("hashchange", followAddress);
followAddress();
