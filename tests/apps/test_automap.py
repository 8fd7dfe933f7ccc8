"""`kilim automap`."""

import unittest

from scratch_maps import BLUE, GREEN, RED, ScratchMaps, color_at, tile_layer


class Automap(ScratchMaps):
    def setUp(self) -> None:
        super().setUp()
        self.write_map(2, 1, tile_layer("ground", [[1, 2]]))
        self.write_map(1, 1, tile_layer("input_ground", [[1]]) + tile_layer("output_top", [[3]]), "rule.tmx")
        (self.folder / "rules.txt").write_text("rule.tmx\n")

    def automap(self, *arguments: str) -> str:
        run = self.kilim("automap", *arguments)
        self.assertEqual((run.returncode, run.stderr), (0, ""))
        return run.stdout

    def test_a_map_is_automapped_onto_itself_or_to_standard_output(self) -> None:
        printed = self.automap("map.tmx", "-")
        self.assertEqual(self.automap("map.tmx", "map.tmx"), "")
        self.assertEqual((self.folder / "map.tmx").read_text(), printed)
        pixels = self.render()
        self.assertEqual((color_at(pixels, 0, 0), color_at(pixels, 8, 0)), (BLUE, GREEN))

    def test_tilesets_match_by_whatever_path(self) -> None:
        self.automap("--rules", str(self.folder / "rule.tmx"), "map.tmx", "out.tmj")
        self.assertEqual((self.folder / "out.tmj").read_text().count("colors.tsx"), 1)
        self.assertNotEqual(color_at(self.render(source="out.tmj"), 0, 0), RED)

    def test_the_seed_decides(self) -> None:
        self.write_map(64, 1, tile_layer("ground", [[1] * 64]))
        self.write_map(1, 1, "".join(tile_layer(name, [[gid]]) for name, gid in
                                     [("input_ground", 1), ("output1_ground", 2), ("output2_ground", 3)]), "rule.tmx")
        results = [self.automap("--seed", seed, "map.tmx", "-") for seed in ("0", "4294967295", "4294967295")]
        self.assertEqual(results[0], self.automap("map.tmx", "-"))
        self.assertNotEqual(results[0], results[1])
        self.assertEqual(results[1], results[2])
        self.assertEqual(self.kilim("automap", "--seed", "-1", "map.tmx", "-").returncode, 2)

    def test_no_file_of_the_rules_is_written_over(self) -> None:
        before = (self.folder / "rule.tmx").read_bytes()
        run = self.kilim("automap", "map.tmx", "./rule.tmx")
        self.assertEqual(run.returncode, 1)
        self.assertIn("that would replace rule.tmx", run.stderr)
        self.assertEqual((self.folder / "rule.tmx").read_bytes(), before)

    def test_a_failure_is_told_as_text_and_writes_nothing(self) -> None:
        (self.folder / "rules.txt").write_text("rule.tmx\n\x1b[2J.tmx\n")
        run = self.kilim("automap", "map.tmx", "out.tmx")
        self.assertEqual(run.returncode, 1)
        self.assertIn("rules.txt:2: \\x1b[2J.tmx: cannot open it", run.stderr)
        self.assertFalse((self.folder / "out.tmx").exists())

    def test_a_rule_map_with_tileds_built_in_tiles_needs_no_file(self) -> None:
        self.write_map(1, 1, '<tileset firstgid="7" source=":/automap-tiles.tsx"/>' + tile_layer("input_a", [[9]]))
        run = self.kilim("check", "map.tmx")
        self.assertEqual(run.returncode, 0, run.stdout + run.stderr)
        self.assertEqual(color_at(self.render(), 4, 4)[3], 255)


if __name__ == "__main__":
    unittest.main()
