/* Small maps for the tests, in flat colours. */
import { Uint8ArrayReader, Uint8ArrayWriter, ZipWriter } from "@zip.js/zip.js";
import { createMap, createView } from "kilim";

export const RED = [255, 0, 0];
export const GREEN = [0, 255, 0];
export const BACKDROP = [46, 42, 54];

/** A red tile and a green one, of 16x16. */
export const SHEET = await (async () => {
  const data = new Uint8Array(32 * 16 * 4);
  for (let i = 0; i < 32 * 16; i++) data.set([...(i % 32 < 16 ? RED : GREEN), 255], i * 4);
  const map = await createMap({ grid: { width: 2, height: 1, tileWidth: 16, tileHeight: 16 } });
  map.addLayer("image").image = map.addImage({ data, width: 32, height: 16 });
  return createView(map, { width: 32, height: 16 }).toPng();
})();

export const tileset = (image = "sheet.png") =>
  `<tileset name="colours" tilewidth="16" tileheight="16" tilecount="2" columns="2">
     <image source="${image}" width="32" height="16"/>
     <tile id="1"><properties><property name="speed" type="float" value="1.5"/></properties></tile>
   </tileset>`;

/** `gidAt` takes a column and a row. */
export function layer(name, gidAt) {
  const cells = Array.from({ length: 81 }, (_, i) => gidAt(i % 9, Math.floor(i / 9)));
  return `<layer name="${name}" width="9" height="9"><data encoding="csv">${cells}</data></layer>`;
}

/** 9x9 cells. */
export const tmx = (layers = layer("ground", () => 1), source = "colours.tsx") =>
  `<map orientation="orthogonal" width="9" height="9" tilewidth="16" tileheight="16">
     <tileset firstgid="1" source="${source}"/>
     ${layers}
   </map>`;

export const ART = { "colours.tsx": tileset(), "sheet.png": SHEET };

/** Two levels side by side, each filled by an IntGrid's colour. */
export function ldtk() {
  const level = (identifier, index) => ({
    ...{ identifier, iid: identifier, uid: 10 + index, worldX: 32 * index, worldY: 0, pxWid: 32, pxHei: 32 },
    layerInstances: [
      {
        ...{ __identifier: "Ground", __type: "IntGrid", __gridSize: 16, __cWid: 2, __cHei: 2, __opacity: 1 },
        ...{ layerDefUid: 1, visible: true, intGridCsv: Array(4).fill(index + 1) },
      },
    ],
  });
  const intGridValues = ["#FF0000", "#00FF00"].map((color, index) => ({ value: index + 1, color }));
  const layers = [{ uid: 1, identifier: "Ground", __type: "IntGrid", type: "IntGrid", gridSize: 16, intGridValues }];
  const defs = { layers, tilesets: [], entities: [] };
  return JSON.stringify({ jsonVersion: "1.5.3", worldLayout: "Free", defs, levels: ["Cave", "Meadow"].map(level) });
}

/** Names are written by `encodeText`, with no flag to say that they are UTF-8, as macOS and Windows write them. */
export async function zip(files, encodeText = (name) => new TextEncoder().encode(name)) {
  const writer = new ZipWriter(new Uint8ArrayWriter(), {
    useWebWorkers: false,
    useUnicodeFileNames: false,
    encodeText,
  });
  for (const [name, content] of Object.entries(files))
    await writer.add(name, new Uint8ArrayReader(new Uint8Array(Buffer.from(content))));
  return writer.close();
}
