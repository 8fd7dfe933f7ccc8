#!/usr/bin/python3
"""Write Kilim's sample art and maps."""
import argparse
from pathlib import Path

import backdrops
import dungeon
import dusk
import figures
import gameplay
import ground64
import hexagonal
import island
import isometric
import platforms
import transport
import village


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", nargs="?", type=Path, default=Path(__file__).resolve().parents[2] / "assets",
                        help="where to write (default: the repository's assets folder)")
    folder = parser.parse_args().folder
    for part in (village, isometric, hexagonal, figures, platforms, gameplay, backdrops, ground64, island, transport,
                 dungeon, dusk):
        part.write(folder)


if __name__ == "__main__":
    main()
