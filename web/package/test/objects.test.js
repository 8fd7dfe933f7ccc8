/* The API as JavaScript sees it. The library's own tests cover what it computes. */
import assert from "node:assert/strict";
import test from "node:test";
import * as kilim from "kilim";
import { CLEAR, GREEN, RED, asset, hasCode, pixelAt, smallMap } from "./support.js";

const { createView, describeProperties, loadMap } = kilim;

test("cells are drawn, picked and read back", async (t) => {
  const { map, ground, tileset } = await smallMap(t);
  ground.setCell(1, 0, 1);
  ground.writeCells({ x: 2, y: 0, width: 2, height: 1 }, [2, 2 | kilim.CELL_FLIP_X]);
  assert.deepEqual([...ground.readCells({ x: 0, y: 0, width: 4, height: 1 })], [0, 1, 2, 0x80000002]);
  assert.equal(map.findTile(ground.getCell(3, 0)), tileset.tiles[1]);
  assert.deepEqual(ground.blocks, [{ x: 0, y: 0, width: 16, height: 16 }]);

  const view = createView(map, { width: 32, height: 8, threads: 2 });
  assert.equal(view.instructionSet, "simd128");
  const first = view.draw();
  assert.deepEqual(
    [0, 8, 16].map((x) => pixelAt(first, 32, x, 0)),
    [CLEAR, RED, GREEN],
  );
  assert.deepEqual(view.pick(9.5, 3.25), { kind: "cell", layer: ground, cell: { x: 1, y: 0 } });
  assert.equal(view.pick(9, 3, ["sprite"]), null);

  ground.visible = false;
  assert.deepEqual(pixelAt(view.draw(new Uint8Array(32 * 8 * 4)), 32, 8, 0), CLEAR);
  assert.deepEqual(pixelAt(first, 32, 8, 0), RED, "an earlier result is the caller's own");
});

test("a view that changes shape but not area is drawn afresh", async (t) => {
  const { map, ground } = await smallMap(t);
  ground.fillRectangle(
    { x: 0, y: 0, width: 10, height: 10 },
    { area: { x: 0, y: 0, width: 2, height: 1 }, cells: [1, 2] },
  );
  const view = createView(map, { width: 32, height: 16 });
  view.draw();
  view.resize(16, 32);
  assert.deepEqual(view.draw(), createView(map, { width: 16, height: 32 }).draw());
});

test("the camera moves, and a PNG holds the view", async (t) => {
  const { map, ground } = await smallMap(t);
  ground.setCell(5, 5, 2);
  const view = createView(map, { width: 20, height: 10, filter: "sharp" });
  view.setZoom(2);
  view.centerOn(44, 44);
  view.background = "#00f";
  assert.deepEqual([view.scroll, view.zoom, view.filter], [{ x: 39, y: 41.5 }, { x: 2, y: 2 }, "sharp"]);
  assert.deepEqual(view.mapToFrame({ x: 44, y: 44 }), { x: 10, y: 5 });
  assert.deepEqual(pixelAt(view.draw(), 20, 0, 0), [0, 0, 255, 255]);

  view.color = "#c08040d0";
  const other = await kilim.createMap({ grid: map.grid, files: { "view.png": await view.toPng() } });
  assert.deepEqual((await other.loadImage("view.png")).readPixels(), view.draw());
  other.destroy();
  await assert.rejects(view.toPng({ signal: AbortSignal.abort() }), { name: "AbortError" });
  view.resize(2048, 1024);
  await assert.rejects(view.toPng({ onProgress: () => view.scrollBy(1, 0) }), /has moved/);
});

test("layers, objects and sprites have plain getters and setters", async (t) => {
  const { map, ground, image } = await smallMap(t);
  const group = map.addLayer("group", "all");
  const things = map.addLayer("objects", "things");
  things.move(group);
  things.set({ name: "coins", className: "Loot", offset: { x: 1, y: 2 } });
  things.blend = "color-dodge";
  assert.deepEqual(
    [things.name, things.className, things.offset, things.blend],
    ["coins", "Loot", { x: 1, y: 2 }, "color-dodge"],
  );
  assert.deepEqual(
    map.allLayers.map((layer) => layer.name),
    ["ground", "all", "coins"],
  );
  assert.ok(things.parent === group && map.findLayer("coins") === things && things.map === map);
  assert.equal(map.findLayer("nothing"), null);
  assert.throws(() => (things.offset.x = 5), TypeError);

  const coin = things.addShape("ellipse", { x: 8, y: 8, width: 4, height: 6 });
  coin.className = "Münze 🪙";
  coin.position = { x: 16, y: 24 };
  assert.deepEqual([coin.shape, coin.x, coin.y, coin.height], ["ellipse", 16, 24, 6]);
  assert.ok(map.findObjects({ className: "Münze 🪙" })[0] === coin);
  assert.equal(map.findObjects({ area: { x: 0, y: 0, width: 4, height: 4 } }).length, 0);

  const sprite = ground.addSprite({ image, source: { x: 0, y: 0, width: 8, height: 8 } });
  sprite.moveTo(40, 0);
  sprite.source = { x: 8, y: 0, width: 8, height: 8 };
  const view = createView(map, { width: 80, height: 8 });
  assert.deepEqual(pixelAt(view.draw(), 80, 41, 1), GREEN);
  assert.ok(view.pick(41, 1).sprite === sprite && sprite.image === image);
  assert.deepEqual(sprite.position, { x: 40, y: 0 });
});

