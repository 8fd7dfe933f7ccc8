"""The examples, by script and in a real window."""

import os
import subprocess
import unittest
from pathlib import Path

import numpy as np
from PIL import Image
from scratch_maps import ASSETS, ENVIRONMENT, Pixels, ScratchMaps, size_of
from window import Window, virtual_display, wait_for


def share_shown(frame: Pixels, picture: Pixels) -> float:
    """The largest share of a sprite frame's opaque pixels that is found, in place, anywhere near the middle."""
    height, width = picture.shape[:2]
    colors = picture.view(np.uint32)[height // 2 - 90:height // 2 + 50, width // 2 - 70:width // 2 + 70, 0]
    windows = np.lib.stride_tricks.sliding_window_view(colors, frame.shape[:2])
    opaque = frame[..., 3] == 255
    return float((windows[..., opaque] == frame.view(np.uint32)[..., 0][opaque]).mean(axis=2).max())


def figure_shown(picture: Pixels) -> float:
    """How much of the standing walker shows, whichever way it faces."""
    with Image.open(ASSETS / "walker.png") as image:
        sheet = np.asarray(image.convert("RGBA"))
    return max(share_shown(sheet[row * 48:row * 48 + 48, :32].copy(), picture) for row in range(8))


class Examples(ScratchMaps):
    def start(self, name: str, *arguments: str) -> subprocess.CompletedProcess[str]:
        return subprocess.run([Path(os.environ["KILIM_BIN"], f"example-{name}"), *arguments], cwd=self.folder,
                              env=ENVIRONMENT, capture_output=True, text=True)

    def play(self, name: str, steps: str = "") -> tuple[str, Pixels]:
        run = self.start(name, "--headless", "out.png", *steps.split())
        self.assertEqual((run.returncode, run.stderr), (0, ""))
        return run.stdout.strip(), self.read_image("out.png")

    def test_fade_goes_from_black_to_full_and_back(self) -> None:
        dark, half, full, again = (self.play("fade", f"wait:{time}")[1][..., 1].mean() for time in (0, 1.05, 2.1, 4.19))
        self.assertLess(max(dark, again), 1)
        self.assertGreater(full, 100)
        self.assertAlmostEqual(half / full, 0.5, delta=0.02)

    def test_scroll_moves_and_stops_at_the_edges(self) -> None:
        status, start = self.play("scroll", "left+up:1")
        self.assertEqual((status, size_of(start)), ("0, 0", (640, 480)))
        np.testing.assert_array_equal(self.play("scroll", "right:0.25")[1][:, :540], start[:, 100:])
        self.assertEqual(self.play("scroll", "right+down:9")[0], f"{1024 - 640}, {1024 - 480}")

    def test_the_runner_climbs_ramps_lands_on_planks_and_stops_at_walls(self) -> None:
        ground = 90 * 48
        status, picture = self.play("sidescroller", "right:1.4")
        self.assertEqual((status, size_of(picture)), (f"570, {ground - 48}", (800, 600)))
        self.assertEqual(self.play("sidescroller", "right:1.4 space:0 wait:1")[0], f"570, {ground - 4 * 48}")
        self.assertEqual(self.play("sidescroller", "right:1.4 space:0 wait:1 down:1")[0], f"570, {ground - 48}")
        self.assertEqual(self.play("sidescroller", "right:9")[0], f"{27 * 48 - 10}, {ground - 48}")
        self.assertEqual(self.play("sidescroller", "right+space:60 wait:2")[0], f"{200 * 48 - 10}, {ground}")

    def test_the_walker_passes_before_and_behind_a_house_in_both_diamonds(self) -> None:
        for start, before, behind in [("wait:0", "click@496,188:4", "click@496,156:4"),
                                      ("tab:0", "click@496,76:4", "click@496,12:4")]:
            with self.subTest(start):
                status, picture = self.play("walker", f"{start} {before}")
                self.assertEqual(status, "cell 13, 11")
                self.assertGreater(figure_shown(picture), 0.95)
                status, picture = self.play("walker", f"{start} {behind}")
                self.assertEqual(status, "cell 12, 10")
                self.assertLess(figure_shown(picture), 0.6)

    def test_mistakes_are_explained(self) -> None:
        for arguments, status, words in [("", 1, "--headless"), ("--what", 2, "Usage"),
                                         ("--headless out.png rihgt:1", 2, "rihgt"),
                                         ("--headless no/out.png", 1, "no/out.png")]:
            run = self.start("scroll", *arguments.split())
            self.assertEqual(run.returncode, status)
            self.assertIn(words, run.stderr)

    def test_keys_scroll_a_real_window_on_the_processor_and_the_gpu(self) -> None:
        expected = self.play("scroll", "right+down:9")[1]
        with virtual_display() as display:
            for flags in "", "--gpu":
                window = Window(display, self.folder, "example-scroll", *flags.split())
                self.addCleanup(window.kill)
                window.focus("Scroll")
                window.xdotool("keydown", "Right", "keydown", "Down")
                wait_for(window.pixels, lambda pixels: np.array_equal(pixels, expected))
                window.xdotool("keyup", "Right", "keyup", "Down", "key", "Escape")
                status, said = window.finish()
                self.assertEqual(status, 0, said)


if __name__ == "__main__":
    unittest.main()
