"""Models of village furniture."""
from math import cos, pi

import numpy as np

from buildings import RED_TILES, pitched_roof
from canvas import Canvas, Grid, from_inks, shifted
from materials import BOARDS, MASONRY, courses, staves, stripes, thatch
from noise import white
from palette import AMBER, LEAF, PLASTER, RED, STONE, STRAW, WATER, WOOD
from solids import Model, ball, block, column, disc, panel, placed

SIDES = ((1, 0), (0, 1), (-1, 0), (0, -1))


def barrel() -> Model:
    return column((0, 0, 0), 7, 15, staves) + disc((0, 0, 15), 7, WOOD + 5) + disc((0, 0, 15.2), 5, WOOD + 3)


def crates() -> Model:
    def side(width: int, height: int) -> Canvas:
        face = courses(WOOD + 3, 40, 3)(width, height)
        face.paint(~face.box(2, 2, width - 4, height - 4) | (abs(face.x - face.y) < 2), WOOD + 4)
        return face
    return block(-7, 0, 0, (17, 12, 15), side, WOOD + 5) + block(10, 6, 0, (13, 10, 12), side, WOOD + 5)


def haystack() -> Model:
    return column((0, 0, 0), 14, 12, thatch, .1) + ball((0, 0, 12), (13, 13, 14), thatch)


def bench() -> Model:
    legs = block(-11, 0, 0, (3, 6, 6), WOOD + 2) + block(11, 0, 0, (3, 6, 6), WOOD + 2)
    return legs + block(0, 0, 6, (30, 7, 2), WOOD + 4) + block(0, -4, 10, (30, 1, 5), BOARDS)


def lamp() -> Model:
    def lantern(width: int, height: int) -> Canvas:
        pane = Canvas(width, height, AMBER + 5)
        for size in (.45, .25):
            pane.shade(pane.oval(width / 2, height * .6, width * size, height * size), 1)
        pane.paint((abs(abs(pane.x + .5 - width / 2) - 4.5) < .5) | (pane.y == height - 1), STONE + 2)
        return pane
    return (block(0, 0, 0, (7, 4, 4), STONE + 3) + block(0, 0, 4, (2, 2, 30), STONE + 2)
            + column((0, 0, 4), 2.6, 9, STONE + 2, .5) + ball((0, 0, 28), (2.2, 2.2, 1.2), STONE + 3)
            + block(0, 0, 32, (6, 4, 2), STONE + 2) + block(0, 0, 34, (8, 4, 10), lantern)
            + column((0, -1, 45), 6, 7, STONE + 2, 1))


def well() -> Model:
    posts = block(-12, 0, 10, (3, 3, 28), WOOD + 3) + block(12, 0, 10, (3, 3, 28), WOOD + 3)
    return (column((0, 0, 0), 13, 11, MASONRY) + disc((0, 0, 11), 13, STONE + 5) + disc((0, 0, 11.2), 9, WATER + 2)
            + posts + pitched_roof(32, 20, 37, 10, RED_TILES))


