/* Opening a visitor's files, whole, in part and broken. */
import assert from "node:assert/strict";
import { test } from "node:test";
import { ART, BACKDROP, GREEN, RED, SHEET, layer, ldtk, tileset, tmx, zip } from "./maps.js";
import { button, chooseBy, drop, eventually, reads, shows, visit, writeFolder } from "./support.js";

const GREEN_MAP = (source) =>
  tmx(
    layer("ground", () => 2),
    source,
  );
const opens = (page, name) => eventually(async () => assert.equal(await page.title(), `${name} · Kilim`));

async function findings(page) {
  await page.getByRole("tab", { name: "Check" }).click();
  return page.locator("#check-panel").innerText();
}

test("a chosen folder opens its likeliest map, and offers the others", async (t) => {
  const page = await visit(t);
  const folder = writeFolder(t, {
    "maps/a.tmx": tmx(undefined, "../art/colours.tsx"),
    "maps/more/b.xml": GREEN_MAP("../../art/colours.tsx"),
    "art/colours.tsx": tileset(),
    "art/sheet.png": SHEET,
    "package.json": "{}",
  });
  await chooseBy(button(page, "Choose a folder"), folder);
  await opens(page, "a.tmx");
  await shows(page, RED);
  assert.match(await findings(page), /Nothing is wrong/);
  assert.equal(await page.locator("#map-menu option").count(), 2);
  await page.locator("#map-menu select").selectOption({ index: 1 });
  await shows(page, GREEN);

  await page.goBack();
  await reads(page.locator(".hero"), /Drop a map here/);
  await page.goForward();
  await shows(page, GREEN);
});

test("zips open as macOS and Windows make them", async (t) => {
  const page = await visit(t);
  const decomposed = "forêt".normalize("NFD");
  const fromMac = await zip({
    "__MACOSX/game/._a.tmx": "\0\x05\x16\x07",
    "game/.DS_Store": "",
    "game/mac.tmx": tmx(undefined, "forêt/colours.tsx"),
    [`game/${decomposed}/colours.tsx`]: tileset(),
    [`game/${decomposed}/sheet.png`]: SHEET,
  });
  await chooseBy(button(page, "Choose files"), { "Archive.zip": fromMac });
  await opens(page, "mac.tmx");
  await shows(page, RED);
  assert.match(await findings(page), /Nothing is wrong/);
  assert.equal(await page.locator("#map-menu option").count(), 0);

  const inCodePage437 = (name) => Buffer.from(name.replace("é", "\x82"), "latin1");
  const files = {
    "maps\\café.tmx": GREEN_MAP("..\\art\\colours.tsx"),
    "art\\colours.tsx": tileset(),
    "art\\sheet.png": SHEET,
  };
  await drop(t, page, { "GAME.ZIP": await zip(files, inCodePage437) });
  await opens(page, "café.tmx");
  await shows(page, GREEN);
  assert.match(await findings(page), /Nothing is wrong/);

  await drop(t, page, { "cut.zip": fromMac.subarray(0, 300) });
  await reads(page.getByRole("alert"), /cut\.zip: cannot unpack it/);

  const vast = Buffer.from(await zip({ "vast.tmx": tmx() }));
  vast.writeUInt32LE(2 ** 31, vast.lastIndexOf("PK\x01\x02") + 24); // its unpacked size, in the zip's directory
  await drop(t, page, { "vast.zip": vast });
  await reads(page.getByRole("alert"), /vast\.tmx: .*limit of 1 GB/);
});

test("a missing file is named, and can be chosen or dropped", async (t) => {
  const page = await visit(t);
  await drop(t, page, { "town.tmx": GREEN_MAP("../art/colours.tsx") });
  await reads(page.locator("#lacking"), /1 file missing[^]*art\/colours\.tsx/);
  assert.match(await findings(page), /1 error[^]*town\.tmx:2[^]*colours\.tsx.*not among the files/);

  await chooseBy(button(page, "Add colours.tsx"), { "under another name.tsx": tileset() });
  await reads(page.locator("#lacking"), /art\/sheet\.png/);
  await drop(t, page, { "pictures.zip": await zip({ "pictures/sheet.png": SHEET }) });
  await shows(page, GREEN);
  assert.ok(await page.locator("#lacking").isHidden());
  assert.match(await findings(page), /pictures\/sheet\.png is shown in its place/);

  await drop(t, page, { "second.tmx": tmx() });
  await reads(page.locator("#lacking"), /colours\.tsx/);
  await drop(t, page, {
    "all/first.tmx": GREEN_MAP(),
    "all/second.tmx": tmx(),
    "all/colours.tsx": tileset(),
    "all/sheet.png": SHEET,
  });
  await page.locator("#lacking").waitFor({ state: "hidden" });
  await opens(page, "second.tmx");
});

