"""Models of houses, towers and mills."""
from dataclasses import dataclass
from math import cos, pi, sin
from typing import Sequence

import numpy as np

from canvas import Canvas, Grid
from materials import BOARDS, MASONRY, courses, thatch
from noise import smooth, white
from palette import AMBER, BLOSSOM, BLUE, CLEAR, LEAF, PANE, PINE, PLASTER, RED, STONE, STRAW, WOOD
from solids import Material, Model, ball, block, column, disc, panel, placed

STOREY = 32
RED_TILES, SLATES, GREEN_TILES = (courses(ink, 7, 6, scalloped=True) for ink in (RED + 4, BLUE + 3, PINE + 4))


def plaster(width: int, height: int) -> Canvas:
    wall = Canvas(width, height, PLASTER + 5)
    wall.shade(smooth(wall.x / 6, wall.y / 4, width) + white(wall.x, wall.y, 1) * .2 > .85, -1)
    return wall


@dataclass(frozen=True)
class Style:
    """Wall materials from the ground up; the last one continues into the gable."""
    walls: Sequence[Material]
    roof: Material
    trim: int


FARM = Style([plaster], thatch, PINE + 4)
TOWN = Style([MASONRY, plaster], RED_TILES, BLUE + 4)
MANOR = Style([MASONRY], SLATES, RED + 3)
HAMLET = Style([plaster], RED_TILES, PINE + 4)
LODGE = Style([BOARDS], GREEN_TILES, PLASTER + 4)
GUILD = Style([courses(RED + 4, 7, 4), plaster], SLATES, PINE + 4)


def _window(wall: Canvas, x: int, top: int, trim: int, dressed: bool) -> None:
    wall.paint(wall.box(x - 5, top, 11, 13), WOOD + 1)
    glass = wall.box(x - 4, top + 1, 9, 11) & (wall.x != x) & (wall.y != top + 6)
    wall.paint(glass, PANE + 3, (wall.y - top) / 4 + ((wall.x - x + wall.y - top) % 9 == 2) * 2)
    wall.paint(wall.box(x - 6, top + 13, 13, 1), PLASTER + 6)
    wall.shade(wall.box(x - 5, top + 14, 13, 1), -2)
    if dressed:
        shutters = wall.box(x - 9, top, 19, 13) & (abs(wall.x - x) > 5)
        wall.paint(shutters, trim, ((wall.y - top) % 3 == 2) * -1)
        wall.paint(wall.box(x - 6, top + 14, 13, 3), WOOD + 3, (wall.y == top + 16) * -2)
        bloom, bed = white(wall.x, wall.y, x), wall.box(x - 6, top + 11, 13, 4)
        wall.paint(bed & (bloom > .2), LEAF + 3, bloom * 3)
        wall.paint(bed & (bloom > .68), (BLOSSOM + 4, RED + 4, AMBER + 5)[x % 3], bloom > .85)


def _door(wall: Canvas, x: int, floor: int) -> None:
    def arch(radius: int) -> Grid:
        return np.asarray(wall.oval(x, floor - 17, radius, radius) | wall.box(x - radius, floor - 17, radius * 2, 17))
    wall.paint(arch(9), STONE + 5, white(wall.x / 4, wall.y / 3, 1) * 2.4 - 1)
    wall.paint(arch(7), WOOD)
    wall.paint(arch(6), WOOD + 4, ((wall.x - x) % 3 == 0) * -1 - (wall.y < floor - 19) - (wall.x < x - 4))
    wall.paint(wall.box(x - 6, floor - 16, 7, 1) | wall.box(x - 6, floor - 5, 7, 1), STONE + 1)
    wall.paint(wall.box(x + 3, floor - 11, 2, 2), STRAW + 6)


def facade(style: Style, storeys: Sequence[str], gable: int = 0) -> Material:
    """Each storey, from the ground up, lists its bays: w a window, d a door, x a brace, anything else blank."""
    def material(width: int, height: int) -> Canvas:
        wall = Canvas(width, height)
        for level, bays in enumerate([*storeys, "w" if gable > 28 else "-"]):
            floor, bay = height - level * STOREY, width / len(bays)
            band, surface = wall.y < floor, style.walls[min(level, len(style.walls) - 1)]
            wall.paint(band, surface(width, height).ink)
            if surface is plaster:
                beams = (wall.x * (1 - 3 / width) % (bay - 3 / len(bays)) < 2) | (wall.x > width - 4)
                beams |= (wall.y >= floor - 3) | (wall.y == floor - STOREY)
                for left in (number * bay for number, kind in enumerate(bays) if kind == "x"):
                    beams |= wall.stroke([(left, floor), (left + bay, floor - STOREY)], 2)
                    beams |= wall.stroke([(left + bay, floor), (left, floor - STOREY)], 2)
                wall.paint(band & beams, WOOD + 2, white(wall.x, wall.y / 4, 2) * 1.5)
            if not level:
                wall.paint(wall.y >= floor - 5, MASONRY(width, height).ink, -1)
            for number, kind in enumerate(bays):
                middle = int((number + .5) * bay)
                if kind == "w":
                    _window(wall, middle, floor - (18 if level == len(storeys) else 24), style.trim, bay > 23)
                elif kind == "d":
                    _door(wall, middle, floor)
        wall.paint(wall.y < gable * abs(2 * (wall.x + .5) / width - 1), CLEAR)
        return wall
    return material


