"""Flat 64x32 tiles for land with hills: what covers it from the sea bed to the snow, fields, roads and rails.

Masks count clockwise: corners from the top one, and sides from the upper right one."""
from enum import IntEnum
from pathlib import Path
from typing import Callable

import numpy as np

from canvas import Canvas, Grid, path_distance, shifted
from noise import cells, smooth, white
from palette import (AMBER, CLEAR, CRAG, EARTH, LEAF, MOOR, SAND, SEA, SEABED, SNOW, STEEL, STONE, STRAW, TARMAC, TURF,
                     WOOD)
from tiled import Properties, Tile, Tileset

WIDTH, HEIGHT, VARIANTS = 64, 32, 4
CORNERS = ((0, 0), (1, 0), (1, 1), (0, 1))
SIDES = ((.5, 0), (1, .5), (.5, 1), (0, .5))
ALONG_Y, ALONG_X = 5, 10

_BLANK = Canvas(WIDTH, HEIGHT)
X, Y = _BLANK.x, _BLANK.y
U, V = (Y + .5) / HEIGHT + (X + .5) / WIDTH - .5, (Y + .5) / HEIGHT - (X + .5) / WIDTH + .5
INSET = .5 - np.maximum(abs(U - .5), abs(V - .5))


class Cover(IntEnum):
    """From low to high."""
    DEEPS, SEA, SHALLOWS, BEACH, GRASS, MEADOW, MOOR, ROCK, SNOW = range(9)


INKS = dict(zip(Cover, (SEABED + 1, SEABED + 3, SEABED + 6, SAND + 4, TURF + 4, TURF + 5, MOOR + 4, CRAG + 4,
                        SNOW + 4)))


def _rolling(frequency: int, seed: int) -> Grid:
    """Values about zero that agree along the borders of all tiles."""
    shared, own = (smooth(U * frequency + .4, V * frequency + .7, number, frequency) for number in (3, seed + 9))
    freedom = np.clip(INSET * 5, 0, 1)
    return np.asarray((shared - shared.mean()) * (1 - freedom) * .6 + (own - .5) * freedom)


