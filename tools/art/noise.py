"""Noise built on an integer hash, so that it is the same with every numpy version."""
from typing import NamedTuple

import numpy as np

from canvas import Grid

ENDLESS = 1 << 20


def white(x: Grid, y: Grid, seed: int) -> Grid:
    """An independent value in [0, 1) for each unit square."""
    bits = np.floor(x).astype(np.int64) * 374761393 + np.floor(y).astype(np.int64) * 668265263 + seed * 1442695041
    for factor in (1274126177, 1103515245):
        bits &= 0xffffffff
        bits = (bits ^ bits >> 15) * factor
    return np.asarray((bits >> 12 & 0xffff) / 0x10000)


def smooth(x: Grid, y: Grid, seed: int, period: int = ENDLESS) -> Grid:
    """Rolling values in [0, 1) with features one unit wide."""
    across, down = (part * part * (3 - 2 * part) for part in (x % 1, y % 1))
    return np.asarray(sum(
        white((np.floor(x) + i) % period, (np.floor(y) + j) % period, seed) * weight_x * weight_y
        for i, weight_x in enumerate((1 - across, across)) for j, weight_y in enumerate((1 - down, down))))


class Cells(NamedTuple):
    """For each sample: the centre of its Voronoi cell, that cell's random value, and how far its border is."""
    x: Grid
    y: Grid
    value: Grid
    border: Grid


def cells(x: Grid, y: Grid, seed: int, period: int = ENDLESS, jitter: float = .8) -> Cells:
    columns = np.array([np.floor(x) + i for i in (-1, 0, 1) for _ in range(3)])
    rows = np.array([np.floor(y) + j for _ in range(3) for j in (-1, 0, 1)])
    nudge_x, nudge_y, value = (white(columns % period, rows % period, seed + i) for i in range(3))
    centre_x, centre_y = columns + .5 + (nudge_x - .5) * jitter, rows + .5 + (nudge_y - .5) * jitter
    distance = np.hypot(centre_x - x, centre_y - y)
    nearest, ranked = distance.argmin(axis=0)[None], np.sort(distance, axis=0)
    own_x, own_y, own_value = (np.take_along_axis(grid, nearest, 0)[0] for grid in (centre_x, centre_y, value))
    return Cells(own_x, own_y, own_value, ranked[1] - ranked[0])
