"""`kilim-edit` in a real window. The tests find their way by the colours on the screen, and judge by the saved file."""

import base64
import os
import signal
import subprocess
import unittest
import xml.etree.ElementTree as ElementTree
import zlib
from pathlib import Path

import numpy as np
from editor_window import CANVAS, CELL, EditorWindow, Point
from PIL import Image
from scratch_maps import ASSETS, BLUE, ENVIRONMENT, GREEN, RED, WHITE, color_at, tile_layer
from window import wait_for


class Editor(EditorWindow):
    @staticmethod
    def rows(root: ElementTree.Element) -> list[str]:
        return [line.rstrip(",").replace(",", "") for line in root.findtext("layer/data", "").split()]

    def paint_a_cell(self) -> None:
        self.drag(self.place_of(1, 3), button=3)
        self.drag(self.place_of(0, 0))
        self.await_title("*map.tmx")

    def recovery_copies(self) -> list[Path]:
        return list((self.folder / "home/kilim/recovery").glob("*.map"))

    def test_a_new_map_is_painted_furnished_scrolled_undone_saved_and_reopened(self) -> None:
        sheet = np.array([[RED, GREEN]], dtype=np.uint8).repeat(CELL, axis=0).repeat(CELL, axis=1)
        Image.fromarray(sheet).save(self.folder / "sheet.png")
        Image.new("RGBA", (20, 50), BLUE).save(self.folder / "post.png")
        self.open()
        self.window.press("ctrl+n")
        self.answer("New Map", "Return", text="6\t4")
        self.window.press("ctrl+t")
        self.answer("Add Tileset", "Return", text=str(self.folder / "sheet.png"), then=None)
        self.answer("Cut into Tiles", "Return")

        self.drag(self.place_of(0, 3), self.place_of(5, 3))
        left, top, right, bottom = self.box_of(GREEN, self.panels)
        self.drag(((left + right) // 2, (top + bottom) // 2))
        self.drag(self.place_of(1, 0), self.place_of(1, 2))
        self.window.press("ctrl+t")
        self.answer("Add Tileset", "Return", text=str(self.folder / "post.png"), then=None)
        self.answer("Cut into Tiles", "Return")
        x, y = self.place_of(3, 2)
        self.drag((x + 5, y + 3))
        self.await_color((x + 5, y - 20), BLUE)

        self.drag((x, y), (x + 2 * CELL, y), button=2)
        self.window.press("b")
        self.drag(self.place_of(2, 3), button=3)
        self.drag(self.place_of(2, 0))  # the first cell, now that the map has moved
        self.drag(self.place_of(7, 0))
        self.window.press("ctrl+z", "ctrl+s")
        self.answer("Save Map", "Return", text="level")
        self.await_title("level.tmx")
        self.quit()

        root = ElementTree.parse(self.folder / "level.tmx").getroot()
        self.assertEqual(self.rows(root), ["120000", "020000", "020000", "111111"])
        self.assertEqual([image.get("source") for image in root.iter("image")], ["sheet.png", "post.png"])
        (post,) = root.iter("object")
        self.assertEqual(post.get("gid"), "3")
        self.assertAlmostEqual(float(post.attrib["x"]), 3.5 * CELL + 5, delta=1.5)
        self.assertAlmostEqual(float(post.attrib["y"]), 2.5 * CELL + 3, delta=1.5)
        self.assertEqual(self.recovery_copies(), [])

        self.open("level.tmx")
        self.window.point_at(0, 0)
        for point, color in (self.place_of(0, 0), RED), (self.place_of(1, 1), GREEN), ((x + 5, y - 20), BLUE):
            self.await_color(point, color)
        self.window.press("s")
        self.drag((x + 5, y - 20), (x + 45, y - 20))
        (moved,) = self.save("level.tmx").iter("object")
        self.assertEqual(float(moved.attrib["x"]), float(post.attrib["x"]) + 40)
        self.window.press("Delete")
        self.assertIsNone(self.save("level.tmx").find("objectgroup/object"))

    def test_the_tile_tools_and_the_clipboard(self) -> None:
        self.open_small_map()
        self.drag(self.place_of(2, 3), button=3)
        self.window.press("p")
        self.drag(self.place_of(3, 0), self.place_of(4, 2))
        self.drag(self.place_of(1, 3), button=3)
        self.window.press("f")
        self.drag(self.place_of(0, 0))
        self.window.press("e")
        self.drag(self.place_of(3, 1))
        self.window.press("r")
        self.drag(self.place_of(0, 3), self.place_of(2, 3))
        self.window.press("ctrl+x", "ctrl+v", "z", "z", "z", "z", "x", "x")
        self.drag(self.place_of(4, 0))
        self.assertEqual(self.rows(self.save()), ["222123", "222030", "222330", "000444"])

        self.window.press("z")
        self.drag(self.place_of(0, 1))
        column = [line.split(",")[0] for line in self.save().findtext("layer/data", "").split()]
        self.assertEqual(column[:3], [str(0xA0000000 + gid) for gid in (1, 2, 3)])

    def test_the_terrain_brush_joins_tiles_up(self) -> None:
        (self.folder / "colors.tsx").write_text(
            '<tileset name="colors" tilewidth="8" tileheight="8"><image source="colors.png"/><wangsets>'
            '<wangset name="roads" type="edge"><wangcolor name="road"/><wangtile tileid="0" wangid="0,0,1,0,0,0,0,0"/>'
            '<wangtile tileid="1" wangid="0,0,1,0,0,0,1,0"/><wangtile tileid="2" wangid="0,0,0,0,0,0,1,0"/>'
            '</wangset></wangsets></tileset>')
        self.open_small_map()
        self.window.press("t")
        self.drag(self.place_of(1.3, 1), self.place_of(3.7, 1))
        self.assertEqual(self.rows(self.save())[:3], ["000000", "012230", "000000"])

    def test_a_preview_shows_and_is_no_change(self) -> None:
        self.open_small_map()
        self.drag(self.place_of(1, 3), button=3)
        self.window.point_at(*self.place_of(4, 1))
        self.await_color(self.place_of(4, 1), GREEN)
        self.window.point_at(0, 0)
        self.await_color(self.place_of(4, 1), CANVAS)
        self.quit()

    def test_layers_are_added_renamed_reordered_and_hidden(self) -> None:
        self.open_small_map()
        self.window.press("ctrl+shift+n", "F2")
        self.window.xdotool("type", "<b>eds & boxes")
        self.window.press("Return", "ctrl+shift+Down", "ctrl+h")
        layers = [(layer.get("name"), layer.get("visible")) for layer in self.save().iter("layer")]
        self.assertEqual(layers, [("<b>eds & boxes", "0"), ("ground", None)])

    def test_a_locked_layer_is_left_alone(self) -> None:
        self.open_small_map()
        self.drag(self.place_of(1, 3), button=3)
        self.window.press("ctrl+l")
        self.drag(self.place_of(0, 0))
        self.window.press("ctrl+a", "Delete")
        root = self.save()
        self.assertEqual((self.rows(root), root[1].get("locked")), (["000000"] * 3 + ["123444"], "1"))
        self.window.press("ctrl+l", "ctrl+shift+a")
        self.drag(self.place_of(0, 0))
        self.assertEqual(self.rows(self.save())[0], "200000")

    def test_a_changed_image_is_loaded_anew_but_not_while_typing(self) -> None:
        self.open_small_map()
        self.window.press("F2")
        self.window.xdotool("type", "so")
        Image.new("RGBA", self.read_image("colors.png").shape[1::-1], BLUE).save(self.folder / "colors.png")
        self.window.xdotool("sleep", "2.5", "type", "il")
        self.window.press("Return")
        self.assertEqual(self.save()[1].get("name"), "soil")
        self.await_color(self.place_of(0, 3), BLUE)

    def test_land_is_raised_and_its_heights_are_saved(self) -> None:
        self.write_map(6, 6, tile_layer("ground", [[4] * 6] * 6),
                       grid='orientation="isometric" tilewidth="64" tileheight="32"')
        self.open("map.tmx")
        flat = self.render()
        self.window.press("u")
        for _ in range(2):
            self.drag(self.middle)
        self.save()
        self.assertFalse(np.array_equal(self.render(), flat))
        self.window.press("ctrl+z", "ctrl+z")
        self.save()
        self.assertTrue(np.array_equal(self.render(), flat))

    def write_hill(self, name: str, side: int, peak: Point) -> None:
        """A map of 6x6 cells, with heights that are for `side` x `side`."""
        heights = bytes((x, y) == peak for y in range(side + 1) for x in range(side + 1))
        value = f"{side}x{side} {base64.b64encode(zlib.compress(heights)).decode()}"
        self.write_map(6, 6, '<properties><property name="kilim:terrain" type="int" value="1"/>'
                       f'<property name="kilim:heights" value="{value}"/></properties>'
                       + tile_layer("ground", [[4] * 6] * 6), name,
                       grid='orientation="isometric" tilewidth="64" tileheight="32"')

    def test_it_asks_where_heights_belong_after_a_resize_elsewhere(self) -> None:
        self.write_hill("map.tmx", 3, (1, 1))
        self.write_hill("wanted.tmx", 6, (3, 2))
        self.start("map.tmx")
        self.answer("Place Heights", "Escape", text="1\t1\t")
        self.await_title("map.tmx")
        self.quit()
        self.start("map.tmx")
        self.answer("Place Heights", "Return", text="2\t1")
        self.save()
        run = self.kilim("diff", "wanted.tmx", "map.tmx")
        self.assertEqual((run.stdout, run.stderr), ("", ""))

    def test_a_wrong_land_property_does_not_keep_a_map_shut(self) -> None:
        self.write_map(6, 4, '<properties><property name="kilim:terrain" value="yes"/></properties>'
                       + tile_layer("ground", [[0] * 6] * 3 + [[1, 2, 3, 4, 4, 4]]))
        self.open("map.tmx")
        self.paint_a_cell()
        self.assertEqual([item.get("value") for item in self.save().iter("property")], ["yes"])

    def test_the_figure_falls_walks_and_is_stopped_by_a_wall(self) -> None:
        rows = [[0] * 6, [0, 0, 0, 0, 1, 0], [0, 0, 0, 0, 1, 0], [4] * 6]
        self.write_map(6, 4, '<properties><property name="side_on" type="bool" value="true"/></properties>'
                       + tile_layer("ground", rows))
        self.open("map.tmx")
        self.window.point_at(*self.place_of(1, 1))
        self.window.press("F5")
        self.window.xdotool("keydown", "Right")
        self.addCleanup(self.window.xdotool, "keyup", "Right")

        def figure_beside_wall() -> int:
            pixels = self.window.pixels()[:, :self.panels]
            ys, xs = np.nonzero((pixels == RED).all(axis=2))
            beside = pixels[ys.max() - 30:ys.max(), xs.min() - 12:xs.min() - 2].reshape(-1, 4)
            return len(np.unique(beside, axis=0))
        wait_for(figure_beside_wall, lambda colors: colors > 5)
        self.window.xdotool("sleep", "0.5")
        self.assertGreater(figure_beside_wall(), 5)
        self.window.xdotool("keyup", "Right")
        self.window.press("Escape")
        wait_for(figure_beside_wall, lambda colors: colors <= 3)
        self.quit()

    def test_closing_asks_and_can_be_cancelled(self) -> None:
        self.open_small_map()
        self.paint_a_cell()
        self.window.press("ctrl+q")
        self.answer("Unsaved Changes", "Escape")
        self.window.press("ctrl+q")
        self.answer("Unsaved Changes", "Return", then=None)
        self.assertEqual(self.window.finish()[0], 0)
        self.assertEqual(self.rows(ElementTree.parse(self.folder / "map.tmx").getroot())[0], "200000")

    def test_work_is_recovered_after_a_crash(self) -> None:
        for end in signal.SIGKILL, signal.SIGTERM:
            self.open_small_map()
            self.paint_a_cell()
            if end == signal.SIGKILL:
                wait_for(self.recovery_copies, bool)
            self.window.process.send_signal(end)
            self.window.finish()
            if end == signal.SIGTERM:
                (self.folder / "map.tmx").unlink()
            self.start("map.tmx")
            if end == signal.SIGTERM:
                self.answer("Problem", "Return", then=None)
            self.answer("Recover Work", "Return")
            root = self.save()
            self.assertEqual((self.rows(root)[0], root[0].get("source")), ("200000", "colors.tsx"))
            self.assertEqual(self.recovery_copies(), [])
            self.quit()

    def test_a_change_on_disk_is_followed_and_never_overwritten_unasked(self) -> None:
        self.open_small_map()
        self.write_map(6, 4, tile_layer("ground", [[4] * 6] * 3 + [[1, 2, 3, 4, 4, 4]]))
        self.await_color(self.place_of(3, 1), WHITE)
        self.paint_a_cell()
        self.write_map(6, 4, tile_layer("theirs", [[3] * 6] * 4))
        self.window.press("ctrl+s")
        self.answer("Replace File", "Escape")
        self.assertIn("theirs", (self.folder / "map.tmx").read_text())
        self.window.press("ctrl+s")
        self.answer("Replace File", "Return")
        self.await_title("map.tmx")
        self.assertEqual(self.rows(ElementTree.parse(self.folder / "map.tmx").getroot())[0], "244444")

    def test_a_failed_save_keeps_the_scene(self) -> None:
        self.open_small_map()
        self.paint_a_cell()
        (self.folder / "map.tmx").unlink()
        (self.folder / "map.tmx").mkdir()
        self.window.press("ctrl+s")
        self.answer("Not Saved", "Return", then=None)
        self.answer("Save Map", "Return", text="other.tmj")
        self.await_title("other.tmj")
        self.assertEqual(color_at(self.render(source="other.tmj"), 4, 4), GREEN)

    def test_an_export_is_the_map(self) -> None:
        self.open_small_map()
        self.window.press("ctrl+e")
        self.answer("Export PNG", "Return", text="picture")
        wait_for((self.folder / "picture.png").exists, bool)
        self.assertTrue(np.array_equal(self.read_image("picture.png"), self.render()))

    def test_neither_an_export_nor_a_save_replaces_what_the_map_is_made_of(self) -> None:
        self.write_map(6, 4, tile_layer("ground", [[1] * 6] * 4))
        (self.folder / "all.json").write_text('{"maps": [{"fileName": "map.tmx", "x": 0, "y": 0}]}')
        (self.folder / "set.tmx").symlink_to("colors.tsx")
        (self.folder / "world.tmx").symlink_to("all.json")
        sources = [self.folder / name for name in ("colors.png", "colors.tsx", "all.json")]
        before = [path.read_bytes() for path in sources]
        self.open("--level", "map", "all.json")
        for keys, chooser, name, refusal in (("ctrl+e", "Export PNG", "colors", "Problem"),
                                             ("ctrl+shift+s", "Save Map", "set", "Not Saved"),
                                             ("ctrl+shift+s", "Save Map", "world", "Not Saved")):
            self.window.press(keys)
            self.answer(chooser, "Return", text=name, then=None)
            self.answer("Replace File", "Return", then=None)
            self.answer(refusal, "Escape")
        self.assertEqual([path.read_bytes() for path in sources], before)

    def test_without_a_display_what_cannot_be_opened_is_still_said(self) -> None:
        for arguments, words in (["gone.tmx"], "gone.tmx"), ([str(ASSETS / "village.tmx")], "there is no display"):
            run = subprocess.run([os.path.join(os.environ["KILIM_BIN"], "kilim-edit"), *arguments], cwd=self.folder,
                                 env=ENVIRONMENT | {"GDK_BACKEND": "x11", "ASAN_OPTIONS": "detect_leaks=0"},
                                 capture_output=True, text=True)
            self.assertEqual(run.returncode, 1)
            self.assertIn(words, run.stderr)


if __name__ == "__main__":
    unittest.main()