def fountain() -> Model:
    def pool(width: int, height: int) -> Canvas:
        face = Canvas(width, height, WATER + 4)
        ring = ((face.x - width / 2) ** 2 + (face.y - height / 2) ** 2) ** .5
        face.shade((ring % 7 < 1.2) & ((face.x // 5 + face.y // 3) % 3 > 0), 2)
        face.shade(~face.oval(width / 2 + 1, height / 2 + 4, width / 2, height / 2), -2)
        return face
    model = column((0, 0, 10), 5, 20, STONE + 5, .2) + ball((0, 0, 38), (3, 3, 9), WATER + 8)
    for radius, base, rim, wall in ((35, 0, 6, 10), (14, 26, 3, 4)):
        model += column((0, 0, base), radius, wall, MASONRY) + disc((0, 0, base + wall), radius, STONE + 5)
        model += disc((0, 0, base + wall + .2), radius - rim, pool)
    spout = column((15, 0, 10), 1.4, 19, WATER + 8) + ball((15, 0, 10), (4, 3, 2), WATER + 9)
    for degrees in (20, 90, 160):
        model += placed(spout, degrees=degrees)
    return model


def stall(cloth: int) -> Model:
    canopy = stripes(cloth, PLASTER + 5, 6)
    model = block(0, 6, 0, (48, 14, 12), BOARDS) + panel((-27, -14, 46), (54, 0, 0), (0, 22, -6), canopy)
    model += panel((-27, 8, 40), (54, 0, 0), (0, 0, -4), canopy)
    for x in (-24, 24):
        model += block(x, 6, 0, (2, 2, 40), WOOD + 4)
    for number in range(16):
        produce = (RED + 4, LEAF + 5, AMBER + 5, STRAW + 6)[(number // 4 + cloth) % 4]
        model += ball((number * 2.6 - 19.5, 5 + number % 2 * 5, 14), (2.8, 2.2, 2.2), produce)
    return model


def planter(petals: int) -> Model:
    def blooms(width: int, height: int) -> Canvas:
        bed = Canvas(width, height)
        chance = white(bed.x / 2, bed.y / 2, petals)
        bed.paint(True, LEAF + 3, chance * 3)
        bed.paint(chance > .55, petals, bed.y % 2 * -1)
        return bed
    return block(0, 0, 0, (30, 12, 7), BOARDS) + [
        solid for x in (-9, 0, 9) for solid in ball((x, 0, 9), (6, 6, 5), blooms)]


def kilim(field: int, motif: int) -> Model:
    def weave(width: int, height: int) -> Canvas:
        rug = Canvas(width, height, field)
        across, down = abs(rug.x - width // 2), abs(rug.y - height // 2)
        diamond = (abs((across + 7) % 14 - 7) + down) // 2
        for ring, ink in ((0, STRAW + 5), (1, motif), (3, PLASTER + 4)):
            rug.paint(diamond == ring, ink)
        rug.paint(down > height // 2 - 3, motif)
        rug.paint((down == height // 2 - 2) & (across % 4 < 2), STRAW + 4)
        rug.paint(across > width // 2 - 2, PLASTER + 4, rug.y % 2 * -2)
        return rug
    return panel((-22, -12, 0), (45, 0, 0), (0, 25, 0), weave)


def fence(links: int) -> Model:
    """A post with rails to its neighbours. The bits of `links`, from the lowest, are east, south, west and north."""
    model = block(0, 0, 0, (4, 4, 17), WOOD + 4, WOOD + 5)
    for side, (x, y) in enumerate(SIDES):
        if links >> side & 1:
            for z in (5, 12):
                model += block(x * 9, y * 9, z, (2 + abs(x) * 14, 2 + abs(y) * 14, 2), WOOD + 4)
    return model


def fence_links(shape: tuple[int, int], left: int, top: int, right: int, bottom: int, gate: bool = True) -> Grid:
    """The `links` of each cell of a map, for a fence around a rectangle."""
    ring = np.zeros(shape, int)
    ring[top:bottom + 1, left:right + 1] = 1
    ring[top + 1:bottom, left + 1:right] = 0
    ring[top, (left + right) // 2] = not gate
    return np.asarray(ring * sum(shifted(ring, -x, -y) << side for side, (x, y) in enumerate(SIDES)))


def bridge(length: int, breadth: int) -> Model:
    def deck_height(x: float) -> float:
        return 2 + 13 * cos(x / length * pi)

    model: Model = []
    step = length // 6
    for west in range(-length // 2, length // 2, step):
        z, run = deck_height(west), (step, 0, deck_height(west + step) - deck_height(west))
        model += panel((west, -breadth / 2, z), (0, breadth, 0), run, courses(WOOD + 4, breadth * 3, step // 5))
        for y in (-breadth / 2, breadth / 2):
            for lift, thickness, ink in ((0, 6, WOOD + 2), (14, 3, WOOD + 5), (15, 1, WOOD + 7)):
                model += panel((west, y, z + lift), run, (0, 0, -thickness), ink)
    for x in range(-length // 2, length // 2 + 1, step):
        for y in (-breadth / 2, breadth / 2):
            model += block(x, y, -2, (5, 4, deck_height(x) + 21), WOOD + 3, WOOD + 5)
    return model


def jetty(length: int) -> Model:
    model = block(0, 0, 6, (length, 26, 3), WOOD + 3, lambda width, height: from_inks(BOARDS(height, width).ink.T))
    for x in range(-length // 2 + 6, length // 2, 26):
        for y in (-13, 14):
            model += block(x, y, -2, (5, 4, 16), WOOD + 3, WOOD + 5)
    return model


def boat() -> Model:
    def hull(ink: int, hollow: bool) -> Model:
        def plan(width: int, height: int) -> Canvas:
            face = Canvas(width, height)
            beam = (1 - abs(face.x / width * 1.7 - .7) ** 2.4) * height / 2 - abs(face.y + .5 - height / 2)
            face.paint(beam > 0, ink)
            inside = hollow & (beam > 2) & (face.x > 1)
            face.paint(inside, WOOD + 2, (face.y % 3 > 0) * 1 - (face.y < 7))
            face.paint(inside & (face.x % 17 > 11), WOOD + 5)
            return face
        return panel((-25, -10, 0), (50, 0, 0), (0, 20, 0), plan)
    return hull(RED + 3, False) + placed(hull(RED + 4, False), (0, 0, 3)) + placed(hull(WOOD + 5, True), (0, 0, 6))
