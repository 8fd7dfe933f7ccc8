"""Trees, bushes, rocks and ground cover, drawn upright on a picture from the point where they stand."""
from math import cos, pi, sin
from random import Random
from typing import Sequence

import numpy as np

from canvas import Canvas, Grid, shifted
from noise import cells, smooth, white
from palette import AMBER, BLOSSOM, BLUE, CLEAR, LEAF, PINE, PLASTER, RED, STONE, STRAW, TURF, WOOD

PETALS = (PLASTER + 7, STRAW + 6, BLOSSOM + 5, BLUE + 6, RED + 4)
BERRIES = (CLEAR, BLOSSOM + 5, RED + 4, CLEAR)


def _crown(picture: Canvas, x: float, y: float, radius: float, ramp: int, seed: int, squash: float = .86) -> None:
    """Clumps of leaves. Light is taken once per leaf, which breaks the bands of tone into leaf shapes."""
    dice = Random(seed)
    leaf_size = 6 if radius > 60 else 4.2 if radius > 17 else 3
    leaves = cells((picture.x + picture.y * .3) / leaf_size, picture.y / leaf_size * 1.35, seed)
    leaf_y = leaves.y * leaf_size / 1.35
    leaf_x = leaves.x * leaf_size - leaf_y * .3
    overall = (4.8 if radius < 18 else 3.9) - ((leaf_x - x) * .93 + (leaf_y - y) * 1.45) / radius
    clumps = [(x, y, radius * .74)]
    for count, ring, size in ((10, .67, .32), (5, .33, .36)) if radius > 17 else ((5, .48, .5),):
        angles = [(number + dice.random() * .6) * 2 * pi / count for number in range(count)]
        clumps += sorted(((x + cos(angle) * radius * ring, y + sin(angle) * radius * ring * squash,
                           radius * size * dice.uniform(.88, 1.15)) for angle in angles), key=lambda clump: -clump[1])
    for number, (clump_x, clump_y, size) in enumerate(clumps):
        across, down = (leaf_x - clump_x) / size, (leaf_y - clump_y) / size / .88
        clump = across * across + down * down < 1
        picture.shade(shifted(clump, 1, 2) & ~clump, -1)
        light = overall - across * .7 - down * 1.35 + (leaves.value - .5) * .8 - 2 * (number == 0)
        picture.paint(clump, ramp, np.clip(light + (picture.y < leaf_y - .7) * .45, 1, 7))


def _trunk(picture: Canvas, x: int, y: int, height: float, girth: float) -> None:
    up = y - picture.y
    across = (picture.x + .5 - x - np.sin(up / 9) * girth / 5) / (girth * (1 + .9 * np.exp(-abs(up - 1) / 3.5)))
    bark = white(picture.x, picture.y / 5 + picture.x * .4, 2)
    trunk = (abs(across) < 1) & (up < height) & (up > abs(across) * 2 - 3 + np.cos(across * 9))
    picture.paint(trunk, WOOD, np.clip(3.4 - across * 1.5 + bark - up / height * 3.2, 1, 5))


def _finish(picture: Canvas, x: int, y: int, radius: float, shadow: bool) -> Canvas:
    picture.outline()
    if shadow:
        ragged = smooth(picture.x / 4, picture.y / 2, x) * .35
        reach = np.hypot((picture.x - x - radius * .22) / radius, (picture.y - y + 1) / radius * 2.3)
        picture.drop_shadow(reach + ragged < 1.12)
    return picture


def broadleaf(picture: Canvas, x: int, y: int, radius: int, ramp: int, seed: int, shadow: bool = True) -> Canvas:
    _trunk(picture, x, y, radius * 1.1, radius / 7.5)
    _crown(picture, x, y - radius * 1.42, radius, ramp, seed)
    return _finish(picture, x, y, radius * .95, shadow)


def bush(picture: Canvas, x: int, y: int, radius: int, seed: int, petals: int = CLEAR, shadow: bool = True) -> Canvas:
    _crown(picture, x, y - radius * .6, radius, LEAF, seed, .5)
    if petals:
        buds = picture.opaque & (white(picture.x, picture.y, seed) < .04) & (picture.y < y - 3)
        picture.paint(shifted(buds, 1, 0) | shifted(buds, 0, 1) | shifted(buds, 1, 1), petals - 1)
        picture.paint(buds, petals + 1)
    return _finish(picture, x, y, radius * 1.1, shadow)


def pine(picture: Canvas, x: int, y: int, radius: int, seed: int, shadow: bool = True) -> Canvas:
    height, tiers = radius * 3.5, 3 + radius // 8
    _trunk(picture, x, y, radius, max(1.2, radius / 8))
    for tier in range(tiers):
        spread = radius * (1 - tier / (tiers + .35))
        hem, drop = y - radius * .42 - tier * height * .76 / tiers, spread * .8 + radius * .42
        across, down = (picture.x + .5 - x) / spread, (picture.y - hem) / drop + 1
        fan = across / np.maximum(down, .05) * spread / 4.5 + tier * .37
        needles = abs(fan % 1 - .5) * 2
        edge = 1.08 - across ** 2 * .3 - needles * .17 + white(fan, fan * 0, seed + tier) * .12
        bough = (down > 0) & (abs(across) < abs(down) ** 1.15 * 1.12 + .03) & (down < edge)
        picture.shade(shifted(bough, 1, 3) & ~bough, -2)
        light = (3 if radius < 12 else 2.3) + tier / tiers + down * 2 - across * 2 - needles * 1.2
        picture.paint(bough, PINE, np.clip(light + white(picture.x, picture.y / 2, seed) * .7, 1, 7))
    return _finish(picture, x, y, radius * .9, shadow)


