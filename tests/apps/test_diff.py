"""`kilim diff`, by itself and as Git's difftool."""

import base64
import os
import subprocess
import unittest
import zlib

from ldtk_projects import entities_layer, entity, level, reference, tile, tiles_layer, write_project
from scratch_maps import ASSETS, ENVIRONMENT, GREEN, KILIM, RED, ScratchMaps, color_at, size_of, tile_layer

YELLOW_MARK, GREEN_MARK, RED_MARK = (255, 214, 0, 255), (0, 230, 118, 255), (255, 45, 85, 255)


def objects(content: str, attributes: str = "") -> str:
    return f'<objectgroup name="o" {attributes}>{content}</objectgroup>'


def properties(**values: str) -> str:
    return "<properties>" + "".join(f'<property name="{n}" value="{v}"/>' for n, v in values.items()) + "</properties>"


class Diff(ScratchMaps):
    def assert_told(self, lines: list[str], *arguments: str) -> None:
        run = self.kilim("diff", *(list(arguments) or ["old.tmx", "new.tmx"]))
        self.assertEqual((run.stdout.splitlines(), run.stderr, run.returncode), (lines, "", int(bool(lines))))

    def assert_change(self, old: str, new: str, *lines: str, width: int = 2) -> None:
        self.write_map(width, 1, old, "old.tmx")
        self.write_map(width, 1, new, "new.tmx")
        self.assert_told(list(lines))

    def test_another_format_encoding_or_folder_is_no_change(self) -> None:
        for name in ("village.tmx", "isometric.tmx"):
            for flags, out in [(["--encoding", "csv"], "a.tmj"), (["--compression", "zstd"], "b.tmx")]:
                self.assertEqual(self.kilim("convert", *flags, str(ASSETS / name), out).returncode, 0)
                self.assert_told([], str(ASSETS / name), out)

    def write_heirs(self, side: str, count: int, inherited: dict[str, str], own: str = "", ids: bool = True) -> None:
        (self.folder / f"{side}.tx").write_text(f"<template><object>{properties(**inherited)}</object></template>")
        self.write_map(2, 1, objects("".join(
            f'<object id="{i + 1 if ids else 0}" x="{i}" template="{side}.tx">{own if i == 0 else properties(n=str(i))}'
            "</object>" for i in range(count))), f"{side}.tmx")

    def test_an_inherited_change_is_told_where_it_holds(self) -> None:
        self.write_heirs("old", 2, {"a": "1", "b": "1", "n": "x"}, properties(a="0", c="3", n="0"))
        self.write_heirs("new", 2, {"a": "2", "b": "1", "c": "3"}, properties(a="0", b="1", n="0"))
        self.assert_told(['object 2: property a: "1" -> "2"', 'object 2: property c added: "3"'])

    def test_inherited_properties_are_not_gone_through_for_each_object(self) -> None:
        """That would be 400 million comparisons, and take minutes."""
        inherited = {f"p{i}": "1" for i in range(20000)}
        for ids in (True, False):
            self.write_heirs("old", 20000, inherited, ids=ids)
            self.write_heirs("new", 20000, inherited, properties(p7="2"), ids=ids)
            lines = self.kilim("diff", "old.tmx", "new.tmx").stdout.splitlines()
            self.assertEqual([line.split(":")[0] for line in lines], ["object 1"] if ids else ["object", "object"])

    def test_renumbered_embedded_or_missing_tilesets_are_no_change(self) -> None:
        self.write_image("other.png", [GREEN, RED])
        other = '<tileset firstgid="{}" name="other" tilewidth="8" tileheight="8"><image source="other.png"/></tileset>'
        self.write_map(2, 1, other.format(7) + tile_layer("a", [[2, 8]]) + objects('<object id="1" gid="3"/>'),
                       "old.tmx")
        start = '<map width="2" height="1" orientation="orthogonal" tilewidth="8" tileheight="8">' + other.format(1)
        rest = tile_layer("a", [[51, 2]]) + objects('<object id="1" gid="52"/>') + "</map>"
        embedded = (self.folder / "colors.tsx").read_text().replace("<tileset", '<tileset firstgid="50"')
        for tileset in (embedded, '<tileset firstgid="50" source="colors.tsx"/>'):
            (self.folder / "new.tmx").write_text(start + tileset + rest)
            self.assert_told([])
        (self.folder / "colors.tsx").unlink()
        run = self.kilim("diff", "old.tmx", "new.tmx")
        self.assertEqual((run.returncode, run.stdout), (0, ""))

    def test_what_cannot_be_read_is_known_by_its_name_and_its_ids(self) -> None:
        def told(old: str, new: str) -> list[str]:
            self.write_map(2, 1, old, "old.tmx")
            self.write_map(2, 1, new, "new.tmx")
            return self.kilim("diff", "old.tmx", "new.tmx").stdout.splitlines()

        files = ['file "a.{}": is no longer used, and cannot be read', 'file "b.{}": is now used, and cannot be read']
        for kind, part in [("png", '<imagelayer><image source="a.png"/></imagelayer>'),
                           ("tx", objects('<object id="1" template="a.tx"/>'))]:
            self.assertEqual(told(part, part.replace('"a.', '"b.')), [line.format(kind) for line in files])
        gone = '<tileset firstgid="9" source="a.tsx"/>' + objects('<object id="1" gid="10"/>')
        self.assertEqual(told(gone, gone.replace("10", "11")), ["object 1: tile: unknown gid 10 -> unknown gid 11"])
        self.assertIn('tileset "b": added', told(gone, gone.replace('"a.', '"b.')))

        (self.folder / "here.tsx").write_text((self.folder / "colors.tsx").read_text())
        moved = '<tileset firstgid="9" source="away/here.tsx"/>' + tile_layer("a", [[9, 10]]) + objects(
            '<object id="1" gid="10" width="8" height="8"/>')
        self.assertEqual(told(moved, moved.replace("away/", "").replace("9,10", "9,11")),
                         ['layer "a": cell 1,0: unknown gid 10 -> colors#2'])

    def test_cells(self) -> None:
        self.assert_change(tile_layer("a", [[1, 0, 2, 3]]), tile_layer("a", [[0, 4, 0x80000002, 3]]),
                           'layer "a": cell 0,0: colors#0 -> empty', 'layer "a": cell 1,0: empty -> colors#3',
                           'layer "a": cell 2,0: colors#1 -> colors#1 flip-x', width=4)

    def test_many_cells_are_summed_up(self) -> None:
        self.write_map(40, 2, tile_layer("a", [[1] * 40] * 2), "old.tmx")
        self.write_map(40, 2, tile_layer("a", [[1] + [2] * 39] * 2), "new.tmx")
        self.assertEqual(self.kilim("diff", "old.tmx", "new.tmx").stdout.splitlines()[10:],
                         ['layer "a": 78 cells changed in all, from 1,0 to 39,1'])
        self.assertEqual(len(self.kilim("diff", "--all", "old.tmx", "new.tmx").stdout.splitlines()), 78)

    def test_layers(self) -> None:
        a, b = tile_layer("a", [[1, 0]], 'id="1"'), tile_layer("b", [[2, 2]], 'id="2"')
        self.assert_change(a, b, 'layer "a": removed, with 1 tile', 'layer "b": added, with 2 tiles')
        self.assert_change(a + b, b + a, 'layer "a": now in front of a layer that it was behind')
        self.assert_change(a, a.replace('"a"', '"c" opacity="0.5"'), 'layer "c": name: "a" -> "c"',
                           'layer "c": opacity: 1 -> 0.5')
        self.assert_change(a, a.replace("<data", properties(**{"kilim:sorting": "feet"}) + "<data"),
                           'layer "a": sorting: none -> by feet')
        self.assert_change(a, f'<group name="g">{a}</group>', 'layer "g": added', 'layer "g/a": group: none -> "g"')

    def test_objects(self) -> None:
        door, key = '<object id="1" name="door" x="1" y="2"/>', '<object id="2" gid="1" x="8" y="8"/>'
        self.assert_change(objects(door + key), objects(key + door))
        self.assert_change(objects(door + key, 'draworder="index"'), objects(key + door, 'draworder="index"'),
                           'layer "o": its objects are in another order')
        level_key = key.replace('y="8"', 'y="2"')
        self.assert_change(objects(door + level_key), objects(level_key + door),
                           'layer "o": its objects are in another order')
        self.assert_change(objects(door), objects(key), 'object 1 "door": removed from layer "o": rectangle at 1,2',
                           'object 2: added to layer "o": colors#0 at 8,8')
        self.assert_change(objects(door + key), objects(door.replace('x="1"', 'x="3"') + key.replace('d="1"', 'd="2"')),
                           'object 1 "door": position: 1,2 -> 3,2', "object 2: tile: colors#0 -> colors#1")

    def test_a_template_is_its_values(self) -> None:
        (self.folder / "t.tx").write_text(f'<template><object name="n">{properties(a="1")}</object></template>')
        self.assert_change(objects('<object id="1" template="t.tx"/>'),
                           objects(f'<object id="1" name="n">{properties(a="1")}</object>'))

    def test_a_tileset_that_only_a_template_uses_is_paired_too(self) -> None:
        (self.folder / "other.tsx").write_text((self.folder / "colors.tsx").read_text())
        (self.folder / "t.tx").write_text('<template><tileset source="other.tsx"/><object gid="2"/></template>')
        self.assert_change(objects('<object id="1" template="t.tx"/>'), objects('<object id="1" template="t.tx"/>'))

    def test_a_map_whose_images_are_missing_stays_with_its_own_tilesets(self) -> None:
        (self.folder / "colors.tsx").write_text(
            '<tileset><tile id="0"><image source="a.png"/></tile><tile id="1"><image source="b.png"/></tile></tileset>')
        self.write_map(2, 1, tile_layer("a", [[1, 2]]))
        (self.folder / "far").mkdir()
        self.kilim("convert", "map.tmx", "far/map.tmj")
        run = self.kilim("diff", "map.tmx", "far/map.tmj")
        self.assertEqual((run.returncode, run.stdout), (0, ""))

    def test_properties(self) -> None:
        self.assert_change(properties(a="1", b="2"), properties(b="2", a="1"))
        self.assert_change(properties(a="1", b="2"), properties(b="x&#10;y", c="3"), 'map: property a removed: "1"',
                           'map: property b: "2" -> "x\\ny"', 'map: property c added: "3"')
        typed = '<properties><property name="a" {} value="1"/></properties>'
        self.assert_change(typed.format('type="int"'), typed.format('type="float"'),
                           "map: property a: int 1 -> float 1")
        self.assert_change(typed.format(""), typed.format('propertytype="Key"'),
                           'map: property a: string "1" -> Key "1"')
        nested = '<properties><property name="n" type="class">{}</property></properties>'
        self.assert_change(nested.format(properties(a="1")), nested.format(properties(a="2")),
                           'map: property n.a: "1" -> "2"')

    def test_heights(self) -> None:
        for name, heights, foundations, water in [("old.tmx", [0, 1, 1, 0, 0, 0], [0, 0], 0),
                                                  ("new.tmx", [0, 1, 0, 0, 0, 0], [1, 0], 1)]:
            packed = [base64.b64encode(zlib.compress(bytes(data))).decode() for data in (heights, foundations)]
            self.write_map(2, 1, f"""<properties><property name="kilim:terrain" type="int" value="1"/>
                <property name="kilim:heights" value="2x1 {packed[0]}"/>
                <property name="kilim:foundations" value="2x1 {packed[1]}"/>
                <property name="kilim:water_level" type="int" value="{water}"/></properties>""", name,
                           grid='orientation="isometric" tilewidth="16" tileheight="8"')
        self.assert_told(["map: water level: 0 -> 1", "heights: corner 2,0: 1 -> 0", "foundations: cell 0,0: added"],
                         "old.tmx", "new.tmx", "--image", "out.png")

    def test_a_tileset_of_its_own(self) -> None:
        (self.folder / "new").mkdir()
        self.write_image("new/colors.png", [RED] * 6)
        (self.folder / "new/colors.tsx").write_text((self.folder / "colors.tsx").read_text().replace("100", "50", 1))
        for name in ("old.tmx", "new/map.tmx"):
            self.write_map(2, 1, tile_layer("a", [[1, 2]]), name)
        image, animation = self.kilim("diff", "old.tmx", "new/map.tmx").stdout.splitlines()
        self.assertRegex(image, r'^tileset "colors": image: colors.png \(48x8, .* -> ')
        self.assertRegex(animation, '^tileset "colors", tile 5: animation: #0 for 100 ms.* -> #0 for 50 ms')

    def test_ldtk_entities_are_known_by_their_iids(self) -> None:
        lever, gate = entity("lever", 0, 0, fieldInstances=[reference("gate")]), entity("gate", 8, 0)
        write_project(self.folder / "old.ldtk", [level("A", [entities_layer("E", [lever, gate]), tiles_layer("T", [])]),
                                                 level("B", [])])
        changed = [entities_layer("E", [entity("new", 8, 8), lever, gate]), tiles_layer("T", [tile(8, 0, 2)])]
        write_project(self.folder / "new.ldtk", [level("A", changed)])
        self.assert_told(['level "B", map: removed', 'level "A", layer "T/T.tiles1": cell 1,0: empty -> Colors#2',
                          'level "A", object "Thing": added to layer "E/E.entities": rectangle at 8,8'],
                         "old.ldtk", "new.ldtk")

    def test_the_picture_has_both_with_the_changes_outlined(self) -> None:
        empty = [0] * 9
        self.write_map(9, 3, tile_layer("a", [empty, [0, 1, 0, 0, 0, 1, 0, 1, 0], empty]), "old.tmx")
        self.write_map(9, 3, tile_layer("a", [empty, [0, 2, 0, 2, 0, 0, 0, 1, 0], empty]), "new.tmx")
        self.assertEqual(self.kilim("diff", "old.tmx", "new.tmx", "--image", "out.png").returncode, 1)
        picture = self.read_image("out.png")
        self.assertEqual(size_of(picture), (72 + 8 + 72, 24))
        for left, altered in [(0, RED), (80, GREEN)]:
            self.assertEqual([color_at(picture, left + x, 7) for x in (12, 28, 44)],
                             [YELLOW_MARK, GREEN_MARK, RED_MARK])
            self.assertEqual(color_at(picture, left + 12, 12), altered)
            self.assertLess(color_at(picture, left + 60, 12)[0], 100)

    def test_trouble(self) -> None:
        self.write_map(2, 1, "", "old.tmx")
        self.write_map(2, 1, "<layer>", "bad.tmx")
        for words, arguments in [("bad.tmx:4", "old.tmx bad.tmx"), ("absent.tmx", "absent.tmx old.tmx"),
                                 ("absent.tmx", "--as old.tmx old.tmx absent.tmx"), ("expected OLD NEW", "old.tmx"),
                                 ("only PNG", "--image old.tmx old.tmx old.tmx"), ("at most", "--size 9999 a b"),
                                 ("absent/a.png", "--image absent/a.png old.tmx old.tmx")]:
            run = self.kilim("diff", *arguments.split())
            self.assertEqual((run.returncode, run.stdout), (2, ""), arguments)
            self.assertIn(words, run.stderr)

    def git(self, *arguments: str) -> str:
        environment = ENVIRONMENT | {"PATH": f"{os.path.dirname(KILIM)}:{os.environ['PATH']}",
                                     "GIT_CONFIG_GLOBAL": os.devnull, "GIT_CONFIG_SYSTEM": os.devnull}
        run = subprocess.run(["git", "-c", "user.name=test", "-c", "user.email=test@example.org", *arguments],
                             cwd=self.folder, env=environment, capture_output=True, text=True, check=True)
        self.assertEqual(run.stderr, "")
        return run.stdout

    def test_as_a_git_difftool(self) -> None:
        self.git("init", "--quiet", "--initial-branch", "main")
        self.git("config", "difftool.kilim.cmd", 'kilim diff --as "$MERGED" "$LOCAL" "$REMOTE"')
        for gid in (1, 2, 3):
            self.write_map(2, 1, tile_layer("a", [[gid, 4]]), "my map.tmx")
            self.git("add", ".")
            self.git("commit", "--quiet", "--message", "Paint")
        self.write_map(2, 1, tile_layer("a", [[4, 4]]), "my map.tmx")
        tool = ["difftool", "--no-prompt", "--tool", "kilim"]
        self.assertEqual(self.git(*tool), 'layer "a": cell 0,0: colors#2 -> colors#3\n')
        self.assertEqual(self.git(*tool, "HEAD~2", "HEAD~1"), 'layer "a": cell 0,0: colors#0 -> colors#1\n')
        self.assertEqual(self.git("difftool", "--no-prompt", "--extcmd", "kilim diff"), self.git(*tool))
        (self.folder / "my map.tmx").rename(self.folder / "copy.tmx")
        self.assertEqual(self.git(*tool), "map: removed\n")


if __name__ == "__main__":
    unittest.main()
