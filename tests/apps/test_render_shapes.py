"""The shapes and text that `kilim render` paints."""

import unittest

import numpy as np
from scratch_maps import CLEAR, GREEN, Pixels, ScratchMaps, color_at

ORANGE = (255, 128, 0, 255)


def ink_box(pixels: Pixels) -> tuple[int, int, int, int]:
    """Left, top, right and bottom of all that is drawn."""
    y, x = np.nonzero(pixels[..., 3])
    return int(x.min()), int(y.min()), int(x.max()) + 1, int(y.max()) + 1


class Shapes(ScratchMaps):
    def draw(self, objects: str, *flags: str, layer: str = 'color="#ff8000"') -> Pixels:
        self.write_map(25, 15, f"<objectgroup {layer}>{objects}</objectgroup>")
        return self.render(*flags)

    def text(self, words: str, attributes: str = "") -> Pixels:
        return self.draw(f'<object x="10" y="10" width="180" height="100"><text {attributes}>{words}</text></object>')

    def test_a_rectangle_has_outline_shadow_and_fill(self) -> None:
        box = '<object x="10" y="10" width="60" height="30"/>'
        for scale in (1, 3):
            pixels = self.draw(box, "-s", str(scale))
            self.assertEqual([color_at(pixels, 70 * scale + dx, 20 * scale) for dx in (-1, 0, 1, 2)],
                             [ORANGE, ORANGE, (0, 0, 0, 255), CLEAR])
            np.testing.assert_allclose(color_at(pixels, 40 * scale, 20 * scale), (255, 128, 0, 50), atol=3)
        self.assertEqual(color_at(self.draw(box, layer=""), 9, 20), (160, 160, 164, 255))
        self.assertAlmostEqual(color_at(self.draw(box, layer='opacity="0.5"'), 9, 20)[3], 128, delta=1)

    def test_a_class_may_turn_the_fill_off(self) -> None:
        (self.folder / "game.tiled-project").write_text("""{"propertyTypes": [
            {"type": "class", "name": "Fence", "color": "#ffff8000", "useAs": ["object"], "drawFill": false},
            {"type": "class", "name": "Field", "color": "#ffff8000", "useAs": ["object"]}]}""")
        for shape in ("", "<ellipse/>", '<polygon points="0,0 60,0 60,30 0,30"/>'):
            for name, alpha in (("Fence", 0), ("Field", 50)):
                pixels = self.draw(f'<object type="{name}" x="10" y="10" width="60" height="30">{shape}</object>')
                self.assertEqual((color_at(pixels, 40, 9), color_at(pixels, 40, 25)[3]), (ORANGE, alpha))

    def test_each_shape_covers_its_own_area(self) -> None:
        probes = [(100, 60), (58, 42), (42, 42), (150, 45)]
        for shape, covered in [("", [1, 1, 1, 1]), ("<capsule/>", [1, 1, 0, 1]), ("<ellipse/>", [1, 0, 0, 0]),
                               ('<polygon points="0,0 130,0 0,30"/>', [0, 1, 1, 1]),
                               ('<polyline points="0,0 130,0 130,40"/>', [0, 0, 1, 0])]:
            with self.subTest(shape):
                pixels = self.draw(f'<object x="40" y="40" width="120" height="40">{shape}</object>')
                self.assertEqual([int(pixels[y, x, 3] > 0) for x, y in probes], covered)

    def test_marks_and_rotation(self) -> None:
        for element, box in [('<object x="50" y="50"><point/></object>', (39, 19, 62, 52)),
                             ('<object x="50" y="50"/>', (39, 39, 62, 62)),
                             ('<object x="50" y="50" width="40" height="10" rotation="90"/>', (39, 49, 52, 92))]:
            with self.subTest(element):
                np.testing.assert_allclose(ink_box(self.draw(element)), box, atol=1)

    def test_shapes_lie_on_isometric_ground(self) -> None:
        self.write_map(4, 4, '<objectgroup><object x="16" y="16" width="32" height="32"/></objectgroup>',
                       grid='orientation="isometric" tilewidth="32" tileheight="16"')
        np.testing.assert_allclose(ink_box(self.render()), (31, 15, 98, 50), atol=1)

    def test_shapes_keep_their_place_among_tiles(self) -> None:
        box, tile = '<object x="10" y="10" width="60" height="30"/>', '<object gid="2" x="6" y="24"/>'
        layer = 'color="#ff8000" draworder="index"'
        self.assertEqual(color_at(self.draw(box + tile, layer=layer), 9, 20), GREEN)
        self.assertEqual(color_at(self.draw(tile + box, layer=layer), 9, 20), ORANGE)

    def test_a_picture_wider_than_cairo_allows(self) -> None:
        self.write_map(5000, 2, '<objectgroup color="#ff8000"><object x="4" y="4" width="39990" height="8"/>'
                                '</objectgroup>')
        self.assertTrue((self.render()[3, 4:39994] == ORANGE).all())

    def test_far_corners_do_not_wrap_around(self) -> None:
        pixels = self.draw('<object x="-1e9" y="10" width="2e9" height="1e9"/>')
        self.assertTrue((pixels[9] == ORANGE).all())

    def test_text_is_aligned_in_its_box(self) -> None:
        for wrap in ('wrap="0"', 'wrap="1"'):
            left, top, _, _ = ink_box(self.text("HIH", wrap))
            np.testing.assert_allclose((left, top), (11, 13), atol=3)
            _, _, right, bottom = ink_box(self.text("HIH", f'{wrap} halign="right" valign="bottom"'))
            np.testing.assert_allclose((right, bottom), (189, 106), atol=3)
            left, top, right, bottom = ink_box(self.text("HIH", f'{wrap} halign="center" valign="center"'))
            np.testing.assert_allclose(((left + right) / 2, (top + bottom) / 2), (100, 60), atol=2)

    def test_text_wraps_or_is_cut(self) -> None:
        self.assertGreater(ink_box(self.text("HIH " * 12, 'wrap="1"'))[3], 40)
        _, _, right, bottom = ink_box(self.text("HIH " * 12))
        self.assertTrue(right <= 190 and bottom < 32)

    def test_text_styles(self) -> None:
        plain = self.text("AVATAR")
        for style in ('bold="1"', 'italic="1"', 'underline="1"', 'strikeout="1"', 'kerning="0"', 'pixelsize="30"',
                      'fontfamily="monospace"'):
            with self.subTest(style):
                self.assertFalse(np.array_equal(self.text("AVATAR", style), plain))
        self.assertTrue((self.text("H", 'color="#ff8000" pixelsize="60"') == ORANGE).all(axis=-1).any())

    def test_markup_stays_text(self) -> None:
        self.assertGreater(ink_box(self.text("&lt;b&gt;H&lt;/b&gt;"))[2], 60)


if __name__ == "__main__":
    unittest.main()
