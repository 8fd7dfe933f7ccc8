"""assets/terrain.tmx, read as the page on terrain describes it, and drawn from all sides."""

import base64
import unittest
import zlib
from xml.etree import ElementTree

import numpy as np
from scratch_maps import ASSETS, ScratchMaps

ISLAND = str(ASSETS / "terrain.tmx")


def land_properties(path: str) -> dict[str, str]:
    items = ElementTree.parse(path).findall("properties/property")
    return {item.attrib["name"]: item.attrib["value"] for item in items}


def unpacked(value: str) -> bytes:
    return zlib.decompress(base64.b64decode(value.split()[1]))


class Island(ScratchMaps):
    def test_every_side_shows_sea_and_green_land_with_no_gap(self) -> None:
        for degrees in "0", "90", "180", "270":
            picture = self.render("--scale", "0.25", "--rotate", degrees, source=ISLAND)
            height, width = picture.shape[:2]
            y, x = np.mgrid[:height, :width]
            inside = picture[abs(x / width - 0.5) + abs(y / height - 0.5) < 0.48].astype(int)
            self.assertTrue((inside[:, 3] == 255).all())
            self.assertGreater((inside[:, 2] > inside[:, 1] + 30).mean(), 0.3)
            self.assertGreater((inside[:, 1] > inside[:, 2] + 30).mean(), 0.3)

    def test_saving_gives_the_values_that_the_generator_wrote(self) -> None:
        self.assertEqual(self.kilim("convert", ISLAND, "copy.tmx").returncode, 0)
        original, copy = land_properties(ISLAND), land_properties(str(self.folder / "copy.tmx"))
        for name in "kilim:heights", "kilim:foundations":
            self.assertEqual(unpacked(copy.pop(name)), unpacked(original.pop(name)))
        self.assertEqual(copy, original | {"kilim:foundation_color": "#ff96928a"})


if __name__ == "__main__":
    unittest.main()
