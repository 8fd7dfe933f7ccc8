import assert from "node:assert/strict";
import fs from "node:fs";
import test from "node:test";
import { createView, generateWorld, openWorld } from "kilim";
import { GREEN, asset, hasCode, pixelAt, serve, sheet } from "./support.js";

const around = (x) => [{ x, y: 0, width: 8, height: 8 }];

test("a world on a server fetches only the maps that are near, each with its images", async (t) => {
  const maps = Array.from({ length: 20 }, (_, i) => ({
    fileName: `maps/${i}.tmx`,
    x: i * 1000,
    y: 0,
    width: 8,
    height: 8,
  }));
  const { url, requests } = await serve(t, asset(""), ({ url: path }, response) => {
    if (path.endsWith(".world")) return response.end(JSON.stringify({ maps }));
    if (path.endsWith(".png")) return response.end(fs.readFileSync(asset("walker.png")));
    const layer = `<imagelayer><image source="../${/\d+/.exec(path)}.png"/></imagelayer>`;
    return (
      path !== "/maps/9.tmx" &&
      response.end(`<map width="1" height="1" tilewidth="8" tileheight="8" orientation="orthogonal">${layer}</map>`)
    );
  });
  const events = [];
  const notify = ({ kind, level, error }) => events.push(`${kind} ${level.name}${error ? ` ${error.code}` : ""}`);
  const world = await openWorld(`${url}/all.world`, { margin: 200, memory: 1, notify });
  t.after(() => world.destroy());

  await world.stream(around(3000));
  const [third] = world.members;
  const view = createView(third, { width: 8, height: 8 });
  assert.equal(third.layers[0].image.path, "/3.png");
  assert.deepEqual(requests, ["/all.world", "/maps/3.tmx", "/3.png"]);

  await world.stream(around(9000));
  assert.ok(third.destroyed && view.destroyed);
  await world.stream(around(3000));
  assert.deepEqual(events.toSorted(), ["failed 9 file", "leaving 3", "loaded 3", "loaded 3"]);
});

test("a generator fills an endless world, and what it throws comes through", async (t) => {
  const fault = new Error("from the game");
  const grid = { width: 64, height: 64, tileWidth: 8, tileHeight: 8 };
  const world = await generateWorld({ grid }, (map, column) => {
    if (column === -100) throw fault;
    if (column === -200) world.destroy();
    map.addTileset({ image });
    map.addLayer("objects").remove();
    map.addLayer("tiles").setCell(0, 0, column === 7 ? 2 : 1);
  });
  t.after(() => world.destroy());
  const image = world.addImage(sheet());
  const view = createView(world, { width: 8, height: 8 });
  view.scrollTo(7 * 512, 0);
  void world.stream([view.area]);
  assert.deepEqual(pixelAt(view.draw(), 8, 0, 0), GREEN);
  await assert.rejects(world.stream(around(-100 * 512 + 200)), fault);
  await assert.rejects(world.stream(around(-200 * 512 + 200)), hasCode("argument", /callback/));
});
