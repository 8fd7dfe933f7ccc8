/* melonJS draws a layer in a shader wherever it can. */
import { Application, TMXLayer, level, loader, state, video } from "melonjs";

export async function start({ exported, images, width, height }) {
  const options = { renderer: video.WEBGL, failIfMajorPerformanceCaveat: false, consoleHeader: false, physic: "none" };
  const app = new Application(width, height, options);
  await app.init();
  const pictures = Object.entries(images).map(([name, src]) => ({ name, type: "image", src }));
  await loader.preload([{ name: "map", type: "tmx", src: exported }, ...pictures], undefined, false);
  await level.load("map", { async: true, setViewportBounds: false });
  state.stop();
  const layers = app.world.getChildByType(TMXLayer);
  const top = layers.reduce((a, b) => (a.pos.z > b.pos.z ? a : b));
  app.world.sortNow();
  app.world.update(0); // which finds what is in view
  return {
    canvas: app.renderer.getCanvas(),
    setZoom: (zoom) => (app.viewport.zoom = zoom),
    setCell: (x, y, gid) => top.setTile(top.getTileById(gid, x, y), x, y),
    draw(x, y) {
      app.viewport.pos.set(x, y);
      app.repaint();
      app.draw();
    },
  };
}