def _trimmed(roof: Material) -> Material:
    def material(width: int, height: int) -> Canvas:
        face = roof(width, height)
        face.shade(True, .9 - face.y / height * 1.1 + white(face.x / 7, face.y / 6, 1) * .3)
        face.shade((face.y == 4) | (face.y > height - 3), -2)
        face.shade(face.y < 3, 1)
        if roof is not thatch:
            face.paint((face.x < 2) | (face.x > width - 3), WOOD + 4)
        return face
    return material


def pitched_roof(length: float, span: float, eaves: float, rise: float, material: Material) -> Model:
    """The ridge runs east to west."""
    return [solid for side in (-1, 1) for solid in
            panel((-length / 2, 0, eaves + rise), (length, 0, 0), (0, side * span / 2, -rise), _trimmed(material))]


def house(style: Style, width: int, depth: int, front: Sequence[str], gable_front: bool = False,
          chimney: bool = True) -> Model:
    length, span = (depth, width) if gable_front else (width, depth)
    eaves, rise, overhang = STOREY * len(front) + 2, span // 2 + 2, 3 + width // 40
    front_gable, side_gable = (rise, 0) if gable_front else (0, rise)
    model = panel((-width / 2, depth / 2, eaves + front_gable), (width, 0, 0), (0, 0, -eaves - front_gable),
                  facade(style, front, front_gable))
    for side in (-1, 1):
        model += panel((side * width / 2, depth / 2, eaves + side_gable), (0, -depth, 0), (0, 0, -eaves - side_gable),
                       facade(style, ["w"] * len(front), side_gable))
    roof = pitched_roof(length + 2 * overhang, span + 2 * overhang, eaves + 2 - overhang, rise + overhang, style.roof)
    for end in (-1, 1):
        for side in (-1, 1):
            roof += panel((end * (length / 2 + overhang), 0, eaves + rise + 2),
                          (0, side * (span / 2 + overhang), -rise - overhang), (0, 0, -3),
                          STRAW + 3 if style.roof is thatch else WOOD + 3)
    if chimney:
        girth, x, y = 7 + width // 24, -length / 4, span / 5
        roof += block(x, y, eaves + rise / 2, (girth, girth - 2, rise / 2 + 5), courses(STONE + 5, 5, 4))
        roof += block(x, y, eaves + rise + 5, (girth + 2, girth, 2), STONE + 5)
        roof += block(x, y, eaves + rise + 7, (girth - 3, girth - 4, .2), STONE)
    return model + placed(roof, degrees=-90 * gable_front)


def tower(radius: int, storeys: int, roof: Material, walls: Material = MASONRY, taper: float = 0) -> Model:
    height, top_radius = storeys * STOREY + 2, radius * (1 - taper)

    def wall(width: int, tall: int) -> Canvas:
        face = walls(width, tall)
        _door(face, width // 2, tall)
        for level in range(1, storeys):
            _window(face, width // 2, tall - level * STOREY - 16, RED + 3, False)
        return face
    return (column((0, 0, 0), radius, height, wall, taper) + disc((0, 0, height), top_radius + 4, WOOD + 1)
            + column((0, 0, height), top_radius + 4, top_radius * 2.6, roof, 1)
            + ball((0, 0, height + top_radius * 2.6), (2, 2, 2), STRAW + 5))


def _sail(width: int, height: int) -> Canvas:
    cloth = Canvas(width, height)
    cloth.paint(cloth.x > width // 5, PLASTER + 6, -2 * ((cloth.x % 6 == 0) | (cloth.y % 5 == 0)))
    cloth.paint(cloth.y < 2, WOOD + 3)
    return cloth


def windmill(radius: int, storeys: int, reach: int) -> Model:
    hub = (0, radius + 3, storeys * STOREY + radius / 2)
    model = tower(radius, storeys, RED_TILES, courses(PLASTER + 5, 9, 5), .28) + ball(hub, (4, 4, 4), WOOD + 3)
    for quarter in range(4):
        across, up = cos(quarter * pi / 2 + .62), sin(quarter * pi / 2 + .62)
        model += panel(hub, (reach * across, 0, reach * up), (reach * up * .3, 0, -reach * across * .3), _sail)
    return model
