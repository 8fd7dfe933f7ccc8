#!/usr/bin/python3
"""Write Kilim's sample art and maps."""
import argparse
from pathlib import Path

import hexagonal
import isometric
import village


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", nargs="?", type=Path, default=Path(__file__).resolve().parents[2] / "assets",
                        help="where to write (default: the repository's assets folder)")
    folder = parser.parse_args().folder
    for part in (village, isometric, hexagonal):
        part.write(folder)


if __name__ == "__main__":
    main()
