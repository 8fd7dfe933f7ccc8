"""Models of works that take several cells, and the pieces of bridges."""
from dataclasses import dataclass
from typing import Sequence

import numpy as np

from canvas import Canvas
from noise import white
from palette import (AMBER, BLUE, BRICK, CLEAR, CRAG, GLASS, PINE, PLASTER, RED, SMOKE, STEEL, STONE, STRAW, TARMAC,
                     WOOD)
from parts import banded, box, drum, ribbed, rimmed, roof, shrub, speckled, windows
from solids import Material, Model, Solid, ball, column, disc, panel


@dataclass(frozen=True)
class Works:
    cells: tuple[int, int]
    model: Model
    smoke: tuple[float, float, float] | None = None


def _chimney(x: float, y: float, height: float, material: Material) -> Model:
    return (column((x, y, 0), 4.5, height, material, .3) + disc((x, y, height), 3.4, STONE + 3)
            + disc((x, y, height + .1), 2.2, TARMAC))


def _containers(x: float, y: float, inks: Sequence[int]) -> Model:
    return [solid for number, ink in enumerate(inks)
            for solid in box(x + number % 3 * 14, y, number // 3 * 5, (12, 5, 5), ribbed(ink, True))]


def _tank(x: float, y: float, radius: float, height: float, band: int) -> Model:
    return (column((x, y, 0), radius, height, banded(STEEL + 6, band, STEEL + 6, STEEL + 6, STEEL + 5))
            + column((x, y, height), radius, 3, STEEL + 5, 1))


def _heap(x: float, y: float, radius: float, ink: int) -> Model:
    return column((x, y, 0), radius, radius * .9, speckled(ink, .3), 1)


def factory() -> Works:
    wall = windows(BRICK + 4, 7, (4, 9), 17, STONE + 6)
    model = box(-12, -6, 0, (90, 40, 19), wall)
    for bay in range(6):
        west = -57 + bay * 15
        model += panel((west + 15, -26, 28), (0, 40, 0), (-15, 0, -9), ribbed(STEEL + 3, True, 3))
        model += panel((west + 15, -26, 28), (0, 40, 0), (0, 0, -9), windows(STEEL + 5, 4, (3, 5), 9))
        for y in (-26, 14):
            model += panel((west, y, 28), (15, 0, 0), (0, 0, -9), _sawtooth)
    model += box(46, 2, 0, (26, 44, 30), windows(PLASTER + 5, 6, (4, 3), door=BLUE + 3),
                 rimmed(TARMAC + 4, PLASTER + 6))
    model += box(46, 8, 30, (10, 12, 4), ribbed(STEEL + 5)) + _chimney(48, -26, 68, ribbed(BRICK + 4, pitch=4))
    model += _containers(-50, 24, (RED + 3, BLUE + 4, AMBER + 4, PINE + 4, STEEL + 5))
    return Works((4, 2), model + _containers(4, 22, (BLUE + 4, RED + 3)), (48, -26, 68))


def _sawtooth(width: int, height: int) -> Canvas:
    face = speckled(BRICK + 4)(width, height)
    face.paint((face.x + 1) / width + (face.y + 1) / height < 1, CLEAR)
    return face


def power_station() -> Works:
    model = box(12, 18, 0, (58, 28, 28), windows(BRICK + 4, 7, (3, 18), 26), rimmed(TARMAC + 4, STONE + 6))
    model += box(12, 18, 28, (42, 12, 7), windows(STEEL + 5, 4, (3, 3)), STEEL + 3)
    model += box(12, 38, 0, (44, 12, 11), windows(PLASTER + 5, door=BLUE + 3), rimmed(TARMAC + 4, PLASTER + 6))
    for x in (-23, 21):
        model += [Solid(np.array((x, -24, 0)), np.diag([19, 19, 48]), ribbed(STONE + 6, pitch=8), (1, -1.75, 1.2))]
        model += disc((x, -24, 48), 12.9, STONE + 6) + disc((x, -24, 48.1), 11, STONE + 1)
    model += _chimney(-28, 10, 82, banded(RED + 4, STEEL + 7, RED + 4, *[STONE + 6] * 6))
    return Works((3, 3), model + _heap(-32, 32, 12, TARMAC + 1), (-28, 10, 82))


def refinery() -> Works:
    model = [solid for x, y in ((-30, 30), (-30, 2), (-2, 30)) for solid in _tank(x, y, 12, 15, RED + 4)]
    for x, y in ((30, 30), (32, 8)):
        model += ball((x, y, 12), (9, 9, 10.5), STEEL + 6) + column((x, y, 0), 7, 8, ribbed(STEEL + 3, True))
    for x, y, height in ((4, -8, 46), (16, -22, 58), (0, -28, 38)):
        model += column((x, y, 0), 4, height, ribbed(STEEL + 5, pitch=6)) + ball((x, y, height), (4, 4, 3), STEEL + 5)
        for z in range(14, height, 14):
            model += drum(x, y, z, 5.5, 1, AMBER + 5, STEEL + 3)
    model += box(-28, -30, 0, (26, 18, 15), windows(PLASTER + 5, door=BLUE + 3), rimmed(TARMAC + 4, PLASTER + 6))
    for y, ink in ((15, AMBER + 4), (-15, PINE + 5), (-18, STEEL + 5)):
        model += box(0, y, 4, (80, 1.5, 1.5), ink)
    model += _chimney(36, -34, 70, banded(*[RED + 4, STEEL + 7] * 4))
    return Works((3, 3), model, (36, -34, 70))


def farm() -> Works:
    model = box(-8, -17, 0, (34, 18, 12), ribbed(RED + 3, True, 3),
                ends=windows(RED + 3, 16, (8, 8), 12, door=WOOD + 1))
    model += roof(-8, -17, 12, (36, 20, 10), ribbed(STEEL + 4, True, 3), ribbed(RED + 3, True, 3))
    for y in (-22, -9):
        model += column((20, y, 0), 5.5, 26, ribbed(STEEL + 5, pitch=4)) + ball((20, y, 26), (5.5, 5.5, 5), STEEL + 5)
    model += box(-14, 16, 0, (22, 14, 14), windows(PLASTER + 6, door=PINE + 3))
    model += roof(-14, 16, 14, (24, 16, 8), ribbed(BRICK + 3), PLASTER + 6)
    for x, y in ((10, 12), (17, 14), (12, 20)):
        model += drum(x, y, 0, 2.8, 4, STRAW + 4, STRAW + 5)
    return Works((2, 2), model + shrub(24, 24, 4.5, 5))


def smoke(frame: int, frames: int, size: tuple[int, int], foot: tuple[int, int]) -> Canvas:
    plume = Canvas(*size)
    for puff in reversed(range(5)):
        age = (puff + frame / frames) / 5
        x, y, radius = foot[0] + age * age * 18, foot[1] - 2 - age * 28, 2.2 + age * 5
        cloud = plume.oval(x, y, radius, radius * .85) & (white(plume.x, plume.y, puff) > age * age - .2)
        plume.paint(cloud, SMOKE, 3.9 - age * 3.5)
    return plume


# A bridge's pieces lie along x.

def deck(for_rail: bool) -> Model:
    def top(width: int, height: int) -> Canvas:
        face = speckled(CRAG + 2 if for_rail else TARMAC + 2, .06)(width, height)
        off = abs(face.y + .5 - height / 2)
        if for_rail:
            face.paint((off < 6) & (face.x % 4 < 2), WOOD + 1)
            face.paint(off == 3.5, STEEL + 5)
        else:
            face.paint((off < .6) & (face.y % 2 == 0) & ((face.x + 2) % 8 < 4), TARMAC + 6)
            face.paint(off > 10, STONE + 5)
        return face
    width = 20 if for_rail else 24
    return (panel((-16, -width / 2, 3), (32, 0, 0), (0, width, 0), top)
            + [solid for side in (-1, 1) for solid in
               panel((-16, side * width / 2, 3), (32, 0, 0), (0, 0, -3), RED + 3 if for_rail else STONE + 6)])


def parapet(for_rail: bool) -> Model:
    def truss(width: int, height: int) -> Canvas:
        face = Canvas(width, height)
        face.paint(abs(abs(face.x % 16 - 7.5) * height / 8 - face.y) < 1.4, STEEL + 6)
        face.paint((face.y < 2) | (face.y > height - 2), RED + 4, face.y == 0)
        return face

    def railing(width: int, height: int) -> Canvas:
        face = Canvas(width, height)
        face.paint((face.x % 4 == 0) | (face.y == height - 3), GLASS + 4)
        face.paint(face.y == 0, STEEL + 7)
        return face
    height = 13 if for_rail else 5
    return panel((-16, 0, height), (32, 0, 0), (0, 0, -height), truss if for_rail else railing)


def pier() -> Model:
    """One level of it."""
    return box(0, 0, 0, (6, 18, 8), ribbed(STONE + 5, pitch=4))
