"""Each flag of `kilim render`, from the command line to the pixels."""

import json
import unittest

import numpy as np
from scratch_maps import ASSETS, BLUE, CLEAR, GREEN, RED, WHITE, ScratchMaps, color_at, size_of, tile_layer


class Sizes(ScratchMaps):
    def setUp(self) -> None:
        super().setUp()
        self.write_map(3, 2, tile_layer("a", [[1, 2, 3], [4, 0, 5]]), attributes='backgroundcolor="#102030"')

    def test_defaults(self) -> None:
        pixels = self.render()
        self.assertEqual(size_of(pixels), (24, 16))
        self.assertEqual([color_at(pixels, x, y) for y in (0, 15) for x in (0, 8, 23)],
                         [RED, GREEN, BLUE, WHITE, CLEAR, BLUE])
        for flag in ("-a", "--anti-aliasing", "--frames=0"):
            np.testing.assert_array_equal(self.render(flag), pixels)
        np.testing.assert_array_equal(self.render(source=(self.folder / "map.tmx").as_uri()), pixels)

    def test_scales_are_truncated_and_ranked(self) -> None:
        for flags, size in [("-s 2", (48, 32)), ("--scale 0.99", (23, 15)), ("-t 4", (12, 8)),
                            ("--tilesize 16 --scale 5", (48, 32)), ("--size 9", (9, 6)), ("--size 1000", (24, 16)),
                            ("--size 12 -t 64 -s 3", (12, 8))]:
            with self.subTest(flags):
                pixels = self.render(*flags.split())
                self.assertEqual((size_of(pixels), color_at(pixels, size[0] - 1, 0)), (size, BLUE))

    def test_tilesize_scales_each_axis(self) -> None:
        self.write_map(1, 1, tile_layer("a", [[1]]), grid='orientation="orthogonal" tilewidth="8" tileheight="16"')
        pixels = self.render("-t", "32")
        self.assertEqual(size_of(pixels), (32, 32))
        self.assertEqual([color_at(pixels, 31, y) for y in (15, 16)], [CLEAR, RED])

    def test_smoothing(self) -> None:
        np.testing.assert_array_equal(self.render("-s", "4", "--no-smoothing"), self.render().repeat(4, 0).repeat(4, 1))
        red, _, blue, _ = color_at(self.render("-s", "4"), 80, 48)
        self.assertGreater(min(red, blue), 64)

    def test_background(self) -> None:
        for name, color in [("#ff8000", (255, 128, 0, 255)), ("0000FF", BLUE), ("#80ff0000", (255, 0, 0, 128)),
                            ("white", WHITE), ("transparent", CLEAR), ("map", (16, 32, 48, 255))]:
            with self.subTest(name):
                pixels = self.render("--background", name)
                self.assertEqual([color_at(pixels, 12, 12), color_at(pixels, 12, 0)], [color, GREEN])

    def test_lights_show_only_when_asked_for(self) -> None:
        def color(name: str, value: str) -> str:
            return f'<properties><property name="kilim:{name}" type="color" value="{value}"/></properties>'
        self.write_map(40, 1, color("ambient", "#400000") + '<objectgroup><object x="2" y="2">'
                       + color("light", "#00ff00") + "<point/></object></objectgroup>")
        plain = ["--hide-shapes", "--background", "white"]
        self.assertTrue((self.render(*plain) == 255).all())
        lit = self.render("--lights", *plain)
        self.assertEqual(color_at(lit, 300, 2), (64, 0, 0, 255))
        self.assertGreater(color_at(lit, 2, 2)[1], 250)
        self.assertFalse(self.render("--lights", "--hide-shapes").any())
        self.assertTrue((self.render("--hour", "12", *plain) == 255).all())
        self.assertEqual(color_at(self.render("--hour", "0", *plain), 300, 2), (38, 46, 92, 255))
        self.assertEqual(self.kilim("render", "--hour", "25", "map.tmx", "out.png").returncode, 2)

    def test_hidden_shapes_still_cast_shadows(self) -> None:
        def holding(name: str, kind: str, value: str) -> str:
            return f'<properties><property name="kilim:{name}" type="{kind}" value="{value}"/></properties>'
        lamp = f'<objectgroup><object x="2" y="2">{holding("light", "color", "#ffffff")}</object></objectgroup>'
        opaque = holding("opaque", "bool", "true")
        for on_layer, on_object in [("", ""), (opaque, ""), ("", opaque)]:
            wall = f'<object x="30" y="-50" width="8" height="100">{on_object}</object>'
            self.write_map(40, 1, holding("ambient", "color", "#000000") + lamp
                           + f"<objectgroup>{on_layer}{wall}</objectgroup>")
            lit = self.render("--lights", "--hide-shapes", "--background", "white", "--region", "0,0,80,8")
            self.assertEqual(color_at(lit, 60, 2)[0] == 0, bool(on_layer or on_object))

    def test_a_png_that_is_lit_band_by_band_has_no_seams(self) -> None:
        source = str(ASSETS / "dusk.tmx")
        whole = self.render("--lights", "--region", "700,0,400,1400", source=source)
        part = self.render("--lights", "--region", "750,333,300,700", source=source)
        np.testing.assert_array_equal(whole[333:1033, 50:350], part)

    def test_a_region_is_a_crop(self) -> None:
        for name, scale in [("village.tmx", "0.37"), ("isometric.tmx", "0.5"), ("hexagonal.tmx", "1")]:
            with self.subTest(name):
                flags, source = ("-s", scale, "--uncropped", "--ignore-visibility"), str(ASSETS / name)
                np.testing.assert_array_equal(self.render(*flags, "--region", "301,157,203,99", source=source),
                                              self.render(*flags, source=source)[157:256, 301:504])

    def test_a_region_may_reach_outside(self) -> None:
        np.testing.assert_array_equal(self.render("--region=-3,-2,30,20"),
                                      np.pad(self.render(), ((2, 2), (3, 3), (0, 0))))

    def test_rotate_turns_an_isometric_map_clockwise(self) -> None:
        diamonds = 'orientation="isometric" tilewidth="8" tileheight="8"'
        turns = [[[1, 2, 3], [4, 1, 1]], [[4, 1], [1, 2], [1, 3]], [[1, 1, 4], [3, 2, 1]], [[3, 1], [2, 1], [1, 4]]]
        self.write_map(3, 2, tile_layer("a", turns[0]), grid=diamonds)
        for quarters, rows in enumerate(turns):
            pixels = self.render(f"--rotate={90 * quarters}")
            for (y, x), gid in np.ndenumerate(rows):
                middle = color_at(pixels, (x - y + len(rows)) * 4 - 1, (x + y + 1) * 4 - 1)
                self.assertEqual(middle, [CLEAR, RED, GREEN, BLUE, WHITE][gid])
        self.assertEqual(self.kilim("render", "--rotate=45", "map.tmx", "out.png").returncode, 2)
        self.write_map(1, 1, "")
        self.assertIn("only an isometric map", self.kilim("render", "--rotate=90", "map.tmx", "out.png").stderr)

    def test_uncropped_keeps_what_sticks_out(self) -> None:
        self.write_map(1, 1, '<objectgroup><object gid="2" x="-4" y="8" width="8" height="24"/>'
                             '<object x="50" y="0" width="5" height="5"/></objectgroup>')
        self.assertEqual(size_of(self.render()), (8, 8))
        self.assertGreaterEqual(size_of(self.render("--uncropped"))[0], 59)
        pixels = self.render("--uncropped", "--hide-shapes")
        self.assertEqual((size_of(pixels), color_at(pixels, 0, 0), color_at(pixels, 8, 23)), ((12, 24), GREEN, CLEAR))


