"""`kilim render MAP OUT.gif`, as Pillow decodes it."""

import unittest

import numpy as np
from PIL import Image, ImageSequence

from scratch_maps import ASSETS, BLUE, CLEAR, GREEN, RED, WHITE, Pixels, ScratchMaps, color_at, tile_layer


class Gif(ScratchMaps):
    def frames(self, *flags: str, source: str = "map.tmx", warning: str = "^$") -> list[tuple[int, Pixels]]:
        run = self.kilim("render", *flags, source, "out.gif")
        self.assertEqual(run.returncode, 0, run.stderr)
        self.assertRegex(run.stderr, warning)
        with Image.open(self.folder / "out.gif") as gif:
            self.assertEqual(gif.info["loop"], 0)
            return [(frame.info["duration"], np.array(frame.convert("RGBA"))) for frame in ImageSequence.Iterator(gif)]

    def animate(self, *animations: list[tuple[int, int]]) -> None:
        """Gives tiles 0, 1, ... these frames: each a tile and its milliseconds."""
        tiles = "".join(f'<tile id="{index}"><animation>'
                        + "".join(f'<frame tileid="{shown}" duration="{time}"/>' for shown, time in frames)
                        + "</animation></tile>" for index, frames in enumerate(animations))
        (self.folder / "colors.tsx").write_text(
            f'<tileset tilewidth="8" tileheight="8"><image source="colors.png"/>{tiles}</tileset>')

    def test_it_has_the_frames_of_the_animation(self) -> None:
        self.write_map(3, 1, tile_layer("a", [[4, 6, 0]]))
        frames = self.frames()
        self.assertEqual([(time, color_at(pixels, 12, 4)) for time, pixels in frames],
                         [(100, RED), (100, GREEN), (100, BLUE)])
        for _, pixels in frames:
            self.assertEqual((color_at(pixels, 4, 4), color_at(pixels, 20, 4)[3]), (WHITE, 0))

    def test_the_loop_ends_when_the_shown_animations_all_do(self) -> None:
        self.animate([(0, 100), (1, 100)], [(2, 150), (3, 150)], [(0, 70), (1, 70)])
        self.write_map(2, 1, tile_layer("a", [[1, 2]]) + tile_layer("hidden", [[3, 3]], 'visible="0"'))
        self.assertEqual([time for time, _ in self.frames()], [100, 50, 50, 100, 100, 50, 50, 100])

    def test_a_loop_may_start_at_any_time(self) -> None:
        self.write_map(1, 1, tile_layer("a", [[1]]))
        cycle, once = [(0, 100), (1, 900)], [(0, 600), (2, 0)]
        for animation, start, expected in ((cycle, 500, [(500, GREEN), (100, RED), (400, GREEN)]),
                                           (cycle, 7040, [(60, RED), (900, GREEN), (40, RED)]),
                                           (once, 200, [(400, RED), (1200, BLUE)])):
            self.animate(animation)
            frames = self.frames("--advance-animations", str(start))
            self.assertEqual([(time, color_at(pixels, 0, 0)) for time, pixels in frames], expected)

    def test_animations_that_never_meet_are_a_warning(self) -> None:
        self.animate([(0, 1010), (1, 1000)], [(2, 1500), (3, 1490)])
        self.write_map(2, 1, tile_layer("a", [[1, 2]]))
        self.assertEqual(sum(time for time, _ in self.frames(warning="do not end together")), 2990)

    def test_frames_too_short_for_a_browser_are_joined(self) -> None:
        self.animate([(0, 5), (1, 7), (2, 88)])
        self.write_map(1, 1, tile_layer("a", [[1]]))
        self.assertEqual([(time, color_at(pixels, 0, 0)) for time, pixels in self.frames()], [(20, RED), (80, BLUE)])

    def test_a_pixel_can_become_clear_again(self) -> None:
        self.write_image("colors.png", [RED, CLEAR, BLUE, WHITE, RED, WHITE])
        self.write_map(2, 1, tile_layer("a", [[6, 4]]))
        alphas = [(color_at(pixels, 4, 4)[3], color_at(pixels, 12, 4)) for _, pixels in self.frames()]
        self.assertEqual(alphas, [(255, WHITE), (0, WHITE), (255, WHITE)])

    def test_flags_set_the_frames_and_a_still_map_has_one(self) -> None:
        self.write_map(1, 1, tile_layer("a", [[6]]))
        frames = self.frames("--frames", "2", "--frame-duration", "200", "--advance-animations", "100")
        self.assertEqual([(time, color_at(pixels, 0, 0)) for time, pixels in frames], [(200, GREEN), (200, RED)])
        self.write_map(1, 1, tile_layer("a", [[1]]))
        self.assertEqual(len(self.frames()), 1)

    def test_many_colours_stay_close_to_the_png(self) -> None:
        village, time = str(ASSETS / "village.tmx"), 0
        frames = self.frames("--size", "300", source=village)
        self.assertGreater(len(frames), 1)
        for duration, pixels in frames[:3]:
            exact = self.render("--size", "300", "--advance-animations", str(time + 1), source=village)
            self.assertLess(np.abs(pixels.astype(int) - exact)[..., :3].mean(), 3)
            time += duration

    def test_failures_leave_the_old_file(self) -> None:
        self.write_map(1, 1, tile_layer("a", [[6]]))
        (self.folder / "out.gif").write_text("old")
        for status, words, arguments in [
                (1, "GIF's limit", "--region 0,0,70000,1 map.tmx out.gif"), (1, "absent.tmx", "absent.tmx out.gif"),
                (1, "GIF's limit", "--region 0,0,9000,9000 map.tmx out.gif"),
                (1, "absent/out", "map.tmx absent/out.gif"),
                (2, "at least 20 ms", "--frames 3 --frame-duration 0 map.tmx out.gif")]:
            run = self.kilim("render", *arguments.split())
            self.assertEqual(run.returncode, status, run.stderr)
            self.assertIn(words, run.stderr)
            self.assertEqual((self.folder / "out.gif").read_text(), "old")


if __name__ == "__main__":
    unittest.main()
