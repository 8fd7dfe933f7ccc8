/* What the front page offers. The build reads these too, to gather their files. */

export interface Card {
  name: string;
  title: string;
  about: string;
}

/** assets/NAME.tmx, whose picture is drawn around `middle`. */
export interface Sample extends Card {
  middle: [number, number];
}

/** examples/NAME, whose picture is docs/images/NAME.png. Its `keys` get buttons, for those who have no keyboard. */
export interface Example extends Card {
  keys: string[];
}

// prettier-ignore
export const SAMPLES: Sample[] = [
  { name: "village", title: "Village", about: "Orthogonal, with animated water and houses to walk behind.", middle: [950, 700] },
  { name: "dusk", title: "Village at dusk", about: "Lamps, shadows and windows that glow.", middle: [950, 640] },
  { name: "terrain", title: "Island", about: "Isometric land with hills, a shore and a town.", middle: [2304, 1420] },
  { name: "isometric", title: "Hamlet", about: "Isometric, with things sorted by depth.", middle: [1024, 480] },
  { name: "hexagonal", title: "Realm", about: "Hexagons, each with its cost to cross.", middle: [720, 320] },
];

// prettier-ignore
export const EXAMPLES: Example[] = [
  { name: "transport", title: "Transport", about: "Towns, railways and ships, on land that you can reshape.", keys: ["Space", "+", "-", "R", "T"] },
  { name: "dungeon", title: "Dungeon", about: "Find six gems by torchlight, in the fog of war.", keys: ["Space", "Tab"] },
  { name: "sidescroller", title: "Sidescroller", about: "Run, jump and climb to the flag, past lifts and slimes.", keys: ["Space"] },
  { name: "walker", title: "Walker", about: "Click anywhere, and a figure finds its way there.", keys: ["Tab"] },
  { name: "wanderer", title: "Wanderer", about: "An endless wood that is made as you come near.", keys: ["Space"] },
  { name: "scroll", title: "Scroll", about: "A map larger than its window, and a camera.", keys: [] },
  { name: "fade", title: "Fade", about: "Two layers built from arrays, from dawn to dusk.", keys: [] },
];
