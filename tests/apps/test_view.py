"""`kilim-view` in a real window."""

import json
import os
import re
import subprocess
import unittest
from contextlib import ExitStack

import numpy as np
from ldtk_projects import level, tile, tiles_layer, write_project
from scratch_maps import ASSETS, BLUE, ENVIRONMENT, GREEN, RED, WHITE, Color, ScratchMaps, color_at, tile_layer
from window import SCREEN_HEIGHT, SCREEN_WIDTH, Window, virtual_display, wait_for

WIDTH, HEIGHT = 720, 540
MIDDLE = WIDTH // 2, HEIGHT // 2


class Viewer(ScratchMaps):
    display: str

    @classmethod
    def setUpClass(cls) -> None:
        stack = ExitStack()
        cls.addClassCleanup(stack.close)
        cls.display = stack.enter_context(virtual_display())

    def open(self, *arguments: str, environment: dict[str, str] | None = None) -> None:
        self.window = Window(self.display, self.folder, "kilim-view", *arguments, environment=environment)
        self.addCleanup(self.window.kill)
        self.window.focus(" ms . Kilim")

    def quit(self, key: str = "q") -> str:
        self.window.press(key)
        status, said = self.window.finish()
        self.assertEqual(status, 0, said)
        return said

    def await_title(self, words: str) -> None:
        wait_for(self.window.title, lambda title: words in str(title))

    def await_color(self, color: Color, at: tuple[int, int] = MIDDLE) -> None:
        wait_for(lambda: color_at(self.window.pixels(), *at), lambda seen: seen == color)

    def cell(self) -> tuple[int, int]:
        x, y = re.findall(r"cell (\d+), (\d+)", self.window.title())[0]
        return int(x), int(y)

    def test_it_opens_on_the_middle_and_follows_the_window(self) -> None:
        self.write_map(3, 3, tile_layer("a", [[1, 2, 3], [4, 5, 4], [3, 2, 1]]), attributes='backgroundcolor="#102030"')
        self.open("map.tmx")
        self.assertEqual(self.window.area(),
                         ((SCREEN_WIDTH - WIDTH) // 2, (SCREEN_HEIGHT - HEIGHT) // 2, WIDTH, HEIGHT))
        self.assertRegex(self.window.title(), r"^map\.tmx \| .* \| 100% \| \d+\.\d ms")
        self.window.press("0")  # any key puts the hint away
        for width, height in [(WIDTH, HEIGHT), (300, 200), (750, 560)]:
            self.window.xdotool("windowsize", self.window.id, width, height)
            expected = self.render("--background", "map", f"--region={12 - width // 2},{12 - height // 2},"
                                                          f"{width},{height}")
            wait_for(self.window.pixels, lambda pixels: np.array_equal(pixels, expected))
        self.window.point_at(375 + 8, 280 - 8)
        self.await_title("cell 2, 0")
        self.window.point_at(5, 5)
        self.await_title("no cell")
        self.assertEqual(self.quit("Escape"), "")

    def test_the_gpu_shows_the_map_its_overlay_and_a_reload(self) -> None:
        self.check_the_gpu("GPU (OpenGL)", {})

    def test_without_a_recent_opengl_sdls_renderer_does(self) -> None:
        self.check_the_gpu("GPU (SDL)", {"MESA_GL_VERSION_OVERRIDE": "2.1", "MESA_GLES_VERSION_OVERRIDE": "2.0"})

    def check_the_gpu(self, title: str, environment: dict[str, str]) -> None:
        self.write_map(3, 3, tile_layer("a", [[1, 2, 3], [4, 5, 4], [3, 2, 1]]), attributes='backgroundcolor="#102030"')
        self.open("--gpu", "map.tmx", environment=environment)
        self.await_title(title)
        self.window.press("0")
        expected = self.render("--background", "map", f"--region={12 - MIDDLE[0]},{12 - MIDDLE[1]},{WIDTH},{HEIGHT}")
        wait_for(self.window.pixels, lambda pixels: np.array_equal(pixels, expected))
        self.window.press("l")
        self.await_color((58, 92, 150, 255), (320, 45))  # the selected row
        self.await_color(BLUE)
        self.write_image("colors.png", [GREEN] * 6)
        self.await_color(GREEN)
        self.quit()

    def test_t_turns_the_map_about_the_middle_and_a_reload_keeps_that(self) -> None:
        self.write_map(9, 5, "", grid='orientation="isometric" tilewidth="64" tileheight="32"')
        self.open("map.tmx")
        self.window.point_at(MIDDLE[0] + 32, MIDDLE[1] + 16)
        self.await_title("cell 5, 2 | 100% |")
        self.window.press("t")
        self.await_title("cell 4, 1 | 100% turned 90")
        self.window.press("r", "t")
        self.await_title("cell 3, 2 | 100% turned 180")
        self.window.press("shift+t")
        self.await_title("cell 4, 1 | 100% turned 90")
        self.quit()

    def test_the_full_stop_rolls_the_picture_and_home_sets_it_upright(self) -> None:
        self.write_map(9, 9, "", grid='orientation="orthogonal" tilewidth="64" tileheight="64"')
        self.open("map.tmx")
        self.window.point_at(MIDDLE[0] + 256, MIDDLE[1])
        self.await_title("cell 8, 4")
        self.window.press(*["period"] * 19, "comma")
        self.await_title("cell 4, 0")
        self.window.press("Home")
        self.await_title("cell 8, 4")
        self.quit()

    def test_keys_and_dragging_scroll(self) -> None:
        self.write_map(20000, 20000, "")
        self.open("map.tmx")
        self.window.point_at(*MIDDLE)
        for keys, step in [("Right d", (1, 0)), ("Left a", (-1, 0)), ("Down s", (0, 1)), ("Up w", (0, -1))]:
            for key in keys.split():
                self.await_title("cell 10000, 10000")
                self.window.xdotool("keydown", key)
                moved = wait_for(self.cell, lambda cell: cell != (10000, 10000))
                self.window.xdotool("keyup", key, "key", "Home")
                self.assertEqual(tuple(np.sign(np.subtract(moved, 10000))), step)

        self.window.xdotool("mousedown", 1, "mousemove_relative", 80, 40, "mouseup", 1)
        self.window.point_at(*MIDDLE)
        self.await_title("cell 9990, 9995")
        self.quit()

    def test_the_wheel_zooms_about_the_cursor(self) -> None:
        self.write_map(61, 41, '<objectgroup><object gid="1" x="400" y="88"/></objectgroup>')
        self.open("map.tmx")
        x, y = MIDDLE[0] + 160, MIDDLE[1] - 80  # the middle of the red tile

        def red_box() -> list[int]:
            rows, columns = np.nonzero((self.window.pixels() == RED).all(axis=-1))
            return [columns.min(), rows.min(), columns.max() + 1, rows.max() + 1] if len(rows) else []

        self.window.point_at(x, y)
        for button, half in [(4, 16), (5, 4)]:
            self.window.xdotool("click", "--repeat", 8, "--delay", 10, button)
            wait_for(red_box, lambda box: box == [x - half, y - half, x + half, y + half])
            self.await_title(f"cell 50, 10 | {half * 25}%")
        for keys, zoom in [("plus plus", "200%"), ("0 minus minus", "50%"), ("End", "147.5%"), ("Home", "100%")]:
            self.window.press(*keys.split())
            self.await_title(f"| {zoom} |")
        self.quit()

    def test_animations_play(self) -> None:
        self.write_map(1, 1, tile_layer("a", [[6]]))
        self.open("map.tmx")
        for color in (GREEN, BLUE, RED):
            self.await_color(color)
        self.quit()

    def test_any_layer_can_be_toggled(self) -> None:
        """Layer n paints cell n of one row."""
        self.write_map(60, 1, "".join(tile_layer(f"layer {n}", [[int(x == n) for x in range(60)]]) for n in range(60)))
        self.open("map.tmx")

        def await_hidden(*numbers: int) -> None:
            def hidden() -> list[int]:
                pixels = self.window.pixels()
                return [n + 1 for n in range(60) if color_at(pixels, MIDDLE[0] - 236 + 8 * n, MIDDLE[1]) != RED]
            wait_for(hidden, lambda seen: seen == list(numbers))

        self.window.press("1", "9")
        await_hidden(1, 9)
        self.window.press("1", "Next", "space", "Escape")
        await_hidden(2, 9)
        self.window.press("shift+Next", "shift+Next", "shift+Next", "Prior", "space", "l")
        await_hidden(2, 9, 59)
        self.window.press("l")
        self.window.point_at(100, 68)  # the second row of the third page
        self.window.xdotool("click", 1, "key", "l")
        await_hidden(2, 9, 50, 59)
        self.quit()

    def test_shapes_filter_and_help(self) -> None:
        self.write_map(1, 1, tile_layer("a", [[5]]) + '<objectgroup color="#00ff00">'
                       '<object x="-16" y="-16" width="40" height="40"/></objectgroup>')
        self.open("--hide-shapes", "--smooth", "map.tmx")
        self.await_color(BLUE)
        self.window.press("o")
        self.await_color(GREEN, (MIDDLE[0] - 20, MIDDLE[1]))
        self.window.press("o", *["plus"] * 12)
        self.await_title("6400% smooth")
        self.await_color(BLUE, (MIDDLE[0] + 200, MIDDLE[1]))  # the last half of a texel fades out
        self.assertGreater(color_at(self.window.pixels(), *MIDDLE)[0], 64)
        self.window.press("f")
        self.await_color(BLUE)
        self.window.press("h")
        wait_for(lambda: color_at(self.window.pixels(), 200, 20), lambda seen: seen != RED)
        self.window.press("Escape")
        self.await_color(RED, (200, 20))
        self.quit()

    def test_lights_and_the_time_of_day(self) -> None:
        self.write_map(1, 1, '<properties><property name="kilim:ambient" type="color" value="#000040"/></properties>'
                       + tile_layer("a", [[3]]))
        self.open("map.tmx")
        self.await_color((0, 0, 64, 255))
        self.window.press("n")
        self.await_title("unlit")
        self.await_color(BLUE)
        self.window.press("bracketright", "bracketright", "bracketleft")
        self.await_title("at 12:15")
        self.window.press("BackSpace")
        self.await_color((0, 0, 64, 255))
        self.quit()

    def test_reloading_and_broken_saves(self) -> None:
        def save(gid: int, name: str = "map.tmx") -> None:
            self.write_map(1, 1, tile_layer("a", [[gid]]) + tile_layer("cover", [[4]]), name)

        save(1)
        self.open("map.tmx")
        self.await_color(WHITE)
        self.window.press("2", "plus", "plus")
        self.await_color(RED)
        save(2)
        self.await_color(GREEN, (MIDDLE[0] + 7, MIDDLE[1]))

        (self.folder / "map.tmx").write_text('<map width="1" hei')
        self.await_title("cannot reload")
        self.assertEqual(color_at(self.window.pixels(), *MIDDLE), GREEN)
        save(3, "new.tmx")
        (self.folder / "new.tmx").replace(self.folder / "map.tmx")
        self.await_color(BLUE)
        self.await_title("map.tmx |")

        for name in ("colors.tsx", "colors.png"):
            whole = (self.folder / name).read_bytes()
            (self.folder / name).write_bytes(whole[:40])
            self.await_title("cannot reload")
            self.assertEqual(color_at(self.window.pixels(), *MIDDLE), BLUE)
            (self.folder / name).write_bytes(whole)
            self.await_title("map.tmx |")

        self.write_image("colors.png", [RED] * 6)
        self.await_color(RED)
        self.assertIn("map.tmx:1:", self.quit())

    def test_a_world_names_its_member_and_finds_new_ones(self) -> None:
        pattern = {"regexp": r"m(\d+)_(\d+)\.tmx", "multiplierX": 16, "multiplierY": 16}
        (self.folder / "all.world").write_text(json.dumps({"type": "world", "patterns": [pattern]}))
        self.write_map(2, 2, tile_layer("a", [[1, 1], [1, 1]]), "m1_1.tmx")
        self.open("all.world")
        self.window.point_at(MIDDLE[0] + 20, MIDDLE[1] - 4)
        self.await_title("no cell")
        self.write_map(2, 2, tile_layer("a", [[2, 2], [2, 2]]), "m2_1.tmx")
        self.await_title("cell 1, 0 of m2_1 |")
        self.await_color(GREEN, (MIDDLE[0] + 20, MIDDLE[1]))
        self.quit()

    def test_a_hidden_layer_of_one_ldtk_level_stays_that_levels(self) -> None:
        def save(index: int) -> None:
            write_project(self.folder / "all.ldtk",
                          [level(name, [tiles_layer("a", [tile(0, 0, index)])], 8, 8) for name in ("West", "East")])

        west, east = (MIDDLE[0] - 28, MIDDLE[1]), (MIDDLE[0] + 28, MIDDLE[1])
        save(0)
        self.open("all.ldtk")
        self.window.point_at(*east)
        self.await_title("cell 0, 0 of East")
        self.window.press("2")  # the first is the level's background
        wait_for(lambda: color_at(self.window.pixels(), *west), lambda color: color != RED)
        save(1)
        self.await_color(GREEN, east)
        self.assertNotEqual(color_at(self.window.pixels(), *west), GREEN)
        self.quit()

    def test_it_ends_at_once_where_it_cannot_start(self) -> None:
        program = os.path.join(os.environ["KILIM_BIN"], "kilim-view")
        headless = {name: value for name, value in ENVIRONMENT.items() if name != "SDL_VIDEODRIVER"}
        headless["XDG_RUNTIME_DIR"] = str(self.folder)  # where a desktop's Wayland socket would be found
        for arguments, status, words in [(["--help"], 0, "PageDown"), (["a.tmx", "b.tmx"], 2, "expected MAP"),
                                         (["absent.tmx"], 1, "absent.tmx"),
                                         ([str(ASSETS / "village.tmx")], 1, "kilim render")]:
            run = subprocess.run([program, *arguments], env=headless, capture_output=True, text=True, timeout=60)
            self.assertEqual(run.returncode, status, run.stderr)
            self.assertIn(words, run.stdout + run.stderr)


if __name__ == "__main__":
    unittest.main()
