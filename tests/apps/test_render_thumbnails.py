"""`kilim render --size`: each pixel is the average of the part of the map that it stands for."""

import unittest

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

    def test_a_long_thin_map_keeps_a_row(self) -> None:
        self.write_map(300, 1, tile_layer("a", [[1] * 300]))
        self.assertEqual(size_of(self.render("--size", "49")), (49, 1))


if __name__ == "__main__":
    unittest.main()
