/* The gallery, and what can be done with a map once it shows. */
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { createView, loadMap } from "kilim";
import { ART, GREEN, RED, layer, tmx } from "./maps.js";
import { PHONE, ROOT, button, chooseBy, colorAt, decodePng, eventually, reads, shows, visit } from "./support.js";

/** Red ground, with a green wall down its seventh column. */
const WALLED = layer("ground", () => 1) + layer("Collision", (x) => (x === 6 ? 2 : 0));

async function openMap(t, layers, device) {
  const page = await visit(t, "", device);
  await chooseBy(button(page, "Choose files"), { ...ART, "room.tmx": tmx(layers) });
  await reads(page.locator("#place"), /^4, 4$/);
  const { x, y, width, height } = await page.locator("#frame").boundingBox();
  const side = 16 * Math.min(4, (0.92 * Math.min(width, height)) / 144);
  /** The middle of a cell in the window, until the camera moves. */
  const at = (column, row) => [x + width / 2 + (column - 4) * side, y + height / 2 + (row - 4) * side];
  return { page, at, place: page.locator("#place"), zoom: page.locator("#zoom") };
}

async function holdUntil(page, key, locator, pattern) {
  await page.keyboard.down(key);
  await reads(locator, pattern);
  await page.keyboard.up(key);
}

async function save(page, choice) {
  await button(page, "Save PNG").click();
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("button", { name: choice }).click(),
  ]);
  return { name: download.suggestedFilename(), ...(await decodePng(fs.readFileSync(await download.path()))) };
}

test("each sample in the gallery has a picture, and opens with nothing wrong", async (t) => {
  const page = await visit(t);
  const cards = await page.locator("#sample-cards a").all();
  assert.ok(cards.length >= 4);
  for (const card of cards) {
    await card.click();
    await reads(page.locator("#map-title"), new RegExp(await card.locator("h3").textContent()));
    assert.match(await page.locator("#check-panel").textContent(), /Nothing is wrong/);
    await page.goBack();
  }
  await page.evaluate(() =>
    Promise.all([...document.images].map((image) => ((image.loading = "eager"), image.decode()))),
  );
});

test("the mouse and the keys pan and zoom", async (t) => {
  const { page, at, place, zoom } = await openMap(t, WALLED);
  await page.mouse.move(...at(6, 5));
  await page.mouse.down();
  await page.mouse.move(...at(4, 4), { steps: 2 });
  await page.mouse.up();
  await reads(place, /^6, 5$/);
  await shows(page, GREEN);

  await page.keyboard.press("1");
  await reads(zoom, /^100%$/);
  await page.keyboard.press("+");
  await reads(zoom, /^141%$/);
  await page.mouse.wheel(0, -300);
  await reads(zoom, /^283%$/);
  await reads(place, /^6, 5$/);
  await holdUntil(page, "ArrowLeft", place, /^0, 5$/);
  await page.keyboard.press("0");
  await reads(place, /^4, 4$/);
});

test("shapes and text show, and a click gives the properties of a cell or an object", async (t) => {
  const objects = `<objectgroup name="notes" color="#0000ff">
    <object id="1" name="pond" x="0" y="48" width="48" height="48"><ellipse/><properties>
      <property name="fish" type="class" propertytype="Stock"><properties><property name="carp" type="int" value="7"/></properties></property>
    </properties></object>
    <object id="2" x="54" y="56" width="40" height="40"><text pixelsize="32" color="#ffffff">█</text></object>
  </objectgroup>`;
  const { page, at } = await openMap(t, WALLED + objects);
  const first = page.locator(".thing").first();
  await shows(page, [255, 255, 255], 0.45);
  assert.ok((await colorAt(page, 0.22, 0.5))[2] > 20, "the pond is tinged with blue");

  await page.mouse.click(...at(6, 1));
  await reads(first, /cell\s+Collision\s+Cell\s+6, 1[^]*Tile\s+1[^]*speed\s+float\s+1\.5/i);
  await page.mouse.click(...at(1, 4));
  await reads(first, /object\s+pond[^]*ellipse/i);
  await first.getByText("fish").click();
  await reads(first, /carp\s+int\s+7/);

  await page.getByRole("tab", { name: "Layers" }).click();
  await page.getByLabel("Shapes and text").uncheck();
  await shows(page, RED, 0.45);
  await shows(page, RED, 0.22);
});

