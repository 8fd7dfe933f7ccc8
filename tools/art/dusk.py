"""The village at dusk: the same map, with lamps in its windows and a figure that carries a torch."""
from pathlib import Path
from random import Random
from typing import Iterator

import numpy as np

import figures
import village
from canvas import Canvas, Grid, Point, from_inks, shifted
from palette import AMBER, HALO, PANE, PLASTER, RAMP_STRIDE, RED, TURF
from tiled import Colour, Map, Properties, Tile, Tileset
from village import CELL, HEIGHT, WIDTH

SIDE = 16  # of the tiles of lamps.tsx
AMBIENT = Colour("#ff484e86")
LAMPLIGHT, HEARTH, FIRELIGHT = Colour("#ffff820a"), Colour("#ffff7000"), Colour("#ffff7c00")
OPAQUE: Properties = {"kilim:opaque": True}
SORTED: Properties = {"kilim:sorting": "with-previous"}
GLOWING: Properties = {"kilim:glow": True}
# Where their feet are, in pixels.
TORCH_BEARER = (972, 660)
LAMPS = [(38.6, 20.1), (26.4, 25.6), (46.9, 20), (18.6, 23.9), (37.4, 27.6), (30.4, 33.9),
         (31.9, 9.6), (54.5, 19.4), (9, 21.4)]
MEADOWS = ((37, 24.5, 2.5), (48, 26, 3), (38.5, 14, 2.5), (22.5, 25, 2), (47, 13, 3), (14, 22, 4), (34, 27, 2))


def _light(colour: Colour, radius: float, brightness: float = 1, **more: bool | float) -> Properties:
    return {"kilim:light": colour, "kilim:light_radius": float(radius), "kilim:light_brightness": float(brightness),
            **{f"kilim:light_{name}": value if isinstance(value, bool) else float(value)
               for name, value in more.items()}}


