"""Mountains seen from the side."""
import numpy as np

from canvas import Canvas
from noise import smooth


def peak(picture: Canvas, x: float, top: float, height: float, slope: float, rock: int, snow: int,
         snow_depth: float, seed: int) -> None:
    """A sunlit face and a shaded face that meet at a wandering ridge, with gullies fanning from the summit."""
    across, down = picture.x + .5 - x, picture.y + .5 - top
    # Large mountains need a second, finer scale of detail to read as rock.
    rough = (smooth(across / 11, down / 8, seed) + smooth(across / 4, down / 3, seed) * .4 - .7) * height / 24
    across = across + rough * np.clip(down / 20, 0, 1)
    grain, ramp_in = height / 7, np.clip(down / height * 4, 0, 1)
    crags = (smooth(down / grain, np.sign(across) * 5, seed) - .5) * grain * 1.3 * ramp_in
    fan = across / (abs(down) * slope + 2)
    ridge = (smooth(down / grain * 1.2, down * 0, seed + 1) - .4) * grain * 1.5 * ramp_in
    gullies = smooth(fan * 4.5 + smooth(across / grain, down / grain, seed) * 1.2, down / height * 2.5, seed + 2)
    body = (abs(across) < down * slope + crags) & (down < height * (1.08 - fan * fan * .25 + gullies * .08))
    light = np.where(across < ridge, 1 - (gullies < .36), -1 - (gullies < .4) + (gullies > .78))
    picture.paint(body, rock, light)
    picture.paint(body & (down < snow_depth * (1.5 - gullies + rough / 40)), snow, light)
