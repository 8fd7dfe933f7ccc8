"""What the programs' tests share: a scratch folder of small maps in plain colours, and `kilim render`."""

import os
import subprocess
import tempfile
import unittest
from collections.abc import Sequence
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from PIL import Image

Color = tuple[int, int, int, int]
Pixels = NDArray[np.uint8]

KILIM = str(Path(os.environ["KILIM_BIN"], "kilim"))
ASSETS = Path(__file__).parents[2] / "assets"
SANITIZER_STATUS = 99  # by default it is 1, which would pass for a clean failure
ENVIRONMENT = {name: value for name, value in os.environ.items() if name not in ("DISPLAY", "WAYLAND_DISPLAY")} | {
    "ASAN_OPTIONS": f"exitcode={SANITIZER_STATUS}",
    "UBSAN_OPTIONS": f"exitcode={SANITIZER_STATUS}",
    "LSAN_OPTIONS": f"suppressions='{Path(__file__).with_name('leaks.supp')}':print_suppressions=0",
}

CLEAR, RED, GREEN, BLUE, WHITE = (0, 0, 0, 0), (255, 0, 0, 255), (0, 255, 0, 255), (0, 0, 255, 255), (255,) * 4

# Gids 1 to 4 are red, green, blue and white; 5 is half red, half blue; 6 shows red, green and blue for 100 ms each.
TILESET = """<tileset name="colors" tilewidth="8" tileheight="8"><image source="colors.png"/>
<tile id="5"><animation><frame tileid="0" duration="100"/><frame tileid="1" duration="100"/>
<frame tileid="2" duration="100"/></animation></tile></tileset>"""


def tile_layer(name: str, rows: Sequence[Sequence[int]], attributes: str = "") -> str:
    cells = ",".join(str(gid) for row in rows for gid in row)
    return (f'<layer name="{name}" width="{len(rows[0])}" height="{len(rows)}" {attributes}>'
            f'<data encoding="csv">{cells}</data></layer>')


def color_at(pixels: Pixels, x: int, y: int) -> tuple[int, ...]:
    return tuple(int(channel) for channel in pixels[y, x])


def size_of(pixels: Pixels) -> tuple[int, int]:
    return pixels.shape[1], pixels.shape[0]


class ScratchMaps(unittest.TestCase):
    def setUp(self) -> None:
        scratch = tempfile.TemporaryDirectory()
        self.addCleanup(scratch.cleanup)
        self.folder = Path(scratch.name)
        self.write_image("colors.png", [RED, GREEN, BLUE, WHITE, RED, WHITE], split_at=36)
        (self.folder / "colors.tsx").write_text(TILESET)

    def write_image(self, name: str, colors: Sequence[tuple[int, ...]], split_at: int = 0) -> None:
        """A row of 8x8 squares, with a blue stripe from `split_at` to the end of its square."""
        pixels = np.array([colors], dtype=np.uint8).repeat(8, axis=0).repeat(8, axis=1)
        pixels[:, split_at:split_at + -split_at % 8] = BLUE
        Image.fromarray(pixels).save(self.folder / name)

    def write_map(self, width: int, height: int, layers: str, name: str = "map.tmx", attributes: str = "",
                  grid: str = 'orientation="orthogonal" tilewidth="8" tileheight="8"') -> None:
        (self.folder / name).write_text(
            f'<map width="{width}" height="{height}" {grid} {attributes}>\n'
            f'<tileset firstgid="1" source="colors.tsx"/>\n{layers}\n</map>\n', encoding="utf-8")

    def read_image(self, name: str) -> Pixels:
        with Image.open(self.folder / name) as image:
            return np.asarray(image.convert("RGBA"))

    def kilim(self, *arguments: str) -> subprocess.CompletedProcess[str]:
        return subprocess.run([KILIM, *arguments], cwd=self.folder, env=ENVIRONMENT, capture_output=True, text=True)

    def render(self, *flags: str, source: str = "map.tmx") -> Pixels:
        run = self.kilim("render", *flags, source, "out.png")
        self.assertEqual((run.returncode, run.stdout, run.stderr), (0, "", ""))
        return self.read_image("out.png")
