#!/usr/bin/python3
"""Runs `kilim automap` on the cases that a folder's manifest.tsv lists, and compares each with its expected map."""

import argparse
import csv
import subprocess
import sys
import tempfile
from pathlib import Path


def find_fault(kilim: Path, folder: Path, case: dict[str, str]) -> str | None:
    with tempfile.TemporaryDirectory() as scratch:
        result = Path(scratch) / "result.tmx"
        commands: list[list[str | Path]] = [
            [kilim, "automap", "--rules", folder / case["rules"], folder / case["map"], result],
            [kilim, "diff", folder / case["expected"], result],
        ]
        for command in commands:
            run = subprocess.run(command, capture_output=True, text=True, check=False)
            if run.returncode:
                return f"{command[1]} ended with {run.returncode}\n{run.stdout}{run.stderr}"
    return None


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("kilim", type=Path)
    parser.add_argument("folder", type=Path)
    arguments = parser.parse_args()
    with open(arguments.folder / "manifest.tsv", encoding="utf-8") as manifest:
        cases = list(csv.DictReader(manifest, delimiter="\t"))
    passed = 0
    for case in cases:
        fault = find_fault(arguments.kilim, arguments.folder, case)
        if fault:
            print(f"{case['map']}: {fault}")
        passed += not fault
    print(f"{passed} of {len(cases)} cases pass")
    return 0 if cases and passed == len(cases) else 1


if __name__ == "__main__":
    sys.exit(main())
