"""`kilim info`."""

import json
import subprocess
import unittest

from ldtk_projects import entities_layer, entity, level, write_project
from scratch_maps import ENVIRONMENT, KILIM, ScratchMaps, tile_layer


class Info(ScratchMaps):
    def setUp(self) -> None:
        super().setUp()
        self.write_map(3, 1, '<group name="house">' + tile_layer("roof", [[1, 0, 2]], 'visible="0"') + """</group>
            <objectgroup name="things"><object id="4" name="a &quot;b&quot;&#10;\\" type="door" x="1.5" y="2"/>
            <object id="5"><point/></object></objectgroup>
            <imagelayer name="sky"><image source="sky.png"/></imagelayer>""")

    def test_text(self) -> None:
        run = self.kilim("info", "map.tmx")
        self.assertEqual(run.returncode, 0)
        self.assertEqual(run.stdout.splitlines(), [
            "map.tmx", "  orthogonal, 3x1 cells of 8x8, 24x8 pixels", "  layers, from back to front:",
            "    house: group", "      roof: 2 tiles, hidden", "    things: 2 objects", "    sky: image",
            "  tilesets: 1", "    colors: 6 tiles of 8x8 from gid 1, colors.tsx", "  objects: 2", "    door: 1",
            "    point: 1", "files: 4", "  map.tmx", "  colors.tsx", "  colors.png", "  sky.png (missing)"])

    def test_json(self) -> None:
        info = json.loads(self.kilim("info", "--json", "map.tmx").stdout)
        self.assertEqual([info[key] for key in ("orientation", "width", "tile_height", "pixel_width", "world")],
                         ["orthogonal", 3, 8, 24, False])
        self.assertEqual([(layer["path"], layer["kind"], layer.get("tiles")) for layer in info["layers"]], [
            ("house", "group", None), ("house/roof", "tiles", 2), ("things", "objects", None), ("sky", "image", None)])
        self.assertEqual(info["tilesets"][0]["image"], "colors.png")
        self.assertEqual(info["objects"][0], {"id": 4, "name": 'a "b"\n\\', "class": "door", "shape": "rectangle",
                                              "layer": "things", "x": 1.5, "y": 2, "width": 0, "height": 0})
        self.assertEqual([file["path"] for file in info["files"] if file["missing"]], ["sky.png"])

    def test_a_project_lists_its_levels(self) -> None:
        things = entities_layer("E", [entity("e", 0, 0)])
        write_project(self.folder / "game.ldtk", [level("A", []), level("B", [things])])
        info = json.loads(self.kilim("info", "--json", "game.ldtk").stdout)
        self.assertEqual([(one["name"], one["x"], len(one["objects"])) for one in info["levels"]],
                         [("A", 0, 0), ("B", 64, 1)])
        self.assertIn("level B at 64,0\n", self.kilim("info", "game.ldtk").stdout)
        self.assertEqual(json.loads(self.kilim("info", "--json", "--level", "B", "game.ldtk").stdout)["name"], "B")

    def test_the_empty_space_of_an_infinite_map_is_not_visited(self) -> None:
        chunks = "".join(f'<chunk x="{at}" y="{at}" width="1" height="1">1</chunk>' for at in (-200000000, 200000000))
        self.write_map(1, 1, f'<layer name="a"><data encoding="csv">{chunks}</data></layer>', attributes='infinite="1"')
        self.assertIn("a: 2 tiles", self.kilim("info", "map.tmx").stdout)

    def test_bad_input_and_a_full_disk(self) -> None:
        (self.folder / "cut.ldtk").write_text('{"jsonVersion": "1.5.3", "levels": [')
        for name in ("absent.tmx", "colors.png", "cut.ldtk"):
            run = self.kilim("info", "--json", name)
            self.assertEqual((run.returncode, run.stdout), (1, ""))
            self.assertIn(name, run.stderr)
        self.assertEqual(self.kilim("info").returncode, 2)
        with open("/dev/full", "w") as full:
            run = subprocess.run([KILIM, "info", "map.tmx"], cwd=self.folder, env=ENVIRONMENT, stdout=full,
                                 stderr=subprocess.PIPE, text=True)
        self.assertEqual(run.returncode, 1)
        self.assertIn("cannot write", run.stderr)


if __name__ == "__main__":
    unittest.main()