def _has_ramp(picture: Canvas, ramp: int) -> Grid:
    return np.asarray(picture.ink // RAMP_STRIDE == ramp // RAMP_STRIDE)


def _cut_outs(picture: Canvas, ramp: int) -> Iterator[tuple[Canvas, int, int]]:
    """Each cluster of a ramp's pixels in a tile of its own, and the bottom-left corner of that in the picture."""
    left = _has_ramp(picture, ramp)
    while left.any():
        y, x = np.argwhere(left)[0]
        cluster = left & picture.box(x - 10, y, 21, 13)
        left &= ~cluster
        rows, columns = np.nonzero(cluster)
        corner = (columns.min() + columns.max() + 1 - SIDE) // 2, (rows.min() + rows.max() + 1 - SIDE) // 2
        inks = shifted(np.pad(np.where(cluster, picture.ink, 0), (0, SIDE)), -corner[0], -corner[1])
        if cluster.sum() > 8:
            yield from_inks(inks[:SIDE, :SIDE]), corner[0], corner[1] + SIDE


def _halo(radius: int) -> Canvas:
    halo = Canvas(2 * radius, 2 * radius)
    nearness = 1 - np.hypot(halo.x + .5 - radius, halo.y + .5 - radius) / radius
    halo.paint(nearness > .12, HALO, np.maximum(nearness, 0) ** 2 * RAMP_STRIDE)
    return halo


def _flame(frame: int) -> Canvas:
    flame = Canvas(SIDE, SIDE)
    sway = (0, 1.2, 0, -1.2)[frame]
    for ink, width, height in ((RED + 4, 5, 15 - frame % 2), (AMBER + 6, 3.9, 12 + frame % 2), (PLASTER + 7, 2.2, 8)):
        up = (14.5 - flame.y) / height
        half_width = width * np.sqrt(np.clip(up * 4, 0, 1)) * np.clip(1.4 * (1 - up), 0, 1)
        flame.paint((up > 0) & (abs(flame.x + .5 - 8 - sway * up * up * 2) < half_width), ink)
    return flame


def _firefly(frame: int) -> Canvas:
    fly = Canvas(SIDE, SIDE)
    x, y = 8 + (0, 1, 1, 0, -1, -1)[frame], 8 + (-1, -1, 0, 1, 1, 0)[frame]
    fly.paint(fly.oval(x + .5, y + .5, 2.6, 2.6), HALO + (8, 11, 8, 4, 2, 4)[frame])
    fly.paint(fly.box(x, y, 1, 1), AMBER + 7)
    return fly


class Dusk:
    """Gathers the tile objects, since a map needs its tilesets before its layers."""

    def __init__(self, folder: Path) -> None:
        self.lamps = Tileset(folder / "lamps.tsx", 16)
        self.extras = Tileset(folder / "dusk.tsx", 0, [Tile(figures.torch_bearer(), "torch-bearer"),
                                                       Tile(_halo(44), "halo")])
        self.glowing: list[tuple[int, Point]] = []
        self.halos: list[tuple[Point, int]] = []

    def add_glow(self, frames: list[Canvas], kind: str, corner: Point, feet: float, light: Properties) -> None:
        """It is sorted as if it stood at `feet`, so that only what stands in front of that hides it."""
        properties: Properties = {**GLOWING, "kilim:feet": float(feet - corner[1]), **light}
        same = [number for number, tile in enumerate(self.lamps.tiles)
                if tile.properties == properties and (tile.picture.ink == frames[0].ink).all()]
        self.glowing.append((same[0] if same else self.lamps.add(frames, kind, properties), corner))

    def light_windows(self, building: Tile, column: int, row: int, dice: Random) -> None:
        left, bottom = column * CELL, (row + 1) * CELL
        for panes, x, y in _cut_outs(building.picture, PANE):
            if dice.random() < .1:
                continue
            panes.paint(panes.opaque, AMBER + 5, (panes.y > 5) * 1 + (panes.y > 9) * (abs(panes.x - 7.5) < 3))
            corner = (left + x, bottom - building.picture.height + y)
            # A window on the ground floor throws its light on the ground. One higher up only warms its wall.
            above = bottom - 8 - (corner[1] - SIDE // 2)
            light = (_light(HEARTH, 76, .36, y=above - 8) if above < 40 else _light(HEARTH, 34, .5, shadows=False))
            self.add_glow([panes], "window", corner, bottom - 7, light)
            self.halos.append(((corner[0] + SIDE // 2, corner[1] - SIDE // 2), 22))

    def light_lamp(self, lamp: village.Prop) -> None:
        for lantern, x, y in _cut_outs(lamp.tile.picture, AMBER):
            lantern.shade(True, 2)
            corner = (lamp.x + x, lamp.y - lamp.tile.picture.height + y)
            self.add_glow([lantern], "lantern", corner, lamp.y - 10, _light(LAMPLIGHT, 150, .92, y=34))
            self.halos.append(((corner[0] + SIDE // 2, corner[1] - SIDE // 2), 44))

    def light_torch(self) -> None:
        x, y = TORCH_BEARER[0] + figures.TORCH_TIP[0], TORCH_BEARER[1] + figures.TORCH_TIP[1]
        self.add_glow([_flame(frame) for frame in range(4)], "flame", (x - SIDE // 2, y + 3), TORCH_BEARER[1] + 1,
                      _light(FIRELIGHT, 200, 1, y=26))
        self.halos.append(((x, y - 3), 44))

    def add_fireflies(self, dice: Random) -> None:
        for column, row, spread in MEADOWS:
            for _ in range(5):
                x, y = (round((middle + dice.uniform(-spread, spread)) * CELL) for middle in (column, row))
                start = dice.randrange(3) * 2
                self.add_glow([_firefly((start + frame) % 6) for frame in range(6)], "firefly", (x, y), y + 24,
                              _light(Colour("#ffffc030"), 18, .3, shadows=False))


def write(folder: Path) -> None:
    town = Map(folder / "dusk.tmx", "orthogonal", (WIDTH, HEIGHT), (CELL, CELL), TURF)
    layout = village.lay_out(town, folder / "tilesets")
    props = [prop for prop in layout.props if prop.tile.kind != "lamp"]
    lamps = [village.prop_at(*layout.catalogue["lamp"], spot) for spot in LAMPS]

    dusk, dice = Dusk(folder / "tilesets"), Random(4)
    for kind, column, row in village.BUILDINGS:
        dusk.light_windows(layout.catalogue[kind][1], column, row, dice)
    for lamp in lamps:
        dusk.light_lamp(lamp)
    dusk.light_torch()
    dusk.add_fireflies(dice)
    first_lamp, first_extra = town.use(dusk.lamps), town.use(dusk.extras)
    town.add_properties({"kilim:ambient": AMBIENT})

    sorting: dict[str, Properties] = {"fences": {"kilim:sorting": "feet"}, "houses and woods": {**SORTED, **OPAQUE}}
    for name, gids in layout.layers.items():
        town.tile_layer(name, gids, sorting.get(name))
    village.add_props(town, town.object_layer("props", properties={**SORTED, **OPAQUE}), props)
    bearer = village.Prop(TORCH_BEARER[1] + 3, TORCH_BEARER[0] - 24, first_extra, dusk.extras.tiles[0])
    layer = town.object_layer("lights", properties=SORTED)
    village.add_props(town, layer, [*lamps, bearer])
    for number, (x, y) in dusk.glowing:
        town.add_object(layer, gid=first_lamp + number, x=x, y=y, width=SIDE, height=SIDE)
    layer = town.object_layer("halos", properties=GLOWING)
    for (x, y), radius in dusk.halos:
        town.add_object(layer, gid=first_extra + 1, x=x - radius, y=y + radius, width=2 * radius, height=2 * radius)
    town.save()