test("a map's lights show, and can be turned off", async (t) => {
  const night = `<properties><property name="kilim:ambient" type="color" value="#ff400000"/></properties>
    <objectgroup><object id="1" x="72" y="72" width="1" height="1"><properties>
      <property name="kilim:light" type="color" value="#ffffffff"/>
      <property name="kilim:light_radius" type="float" value="32"/>
    </properties></object></objectgroup>`;
  const { page } = await openMap(t, WALLED + night);
  await shows(page, [64, 0, 0], 0.2, 0.2);
  assert.ok((await colorAt(page, 0.47, 0.47))[0] > 150, "it is bright by the lamp");
  await page.getByLabel("Lights").uncheck();
  await shows(page, RED, 0.2, 0.2);
});

test("lights that are past the limit are turned off, and the map still shows", async (t) => {
  const lamp = `<object x="72" y="72" width="1" height="1"><properties>
    <property name="kilim:light" type="color" value="#ffffffff"/>
    <property name="kilim:light_radius" type="float" value="4096"/>
  </properties></object>`;
  const night = `<properties><property name="kilim:ambient" type="color" value="#ff400000"/></properties>`;
  const { page } = await openMap(t, `${WALLED}${night}<objectgroup>${lamp.repeat(8000)}</objectgroup>`);
  await reads(page.getByRole("alert"), /Cannot draw the lights/);
  assert.equal(await page.getByLabel("Lights").isChecked(), false);
  await shows(page, RED, 0.2, 0.8);
});

test("a figure walks by keys and by clicks, and stops at walls", async (t) => {
  const { page, at, place } = await openMap(t, WALLED);
  const walls = page.getByLabel("Walls");
  await button(page, "Walk").click();
  assert.equal(await walls.inputValue(), "Collision");
  await eventually(async () => assert.notDeepEqual(await colorAt(page, 0.5, 0.45), RED));
  await page.mouse.click(...at(4, 2));
  await reads(place, /^4, 2$/);

  // It slides down along the wall. With none, it would end in the far corner.
  await page.keyboard.down("ArrowRight");
  await holdUntil(page, "ArrowDown", place, /^5, 8$/);
  await walls.selectOption({ index: 0 });
  await reads(place, /^8, 8$/);
  await page.keyboard.up("ArrowRight");

  await page.getByLabel("Gravity").check();
  await holdUntil(page, "Space", place, /^8, [5-7]$/);
  await page.keyboard.press("Escape");
  assert.equal(await button(page, "Walk").getAttribute("aria-pressed"), "false");
});

test("a saved PNG has the pixels that the package draws, without the layers that are hidden", async (t) => {
  const page = await visit(t, "#map/hexagonal");
  await page.getByRole("checkbox", { name: "sea" }).uncheck();
  const whole = await save(page, "The whole map");
  const map = await loadMap(path.join(ROOT, "assets/hexagonal.tmx"));
  const { x, y, width, height } = map.getBounds("layers");
  const view = createView(map, { width, height, likeTmxrasterizer: true });
  map.findLayer("sea").visible = false;
  view.scrollTo(x, y);
  assert.deepEqual([whole.name, whole.width, whole.height], ["Realm.png", width, height]);
  assert.ok(Buffer.from(view.draw()).equals(Buffer.from(whole.data)));

  const part = await save(page, "What is in view");
  const frame = await page.locator("#frame").boundingBox();
  assert.deepEqual([part.width, part.height], [frame.width, frame.height]);
});

test("on a phone, fingers pan, pinch, pick and walk, and nothing is wider than the screen", async (t) => {
  const { page, at, place, zoom } = await openMap(t, WALLED, PHONE);
  const devTools = await page.context().newCDPSession(page);
  const touch = (type, ...places) =>
    devTools.send("Input.dispatchTouchEvent", { type, touchPoints: places.map(([x, y], id) => ({ x, y, id })) });
  await touch("touchStart", at(6, 3));
  await touch("touchMove", at(4, 4));
  await touch("touchEnd");
  await reads(place, /^6, 3$/);
  await reads(zoom, /^249%$/);
  await touch("touchStart", at(3, 4), at(5, 4));
  await touch("touchMove", at(2, 4), at(6, 4));
  await touch("touchEnd");
  await reads(zoom, /^498%$/);
  await page.touchscreen.tap(...at(4, 4));
  await reads(page.locator("#inspect-panel"), /Cell\s+6, 3/);

  await button(page, "Walk").tap();
  const pad = await page.locator("#viewer .pad").boundingBox();
  await touch("touchStart", [pad.x + pad.width / 2, pad.y + pad.height - 8]);
  await reads(place, /, 8$/);
  await touch("touchEnd");

  await page.goBack();
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), PHONE.viewport.width);
});
