"""The orthogonal sample map."""
from pathlib import Path
from random import Random
from typing import NamedTuple
from xml.etree.ElementTree import Element

import numpy as np

import plants
import props
from buildings import FARM, GUILD, HAMLET, LODGE, MANOR, SLATES, TOWN, house, tower, windmill
from canvas import Canvas, Grid, Point, from_inks, shifted
from landscape import Landscape
from noise import white
from palette import AMBER, BLOSSOM, BLUE, LEAF, RED, TURF, WOOD
from solids import TOP_DOWN, Model, placed, render
from terrain import GRASSY, Ground, Terrain
from tiled import SOLID, Map, Properties, Tile, Tileset

WIDTH, HEIGHT, CELL = 64, 44, 32
FORESHORTENED = (1, .7, 1)
# Crop, then the left, top, right and bottom cells of its fence.
FIELDS = (("wheat", 12, 25, 19, 31), ("cabbage", 20, 27, 25, 31), ("pumpkin", 51, 22, 57, 25),
          ("wheat", 53, 13, 60, 18))
# Each building's bottom-left cell.
BUILDINGS = (("inn", 23, 17), ("farmhouse", 16, 18), ("guildhall", 32, 17), ("windmill", 46, 18), ("cottage", 30, 31),
             ("chapel", 26, 8), ("lodge", 8, 19), ("cottage", 48, 7), ("farmhouse", 19, 38))
# Positions in cells, off the grid.
PROPS = {"fountain": [(28.5, 22.4)], "red-stall": [(24.4, 20.6)], "blue-stall": [(32.6, 24.2)],
         "lamp": [(26.4, 25.6), (32.1, 19.7), (38.6, 20.1), (47.6, 23.1), (20.6, 20.9)],
         "barrel": [(30.5, 18.1), (31, 18.4), (23.1, 21), (38.6, 30.5), (16.3, 19.3), (35, 31.6)],
         "crates": [(34.2, 24.3), (36.4, 18.2), (50.9, 19.2), (37.6, 30.8)], "bench": [(24.6, 24.1), (33.3, 20.9)],
         "haystack": [(14.6, 19.9), (13.5, 20.4), (21.4, 26.2), (22.6, 26), (46.2, 19.7)], "well": [(29.4, 11.7)],
         "pink-planter": [(22.6, 18.9), (30.4, 25.6)], "gold-planter": [(28.7, 18.5), (34.7, 21)],
         "boat": [(42.4, 31.1), (50.2, 33)]}
DECKS = (("bridge", 39, 22), ("jetty", 38, 29), ("red-kilim", 23, 22), ("blue-kilim", 30, 21))
# Off-grid trees: the position in cells and the tile.
ORCHARD = ((37.4, 25.4, 6), (21, 25.3, 7), (26.7, 28.4, 9), (32.6, 27.2, 3), (49.2, 25.6, 5), (38.9, 16.6, 4),
           (35.8, 35.6, 6), (39.8, 25.9, 3), (14.2, 17.4, 1), (46.8, 25.2, 11), (26.1, 33.4, 4),
           (39.6, 13.6, 8))


def _landscape() -> Landscape:
    land = Landscape(WIDTH, HEIGHT)
    land.corners[land.blob(40.5, 31, 4.6, 3.8) | land.blob(51, 33, 6, 4)] = Terrain.BEACH
    main_road = land.near(1.05, (0, 24), (6, 23), (13, 22.4), (18, 22.5), (38, 21.5), (48, 21.5), (55, 20.4), (64, 21))
    land.corners[main_road | land.near(1.05, (28.5, 24), (28.4, 29), (29, 33), (27.5, 38), (29, 44))] = Terrain.DIRT
    for lane in ([(19, 19), (19, 22)], [(49, 19), (49, 21)], [(29, 33), (33, 33), (35, 33)], [(10, 20), (10, 22)],
                 [(32, 19), (31, 14), (31, 12), (29, 9)], [(22, 39), (23, 40), (28, 40)], [(33, 32), (33, 33)],
                 [(50, 8), (52, 11), (52, 20)], [(34, 18), (34, 21)]):
        land.corners[land.near(.6, *lane)] = Terrain.DIRT
    land.corners[land.blob(28.5, 21.8, 6.9, 4.4, .1)] = Terrain.COBBLES
    for _, left, top, right, bottom in FIELDS:
        land.corners[top + 1:bottom + 1, left + 1:right + 1] = Terrain.SOIL
    river = [(39, -1), (38.5, 4), (41, 8), (43.6, 12), (42.4, 16), (43, 20), (43, 23), (44.5, 27), (48, 32), (55, 37),
             (60, 38), (65, 41)]
    land.flood(land.near(1.9, *river) | land.blob(46.5, 31.5, 8.2, 4.9))
    land.decked[21:23, 40:46] = land.decked[29, 39:43] = True
    return land