test("properties are a plain object, and survive saving", async (t) => {
  const map = await loadMap(asset("village.tmx"));
  t.after(() => map.destroy());
  const values = { hp: 3, speed: 1.5, boss: true, name: "<Ayşe>", stats: { luck: 7 }, drops: ["a", 2] };
  for (const [name, value] of Object.entries(values)) map.setProperty(name, value);
  map.setProperty("glow", "#ff800080", "color");
  map.setProperty("__proto__", "a name like any other");

  const copy = await loadMap("copy.tmj", { files: { "copy.tmj": map.write(asset("copy.tmj")) } });
  t.after(() => copy.destroy());
  for (const [name, value] of Object.entries(values))
    assert.equal(JSON.stringify(copy.properties[name]), JSON.stringify(value));
  assert.equal(copy.properties.__proto__, "a name like any other");
  assert.equal(copy.properties.toString, undefined);
  assert.deepEqual(
    describeProperties(copy.properties).find(({ name }) => name === "glow"),
    {
      name: "glow",
      value: "#ff800080",
      type: "color",
      typeName: "",
      inherited: false,
    },
  );
});

test("an object inherits its tile's properties", async (t) => {
  const { map } = await smallMap(t);
  map.setTileProperty(1, "solid", true);
  map.setTileProperty(1, "worth", 1);
  const object = map.addLayer("objects").addTileObject(1, 0, 8);
  object.setProperty("worth", 5);
  assert.deepEqual({ ...object.properties }, { worth: 5, solid: true });
  assert.deepEqual(
    describeProperties(object.properties).map(({ inherited }) => inherited),
    [false, true],
  );
});

test("a body falls, lands and tells on what", async (t) => {
  const { map, ground } = await smallMap(t);
  for (let x = 0; x < 10; x++) ground.setCell(x, 5, 1);
  const collider = kilim.createCollider(map, { layerName: "ground" });
  const body = kilim.createBody(map, {
    position: { x: 20, y: 10 },
    box: { x: -2, y: -4, width: 4, height: 4 },
    gravity: 500,
  });
  assert.equal(body.ground, null);
  for (let i = 0; i < 60; i++) assert.ok(body.move(collider, 1 / 60));
  body.velocity.x = 8;
  body.move(collider, 1);
  assert.deepEqual([body.position.x, Math.round(body.position.y), body.onGround], [28, 40, true]);
  assert.ok(body.ground.layer === ground && body.ground.tile === map.findTile(1));
  assert.deepEqual(collider.castRay({ x: 4, y: 0 }, { x: 4, y: 80 }).cell, { x: 0, y: 5 });
  assert.equal(collider.castRay({ x: 4, y: 0 }, { x: 4, y: 8 }), null);
  assert.throws(() => body.move(collider, -1), hasCode("argument"));

  const probe = kilim.createBody(map, { box: { x: 0, y: 0, width: 80, height: 80 }, mask: 1 });
  for (let x = 0; x < 10; x++) ground.setCell(x, 6, 1);
  body.groups = 1;
  collider.addBody(body);
  assert.ok(probe.findOverlaps(collider).some((hit) => hit.body === body));
  body.destroy();
  assert.equal(probe.findOverlaps(collider).length, 20);
});

test("a path heeds a cost in JavaScript, and a follower walks it", async (t) => {
  const { map } = await smallMap(t);
  const finder = kilim.createPathfinder(map);
  const ends = { from: { x: 0, y: 0 }, to: { x: 2, y: 0 } };
  const path = finder.find({ ...ends, cost: (_, to) => (to.x === 1 && to.y === 0 ? Infinity : 1) });
  assert.deepEqual([path.outcome, path.cost, path.cells[2]], ["found", 4, { x: 1, y: 1 }]);
  assert.deepEqual(finder.findReach({ from: ends.from }, 1).costs, [0, 1, 1]);

  const follower = kilim.createFollower(map);
  const body = kilim.createBody(map, { position: { x: 4, y: 4 } });
  follower.setPath(path);
  assert.equal(follower.move(body, null, 100, 1), "idle");
  assert.deepEqual(body.position, { x: 20, y: 4 });

  const fault = new Error("from the game");
  assert.throws(
    () =>
      finder.find({
        ...ends,
        cost: () => {
          throw fault;
        },
      }),
    fault,
  );
  assert.throws(() => finder.find({ ...ends, cost: () => map.destroy() }), hasCode("argument", /callback/));
  assert.equal(finder.find(ends).cost, 2);
});

