"""`kilim convert`, and what Tiled's own programs make of its files."""

import base64
import json
import subprocess
import unittest

import numpy as np

from scratch_maps import ASSETS, ENVIRONMENT, ScratchMaps, tile_layer

ENCODINGS = [["-e", "csv"], ["-e", "xml"], ["-e", "base64"], ["-c", "zlib"], ["-c", "gzip"], ["-c", "zstd"]]


class Convert(ScratchMaps):
    def setUp(self):
        super().setUp()
        self.write_map(3, 2, tile_layer("ground", [[1, 2, 0], [0x80000005, 4, 3]]))
        (self.folder / "out").mkdir()

    def convert(self, *arguments):
        run = self.kilim("convert", *arguments)
        self.assertEqual((run.returncode, run.stdout, run.stderr), (0, "", ""))

    def run_tiled(self, *command):
        environment = ENVIRONMENT | {"QT_QPA_PLATFORM": "offscreen", "HOME": str(self.folder)}
        subprocess.run(command, cwd=self.folder, env=environment, capture_output=True, check=True)

    def rasterize(self, source):
        self.run_tiled("tmxrasterizer", "--no-smoothing", source, "tiled.png")
        return self.read_image("tiled.png")

    def assert_fails(self, status, message, *arguments):
        run = self.kilim("convert", *arguments)
        self.assertEqual(run.returncode, status)
        self.assertIn(message, run.stderr)
        self.assertEqual(list((self.folder / "out").iterdir()), [])

    def test_tiled_draws_every_format_and_encoding_alike(self):
        expected = self.render()
        for name in "out/a.tmx", "out/a.tmj":
            for flags in ENCODINGS:
                with self.subTest(name=name, flags=flags):
                    self.convert(*flags, "map.tmx", name)
                    self.assertEqual(flags[1] in (self.folder / name).read_text().partition("layer")[2],
                                     flags[1] != "xml" and (flags[1], name) != ("csv", "out/a.tmj"))
                    np.testing.assert_array_equal(self.rasterize(name), expected)

    def test_the_name_or_a_flag_picks_the_format(self):
        self.convert("map.tmx", "out/a.JSON")
        self.convert("--format", "json", "map.tmx", "out/a.level")
        for name in "out/a.JSON", "out/a.level":
            saved = json.loads((self.folder / name).read_text())
            self.assertEqual(saved["tilesets"], [{"firstgid": 1, "source": "../colors.tsx"}])

    def test_a_map_can_be_converted_in_place_and_its_tileset_is_untouched(self):
        expected, before = self.render(), (self.folder / "colors.tsx").stat()
        self.convert("-c", "zstd", "map.tmx", "map.tmx")
        np.testing.assert_array_equal(self.render(), expected)
        self.assertEqual((self.folder / "colors.tsx").stat().st_mtime_ns, before.st_mtime_ns)

    def test_the_samples_look_the_same_afterwards(self):
        sources = sorted(ASSETS.rglob("*.tmx"))
        self.assertTrue(sources)
        for source in sources:
            with self.subTest(source=source.name):
                self.convert(str(source), "out/a.tmj")
                np.testing.assert_array_equal(self.render("--size", "300", source="out/a.tmj"),
                                              self.render("--size", "300", source=str(source)))

    def test_an_embedded_image_stays_in_tmx_and_becomes_a_file_for_json(self):
        data = base64.b64encode((self.folder / "colors.png").read_bytes()).decode()
        self.write_map(1, 1, f'<imagelayer><image format="png"><data encoding="base64">{data}</data></image></imagelayer>')
        self.convert("map.tmx", "out/a.tmx")
        self.assertIn(data, (self.folder / "out/a.tmx").read_text())
        self.assertIn("JSON cannot embed it", self.kilim("convert", "map.tmx", "out/a.tmj").stderr)
        np.testing.assert_array_equal(self.render(source="out/a.tmj"), self.render())

    def test_a_world_needs_a_level(self):
        self.write_map(1, 1, tile_layer("ground", [[2]]), name="cave.tmx")
        (self.folder / "all.world").write_text(json.dumps({"maps": [{"fileName": "map.tmx"}, {"fileName": "cave.tmx"}]}))
        self.assert_fails(1, "it has 2 levels; choose one, as with --level 'map'", "all.world", "out/a.tmx")
        self.convert("--level", "cave", "all.world", "out/a.tmx")
        np.testing.assert_array_equal(self.render(source="out/a.tmx"), self.render(source="cave.tmx"))

    def test_mistakes_write_nothing(self):
        self.assert_fails(1, "none.tmx: cannot open it", "none.tmx", "out/a.tmx")
        self.assert_fails(1, "out/a.png: the name tells no format", "map.tmx", "out/a.png")
        self.assert_fails(1, "cannot write it", "map.tmx", "out/none/a.tmx")
        self.assert_fails(2, "csv, base64 or xml", "-e", "hex", "map.tmx", "out/a.tmx")
        self.assert_fails(2, "only the encoding base64", "-e", "csv", "-c", "zlib", "map.tmx", "out/a.tmx")


if __name__ == "__main__":
    unittest.main()