def _fill(cover: Cover, seed: int) -> Canvas:
    tile = Canvas(WIDTH, HEIGHT, INKS[cover])
    grain, patches = white(X, Y, seed), _rolling(4, seed)
    if cover < Cover.BEACH:
        swell = white((X + Y * 7) // 4, Y, seed) + patches * .3
        tile.shade(True, (swell > .88) * 1 - (swell < .1))
    elif cover == Cover.ROCK:
        stones = cells(U * 4, V * 4, 5, 4)
        tile.shade(True, (grain + patches * .8 > .8) * 1 - (grain + patches * .8 < .2))
        cracks = (stones.border < .08) & (_rolling(3, seed + 1) > .05)
        tile.shade(cracks, -1)
        tile.shade(shifted(cracks, 0, 1) & ~cracks, 1)
    elif cover in (Cover.BEACH, Cover.SNOW):
        tile.shade(True, (grain + patches * .4 > .9) * 1 - (grain + patches * .4 < .07))
    else:
        tile.shade(True, (grain + patches * .55 > .84) * 1 - (grain + patches * .55 < .17))
        tufts = (white(X, Y, seed + 1) < .006) & (INSET > .08)
        tile.shade(tufts | shifted(tufts, 1, 0), -2)
        tile.shade(shifted(tufts, 0, -1), 2)
    return tile


def _gridded(tile: Canvas, where: Grid | bool = True) -> Canvas:
    """A faint line on the two far sides shows the lie of the land."""
    tile.shade((np.minimum(U, V) < 1 / 32) & (white(X // 2, Y, 7) < .7) & where, -1)
    return tile


def _plain(cover: Cover, variant: int) -> Canvas:
    return _gridded(_fill(cover, cover * VARIANTS + variant), cover > Cover.BEACH)


def _waterline_distance(dry_corners: int) -> Grid:
    dry = [corner for number, corner in enumerate(CORNERS) if dry_corners >> number & 1]
    if len(dry) == 1 or dry_corners in (5, 10):
        return np.asarray(np.min([np.hypot(U - u, V - v) for u, v in dry], 0))
    if len(dry) == 2:
        return path_distance(U, V, dry)
    u, v = next(corner for corner in CORNERS if corner not in dry)
    return np.asarray((1 - abs(U - u) - abs(V - v)) * .707)


def _edge(lower: Cover, mask: int) -> Canvas:
    """The corners in the mask have the next cover up."""
    if mask in (0, 15):
        return _plain(Cover(lower + (mask > 0)), 0)
    seed = 100 + lower * 16 + mask
    tile, upper = _fill(lower, seed), _fill(Cover(lower + 1), seed)
    u, v = np.clip(U, 0, 1), np.clip(V, 0, 1)
    even = np.sum([abs(1 - cu - u) * abs(1 - cv - v) for n, (cu, cv) in enumerate(CORNERS) if mask >> n & 1], 0)
    amount = even + (_rolling(2, seed) * .4 + _rolling(5, seed) * .3) * 4 * even * (1 - even)
    grain = white(X, Y, seed + 1) - .5
    if lower == Cover.SHALLOWS:
        out = _waterline_distance(mask)
        ragged = out + _rolling(5, seed) * .14
        tile.shade(True, np.clip((.62 - ragged) * 4 + grain * .8, 0, 2))
        tile.paint((ragged < .09) | ((abs(ragged - .25) < .025) & (grain > -.2)), SEABED + 9)
        tile.paint(out < 0, upper.ink, -1 * (out > -.05))
    elif lower < Cover.SHALLOWS:
        tile.paint(True, INKS[lower], amount * (INKS[Cover(lower + 1)] - INKS[lower]) + .5
                   + (white((X + Y * 7) // 3, Y, seed) - .5) * 1.1)
    elif lower == Cover.BEACH:
        grassy = amount + grain * .16 > .32
        tile.paint(grassy, upper.ink, -1 * (amount < .38))
        _gridded(tile, grassy)
    else:
        tile.paint(amount + grain * (.3 if lower >= Cover.MOOR else .8) > .5, upper.ink)
        _gridded(tile)
    return tile


def _steep_shore(lowest: Cover, peak: int) -> Canvas:
    """Only at the waterline is a cover so narrow that a cell can show three."""
    tile = _edge(lowest, 15 ^ 1 << (peak + 2) % 4)
    u, v = CORNERS[peak]
    tile.paint(abs(U - u) + abs(V - v) < 1, _edge(Cover(lowest + 1), 1 << peak).ink)
    return tile


def _water(frame: int) -> Canvas:
    tile = Canvas(WIDTH, HEIGHT, SEA + 1)
    age = (white(X, Y, 2) * 4 + frame).astype(int) % 4
    for stage, (reach, steps) in enumerate(((1, 1), (2, 2), (1, 2), (2, 1))):
        crests = (white(X, Y, 4) < .014) & (age == stage) & (INSET > .06)
        for right in range(-reach, reach + 1):
            tile.paint(shifted(crests, right + stage - 1, 0), SEA + 1, steps)
    return tile


def _field(crop: int, across: Grid) -> Canvas:
    ink, row_ink = ((STRAW + 5, STRAW + 4), (EARTH + 4, EARTH + 3), (TURF + 7, TURF + 5), (EARTH + 4, LEAF + 5))[crop]
    tile = Canvas(WIDTH, HEIGHT, ink)
    tile.paint(across * 8 % 1 < .5, row_ink)
    grain = white(X, Y, crop) + _rolling(3, crop) * .3
    tile.shade(True, (grain > .88) * 1 - (grain < .08))
    return tile


def _hedge(mask: int) -> Canvas:
    tile = Canvas(WIDTH, HEIGHT)
    for number, away in enumerate((V, 1 - U, 1 - V, U)):
        if mask >> number & 1:
            tile.paint(away < .1 + _rolling(8, number) * .1, LEAF + 2, white(X // 2, Y, number) * 2.6)
    tile.shade(~shifted(tile.opaque, 0, -1), -1)
    return tile


def _paving(ink: int, slabs: int) -> Canvas:
    tile = Canvas(WIDTH, HEIGHT, ink)
    tile.shade(white(X, Y, ink) + _rolling(3, ink) * .5 < .1, -1)
    tile.shade((U * slabs % 1 < slabs / 32) | (V * slabs % 1 < slabs / 32), -1)
    return tile


def _course(mask: int) -> tuple[Grid, Grid]:
    """How far each pixel is from the middle of a way that links those sides, and how far along it."""
    ends = [side for number, side in enumerate(SIDES) if mask >> number & 1]
    if len(ends) == 2 and mask not in (ALONG_X, ALONG_Y):
        u, v = abs(U - (ends[0][0] + ends[1][0] - .5)), abs(V - (ends[0][1] + ends[1][1] - .5))
        return abs(np.hypot(u, v) - .5), np.arctan2(u, v) / np.pi * 1.5
    arms = [path_distance(U, V, [(.5, .5), (u * 2 - .5, v * 2 - .5)]) for u, v in ends]
    return np.asarray(np.min([np.hypot(U - .5, V - .5), *arms], 0)), V if mask & ALONG_Y else U


def _road(mask: int, in_town: bool = False) -> Canvas:
    off, along = _course(mask)
    tile, grain = _paving(STONE + 5, 4) if in_town else Canvas(WIDTH, HEIGHT), white(X, Y, mask)
    if in_town:
        tile.paint(off < .345, STONE + 7)
    else:
        tile.paint(off < .33 + grain * .05, SAND + 2, grain * 1.6)
    tile.paint(off < .3125, TARMAC + 3, (grain > .8) * 1 - (off > .28))
    if mask.bit_count() == 2:
        tile.paint((off < .02) & ((along * 4 + .25) % 1 < .5), TARMAC + 7)
    elif in_town:
        for across, outwards in ((U, V), (V, U)):
            zebra = (abs(abs(outwards - .5) - .41) < .06) & (off < .26) & (across * 8 % 1 < .5)
            tile.paint(zebra, TARMAC + 7)
    return tile


def _rail(mask: int, bed: Canvas | None = None) -> Canvas:
    off, along = _course(mask)
    tile, grain = bed or Canvas(WIDTH, HEIGHT), white(X, Y, mask)
    if not bed:
        tile.paint(off < .24 + grain * .07, CRAG + 3, grain * 2.5 - (off > .22))
        tile.paint((off < .19) & (along * 8 % 1 < .5), WOOD + 2)
    rails = abs(off - .11) < .0157
    tile.paint(shifted(rails, 0, 1), STEEL + 1)
    tile.paint(rails, STEEL + 6)
    return tile


def _level_crossing(rail_mask: int) -> Canvas:
    return _rail(rail_mask, _road(rail_mask ^ 15))


def _cursor() -> Canvas:
    tile = Canvas(WIDTH, HEIGHT)
    tile.paint(INSET < .1, AMBER + 5)
    tile.paint(INSET < .065, STEEL + 8)
    return tile


def _turned_mask(mask: int) -> int:
    return (mask << 1 | mask >> 3) & 15


def _add_terrains(ground: Tileset) -> None:
    """So that an editor can paint covers, roads, rails and hedges."""
    def add(number: int, top: int, right: int, bottom: int, left: int) -> None:
        ground.wang_corners[number] = top, right, left, bottom

    ground.wang_colours = {cover.name.lower(): ink for cover, ink in INKS.items()}
    for lower in range(len(Cover) - 1):
        for mask in range(1, 15):
            add(ground.first("edge") + 16 * lower + mask, *(lower + (mask >> corner & 1) for corner in range(4)))
    for number in range(8):
        rises = ((2, 1, 0, 1)[corner - number % 4] for corner in range(4))
        add(ground.first("shore") + number, *(Cover.SEA + number // 4 + rise for rise in rises))
    for number in range(len(Cover) * VARIANTS):
        add(ground.first("cover") + number, *[number // VARIANTS] * 4)
    road = ground.first("road")
    ground.wang_ways = {"road": (TARMAC + 3, road), "street": (STONE + 5, road + 16),
                        "rail": (EARTH + 3, ground.first("rail")), "hedge": (LEAF + 3, ground.first("hedge"))}


def tileset(path: Path) -> Tileset:
    """Each tile names the one that shows it turned, which is sharper than turning its pixels."""
    ground = Tileset(path, 16)

    def add(kind: str, count: int, paint: Callable[[int], Canvas], turn: Callable[[int], int] = int) -> None:
        first = len(ground.tiles)
        for number in range(count):
            picture = paint(number)
            picture.paint(INSET < 0, CLEAR)
            properties: Properties = {"kilim:turned": first + turn(number)}
            ground.tiles.append(Tile(picture, kind, properties))

    add("edge", 16 * (len(Cover) - 1), lambda n: _edge(Cover(n // 16), n % 16),
        lambda n: n & ~15 | _turned_mask(n % 16))
    add("shore", 8, lambda n: _steep_shore(Cover(Cover.SEA + n // 4), n % 4), lambda n: n & 4 | (n + 1) % 4)
    add("road", 32, lambda n: _road(n % 16, n >= 16), lambda n: n & 16 | _turned_mask(n % 16))
    add("rail", 18, lambda n: _rail(n) if n < 16 else _level_crossing((ALONG_Y, ALONG_X)[n % 2]),
        lambda n: _turned_mask(n) if n < 16 else n ^ 1)
    add("clear", 9, lambda n: _field((n - 1) // 2, (U, V)[n % 2]) if n else _plain(Cover.GRASS, 0),
        lambda n: (n - 1 ^ 1) + 1 if n else 0)
    add("sea", 1, lambda n: _plain(Cover.SEA, 0))
    add("paving", 2, lambda n: _paving((STONE + 5, CRAG + 5)[n], (4, 2)[n]))
    add("cursor", 1, lambda n: _cursor())
    add("hedge", 16, _hedge, _turned_mask)
    add("cover", len(Cover) * VARIANTS, lambda n: _plain(Cover(n // VARIANTS), n % VARIANTS))
    add("water", 4, _water)
    ground.tiles[-4].animation = range(len(ground.tiles) - 4, len(ground.tiles))
    _add_terrains(ground)
    return ground
