/* What needs a browser, from a plain script tag. */
import assert from "node:assert/strict";
import test from "node:test";
import { ROOT, openPage, serve } from "./support.js";

const PAGE = `<!doctype html><script type="module">
  import * as kilim from "/web/package/dist/kilim.js";
  const pixelsOf = (canvas) => {
    const context = new OffscreenCanvas(canvas.width, canvas.height).getContext("2d");
    context.drawImage(canvas, 0, 0);
    return context.getImageData(0, 0, canvas.width, canvas.height).data;
  };
  /* The greatest difference between what a view draws into a canvas and in software. */
  const difference = (view, canvas) => {
    view.drawTo(canvas);
    const [shown, wanted] = [pixelsOf(canvas), view.toImageData().data];
    return shown.length === wanted.length ? shown.reduce((most, byte, i) => Math.max(most, Math.abs(byte - wanted[i])), 0) : 255;
  };
  Object.assign(window, { kilim, pixelsOf, difference });
</script>`;

const SHAPES = `<map orientation="orthogonal" width="25" height="12" tilewidth="8" tileheight="8"><objectgroup color="#ff0000">
  <object x="10" y="10" width="40" height="40"><ellipse/></object>
  <object x="100" y="10" width="90" height="80"><text wrap="1" pixelsize="24" color="#0000ff">HHH HHH</text></object>
</objectgroup></map>`;

