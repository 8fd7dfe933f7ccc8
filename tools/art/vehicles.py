"""Models of what moves. Each heads along x, and is magenta where it takes its owner's colour."""
from math import pi

import numpy as np

from canvas import Canvas
from noise import white
from palette import AMBER, BLUE, CLEAR, GLASS, LIVERY, PINE, RED, STEEL, STRAW, TARMAC, WATER, WOOD
from parts import banded, box, drum, ribbed, speckled, surface
from solids import Material, Model, ball, panel, placed

PAINT, WHITE, DARK = LIVERY + 5, STEEL + 6, TARMAC + 1


def _glazed(*inks: int, panes: int = 1) -> Material:
    """Bands in which pillars divide the glass."""
    def material(width: int, height: int) -> Canvas:
        face = banded(*inks)(width, height)
        face.paint((face.ink // 16 == GLASS // 16) & (face.x * panes % width < panes), inks[0])
        return face
    return material


def _wheels(width: float, *places: float) -> Model:
    return [solid for x in places for solid in box(x, 0, 0, (2.6, width + .3, 2.2), DARK)]


def car() -> Model:
    return (box(0, 0, 1, (10, 5, 2.5), PAINT) + box(-.5, 0, 3.5, (5.5, 4.4, 2), GLASS + 3, PAINT) + _wheels(5, -3, 3))


def bus() -> Model:
    sides = _glazed(WHITE, GLASS + 2, GLASS + 3, PAINT, PAINT, PAINT, panes=5)
    return (box(0, 0, 1, (17, 6, 7), sides, WHITE, banded(WHITE, GLASS + 3, GLASS + 4, PAINT, STRAW + 6, PAINT))
            + box(-2, 0, 8, (5, 3, .8), STEEL + 4) + _wheels(6, -5, 5))


def lorry() -> Model:
    return (box(6, 0, 1, (4.5, 5.6, 6), banded(PAINT, GLASS + 3, GLASS + 3, PAINT, PAINT, PAINT), PAINT)
            + box(-2.5, 0, 2, (11.5, 6, 7), banded(WHITE, WHITE, PAINT, WHITE), WHITE) + _wheels(5.6, -6, -3, 6))


def _chassis() -> Model:
    return box(0, 0, 2, (22, 6, 1), DARK) + _wheels(6, -8, -5, 5, 8)


def locomotive() -> Model:
    hood = box(-3, 0, 3, (15, 6, 6), banded(PAINT, PAINT, PAINT, STRAW + 6, PAINT), ribbed(STEEL + 2, True))
    return (_chassis() + hood
            + box(5.5, 0, 3, (5, 7, 8), banded(PAINT, GLASS + 3, GLASS + 3, PAINT, PAINT, STRAW + 6, PAINT), WHITE)
            + box(9.5, 0, 3, (3, 6, 4), PAINT, ends=STRAW + 5) + drum(-4, 0, 9, 1.5, 1.5, DARK, DARK))


def coach() -> Model:
    sides = _glazed(WHITE, GLASS + 2, GLASS + 3, WHITE, PAINT, PAINT, PAINT, panes=6)
    return _chassis() + box(0, 0, 3, (21, 7, 7), sides, STEEL + 3, PAINT) + box(0, 0, 10, (20, 3.5, .8), STEEL + 4)


def hopper() -> Model:
    return (_chassis() + box(0, 0, 3, (20, 7, 5), ribbed(PAINT - 1, True, 4), PAINT)
            + ball((0, 0, 8), (9.5, 3.2, 2.6), speckled(DARK, .3)))


def tanker() -> Model:
    body = [solid for x in range(-7, 8, 2)
            for solid in ball((x, 0, 6.5), (3.4, 3.4, 3.6), PAINT if abs(x) < 2 else WHITE)]
    return _chassis() + body + drum(0, 0, 9.5, 1.4, 1.3, DARK, STEEL + 3)


def _outline(material: Material | int, bow: float) -> Material:
    """A deck whose last share narrows to a point."""
    def cut(width: int, height: int) -> Canvas:
        face = surface(material, width, height)
        face.paint(abs(2 * (face.y + .5) / height - 1) * bow > 1 - (face.x + .5) / width, CLEAR)
        return face
    return cut


def _wake(width: int, height: int) -> Canvas:
    face = Canvas(width, height)
    back, off = 1 - face.x / width, abs(2 * (face.y + .5) / height - 1)
    foam = (abs(off - back ** .45 * .9) < .13) | ((off < .4) & (back > .7))
    face.paint(foam & (white(face.x, face.y, 1) > back * back * .85), WATER + 8)
    return face


def wake() -> Model:
    return panel((-37, -11, 0), (65, 0, 0), (0, 22, 0), _wake)


def _hull(side: Material, deck: int) -> Model:
    model = panel((-25, -7, 5), (50, 0, 0), (0, 14, 0), _outline(deck, .24))
    model += panel((-25, -7, 5), (0, 14, 0), (0, 0, -5), side)
    for sign in (-1, 1):
        model += panel((-25, sign * 7, 5), (38, 0, 0), (0, 0, -5), side)
        model += panel((13, sign * 7, 5), (12, -sign * 7, 0), (0, 0, -5), side)
    return model


def ferry() -> Model:
    cabins = _glazed(WHITE, GLASS + 3, GLASS + 3, WHITE, panes=8)
    return (_hull(banded(WHITE, WHITE, PAINT, PAINT, DARK), WOOD + 5) + box(-5, 0, 5, (32, 11, 4), cabins, STEEL + 5)
            + box(-1, 0, 9, (19, 8, 4), cabins, WHITE) + drum(-5, 0, 13, 2.4, 5, banded(DARK, PAINT, PAINT), DARK)
            + box(-16, 0, 9, (6, 7, 1.5), AMBER + 4))


def freighter() -> Model:
    model = _hull(banded(WHITE, PAINT, PAINT, PAINT, RED + 2), STEEL + 3)
    model += box(-19, 0, 5, (8, 11, 10), _glazed(WHITE, GLASS + 3, WHITE, GLASS + 3, WHITE, WHITE, panes=3), WHITE)
    model += drum(-21, 0, 15, 1.8, 3, banded(DARK, PAINT), DARK)
    for number, ink in enumerate((RED + 4, BLUE + 4, AMBER + 5, PINE + 5, STEEL + 5, RED + 3, BLUE + 5, AMBER + 4)):
        model += box(-9 + number % 3 * 9, (-2.7, 2.7, -2.7)[number // 3], 5 + number // 6 * 3.5, (8, 5, 3.5), ink)
    return model


def _swept(ink: int, tip: int) -> Material:
    def material(width: int, height: int) -> Canvas:
        face = Canvas(width, height, ink)
        face.paint(face.y > height * .8, tip)
        face.paint((face.x + .5) / width > 1 - face.y / height * .55, CLEAR)
        return face
    return material


def airliner() -> Model:
    model: Model = []
    for x in np.arange(-21, 20, 1.5):
        radius = 3.1 * min(1, np.sin((x + 27) / 50 * pi) * 1.7)
        ink = GLASS + 2 if 15.5 < x < 17 else WHITE
        model += ball((x, 0, 4), (3, radius, radius), banded(ink, ink, ink, PAINT, WHITE, WHITE))
    for sign in (-1, 1):
        model += panel((5, 0, 3), (-12, 0, 0), (-12, sign * 24, 1.5), _swept(STEEL + 5, PAINT))
        model += panel((-16, 0, 5), (-6, 0, 0), (-5, sign * 9, 0), _swept(STEEL + 5, STEEL + 5))
        model += ball((2, sign * 8, 1.8), (3.6, 1.7, 1.7), PAINT)
    return placed(model + panel((-13, 0, 6), (-9, 0, 0), (-7, 0, 11), _swept(PAINT, PAINT)), (2, 0, 0))
