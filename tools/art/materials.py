"""Unlit surface patterns for solids, each made at the size it is shown."""
import numpy as np

from canvas import Canvas
from noise import smooth, white
from palette import STONE, STRAW, TURF, WOOD
from solids import Material


def courses(ink: int, length: int, course: int, scalloped: bool = False) -> Material:
    """Staggered rows of bricks, boards or roof tiles."""
    def material(width: int, height: int) -> Canvas:
        face = Canvas(width, height, ink)
        row, down = np.divmod(face.y, course)
        piece, across = np.divmod(face.x + row * (length // 2), length)
        wear = white(piece, row, ink) * .6 + smooth(piece * length / 22, row / 3, width) * .4
        face.shade(True, (wear > .7) * 1 - (wear < .3))
        if scalloped:
            face.shade((down == course - 2) & (across > 1) & (across < length - 2), 1)
            face.paint((across == 0) | ((down == course - 2) & (across == length - 1)), ink - 1)
            face.paint(down == course - 1, ink - 1, -1 * (abs(across - length / 2) > 1.6))
        else:
            face.shade((down == 0) & (across < length * .7), 1)
            face.paint((across == 0) | (down == course - 1), ink - 1, -1 * (wear < .5))
        return face
    return material


def thatch(width: int, height: int) -> Canvas:
    face = Canvas(width, height, STRAW + 3)
    layer, down = np.divmod(face.y + white(face.x / 2, face.y * 0, 1) * 3 + smooth(face.x / 9, face.y / 9, 3) * 3, 12)
    face.shade(True, down / 7 + white(face.x, layer * 2 + down // 7, 2) * 1.2 - .8)
    face.shade(down < 1.5, -1)
    face.paint(smooth(face.x / 9, face.y / 7, width) + white(face.x, face.y / 3, 4) * .25 > 1.04, TURF + 3, down / 8)
    return face


def stripes(first: int, second: int, stripe: int) -> Material:
    def material(width: int, height: int) -> Canvas:
        face = Canvas(width, height, first)
        face.paint(face.x // stripe % 2 == 1, second)
        return face
    return material


def staves(width: int, height: int) -> Canvas:
    face = Canvas(width, height, WOOD + 4)
    face.shade(face.x % 4 == 0, -1)
    face.paint(abs(abs(face.y - height // 2) - height // 4 - .5) < 1, STONE + 3)
    return face


MASONRY = courses(STONE + 5, 9, 5)
BOARDS = courses(WOOD + 4, 26, 5)
