"""The hexagonal strategy map."""
from pathlib import Path
from random import Random

import numpy as np

import plants
from buildings import RED_TILES, SLATES, pitched_roof
from canvas import Canvas, Grid, shifted
from materials import MASONRY
from noise import smooth, white
from palette import AMBER, CLEAR, EARTH, LEAF, PLASTER, SNOW, STONE, STRAW, TURF, WATER, WOOD
from peaks import peak
from solids import ISOMETRIC, Material, Model, block, column, panel, placed, render
from terrain import WATER_FRAMES, Ground, Terrain
from tiled import Map, Tileset

WIDTH, HEIGHT, SIDE_LENGTH = 64, 56, 28
# A tile's picture has room above the hexagon for peaks and below it for the cliff.
HEADROOM, CLIFF, VARIANTS = 16, 8, 4
MIDDLE = HEADROOM + HEIGHT // 2
CHART = """
......................
.......ff..........s..
....fffpMff....pf.....
...ffpMMMhff..spMf....
..spfhMMhpppf..ppTs...
..ppwphMpfpwwp..ss....
...pTwppffpCwpp.......
..spwwpff..pwpfff.....
...sppps...sppfMff....
.....ss..p..pphMMpp...
........pTs.pwphpTws..
..fp.....s.spTwpffps..
..sMf.......sppfff....
...s..........ss......
......................
""".split()
# Symbol: kind, ground, movement cost.
LEGEND = {"p": ("plains", Terrain.MEADOW, 1), "s": ("sand", Terrain.BEACH, 1), "w": ("fields", Terrain.MEADOW, 1),
          "f": ("forest", Terrain.MOSS, 2), "h": ("hills", Terrain.GRASS, 2), "M": ("mountains", Terrain.GRASS, 4),
          "T": ("town", Terrain.MEADOW, 1), "C": ("castle", Terrain.MEADOW, 1)}
GROUND = Ground(WIDTH, HEADROOM + HEIGHT + CLIFF)


def _hexagon() -> Grid:
    across, down = abs(GROUND.blank.x + .5 - WIDTH / 2), abs(GROUND.blank.y + .5 - MIDDLE)
    return np.asarray(down < HEIGHT / 2 - across * (HEIGHT - SIDE_LENGTH) / WIDTH)


def _slab(terrain: Terrain, variant: int, frame: int = 0) -> Canvas:
    tile, top = Canvas(GROUND.width, GROUND.height), _hexagon()
    if terrain < Terrain.SHALLOWS:
        strata = white(tile.x / 3, tile.y / 4, variant) * 1.6 - (tile.x >= WIDTH / 2) * 1.5
        tile.paint(shifted(top, 0, CLIFF) & (tile.y > MIDDLE), WATER + 8)
        tile.paint(shifted(top, 0, CLIFF - 2) & (tile.y > MIDDLE), EARTH + 3, strata - shifted(top, 0, 2))
    tile.paint(top, GROUND.fill(terrain, variant, frame))
    tile.shade(top & ~(shifted(top, 0, -1) & shifted(top, -1, 0)), -1)
    tile.shade(top & ~(shifted(top, 0, 1) & shifted(top, 1, 0)), terrain < Terrain.SHALLOWS)
    return tile


def _cottage(roof: Material) -> Model:
    def wall(width: int, height: int) -> Canvas:
        face = Canvas(width, height, PLASTER + 5)
        face.paint((face.x % 5 > 2) & (abs(face.y - height + 5) < 2), WOOD + 1)
        face.paint(face.y < (height - 9) * abs(2 * (face.x + .5) / width - 1), CLEAR)
        return face
    return (block(0, 0, 0, (13, 10, 9), wall) + panel((6.6, 5, 15), (0, -10, 0), (0, 0, -15), wall)
            + pitched_roof(16, 13, 8, 8, roof))


def _castle() -> Model:
    model = block(0, 0, 0, (24, 24, 12), MASONRY, STONE + 4) + block(0, 0, 12, (12, 12, 12), MASONRY)
    model += pitched_roof(15, 15, 23, 9, RED_TILES) + block(0, 12, 0, (7, 1, 8), WOOD + 1)
    for x, y in ((-12, -12), (12, -12), (-12, 12), (12, 12)):
        tall = 14 if x + y > 0 else 20
        model += column((x, y, 0), 4, tall, MASONRY) + column((x, y, tall), 5, 12, SLATES, 1)
    return model


