"""The examples, by script and in a real window."""

import os
import subprocess
import unittest
from pathlib import Path

import numpy as np
from PIL import Image
from scratch_maps import ASSETS, ENVIRONMENT, Pixels, ScratchMaps, size_of
from window import WITH_MESA, Window, virtual_display, wait_for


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

    def test_the_wanderer_is_whole_on_a_border_and_the_trees_that_it_fells_stay_felled(self) -> None:
        status, border = self.play("wanderer", "right:3.35 wait:1")
        self.assertIn("in map 1,0,", status)
        self.assertTrue(0.95 < figure_shown(border) < 1)  # but for its toes, which the crown of a tree covers

        away_and_back = "right:25 left:25 wait:2"
        status, felled = self.play("wanderer", f"right+space:3.35 {away_and_back}")
        self.assertLess(int(status.split()[-2]), 20)
        np.testing.assert_array_equal(felled, self.play("wanderer", "right+space:3.35 right:1 left:1 wait:2")[1])
        self.assertTrue((felled != self.play("wanderer", "right:3.35 right:1 left:1 wait:2")[1]).any())

    def test_scroll_moves_and_stops_at_the_edges(self) -> None:
        status, start = self.play("scroll", "left+up:1")
        self.assertEqual((status, size_of(start)), ("0, 0", (640, 480)))
        np.testing.assert_array_equal(self.play("scroll", "right:0.25")[1][:, :540], start[:, 100:])
        self.assertEqual(self.play("scroll", "right+down:9")[0], f"{1024 - 640}, {1024 - 480}")

    def test_the_runner_climbs_ramps_lands_on_planks_and_stops_at_walls(self) -> None:
        ground = 90 * 48
        status, picture = self.play("sidescroller", "right:1.4")
        self.assertEqual((status, size_of(picture)), (f"0 of 33 coins, 0 falls, at 570, {ground - 48}", (800, 600)))
        for steps, coins, x, y in [("right:1.4 space:0.5 wait:1", 1, 570, ground - 4 * 48),
                                   ("right:1.4 space:0.5 wait:1 down:1", 1, 570, ground - 48),
                                   ("right:1.4 space:0 wait:1", 0, 570, ground - 48),
                                   ("right:9", 3, 27 * 48 - 10, ground - 48)]:
            with self.subTest(steps):
                self.assertEqual(self.play("sidescroller", steps)[0], f"{coins} of 33 coins, 0 falls, at {x}, {y}")

    def test_the_runner_reaches_the_goal_by_ladders_and_lifts_unless_a_slime_catches_it(self) -> None:
        jump = "right+space:0.45"
        steps = (f"right:3.8 {jump} right:0.48 {jump} right:1.32 up:1.33 right:1.65 wait:1.9 right:0.32 wait:2.72 "
                 f"right:1.45 {jump} right:4.62 {jump} right:0.78 {jump} right:3.22 {jump} right:0.68 {jump} right:0.8 "
                 f"up:1.33 right:0.85 wait:1.98 right:2.98 {jump} right:8.62 {jump} right:0.48 up:1.33 right:2.95")
        self.assertEqual(self.play("sidescroller", steps)[0], "at the goal with 26 of 33 coins, and 0 falls")
        self.assertIn(" 1 falls", self.play("sidescroller", f"right:3.8 {jump} right:1.5")[0])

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

    def test_the_dungeon_comes_out_of_the_fog_and_a_roof_fades_over_the_hero(self) -> None:
        def share_unseen(picture: Pixels) -> float:
            return float((picture[..., :3] == (6, 6, 14)).all(axis=2).mean())

        status, inside = self.play("dungeon", "left:1.28 up:0.85 wait:1")
        self.assertEqual(status, "0 of 6 gems, caught 0 times, in cell 6, 6")
        red, green, _ = inside[250:330, 330:470, :3].mean(axis=(0, 1))
        self.assertLess(red, 1.8 * green)  # as the floor is, and the red roof is not
        before = share_unseen(self.play("dungeon", "tab:0")[1])
        self.assertGreater(before, 0.8)
        self.assertLess(share_unseen(self.play("dungeon", "left:1.28 up:0.64 right:0.5 tab:0")[1]), before - 0.15)

    def test_the_dungeon_can_be_won_unless_a_wraith_catches_the_hero(self) -> None:
        steps = ("right:1.28 up:0.85 down:0.63 right:0.85 up:0.63 right:1.50 up:0.85 right:1.70 down:0.42 right:1.50 "
                 "down:3.85 right:0.20 down:1.27 left:2.55 up:0.63 left:4.27 down:0.43 left:0.43 right:0.43 up:0.43 "
                 "left:1.72 down:0.63 left:0.42 right:0.42 up:0.63 right:3.00 up:0.85 right:0.63 up:0.65 right:1.28 "
                 "up:1.27 right:1.28 down:0.42 up:0.42 right:0.85 down:0.42 right:1.28 down:1.72 right:0.20 "
                 "down:0.63")
        self.assertEqual(self.play("dungeon", steps)[0], "you are out! 6 of 6 gems, caught 0 times, in cell 45, 25")
        self.assertEqual(self.play("dungeon", "down:1.7 right:1.5 wait:3")[0],
                         "0 of 6 gems, caught 1 times, in cell 12, 10")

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

    def test_a_games_own_drawing_lies_between_two_layers(self) -> None:
        def own_pixels(window: Window) -> int:
            return int((window.pixels() == (255, 0, 255, 255)).all(axis=2).sum())

        with virtual_display() as display:
            for name, title in ("opengl", "OpenGL"), ("raylib", "raylib"):
                if name == "raylib" and not Path(os.environ["KILIM_BIN"], "example-raylib").exists():
                    continue
                window = Window(display, self.folder, f"example-{name}", environment=WITH_MESA)
                self.addCleanup(window.kill)
                window.focus(title)
                wait_for(lambda: own_pixels(window), lambda count: 300 < count < 1100)  # the fountain hides the rest
                window.xdotool("keydown", "Escape")
                status, said = window.finish()
                window.xdotool("keyup", "Escape")
                self.assertEqual(status, 0, said)


if __name__ == "__main__":
    unittest.main()
