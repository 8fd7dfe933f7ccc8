"""The transport example, by script and in a real window."""

import os
import re
import subprocess
import unittest
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from scratch_maps import ENVIRONMENT, Pixels, ScratchMaps
from window import Window, virtual_display, wait_for

PROGRAM = str(Path(os.environ["KILIM_BIN"], "example-transport"))
# Pixels of the opening view.
HILLSIDE, HOUSE, FAIRWAY = "1150,560", "640,300", "520,490"


def differing(first: Pixels, second: Pixels) -> NDArray[np.bool_]:
    return np.asarray((first != second).any(axis=2))


def height_in(status: str) -> int:
    return int(re.findall(r"at height (\d+)", status)[0])


class Transport(ScratchMaps):
    def play(self, steps: str, size: int = 256) -> tuple[str, Pixels]:
        run = subprocess.run([PROGRAM, "--size", str(size), "--headless", "out.png", *steps.split()], cwd=self.folder,
                             env=ENVIRONMENT, capture_output=True, text=True)
        self.assertEqual((run.returncode, run.stderr), (0, ""))
        return run.stdout.strip(), self.read_image("out.png")

    def test_traffic_moves_over_still_land_in_its_owners_colours(self) -> None:
        first, later = self.play("wait:0")[1], self.play("wait:0.72")[1]  # the waves repeat in that time
        self.assertTrue(0.005 < differing(first, later).mean() < 0.05)
        red, green, blue = (first[..., channel].astype(int) for channel in range(3))
        self.assertFalse(((red == blue) & (red > green + 60)).any())

    def test_four_turns_lead_back_to_the_same_picture(self) -> None:
        start = self.play("wait:0 " * 4)[1]
        self.assertGreater(differing(self.play("r:0 r:0 wait:0 wait:0")[1], start).mean(), 0.8)
        np.testing.assert_array_equal(self.play("r:0 " * 4)[1], start)

    def test_a_click_raises_or_lowers_only_the_land_around_it(self) -> None:
        raised, higher = self.play(f"click@{HILLSIDE}:0 " * 3)
        lowered, lower = self.play(f"space+click@{HILLSIDE}:0 " * 3)
        self.assertGreater(height_in(raised), height_in(lowered))
        rows, columns = np.nonzero(differing(higher, lower))
        self.assertTrue(len(rows) > 2000 and rows.min() > 400 and columns.min() > 900)

    def test_what_is_built_and_the_ships_way_stay(self) -> None:
        for place in HOUSE, FAIRWAY:
            self.assertIn("something is in the way", self.play(f"click@{place}:0")[0])

    def test_the_smallest_map_can_be_roamed_to_its_edges(self) -> None:
        status = self.play("-:0 t:0 left+up:9 click@0,0:0 r:0 =:0 =:0 right+down:9 space+click@1279,799:0", 64)[0]
        self.assertIn("the land ends here", status)

    @unittest.skipIf("-fsanitize" in os.environ["KILIM_C_FLAGS"], "a sanitizer takes memory of its own")
    def test_the_largest_map_takes_at_most_128_megabytes(self) -> None:
        arguments = [PROGRAM, "--size", "4096", "--headless", str(self.folder / "out.png"), "-:0", "-:0", "up:2"]
        _, status, usage = os.wait4(os.posix_spawn(PROGRAM, arguments, ENVIRONMENT), 0)
        self.assertEqual(status, 0)
        self.assertLessEqual(usage.ru_maxrss * 1024, 128e6)

    def test_a_wrong_size_is_explained(self) -> None:
        for size in "", "100", "8192", "-64", "big":
            run = subprocess.run([PROGRAM, "--size", *size.split()], env=ENVIRONMENT, capture_output=True, text=True)
            self.assertEqual((run.returncode, run.stderr), (2, "--size takes a multiple of 64, up to 4096\n"))

    def test_the_mouse_raises_land_in_a_real_window(self) -> None:
        with virtual_display() as display:
            window = Window(display, self.folder, "example-transport", "--size", "256")
            self.addCleanup(window.kill)
            window.focus("Transport")
            window.xdotool("windowmove", "--sync", window.id, -480, -200)  # the screen is smaller than the window
            window.xdotool("mousemove", "--window", window.id, *HILLSIDE.split(","))
            wait_for(window.title, lambda title: "cell 170, 157" in str(title))
            before = height_in(window.title())
            window.xdotool("click", 1)
            wait_for(window.title, lambda title: height_in(title) > before)
            window.press("Escape")
            self.assertEqual(window.finish(), (0, ""))


if __name__ == "__main__":
    unittest.main()
