"""The tutorial's program, built from the page against an installed Kilim, and played."""

import os
import re
import shutil
import subprocess
import time
import unittest

from scratch_maps import ASSETS, ScratchMaps
from test_examples import figure_shown
from window import Window, virtual_display, wait_for

PAGE = (ASSETS.parent / "docs/tutorial.md").read_text(encoding="utf-8")
# Its right end lies behind a tree's crown.
LANE = """<map orientation="orthogonal" width="5" height="4" tilewidth="32" tileheight="8" backgroundcolor="#408040">
<tileset firstgid="1" source="assets/tilesets/isometric-things.tsx"/>
<layer name="things" width="5" height="4">
<data encoding="csv">0,0,0,0,0, 0,0,0,0,0, 0,0,0,0,0, 0,0,0,0,24</data></layer>
<objectgroup><object name="spawn" x="8" y="8"/></objectgroup></map>"""


def code(language: str) -> str:
    return "\n".join(re.findall(rf"^```{language}\n(.*?)^```", PAGE, re.DOTALL | re.MULTILINE))


def figure_at_rest(window: Window) -> float:
    """How much of the figure shows, or 0 while the picture moves."""
    before = window.pixels()
    share = figure_shown(before)
    time.sleep(0.2)
    return share if (window.pixels() == before).all() else 0


class Tutorial(ScratchMaps):
    def build(self) -> None:
        prefix = self.folder / "prefix"
        subprocess.run(["cmake", "--install", os.environ["KILIM_BUILD_DIR"], "--prefix", prefix], check=True,
                       stdout=subprocess.DEVNULL)
        shutil.copytree(prefix / "share/kilim/assets", self.folder / "assets")
        (self.folder / "game.c").write_text(code("c"))
        packages = next(prefix.rglob("kilim.pc")).parent
        flags = f"-Wall -Wextra -Wpedantic -Werror -Wl,-rpath,{packages.parent} {os.environ['KILIM_C_FLAGS']}"
        command = re.sub("^cc ", os.environ["KILIM_C_COMPILER"] + " ", code("sh").strip())
        subprocess.run(f"{command} {flags}", shell=True, cwd=self.folder, check=True,
                       env=os.environ | {"PKG_CONFIG_PATH": str(packages)})

    def test_it_is_under_100_lines(self) -> None:
        self.assertIn(len(code("c").splitlines()), range(50, 100))

    def test_the_figure_walks_behind_a_tree(self) -> None:
        self.build()
        (self.folder / "lane.tmx").write_text(LANE)
        with virtual_display() as display:
            window = Window(display, self.folder, str(self.folder / "game"), "lane.tmx")
            self.addCleanup(window.kill)
            window.focus("My game")
            wait_for(lambda: figure_at_rest(window), lambda share: share == 1)
            window.xdotool("keydown", "Right")
            wait_for(lambda: figure_at_rest(window), lambda share: 0 < share < 0.5)
            window.xdotool("keyup", "Right", "keydown", "Escape")
            self.assertEqual(window.finish(), (0, ""))


if __name__ == "__main__":
    unittest.main()
