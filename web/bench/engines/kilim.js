import { createView, loadMap } from "kilim";

export async function start({ original, width, height }) {
  const map = await loadMap(original);
  const view = createView(map, { width, height });
  view.filter = "nearest";
  view.background = "#000000";
  for (const layer of map.allLayers) if (layer.kind !== "tiles" && layer.kind !== "group") view.hideLayer(layer);
  const top = map.allLayers.findLast((layer) => layer.kind === "tiles" && layer.visible);
  const canvas = typeof document === "undefined" ? null : document.body.appendChild(document.createElement("canvas"));
  return {
    canvas,
    map,
    view,
    setZoom: (zoom) => view.setZoom(zoom),
    setCell: (x, y, gid) => top.setCell(x, y, gid),
    draw(x, y) {
      view.scrollTo(x, y);
      if (canvas) view.drawTo(canvas);
    },
  };
}
