/* The way "shader" is TilemapGPULayer, which takes one tileset and an orthogonal grid. "tiles" is TilemapLayer. */
import Phaser from "phaser";

export async function start({ exported, images, width, height }, way) {
  const scene = await new Promise((resolve) => {
    const first = {
      preload() {
        this.load.tilemapTiledJSON("map", exported);
        for (const [name, url] of Object.entries(images)) this.load.image(name, url);
      },
      create() {
        resolve(this);
      },
    };
    const options = { width, height, pixelArt: true, banner: false, audio: { noAudio: true } };
    new Phaser.Game({ ...options, type: Phaser.WEBGL, scene: first });
  });
  const { game } = scene;
  game.loop.stop();
  const map = scene.make.tilemap({ key: "map", insertNull: true });
  const tilesets = Object.keys(images).map((name) => map.addTilesetImage(name));
  const isShader = way === "shader";
  const layers = map.layers.map((_, i) => map.createLayer(i, isShader ? tilesets[0] : tilesets, 0, 0, isShader));
  const [top, camera] = [layers.at(-1), scene.cameras.main.setOrigin(0, 0)];
  return {
    canvas: game.canvas,
    setZoom: (zoom) => camera.setZoom(zoom),
    setCell(x, y, gid) {
      top.putTileAt(gid, x, y, false).resetFlip().rotation = 0;
      if (isShader) top.generateLayerDataTexture();
    },
    draw(x, y) {
      camera.setScroll(x, y);
      game.renderer.preRender();
      game.scene.render(game.renderer);
      game.renderer.postRender();
    },
  };
}
