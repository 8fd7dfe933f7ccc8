"""Side-on tiles and the scenery that stands on them."""
from pathlib import Path

import numpy as np

import plants
import props
from canvas import Canvas, Grid, shifted
from materials import courses
from noise import cells, smooth, white
from palette import BLOSSOM, CAVE, CLEAR, EARTH, LEAF, RAMP_STRIDE, STONE, TURF, WOOD
from solids import SIDE_ON, placed, render
from tiled import SOLID, Tile, Tileset

SIZE, PLANK_THICKNESS = 48, 12
WHOLE = [(0, 0, SIZE, SIZE)]


def _lumps(ink: int, across: int, variant: int, odd_ink: int) -> Canvas:
    """Packed lumps. Only those clear of the border differ between variants, so that any two tiles join."""
    tile = Canvas(SIZE, SIZE, ink)
    x, y = (tile.x + .5) / SIZE * across, (tile.y + .5) / SIZE * across
    lumps = cells(x, y, 5, across, .9)
    inner = np.maximum(abs(lumps.x / across - .5), abs(lumps.y / across - .5)) < .34
    chance, crack = np.where(inner, white(lumps.x, lumps.y, variant), .5), lumps.border < .11
    tile.paint(chance > .85, odd_ink)
    lit = np.roll(crack, 2, 0) & (y < lumps.y) & (white(tile.x / 3, tile.y / 2, variant) < .75)
    tile.shade(True, lit * 1 - (chance < .25) - (white(tile.x / 2, tile.y, variant) < .05))
    tile.paint(crack | (np.roll(crack, (-2, -1), (0, 1)) & (y > lumps.y)), ink - 1)
    return tile


def _earth(variant: int, depth: Grid | None = None, bare: str = "") -> Canvas:
    """`depth` is each pixel's distance below the turf; `bare` names the sides that face the air."""
    tile = _lumps(EARTH + 3, 4, variant, EARTH + 4 if bare.strip() else STONE + 3)
    ragged_x, ragged_y = (smooth(along / 6, along * 0, 2, SIZE // 6) for along in (tile.x, tile.y))
    gaps = {"left": tile.x - ragged_y * 3, "right": SIZE - 1 - tile.x - ragged_y * 3,
            "bottom": SIZE - 1 - tile.y - ragged_x * 4}
    inset = np.full(tile.ink.shape, float(SIZE))
    if depth is not None:
        fringe = 9 + ragged_x * 5 + abs(tile.x % 4 - 1.5) * -2 + white(tile.x / 4, tile.y * 0, variant) * 4
        tile.shade(depth < fringe + 4, -2)
        tile.paint(depth < fringe, TURF, 8.2 - depth / fringe * 4.6 + white(tile.x, depth / 3, variant) * 1.2 - .6)
        tile.paint(abs(depth - fringe) < .6, TURF + 1)
        inset = depth + .5
    for side in bare.split():
        inset = np.minimum(inset, gaps[side]) - np.maximum(7 - abs(inset - gaps[side]), 0) ** 2 / 18
        tile.shade(gaps[side] < 4, 1 if side == "left" else -1)
    tile.paint(inset < 1, tile.ink - tile.ink % RAMP_STRIDE, 1)
    tile.paint(inset < 0, CLEAR)
    return tile


def _plank(end: str) -> Tile:
    tile = Canvas(SIZE, SIZE)
    if end:
        x = tile.x if end == "left" else SIZE - 1 - tile.x
        tile.paint((abs(x + tile.y - 32) < 4) & (x > 3) | (x > 2) & (x < 8) & (tile.y < 35), WOOD + 2, tile.y > 15)
    board = tile.box(end == "left", 1, SIZE - bool(end), PLANK_THICKNESS - 2)
    tile.paint(board, WOOD, 5.9 - tile.y / 4 + white(tile.x / 8 + tile.y * .4, tile.y, len(end)) * .9)
    tile.paint(board & (tile.x % 24 == 12), WOOD + 2)
    nails = board & (abs(tile.x % 24 - 12) == 3) & (tile.y == 5)
    tile.paint(nails, STONE + 6)
    tile.paint(shifted(nails, 0, 1), WOOD + 1)
    tile.outline()
    return Tile(tile, f"plank {end}".strip().replace(" ", "-"), {"one_way": True}, [(0, 0, SIZE, PLANK_THICKNESS)])


def _tiles() -> list[Tile]:
    x, y = Canvas(SIZE, SIZE).x, Canvas(SIZE, SIZE).y

    def solid(kind: str, picture: Canvas) -> Tile:
        return Tile(picture, kind, SOLID, WHOLE)

    def row(name: str, depth: Grid | None, bare: str = "") -> list[Tile]:
        ends = (("-left", "left"), ("", ""), ("-right", "right"), ("-narrow", "left right"))
        return [solid(name + suffix, _earth(variant, depth, f"{sides} {bare}"))
                for variant, (suffix, sides) in enumerate(ends)]

    return [*row("grass", y),
            Tile(_earth(4, x + y - SIZE + 1), "ramp-up", SOLID, polygon=((0, SIZE), (SIZE, 0), (SIZE, SIZE))),
            Tile(_earth(5, y - x), "ramp-down", SOLID, polygon=((0, 0), (SIZE, SIZE), (0, SIZE))),
            solid("grass", _earth(6, y)), solid("grass", _earth(7, y)),
            *row("earth", None),
            solid("under-ramp-up", _earth(4, x + y + 1)), solid("under-ramp-down", _earth(5, y - x + SIZE)),
            solid("earth", _earth(8)), solid("earth", _earth(9)),
            *row("underside", None, "bottom"),
            *map(_plank, ("left", "", "right")), solid("bricks", courses(STONE + 4, 24, 12)(SIZE, SIZE)),
            *row("ledge", y, "bottom"),
            *(Tile(_lumps(CAVE + 2, 3, variant, CAVE + 3), "rock") for variant in range(4))]


def write(folder: Path) -> None:
    side = folder / "side"
    Tileset(side / "tiles.tsx", 8, _tiles()).save()
    plants.tuft(Canvas(48, 24)).save(side / "grass.png")
    plants.bush(Canvas(72, 40), 36, 48, 30, 3, BLOSSOM + 5, shadow=False).save(side / "bush.png")
    plants.broadleaf(Canvas(176, 200), 88, 198, 76, LEAF, 2, shadow=False).save(side / "tree.png")
    render(placed(props.lamp(), scale=2), SIDE_ON, (32, 112), (16, 112), False).save(side / "lamp.png")
