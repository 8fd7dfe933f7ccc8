/* Light, sight and the other ways in which a view changes its picture. */
import assert from "node:assert/strict";
import test from "node:test";
import * as kilim from "kilim";
import { GREEN, RED, hasCode, pixelAt, smallMap } from "./support.js";

const BLACK = [0, 0, 0, 255];

/** Red ground, and a green wall down column 5 that is opaque. */
async function room(t) {
  const { map, ground } = await smallMap(t);
  const walls = map.addLayer("tiles", "walls");
  ground.fillRectangle(
    { x: 0, y: 0, width: 10, height: 10 },
    { cells: [1], area: { x: 0, y: 0, width: 1, height: 1 } },
  );
  for (let y = 0; y < 10; y++) walls.setCell(5, y, 2);
  walls.setProperty(kilim.OPAQUE_PROPERTY, true);
  const view = kilim.createView(map, { width: 80, height: 80 });
  return { map, ground, walls, view, at: (x, y) => pixelAt(view.draw(), 80, x, y) };
}

test("a light is an object, which lights the dark up to a wall", async (t) => {
  const { map, view, at } = await room(t);
  view.setAmbient("#000");
  assert.deepEqual(at(20, 40), BLACK);
  const lamp = map.addLight({ position: { x: 20, y: 40 }, radius: 100, brightness: 4 });
  assert.deepEqual([at(20, 40), at(70, 40), lamp.radius], [RED, BLACK, 100]);
  lamp.position = { x: 70, y: 40 };
  assert.deepEqual([at(20, 40), at(70, 40)], [BLACK, RED]);
  lamp.set({ color: "#00f", brightness: 1 });
  assert.deepEqual(at(70, 40), BLACK);
  assert.throws(() => (lamp.radius = NaN), hasCode("argument"));
  lamp.remove();
  assert.throws(() => lamp.radius, hasCode("destroyed", /Light/));
  view.setAmbient(null);
  assert.deepEqual([at(20, 40), at(44, 40)], [RED, GREEN]);
});

test("a view lets go of its occluders when they are destroyed", async (t) => {
  const { map, view, at } = await room(t);
  view.setAmbient("#000");
  map.addLight({ position: { x: 20, y: 40 }, radius: 100, brightness: 8 });
  const [replaced, nothing] = [1, 2].map(() => kilim.createCollider(map, { property: "none" }));
  view.setOccluders(replaced);
  view.setOccluders(nothing);
  replaced.destroy();
  assert.deepEqual(at(60, 40), RED);
  nothing.destroy();
  assert.deepEqual(at(60, 40), BLACK);
});

test("sight stops at what is opaque, and goes with its collider", async (t) => {
  const { map } = await room(t);
  const [from, before, behind] = [2, 4, 7].map((x) => ({ x, y: 3 }));
  const sight = kilim.createSight(map);
  assert.deepEqual([sight.test(from, before, 9), sight.test(from, behind, 9)], [true, false]);
  const { cells } = sight.find(from, 20);
  assert.deepEqual([cells[0], cells.length], [from, 60]);
  assert.equal(kilim.createSight(map, { isOpaque: ({ x }) => x === 3 }).test(from, before, 9), false);

  const collider = kilim.createCollider(map, { layerName: "walls" });
  const dependent = kilim.createSight(map, { collider });
  collider.destroy();
  assert.throws(() => dependent.find(from, 3), hasCode("destroyed"));
});

test("an hour stands for an ambient colour and a sun", async (t) => {
  const { view, at } = await room(t);
  view.setHour(19);
  const evening = at(9, 9);
  const { ambient, sun } = kilim.daylightAt(19);
  view.setHour(12);
  assert.notDeepEqual(at(9, 9), evening);
  view.setAmbient(ambient);
  view.setSun(sun);
  assert.deepEqual(at(9, 9), evening);
});

test("a roll turns the picture, and rows can be shifted", async (t) => {
  const { view, walls, at } = await room(t);
  view.roll = 90;
  assert.deepEqual([at(10, 44), at(44, 10), view.pick(10, 44).layer], [GREEN, RED, walls]);
  view.roll = 0;
  view.setRowTransforms(walls, [{ shift: { x: 16, y: 0 } }, {}]);
  assert.deepEqual([at(28, 0), at(44, 0), at(28, 1), at(44, 1)], [GREEN, RED, RED, GREEN]);
  view.setRipple(walls, null);
  assert.deepEqual(at(28, 0), RED);
});

test("a sprite stands on a floor in perspective", async (t) => {
  const { map, view, ground, walls } = await room(t);
  view.setPerspective(ground, { horizon: 0.25 });
  const stand = (y) => view.standOn(ground, walls, { tile: map.findTile(1), position: { x: 40, y } });
  assert.deepEqual(stand(40).position, { x: 40, y: 60 });
  assert.ok(stand(0).scale.x < stand(40).scale.x);
  assert.equal(stand(1e4), null);
});

test("a fog hides what is unseen, and dims what is remembered", async (t) => {
  const { map, view, at } = await room(t);
  const [fog, sight] = [map.openFog("player"), kilim.createSight(map)];
  assert.equal(map.openFog("player"), fog);
  view.setFog(fog);
  fog.setViewer(1, sight.find({ x: 2, y: 3 }, 20).cells);
  assert.deepEqual([at(20, 28), at(76, 28), fog.getState({ x: 9, y: 3 })], [RED, BLACK, "unseen"]);
  fog.setViewer(1, []);
  assert.deepEqual([at(20, 28), fog.getState({ x: 2, y: 3 })], [[105, 0, 0, 255], "remembered"]);
  fog.remove();
  assert.throws(() => view.setFog(fog), hasCode("destroyed", /Fog/));
  assert.deepEqual(at(76, 28), RED);
});

test("a roof fades over a point", async (t) => {
  const { view, walls, at } = await room(t);
  view.fadeRoofs([{ layer: walls, point: { x: 44, y: 4 } }]);
  assert.deepEqual(at(44, 70), RED);
  view.fadeRoofs([]);
  assert.deepEqual(at(44, 70), GREEN);
});

test("a sprite has a filter of its own, or else its layer's", async (t) => {
  const { map, view, at } = await room(t);
  const top = map.addLayer("objects");
  const sprite = top.addSprite({ image: map.tilesets[0].image });
  view.setZoom(4);
  assert.deepEqual(at(31, 8), RED);
  top.filter = "bilinear";
  assert.ok(at(31, 8)[1] > 50);
  sprite.filter = "nearest";
  assert.deepEqual(at(31, 8), RED);
});
