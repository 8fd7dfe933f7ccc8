"""Pieces for small models that are seen from all sides. A cell is 32 units wide, and a unit of height is a pixel."""
from dataclasses import replace

import numpy as np

from canvas import Canvas
from noise import white
from palette import CLEAR, GLASS, LEAF, STRAW, WOOD
from solids import Material, Model, Vector, ball, column, disc, panel, placed


def surface(material: Material | int, width: int, height: int) -> Canvas:
    return Canvas(width, height, material) if isinstance(material, int) else material(width, height)


def box(x: float, y: float, z: float, size: Vector, sides: Material | int, top: Material | int = CLEAR,
        ends: Material | int = CLEAR) -> Model:
    """With the middle of its base at (x, y, z). Its ends face along x."""
    length, width, height = size
    model = panel((-length / 2, -width / 2, height), (length, 0, 0), (0, width, 0), top or sides)
    for sign in (-1, 1):
        model += panel((-length / 2, sign * width / 2, height), (length, 0, 0), (0, 0, -height), sides)
        model += panel((sign * length / 2, width / 2, height), (0, -width, 0), (0, 0, -height), ends or sides)
    return placed(model, (x, y, z))


def tapered(material: Material | int, top_share: float = 0) -> Material:
    """Cut to a triangle, or to a trapezium whose top is that share of its width."""
    def cut(width: int, height: int) -> Canvas:
        face = surface(material, width, height)
        reach = top_share + (1 - top_share) * (face.y + 1) / height
        face.paint(abs(2 * (face.x + .5) / width - 1) > reach + .5 / width, CLEAR)
        return face
    return cut


def roof(x: float, y: float, z: float, size: Vector, tiles: Material | int, gable: Material | int = CLEAR) -> Model:
    """The ridge runs along x. Without a gable, it is hipped."""
    length, width, rise = size
    ridge = length if gable else length - width
    model: Model = []
    for sign in (-1, 1):
        model += panel((-length / 2, 0, rise), (length, 0, 0), (0, sign * width / 2, -rise),
                       tapered(tiles, ridge / length))
        if gable:
            model += panel((sign * (length / 2 - 1), width / 2 - .5, rise - .5), (0, 1 - width, 0), (0, 0, -rise),
                           tapered(gable))
        else:
            model += panel((sign * ridge / 2, width / 2, rise), (0, -width, 0), (sign * width / 2, 0, -rise),
                           tapered(tiles))
    return placed(model, (x, y, z))


def drum(x: float, y: float, z: float, radius: float, height: float, sides: Material | int,
         top: Material | int) -> Model:
    return column((x, y, z), radius, height, sides) + disc((x, y, z + height), radius, top)


def shrub(x: float, y: float, radius: float, trunk: float = 0) -> Model:
    model = ball((x, y, trunk + radius * .8), (radius, radius, radius * 1.15), speckled(LEAF + 4, .3))
    return model + (column((x, y, 0), .9, trunk + 1, WOOD + 3) if trunk else [])


def pitched(model: Model, gradient: float) -> Model:
    """Sheared, so that it rises along x."""
    shear = np.array([[1, 0, gradient], [0, 1, 0], [0, 0, 1]])
    return [replace(solid, origin=solid.origin @ shear, axes=solid.axes @ shear) for solid in model]


def speckled(ink: int, share: float = .1) -> Material:
    def material(width: int, height: int) -> Canvas:
        face = Canvas(width, height, ink)
        grain = white(face.x, face.y, ink + width)
        face.shade(True, (grain > 1 - share) * 1 - (grain < share))
        return face
    return material


def ribbed(ink: int, upright: bool = False, pitch: int = 2) -> Material:
    def material(width: int, height: int) -> Canvas:
        face = speckled(ink, .05)(width, height)
        face.shade((face.x if upright else face.y) % pitch == pitch - 1, -1)
        return face
    return material


def banded(*inks: int) -> Material:
    """Equal bands, from the top down."""
    def material(width: int, height: int) -> Canvas:
        face = Canvas(width, height)
        face.paint(True, np.array(inks)[face.y * len(inks) // height])
        return face
    return material


def rimmed(ink: int, rim: int) -> Material:
    """A flat roof behind a parapet."""
    def material(width: int, height: int) -> Canvas:
        face = speckled(ink)(width, height)
        face.shade(~face.box(2, 2, width - 4, height - 4), -1)
        face.paint(~face.box(1, 1, width - 2, height - 2), rim)
        return face
    return material


def windows(wall: int, bay: int = 5, pane: tuple[int, int] = (2, 3), storey: int = 7, sill: int = CLEAR,
            door: int = CLEAR) -> Material:
    def material(width: int, height: int) -> Canvas:
        face = speckled(wall, .04)(width, height)
        count = max(1, (width - 1) // bay)
        number, across = np.divmod(face.x - (width - count * bay + bay - pane[0]) // 2, bay)
        floor, up = np.divmod(height - 1 - face.y, storey)
        in_bay = (number >= 0) & (number < count) & (across < pane[0]) & (floor < height // storey)
        chance = white(number, floor, wall + width)
        glass = in_bay & (up >= 2) & (up < 2 + pane[1])
        face.paint(glass, GLASS + 2, chance * 2.2 + (up == 2) + ((face.x + face.y // 2) % 23 < 5))
        face.paint(glass & (chance > .94), STRAW + 6)
        if sill:
            face.paint(in_bay & (up == 1), sill)
        if door:
            face.paint(in_bay & (floor == 0) & (number == count // 2) & (up < 2 + pane[1]), door)
        return face
    return material
