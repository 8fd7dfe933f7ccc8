#!/usr/bin/python3
"""Saves every map of a corpus as TMX and as JSON in another folder, and checks that nothing is lost.

Both copies must load as the same model as the original, and tmxrasterizer must draw the TMX as it draws the original.
The corpus has a manifest.tsv with the columns "map", "format" and "class".
"""

import argparse
import csv
import os
import re
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

from PIL import Image

Image.MAX_IMAGE_PIXELS = None
SAME_BYTES = "same bytes\n"

Picture = tuple[tuple[int, int], bytes]


@dataclass
class Outcome:
    fault: str = ""
    warnings: str = ""
    drawn: bool = False
    same_bytes: bool = False


def rasterize(source: Path, picture: Path) -> Picture | None:
    """The size and pixels, or None for a map that this version of Tiled refuses."""
    environment = os.environ | {"QT_QPA_PLATFORM": "offscreen"}
    command = ["tmxrasterizer", "--no-smoothing", str(source), str(picture)]
    if subprocess.run(command, env=environment, capture_output=True).returncode:
        return None
    with Image.open(picture) as image:
        return image.size, image.convert("RGBA").tobytes()


def looks_like(original: Picture, saved: Path, original_format: str) -> bool:
    picture = saved.with_suffix(".png")
    if rasterize(saved, picture) == original:
        return True
    # Tiled 1.8.2 reads the repeat of an image layer from TMX alone, so it drew a JSON original without.
    saved.write_bytes(re.sub(rb' repeat[xy]="1"', b"", saved.read_bytes()))
    return original_format == "tmj" and rasterize(saved, picture) == original


def check(programs: Path, source: Path, file_format: str) -> Outcome:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        command = [str(programs / "round-trip"), str(source), str(folder / "map.tmx"), str(folder / "map.tmj")]
        run = subprocess.run(command, capture_output=True, text=True, errors="replace")
        outcome = Outcome(warnings=run.stdout.replace(SAME_BYTES, ""), same_bytes=SAME_BYTES in run.stdout)
        if run.returncode:
            outcome.fault = run.stderr.strip() or f"exit {run.returncode}"
        elif file_format in ("tmx", "tmj"):
            original = rasterize(source, folder / "original.png")
            outcome.drawn = original is not None
            if original and not looks_like(original, folder / "map.tmx", file_format):
                outcome.fault = "tmxrasterizer draws the saved TMX differently"
        return outcome


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("programs", type=Path, help="the folder that holds round-trip")
    parser.add_argument("corpus", type=Path)
    parser.add_argument("--only", default="", metavar="TEXT", help="only the maps with this in their path")
    parser.add_argument("--verbose", action="store_true", help="also show warnings, and the maps whose bytes change")
    arguments = parser.parse_args()
    programs, corpus = arguments.programs.resolve(), arguments.corpus.resolve()
    with open(corpus / "manifest.tsv", encoding="utf-8") as manifest:
        rows = list(csv.DictReader(manifest, delimiter="\t"))
    rows = [row for row in rows if row["class"] != "invalid" and arguments.only in row["map"]]

    with ThreadPoolExecutor(os.cpu_count()) as pool:
        outcomes = list(pool.map(lambda row: check(programs, corpus / row["map"], row["format"]), rows))
    for row, outcome in zip(rows, outcomes):
        if outcome.fault:
            print(f"FAIL {row['map']}: {outcome.fault}")
        if arguments.verbose and row["class"] != "ldtk" and not outcome.same_bytes:
            print(f"other bytes: {row['map']}")
        if arguments.verbose and outcome.warnings:
            print(f"{row['map']}:\n{outcome.warnings}", end="")
    failed = sum(bool(outcome.fault) for outcome in outcomes)
    print(f"saving: {len(rows) - failed} passed, {failed} failed; {sum(outcome.drawn for outcome in outcomes)} "
          f"compared in tmxrasterizer; {sum(outcome.same_bytes for outcome in outcomes)} saved byte for byte")
    return 1 if failed or not rows else 0


if __name__ == "__main__":
    sys.exit(main())
