"""The isometric village, in 2:1 and 1:1 diamonds."""
from pathlib import Path
from random import Random

import numpy as np

import plants
import props
from buildings import FARM, GUILD, HAMLET, LODGE, MANOR, SLATES, TOWN, house, tower, windmill
from canvas import Canvas, Grid
from landscape import Landscape
from palette import AMBER, BLOSSOM, BLUE, LEAF, PINE, RED
from solids import ISOMETRIC, ISOMETRIC_SQUARE, View, placed, render
from terrain import GRASSY, Ground, Terrain
from tiled import SOLID, Map, Tile, Tileset

SIDE, CELL_WIDTH, THING_WIDTH, FOOT_MARGIN = 32, 64, 96, 8
SPAWN = (15.5, 16.5)
LANDMARKS = {"house": [(13, 10), (10, 13), (17, 10), (19, 13), (10, 18), (7, 13), (4, 13), (7, 18), (22, 13), (13, 7),
                       (18, 7), (13, 22), (18, 21), (26, 12), (18, 4), (13, 26)],
             "tower": [(10, 10)], "windmill": [(6, 21)], "well": [(14, 14)], "stall": [(13, 17), (17, 13)],
             "lamp": [(18, 17), (12, 12), (14, 19)], "barrel": [(14, 11), (11, 19), (19, 22)],
             "haystack": [(9, 21), (10, 21), (6, 24)], "blossom": [(20, 10), (21, 17), (7, 10), (18, 25)]}
UPRIGHT = {"kilim:ground": False}  # a low tile would else lie down in a turned view
FIELD = (8, 23, 11, 27)


def _landscape() -> Landscape:
    land = Landscape(SIDE, SIDE)
    land.corners[land.blob(24.3, 22.8, 4.9, 5)] = Terrain.BEACH
    land.corners[land.near(.8, (0, 15.5), (26, 15.5), (32, 12))] = Terrain.DIRT
    land.corners[land.near(.8, (16, 0), (15.5, 8), (15.5, 24), (14, 32))] = Terrain.DIRT
    land.corners[land.blob(15.3, 15.3, 3.7, 3.7, .1)] = Terrain.COBBLES
    left, top, right, bottom = FIELD
    land.corners[top + 1:bottom + 1, left + 1:right + 1] = Terrain.SOIL
    land.flood(land.blob(25, 23.2, 4.4, 4.6) | land.near(1.7, (26, 25), (28, 29), (27, 33)) | land.blob(24, 7, 3, 3))
    return land


