"""Pictures held as palette inks, so that shading moves along a ramp and never leaves the palette."""
from pathlib import Path
from typing import Any, Sequence

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from palette import CLEAR, RAMP_STRIDE, RGBA, SHADOW

Grid = NDArray[Any]
Point = tuple[float, float]
NEIGHBOURS = ((0, -1), (-1, 0), (1, 0), (0, 1))


def shifted(grid: Grid, right: int, down: int) -> Grid:
    height, width = grid.shape
    moved = np.zeros_like(grid)
    moved[max(down, 0):height + min(down, 0), max(right, 0):width + min(right, 0)] = (
        grid[max(-down, 0):height - max(down, 0), max(-right, 0):width - max(right, 0)])
    return moved


def path_distance(x: Grid, y: Grid, points: Sequence[Point]) -> Grid:
    nearest = np.full(x.shape, np.inf)
    for (x0, y0), (x1, y1) in zip(points, points[1:]):
        run, rise = x1 - x0, y1 - y0
        along = np.clip(((x - x0) * run + (y - y0) * rise) / (run * run + rise * rise), 0, 1)
        nearest = np.minimum(nearest, np.hypot(x - x0 - along * run, y - y0 - along * rise))
    return nearest


class Canvas:
    def __init__(self, width: int, height: int, ink: int = CLEAR) -> None:
        self.width, self.height = width, height
        self.ink: Grid = np.full((height, width), ink)
        self.x: Grid = np.broadcast_to(np.arange(width), (height, width))
        self.y: Grid = np.broadcast_to(np.arange(height)[:, None], (height, width))

    @property
    def opaque(self) -> Grid:
        return self.ink >= SHADOW + RAMP_STRIDE

    def box(self, left: float, top: float, width: float, height: float) -> Grid:
        return (self.x >= left) & (self.x < left + width) & (self.y >= top) & (self.y < top + height)

    def oval(self, x: float, y: float, half_width: float, half_height: float) -> Grid:
        return ((self.x + .5 - x) / half_width) ** 2 + ((self.y + .5 - y) / half_height) ** 2 <= 1

    def stroke(self, points: Sequence[Point], width: float) -> Grid:
        return path_distance(self.x, self.y, points) < width / 2 + .001

    def paint(self, mask: Grid | bool, ink: Grid | int, steps: Grid | float = 0) -> None:
        """Fill the mask with an ink, moved `steps` tones along its ramp."""
        tone = np.clip(ink % RAMP_STRIDE + np.floor(steps).astype(int), 0, RAMP_STRIDE - 1)
        self.ink = np.where(mask, ink - ink % RAMP_STRIDE + tone, self.ink)

    def shade(self, mask: Grid | bool, steps: Grid | float) -> None:
        self.paint(self.opaque & mask, self.ink, steps)

    def drop_shadow(self, mask: Grid) -> None:
        self.paint(mask & ~self.opaque, SHADOW)

    def outline(self) -> None:
        """Ring the picture in the dark end of each ramp, a tone lighter on the side facing the sun."""
        ramps = np.where(self.opaque, self.ink - self.ink % RAMP_STRIDE, CLEAR)
        for right, down in NEIGHBOURS:
            beside = shifted(ramps, right, down)
            self.paint((beside != CLEAR) & (ramps == CLEAR), beside, int(right + down < 0))

    def blit(self, picture: "Canvas", left: int, top: int, wrap: bool = False) -> None:
        """Draw a picture over this one; its shadow darkens whatever is already painted."""
        rows, columns = picture.y + top, (picture.x + left) % self.width if wrap else picture.x + left
        fits = (rows >= 0) & (rows < self.height) & (columns >= 0) & (columns < self.width)
        under = from_inks(self.ink[rows[fits], columns[fits]][None])
        ink = picture.ink[fits]
        shadow = ink // RAMP_STRIDE == SHADOW // RAMP_STRIDE
        under.shade(shadow, -2)
        under.drop_shadow(shadow)
        under.paint(picture.opaque[fits], ink)
        self.ink[rows[fits], columns[fits]] = under.ink[0]

    def save(self, path: Path) -> None:
        path.parent.mkdir(parents=True, exist_ok=True)
        colours, slots = np.unique(RGBA.view(np.uint32), return_inverse=True)
        used, pixels = np.unique(slots.ravel()[self.ink], return_inverse=True)
        image = Image.fromarray(pixels.reshape(self.ink.shape).astype(np.uint8))
        image.putpalette(colours[used].tobytes(), "RGBA")
        image.save(path, bits=8)


def from_inks(ink: Grid) -> Canvas:
    picture = Canvas(ink.shape[1], ink.shape[0])
    picture.ink[:] = ink
    return picture


def sheet(pictures: Sequence[Canvas], columns: int) -> Canvas:
    inks = [picture.ink for picture in pictures]
    inks += [np.zeros_like(inks[0])] * (-len(inks) % columns)
    return from_inks(np.block([inks[start:start + columns] for start in range(0, len(inks), columns)]))
