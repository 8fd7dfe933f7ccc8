/* A Tilemap is one buffer and one draw, and an edit rebuilds all of it. So in the way "whole", each layer is one
 * Tilemap. In "chunks of N", the top layer, which gets the edits, is cut into squares, and those in view are drawn. */
import { Tilemap, settings } from "@pixi/tilemap";
import { Assets, Container, WebGLRenderer } from "pixi.js";

/* PixiJS's number for each set of Tiled's flips: across, down and diagonal, from the highest bit. */
const ROTATIONS = [0, 10, 8, 2, 12, 6, 4, 14];

export async function start({ exported, images, width, height }, way) {
  settings.use32bitIndex = true;
  const renderer = new WebGLRenderer();
  const [map, textures] = await Promise.all([
    fetch(exported).then((response) => response.json()),
    Promise.all(Object.values(images).map((src) => Assets.load({ src, data: { scaleMode: "nearest" } }))),
    renderer.init({ width, height, antialias: false, background: "#000000" }),
  ]);

  function fill(chunk) {
    const { tilemap, cells, left, top, side } = chunk;
    tilemap.clear();
    for (let y = top; y < Math.min(top + side, map.height); y++) {
      for (let x = left; x < Math.min(left + side, map.width); x++) {
        const cell = cells[y * map.width + x];
        const gid = cell & 0xfffffff;
        if (!gid) continue;
        let index = map.tilesets.length - 1;
        while (map.tilesets[index].firstgid > gid) index--;
        const { firstgid, columns, margin, spacing, tilewidth, tileheight } = map.tilesets[index];
        tilemap.tile(index, x * map.tilewidth, (y + 1) * map.tileheight - tileheight, {
          u: margin + ((gid - firstgid) % columns) * (tilewidth + spacing),
          v: margin + Math.floor((gid - firstgid) / columns) * (tileheight + spacing),
          tileWidth: tilewidth,
          tileHeight: tileheight,
          rotate: ROTATIONS[cell >>> 29],
        });
      }
    }
    return chunk;
  }

  const world = new Container();
  function addLayer({ data }, side) {
    const text = atob(data);
    const bytes = new Uint8Array(text.length);
    for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
    const chunks = [];
    for (let top = 0; top < map.height; top += side) {
      for (let left = 0; left < map.width; left += side) {
        const tilemap = world.addChild(new Tilemap(textures));
        tilemap.compositeParent = textures.length > 1; // without which it ignores a tile's texture
        chunks.push(fill({ tilemap, cells: new Uint32Array(bytes.buffer), left, top, side }));
      }
    }
    return chunks;
  }

  const whole = Math.max(map.width, map.height);
  const side = Number(/\d+/.exec(way) ?? whole);
  const chunks = map.layers.map((layer) => addLayer(layer, layer === map.layers.at(-1) ? side : whole)).at(-1);
  const stage = new Container({ children: [world] });
  let [zoom, shown] = [1, ""];

  function cull(x, y) {
    const [across, down] = [side * map.tilewidth, side * map.tileheight];
    const range = [x / across, y / down, (x + width / zoom) / across, (y + height / zoom) / down].map(Math.floor);
    if (shown === (shown = String(range))) return;
    for (const { tilemap, left, top } of chunks) {
      const [column, row] = [left / side, top / side];
      if (column >= range[0] && row >= range[1] && column <= range[2] && row <= range[3]) world.addChild(tilemap);
      else tilemap.removeFromParent(); // a hidden one would still be moved each frame
    }
  }

  return {
    canvas: document.body.appendChild(renderer.canvas),
    setZoom: (value) => world.scale.set((zoom = value)),
    setCell(x, y, gid) {
      const chunk = chunks[Math.floor(y / side) * Math.ceil(map.width / side) + Math.floor(x / side)];
      chunk.cells[y * map.width + x] = gid;
      fill(chunk).tilemap.didViewUpdate = false;
      chunk.tilemap.onViewUpdate();
    },
    draw(x, y) {
      if (chunks.length > 1) cull(x, y);
      world.position.set(-x * zoom, -y * zoom);
      renderer.render(stage);
    },
  };
}
