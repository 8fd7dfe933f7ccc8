"""A small ray caster, so that one model serves every projection with the same light and shadows."""
from dataclasses import dataclass, replace
from math import cos, pi, sin
from typing import Callable, Sequence

import numpy as np

from canvas import NEIGHBOURS, Canvas, Grid, shifted
from palette import CLEAR

Vector = Sequence[float] | Grid
Material = Callable[[int, int], Canvas]
MISS = -1e6


@dataclass(frozen=True)
class View:
    """x runs east, y south and z up. A high noon shortens ground shadows to fit a narrow tile."""
    right: Vector
    down: Vector
    sun: Vector
    noon: float = 1.7


TOP_DOWN = View((1, 0, 0), (0, 1, -1), (-.56, .41, .72))
ISOMETRIC = View((1, -1, 0), (.5, .5, -1), (.09, .63, .77), 5.5)
ISOMETRIC_SQUARE = replace(ISOMETRIC, down=(1, 1, -1))
SIDE_ON = View((1, 0, 0), (0, 0, -1), (-.45, .65, .61))


@dataclass(frozen=True)
class Solid:
    """In the frame of `axes`: the unit square, or with a profile (a, b, c) the surface x² + y² = a + bz + cz²."""
    origin: Grid
    axes: Grid
    material: Material | int
    profile: tuple[float, float, float] | None = None

    def texture(self, view: View) -> Grid:
        """Sized from the projected axes, so that a texel lands on exactly one pixel."""
        if isinstance(self.material, int):
            return np.array([[self.material]])
        spans = np.maximum(abs(self.axes @ view.right), abs(self.axes @ view.down))
        width, height = (spans[0] * 2 * pi, spans[2]) if self.profile else (spans[0], spans[1])
        return self.material(max(1, round(width)), max(1, round(height))).ink

    def cast(self, starts: Grid, direction: Grid, texture: Grid) -> tuple[Grid, Grid, Grid]:
        """Return the distance along each ray to its farthest crossing, and the ink and normal there."""
        inverse = np.linalg.inv(self.axes)
        (x, y, z), (dx, dy, dz) = inverse.T @ (starts - self.origin[:, None]), direction @ inverse
        if self.profile:
            a, b, c = self.profile
            square, half = dx * dx + dy * dy - c * dz * dz, x * dx + y * dy - c * z * dz - b * dz / 2
            discriminant = half * half - square * (x * x + y * y - a - b * z - c * z * z)
            distance = (np.sqrt(abs(discriminant)) - half) / square
            x, y, z = x + distance * dx, y + distance * dy, z + distance * dz
            u, v, touched = np.arctan2(x, y) / (2 * pi + 1e-6) + .5, 1 - z, discriminant > 0
            normal = inverse @ np.array([x, y, -b / 2 - c * z])
        else:
            distance = -z / (dz or 1e-9)
            u, v, touched = x + distance * dx, y + distance * dy, np.array(True)
            normal = inverse[:, 2:] * np.sign(dz or 1)
        touched = touched & (u >= 0) & (u < 1) & (v >= 0) & (v < 1)
        ink = texture[(v * touched * texture.shape[0]).astype(int), (u * touched * texture.shape[1]).astype(int)]
        return np.where(touched & (ink != CLEAR), distance, MISS), ink, normal


Model = list[Solid]


def panel(top_left: Vector, across: Vector, down: Vector, material: Material | int) -> Model:
    return [Solid(np.array(top_left), np.array([across, down, np.cross(np.array(across), np.array(down))]), material)]


def block(x: float, y: float, z: float, size: Vector, material: Material | int, top: Material | int = CLEAR) -> Model:
    """A box with the middle of its base at (x, y, z)."""
    width, depth, height = size
    west, north, south, lid = x - width / 2, y - depth / 2, y + depth / 2, z + height
    return (panel((west, south, lid), (width, 0, 0), (0, 0, -height), material)
            + panel((west + width, south, lid), (0, -depth, 0), (0, 0, -height), material)
            + panel((west, north, lid), (width, 0, 0), (0, depth, 0), top or material))


