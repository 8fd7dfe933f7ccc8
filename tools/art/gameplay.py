"""What the side-on figure meets: a ladder, a lift, coins, a slime and the flag at the end."""
from math import cos, pi, sin
from pathlib import Path

import numpy as np

from canvas import Canvas, sheet
from noise import white
from palette import AMBER, BLOSSOM, PLASTER, RED, STEEL, STONE, STRAW, WOOD
from tiled import Tile, Tileset

SIZE, COIN_FRAMES, SLIME_FRAMES, BANNER_FRAMES = 48, 6, 4, 4


def _ladder() -> Tile:
    """Three are drawn and the middle one is kept, so that it has no outline where it joins the next."""
    tall = Canvas(SIZE, 3 * SIZE)
    y = tall.y % SIZE
    rung = (y % 12 >= 2) & (y % 12 < 6) & (tall.x > 9) & (tall.x < 38)
    tall.paint(rung, WOOD, 6.6 - (y % 12 - 2) * .8 + white(tall.x / 5, y, 1) * .8)
    for left in (7, 36):
        rail = (tall.x >= left) & (tall.x < left + 5)
        tall.paint(rail, WOOD, 6.2 - (tall.x - left) * .7 + white(tall.x, y / 6, 2) * .8)
        tall.paint((tall.x == left + 2) & (y % 12 == 3), STONE + 6)
    tall.outline()
    tile = Canvas(SIZE, SIZE)
    tile.blit(tall, 0, -SIZE)
    return Tile(tile, "ladder", {"ladder": True})


def _coin(frame: int) -> Canvas:
    coin = Canvas(SIZE, SIZE)
    turn = cos(pi * frame / COIN_FRAMES)
    half, edge = max(abs(turn) * 11, .6), 1.6 * sin(pi * frame / COIN_FRAMES) * (1 if turn >= 0 else -1)
    for shift in np.linspace(edge, -edge, 5):
        coin.paint(coin.oval(24 + shift, 24, half, 11), AMBER + 4)
    middle = 24 - edge
    coin.paint(coin.oval(middle, 24, half, 11), AMBER, 6.6 - (coin.x + coin.y - 46) / 14)
    coin.paint(coin.oval(middle, 24, half * .72, 8), AMBER + 5)
    coin.paint(abs(coin.x + .5 - middle) / half / .45 + abs(coin.y - 23.5) / 6 < 1, AMBER + 7)
    coin.outline()
    return coin


def _lift() -> Canvas:
    lift = Canvas(96, 24)
    brace = lift.stroke([(10, 10), (29, 20), (48, 10), (67, 20), (86, 10)], 3) | lift.box(27, 19, 42, 3)
    lift.paint(brace, STEEL, 4.5 - (lift.y - 10) / 6)
    deck = lift.box(1, 1, 94, 10)
    lift.paint(deck, STEEL, 6.4 - lift.y / 3)
    lift.paint(deck & (abs(lift.y - 6) < 3) & ((lift.x + lift.y) % 12 < 6) & (abs(lift.x - 47.5) < 41), AMBER + 6)
    lift.paint((abs(lift.x - 47.5) == 43.5) & (lift.y == 6), STEEL + 1)
    lift.outline()
    return lift


def _slime(frame: int) -> Canvas:
    """Facing right, and squashed by turns."""
    slime = Canvas(48, 40)
    squash = 1 + .1 * sin(2 * pi * frame / SLIME_FRAMES)
    across, tall = 19 * squash, 22 / squash
    body = slime.oval(24, 32, across, tall) & (slime.y < 39)
    slime.paint(body, BLOSSOM, 5.6 - np.hypot((slime.x - 17) / across, (slime.y - 38 + tall) / tall) * 2.6)
    slime.paint(slime.oval(15, 38 - tall, 3, 2), BLOSSOM + 7)
    for x, slant in ((26, 1), (35, -1)):
        y = 44 - tall
        slime.paint(slime.oval(x, y, 3.2, 4), PLASTER + 7)
        slime.paint(slime.oval(x + 1, y + .6, 1.7, 2.4), STONE)
        slime.paint(slime.stroke([(x - 3.5, y - 5 - slant), (x + 2.5, y - 5 + slant)], 2), BLOSSOM)
    slime.paint(slime.stroke([(27, 52 - tall), (34, 52 - tall)], 1.4), BLOSSOM + 1)
    slime.outline()
    return slime


def _pole() -> Canvas:
    pole = Canvas(32, 168)
    pole.paint(pole.box(14, 10, 4, 150), STEEL, 7 - (pole.x - 14) * 1.2)
    pole.paint(pole.oval(16, 7, 5.5, 5.5), STRAW, 7.4 - np.hypot(pole.x - 14, pole.y - 5) / 2)
    for half, top in ((9, 152), (14, 159)):
        pole.paint(pole.box(16 - half, top, 2 * half, 8), STONE, 6.5 - (pole.y - top) / 4 - (pole.x > 12 + half))
    pole.outline()
    return pole


def _banner(frame: int) -> Canvas:
    banner = Canvas(56, 44)
    phase = banner.x / 7 - 2 * pi * frame / BANNER_FRAMES
    y = banner.y - 22 - np.sin(phase) * banner.x / 14
    cloth = (abs(y) < 16) & (banner.x > 0) & (banner.x < 42 + abs(y) * .7)
    banner.paint(cloth, RED + 4)
    banner.paint(cloth & (abs(banner.x - 20) / 11 + abs(y) / 10 < 1), STRAW + 6)
    banner.shade(cloth, np.cos(phase) * .9 + .2)
    banner.outline()
    return banner


def write(folder: Path) -> None:
    side = folder / "side"
    coins = [Tile(_coin(frame)) for frame in range(COIN_FRAMES)]
    coins[0] = Tile(coins[0].picture, "coin", {"pickup": True}, [(12, 12, 24, 24)], animation=range(1, 1 + COIN_FRAMES))
    Tileset(side / "things.tsx", 1 + COIN_FRAMES, [_ladder(), *coins]).save()
    _lift().save(side / "lift.png")
    _pole().save(side / "pole.png")
    sheet([_slime(frame) for frame in range(SLIME_FRAMES)], SLIME_FRAMES).save(side / "slime.png")
    sheet([_banner(frame) for frame in range(BANNER_FRAMES)], BANNER_FRAMES).save(side / "banner.png")
