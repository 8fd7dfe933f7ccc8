"""Paints ground tiles, square or diamond, from the terrain at their four corners."""
from enum import IntEnum
from functools import cache
from typing import Sequence

import numpy as np

from canvas import Canvas, Grid, from_inks, shifted
from noise import Cells, cells, smooth, white
from palette import CLEAR, EARTH, SAND, STONE, TURF, WATER

WATER_FRAMES = 4


class Terrain(IntEnum):
    """In painting order."""
    GRASS, MEADOW, MOSS, DIRT, SOIL, COBBLES, BEACH, SHALLOWS, DEEPS = range(9)


GRASSY = (Terrain.GRASS, Terrain.MEADOW, Terrain.MOSS)
BASE_INK = dict(zip(Terrain, (TURF + 5, TURF + 6, TURF + 4, EARTH + 6, EARTH + 3, STONE + 5, SAND + 4,
                              WATER + 5, WATER + 4)))
# A terrain is rimmed by the one it lies on; the rest lie on grass.
LIES_ON = {Terrain.SOIL: Terrain.DIRT, Terrain.COBBLES: Terrain.DIRT, Terrain.SHALLOWS: Terrain.BEACH,
           Terrain.DEEPS: Terrain.SHALLOWS}


def covers(corner: int, terrain: Terrain) -> bool:
    return corner == terrain or (corner in LIES_ON and covers(LIES_ON[Terrain(corner)], terrain))


