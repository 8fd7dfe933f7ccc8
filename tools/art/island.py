"""terrain.tmx: an island with a mountain, and a town that climbs its southern foot."""
import base64
import zlib
from pathlib import Path
from random import Random

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

import transport
from canvas import Grid
from country import VARIANTS, Cover
from noise import smooth, white
from palette import SEABED
from tiled import Map, Tileset

SIDE, WATER_LEVEL, LEVEL_HEIGHT = 72, 5, 10
CORNER_Y, CORNER_X = np.mgrid[:SIDE + 1, :SIDE + 1]
Y, X = np.mgrid[:SIDE, :SIDE]
STEPS = ((0, -1), (1, 0), (0, 1), (-1, 0))
TOWN_MIDDLE = (44, 44)
STREETS = [((36, 40), (52, 40)), ((32, 44), (56, 44)), ((36, 48), (52, 48)), ((40, 52), (48, 52)),
           ((36, 40), (36, 48)), ((40, 36), (40, 52)), ((44, 32), (44, 56)), ((48, 36), (48, 52)), ((52, 40), (52, 48)),
           ((40, 36), (48, 36))]
LANES = [((32, 44), (32, 52)), ((32, 52), (12, 52)), ((44, 32), (56, 32)), ((56, 32), (56, 16))]
FARMS = [(21, 47), (25, 47), (21, 53), (25, 53), (17, 47), (51, 25), (51, 21), (57, 25), (57, 29), (51, 17)]


def _noise(size: float, seed: int) -> Grid:
    return smooth(CORNER_X / size, CORNER_Y / size, seed) - .5


def _of_cells(corners: Grid) -> Grid:
    """The four corners of each cell, clockwise from the top."""
    return np.array([corners[:-1, :-1], corners[:-1, 1:], corners[1:, 1:], corners[1:, :-1]])


def _cut_peaks(heights: Grid) -> Grid:
    """The highest legal land that is nowhere above these heights."""
    for _ in range(SIDE):
        around = np.pad(heights, 1, "edge") + 1
        heights = np.min([heights, around[:-2, 1:-1], around[2:, 1:-1], around[1:-1, :-2], around[1:-1, 2:]], 0)
    return heights


def _links(ways: list[tuple[tuple[int, int], tuple[int, int]]]) -> Grid:
    links = np.zeros((SIDE, SIDE), int)
    for (x, y), end in ways:
        side = STEPS.index((np.sign(end[0] - x), np.sign(end[1] - y)))
        while (x, y) != end:
            links[y, x] |= 1 << side
            x, y = x + STEPS[side][0], y + STEPS[side][1]
            links[y, x] |= 1 << (side + 2) % 4
    return links


def _heights(paved: Grid) -> Grid:
    def mound(x: float, y: float, radius: float) -> Grid:
        return np.asarray(np.maximum(1 - np.hypot(CORNER_X - x, CORNER_Y - y) / radius, 0))

    def terraces(along: Grid) -> Grid:
        """Its steps lie between the streets, so that a road is level across and at every junction."""
        return np.asarray((along > 22) - np.searchsorted([38, 42, 46, 50], along) - 1)

    inland = 28.5 - np.hypot(CORNER_X - 36, CORNER_Y - 36) + _noise(13, 3) * 13 + _noise(5, 4) * 4
    inland += mound(14, 52, 10) * 8 + mound(56, 16, 10) * 7 + mound(52, 52, 16) * 3
    inland -= mound(64, 36, 13) * 13 + mound(38, 66, 12) * 11
    hills = mound(27, 26, 19) * 22 + mound(40, 17, 9) * 7 + mound(16, 37, 8) * 6 + _noise(6, 5) * 5 + _noise(3, 6) * 2
    land = np.minimum(np.where(inland > 3, inland * .85 - 1.2, inland * .45), 2.6 + hills * np.clip(inland / 6, 0, 1))
    rim = np.min([CORNER_X, CORNER_Y, SIDE - CORNER_X, SIDE - CORNER_Y], 0)
    heights = _cut_peaks(np.clip(np.rint(WATER_LEVEL + land).astype(int), 0, np.maximum(rim - 1, 0)))

    grade = WATER_LEVEL + 7 + terraces(CORNER_X) + terraces(CORNER_Y)
    fixed = _of_cells(np.pad(paved, 1)).any(axis=0)
    lowest, highest = -_cut_peaks(np.where(fixed, -grade, 0)), _cut_peaks(np.where(fixed, grade, 255))
    return np.asarray(np.clip(heights, lowest, highest))


def _covers(heights: Grid) -> Grid:
    rise = heights - WATER_LEVEL
    upland = Cover.GRASS + np.searchsorted([4.5, 9, 11.5, 14], rise + _noise(3, 7) * 3.5)
    is_inland = sliding_window_view(np.pad(rise, 2, "edge"), (5, 5)).min(axis=(2, 3)) >= 0
    return np.asarray(np.where((rise > 0) | is_inland, upland, np.searchsorted([-3.5, -1.5, -.5], rise)))


