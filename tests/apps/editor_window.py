"""Drives `kilim-edit` in a real window, and finds its way by the colours on the screen."""

import xml.etree.ElementTree as ElementTree
from contextlib import ExitStack

import numpy as np
from numpy.typing import NDArray
from scratch_maps import ENVIRONMENT, Color, ScratchMaps, color_at, tile_layer
from window import WITH_PLAIN_GTK, Window, virtual_display, wait_for

Point = tuple[int, int]
CANVAS = (58, 60, 66, 255)
BANNER = (107, 78, 22, 255)
CELL = 32  # on the screen, for every map here


class EditorWindow(ScratchMaps):
    display: str

    @classmethod
    def setUpClass(cls) -> None:
        stack = ExitStack()
        cls.addClassCleanup(stack.close)
        cls.display = stack.enter_context(virtual_display(1280, 800))

    def start(self, *arguments: str) -> None:
        home = str(self.folder / "home")
        self.window = Window(self.display, self.folder, "kilim-edit", *arguments, environment=WITH_PLAIN_GTK | {
            "XDG_DATA_HOME": home, "XDG_CONFIG_HOME": home, "LC_ALL": "C.UTF-8", "G_DEBUG": "fatal-criticals",
            "ASAN_OPTIONS": ENVIRONMENT["ASAN_OPTIONS"] + ":detect_leaks=0"})  # GTK frees little as it ends
        self.addCleanup(self.window.kill)

    def open(self, *arguments: str) -> None:
        self.start(*arguments)
        self.window.focus("Kilim$")
        self.find_map()

    def open_small_map(self) -> None:
        self.write_map(6, 4, tile_layer("ground", [[0] * 6] * 3 + [[1, 2, 3, 4, 4, 4]]))
        self.open("map.tmx")

    def await_area(self, color: Color, least: int, left: int) -> NDArray[np.bool_]:
        def look() -> NDArray[np.bool_]:
            return np.asarray((self.window.pixels()[:, left:] == color).all(axis=2))
        wait_for(lambda: bool(look().sum() > least), bool)
        return look()

    def box_of(self, color: Color, left: int) -> tuple[int, int, int, int]:
        """Waits for a colour to show, and gives the left, top, right and bottom of it."""
        rows, columns = np.nonzero(self.await_area(color, 200, left))
        return left + columns.min(), rows.min(), left + columns.max() + 1, rows.max() + 1

    def find_map(self) -> None:
        """A map starts in the middle of the canvas."""
        shown = self.await_area(CANVAS, 200000, 0)
        shown |= (self.window.pixels() == BANNER).all(axis=2)
        columns, rows = np.nonzero(shown.sum(axis=0) > 300)[0], np.nonzero(shown.sum(axis=1) > 300)[0]
        self.middle = (columns[0] + columns[-1] + 1) // 2, (rows[0] + rows[-1] + 1) // 2
        self.panels = columns[-1] + 1

    def place_of(self, x: float, y: float) -> Point:
        """The middle of a cell of a 6x4 map, or a point between cells."""
        return (int(self.middle[0] + (x + 0.5 - 3) * CELL),
                int(self.middle[1] + (y + 0.5 - 2) * CELL))

    def drag(self, *points: Point, button: int = 1) -> None:
        self.window.point_at(*points[0])
        self.window.xdotool("mousedown", button)
        for point in points[1:]:
            self.window.point_at(*point)
        self.window.xdotool("mouseup", button)

    def await_color(self, point: Point, color: Color) -> None:
        wait_for(lambda: color_at(self.window.pixels(), point[0], point[1]), lambda seen: seen == color)

    def await_title(self, start: str) -> None:
        wait_for(self.window.title, lambda title: str(title).startswith(start))

    def answer(self, title: str, key: str, text: str | None = None, then: str | None = "Kilim$") -> None:
        self.window.focus(title)
        dialog = self.window.id
        if text is not None:
            self.window.press("ctrl+a")
            self.window.xdotool("type", text)
        self.window.press(key)

        def is_gone() -> bool:
            shown = self.window.xdotool("sleep", "0.4", "search", "--onlyvisible", "--name", title).split()
            if dialog in shown and text is not None:  # a file chooser ignores Enter until it has looked at the name
                self.window.press(key)
            return dialog not in shown
        wait_for(is_gone, bool)
        if then:
            self.window.focus(then)

    def save(self, name: str = "map.tmx") -> ElementTree.Element:
        self.await_title("*")
        self.window.press("ctrl+s")
        self.await_title(name)
        return ElementTree.parse(self.folder / name).getroot()

    def quit(self) -> None:
        self.window.press("ctrl+q")
        status, said = self.window.finish()
        self.assertEqual(status, 0, said)
