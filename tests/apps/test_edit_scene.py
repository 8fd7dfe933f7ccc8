"""Objects, land and light in the editor's real window. The tests without one have the details."""

import unittest
import xml.etree.ElementTree as ElementTree

import numpy as np
from editor_window import EditorWindow
from PIL import Image
from scratch_maps import GREEN, color_at, tile_layer
from window import wait_for


def properties_of(element: ElementTree.Element) -> dict[str, tuple[str | None, str | None]]:
    return {item.attrib["name"]: (item.get("type"), item.get("value"))
            for item in element.iterfind("properties/property")}


class Scene(EditorWindow):
    def open_meadow(self) -> None:
        Image.new("RGBA", (64, 32), GREEN).save(self.folder / "grass.png")
        grass = '<tileset firstgid="7" tilewidth="64" tileheight="32"><image source="grass.png"/></tileset>'
        self.write_map(10, 10, grass + tile_layer("ground", [[7] * 10] * 10),
                       grid='orientation="isometric" tilewidth="64" tileheight="32"')
        self.open("map.tmx")

    def test_objects_are_found_and_all_get_a_name_and_a_typed_property(self) -> None:
        objects = "".join(f'<object id="{number}" name="{name}" x="8" y="8" width="8" height="8"/>'
                          for number, name in enumerate(("door", "bell", "Back Door"), 1))
        self.write_map(6, 4, f'<objectgroup name="events">{objects}</objectgroup>')
        self.open("map.tmx")
        self.window.press("ctrl+f")
        self.window.xdotool("type", "door")
        self.window.press("Return", "F2")
        self.window.xdotool("type", "gate")
        self.window.press("Return")
        self.await_title("*")
        self.window.press("alt+p")
        self.window.xdotool("sleep", "0.7", "key", "Return")
        self.answer("Add Property", "Return", text="kilim:opaque")
        self.window.press("w")
        self.drag(self.place_of(3, 2))
        self.window.xdotool("sleep", "0.5", "type", "Inn")
        self.window.press("shift+Return", "B", "Return")

        *events, sign = self.save().iter("object")
        opaque = {"kilim:opaque": ("bool", "true")}
        self.assertEqual([(event.get("name"), properties_of(event)) for event in events],
                         [("gate", opaque), ("bell", {}), ("gate", opaque)])
        self.assertEqual(sign.findtext("text"), "Inn\nB")
        self.quit()

    def test_generated_land_shows_at_once_and_a_light_brings_the_evening(self) -> None:
        self.open_meadow()
        flat = self.window.pixels()[100:700, self.panels - 200:self.panels]
        self.window.press("ctrl+shift+g")
        wait_for(lambda: self.window.pixels()[100:700, self.panels - 200:self.panels],
                 lambda seen: not np.array_equal(seen, flat))
        self.answer("Generate Land", "Escape")
        self.await_title("map.tmx")
        self.window.press("ctrl+shift+g")
        self.answer("Generate Land", "Return", text="7\t\t\t2\t0")
        self.window.press("h")
        self.drag(self.middle)

        def is_dark_far_from_it() -> bool:
            red, green = color_at(self.window.pixels(), self.middle[0] - 200, self.middle[1])[:2]
            return red == 0 and green < 120
        wait_for(is_dark_far_from_it, bool)
        self.assertGreater(color_at(self.window.pixels(), self.middle[0] - 20, self.middle[1])[1], 150)
        root = self.save()
        self.assertLessEqual({"kilim:heights", "kilim:ambient"}, properties_of(root).keys())
        self.assertEqual(properties_of(next(root.iter("object")))["kilim:light"][0], "color")

    def test_a_lake_stops_the_figure_in_a_turned_view(self) -> None:
        self.open_meadow()
        x, y = self.middle
        self.window.press("q", "ctrl+g", "j")
        self.drag((x - 330, y), (x + 330, y))
        self.window.point_at(x, y - 120)
        self.window.press("F5")
        self.window.xdotool("keydown", "Down")
        self.addCleanup(self.window.xdotool, "keyup", "Down")

        def rows_from_feet_to_water() -> int:
            pixels = self.window.pixels()[100:700, x - 200:x + 200].astype(int)
            red, green, blue = pixels[..., 0], pixels[..., 1], pixels[..., 2]
            figure, water = np.nonzero((red > green + 20).any(axis=1))[0], np.nonzero((blue > 100).sum(axis=1) > 300)[0]
            return int(water.min() - figure.max()) if len(figure) and len(water) else 999
        wait_for(rows_from_feet_to_water, lambda rows: rows < 30)
        self.window.xdotool("sleep", "1")
        self.assertGreater(rows_from_feet_to_water(), -20)


if __name__ == "__main__":
    unittest.main()