def _ground(heights: Grid, tiles: Tileset) -> Grid:
    covers = _of_cells(_covers(heights))
    upper = covers.max(axis=0)
    mask = np.sum([(covers[corner] == upper) << corner for corner in range(4)], 0)
    plain = tiles.first("cover") + upper * VARIANTS + (white(X, Y, 1) * VARIANTS).astype(int)
    shore = tiles.first("shore") + (upper - Cover.BEACH) * 4 + covers.argmax(axis=0)
    is_steep_shore = (np.ptp(covers, axis=0) == 2) & np.isin(upper, (Cover.BEACH, Cover.GRASS))
    return np.select([mask == 15, is_steep_shore], [plain, shore], tiles.first("edge") + (upper - 1) * 16 + mask)


def _farm(ground: Grid, overlay: Grid, free: Grid, tiles: Tileset) -> None:
    for number, (left, top) in enumerate(FARMS):
        field = (X >= left) & (X < left + 4) & (Y >= top) & (Y < top + 4) & free
        around = np.pad(field, 1)
        hedges = np.sum([~around[1 + dy:SIDE + 1 + dy, 1 + dx:SIDE + 1 + dx] << side
                         for side, (dx, dy) in enumerate(STEPS)], 0)
        ground[field] = tiles.first("clear") + 1 + number * 3 % 8
        overlay[field & (hedges > 0)] = tiles.first("hedge") + hedges[field & (hedges > 0)]
        free &= ~field


def _town(streets: Grid, free: Grid, tiles: Tileset) -> Grid:
    """Each building faces a street, and they grow towards the middle. -1 is none."""
    dice, buildings = Random(4), np.full((SIDE, SIDE), -1)
    landmarks = {(45, 45): "square", (41, 49): "church"}
    for y, x in np.argwhere(free):
        sides = [side for side, (dx, dy) in enumerate(STEPS) if streets[y + dy, x + dx]]
        distance = np.hypot(x - TOWN_MIDDLE[0] + 1, y - TOWN_MIDDLE[1] + 1) + dice.random() * 2.5
        if sides and ((x, y) in landmarks or dice.random() > distance / 50):
            use = landmarks.get((x, y), "tower" if distance < 3.9 else "block" if distance < 6.8 else "house")
            buildings[y, x] = dice.choice(_fronts(tiles, use)) + (dice.choice(sides) + 2) % 4
    return buildings


def _fronts(tiles: Tileset, use: str) -> list[int]:
    return [number for number, tile in enumerate(tiles.tiles) if tile.properties["use"] == use][::4]


def _woods(heights: Grid, free: Grid, tiles: Tileset) -> Grid:
    rise = (heights - WATER_LEVEL + _noise(3, 7) * 3.5)[:-1, :-1]
    density = (_noise(7, 11) + _noise(3, 12) * .5)[:-1, :-1] * 1.7 - .06 - np.maximum(rise - 10, 0) * .16
    chance = white(X, Y, 13)
    kind = np.searchsorted([6, 12.5], rise + chance * 2)
    size = np.clip((density * 7 + white(X, Y, 14) * 4).astype(int), 0, 7)
    return np.asarray(np.where(free & ((chance < density * 2.5) | (chance < .06) & (rise < 15)),
                               tiles.first("trees") + kind * 8 + size, -1))


def _packed(values: Grid) -> str:
    return f"{SIDE}x{SIDE} " + base64.b64encode(zlib.compress(values.astype(np.uint8).tobytes())).decode()


def write(folder: Path) -> None:
    ground_tiles, tree_tiles, town_tiles = transport.shared_tilesets(folder)
    streets, roads = _links(STREETS) > 0, _links(STREETS + LANES)
    heights = _heights(roads > 0)
    corners = _of_cells(heights)
    dry = corners.min(axis=0) >= WATER_LEVEL
    free = dry & (corners.max(axis=0) > WATER_LEVEL) & (roads == 0)

    ground = _ground(heights, ground_tiles)
    overlay = np.where(roads > 0, ground_tiles.first("road") + streets * 16 + roads, -1)
    buildings = _town(streets, free, town_tiles)
    buildings[52, 11], buildings[15, 56] = _fronts(town_tiles, "lighthouse")[0] + 2, _fronts(town_tiles, "house")[3]
    built = buildings >= 0
    is_home = np.isin(buildings & ~3, _fronts(town_tiles, "house"))
    ground[built] = np.where(is_home, ground_tiles.first("clear"), ground_tiles.first("paving"))[built]
    free &= ~built
    _farm(ground, overlay, free, ground_tiles)
    woods = _woods(heights, free, tree_tiles)

    island = Map(folder / "terrain.tmx", "isometric", (SIDE, SIDE), (64, 32), SEABED + 2)
    ground_gid, tree_gid, town_gid = (island.use(tiles) for tiles in (ground_tiles, tree_tiles, town_tiles))
    island.tile_layer("ground", ground + ground_gid)
    island.tile_layer("roads and hedges", np.where(overlay < 0, 0, overlay + ground_gid))
    island.tile_layer("woods and town", np.select([built, woods >= 0], [buildings + town_gid, woods + tree_gid], 0),
                      {"kilim:sorting": "boxes"})
    island.add_properties({
        "kilim:foundations": _packed(np.where(built & (np.ptp(corners, axis=0) > 0), corners.max(axis=0), 0)),
        "kilim:heights": _packed(heights), "kilim:level_height": LEVEL_HEIGHT, "kilim:terrain": 1,
        "kilim:water_level": WATER_LEVEL, "kilim:water_tile": ground_tiles.first("water"),
        "kilim:water_tileset": ground_tiles.path.stem})
    island.save()
