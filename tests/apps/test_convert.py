"""`kilim convert`, and what Tiled's own programs make of its files."""

import base64
import json
import subprocess
import unittest
import zlib

import numpy as np

from scratch_maps import ASSETS, BLUE, CLEAR, ENVIRONMENT, GREEN, RED, Pixels, ScratchMaps, color_at, tile_layer

ENCODINGS = [["-e", "csv"], ["-e", "xml"], ["-e", "base64"], ["-c", "zlib"], ["-c", "gzip"], ["-c", "zstd"]]


class Convert(ScratchMaps):
    def setUp(self) -> None:
        super().setUp()
        self.write_map(3, 2, tile_layer("ground", [[1, 2, 0], [0x80000005, 4, 3]]))
        (self.folder / "out").mkdir()

    def convert(self, *arguments: str) -> None:
        run = self.kilim("convert", *arguments)
        self.assertEqual((run.returncode, run.stdout, run.stderr), (0, "", ""))

    def run_tiled(self, *command: str) -> None:
        environment = ENVIRONMENT | {"QT_QPA_PLATFORM": "offscreen", "HOME": str(self.folder)}
        subprocess.run(command, cwd=self.folder, env=environment, capture_output=True, check=True)

    def rasterize(self, source: str) -> Pixels:
        self.run_tiled("tmxrasterizer", "--no-smoothing", source, "tiled.png")
        return self.read_image("tiled.png")

    def assert_fails(self, status: int, message: str, *arguments: str) -> None:
        run = self.kilim("convert", *arguments)
        self.assertEqual(run.returncode, status)
        self.assertIn(message, run.stderr)
        self.assertEqual(list((self.folder / "out").iterdir()), [])

    def test_tiled_draws_every_format_and_encoding_alike(self) -> None:
        expected = self.render()
        for name in "out/a.tmx", "out/a.tmj":
            for flags in ENCODINGS:
                with self.subTest(name=name, flags=flags):
                    self.convert(*flags, "map.tmx", name)
                    self.assertEqual(flags[1] in (self.folder / name).read_text().partition("layer")[2],
                                     flags[1] != "xml" and (flags[1], name) != ("csv", "out/a.tmj"))
                    np.testing.assert_array_equal(self.rasterize(name), expected)

    def test_the_name_or_a_flag_picks_the_format(self) -> None:
        self.convert("map.tmx", "out/a.JSON")
        self.convert("--format", "json", "map.tmx", "out/a.level")
        for name in "out/a.JSON", "out/a.level":
            saved = json.loads((self.folder / name).read_text())
            self.assertEqual(saved["tilesets"], [{"firstgid": 1, "source": "../colors.tsx"}])

    def test_a_map_can_be_converted_in_place_and_its_tileset_is_untouched(self) -> None:
        expected, before = self.render(), (self.folder / "colors.tsx").stat()
        self.convert("-c", "zstd", "map.tmx", "map.tmx")
        np.testing.assert_array_equal(self.render(), expected)
        self.assertEqual((self.folder / "colors.tsx").stat().st_mtime_ns, before.st_mtime_ns)

    def test_the_samples_look_the_same_afterwards(self) -> None:
        sources = sorted(ASSETS.rglob("*.tmx"))
        self.assertTrue(sources)
        for source in sources:
            with self.subTest(source=source.name):
                self.convert(str(source), "out/a.tmj")
                np.testing.assert_array_equal(self.render("--size", "300", source="out/a.tmj"),
                                              self.render("--size", "300", source=str(source)))

    def test_an_embedded_image_stays_in_tmx_and_becomes_a_file_for_json(self) -> None:
        data = base64.b64encode((self.folder / "colors.png").read_bytes()).decode()
        image = f'<image format="png"><data encoding="base64">{data}</data></image>'
        self.write_map(1, 1, f"<imagelayer>{image}</imagelayer>")
        self.convert("map.tmx", "out/a.tmx")
        self.assertIn(data, (self.folder / "out/a.tmx").read_text())
        self.assertIn("JSON cannot embed it", self.kilim("convert", "map.tmx", "out/a.tmj").stderr)
        np.testing.assert_array_equal(self.render(source="out/a.tmj"), self.render())

    def test_land_keeps_its_heights_through_tiled(self) -> None:
        heights = bytes(min(x, y, 40 - x, 7) for y in range(31) for x in range(41))
        packed = base64.b64encode(zlib.compress(heights)).decode()
        self.write_map(40, 30, f"""<properties><property name="kilim:terrain" type="int" value="1"/>
                       <property name="kilim:heights" value="40x30 {packed}"/>
                       <property name="kilim:water_level" type="int" value="2"/></properties>"""
                       + tile_layer("ground", [[1 + (x + y) % 4 for x in range(40)] for y in range(30)]),
                       grid='orientation="isometric" tilewidth="16" tileheight="8"')
        expected = self.render()
        for ours, theirs in ("a.tmx", "tmx"), ("a.tmx", "json"), ("a.tmj", "tmx"):
            with self.subTest(ours=ours, theirs=theirs):
                exported = str(self.folder / f"out/tiled.{theirs}")
                self.convert("map.tmx", ours)
                self.run_tiled("tiled", "--export-map", theirs, str(self.folder / ours), exported)
                self.convert(exported, "back.tmj")
                properties = json.loads((self.folder / "back.tmj").read_text())["properties"]
                size, data = next(each["value"] for each in properties if each["name"] == "kilim:heights").split()
                self.assertEqual((size, zlib.decompress(base64.b64decode(data))), ("40x30", heights))
                np.testing.assert_array_equal(self.render(source=exported), expected)

    def test_an_ldtk_level_becomes_a_map_that_tiled_draws(self) -> None:
        tiles = [{"px": [0, 0], "src": [8, 0]}, {"px": [8, 0], "src": [0, 0]}, {"px": [12, 0], "src": [16, 0]}]
        layer = {"__identifier": "Ground", "__type": "Tiles", "__gridSize": 8, "__cWid": 3, "__cHei": 1,
                 "__tilesetDefUid": 1, "layerDefUid": 2, "gridTiles": tiles}
        (self.folder / "game.ldtk").write_text(json.dumps({
            "jsonVersion": "1.5.3", "defaultGridSize": 8,
            "defs": {"tilesets": [{"uid": 1, "identifier": "Colors", "relPath": "colors.png", "tileGridSize": 8}],
                     "layers": [{"uid": 2, "identifier": "Ground", "__type": "Tiles", "gridSize": 8}]},
            "levels": [{"identifier": name, "pxWid": 24, "pxHei": 8, "layerInstances": layers}
                       for name, layers in (("Empty", []), ("Hall", [layer]))]}))
        self.convert("--level", "Hall", "game.ldtk", "out/a.tmx")
        picture = self.rasterize("out/a.tmx")
        self.assertEqual([color_at(picture, x, 4) for x in (4, 10, 14, 22)], [GREEN, RED, BLUE, CLEAR])

    def test_a_world_needs_a_level(self) -> None:
        self.write_map(1, 1, tile_layer("ground", [[2]]), name="cave.tmx")
        world = {"maps": [{"fileName": "map.tmx"}, {"fileName": "cave.tmx"}]}
        (self.folder / "all.world").write_text(json.dumps(world))
        self.assert_fails(1, "it has 2 levels; choose one, as with --level 'map'", "all.world", "out/a.tmx")
        self.convert("--level", "cave", "all.world", "out/a.tmx")
        np.testing.assert_array_equal(self.render(source="out/a.tmx"), self.render(source="cave.tmx"))

    def test_mistakes_write_nothing(self) -> None:
        self.assert_fails(1, "none.tmx: cannot open it", "none.tmx", "out/a.tmx")
        self.assert_fails(1, "out/a.png: the name tells no format", "map.tmx", "out/a.png")
        self.assert_fails(1, "cannot write it", "map.tmx", "out/none/a.tmx")
        self.assert_fails(2, "csv, base64 or xml", "-e", "hex", "map.tmx", "out/a.tmx")
        self.assert_fails(2, "only the encoding base64", "-e", "csv", "-c", "zlib", "map.tmx", "out/a.tmx")


if __name__ == "__main__":
    unittest.main()
