#!/usr/bin/python3
"""Compares what `kilim render` makes of each layer of an LDtk project with the PNGs that LDtk exported of it."""

import argparse
import csv
import re
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from PIL import Image

# "0000-Level--00-Layer-int.png" before LDtk 1.0; since then "Level__Layer-int.png" and "Level_bg.png".
EXPORT = re.compile(r"(?:\d+-)?(?P<level>\w+?)(?:_bg|(?:--\d+-|__)(?P<layer>\w+)(?P<values>-int)?)\.png")


def read(path: Path) -> NDArray[np.int16]:
    with Image.open(path) as image:
        return np.asarray(image.convert("RGBA").convert("RGBa"), dtype=np.int16)


def flags_for(name: re.Match[str]) -> list[str]:
    if name["values"]:
        return ["--show-layer", f"{name['layer']}.values", "--ignore-visibility", "--tilesize", "1"]
    return ["--show-layer", name["layer"] or "ldtk:background"]


def objection(kilim: str, project: Path, export: Path) -> str | None:
    name = EXPORT.fullmatch(export.name)
    if not name:
        return "its name is of no known form"
    with tempfile.TemporaryDirectory() as scratch:
        out = Path(scratch, "out.png")
        subprocess.run([kilim, "render", "--no-smoothing", "--level", name["level"], *flags_for(name), project, out],
                       check=True)
        got, want = read(out), read(export)
    if got.shape != want.shape:
        return f"its size is {want.shape[1::-1]}, not {got.shape[1::-1]}"
    if name["values"] and "--" in export.name:
        # That old export holds no more rows than columns; below them it is blank, though the layer's tiles go on.
        got, want = got[:got.shape[1]], want[:got.shape[1]]
    y, x = np.nonzero((got != want).any(axis=-1))
    if not name["layer"]:
        # Where a pixel of a scaled background lies on the edge between two of the image's, either may show.
        padded = np.pad(want, ((1, 1), (1, 1), (0, 0)), mode="edge")
        strays = np.all([(got[y, x] != padded[y + dy, x + dx]).any(axis=-1) for dy in range(3) for dx in range(3)], 0)
        y = y if len(y) > 0.05 * want[..., 0].size else y[strays]
    return f"{len(y)} pixels differ" if len(y) else None


def exports(corpus: Path) -> Iterator[tuple[Path, Path]]:
    with open(corpus / "details.tsv", newline="", encoding="utf-8") as file:
        for row in csv.DictReader(file, delimiter="\t"):
            if row["ldtk_exports"] != "-":
                yield from ((corpus / row["map"], png) for png in sorted((corpus / row["ldtk_exports"]).iterdir()))


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("kilim", help="path of the kilim program")
    parser.add_argument("corpus", type=Path, help="a folder whose details.tsv has the columns map and ldtk_exports")
    arguments = parser.parse_args()
    verdicts = {png: objection(arguments.kilim, project, png) for project, png in exports(arguments.corpus)}
    failures = [f"FAIL {png}: {why}" for png, why in verdicts.items() if why]
    print(*failures, f"LDtk's exports: {len(verdicts) - len(failures)} passed, {len(failures)} failed", sep="\n")
    return int(bool(failures) or not verdicts)


if __name__ == "__main__":
    sys.exit(main())
