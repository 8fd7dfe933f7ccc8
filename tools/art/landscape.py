"""Lays terrain out on a map's cell corners and turns it into tiles of one corner Wang set."""
from functools import cache
from itertools import product
from pathlib import Path
from random import Random

import numpy as np

from canvas import Grid, Point, path_distance
from noise import smooth
from terrain import BASE_INK, LIES_ON, WATER_FRAMES, Ground, Terrain
from tiled import SOLID, Tileset

PLAIN_VARIANTS, EDGE_VARIANTS = 16, 3


class Landscape:
    def __init__(self, width: int, height: int) -> None:
        self.y, self.x = np.mgrid[:height + 1, :width + 1]
        self.decked: Grid = np.zeros((height, width), bool)
        patches = self.noise(5, 4) * .7 + self.noise(2, 5) * .3
        self.corners: Grid = np.select([patches > .6, patches < .36], [Terrain.MEADOW, Terrain.MOSS], Terrain.GRASS)

    def noise(self, size: float, seed: int) -> Grid:
        return smooth(self.x / size, self.y / size, seed)

    def near(self, reach: float, *points: Point) -> Grid:
        return path_distance(self.x, self.y, points) < reach + .001

    def blob(self, x: float, y: float, half_width: float, half_height: float, roughness: float = .3) -> Grid:
        radius = np.hypot((self.x - x) / half_width, (self.y - y) / half_height)
        return np.asarray(radius < 1.001 + (self.noise(3, 8) - .5) * roughness)

    def flood(self, water: Grid) -> None:
        """Water deepens wherever it is surrounded by more water."""
        windows = np.lib.stride_tricks.sliding_window_view(np.pad(water, 1, "edge"), (3, 3))
        self.corners[water] = Terrain.SHALLOWS
        self.corners[windows.all(axis=(2, 3))] = Terrain.DEEPS

    def cells_of(self, *terrains: Terrain) -> Grid:
        """The cells that have only these terrains at their corners."""
        match = np.isin(self.corners, terrains)
        return np.asarray(match[:-1, :-1] & match[1:, :-1] & match[:-1, 1:] & match[1:, 1:])

    def tiles(self, ground: Ground, path: Path) -> tuple[Tileset, Grid]:
        """Return the tileset and each cell's tile id. Water blocks, except in `decked` cells."""
        tileset = Tileset(path, 1024 // ground.width,
                          wang_colours={terrain.name.lower(): ink for terrain, ink in BASE_INK.items()})

        @cache
        def tile_id(corners: tuple[int, ...], variant: int, decked: bool) -> int:
            wet_corners = sum(corner >= Terrain.SHALLOWS for corner in corners)
            frames = [ground.tile(corners, variant, frame) for frame in range(WATER_FRAMES if wet_corners else 1)]
            blocks = wet_corners > 1 and not decked
            number = tileset.add(frames, properties=SOLID if blocks else None)
            if not decked:
                tileset.wang_corners[number] = corners
            if blocks and not ground.diamond:
                tileset.tiles[number].rectangles = [(0, 0, ground.width, ground.height)]
            return number

        # Complete pairs let Tiled's terrain brush draw shapes that this map does not have.
        for terrain in Terrain:
            for pair in product((LIES_ON.get(terrain, Terrain.GRASS), terrain), repeat=4):
                tile_id(pair, 0, False)
        dice = Random(1)
        ids = np.zeros_like(self.corners[1:, 1:])
        for row, column in np.ndindex(ids.shape):
            around = tuple(self.corners[row:row + 2, column:column + 2].ravel().tolist())
            variant = dice.randrange(EDGE_VARIANTS if len(set(around)) > 1 else PLAIN_VARIANTS)
            ids[row, column] = tile_id(around, variant, bool(self.decked[row, column]))
        return tileset, ids
