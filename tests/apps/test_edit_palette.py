"""The editor's palette, files and comforts, in a real window."""

import json
import unittest
import xml.etree.ElementTree as ElementTree

import numpy as np
from editor_window import BANNER, CELL, EditorWindow, Point
from PIL import Image
from scratch_maps import BLUE, GREEN, RED, WHITE, Color, color_at, tile_layer
from window import wait_for

CUT_LINE = (255, 76, 217, 255)


class Palette(EditorWindow):
    def write_sheet(self, *colors: Color) -> None:
        pixels = np.array([colors], dtype=np.uint8).repeat(CELL, axis=0).repeat(CELL, axis=1)
        Image.fromarray(pixels).save(self.folder / "sheet.png")

    def choose_from_menu(self, point: Point, item: int) -> None:
        """There must be room for the context menu below the point."""
        x, y = point[0], point[1] + 22 + 30 * item

        def around_item() -> bytes:
            return self.window.pixels()[y - 10:y + 10, x + 10:x + 100].tobytes()
        before = around_item()
        self.drag(point, button=3)
        wait_for(lambda: around_item() != before, bool)
        self.window.xdotool("sleep", "0.3")
        self.drag((x + 50, y))

    def test_a_bare_picture_gets_flags_a_shape_an_animation_and_a_terrain(self) -> None:
        self.write_sheet(RED, GREEN, BLUE, WHITE)
        self.open()
        self.window.press("ctrl+t")
        self.answer("Add Tileset", "Return", text=str(self.folder / "sheet.png"), then=None)
        self.window.focus("Cut into Tiles")

        def cut_lines() -> int:
            pixels = self.window.pixels()
            rows = np.nonzero((pixels == GREEN).all(axis=2).any(axis=1))[0]
            near = abs(pixels[rows[5]].astype(int) - CUT_LINE).sum(axis=1) < 4 if len(rows) else np.zeros(1, bool)
            return int(near.sum())
        wait_for(cut_lines, lambda count: count == 2 * 4)
        self.window.xdotool("type", "16")
        wait_for(cut_lines, lambda count: count == 2 * 8)
        self.answer("Cut into Tiles", "Return", text="32")

        left, top, right, bottom = self.box_of(GREEN, self.panels)

        def in_tile(index: int, x: float = 0.5, y: float = 0.5) -> Point:
            return int(left + (index - 1 + x) * (right - left + 1)), int(top + y * (bottom - top))
        self.window.press("5")
        self.await_area(RED, 20000, self.panels)
        rows, columns = np.nonzero((self.window.pixels()[bottom:, self.panels:] == RED).all(axis=2))
        x0, x1 = self.panels + columns.min(), self.panels + columns.max()
        y0, y1 = bottom + rows.min(), bottom + rows.max()
        for corner in (x0, y1), (x1, y0), (x1, y1), (x0, y1):
            self.drag(corner)
        self.window.press("2")
        wait_for(lambda: int((self.window.pixels()[bottom:, self.panels:] == RED).all(axis=2).sum()),
                 lambda count: count < 20000)

        def await_plain(index: int, color: Color, is_plain: bool) -> None:
            wait_for(lambda: color_at(self.window.pixels(), *in_tile(index)), lambda seen: (seen == color) == is_plain)
        self.drag(in_tile(1), in_tile(2))  # the first is solid already, for its shape
        await_plain(2, BLUE, False)
        self.drag(in_tile(1))
        await_plain(1, GREEN, True)
        self.window.press("6")
        self.drag(in_tile(3), button=3)
        self.window.press("7")
        self.window.xdotool("sleep", "0.3")
        self.drag((self.panels + 50, y0))  # the pane's first button
        self.answer("Add Terrain", "Return", text="moss")
        self.drag(in_tile(1, 0.8, 0.2), in_tile(2, 0.2, 0.2))
        self.drag(in_tile(3, 0.2, 0.2))
        self.window.press("ctrl+z", "ctrl+s")
        self.answer("Save Map", "Return", text="level")
        self.await_title("level.tmx")

        root = ElementTree.parse(self.folder / "level.tmx").getroot()
        self.assertEqual([tile.get("id") for tile in root.findall(".//property[@name='solid']/../..")], ["0", "2"])
        self.assertEqual([shape.get("points") for shape in root.iter("polygon")], ["0,32 32,0 32,32"])
        self.assertEqual([frame.get("tileid") for frame in root.iter("frame")], ["0", "3"])
        self.assertEqual([color.get("name") for color in root.iter("wangcolor")], ["moss"])
        self.assertEqual([(tile.get("tileid"), tile.get("wangid")) for tile in root.iter("wangtile")],
                         [("1", "0,1,0,0,0,0,0,0"), ("2", "0,0,0,0,0,0,0,1")])

    def test_new_art_shows_over_unsaved_work_and_a_tileset_is_not_replaced_unasked(self) -> None:
        self.open_small_map()
        left, top, right, bottom = self.box_of(GREEN, self.panels + 60)
        self.drag(self.place_of(1, 3), button=3)
        self.drag(self.place_of(0, 0))
        self.window.press("2")
        self.drag((left + 10, top + 10))
        Image.new("RGBA", self.read_image("colors.png").shape[1::-1], BLUE).save(self.folder / "colors.png")
        self.await_color(self.place_of(0, 0), BLUE)

        tileset = self.folder / "colors.tsx"
        tileset.write_text(tileset.read_text() + "\n")
        self.await_area(BANNER, 1000, 0)
        self.assertEqual(color_at(self.window.pixels(), *self.place_of(0, -0.4)), BLUE)  # the map has not moved
        self.window.press("ctrl+s")
        self.answer("Replace File", "Escape")
        self.assertNotIn("solid", tileset.read_text())
        self.window.press("ctrl+s")
        self.answer("Replace File", "Return")
        self.await_title("map.tmx")
        self.assertIn("solid", tileset.read_text())
        self.assertEqual(ElementTree.parse(self.folder / "map.tmx").getroot()[0].get("source"), "colors.tsx")

    def test_a_world_offers_its_levels_and_the_window_is_remembered(self) -> None:
        for name, gid in ("east", 1), ("west", 3):
            self.write_map(6, 4, tile_layer(name, [[gid] * 6] * 4), f"{name}.tmx")
        (self.folder / "all.world").write_text(json.dumps(
            {"maps": [{"fileName": f"{name}.tmx", "x": 0, "y": 0} for name in ("east", "west")]}))
        self.start("all.world")
        self.answer("Open Level", "Return", text="WE")
        self.await_title("west.tmx")
        self.window.xdotool("windowsize", "--sync", self.window.id, 1250, 700)
        self.find_map()

        self.choose_from_menu((150, 101), 1)  # Duplicate Layer
        self.assertEqual([layer.get("name") for layer in self.save("west.tmx").iter("layer")], ["west", "west copy"])
        self.quit()

        self.start("gone.tmx")
        self.answer("Problem", "Return")
        self.assertEqual(self.window.area()[2:], (1250, 700))
        self.assertIn("west.tmx;file://", (self.folder / "home/kilim/editor.ini").read_text())

    def test_the_chosen_layer_is_in_sight_and_the_map_has_a_menu(self) -> None:
        empty = "".join(f'<objectgroup name="empty {i}"/>' for i in range(30))
        self.write_map(6, 4, tile_layer("ground", [[0] * 6] * 3 + [[1, 2, 3, 4, 4, 4]]) + empty)
        self.open("map.tmx")

        def shows_highlight() -> bool:
            """The list starts with the frontmost layer, so the ground lies far below its end."""
            edge = self.window.pixels()[95:280, 250].astype(int)
            return bool((edge[:, 2] > edge[:, 0] + 80).any())
        wait_for(shows_highlight, bool)

        self.window.press("r")
        self.drag(self.place_of(0, 3), self.place_of(1, 3))
        self.choose_from_menu((self.middle[0], 150), 0)  # Cut
        self.assertTrue(self.save().findtext("layer/data", "").strip().endswith("0,0,3,4,4,4"))
        self.quit()


if __name__ == "__main__":
    unittest.main()
