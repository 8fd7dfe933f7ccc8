"""One jointed figure, shown walking in eight directions and running side-on."""
from math import cos, pi, sin
from pathlib import Path
from typing import NamedTuple

import numpy as np

from canvas import Canvas, Grid, sheet
from palette import BLUE, PLASTER, RED, SKIN, STRAW, WOOD
from solids import SIDE_ON, Model, View, ball, column, placed, render

STEPS, FACINGS = 6, 8
LEG_BONE, ARM_BONE, BOOT = 5.4, 4, 2
TORCH_TIP = (13, -32)  # from the feet of torch_bearer()
FROM_ABOVE = View((1, 0, 0), (0, .28, -1), (-.35, .75, .56))


class Side(NamedTuple):
    """Joint angles of one leg and one arm, in radians forward of hanging straight."""
    hip: float = 0
    knee: float = 0
    shoulder: float = 0
    elbow: float = .2


def _gait(step: int, vigour: float) -> tuple[Side, Side]:
    left, right = (Side(vigour * (.55 * cos(phase) + .12), -vigour * (.15 + .85 * max(0, -sin(phase + .4))),
                        -vigour * .65 * cos(phase), vigour * vigour * .5)
                   for phase in (2 * pi * step / STEPS + half for half in (0, pi)))
    return left, right


def _bone(angle: float, length: float) -> Grid:
    return np.array([sin(angle), 0, -cos(angle)]) * length


def _limb(start: Grid, bone: Grid, radius: float, ink: int) -> Model:
    return [solid for along in (.2, .55, .9) for solid in ball(start + bone * along, (radius,) * 3, ink)]


def _head() -> Model:
    model = ball((.6, 0, 0), (6.6, 7, 6.4), SKIN + 4) + ball((-1.6, 0, 2), (7, 7.8, 6.6), WOOD + 3)
    for x, y, z in ((4.2, -3.6, 5), (5, .4, 5.4), (3.8, 4.2, 4.8), (0, -1, 7.4), (-5.4, 0, -1.6)):
        model += ball((x, y, z), (3, 3.2, 2.4), WOOD + 3)
    for side in (-1, 1):
        model += ball((5.6, side * 3.4, -.9), (1.15, 1.15, 1.7), BLUE)
        model += ball((.4, side * 7, -1.2), (1.4, 1.2, 1.6), SKIN + 4)
    return model


def _figure(left: Side, right: Side, lean: float = 0, lift: float = 0) -> Model:
    """Facing east, with the lower foot `lift` above the ground."""
    model: Model = []
    reach = 0.
    for y, side in ((-1, left), (1, right)):
        hip, shoulder = np.array([0, y * 2.6, 0]), np.array([lean * .7, y * 5.8, 9])
        thigh, shin = _bone(side.hip, LEG_BONE), _bone(side.hip + side.knee, LEG_BONE)
        upper, lower = _bone(side.shoulder, ARM_BONE), _bone(side.shoulder + side.elbow, ARM_BONE)
        model += _limb(hip, thigh, 2.4, PLASTER + 4) + _limb(hip + thigh, shin, 2, WOOD + 2)
        model += ball(hip + thigh + shin + (1, 0, 0), (3.2, 2.2, BOOT), WOOD + 3)
        model += _limb(shoulder, upper, 2.1, BLUE + 4) + _limb(shoulder + upper, lower, 1.7, SKIN + 4)
        reach = max(reach, BOOT - (thigh + shin)[2])
    model += ball((lean * .4, 0, 5.4), (4.3, 5.2, 6.6), BLUE + 4) + ball((0, 0, 1), (4.6, 5.5, 2.6), BLUE + 3)
    model += ball((0, 0, 3), (4.8, 5.6, 1.2), WOOD + 2) + ball((4.6, 0, 3), (.9, 1.2, 1.1), STRAW + 6)
    model += ball((lean * .4 - 4.8, 0, 6), (2.6, 3.8, 3.8), STRAW + 3)
    model += ball((lean * .8 + .3, 0, 11), (5, 5.6, 2.1), RED + 4)
    model += _limb(np.array([lean * .8 - 4, 2, 11]), _bone(-.6 - lean * .35 - left.hip * .25, 6), 1.5, RED + 4)
    return placed(model + placed(_head(), (lean, 0, 18.4)), (0, 0, reach + lift))


def _walker() -> Canvas:
    poses = [_figure(Side(), Side())] + [_figure(*_gait(step, 1), lean=.5) for step in range(STEPS)]
    frames = [render(placed(pose, degrees=facing * 360 / FACINGS), FROM_ABOVE, (32, 48), (16, 45), False, 2.1)
              for facing in range(FACINGS) for pose in poses]
    for frame in frames:
        frame.drop_shadow(frame.oval(16, 45, 9, 3))
    return sheet(frames, len(poses))


def torch_bearer() -> Canvas:
    """In mid stride, with its feet at (24, 45). The flame is left to the map."""
    left, right = _gait(0, 1)
    model = placed(_figure(left._replace(shoulder=1.6, elbow=.2), right, lean=.5), degrees=50)
    hand = (TORCH_TIP[0], 1, -TORCH_TIP[1] - 15)
    model += placed(column((0, 0, 0), 1.2, 14, WOOD + 4) + ball((0, 0, 13), (2.4, 2.4, 2.6), WOOD + 1), hand)
    picture = render(model, FROM_ABOVE, (48, 48), (24, 45), False, 2.1)
    picture.drop_shadow(picture.oval(23, 45, 9, 3))
    return picture


def _runner() -> Canvas:
    poses = [_figure(Side(-.1), Side(.15, -.1, -.1))]
    poses += [_figure(*_gait(step, 1.6), lean=2.4, lift=1.5 * (step % 3 == 0)) for step in range(STEPS)]
    poses += [_figure(Side(1.3, -1.6, 1.5, .8), Side(-.3, -.5, -1, .7), lean=1.5),
              _figure(Side(.6, -.5, 1.9, .4), Side(-.2, -.7, -1.8, -.4), lean=-.5)]
    reaching, pulling = Side(0, 0, 2.6, .3), Side(1.2, -1.5, 1.3, 1)
    turned = [placed(pose, degrees=18, scale=1.4) for pose in poses]
    turned += [placed(_figure(*sides), degrees=270, scale=1.4) for sides in ((reaching, pulling), (pulling, reaching))]
    return sheet([render(pose, SIDE_ON, (48, 64), (24, 63), False, 2.1) for pose in turned], len(turned))


def write(folder: Path) -> None:
    _walker().save(folder / "walker.png")
    _runner().save(folder / "side" / "runner.png")