test("a broken map gives its error, and the last one stays in use", async (t) => {
  const page = await visit(t);
  await drop(t, page, ART);
  await reads(page.getByRole("alert"), /There is no map/);
  await drop(t, page, { "good.tmx": tmx() });
  await shows(page, RED);

  await drop(t, page, { "bad.tmx": "<map>\n<layer></map>" });
  await reads(page.getByRole("alert"), /Cannot open bad\.tmx\s+bad\.tmx:\d/);
  await button(page, "Close").click();
  await opens(page, "good.tmx");
  await shows(page, RED);
  await page.getByRole("checkbox", { name: "ground" }).uncheck();
  await shows(page, BACKDROP);
});

test("the levels of a Tiled world and of an LDtk project are shown by name", async (t) => {
  const page = await visit(t);
  const maps = ["west", "east"].map((name, i) => ({
    fileName: `${name}.tmx`,
    x: 144 * i,
    y: 0,
    width: 144,
    height: 144,
  }));
  const world = { ...ART, "west.tmx": tmx(), "east.tmx": GREEN_MAP(), "z.world": JSON.stringify({ maps }) };
  for (const [files, first, second] of [
    [world, "west", "east"],
    [{ "game.ldtk": ldtk() }, "Cave", "Meadow"],
  ]) {
    await drop(t, page, files);
    await reads(page.locator("#levels"), new RegExp(`${first}\\s+${second}`));
    await shows(page, RED, 0.4);
    await shows(page, GREEN, 0.6);
    await page.getByRole("radio", { name: second }).check();
    await shows(page, GREEN, 0.45);
    await page.getByRole("radio", { name: "The whole world" }).check();
    await shows(page, RED, 0.45);

    await page.getByRole("tab", { name: "Layers" }).click();
    await page.locator("#layers").getByLabel("ground").first().uncheck();
    await shows(page, BACKDROP, 0.4);
    await shows(page, BACKDROP, 0.6);
  }
});

test("a walk in a world starts in a level, and crosses into the next", async (t) => {
  const page = await visit(t);
  const maps = [
    ["a", 0],
    ["b", 144],
    ["c", 5000],
  ].map(([name, x]) => ({ fileName: `${name}.tmx`, x, y: 0 }));
  await drop(t, page, { ...ART, "a.tmx": tmx(), "b.tmx": tmx(), "c.tmx": tmx(), "z.world": JSON.stringify({ maps }) });
  await button(page, "Walk").click();
  await reads(page.locator("#place"), /^b · 4, 4$/);
  await page.keyboard.down("ArrowLeft");
  await reads(page.locator("#place"), /^a · 0, 4$/);
});

test("a load that never ends shows progress, leaves the tab alive, and can be cancelled", async (t) => {
  const page = await visit(t);
  await drop(t, page, { ...ART, "good.tmx": tmx() });
  await shows(page, RED);
  const patterns = [{ regexp: "((a+)+)b" }]; // it backtracks for ever over the name below
  await drop(t, page, { "slow.world": JSON.stringify({ patterns }), [`${"a".repeat(60)}.txt`]: "" });
  await reads(page.locator("#notice"), /Looking for maps/);
  assert.ok(await page.locator("#notice progress").isVisible());
  await page.getByRole("checkbox", { name: "ground" }).uncheck();
  await shows(page, BACKDROP);
  await button(page, "Cancel").click();
  assert.ok(await page.locator("#notice").isHidden());
  await opens(page, "good.tmx");
});

test("names from a map stay text", async (t) => {
  const page = await visit(t);
  const name = "<img id=made src=x onerror=alert(1)>";
  const xml = name.replace("<", "&lt;");
  const object = `<objectgroup name="${xml}"><object id="1" name="${xml}" class="${xml}" width="144" height="144">
    <properties><property name="${xml}" value="${xml}"/><property name="__proto__" value="plain"/></properties>
    </object></objectgroup><imagelayer><image source="${xml}.png"/></imagelayer>`;
  const maps = [{ fileName: `${name}.tmx`, x: 0, y: 0 }];
  const files = { ...ART, [`${name}.tmx`]: tmx(object), [`${name}.world`]: JSON.stringify({ maps }) };
  await chooseBy(button(page, "Choose files"), files);
  await opens(page, `${name}.world`);
  await page.locator("#frame").click();
  await reads(page.locator("#inspect-panel"), /__proto__\s+string\s+plain/);
  await drop(t, page, { [`${name}.tmj`]: "{" });
  await page.getByRole("alert").waitFor();
  for (const id of [
    "map-title",
    "map-menu",
    "levels",
    "layers",
    "inspect-panel",
    "check-panel",
    "lacking",
    "walls",
    "notice",
  ])
    assert.ok((await page.locator(`#${id}`).textContent()).includes(name), id);
  assert.equal(await page.locator("#made").count(), 0);
});
