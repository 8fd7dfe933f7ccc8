#!/usr/bin/python3
"""Times painting in kilim-edit's real window, on a small map and on a 4096x4096 one: from a motion of the pointer
until the screen shows the painted cell. It needs Xvfb and xdotool."""

import argparse
import ctypes
import os
import statistics
import subprocess
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

from PIL import Image

RED, GREEN = 0xFF0000, 0x00FF00
CANVAS = range(316, 940, 32), range(148, 740, 64)  # points of the default window, a cell apart at the first zoom


class Screen:
    def __init__(self, name: str) -> None:
        self.x11, self.xtest = ctypes.CDLL("libX11.so.6"), ctypes.CDLL("libXtst.so.6")
        self.x11.XOpenDisplay.restype = self.x11.XGetImage.restype = ctypes.c_void_p
        self.display = ctypes.c_void_p(self.x11.XOpenDisplay(name.encode()))
        self.root = ctypes.c_ulong(self.x11.XDefaultRootWindow(self.display))

    def color_at(self, x: int, y: int) -> int:
        image = ctypes.c_void_p(self.x11.XGetImage(self.display, self.root, x, y, 1, 1, ctypes.c_long(-1), 2))
        color: int = self.x11.XGetPixel(image, 0, 0) & 0xFFFFFF
        self.x11.XDestroyImage(image)
        return color

    def point_at(self, x: int, y: int) -> None:
        self.xtest.XTestFakeMotionEvent(self.display, 0, x, y, ctypes.c_ulong(0))
        self.x11.XFlush(self.display)

    def time_until(self, act: Callable[[], object], x: int, y: int, color: int) -> float:
        start = time.monotonic()
        act()
        while self.color_at(x, y) != color:
            if time.monotonic() - start > 30:
                raise TimeoutError(f"the screen never showed {color:06x} at {x}, {y}")
            time.sleep(0.001)
        return (time.monotonic() - start) * 1000


def write_map(folder: Path, side: int) -> None:
    """All green, but for a red cell beside the middle."""
    sheet = Image.new("RGB", (64, 32), "#00ff00")
    sheet.paste("#ff0000", (32, 0, 64, 32))
    sheet.save(folder / "sheet.png")
    rows = ["1," * side] * side
    rows[side // 2] = "1," * (side // 2) + "2," + "1," * (side // 2 - 1)
    (folder / "map.tmx").write_text(
        f'<map orientation="orthogonal" width="{side}" height="{side}" tilewidth="32" tileheight="32"><tileset '
        'firstgid="1" tilewidth="32" tileheight="32"><image source="sheet.png"/></tileset>'
        f'<layer width="{side}" height="{side}"><data encoding="csv">{"".join(rows)[:-1]}</data></layer></map>')


def xdotool(*arguments: str) -> None:
    subprocess.run(["xdotool", *arguments], check=True, stdout=subprocess.DEVNULL)


def measure(screen: Screen) -> str:
    screen.time_until(lambda: None, 636, 436, RED)
    xdotool("search", "--onlyvisible", "--name", "Kilim$", "windowfocus", "--sync", "mousemove", "636",
            "436", "click", "3", "mousemove", "284", "148", "mousedown", "1", "sleep", "0.5")
    times = []
    for row, y in enumerate(CANVAS[1]):
        for x in CANVAS[0][::-1 if row % 2 else 1]:
            times.append(screen.time_until(lambda: screen.point_at(x, y), x, y, RED))
    xdotool("mouseup", "1", "key", "ctrl+z", "f", "sleep", "2")
    fill = screen.time_until(lambda: xdotool("click", "1"), 604, 84, RED)
    xdotool("sleep", "1")
    undo = screen.time_until(lambda: xdotool("key", "ctrl+z"), 604, 84, GREEN)
    return (f"stroke median {statistics.median(times):.0f} ms, slowest {max(times):.0f} ms; "
            f"filling the map {fill:.0f} ms, undoing that {undo:.0f} ms")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("editor", type=Path, help="the path of kilim-edit")
    editor = parser.parse_args().editor.resolve()
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1280x800x24", "-nolisten", "tcp", "-noreset"]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as server, tempfile.TemporaryDirectory() as folder:
        try:
            assert server.stdout
            os.environ.update(DISPLAY=f":{int(server.stdout.readline())}", XDG_DATA_HOME=folder, GDK_BACKEND="x11",
                              GSK_RENDERER="cairo", GTK_A11Y="none")
            for side in 128, 4096:
                write_map(Path(folder), side)
                with subprocess.Popen([editor, "map.tmx"], cwd=folder, env=os.environ | {
                        "XDG_DATA_HOME": f"{folder}/{side}"}) as program:
                    try:
                        print(f"{side}x{side}: {measure(Screen(os.environ['DISPLAY']))}", flush=True)
                    finally:
                        program.kill()
        finally:
            server.terminate()


if __name__ == "__main__":
    main()