test("in Chromium", async (t) => {
  const answers = new Map([["/", PAGE]]);
  const { url, requests } = await serve(
    t,
    ROOT,
    ({ url }, response) => answers.has(url) && response.end(answers.get(url)),
  );
  const newParts = () => requests.splice(0).flatMap((each) => /kilim-(\w+)\.wasm/.exec(each)?.[1] ?? []);
  const page = await openPage(t);
  await page.goto(url);
  /* global kilim, pixelsOf, difference */

  await t.test("WebGL2 shows what software draws, also after an edit and a resize", async () => {
    const { differences, info } = await page.evaluate(async () => {
      const map = await kilim.loadMap("assets/village.tmx");
      const [view, canvas] = [kilim.createView(map, { width: 320, height: 240 }), document.createElement("canvas")];
      view.scrollTo(100, 40);
      const differences = [difference(view, canvas)];
      map.layers[0].setCell(6, 4, 0);
      view.resize(200, 300);
      differences.push(difference(view, canvas));
      const info = view.gpuInfo;
      differences.push(difference(kilim.createView(map, { width: 64, height: 64 }), canvas), difference(view, canvas));
      map.destroy();
      return { differences, info };
    });
    assert.ok(Math.max(...differences) <= 2, String(differences));
    assert.ok(info.drawCalls > 0 && info.grids > 0);
  });

  await t.test("a lost context draws nothing, and a restored one draws again", async () => {
    const result = await page.evaluate(async () => {
      const view = kilim.createView(await kilim.loadMap("assets/village.tmx"), { width: 64, height: 64 });
      const canvas = document.createElement("canvas");
      const next = (name) => new Promise((resolve) => canvas.addEventListener(name, () => setTimeout(resolve)));
      view.drawTo(canvas);
      const control = canvas.getContext("webgl2").getExtension("WEBGL_lose_context");
      control.loseContext();
      await next("webglcontextlost");
      view.drawTo(canvas);
      control.restoreContext();
      await next("webglcontextrestored");
      return difference(view, canvas);
    });
    assert.ok(result <= 2, String(result));
  });

  await t.test("a canvas with a 2D context gets pixels", async () => {
    const result = await page.evaluate(async () => {
      const view = kilim.createView(await kilim.loadMap("assets/village.tmx"), { width: 64, height: 64 });
      const canvas = new OffscreenCanvas(1, 1);
      canvas.getContext("2d");
      return [difference(view, canvas), view.gpuInfo];
    });
    assert.deepEqual(result, [0, null]);
  });

  await t.test("shapes and wrapped text are painted, in software and through WebGL2", async () => {
    const results = await page.evaluate(async (text) => {
      const map = await kilim.loadMap("a.tmx", { files: [new File([text], "a.tmx")] });
      const view = kilim.createView(map, { width: 200, height: 96, shapes: true });
      const canvas = new OffscreenCanvas(1, 1);
      view.drawTo(canvas);
      return [pixelsOf(canvas), view.toImageData().data].map((pixels) => {
        const at = (x, y) => [...pixels.subarray((y * 200 + x) * 4, (y * 200 + x + 1) * 4)];
        const hasText = (y) =>
          Array.from({ length: 100 }, (_, x) => at(100 + x, y)).some(([, , b, a]) => b > 250 && a > 250);
        return { middle: at(30, 30), corner: at(11, 11), lines: [5, 25, 53, 85].map(hasText) };
      });
    }, SHAPES);
    const wanted = { middle: [255, 0, 0, 50], corner: [0, 0, 0, 0], lines: [false, true, true, false] };
    assert.deepEqual(results, [wanted, wanted]);
  });

  await t.test("given a context, it draws into the game's framebuffer and viewport", async () => {
    const result = await page.evaluate(async () => {
      const view = kilim.createView(await kilim.loadMap("assets/village.tmx"), { width: 32, height: 64 });
      const gl = new OffscreenCanvas(1, 1).getContext("webgl2");
      const [framebuffer, storage] = [gl.createFramebuffer(), gl.createRenderbuffer()];
      gl.bindRenderbuffer(gl.RENDERBUFFER, storage);
      gl.renderbufferStorage(gl.RENDERBUFFER, gl.RGBA8, 64, 64);
      gl.bindFramebuffer(gl.FRAMEBUFFER, framebuffer);
      gl.framebufferRenderbuffer(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.RENDERBUFFER, storage);
      gl.viewport(32, 0, 32, 64);
      gl.enable(gl.RASTERIZER_DISCARD);
      view.drawTo(gl);
      const shown = new Uint8Array(64 * 64 * 4);
      gl.readPixels(0, 0, 64, 64, gl.RGBA, gl.UNSIGNED_BYTE, shown);
      const isRight = view
        .draw()
        .every((byte, i) => Math.abs(byte - shown[(63 - (i >> 7)) * 256 + 128 + (i % 128)]) <= 2);
      return [isRight, shown[3], gl.getParameter(gl.FRAMEBUFFER_BINDING) === framebuffer];
    });
    assert.deepEqual(result, [true, 0, true]);
  });

  await t.test("drawing, picking and editing cells have fetched no part", async () => {
    await page.evaluate(async () => {
      for (const name of ["village.tmx", "terrain.tmx", "hexagonal.tmx"]) {
        const map = await kilim.loadMap(`assets/${name}`);
        const view = kilim.createView(map, { width: 64, height: 64 });
        view.draw();
        view.pick(5, 5);
        map.layers[0].setCell(1, 1, 0);
        view.draw();
        map.destroy();
      }
    });
    assert.deepEqual(newParts(), []);
  });

  await t.test("WebGL2 shows lights and shadows within 3 levels of software", async () => {
    const { differences, colors } = await page.evaluate(async () => {
      const map = await kilim.loadMap("assets/village.tmx");
      const [view, canvas] = [kilim.createView(map, { width: 200, height: 160 }), new OffscreenCanvas(1, 1)];
      const middle = () =>
        [
          ...view
            .draw()
            .subarray(4 * (80 * 200 + 100))
            .subarray(0, 3),
        ].reduce((a, b) => a + b);
      map.findLayer("fences").setProperty(kilim.OPAQUE_PROPERTY, true);
      view.centerOn(300, 300);
      view.setHour(23);
      const [differences, colors] = [[difference(view, canvas)], [middle()]];
      const lamp = map.addLight({ position: { x: 300, y: 300 }, radius: 90, color: "#fda" });
      differences.push(difference(view, canvas));
      colors.push(middle());
      lamp.moveTo(320, 290);
      view.zoomAbout(1.5, { x: 100, y: 80 });
      differences.push(difference(view, canvas));
      return { differences, colors };
    });
    assert.ok(Math.max(...differences) <= 3, String(differences));
    assert.ok(colors[1] > 1.5 * colors[0], String(colors));
    assert.deepEqual(newParts(), ["collision", "light"]);
  });

  await t.test("a part is fetched by its first use, and one that cannot be had is named and tried again", async () => {
    const findPath = () =>
      page.evaluate(async () => {
        const map = await kilim.createMap({ grid: { width: 4, height: 1, tileWidth: 8, tileHeight: 8 } });
        try {
          return kilim.createPathfinder(map).find({ from: { x: 0, y: 0 }, to: { x: 3, y: 0 } }).cost;
        } catch (error) {
          return `${error.code}: ${error.message}`;
        }
      });
    answers.set("/web/package/dist/kilim-paths.wasm", "<!doctype html>");
    assert.match(await findPath(), /^file: .*kilim-paths\.wasm: it is missing/);
    answers.set("/web/package/dist/kilim-paths.wasm", Buffer.from("\0asm\x01\0\0\0"));
    assert.match(await findPath(), /^file: kilim-paths\.wasm is of another version/);
    answers.delete("/web/package/dist/kilim-paths.wasm");
    newParts();
    assert.deepEqual([await findPath(), await findPath(), newParts()], [3, 3, ["paths"]]);
  });

  await t.test("what gives a promise, or has been preloaded, never holds up the page", async () => {
    const names = await page.evaluate(async () => {
      window.XMLHttpRequest = undefined;
      const level = { identifier: "Cave", iid: "a", pxWid: 16, pxHei: 16, layerInstances: [] };
      const files = { "a.ldtk": JSON.stringify({ jsonVersion: "1.5.3", defs: {}, levels: [level] }) };
      const map = await kilim.loadMap("a.ldtk", { files });
      await kilim.preload("editing");
      kilim.createHistory(map.members[0]);
      return map.members.map((member) => member.level.name);
    });
    assert.deepEqual([names, newParts().sort()], [["Cave"], ["editing", "ldtk", "writing"]]);
  });

  await t.test("the browser decodes JPEG and WebP", async () => {
    const colors = await page.evaluate(async () => {
      const context = new OffscreenCanvas(16, 32).getContext("2d");
      context.fillStyle = "#c86432";
      context.fillRect(0, 0, 16, 16);
      const files = {};
      for (const type of ["jpeg", "webp"])
        files[type] = await context.canvas.convertToBlob({ type: `image/${type}`, quality: 1 });
      const map = await kilim.createMap({ grid: { width: 1, height: 1, tileWidth: 8, tileHeight: 8 }, files });
      return Promise.all(
        Object.keys(files).map(async (name) => [...(await map.loadImage(name)).readPixels().subarray(0, 4)]),
      );
    });
    for (const color of colors)
      assert.ok(
        [200, 100, 50, 255].every((wanted, i) => Math.abs(color[i] - wanted) <= 2),
        String(color),
      );
    assert.deepEqual(newParts(), ["codecs"]);
  });
});