def ball(centre: Vector, radii: Vector, material: Material | int) -> Model:
    return [Solid(np.array(centre) - (0, 0, radii[2]), np.diag(np.array(radii) * (1, 1, 2)), material, (0, 4, -4))]


def disc(centre: Vector, radius: float, material: Material | int) -> Model:
    def cut_round(width: int, height: int) -> Canvas:
        face = Canvas(width, height, material) if isinstance(material, int) else material(width, height)
        face.paint(~face.oval(width / 2, height / 2, width / 2, height / 2), CLEAR)
        return face
    return panel(np.array(centre) - (radius, radius, 0), (2 * radius, 0, 0), (0, 2 * radius, 0), cut_round)


def column(base: Vector, radius: float, height: float, material: Material | int, taper: float = 0) -> Model:
    """An open cylinder; a taper of 1 makes it a cone."""
    return [Solid(np.array(base), np.diag([radius, radius, height]), material, (1, -2 * taper, taper * taper))]


def placed(model: Model, offset: Vector = (0, 0, 0), degrees: float = 0, scale: Vector | float = 1) -> Model:
    """Turn a model clockwise as seen from above, scale it, then move it."""
    angle = degrees * pi / 180
    turn = np.array([[cos(angle), sin(angle), 0], [-sin(angle), cos(angle), 0], [0, 0, 1]]).round(9) * np.array(scale)
    return [replace(solid, origin=solid.origin @ turn + offset, axes=solid.axes @ turn) for solid in model]


def render(model: Model, view: View, size: tuple[int, int], anchor: tuple[int, int], ground_shadow: bool = True,
           contrast: float = 3.4, outlined: bool = True) -> Canvas:
    """Draw the model with its origin at the anchor."""
    picture = Canvas(*size)
    projection, sun = np.array([view.right, view.down]), np.array(view.sun)
    toward_eye = np.cross(projection[0], projection[1])
    toward_eye = toward_eye / np.linalg.norm(toward_eye)
    # Sampling just off centre keeps rays from grazing edges, where rounding would decide the pixel.
    screen = np.array([picture.x.ravel() + .5137 - anchor[0], picture.y.ravel() + .5071 - anchor[1]])
    starts = np.linalg.pinv(projection) @ screen
    textured = [(solid, solid.texture(view)) for solid in model]

    def in_shadow(points: Grid, toward_sun: Grid) -> Grid:
        return np.asarray(np.any([solid.cast(points, toward_sun, texture)[0] > 1.51 for solid, texture in textured], 0))

    depth, light = np.full(screen.shape[1], MISS), np.zeros(screen.shape[1])
    inks, owner = np.zeros((2, screen.shape[1]), int)
    for number, (solid, texture) in enumerate(textured):
        distance, ink, normal = solid.cast(starts, toward_eye, texture)
        nearer = distance > depth + 1e-4
        facing = np.broadcast_to(sun @ normal / np.linalg.norm(normal, axis=0), depth.shape)
        depth[nearer], inks[nearer], light[nearer] = distance[nearer], ink[nearer], facing[nearer]
        owner[nearer] = number
    seen = depth > MISS
    light[seen] *= ~in_shadow((starts + toward_eye[:, None] * depth)[:, seen], sun)
    depth, light, inks, owner = (grid.reshape(picture.ink.shape) for grid in (depth, light, inks, owner))
    picture.paint(inks != CLEAR, inks, (np.maximum(light, 0) - .353) * contrast)
    picture.shade(np.any([(shifted(depth - MISS, *step) + MISS > depth + 5.01) & (shifted(owner, *step) != owner)
                          for step in NEIGHBOURS], 0), -2)
    if outlined:
        picture.outline()
    if ground_shadow:
        floor = starts - toward_eye[:, None] * (starts[2] + 2) / toward_eye[2]
        picture.drop_shadow(in_shadow(floor, sun * (1, 1, view.noon) / view.noon).reshape(depth.shape))
        elevation = starts[2].reshape(depth.shape) + toward_eye[2] * depth
        footing = (depth > MISS) & (elevation < 9)
        picture.drop_shadow(shifted(footing, 3, 3) | shifted(footing, 0, 3) | shifted(footing, 4, 0))
    return picture