def _standing(feet: float) -> Properties:
    """For a solid tile whose art stands that many pixels below the tile's own feet."""
    return {**SOLID, "kilim:feet": float(feet)}


def _model_tile(kind: str, model: Model, width: int, depth: int, tall: int, solid: bool = True) -> Tile:
    """The footprint is centred on the model; the picture leaves it a margin of half a cell."""
    size = (width + CELL + tall // 3, depth + tall + 12)
    picture = render(model, TOP_DOWN, size, (CELL // 2 + width // 2, size[1] - 8 - depth // 2))
    if not solid:
        return Tile(picture, kind)
    return Tile(picture, kind, _standing(-8 - depth // 2), [(CELL // 2, size[1] - 8 - depth, width, depth)])


def _scenery(path: Path) -> Tileset:
    inn = house(TOWN, 200, 60, ["ww-----ww", "wxw---wxw"]) + placed(
        house(TOWN, 76, 56, ["wdw", "www"], True, False), (0, 12, 0))
    chapel = placed(house(MANOR, 120, 64, ["wwdw"], chimney=False), (-20, 0, 0)) + placed(
        tower(26, 3, SLATES), (54, 8, 0))
    farmhouse = placed(house(FARM, 104, 56, ["xwdw"]), (-20, -4, 0)) + placed(
        house(FARM, 60, 64, ["ww"], True, False), (42, 4, 0))
    mill = _model_tile("windmill", windmill(34, 3, 70), 128, 68, 170)
    mill.rectangles = [(46, mill.picture.height - 76, 68, 68)]
    bridge = _model_tile("bridge", props.bridge(192, 52), 192, 56, 36, False)
    bridge.rectangles = [(CELL // 2, bridge.picture.height - rail, 192, 4) for rail in (66, 10)]
    return Tileset(path, 0, [
        _model_tile("inn", inn, 200, 76, 118), _model_tile("chapel", chapel, 160, 68, 150),
        _model_tile("farmhouse", farmhouse, 144, 72, 80),
        _model_tile("guildhall", house(GUILD, 92, 64, ["wdw", "wxw"], True), 92, 64, 128),
        _model_tile("cottage", house(HAMLET, 124, 56, ["wxdw"]), 124, 56, 76),
        _model_tile("lodge", house(LODGE, 84, 60, ["wdw"], True), 84, 60, 92),
        _model_tile("fountain", placed(props.fountain(), scale=(1.2, .9, 1.1)), 84, 62, 32),
        _model_tile("well", placed(props.well(), scale=FORESHORTENED), 26, 20, 44),
        _model_tile("red-stall", props.stall(RED + 3), 48, 26, 52),
        _model_tile("blue-stall", props.stall(BLUE + 4), 48, 26, 52),
        _model_tile("barrel", placed(props.barrel(), scale=FORESHORTENED), 14, 10, 16),
        _model_tile("haystack", placed(props.haystack(), scale=FORESHORTENED), 28, 20, 24),
        _model_tile("crates", placed(props.crates(), scale=FORESHORTENED), 30, 14, 16),
        _model_tile("lamp", props.lamp(), 8, 6, 52), _model_tile("bench", props.bench(), 30, 8, 16),
        _model_tile("pink-planter", props.planter(BLOSSOM + 4), 30, 12, 16),
        _model_tile("gold-planter", props.planter(AMBER + 5), 30, 12, 16),
        _model_tile("red-kilim", props.kilim(RED + 2, BLUE + 1), 46, 26, 0, False),
        _model_tile("blue-kilim", props.kilim(BLUE + 2, RED + 3), 46, 26, 0, False),
        _model_tile("boat", props.boat(), 50, 20, 8), _model_tile("jetty", props.jetty(136), 136, 28, 20, False),
        mill, bridge])


def _trees(path: Path) -> Tileset:
    """Each trunk stands a little off the middle of its cell, which hides the grid in the woods."""
    stands = [(64 + number * 7 % 19 - 9, 116 + number * 5 % 13 - 6) for number in range(12)]
    crowns = ((40, LEAF), (36, LEAF), (43, LEAF), (31, LEAF), (36, AMBER), (32, AMBER), (35, BLOSSOM), (29, BLOSSOM))
    pictures = [plants.broadleaf(Canvas(128, 144), *stands[seed], radius, ramp, seed)
                for seed, (radius, ramp) in enumerate(crowns)]
    pictures += [plants.pine(Canvas(128, 144), *stands[seed], radius, seed)
                 for seed, radius in enumerate((29, 25, 31, 21), len(crowns))]
    return Tileset(path, 6, [Tile(picture, "tree", _standing(y - 3 - 144 + 12), [(x - 8, y - 8, 16, 10)])
                             for picture, (x, y) in zip(pictures, stands)], (-48, 12))


def _details(path: Path) -> Tileset:
    tileset = Tileset(path, 16)

    def add(kind: str, picture: Canvas, blocks: tuple[int, int, int, int] | None = None) -> None:
        tile = from_inks(np.pad(picture.ink, ((48 - picture.height, 0), (0, 0))))
        tileset.tiles.append(Tile(tile, kind, _standing(blocks[1] + blocks[3] // 2 - 48), [blocks]) if blocks
                             else Tile(tile, kind))

    for links in range(16):
        east, south, west, north = (16 if links >> side & 1 else 3 for side in range(4))
        add("fence", render(props.fence(links), TOP_DOWN, (CELL, 48), (16, 32)))
        tileset.tiles[-1].properties = _standing(-16)
        tileset.tiles[-1].rectangles = [(16 - west, 29, west + east, 6), (13, 32 - north, 6, north + south)]
    for seed in range(4):
        for number, petals in enumerate(plants.PETALS):
            add(f"flowers-{number}", plants.flowers(Canvas(CELL, CELL), petals, 2 + seed, seed + number * 4))
        add("grass", plants.tall_grass(Canvas(CELL, CELL), 1 + seed, seed))
        add("reeds", plants.tall_grass(Canvas(CELL, CELL), 4 + seed, seed, WOOD + 3))
        add("lilies", plants.lily_pads(Canvas(CELL, CELL), seed))
        add("wheat", plants.wheat(Canvas(CELL, 48), seed))
        for crop, ramp in (("cabbage", LEAF), ("pumpkin", AMBER)):
            add(crop, plants.vegetables(Canvas(CELL, CELL), ((8, 7), (24, 7), (8, 23), (24, 23)), ramp, seed))
        add("bush", plants.bush(Canvas(CELL, 48), 15, 39, 12, seed, plants.BERRIES[seed]), (5, 30, 20, 12))
        add("rock", plants.rock(Canvas(CELL, 48), 14, 38, 6 + seed * 2, seed), (8, 32, 14, 8))
    return tileset


def _ground_cover(land: Landscape, tileset: Tileset, first_gid: int, free: Grid) -> Grid:
    dice, gids = Random(2), np.zeros((HEIGHT, WIDTH), int)
    x, y = land.x[:-1, :-1], land.y[:-1, :-1]

    def sow(kind: str, where: Grid, density: float = 1) -> None:
        choices = [first_gid + number for number, tile in enumerate(tileset.tiles) if tile.kind == kind]
        chosen = where & (white(x, y, choices[0] - first_gid) < density)
        gids[chosen] = [dice.choice(choices) for _ in range(chosen.sum())]

    water = land.cells_of(Terrain.SHALLOWS, Terrain.DEEPS)
    sow("grass", free, .3)
    for number in range(len(plants.PETALS)):
        sow(f"flowers-{number}", free & (land.noise(2.6, 20 + number)[:-1, :-1] > .73), .85)
    sow("reeds", free & (np.roll(water, 2, 1) | np.roll(water, -2, 1) | np.roll(water, 2, 0)), .6)
    sow("lilies", water & (y > 25) & (x > 44) & (land.noise(2.5, 31)[:-1, :-1] > .68), .7)
    sow("bush", free, .06)
    sow("rock", free, .02)
    for crop, left, top, right, bottom in FIELDS:
        sow(crop, (x > left) & (x < right) & (y > top) & (y < bottom))
    return gids


def _woods(land: Landscape, room: Grid, first_gid: int) -> Grid:
    dice, gids = Random(5), np.zeros((HEIGHT, WIDTH), int)
    wildness = np.hypot((land.x - 32) / 25, (land.y - 23.5) / 13.5) + (land.noise(5, 3) - .5) * .6
    conifers = land.noise(8, 14) + (22 - land.y) / 90 > .52
    for row, column in dice.sample(list(np.ndindex(HEIGHT, WIDTH)), HEIGHT * WIDTH):
        elbow_room = int(wildness[row, column] < 1.05)
        crowded = (gids[max(row - 1, 0):row + 2, max(column - elbow_room, 0):column + elbow_room + 1].any()
                   or gids[row, max(column - 1, 0):column + 2].any())
        if room[row, column] and not crowded and dice.random() < (wildness[row, column] - .6) * 2.2:
            species = range(8, 12) if conifers[row, column] else (0, 1, 2, 3) * 4 + (4, 5)
            gids[row, column] = first_gid + dice.choice(species)
    return gids


class Prop(NamedTuple):
    """A tile object, by its bottom-left corner."""
    y: float
    x: float
    gid: int
    tile: Tile


class Layout(NamedTuple):
    layers: dict[str, Grid]
    props: list[Prop]
    catalogue: dict[str, tuple[int, Tile]]


def prop_at(gid: int, tile: Tile, cell: Point) -> Prop:
    left, _, width, depth = tile.rectangles[0]
    return Prop(round(cell[1] * CELL + 8 + depth / 2), round(cell[0] * CELL - left - width / 2), gid, tile)


def add_props(village: Map, layer: Element, standing: list[Prop]) -> None:
    for y, x, gid, tile in sorted(standing, key=lambda prop: prop[:2]):
        village.add_object(layer, gid=gid, x=round(x), y=round(y), width=tile.picture.width, height=tile.picture.height)


def lay_out(village: Map, tilesets: Path) -> Layout:
    """Give the map its tilesets, and return what goes into its layers."""
    land = _landscape()
    terrain, ground = land.tiles(Ground(CELL, CELL), tilesets / "terrain.tsx")
    details, trees, scenery = (make(tilesets / f"{name}.tsx") for make, name in
                               ((_details, "details"), (_trees, "trees"), (_scenery, "scenery")))
    first_terrain, first_detail, first_tree, first_scenery = map(village.use, (terrain, details, trees, scenery))
    catalogue = {tile.kind: (gid, tile) for gid, tile in enumerate(scenery.tiles, first_scenery)}

    fences = np.sum([props.fence_links((HEIGHT, WIDTH), *field[1:]) for field in FIELDS], axis=0)
    free = land.cells_of(*GRASSY) & (fences == 0)
    room, (buildings, decks) = free.copy(), np.zeros((2, HEIGHT, WIDTH), int)
    room &= ~shifted(land.cells_of(Terrain.DIRT), 0, 2)
    for kind, column, row in BUILDINGS:
        buildings[row, column], tile = catalogue[kind]
        left, _, width, _ = tile.rectangles[0]
        span = (left + width) // CELL + 2
        room[row - 3:row + 5, column - 1:column + span + 1] = free[row - 2:row + 1, column:column + span] = False
    for _, left, top, right, bottom in FIELDS:
        room[top:bottom + 3, left - 1:right + 2] = False
    for x, y in [tree[:2] for tree in ORCHARD] + [spot for spots in PROPS.values() for spot in spots]:
        room[int(y) - 1:int(y) + 4, int(x) - 2:int(x) + 3] = free[int(y), int(x)] = False
    for kind, column, row in DECKS:
        decks[row, column] = catalogue[kind][0]

    layers = {"ground": ground + first_terrain, "plants": _ground_cover(land, details, first_detail, free),
              "bridges and rugs": decks, "fences": np.where(fences, fences + first_detail, 0),
              "houses and woods": buildings + _woods(land, room, first_tree)}
    standing = [Prop(y * CELL + 16, x * CELL - 16, first_tree + number, trees.tiles[number])
                for x, y, number in ORCHARD]
    standing += [prop_at(*catalogue[kind], spot) for kind, spots in PROPS.items() for spot in spots]
    return Layout(layers, standing, catalogue)


def write(folder: Path) -> None:
    village = Map(folder / "village.tmx", "orthogonal", (WIDTH, HEIGHT), (CELL, CELL), TURF)
    layout = lay_out(village, folder / "tilesets")
    for name, gids in layout.layers.items():
        village.tile_layer(name, gids)
    add_props(village, village.object_layer("props"), layout.props)

    markers = village.object_layer("markers", visible=False)
    village.add_point(markers, "spawn", (912, 816), {"facing": "south", "speed": 96.5, "lives": 3, "player": True})
    village.add_point(markers, "inn door", (852, 584), {"sign": "The Weaver's Rest", "locked": False})
    village.save()
