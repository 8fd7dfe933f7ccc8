#!/usr/bin/python3
"""Measures how the processor time and peak memory of `kilim` grow with ten times as much of one thing in a map.
Linear is 10 and quadratic 100. What a map with one of the thing costs is taken off first. It needs GNU time."""

import argparse
import os
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import NamedTuple

from growth_maps import KINDS
from PIL import Image

WORST_GROWTH = 25  # leaves room for sorting, and for maps that outgrow the processor's caches
LEAST_SECONDS, LEAST_MEGABYTES = 0.004, 1  # less than this is lost in the noise of starting
MOST_SECONDS = 10
STEPS = {
    "info": "info --json {old}",
    "check": "check {old}",
    "draw": "render --no-smoothing --hide-shapes {old} out.png",
    "save TMX": "convert {old} out.tmx",
    "save JSON": "convert {old} out.tmj",
    "diff": "diff {old} {new}",
}
MANY_MAPS = ("maps of a world", "LDtk levels")  # which are saved one at a time


class Cost(NamedTuple):
    seconds: float
    megabytes: float


def write_maps(folder: Path, kind: str, count: int) -> dict[str, str]:
    paths = {}
    for version, name in enumerate(("old", "new")):
        files = KINDS[kind][0](count, version)
        (folder / name).mkdir(parents=True)
        Image.new("RGB", (16, 16), "teal").save(folder / name / "sheet.png")
        for file, text in files.items():
            (folder / name / file).write_text(text)
        paths[name] = f"{name}/{next(iter(files))}"
    return paths


def run(command: list[str], folder: Path) -> Cost:
    # A child of this process would count Python's memory as its own.
    wrapped = ["/usr/bin/time", "--quiet", "-f", "%M", "-o", "peak", "timeout", str(MOST_SECONDS), *command]
    with subprocess.Popen(wrapped, cwd=folder, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as process:
        _, status, usage = os.wait4(process.pid, 0)
    if os.waitstatus_to_exitcode(status) != int("diff" in command):
        sys.exit(f"failed, or took over {MOST_SECONDS} s: {' '.join(command)}")
    return Cost(usage.ru_utime + usage.ru_stime, int((folder / "peak").read_text()) / 1024)


def measure(kilim: str, kind: str, count: int, runs: int) -> dict[str, Cost]:
    costs = {}
    with tempfile.TemporaryDirectory() as scratch:
        paths = write_maps(Path(scratch), kind, count)
        for step, arguments in STEPS.items():
            if not (step.startswith("save") and kind in MANY_MAPS):
                costs[step] = min(run([kilim, *arguments.format(**paths).split()], Path(scratch)) for _ in range(runs))
    return costs


def growth(base: Cost, small: Cost, large: Cost) -> Cost:
    return Cost((large.seconds - base.seconds) / max(small.seconds - base.seconds, LEAST_SECONDS),
                (large.megabytes - base.megabytes) / max(small.megabytes - base.megabytes, LEAST_MEGABYTES))


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("kilim", type=Path, help="the program, from a release build")
    parser.add_argument("--kind", action="append", choices=KINDS, help="only this; can be repeated")
    parser.add_argument("--runs", type=int, default=3, help="the quickest counts (default 3)")
    options = parser.parse_args()
    print(f"| From | {' | '.join(STEPS)} | Slowest, and most memory |\n|{'---|' * (len(STEPS) + 2)}")
    worst = 0.0
    for kind in options.kind or KINDS:
        count = KINDS[kind][1]
        base, small, large = (measure(str(options.kilim.resolve()), kind, n, options.runs)
                              for n in (1, count, 10 * count))
        ratios = {step: growth(base[step], small[step], large[step]) for step in base}
        worst = max(worst, *(max(ratio) for ratio in ratios.values()))
        texts = [f"{ratios[step].seconds:.0f} / {ratios[step].megabytes:.0f}" if step in ratios else ""
                 for step in STEPS]
        most = f"{max(large.values()).seconds:.1f} s, {max(cost.megabytes for cost in large.values()):.0f} MiB"
        print(f"| {count:,} {kind} | {' | '.join(texts)} | {most} |", flush=True)
    return int(worst > WORST_GROWTH)


if __name__ == "__main__":
    sys.exit(main())