class Ground:
    """The painter for one cell shape. (u, v) run from 0 to 1 along the map's axes."""

    def __init__(self, width: int, height: int, diamond: bool = False) -> None:
        self.width, self.height, self.diamond = width, height, diamond
        self.blank = Canvas(width, height)
        self.u, self.v = self._cell_coordinates(0)
        self.inset = .5 - np.maximum(abs(self.u - .5), abs(self.v - .5))
        self.stones_across = 4 if height < 64 else 5

    def _cell_coordinates(self, pixels_up: int) -> tuple[Grid, Grid]:
        across, down = (self.blank.x + .5) / self.width, (self.blank.y + .5 - pixels_up) / self.height
        return (down + across - .5, down - across + .5) if self.diamond else (across, down)

    @cache
    def _noise(self, frequency: int, variant: int, pixels_up: int = 0) -> Grid:
        """Values about zero that differ between variants but agree along every tile's border."""
        u, v = self._cell_coordinates(pixels_up)
        shared, own = (smooth(u * frequency + .4, v * frequency + .7, seed, frequency) for seed in (3, variant + 9))
        freedom = np.clip((.5 - np.maximum(abs(u - .5), abs(v - .5))) * 4, 0, 1)
        return np.asarray((shared - shared.mean()) * (1 - freedom) * .6 + (own - .5) * freedom)

    @cache
    def _specks(self, seed: int, run: int = 1, drop: int = 1) -> Grid:
        x, y = self.blank.x, self.blank.y
        return white((x + y // drop * 5) // run, (y + x // run * 5) // drop if drop > 1 else y, seed)

    @cache
    def _stones(self) -> Cells:
        return cells(self.u * self.stones_across, self.v * self.stones_across, 12, self.stones_across, .62)

    @cache
    def fill(self, terrain: Terrain, variant: int, frame: int = 0) -> Grid:
        """The inks of a terrain far from any edge."""
        tile = Canvas(self.width, self.height, BASE_INK[terrain])
        seed = variant * 16 + terrain
        chance = self._specks(seed) + (self.inset < .09)
        if terrain <= Terrain.MOSS:
            tile.shade(self._specks(seed + 1, drop=2) < .03 + self._noise(3, seed) * .2, 1)
            tile.shade(self._specks(seed + 2, drop=2) < .015 - self._noise(3, seed) * .1, -1)
            roots = chance < .0017 * (variant % 4)
            for right, down, steps in ((0, 0, -1), (-1, 0, -1), (1, 0, -1), (-2, -1, -1), (2, -1, -1), (0, -1, -1),
                                       (-2, -2, 1), (0, -2, 1), (0, -3, 2), (2, -2, 1), (3, -3, 1)):
                tile.shade(shifted(roots, right, down), steps)
        elif terrain == Terrain.COBBLES:
            stones = self._stones()
            inner = np.maximum(abs(stones.x / self.stones_across - .5), abs(stones.y / self.stones_across - .5)) < .39
            wear = np.where(inner, white(stones.x, stones.y, seed), .5)
            joint = stones.border < .13
            tile.shade(True, (wear > .75) * 1 - (wear < .16))
            tile.shade(np.roll(joint, 1, 0) & (self._specks(seed, 2) < .8), 1)
            tile.paint(joint, STONE + 3, self._specks(seed) < .4)
            tile.paint(joint & (self._noise(3, seed) > .24) & (self.inset > .15), TURF + 4)
        elif terrain == Terrain.SOIL:
            furrow = (self.v * 2 + self._noise(6, seed) * .2) % 1
            tile.shade(True, (abs(furrow - .45) < .14) * 1 - (furrow > .78) - (self._specks(seed, 2) < .1))
        elif terrain >= Terrain.SHALLOWS:
            age = (self._specks(seed + 1) * WATER_FRAMES + frame).astype(int) % WATER_FRAMES
            for stage, (reach, steps) in enumerate(((1, 1), (3, 1), (2, 2), (1, 1))):
                crests = (chance < .004) & (age == stage)
                for right in range(-reach, reach + 1):
                    tile.shade(shifted(crests, right + stage - 1, -(abs(right) < reach - 1)), steps)
            tile.shade(self._specks(seed + 2, 5) < .03 + self._noise(3, seed) * .12, -1)
        else:
            tile.shade(self._specks(seed + 1, 2) < .04 + self._noise(3, seed) * .3, -1)
            tile.shade(self._specks(seed + 2, 2) < .02 - self._noise(3, seed) * .2, 1)
            pebbles = chance < .001 * (variant % 4)
            for right, down, steps in ((0, 0, 2), (1, 0, 1), (0, 1, -1), (1, 1, -2), (2, 1, -1), (2, 0, -1)):
                tile.shade(shifted(pebbles, right, down), steps)
        return tile.ink

    def tile(self, corners: Sequence[int], variant: int, frame: int = 0) -> Canvas:
        """Corners are in reading order: top left, top right, bottom left, bottom right."""
        tile = from_inks(self.fill(Terrain.GRASS, variant))
        for terrain in Terrain:
            present = [covers(corner, terrain) for corner in corners]
            if any(present):
                fill = self.fill(terrain, variant, frame if terrain >= Terrain.SHALLOWS else 0)
                if all(present):
                    tile.ink = fill
                else:
                    self._overlay(tile, terrain, fill, present, variant, frame)
        # Diamonds overlap by a pixel, so that no gap opens at fractional zooms.
        tile.paint(self.inset < -1 / self.width, CLEAR)
        return tile

    def _overlay(self, tile: Canvas, terrain: Terrain, fill: Grid, present: Sequence[bool], variant: int,
                 frame: int) -> None:
        def blend(u: Grid, v: Grid) -> Grid:
            u, v = np.clip(u, 0, 1), np.clip(v, 0, 1)
            return np.asarray((present[0] * (1 - u) + present[1] * u) * (1 - v)
                              + (present[2] * (1 - u) + present[3] * u) * v)

        def coverage(pixels_up: int = 0) -> Grid:
            even = blend(*self._cell_coordinates(pixels_up))
            wobble = self._noise(2, variant, pixels_up) * .5 + self._noise(5, variant, pixels_up) * .2
            return np.asarray(even + wobble * 4 * even * (1 - even))

        amount, blades = coverage(), self._specks(variant, drop=3) - .5
        if terrain <= Terrain.MOSS:
            tile.paint(amount + blades * .45 > .5, fill)
        elif terrain == Terrain.DIRT:
            dirt = amount + blades * .14 > .42
            tile.shade(amount + blades * .3 > .32, -1)
            tile.paint(dirt, fill, (amount + blades * .2 < .55) * -1 - (coverage(2) + blades * .14 < .42))
        elif terrain == Terrain.SOIL:
            tile.paint(amount + blades * .1 > .6, fill)
        elif terrain == Terrain.COBBLES:
            stones = self._stones()
            laid = blend(stones.x / self.stones_across, stones.y / self.stones_across) > .55 + stones.value * .3
            tile.paint(laid, fill)
        elif terrain == Terrain.BEACH:
            sand = amount + blades * .07 > .27
            tile.shade(amount + blades * .1 > .2, -1)
            tile.paint(sand, fill)
            tile.shade(sand & (coverage(7) < .27), -1)
            tile.paint(sand & (coverage(5) < .27), EARTH + 3, blades * 2 + .6 - (coverage(2) < .27) * 2)
        elif terrain == Terrain.SHALLOWS:
            tide = (0, .025, .05, .025)[frame]
            tile.shade((amount > .47) & (tile.ink >= SAND), -1)
            tile.paint(amount > .54 - tide, fill, (amount < .9 + blades * .12) * 1 + (amount < .7))
            tile.paint((amount > .54 - tide) & (amount < .6 - tide), WATER + 9, -1 * (blades > .1))
            tile.paint((abs(amount - .84 + frame * .055) < .018) & (self._noise(4, variant) > -.02), WATER + 8)
        else:
            tile.paint(amount + (self._specks(variant, 4) - .5) * .35 > .5, fill)
