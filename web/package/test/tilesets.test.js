/* Editing tilesets, and files that change. */
import assert from "node:assert/strict";
import fs from "node:fs";
import test from "node:test";
import * as kilim from "kilim";
import { asset, hasCode, serve, smallMap } from "./support.js";

const TILESET = `<tileset name="sheet" tilewidth="16" tileheight="16"><image source="a.png"/>
  <wangsets><wangset name="land" type="corner" tile="-1">
    <wangcolor name="mud" color="#ff0000" tile="-1" probability="1">
      <properties><property name="slow" type="bool" value="true"/></properties>
    </wangcolor>
  </wangset></wangsets></tileset>`;
const MAP = `<map orientation="orthogonal" width="1" height="1" tilewidth="16" tileheight="16">
  <tileset firstgid="1" source="a.tsx"/></map>`;

async function open(t) {
  const files = { "/a.tmx": MAP, "/a.tsx": TILESET, "/a.png": fs.readFileSync(asset("walker.png")) };
  const { url } = await serve(t, asset(""), (request, response) => response.end(files[request.url]));
  const map = await kilim.loadMap(`${url}/a.tmx`);
  t.after(() => map.destroy());
  return { map, history: kilim.createHistory(map), tileset: map.tilesets[0], files };
}

test("a changed Wang set keeps its properties, and can be undone", async (t) => {
  const { history, tileset } = await open(t);
  const [{ values }] = tileset.wangSets;
  history.setWangSets(tileset, [
    { ...values, name: "soil" },
    { name: "new", colors: [{ name: "ice", color: "#fff" }] },
  ]);
  const [soil, added] = tileset.wangSets;
  assert.deepEqual([soil.name, soil.colors[0].properties.slow, added.colors[0].name], ["soil", true, "ice"]);
  assert.throws(() => history.setWangSets(tileset, [{ properties: { made: "up" } }]), TypeError);
  history.undo();
  assert.throws(() => added.name, hasCode("destroyed"));
  assert.equal(tileset.wangSets[0].name, "land");
});

test("a tileset is written, and takes the place of the old one", async (t) => {
  const { map, history, tileset } = await open(t);
  history.setTileClass(2, "door");
  const bytes = map.writeTileset(tileset, "/b.tsj");
  assert.equal(JSON.parse(new TextDecoder().decode(bytes)).image, "a.png");
  const copy = await history.replaceTileset(tileset, "/b.tsj", bytes);
  assert.deepEqual([map.tilesets, copy.path, copy.findTile(1).className], [[copy], "/b.tsj", "door"]);
});

test("an image is read anew", async (t) => {
  const { map, tileset, files } = await open(t);
  assert.equal(await map.reloadImage(tileset.image), tileset.image);
  files["/a.png"] = fs.readFileSync(asset("ground64.png"));
  assert.equal((await map.reloadImage(tileset.image)).width, (await map.loadImage("/a.png")).width);
  assert.notEqual((await map.loadImage("/a.png")).width, tileset.image.width);
});

test("all heights are written through a history", async (t) => {
  const { map } = await smallMap(t, { orientation: "isometric", width: 1, height: 1 });
  const history = kilim.createHistory(map);
  history.setTerrain({});
  assert.throws(() => history.writeHeights([0, 0, 0, 2]), hasCode("argument"));
  history.writeHeights([0, 0, 0, 1]);
  assert.deepEqual([...map.readHeights()], [0, 0, 0, 1]);
  history.undo();
  assert.deepEqual([...map.readHeights()], [0, 0, 0, 0]);
});
