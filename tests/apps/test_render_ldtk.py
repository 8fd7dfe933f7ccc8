"""LDtk projects as `kilim render` draws them and `kilim convert` saves them."""

import random
import unittest

import numpy as np
from PIL import Image

from ldtk_projects import Json, entities_layer, entity, level, tile, tiles_layer, values_layer, write_project
from scratch_maps import BLUE, CLEAR, GREEN, RED, WHITE, Pixels, ScratchMaps, color_at, size_of


class Ldtk(ScratchMaps):
    def draw(self, levels: list[Json], *flags: str, thing: Json | None = None) -> Pixels:
        write_project(self.folder / "game.ldtk", levels, thing=thing)
        return self.render("--no-smoothing", "--hide-shapes", *flags, source="game.ldtk")

    def write_noise(self) -> Image.Image:
        """Replaces the sheet by one in which every pixel is opaque or clear, at random."""
        pixels = np.random.default_rng(1).integers(0, 256, (8, 48, 4), dtype=np.uint8)
        pixels[..., 3] = np.where(pixels[..., 3] < 100, 255, 0)
        Image.fromarray(pixels).save(self.folder / "colors.png")
        return Image.fromarray(pixels)

    def test_any_pile_of_tiles_is_drawn_in_its_order(self) -> None:
        sheet, dice = self.write_noise(), random.Random(1)
        for count in (3, 40, 600):
            tiles = [tile(dice.randrange(-1, 5) * 8 + dice.choice([0, 0, 0, 3]), dice.randrange(-1, 4) * 8,
                          dice.randrange(6), dice.randrange(4)) for _ in range(count)]
            expected = Image.new("RGBA", (60, 60))
            for placed in tiles:
                art = np.asarray(sheet)[:, placed["src"][0]:][:, :8]
                art = art[::-1 if placed["f"] & 2 else 1, ::-1 if placed["f"] & 1 else 1]
                expected.alpha_composite(Image.fromarray(art.copy()), (placed["px"][0] + 8, placed["px"][1] + 8))
            drawn = self.draw([level("A", [tiles_layer("T", tiles)], 30, 24)])
            np.testing.assert_array_equal(drawn, np.asarray(expected.crop((8, 8, 38, 32))))

    def test_rerun_rules_replaces_stale_tiles(self) -> None:
        walls = {**values_layer("Walls", [[0, 1], [0, 0]]), "__tilesetDefUid": 1, "autoLayerTiles": [tile(0, 0, 0)]}
        stale, fresh = self.draw([level("A", [walls])]), self.draw([level("A", [walls])], "--rerun-rules")
        self.assertEqual([color_at(stale, 0, 0), color_at(stale, 8, 0)], [RED, CLEAR])
        self.assertEqual([color_at(fresh, 0, 0), color_at(fresh, 8, 0)], [CLEAR, GREEN])
        self.kilim("convert", "--rerun-rules", "game.ldtk", "fresh.tmx")
        np.testing.assert_array_equal(self.render("--no-smoothing", source="fresh.tmx"), fresh)

    def test_a_cell_across_the_edge_of_its_level_is_cut_there(self) -> None:
        layers = [tiles_layer("T", [tile(16, 0, 1), tile(8, 0, 1), tile(0, 0, 1)]),
                  values_layer("V", [[0] * 3, [1] * 3])]
        drawn = self.draw([level("A", layers, 20, 16, worldX=0, worldY=0), level("B", [], worldX=40, worldY=0)])
        self.assertTrue(drawn[:8, :20, 3].all())
        self.assertFalse(drawn[:, 20:24, 3].any())

    def test_a_tile_outside_its_level_is_kept_but_covers_no_neighbour(self) -> None:
        first = level("A", [tiles_layer("T", [tile(16, 0, 1)])], worldX=16, worldY=0)
        levels = [level("B", [], worldX=32, worldY=0, __bgColor="#ff0000"), first]
        self.assertEqual(color_at(self.draw(levels), 20, 4), RED)
        alone = ("--level", "A", "--uncropped")
        self.assertFalse(self.draw(levels, *alone).any())
        self.assertEqual(color_at(self.draw(levels, *alone, "--ignore-visibility"), 20, 4), GREEN)

    def test_a_loose_tile_is_cut_at_the_edge_of_its_level(self) -> None:
        sheet = np.asarray(self.write_noise())
        for flips in range(4):
            tiles = [tile(-5, -2, 1, flips), tile(9, 14, 2, flips)]
            levels = [level("A", [tiles_layer("T", tiles, __pxTotalOffsetX=2)], worldX=8, worldY=8),
                      level("B", [], 32, 32, worldX=0, worldY=0)]
            art = sheet * (sheet[..., 3:] // 255)
            expected = np.zeros((32, 32, 4), np.uint8)
            step = np.s_[::-1 if flips & 2 else 1, ::-1 if flips & 1 else 1]
            expected[8:14, 8:13] = art[:, 8:16][step][2:, 3:]
            expected[22:24, 19:24] = art[:, 16:24][step][:2, :5]
            np.testing.assert_array_equal(self.draw(levels), expected)
        self.assertEqual(self.kilim("convert", "--level", "A", "game.ldtk", "a.tmx").returncode, 0)
        np.testing.assert_array_equal(self.render("--uncropped", source="a.tmx"), expected[8:24, 8:26])

    def test_art_may_be_cropped_within_a_pixel(self) -> None:
        Image.fromarray(np.array([[RED, GREEN, BLUE, WHITE]], np.uint8)).save(self.folder / "four.png")
        for start, width, runs in [(0.5, 3, [4, 8, 8, 4]), (0.875, 1, [1, 7, 0, 0]), (2.25, 0.5, [0, 0, 4, 0])]:
            place = {"cropRect": [start, 0, width, 1], "scale": [8, 8], "topLeftPx": [0, 0]}
            drawn = self.draw([level("A", [], sum(runs), 8, bgRelPath="four.png", __bgPos=place)])
            np.testing.assert_array_equal(drawn[4], np.repeat([RED, GREEN, BLUE, WHITE], runs, axis=0))
        thing = entity("e", 0, 0, width=12, height=16, __tile={"tilesetUid": 1, "x": 7, "y": 0, "w": 2, "h": 2})
        drawn = self.draw([level("A", [entities_layer("E", [thing])])], thing={"tileRenderMode": "Cover"})
        np.testing.assert_array_equal(drawn[4], np.repeat([RED, GREEN, CLEAR], [8, 4, 4], axis=0))

    def test_an_entity_is_painted_behind_its_art_as_its_definition_says(self) -> None:
        def draw(**style: object) -> Pixels:
            thing = entity("e", 4, 4, width=24, height=24, __tile=style.pop("art", None))
            write_project(self.folder / "game.ldtk", [level("A", [entities_layer("E", [thing])], 32, 32)],
                          thing={"color": "#0000ff", "tileOpacity": 1, "tileRenderMode": "FullSizeCropped", **style})
            return self.render("--no-smoothing", "--scale", "2", source="game.ldtk")

        art = {"tilesetUid": 1, "x": 0, "y": 0, "w": 8, "h": 8}
        for fill, line, hollow, on_edge, inside in [(0, 0, False, CLEAR, CLEAR), (1, 0, False, CLEAR, BLUE),
                                                    (1, 1, True, (77, 77, 255, 255), CLEAR)]:
            drawn = draw(art=art, fillOpacity=fill, lineOpacity=line, hollow=hollow)
            self.assertEqual([color_at(drawn, *at) for at in [(8, 8), (7, 40), (40, 40)]], [RED, on_edge, inside])
        self.assertAlmostEqual(color_at(draw(fillOpacity=0.5), 40, 40)[3], 128, delta=1)
        cross = draw(renderMode="Cross")
        self.assertEqual([color_at(cross, 32, y) for y in (32, 10)], [BLUE, CLEAR])
        self.assertEqual(self.kilim("convert", "--level", "A", "game.ldtk", "a.tmx").returncode, 0)
        np.testing.assert_array_equal(self.render("--no-smoothing", "--scale", "2", source="a.tmx"), cross)
        self.assertEqual(color_at(draw(art=art | {"tilesetUid": 9}, fillOpacity=0, lineOpacity=0), 7, 40)[3], 255)

    def test_the_whole_world_is_drawn_unless_a_level_is_named(self) -> None:
        levels = [level("A", [values_layer("Walls", [[1, 0], [0, 0]])], __bgColor="#ff0000"),
                  level("B", [tiles_layer("T", [tile(0, 0, 3)], __pxTotalOffsetX=4, __opacity=0.5)], 20, 12)]
        world = self.draw(levels)
        self.assertEqual(size_of(world), (16 + 48 + 20, 16))
        self.assertEqual([color_at(world, x, 4) for x in (4, 12, 40, 66)], [BLUE, RED, CLEAR, CLEAR])
        self.assertAlmostEqual(color_at(world, 70, 4)[3], 128, delta=1)
        np.testing.assert_array_equal(self.draw(levels, "--level", "B"), world[:12, 64:])

        run = self.kilim("render", "--level", "C", "game.ldtk", "c.png")
        self.assertEqual(run.returncode, 1)
        self.assertIn('no level named "C"; it has A, B', run.stderr)

    def test_a_background_image_is_cropped_scaled_or_repeated(self) -> None:
        place = {"cropRect": [8, 0, 16, 8], "scale": [2, 1], "topLeftPx": [4, 2]}
        row = self.draw([level("A", [], 40, 16, bgRelPath="colors.png", __bgPos=place)])
        self.assertEqual([color_at(row, x, 5) for x in (3, 4, 19, 20, 35, 36)],
                         [CLEAR, GREEN, GREEN, BLUE, BLUE, CLEAR])
        row = self.draw([level("A", [], 100, 20, bgRelPath="colors.png", bgPos="Repeat", bgPivotX=1)])
        self.assertEqual([color_at(row, x, 19) for x in (0, 4, 52, 60, 99)], [WHITE, RED, RED, GREEN, WHITE])

    def test_entity_art_follows_its_render_mode(self) -> None:
        """The art is a red, a green and a blue square in a row. Each letter stands for four pixels."""
        for mode, width, height, middle_row in [
                ("Stretch", 48, 8, "rrrrggggbbbb"), ("FitInside", 48, 8, "......rrggbb"),
                ("Cover", 16, 16, "........bbbb"), ("FullSizeCropped", 16, 8, "........ggbb"),
                ("FullSizeUncropped", 8, 8, "......rrggbb"),
                ("Repeat", 40, 8, "..rrggbbrrgg"), ("NineSlice", 40, 8, "..rrggggggbb")]:
            thing = entity("e", 48, 0, __pivot=[1, 0], width=width, height=height,
                           __tile={"tilesetUid": 1, "x": 0, "y": 0, "w": 24, "h": 8})
            drawn = self.draw([level("A", [entities_layer("E", [thing])], 48, 16)],
                              thing={"tileRenderMode": mode, "nineSliceBorders": [0, 8, 0, 8]})
            letters: dict[tuple[int, ...], str] = {RED: "r", GREEN: "g", BLUE: "b", CLEAR: "."}
            self.assertEqual("".join(letters[color_at(drawn, x, 4)] for x in range(2, 48, 4)), middle_row, mode)

    def test_an_image_that_cannot_be_decoded_is_named_in_a_warning(self) -> None:
        (self.folder / "art.aseprite").write_bytes(bytes(200))
        for image, name in [({"relPath": "art.aseprite"}, "art.aseprite"), ({"embedAtlas": "LdtkIcons"}, "LdtkIcons")]:
            walls = values_layer("Walls", [[1]]) | {"__tilesetDefUid": 1, "autoLayerTiles": [tile(0, 0, 0)]}
            write_project(self.folder / "game.ldtk", [level("A", [walls])], image)
            run = self.kilim("render", "game.ldtk", "out.png")
            self.assertEqual(run.returncode, 0)
            self.assertRegex(run.stderr, f"warning: game.ldtk:.*{name}")
            self.assertEqual(color_at(self.read_image("out.png"), 4, 4), BLUE)

    def test_a_converted_level_draws_and_means_the_same(self) -> None:
        self.write_noise()
        thing = entity("e", 3, 3, width=20, __tile={"tilesetUid": 1, "x": 4, "y": 0, "w": 12, "h": 8})
        pile = [tile(0, 0, 0), tile(0, 0, 1, flips=3), tile(5, 2, 2), tile(8, 8, 3, alpha=0.5), tile(8, 8, 4)]
        layers = [entities_layer("E", [thing]), tiles_layer("T", pile), values_layer("Walls", [[0, 1], [1, 0]])]
        original = self.draw([level("A", []), level("B", layers, 30, 20, __bgColor="#203040")], "--level", "B")
        for name in ("b.tmx", "b.tmj"):
            self.assertEqual(self.kilim("convert", "--level", "B", "game.ldtk", name).returncode, 0)
            np.testing.assert_array_equal(self.render("--no-smoothing", "--hide-shapes", source=name), original)
            run = self.kilim("diff", "--level", "B", "game.ldtk", name)
            self.assertEqual((run.returncode, run.stdout), (0, ""))

    def test_a_level_of_a_tiled_world_is_picked_by_its_file_name(self) -> None:
        self.write_map(2, 1, "", "east.tmx")
        (self.folder / "a.world").write_text('{"maps": [{"fileName": "gone.tmx"}, {"fileName": "east.tmx", "x": 90}]}')
        self.assertEqual(size_of(self.render("--level", "east", source="a.world")), (16, 8))
        for source, words in [("a.world", 'no map named "west"'), ("east.tmx", "one map, not a world")]:
            run = self.kilim("render", "--level", "west", source, "out.png")
            self.assertEqual(run.returncode, 1)
            self.assertIn(words, run.stderr)


if __name__ == "__main__":
    unittest.main()