test("a history undoes, and a drawer draws", async (t) => {
  const { map, ground, image } = await smallMap(t, { orientation: "isometric", tileWidth: 16 });
  const history = kilim.createHistory(map);
  history.begin("Rename and paint");
  history.setLayer(ground, { name: "floor" });
  history.setCell(ground, { x: 0, y: 0 }, 1);
  history.end();
  map.setProperty("filler", "x".repeat(17));
  assert.deepEqual([history.undoName, ground.name, ground.visible], ["Rename and paint", "floor", true]);
  history.undo();
  assert.deepEqual([ground.name, ground.getCell(0, 0)], ["ground", 0]);
  history.redo();

  let kept;
  map.setTileClass(1, "House");
  map.setDrawer("House", {
    rise: 16,
    spread: 16,
    draw: (site) => (kept = site).addBox({ image, source: { x: 8, y: 0, width: 8, height: 8 } }),
  });
  assert.deepEqual(pixelAt(createView(map, { width: 160, height: 16 }).draw(), 160, 83, 7), GREEN);
  assert.throws(() => kept.cell, hasCode("destroyed"));
});

test("a wrong argument names itself", async (t) => {
  const { map, ground } = await smallMap(t);
  const other = await smallMap(t);
  const view = createView(map, { width: 8, height: 8 });
  assert.throws(() => view.scrollTo("1", 2), /^TypeError: x must be a number, not "1"/);
  assert.throws(() => view.scrollTo(NaN, 2), hasCode("argument", /scrollTo/));
  assert.throws(() => ground.getCell(2 ** 40, 0), RangeError);
  assert.throws(() => (view.filter = "smooth"), /one of "nearest", "bilinear", "sharp"/);
  assert.throws(() => createView(map, { width: 8, heigth: 8 }), /no field "heigth"/);
  assert.throws(() => createView(ground, { width: 8, height: 8 }), /must be a TileMap/);
  assert.throws(() => ground.writeCells({ x: 0, y: 0, width: 2, height: 2 }, [1]), /must have 4 items/);
  assert.throws(() => map.addImage({ data: new Uint8Array(4), width: 2, height: 2 }), RangeError);
  assert.throws(() => view.hideLayer(other.ground), /another map/);
  assert.throws(() => ground.setCell(50, 0, 1), hasCode("argument", /not within/));
  assert.throws(() => kilim.createCollider(map, { layerName: "wals" }), /ground/);
  assert.throws(() => createView(map, { width: 30000, height: 30000 }).draw(), hasCode("memory"));
});

test("a saved game brings a fresh load to the same state", async () => {
  const [map, fresh, other] = await Promise.all(
    ["village", "village", "hexagonal"].map((name) => loadMap(asset(`${name}.tmx`))),
  );
  map.layers[0].setCell(3, 4, 0);
  const saved = kilim.saveGame(map, "gold: 7");
  const { data, mapName } = await kilim.readSavedGame(saved);
  assert.deepEqual([new TextDecoder().decode(data), mapName], ["gold: 7", "village"]);
  assert.notEqual(fresh.layers[0].getCell(3, 4), 0);
  kilim.applySavedGame(fresh, saved);
  assert.equal(fresh.layers[0].getCell(3, 4), 0);
  assert.throws(() => kilim.applySavedGame(other, saved), hasCode("mismatch"));
  await assert.rejects(kilim.readSavedGame(saved.subarray(0, 20)), hasCode("format"));
});

test("a map that came in zstd is written with zlib", async () => {
  const frame = Buffer.from([0x28, 0xb5, 0x2f, 0xfd, 0x20, 4, 0x21, 0, 0, 0, 0, 0, 0]).toString("base64");
  const layer = `<layer width="1" height="1"><data encoding="base64" compression="zstd">${frame}</data></layer>`;
  const text = `<map orientation="orthogonal" width="1" height="1" tilewidth="8" tileheight="8">${layer}</map>`;
  const map = await loadMap("a.tmx", { files: { "a.tmx": text } });
  assert.match(new TextDecoder().decode(map.write("a.tmx")), /compression="zlib"/);
  assert.throws(() => map.write("a.tmx", { compression: "zstd" }), hasCode("argument", /cannot write it/));
});

test("a polygon's points and a text's words can be set, and other changes leave them alone", async (t) => {
  const { map } = await smallMap(t);
  const [layer, box] = [map.addLayer("objects"), { x: 0, y: 0, width: 8, height: 8 }];
  const [polygon, label] = [layer.addShape("polygon", box), layer.addShape("text", box)];
  const points = [0, 5, 9].map((x) => ({ x, y: x % 9 }));
  polygon.points = points;
  label.text = { ...label.text, text: "Inn" };
  polygon.name = label.name = "changed";
  assert.deepEqual([polygon.points, label.text.text], [points, "Inn"]);
});
