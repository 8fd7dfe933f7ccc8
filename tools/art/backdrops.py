"""Parallax backdrops whose left and right edges join."""
from pathlib import Path
from random import Random

import numpy as np

import plants
from canvas import Canvas, Grid, shifted
from noise import smooth, white
from palette import HAZE, LEAF, MIST, RAMP_STRIDE, SKY, SNOW
from peaks import peak

WIDTH = 1280


def _swell(picture: Canvas, bumps: int, seed: int) -> Grid:
    """A value for each column that rolls `bumps` times across the picture."""
    return smooth(picture.x[:1] * bumps / WIDTH, picture.y[:1], seed, bumps)


def _cloud(width: int, dice: Random) -> Canvas:
    cloud = Canvas(width, width // 2)
    base = cloud.height - 2
    for layer, loft in enumerate((.2, .12, .05)):
        for _ in range(7 + layer * 4):
            across = dice.uniform(-1, 1) * (.18 + layer * .11)
            radius = width * dice.uniform(.08, .13) * (1 - abs(across) * 1.3)
            x, y = width * (.5 + across), base - width * loft * (1 - abs(across) * 1.8) - radius * .2
            puff = cloud.oval(x, y, radius * 1.3, radius) & (cloud.y < base)
            cloud.paint(puff, SNOW + 4)
            cloud.paint(puff & shifted(puff, -2, -int(radius * .4)), SNOW + 5)
            cloud.paint(puff & shifted(puff, -int(radius * .4), -int(radius * .9)), SNOW + 6)
    cloud.paint(cloud.opaque & (cloud.y > base - 3 - smooth(cloud.x / 14, cloud.y * 0, width) * 6), SKY + 6)
    return cloud


def _sky() -> Canvas:
    sky, dice = Canvas(WIDTH, 720), Random(4)
    dither = (sky.x + sky.y) % 2 * .12 + sky.y % 2 * .06
    sky.paint(True, SKY, sky.y / 68 + dither + _swell(sky, 5, 1) * .25)
    for x, y, width in ((60, 40, 300), (470, 170, 170), (700, 30, 220), (980, 130, 340), (300, 270, 110),
                        (800, 290, 130)):
        sky.blit(_cloud(width, dice), x, y, wrap=True)
    return sky


def _mountains() -> Canvas:
    picture, dice = Canvas(WIDTH, 480), Random(7)
    for count, tallest, rock, snow_share in ((5, 340, HAZE + 4, .24), (7, 200, HAZE + 2, 0)):
        for number in range(count):
            height = int(tallest * dice.uniform(.75, 1))
            mountain, top = Canvas(height * 5 // 2, height + 30), 345 - height
            peak(mountain, mountain.width / 2, 0, height * 1.3, 1.05, rock, SNOW + 4, height * snow_share, height)
            picture.blit(mountain, number * WIDTH // count + dice.randrange(90), top, wrap=True)
    for level, ink in ((285, HAZE + 3), (325, HAZE + 2), (365, HAZE + 1)):
        treetops = abs(picture.x % 8 - 4) * 1.5 + white(picture.x // 8, picture.y * 0, level) * 6
        picture.paint(picture.y > level + _swell(picture, 5, level) * 45 + treetops, ink)
    return picture


def _forest() -> Canvas:
    picture, dice = Canvas(WIDTH, 360), Random(2)
    for count, floor, radius, tone in ((34, 190, 34, 3), (24, 265, 44, 1)):
        ground = floor - _swell(picture, 4, floor) * 36
        for number in range(count):
            x, size = number * WIDTH // count + dice.randrange(24), radius + dice.randint(-9, 5)
            tree = Canvas(size * 5 // 2, size * 4)
            if dice.random() < .7:
                plants.pine(tree, tree.width // 2, tree.height - 1, size, number, shadow=False)
            else:
                plants.broadleaf(tree, tree.width // 2, tree.height - 1, size, LEAF, number, shadow=False)
            tree.paint(tree.opaque, MIST + tone, tree.ink % RAMP_STRIDE / 2.5)
            picture.blit(tree, x - tree.width // 2, int(ground[0, x]) + 22 - tree.height, wrap=True)
        undergrowth = np.sqrt(1 - (picture.x % 20 / 10 - 1) ** 2) * 6 + _swell(picture, 40, floor) * 14
        picture.paint(picture.y > ground + 12 - undergrowth, MIST + tone, picture.y < ground + 16 - undergrowth)
    return picture


def write(folder: Path) -> None:
    for name, picture in (("sky", _sky()), ("mountains", _mountains()), ("forest", _forest())):
        picture.save(folder / "side" / f"{name}.png")
