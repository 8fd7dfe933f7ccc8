"""`kilim check`. A scratch map's own content starts on line 3."""

import json
import unittest

from ldtk_projects import entities_layer, entity, level, reference, tile, tiles_layer, values_layer, write_project
from scratch_maps import ASSETS, ScratchMaps, tile_layer


def with_property(kind: str, value: str) -> str:
    return f'<properties><property name="p" type="{kind}" value="{value}"/></properties>'


def image_layer(source: str, size: str = "") -> str:
    return f'<imagelayer><image source="{source}" {size}/></imagelayer>'


class Check(ScratchMaps):
    def assert_finds(self, layers: str, *patterns: str) -> None:
        self.write_map(2, 1, layers)
        self.assert_lines("map.tmx", *patterns)

    def assert_lines(self, name: str, *patterns: str) -> None:
        run = self.kilim("check", name)
        self.assertEqual((len(run.stdout.splitlines()), run.stderr), (len(patterns), ""), run.stdout)
        for line, pattern in zip(run.stdout.splitlines(), patterns):
            self.assertRegex(line, f"^{pattern}")
        self.assertEqual(run.returncode, int(": error: " in run.stdout))
        self.assertEqual(self.kilim("check", "--strict", name).returncode, int(bool(patterns)))

    def test_sound_maps_pass_in_silence(self) -> None:
        run = self.kilim("check", "--strict", *map(str, ASSETS.glob("*.tmx")))
        self.assertEqual((run.returncode, run.stdout, run.stderr), (0, "", ""))
        (self.folder / "sounds").mkdir()
        for path in ("colors.png", "sounds", ".", "https://example.org/a.ogg"):
            self.assert_finds(with_property("file", path) + image_layer("colors.png", 'width="48" height="8"'))

    def test_tilesets_and_templates_by_themselves(self) -> None:
        self.assert_lines("colors.tsx")
        (self.folder / "set.tsj").write_text('{"tilewidth": 8, "tileheight": 8,\n"image": "gone.png"}')
        self.assert_lines("set.tsj", r"set.tsj:\d: error: .*gone.png")
        (self.folder / "cut.tsx").write_text("<tileset>\n<")
        self.assert_lines("cut.tsx", "cut.tsx:2: error: ")
        template = '<template><tileset firstgid="1" source="colors.tsx"/><object gid="{}"/></template>'
        (self.folder / "thing.tx").write_text(template.format(1))
        self.assert_lines("thing.tx")
        (self.folder / "thing.tx").write_text(template.format(99))
        self.assert_lines("thing.tx", "thing.tx:1: error: the template uses the gid 99")
        self.assertEqual(self.kilim("info", "colors.tsx").returncode, 1)

    def test_a_folder_stands_for_the_editors_files_in_it(self) -> None:
        (self.folder / "deep/er").mkdir(parents=True)
        (self.folder / ".cache").mkdir()
        (self.folder / "deep/loop").symlink_to("..")
        self.assert_lines("deep", "deep:1: warning: the folder holds no map")
        strangers = {"package.json": '{"name": "game"}', "App.tsx": "export const App = () => <map/>;", "._a.tmx": "",
                     "pom.xml": "<project/>", "empty.json": "", ".cache/a.tmx": ""}
        for name, text in strangers.items():
            (self.folder / name).write_text(text)
        self.write_map(1, 1, "")
        self.assert_lines(".")
        self.write_map(1, 1, "", name="deep/er/lost.TMX")
        (self.folder / "deep/cut.json").write_text('{"compressionlevel": -1, "hei')
        (self.folder / "colors.png").unlink()
        self.assert_lines(".", "colors.tsx:1: error: .*colors.png", "deep/cut.json:1: error: ",
                          "deep/er/lost.TMX:2: error: .*colors.tsx")

    def test_references_that_leave_the_repository(self) -> None:
        game = self.folder / "game"
        (game / "maps").mkdir(parents=True)
        self.write_image("game/sky.png", [(0, 0, 0, 255)])
        (game / "linked.png").symlink_to("../colors.png")
        (game / "maps/a.tmx").write_text(
            '<map orientation="orthogonal" width="1" height="1" tilewidth="8" tileheight="8">\n' + "\n".join([
                with_property("file", "../../colors.tsx"), image_layer("../../game/sky.png"),
                image_layer("../../colors.png"), image_layer("../linked.png")]) + "</map>")
        self.assert_lines("game/maps/a.tmx")
        findings = [f"game/maps/a.tmx:{line}: warning: the path .* outside the map's Git" for line in (2, 4, 5)]
        (game / ".git").write_text("gitdir: elsewhere")
        self.assert_lines("game/maps/a.tmx", *findings)
        (game / ".git").unlink()
        (game / ".git").mkdir()
        (game / ".git/HEAD").write_text("ref: refs/heads/main")
        self.assert_lines("game", *findings)

    def test_a_tileset_that_has_outgrown_its_gids(self) -> None:
        second = '<tileset firstgid="{}" name="b" tilewidth="8" tileheight="8"><image source="colors.png"/></tileset>'
        self.assert_finds(second.format(7))
        self.assert_finds(second.format(6), r"map.tmx:\d: warning: .*gid")
        self.assertIn('"overlapping-gids"', self.kilim("check", "--json", "map.tmx").stdout)

    def test_an_odd_number_is_an_error_but_the_map_draws(self) -> None:
        for layers in (with_property("int", "many"), '<objectgroup><object id="1" x="many"/></objectgroup>'):
            self.assert_finds(layers, "map.tmx:3: error: .*many")
            self.assertEqual(self.kilim("render", "map.tmx", "out.png").returncode, 0)

    def test_missing_and_broken_files(self) -> None:
        self.assert_finds("\n" + image_layer("gone.png"), "map.tmx:4: error: .*gone.png")
        self.assert_finds(with_property("file", "gone.ogg"), "map.tmx:3: error: .*gone.ogg, which is missing")
        self.assert_finds('<objectgroup><object template="gone.tx"/></objectgroup>', "map.tmx:3: error: .*gone.tx")
        (self.folder / "colors.png").write_text("no image")
        self.assert_finds("", "colors.tsx:1: error: .*colors.png")

    def test_letter_case_is_one_finding_and_the_file_is_still_checked(self) -> None:
        (self.folder / "Art").mkdir()
        self.write_image("Art/Sky.png", [(0, 0, 0, 255)])
        self.assert_finds(image_layer("art\\sky.PNG", 'width="9" height="8"'),
                          r"map.tmx:3: error: the path art\\sky.PNG works only .*Windows: the file is Art/Sky.png",
                          "map.tmx:3: warning: the image Art/Sky.png is 8x8, not 9x8")
        self.write_image("Art/sky.png", [(0, 0, 0, 255)])
        self.assert_finds(image_layer("Art/Sky.png") + image_layer("Art/sky.png"))

    def test_absolute_paths(self) -> None:
        self.assert_finds(image_layer(f"{self.folder}/colors.png"), "map.tmx:3: warning: the path /.* is absolute")
        self.assert_finds(image_layer("C:\\art\\a.png"), "map.tmx:3: warning: .*absolute", "map.tmx:3: error: .*C:/art")
        self.write_map(2, 1, "")
        self.assert_lines(str(self.folder / "map.tmx"))

    def test_unknown_tiles(self) -> None:
        self.assert_finds(tile_layer("a&#10;b", [[1, 7]]), r'map.tmx:3: error: layer "a\\nb" uses the gid 7')
        self.assert_finds('<objectgroup><object gid="99"/></objectgroup>', "map.tmx:3: error: .*gid 99")
        tileset = self.folder / "colors.tsx"
        tileset.write_text(tileset.read_text().replace("</tileset>", '<tile id="40" type="cut off"/></tileset>'))
        self.assert_finds(tile_layer("a", [[1, 41]]), 'map.tmx:3: error: layer "a" uses the gid 41')
        tileset.write_text(tileset.read_text().replace('tileid="2"', 'tileid="60"'))
        self.assert_finds("", "colors.tsx:3: error: the animation of tile 5 shows the tile 60")

    def test_references_and_ids(self) -> None:
        later = f'<object id="1">{with_property("object", "2")}</object>\n<object id="2">{with_property("object", "0")}'
        self.assert_finds(f"<objectgroup>{later}</object></objectgroup>")
        self.assert_finds("\n" + with_property("object", "8"), 'map.tmx:4: error: property "p" refers to object 8')
        self.assert_finds('<objectgroup id="1"><object id="1"/></objectgroup>\n<group id="1"><objectgroup id="2">\n'
                          '<object id="1"/><object/><object/></objectgroup></group>',
                          "map.tmx:4: error: the id of layer 1 is already used at map.tmx:3",
                          "map.tmx:5: error: the id of object 1 is already used at map.tmx:3")

    def test_ids_count_within_one_map_and_not_in_collision_shapes(self) -> None:
        shapes = "".join(f'<tile id="{id}"><objectgroup id="1"><object id="1"/></objectgroup></tile>' for id in (0, 1))
        self.write_map(2, 1, f'<tileset firstgid="9" tilewidth="8" tileheight="8"><image source="colors.png"/>{shapes}'
                       '</tileset><objectgroup id="1"><object id="1"/></objectgroup>')
        (self.folder / "a.world").write_text('{"maps": [{"fileName": "map.tmx"}, {"fileName": "map.tmx", "x": 16}]}')
        self.assert_lines("a.world")

    def test_ldtk(self) -> None:
        first = level("A", [entities_layer("E", [entity("one", 0, 0, fieldInstances=[reference("two")])])])
        write_project(self.folder / "game.ldtk", [first, level("B", [entities_layer("E", [entity("two", 0, 0)])])])
        self.assert_lines("game.ldtk")
        faulty = [entities_layer("E", [entity("one", 0, 0)]), tiles_layer("T", [tile(0, 0, 9)]),
                  values_layer("W", [[7]])]
        write_project(self.folder / "game.ldtk", [first, level("B", faulty)], {"relPath": "Colors.png", "pxWid": 40})
        self.assert_lines("game.ldtk", *(rf"game.ldtk:\d+: {text}" for text in [
            "error: the path Colors.png", "warning: the image colors.png is 48x8, not 40x8", "error: .*the value 7",
            "error: .*the tile at 72,0", "error: the id of entity one", "error: .*refers to entity two"]))
        write_project(self.folder / "game.ldtk", [level("A", [])], {"embedAtlas": "LdtkIcons"})
        self.assert_lines("game.ldtk", r"game.ldtk:\d+: warning: .*LdtkIcons")

    def test_every_map_is_checked_and_a_shared_fault_is_told_once(self) -> None:
        (self.folder / "colors.png").unlink()
        for name, layers in [("bad.tmx", "<layer>"), ("a.tmx", ""), ("b.tmx", image_layer("/gone.png"))]:
            self.write_map(2, 1, layers, name)
        run = self.kilim("check", "--json", "bad.tmx", "absent.tmx", "a.tmx", "b.tmx")
        report = json.loads(run.stdout)
        self.assertEqual([(one["file"], one["line"], one["severity"], one["kind"]) for one in report["findings"]], [
            ("bad.tmx", 4, "error", "bad-file"), ("absent.tmx", 1, "error", "missing-file"),
            ("colors.tsx", 1, "error", "missing-file"), ("b.tmx", 3, "warning", "absolute-path"),
            ("b.tmx", 3, "error", "missing-file")])
        self.assertEqual((run.returncode, report["errors"], report["warnings"]), (1, 4, 1))
        self.assertRegex(report["findings"][1]["text"], "^cannot open it")

    def test_wrong_usage(self) -> None:
        for line in ("check", "check --loose map.tmx", "check map.tmx "):
            self.assertEqual(self.kilim(*line.split(" ")).returncode, 2)


if __name__ == "__main__":
    unittest.main()
