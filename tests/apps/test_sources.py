"""No command writes over a file that its load has read."""

import json
import os
import shutil
import unittest

from ldtk_projects import level, tile, tiles_layer, write_project
from scratch_maps import RED, ScratchMaps, tile_layer


class Sources(ScratchMaps):
    def setUp(self) -> None:
        super().setUp()
        self.write_map(2, 1, tile_layer("ground", [[1, 6]]))

    def snapshot(self) -> dict[str, bytes]:
        return {str(path): path.read_bytes() for path in self.folder.rglob("*") if path.is_file()}

    def assert_refused(self, *arguments: str, status: int = 1) -> None:
        before = self.snapshot()
        run = self.kilim(*arguments)
        self.assertEqual((run.returncode, run.stdout), (status, ""), run.stderr)
        self.assertEqual(run.stderr.count("that would replace"), 1, run.stderr)
        self.assertEqual(self.snapshot(), before)

    def test_pictures_by_any_path_or_link(self) -> None:
        (self.folder / "soft.png").symlink_to("colors.png")
        (self.folder / "soft.gif").symlink_to("colors.png")
        os.link(self.folder / "colors.png", self.folder / "hard.png")
        (self.folder / "deep/er").mkdir(parents=True)
        (self.folder / "short").symlink_to("deep/er")
        for name in ("colors.png", str(self.folder / "colors.png"), "soft.png", "hard.png", "short/../../colors.png"):
            self.assert_refused("render", "map.tmx", name)
            self.assert_refused("render", "--size", "4", "map.tmx", name)
            self.assert_refused("diff", "--image", name, "/dev/null", "map.tmx", status=2)
        self.assert_refused("render", "map.tmx", "soft.gif")

    def test_no_frame_is_written_if_one_is_in_the_way(self) -> None:
        self.write_image("frame2.png", [RED])
        self.write_map(1, 1, '<imagelayer><image source="frame2.png"/></imagelayer>')
        self.assert_refused("render", "--frames", "3", "map.tmx", "frame.png")
        self.assertEqual(self.kilim("render", "--frames", "2", "map.tmx", "frame.png").returncode, 0)

    def test_damaged_files_count(self) -> None:
        (self.folder / "colors.png").write_text("half a picture")
        self.assert_refused("render", "map.tmx", "colors.png")
        (self.folder / "colors.tsx").write_text("<tileset")
        self.assert_refused("convert", "-f", "tmx", "map.tmx", "colors.tsx")

    def test_diff_protects_both_sides_and_its_operands(self) -> None:
        self.write_image("old.png", [RED])
        self.write_map(1, 1, '<imagelayer><image source="old.png"/></imagelayer>', name="old.tmx")
        self.assert_refused("diff", "--image", "old.png", "old.tmx", "map.tmx", status=2)
        (self.folder / "link.png").symlink_to("old.tmx")
        self.assert_refused("diff", "--as", "map.tmx", "--image", "link.png", "old.tmx", "map.tmx", status=2)

    def test_convert_replaces_only_the_map_itself(self) -> None:
        (self.folder / "thing.tx").write_text('<template><object name="thing"/></template>')
        (self.folder / "game.tiled-project").write_text("{}")
        (self.folder / "all.json").write_text(json.dumps({"maps": [{"fileName": "map.tmx", "x": 0, "y": 0}]}))
        self.write_map(1, 1, '<imagelayer><image source="map.tmx.png"/></imagelayer>', name="inner.tmx")
        self.write_image("map.tmx.png", [RED])
        self.write_map(1, 1, '<imagelayer><image source="inner.tmx"/></imagelayer>'
                             '<objectgroup><object id="1" template="thing.tx"/></objectgroup>')
        for name in ("colors.tsx", "colors.png", "thing.tx", "game.tiled-project", "inner.tmx", "map.tmx.png"):
            self.assert_refused("convert", "-f", "tmx", "map.tmx", name)
        self.assert_refused("convert", "all.json", "all.json")
        self.assert_refused("convert", "--level", "map", "all.json", "all.json")
        (self.folder / "link.tmx").symlink_to("map.tmx")
        for source, target in (("map.tmx", "map.tmx"), ("map.tmx", "link.tmx"), ("all.json", "map.tmx")):
            self.assertEqual(self.kilim("convert", source, target).returncode, 0)

    def test_an_ldtk_project_is_never_replaced_by_its_level(self) -> None:
        write_project(self.folder / "game.json", [level("A", [tiles_layer("Tiles", [tile(0, 0, 1)])])])
        self.assert_refused("convert", "--level", "A", "game.json", "game.json")
        self.assert_refused("convert", "game.json", "game.json")

    def test_automap_spares_its_rules(self) -> None:
        self.write_map(1, 1, tile_layer("input_ground", [[1]]) + tile_layer("output_ground", [[2]]), name="rule.tmx")
        (self.folder / "rules.txt").write_text("rule.tmx\n")
        (self.folder / "list.tmx").symlink_to("rules.txt")
        for name in ("rule.tmx", "list.tmx"):
            self.assert_refused("automap", "map.tmx", name)

    def test_tiles_spares_an_earlier_export_that_the_map_shows(self) -> None:
        self.assertEqual(self.kilim("tiles", "map.tmx", "site").returncode, 0)
        (self.folder / "art.png").symlink_to("site/0/0/0.png")
        self.write_map(1, 1, '<imagelayer><image source="art.png"/></imagelayer>')
        self.assert_refused("tiles", "map.tmx", "site")
        (self.folder / "art.png").unlink()
        shutil.copy(self.folder / "site/0/0/0.png", self.folder / "art.png")
        self.assertEqual(self.kilim("tiles", "map.tmx", "site").returncode, 0)


if __name__ == "__main__":
    unittest.main()
