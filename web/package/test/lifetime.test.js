import assert from "node:assert/strict";
import test from "node:test";
import * as kilim from "kilim";
import { asset, hasCode, smallMap } from "./support.js";

const isGone = hasCode("destroyed");

/** Reads every getter that it has. */
function assertUnusable(handle) {
  assert.ok(handle.destroyed);
  let tried = 0;
  for (let type = Object.getPrototypeOf(handle); Object.getPrototypeOf(type); type = Object.getPrototypeOf(type)) {
    for (const [name, { get }] of Object.entries(Object.getOwnPropertyDescriptors(type))) {
      if (!get || ["destroyed", "gpuInfo"].includes(name)) continue;
      assert.throws(() => handle[name], isGone, name);
      tried++;
    }
  }
  assert.ok(tried);
}

test("all that is of a map goes with it", async (t) => {
  const { map, ground, image, tileset } = await smallMap(t);
  const collider = kilim.createCollider(map);
  const finder = kilim.createPathfinder(map);
  const [view, body] = [kilim.createView(map, { width: 8, height: 8 }), kilim.createBody(map)];
  collider.addBody(body);
  const handles = [
    map,
    ground,
    image,
    tileset,
    tileset.tiles[0],
    view,
    body,
    collider,
    finder,
    ground.addSprite({ image }),
  ];
  handles.push(
    kilim.createSensor(collider),
    kilim.createFlowField(finder),
    kilim.createHistory(map),
    kilim.createFollower(map),
  );
  handles.push(map.addLayer("objects").addTileObject(1, 0, 0));
  assert.ok(handles.every((handle) => !handle.destroyed));
  map.destroy();
  await smallMap(t); // which takes the same addresses
  handles.forEach(assertUnusable);
  assert.throws(() => view.draw(), /this View has been destroyed/);
  assert.throws(() => body.move(collider, 1), isGone);
  view.destroy();
});

test("what is removed is gone, also while a history refers to it", async (t) => {
  const { map, image } = await smallMap(t);
  const history = kilim.createHistory(map);
  const group = history.addLayer("group", "group");
  const layer = history.addLayer("objects", "things", group);
  const [first, second] = [0, 1].map((x) => history.addTileObject(layer, 1, { x, y: 0 }));
  const sprite = layer.addSprite({ image });
  first.remove();
  assertUnusable(first);
  assert.ok(!second.destroyed);
  group.remove();
  [group, layer, second, sprite].forEach(assertUnusable);
});

test("what a history removes lasts as long as it can come back", async (t) => {
  const { map, ground } = await smallMap(t);
  const history = kilim.createHistory(map);
  history.removeLayer(ground);
  history.undo();
  assert.ok(map.layers[0] === ground);
  history.redo();
  history.clear();
  assertUnusable(ground);
});

test("a tileset takes its tiles with it, and an image goes with its last user", async (t) => {
  const { map, image, tileset } = await smallMap(t);
  const [tile] = tileset.tiles;
  map.removeImage(image);
  assert.equal(image.width, 16);
  map.removeTileset(tileset);
  [tileset, tile, image].forEach(assertUnusable);
});

test("a member takes its own views with it, and leaves the world's", async (t) => {
  const world = await kilim.createWorld();
  t.after(() => world.destroy());
  const member = world.addMap("east", { width: 2, height: 2, tileWidth: 8, tileHeight: 8 }, { x: 16, y: 0 });
  const layer = member.addLayer("tiles");
  assert.ok(layer.map === member && world.findLevel("east").map === member);
  const [own, whole] = [member, world].map((map) => kilim.createView(map, { width: 8, height: 8 }));
  member.destroy();
  [member, layer, own].forEach(assertUnusable);
  assert.equal(whole.draw().length, 256);
});

test("loading, drawing and destroying leak nothing", async () => {
  const round = async () => {
    const map = await kilim.loadMap(asset("village.tmx"));
    const view = kilim.createView(map, { width: 320, height: 200 });
    view.draw();
    await view.toPng();
    kilim.createBody(map).move(kilim.createCollider(map, { filter: () => true }), 0.1);
    map.setProperty("nested", { list: [1, { deep: true }] });
    const size = view.drawInPlace().buffer.byteLength; // all of the module's memory
    map.destroy();
    return size;
  };
  await round();
  const settled = await round();
  for (let i = 0; i < 60; i++) assert.equal(await round(), settled);
});
