#!/usr/bin/python3
"""Checks that each folder includes only folders in lower rows, and that only the library sees inside the library."""

import argparse
import re
import sys
from collections.abc import Iterator
from pathlib import Path

ROWS = [
    ["include/kilim"],
    ["src/base"],
    ["src/grid", "src/image"],
    ["src/list"],
    ["src/map", "src/raster"],
    ["src/play", "src/rules"],
    ["src/format", "src/scene", "src/edit"],
    ["src/light"],
    ["src/view", "src/saves"],
    ["src/load"],
    ["adapters/sdl", "adapters/gl"],
    ["apps/common"],
    ["apps/edit/document"],
    ["apps/edit/tools"],
    ["apps/edit/panels"],
    ["apps/cli", "apps/view", "apps/edit", "examples", "bench"],
]
ROW_OF = {folder: row for row, folders in enumerate(ROWS) for folder in folders}
TOP_FOLDERS = sorted({folder.split("/")[0] for folder in ROW_OF})
LIBRARY = ("include/", "src/")
SEARCH_PATH = ["include", "src", "apps", "adapters", "adapters/sdl", "adapters/sdl/include", "adapters/gl/include",
               "tests", "."]
INCLUDE = re.compile(r'\s*#\s*include\s*([<"])([^>"]+)[>"]')
OF_ONE_SYSTEM = re.compile(r"sys/|(dirent|dlfcn|fcntl|io|process|pthread|strings|unistd|windows)\.h")
FOR_PROGRAMS_ONLY = re.compile(r"SDL|cairo|pango|glib|gtk|gdk|X11|wayland")


def folder_of(path: Path) -> str | None:
    """The folder of ROWS that holds a path from the root."""
    return next((folder for folder in ROW_OF if path.is_relative_to(folder)), None)


def objection(folder: str, header: Path) -> str | None:
    """Why `folder` may not include a header of the project's."""
    other = folder_of(header)
    if other is None:
        return "it is in no row"
    if other.startswith("src/") and not folder.startswith("src/"):
        return "it is private to the library"
    if other != folder and ROW_OF[other] >= ROW_OF[folder]:
        return f"{other} is not below it"
    return None


def faults_in(root: Path, source: Path) -> Iterator[str]:
    folder = folder_of(source)
    if folder is None:
        yield f"{source}: its folder is in no row of {Path(__file__).name}"
        return
    for number, line in enumerate((root / source).read_text(encoding="utf-8").splitlines(), 1):
        if not (include := INCLUDE.match(line)):
            continue
        quote, name = include.groups()
        places = [str(source.parent), *SEARCH_PATH] if quote == '"' else SEARCH_PATH
        if not folder.startswith(LIBRARY):
            places = sorted(places, key=lambda place: place == "src")
        found = [path.resolve() for place in places if (path := root / place / name).is_file()]
        why = None
        if found and found[0].is_relative_to(root):
            why = objection(folder, found[0].relative_to(root))
        elif folder.startswith(LIBRARY) and FOR_PROGRAMS_ONLY.match(name):
            why = "it is for programs only"
        elif folder.startswith(LIBRARY) and OF_ONE_SYSTEM.match(name) and not source.match("src/base/system*"):
            why = "it belongs to one operating system, and so in src/base/system*"
        if why:
            yield f"{source}:{number}: {folder} may not include {name}: {why}"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("root", nargs="?", type=Path, default=Path(__file__).parent.parent)
    root = parser.parse_args().root.resolve()
    sources = sorted(path.relative_to(root) for top in TOP_FOLDERS for path in (root / top).rglob("*")
                     if path.suffix in (".c", ".h", ".inc"))
    faults = [fault for source in sources for fault in faults_in(root, source)]
    print(*faults, f"{len(sources)} files, {len(faults)} faults", sep="\n")
    return int(bool(faults) or not sources)


if __name__ == "__main__":
    sys.exit(main())