def rock(picture: Canvas, x: int, y: int, radius: int, seed: int) -> Canvas:
    across, down = (picture.x - x) / radius, (picture.y - y) / radius + .35
    facets = cells(across * 1.5, down * 1.9, seed)
    body = (np.hypot(across, down * 1.2) < .84 + facets.value * .2) & (picture.y < y + 3)
    picture.paint(body, STONE, np.clip(4.6 - facets.x * .8 - facets.y * 1.1 - (facets.border < .09), 2, 7))
    picture.paint(body & (smooth(across * 2, down * 3, seed) + down * .5 > .85), TURF + 3)
    return _finish(picture, x, y, radius * 1.05, True)


def _sprinkle(picture: Canvas, spots: Grid, pattern: str, inks: dict[str, int]) -> None:
    """Stamp a pattern, given as space-separated rows, standing on each spot."""
    for up, row in enumerate(reversed(pattern.split())):
        for right, symbol in enumerate(row, -(len(row) // 2)):
            if symbol in inks:
                picture.paint(shifted(spots, right, -up), inks[symbol])


def _spots(picture: Canvas, count: int, seed: int, headroom: int) -> Grid:
    dice, spots = Random(seed), np.zeros_like(picture.opaque)
    for x in dice.sample(range(4, picture.width - 4, 3), count):
        spots[dice.randrange(headroom, picture.height), x] = True
    return spots


def flowers(picture: Canvas, petals: int, count: int, seed: int) -> Canvas:
    inks = {"P": petals, "p": petals - 1, "o": AMBER + 5, "g": TURF + 2, "G": TURF + 7}
    _sprinkle(picture, _spots(picture, count, seed + 50, 5), ".P. PoP .p. .g. .gg", inks)
    _sprinkle(picture, _spots(picture, count // 2 + 1, seed, 8), ".PPP. PPoPp PPopp .ppp. G.g.G gGgGg .ggg.", inks)
    return picture


def tall_grass(picture: Canvas, count: int, seed: int, tips: int = TURF + 8) -> Canvas:
    _sprinkle(picture, _spots(picture, count, seed, 9),
              "...T... ...T..T T..L..T T..L.L. .L.m.L. .L.mLm. .mLmmm. ..mdmd. .ddddd.",
              {"T": tips, "L": TURF + 7, "m": TURF + 3, "d": TURF + 2})
    return picture


def tuft(picture: Canvas) -> Canvas:
    """Long blades fanning out from the bottom edge."""
    dice = Random(1)
    for number in range(22):
        root, height = dice.uniform(-.25, .25) * picture.width, dice.uniform(.5, 1) * (picture.height - number / 2)
        up = (picture.height - picture.y) / height
        across = picture.x - picture.width / 2 - root - (root * .7 + dice.uniform(-3, 3)) * up * up
        picture.paint((abs(across) < 1.7 - up * 1.2) & (up < 1), TURF + 2, number / 9 + up * 3.5 + (across < 0))
    return picture


def lily_pads(picture: Canvas, seed: int) -> Canvas:
    inks = {"L": TURF + 7, "m": TURF + 5, "d": PINE + 3, "P": BLOSSOM + 7, "p": BLOSSOM + 4}
    _sprinkle(picture, _spots(picture, 2, seed, 7), "..LLLm... .LLmmm.m. LLmmm.mmm Lmmmmmmmm dmmmmmmmd .ddddddd.", inks)
    _sprinkle(picture, _spots(picture, 1, seed + 9, 7), "...P... .PpPpP. LLpPpmm Lmmmmmm .ddddd.", inks)
    return picture


def wheat(picture: Canvas, seed: int) -> Canvas:
    for root in range(picture.height - 26, picture.height, 6):
        stalk = white(picture.x, picture.y * 0, seed + root)
        down = picture.y - (root - 11 - stalk * 5)
        grows = (down >= 0) & (picture.y <= root) & ((picture.x + root // 6) % 3 > 0)
        picture.paint(grows, STRAW, 6.2 - down / 3 + stalk * .7 + smooth(picture.x / 9, picture.y / 9, seed))
    return picture


def vegetables(picture: Canvas, spots: Sequence[tuple[int, int]], ramp: int, seed: int) -> Canvas:
    dice = Random(seed)
    for x, y in spots:
        x, radius = x + dice.randint(-1, 1), dice.uniform(4.2, 5.8)
        light = 5.4 - (picture.x - x + (picture.y - y) * 1.6) / 4
        picture.paint(picture.oval(x, y + 2, radius + 1, 3), LEAF + 3, white(picture.x / 2, picture.y / 2, seed) * 2)
        picture.paint(picture.oval(x, y, radius, radius - 1), ramp, light - ((picture.x - x) % 3 == 1))
        picture.paint(picture.box(x - 1, y - radius + 1, 2, 2), LEAF + 3)
    picture.outline()
    return picture
