/* What each engine is made to do. This runs in the page, and in Node for the pictures that are expected. */

/* At a third, the middle of each pixel is the middle of a texel, so that no engine's rounding decides the picture. */
export const CASES = {
  scrolling: { zoom: 1 },
  "zoomed out": { zoom: 1 / 3 },
  editing: { zoom: 1, edits: true },
};

/** Frame `n` of a case. The camera goes back and forth, and each edit puts a tile near the middle of the view. */
export function playFrame(engine, scene, { zoom, edits }, n) {
  const along = Math.abs((n % 200) - 100);
  const corner = (middle, size) => Math.round(middle * zoom - size / 2 + along) * Math.round(1 / zoom);
  if (edits) engine.setCell(scene.cell.x + (n % 8), scene.cell.y + ((n >> 3) % 5), scene.gids[n % scene.gids.length]);
  engine.draw(corner(scene.middle.x, scene.width), corner(scene.middle.y, scene.height));
}

const CHECKED_FRAMES = 2;

/** Plays the start of each case, and gives the pictures that `look` then takes. */
export async function takePictures(engine, scene, look) {
  const pictures = {};
  for (const [name, settings] of Object.entries(CASES)) {
    engine.setZoom(settings.zoom);
    for (let n = 0; n < CHECKED_FRAMES; n++) playFrame(engine, scene, settings, n);
    pictures[name] = await look(name);
  }
  return pictures;
}
