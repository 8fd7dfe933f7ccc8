"""kilim.exe, an example's window and CPack's zip, under Wine."""

import json
import os
import re
import shutil
import subprocess
import unittest
import zipfile
from pathlib import Path

import numpy as np
from scratch_maps import ENVIRONMENT, GREEN, RED, ScratchMaps, color_at, tile_layer
from window import Window, wait_for

ROOT = Path(__file__).parents[2]
BIN = Path(os.environ["KILIM_BIN"])
SYSTEM_DLLS = {"advapi32", "kernel32", "msvcrt", "ole32", "shell32", "user32", "winmm", "ws2_32"}
MAP = """<map orientation="orthogonal" width="2" height="1" tilewidth="8" tileheight="8">
<tileset firstgid="1" source="..\\colors.tsx"/>{}</map>"""


def run(*command: str | Path) -> str:
    done = subprocess.run(command, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


class Windows(ScratchMaps):
    def setUp(self) -> None:
        super().setUp()
        (self.folder / "мои карты").mkdir()
        self.write_village("село.tmx", tile_layer("трава", [[1, 2]]))

    def write_village(self, name: str, layers: str) -> None:
        (self.folder / "мои карты" / name).write_text(MAP.format(layers), encoding="utf-8")

    def exe(self, *arguments: str, status: int = 0, program: Path = BIN / "kilim.exe") -> tuple[bytes, str]:
        done = subprocess.run(["wine", program, *arguments], cwd=self.folder, env=ENVIRONMENT, capture_output=True)
        self.assertEqual(done.returncode, status, done.stderr.decode())
        return done.stdout, done.stderr.decode()

    def test_it_needs_only_the_dlls_of_windows(self) -> None:
        needed = re.findall(r"dll name: (\w+)", run("x86_64-w64-mingw32-objdump", "-p", BIN / "kilim.exe").lower())
        self.assertIn("kernel32", needed)
        self.assertLessEqual(set(needed), SYSTEM_DLLS)

    def test_render_takes_cyrillic_and_backslashes(self) -> None:
        whole_path = "Z:" + str(self.folder / "мои карты/село.tmx").replace("/", "\\")
        for source in "мои карты\\село.tmx", whole_path:
            self.assertEqual(self.exe("render", "--show-layer", "трава", source, "мои карты\\вид 地図.png")[1], "")
            picture = self.read_image("мои карты/вид 地図.png")
            self.assertEqual((color_at(picture, 0, 0), color_at(picture, 8, 0)), (RED, GREEN))
        self.assertEqual(self.exe("render", whole_path, "-")[0], (self.folder / "мои карты/вид 地図.png").read_bytes())
        self.assertIn("нет.tmx", self.exe("render", "нет.tmx", "out.png", status=1)[1])

    def test_it_says_that_it_leaves_out_shapes(self) -> None:
        self.write_village("знак.tmx", '<objectgroup><object id="1" width="4" height="4"/></objectgroup>')
        self.assertEqual(self.exe("render", "мои карты\\знак.tmx", "out.png")[1].count("without cairo and Pango"), 1)
        self.assertEqual(self.exe("render", "--hide-shapes", "мои карты\\знак.tmx", "out.png")[1], "")

    def test_the_other_commands(self) -> None:
        village, copy = "мои карты\\село.tmx", "мои карты\\копия.tmj"
        self.exe("convert", "--compression", "zstd", village, copy)
        saved = json.loads((self.folder / "мои карты/копия.tmj").read_bytes())
        self.assertEqual(saved["tilesets"][0]["source"], "../colors.tsx")
        self.exe("diff", village, copy)
        self.assertIn("трава", self.exe("info", copy)[0].decode())
        self.exe("check", "мои карты")
        self.exe("render", village, "кино.gif")
        self.assertEqual(color_at(self.read_image("кино.gif"), 8, 0), GREEN)
        for _ in "a new folder", "one that is replaced":
            self.exe("tiles", village, "сайт\\село")
            self.assertTrue(list((self.folder / "сайт/село").rglob("*.png")))

    def test_automap(self) -> None:
        self.write_village("правило.tmx", tile_layer("input_трава", [[1, 0]]) + tile_layer("output_трава", [[2, 0]]))
        (self.folder / "мои карты/rules.txt").write_bytes(".\\правило.tmx\r\n".encode())
        self.exe("automap", "мои карты\\село.tmx", "мои карты\\итог.tmj")
        self.assertEqual(json.loads((self.folder / "мои карты/итог.tmj").read_bytes())["layers"][0]["data"], [2, 2])

    def test_no_source_is_replaced_under_another_spelling(self) -> None:
        self.write_village("новое.tmx", tile_layer("трава", [[2, 2]]))
        self.assertIn("would replace", self.exe("render", "мои карты\\село.tmx", "COLORS.png", status=1)[1])
        shutil.copy(self.folder / "мои карты/новое.tmx", self.folder / "мои карты/карта.png")
        maps = "мои карты\\карта.png", "мои карты\\село.tmx"
        said = self.exe("diff", "--image", "МОИ КАРТЫ/КАРТА.png", *maps, status=2)
        self.assertIn("would replace", said[1])

    def test_an_example_scrolls_in_a_window(self) -> None:
        self.exe("--headless", "corner.png", "left+up:9", program=BIN / "example-scroll.exe")
        corner = self.read_image("corner.png")[..., :3]
        window = Window(os.environ["DISPLAY"], self.folder, str(shutil.which("wine")), str(BIN / "example-scroll.exe"),
                        environment={"SDL_VIDEODRIVER": "windows"})
        try:
            window.focus(", ")
            start = window.title()
            window.xdotool("keydown", "Right")
            wait_for(lambda: window.title() != start, bool)
            window.xdotool("keyup", "Right", "keydown", "Left", "keydown", "Up")
            wait_for(lambda: np.array_equal(window.pixels()[..., :3], corner), bool)
            window.press("Escape")
            self.assertEqual(window.finish()[0], 0)
        finally:
            window.kill()

    def test_the_zip_has_the_program_and_all_that_a_game_links(self) -> None:
        run("cpack", "--config", Path(os.environ["KILIM_BUILD_DIR"], "CPackConfig.cmake"), "-B", self.folder / "packed")
        [package] = (self.folder / "packed").glob("kilim-*")
        with zipfile.ZipFile(package) as archive:
            archive.extractall(self.folder)
        prefix = self.folder / package.stem
        village = str(prefix / "share/kilim/assets/village.tmx")
        self.exe("render", "--size", "64", village, "village.png", program=prefix / "bin/kilim.exe")
        self.assertTrue((prefix / "share/doc/kilim/yajl/COPYING").exists())

        run("cmake", "-G", "Ninja", "-S", ROOT / "tests/install/consumer/c_only", "-B", self.folder / "game",
            "--toolchain", ROOT / "cmake/mingw.cmake", f"-Dkilim_DIR={prefix}/lib/cmake/kilim")
        run("cmake", "--build", self.folder / "game")
        self.exe(village, program=self.folder / "game/first_program.exe")


if __name__ == "__main__":
    unittest.main()