class Selection(ScratchMaps):
    """Each cell of the map's one row is painted by one layer or object, and is known by a letter."""

    def setUp(self) -> None:
        super().setUp()
        self.write_image("picture.png", [WHITE])

        def layer(name: str, column: int, attributes: str = "") -> str:
            return tile_layer(name, [[int(x == column) for x in range(9)]], attributes)

        self.write_map(9, 1, f"""{layer("Ground", 0)}
            <group name="Ünder">{layer("inner", 1)}<group name="deep">{layer("innermost", 2)}</group></group>
            <group name="off" visible="0">{layer("secret", 3)}</group>
            <imagelayer name="picture" offsetx="32"><image source="picture.png"/></imagelayer>
            <objectgroup name="things">
             <object name="Chest" gid="2" x="40" y="8"/><object name="chest" gid="2" x="48" y="8"/>
             <object name="zone" x="58" y="2" width="3" height="3"/>
             <object name="ghost" gid="2" x="64" y="8" visible="0"/>
            </objectgroup>""")

    def drawn(self, flags: str, source: str = "map.tmx", y: int = 4) -> str:
        pixels = self.render(*flags.split(), source=source)
        return "".join(letter for column, letter in enumerate("gidspcczh") if pixels[y, column * 8 + 4, 3])

    def test_flags(self) -> None:
        for flags, letters in {
            "": "gidpccz",
            "--ignore-visibility": "gidspccz",
            "--hide-layer ground --hide-layer PICTURE": "idccz",
            "--hide-layer üNDER": "gpccz",
            "--show-layer ünder": "id",
            "--show-layer innermost --show-layer things": "dccz",
            "--show-layer ünder --hide-layer deep": "i",
            "--show-layer inner --hide-layer ünder": "",
            "--show-layer secret": "",
            "--show-layer secret --ignore-visibility": "s",
            "--hide-tile-layers": "pccz",
            "--hide-object-layers": "gidp",
            "--hide-image-layers": "gidccz",
            "--hide-object CHEST": "gidpz",
            "--show-object zone --show-object ghost": "gidpz",
            "--show-object chest --hide-object chest": "gidp",
            "--hide-shapes": "gidpcc",
        }.items():
            with self.subTest(flags):
                self.assertEqual(self.drawn(flags), letters)

    def test_worlds(self) -> None:
        maps = [{"fileName": "map.tmx", "x": -16, "y": y} for y in (-8, 16)]
        (self.folder / "two.world").write_text(json.dumps({"type": "world", "maps": maps}))
        for y in (4, 28):
            self.assertEqual(self.drawn("--hide-layer ground --hide-object chest", "two.world", y), "idpz")
        self.assertEqual(size_of(self.render("-t", "64", "-s", "2", source="two.world")), (144, 64))
        self.assertEqual(size_of(self.render("--size", "36", source="two.world")), (36, 16))


class Animation(ScratchMaps):
    def setUp(self) -> None:
        super().setUp()
        self.write_map(1, 1, tile_layer("a", [[6]]))

    def test_a_frame_ends_after_its_duration(self) -> None:
        for time, color in [(0, RED), (100, RED), (101, GREEN), (300, BLUE), (301, RED), (16100, GREEN)]:
            with self.subTest(time):
                self.assertEqual(color_at(self.render("--advance-animations", str(time)), 0, 0), color)

    def test_frames(self) -> None:
        (self.folder / "a.b").mkdir()
        for flags, output, files in [
            ("--frames 3", "a.b/c.d.png", {"c.d0.png": RED, "c.d1.png": RED, "c.d2.png": GREEN}),
            ("--frames 2 --frame-duration 200 --advance-animations 50", "a.b/e", {"e0": RED, "e1": BLUE}),
        ]:
            self.assertEqual(self.kilim("render", *flags.split(), "map.tmx", output).returncode, 0)
            written = list((self.folder / "a.b").iterdir())
            self.assertEqual({path.name: color_at(self.read_image(str(path)), 0, 0) for path in written}, files)
            for path in written:
                path.unlink()


if __name__ == "__main__":
    unittest.main()