def _things(path: Path, view: View, cell_height: int) -> Tileset:
    size = (THING_WIDTH, 112 + cell_height)
    x, y = size[0] // 2, size[1] - FOOT_MARGIN - cell_height // 2
    homes = ((TOWN, ["d", "w"], True), (FARM, ["d"], False), (GUILD, ["d", "x"], False), (HAMLET, ["d"], True),
             (MANOR, ["d"], False), (LODGE, ["d"], True), (HAMLET, ["d", "w"], False))
    models = [("house", house(style, 34, 32, front, gable_front)) for style, front, gable_front in homes]
    models += [("tower", placed(tower(16, 2, SLATES), degrees=-25)),
               ("windmill", placed(windmill(16, 2, 29), degrees=-32)),
               ("well", props.well()), ("stall", placed(props.stall(RED + 3), degrees=-90, scale=.7)),
               ("stall", placed(props.stall(BLUE + 4), scale=.7)), ("lamp", placed(props.lamp(), scale=.8)),
               ("barrel", placed(props.barrel(), scale=.8)), ("haystack", placed(props.haystack(), scale=.8))]
    models += [(f"fence-{links}", props.fence(links)) for links in (3, 5, 6, 9, 10, 12)]
    pictures = [(kind, render(model, view, size, (x, y))) for kind, model in models]
    for seed, (kind, radius, ramp) in enumerate((("oak", 30, LEAF), ("oak", 26, LEAF), ("oak", 33, LEAF),
                                                 ("maple", 27, AMBER), ("blossom", 25, BLOSSOM))):
        pictures.append((kind, plants.broadleaf(Canvas(*size), x, y, radius, ramp, seed)))
    for seed in range(3):
        pictures += [("pine", plants.pine(Canvas(*size), x, y, 19 + seed * 4, seed)),
                     ("bush", plants.bush(Canvas(*size), x, y + 3, 13, seed, plants.BERRIES[seed])),
                     ("rock", plants.rock(Canvas(*size), x, y + 2, 8 + seed * 3, seed))]
    tiles = [Tile(picture, kind, {**UPRIGHT, **SOLID}) for kind, picture in pictures]
    fences = {int(tile.kind[6:]): number for number, tile in enumerate(tiles) if tile.kind.startswith("fence-")}
    for links, number in fences.items():
        tiles[number].properties = {**UPRIGHT, "kilim:turned": fences[(links << 1 | links >> 3) & 15], **SOLID}
    for seed, petals in enumerate(plants.PETALS):
        tiles.append(Tile(Canvas(*size), "flowers", UPRIGHT))
        tiles[-1].picture.blit(plants.flowers(Canvas(36, 20), petals, 5, seed), x - 18, y - 13)
    rows = [(x + (u - v) * 8, y + (u + v) * cell_height // 8 - 3) for u in (-1, 1) for v in (-1, 1)]
    tiles.append(Tile(plants.vegetables(Canvas(*size), rows, AMBER, 0), "pumpkins", UPRIGHT))
    return Tileset(path, 10, tiles, ((CELL_WIDTH - THING_WIDTH) // 2, FOOT_MARGIN))


def _populate(land: Landscape, things: Tileset, first_gid: int) -> Grid:
    dice, gids = Random(3), np.zeros((SIDE, SIDE), int)
    free = land.cells_of(*GRASSY)
    room = free.copy()

    def put(kind: str, column: int, row: int, number: int) -> None:
        choices = [gid for gid, tile in enumerate(things.tiles, first_gid) if tile.kind == kind]
        gids[row, column], free[row, column] = choices[number % len(choices)], False

    for kind, spots in LANDMARKS.items():
        for number, (column, row) in enumerate(spots):
            put(kind, column, row, number)
            room[row:row + 3, column:column + 3] = False
    links = props.fence_links((SIDE, SIDE), *FIELD, gate=False)
    for row, column in np.argwhere(links):
        put(f"fence-{links[row, column]}", column, row, 0)
        room[row:row + 2, column:column + 2] = False
    for row, column in np.argwhere(land.cells_of(Terrain.SOIL)):
        put("pumpkins", column, row, 0)
    wildness = np.hypot(land.x - 16, land.y - 16) / 16 + (land.noise(4, 6) - .5) * .7
    conifers = land.noise(7, 2) > .5
    for row, column in np.argwhere(free):
        if room[row, column] and dice.random() < min((wildness[row, column] - .55) * 1.1, .5):
            kind = "pine" if conifers[row, column] else dice.choice(["oak"] * 6 + ["maple"])
        else:
            kind = dice.choice(["flowers"] * 7 + ["bush", "bush", "rock"] + [""] * 32)
        if kind:
            put(kind, column, row, dice.randrange(15))
    return gids


def write(folder: Path) -> None:
    land = _landscape()
    for name, view, cell_height in (("isometric", ISOMETRIC, 32), ("isometric-square", ISOMETRIC_SQUARE, 64)):
        village = Map(folder / f"{name}.tmx", "isometric", (SIDE, SIDE), (CELL_WIDTH, cell_height), PINE + 1)
        terrain, ground = land.tiles(Ground(CELL_WIDTH, cell_height, True), folder / "tilesets" / f"{name}-ground.tsx")
        things = _things(folder / "tilesets" / f"{name}-things.tsx", view, cell_height)
        village.tile_layer("ground", ground + village.use(terrain))
        village.tile_layer("things", _populate(land, things, village.use(things)))
        # Tiled measures both axes of an isometric object's position in tile heights.
        village.add_point(village.object_layer("markers", visible=False), "spawn",
                          (SPAWN[0] * cell_height, SPAWN[1] * cell_height), {"facing": "south"})
        village.save()
