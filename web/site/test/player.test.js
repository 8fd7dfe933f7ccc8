/* The C examples, played in the page. */
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { PHONE, ROOT, button, colorAt, eventually, reads, visit } from "./support.js";

test("the gallery has each example that uses the stage, and each starts and draws", async (t) => {
  const page = await visit(t);
  const links = await page.locator("#example-cards a").evaluateAll((cards) => cards.map((card) => card.hash));
  const names = fs.readdirSync(path.join(ROOT, "examples")).map((file) => file.replace(/\.c$/, ""));
  const staged = names.filter((name) => !/\.|^(stage|opengl|raylib)$/.test(name));
  assert.deepEqual(links.toSorted(), staged.map((name) => `#play/${name}`).sort());
  for (const link of links) {
    await page.locator(`.card[href="${link}"]`).click();
    await page.locator("#game canvas").waitFor();
    await eventually(async () => assert.notDeepEqual(await colorAt(page, 0.5, 0.5), [0, 0, 0], link));
    assert.ok(await page.locator("#notice").isHidden(), link);
    await page.keyboard.press("Escape");
  }
  await eventually(() => assert.equal(page.workers().length, 0));
});

test("the keys and the mouse play", async (t) => {
  const page = await visit(t, "#play/sidescroller");
  const status = page.locator("#game-status");
  await reads(status, /at 150, 4320$/);
  await page.keyboard.down("Space");
  await reads(status, /at 150, 4[12]\d\d$/);
  await page.keyboard.down("ArrowLeft");
  await reads(status, /at 10, /);

  await page.goto(page.url().replace("sidescroller", "walker"));
  await reads(status, /^cell 15, 16$/);
  const canvas = page.locator("#game canvas");
  const { width, height } = await canvas.boundingBox();
  await canvas.click({ position: { x: width / 2, y: (height * (300 + 64)) / 600 } });
  await reads(status, /^cell 17, 18$/);
});

test("on a phone, the pad and the buttons play", async (t) => {
  const page = await visit(t, "#play/sidescroller", PHONE);
  const status = page.locator("#game-status");
  await reads(status, /at 150, 4320$/);
  const devTools = await page.context().newCDPSession(page);
  const [pad, space] = [await page.locator("#player .pad").boundingBox(), await button(page, "Space").boundingBox()];
  const thumbs = [
    { id: 0, x: pad.x + 8, y: pad.y + pad.height / 2 },
    { id: 1, x: space.x + 30, y: space.y + 30 },
  ];
  await devTools.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: thumbs.slice(0, 1) });
  await reads(status, /at 10, 4320$/);
  await devTools.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: thumbs });
  await reads(status, /at 10, 4[12]\d\d$/);
});