def _land(kind: str, terrain: Terrain, variant: int) -> Canvas:
    tile, dice = _slab(terrain, variant), Random(variant)
    size, centre = (tile.width, tile.height), WIDTH // 2
    if kind == "forest":
        for x, y in ((0, -14), (-16, -6), (15, -5), (-1, 2), (-18, 11), (17, 11), (0, 19)):
            x, y, seed = centre + x + dice.randint(-2, 2), MIDDLE + y, dice.randrange(99)
            tile.blit(plants.pine(Canvas(*size), x, y, 8, seed) if dice.random() < variant / 2.5 else
                      plants.broadleaf(Canvas(*size), x, y, 9, AMBER if seed < 10 else LEAF, seed), 0, 0)
    elif kind in ("mountains", "hills"):
        for x, foot, height in ((dice.randint(-3, 3), 8, 46), (15, 13, 22), (-12, 17, 26)):
            mound, x = Canvas(*size), centre + x * (1, -1)[variant % 2]
            if kind == "hills":
                foot, rise = MIDDLE + foot - height // 4 + 4, 7 + height / 6
                slope = ((mound.x - x) * .6 + mound.y - foot) / 5 + smooth(mound.x / 2, mound.y / 2, variant)
                dome = mound.oval(x, foot, rise * 1.3, rise) & mound.oval(x, foot - 9, 26, 12)
                mound.paint(dome, TURF + 5, np.minimum(.2 - slope, 2))
                tile.shade(shifted(mound.opaque, 2, 1) | shifted(mound.opaque, 0, -1), -2)
            else:
                peak(mound, x, MIDDLE + foot - height, height, .62, STONE + 4, SNOW + 4, height - 29, variant + height)
                mound.outline()
                mound.drop_shadow(shifted(mound.opaque, 3, 1) & _hexagon())
            tile.blit(mound, 0, 0)
    elif kind == "fields":
        u, v = ((tile.y - MIDDLE) * 1.5 + side * (tile.x - centre) for side in (1, -1))
        for number, (plot_u, plot_v) in enumerate(((-15, -15), (15, -15), (-15, 15), (15, 15))):
            plot = (abs(u - plot_u) < 14) & (abs(v - plot_v) < 14)
            tile.shade(shifted(plot, 0, 2), -3)
            tile.paint(plot, (STRAW + 5, EARTH + 4, STRAW + 6, LEAF + 5)[(number + variant) % 4],
                       ((u if number % 3 else v) % 6 < 2) * -1)
    elif kind in ("town", "castle"):
        tile.paint(tile.oval(centre, MIDDLE + 3, 27, 18) & (white(tile.x / 2, tile.y, 1) < .9), EARTH + 6)
        model = _castle() if kind == "castle" else [
            solid for number, spot in enumerate(((-12, -11, 0), (10, -8, 0), (-7, 11, 0), (13, 13, 0)))
            for solid in placed(_cottage(SLATES if number == variant else RED_TILES), spot, -90 * (number % 3 > 0))]
        tile.blit(render(model, ISOMETRIC, size, (centre, MIDDLE + 4)), 0, 0)
    elif kind == "plains":
        tile.blit(plants.flowers(Canvas(44, 28), plants.PETALS[variant], variant, variant), 10, MIDDLE - 16)
    return tile


def write(folder: Path) -> None:
    chart = np.array([list(row) for row in CHART])
    island = Map(folder / "hexagonal.tmx", "hexagonal", (chart.shape[1], chart.shape[0]), (WIDTH, HEIGHT), WATER + 4,
                 hexsidelength=SIDE_LENGTH, staggeraxis="y", staggerindex="odd")
    tileset = Tileset(folder / "tilesets" / "hexagons.tsx", 16, offset=(0, CLIFF))
    y, x = np.indices(chart.shape)
    variants, centres = (white(x, y, 4) * VARIANTS).astype(int), x + y % 2 / 2 + 1j * y * .87
    coastal = abs(centres[..., None] - centres[chart != "."]).min(axis=2) < 1.1
    sea, land = np.zeros((2, *chart.shape), int)
    for variant in range(VARIANTS):
        for terrain, where in ((Terrain.DEEPS, ~coastal), (Terrain.SHALLOWS, coastal)):
            frames = [_slab(terrain, variant, frame) for frame in range(WATER_FRAMES)]
            sea[where & (variants == variant)] = 1 + tileset.add(frames, "sea", {"solid": True})
    for symbol, (kind, terrain, cost) in LEGEND.items():
        for variant in np.unique(variants[chart == symbol]).tolist():
            land[(chart == symbol) & (variants == variant)] = 1 + tileset.add(
                [_land(kind, terrain, variant)], kind, {"cost": cost})
    island.use(tileset)
    island.tile_layer("sea", sea)
    island.tile_layer("land", land)
    island.save()
