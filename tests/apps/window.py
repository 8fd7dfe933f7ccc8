"""A display of the test's own, and a program's window on it, driven as a user would."""

import os
import subprocess
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TypeVar

import numpy as np
from PIL import ImageGrab
from scratch_maps import ENVIRONMENT, Pixels

SCREEN_WIDTH, SCREEN_HEIGHT = 800, 600
PATIENCE = 60  # seconds; only a failing test waits that long
# Mesa is slow to start, and leaks what LeakSanitizer then cannot name, so only tests of the GPU use it.
WITH_MESA = {"SDL_VIDEODRIVER": "x11", "SDL_RENDER_DRIVER": "opengl", "ASAN_OPTIONS": "detect_leaks=0"}
WITHOUT_MESA = {"SDL_VIDEODRIVER": "x11", "SDL_RENDER_DRIVER": "software", "SDL_FRAMEBUFFER_ACCELERATION": "0"}
WITH_PLAIN_GTK = {"GSETTINGS_BACKEND": "memory", "GSK_RENDERER": "cairo", "GDK_DEBUG": "gl-disable",
                  "GDK_DISABLE": "gl", "GTK_A11Y": "none", "DBUS_SESSION_BUS_ADDRESS": "disabled:"}
Result = TypeVar("Result")


def wait_for(look: Callable[[], Result], wanted: Callable[[Result], bool]) -> Result:
    deadline = time.monotonic() + PATIENCE
    while not wanted(seen := look()):
        assert time.monotonic() < deadline, f"gave up waiting, and last saw {seen!r}"
        time.sleep(0.03)
    return seen


@contextmanager
def virtual_display(width: int = SCREEN_WIDTH, height: int = SCREEN_HEIGHT) -> Iterator[str]:
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", f"{width}x{height}x24", "-nolisten", "tcp",
               "-noreset"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            assert server.stdout
            yield f":{int(server.stdout.readline())}"
        finally:
            server.terminate()


class Window:
    def __init__(self, display: str, folder: Path, program: str, *arguments: str,
                 environment: dict[str, str] | None = None) -> None:
        self.display = display
        self.environment = ENVIRONMENT | {"DISPLAY": display} | (WITH_MESA if "--gpu" in arguments else WITHOUT_MESA)
        self.environment |= environment or {}
        self.process = subprocess.Popen([os.path.join(os.environ["KILIM_BIN"], program), *arguments], cwd=folder,
                                        env=self.environment, stderr=subprocess.PIPE, text=True)
        self.id = ""

    def xdotool(self, *arguments: str | int) -> str:
        return subprocess.run(["xdotool", *map(str, arguments)], env=self.environment, stdout=subprocess.PIPE,
                              text=True).stdout.strip()

    def focus(self, title: str) -> None:
        """Waits for the window to appear. There is no window manager to give it the keys."""
        self.id = wait_for(lambda: self.xdotool("search", "--onlyvisible", "--name", title), bool)
        self.xdotool("windowfocus", "--sync", self.id)

    def title(self) -> str:
        return self.xdotool("getwindowname", self.id)

    def area(self) -> tuple[int, int, int, int]:
        geometry = dict(line.split("=") for line in self.xdotool("getwindowgeometry", "--shell", self.id).split())
        return int(geometry["X"]), int(geometry["Y"]), int(geometry["WIDTH"]), int(geometry["HEIGHT"])

    def pixels(self) -> Pixels:
        x, y, width, height = self.area()
        return np.asarray(ImageGrab.grab((x, y, x + width, y + height), xdisplay=self.display).convert("RGBA"))

    def point_at(self, x: int, y: int) -> None:
        self.xdotool("mousemove", "--window", self.id, x, y)

    def press(self, *keys: str) -> None:
        self.xdotool("key", *keys)

    def finish(self) -> tuple[int, str]:
        """Waits for the program to end, and returns its status and its messages."""
        said = self.process.communicate(timeout=PATIENCE)[1]
        return self.process.returncode, said

    def kill(self) -> None:
        self.process.kill()
        self.process.wait()
        assert self.process.stderr
        self.process.stderr.close()
