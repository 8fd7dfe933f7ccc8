"""`kilim render --size`: each pixel is the average of the part of the map that it stands for."""

import base64
import unittest
import zlib

import numpy as np
from PIL import Image

from scratch_maps import ASSETS, ScratchMaps, size_of, tile_layer


class Thumbnails(ScratchMaps):
    def test_a_chequered_map_is_even_at_any_size(self) -> None:
        self.write_map(256, 256, tile_layer("a", [[1 + (x + y) % 2 for x in range(256)] for y in range(256)]))
        for size in (7, 32, 50, 64):
            pixels = self.render("--size", str(size)).astype(int)
            self.assertEqual(size_of(pixels), (size, size))
            self.assertLess(np.abs(pixels - (128, 128, 0, 255)).max(), 10, size)

    def test_thin_roads_do_not_vanish(self) -> None:
        self.write_map(250, 250, tile_layer("a", [[4 if x % 50 == 7 else 3 for x in range(250)]] * 250))
        red = self.render("--size", "25")[12, :, 0].astype(int)
        self.assertEqual([int(x) for x in np.nonzero(red > 12)[0]], [0, 5, 10, 15, 20])

    def test_it_is_close_to_the_whole_picture_averaged(self) -> None:
        for name in ("village.tmx", "isometric.tmx", "hexagonal.tmx"):
            whole = Image.fromarray(self.render("--hide-shapes", source=str(ASSETS / name))).convert("RGBa")
            for size in (48, 200):
                small = Image.fromarray(self.render("--hide-shapes", "--size", str(size), source=str(ASSETS / name)))
                self.assertEqual(max(small.size), size)
                step = max(whole.size) / size
                box = (0, 0, min(small.width * step, whole.width), min(small.height * step, whole.height))
                expected = np.asarray(whole.resize(small.size, Image.Resampling.BOX, box), dtype=int)
                self.assertLess(np.abs(np.asarray(small.convert("RGBa")) - expected).mean(), 3, (name, size))

    def test_art_that_is_piled_absurdly_deep_is_refused(self) -> None:
        Image.new("RGBA", (400, 400), (0, 90, 0, 99)).save(self.folder / "fog.png")
        sheet = '<tileset firstgid="99" tilewidth="400" tileheight="400"><image source="fog.png"/></tileset>'
        objects = '<object gid="99" y="400" width="400" height="400"/>' * 300
        for pile in tile_layer("a", [[99] * 20] * 20), f"<objectgroup>{objects}</objectgroup>":
            self.write_map(20, 20, sheet + pile)
            self.assertEqual(size_of(self.render("--size", "16")), (16, 16))
            for command in "render map.tmx pile.png", "tiles map.tmx site", "diff --image pile.png map.tmx map.tmx":
                run = self.kilim(*command.split(), "--limit", "picture_pixels=1000000")
                self.assertNotEqual(run.returncode, 0)
                self.assertRegex(run.stderr, "map.tmx: its art lies [34]00 deep")
                self.assertFalse((self.folder / "pile.png").exists() or (self.folder / "site").exists())

    def test_a_wide_sea_has_no_gaps(self) -> None:
        heights = base64.b64encode(zlib.compress(bytes(1201 * 1201))).decode()
        self.write_map(1200, 1200, '<properties><property name="kilim:terrain" type="int" value="1"/>'
                       '<property name="kilim:water_level" type="int" value="2"/>'
                       f'<property name="kilim:heights" value="1200x1200 {heights}"/></properties>'
                       + tile_layer("a", [[1]]), grid='orientation="isometric" tilewidth="32" tileheight="16"')
        middle = self.render("--size", "32")[5:11, 10:22]
        self.assertTrue((middle == (52, 116, 178, 255)).all())

    def test_a_long_thin_map_keeps_a_row(self) -> None:
        self.write_map(300, 1, tile_layer("a", [[1] * 300]))
        self.assertEqual(size_of(self.render("--size", "49")), (49, 1))


if __name__ == "__main__":
    unittest.main()
