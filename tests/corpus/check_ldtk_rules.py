#!/usr/bin/python3
"""Checks that LDtk's rules, run afresh, give the tiles that LDtk baked into each project of a corpus, in order.

Kilim gets a copy without those tiles. It is left only the list of cells where a rule with noise gave any.
"""

import argparse
import json
import subprocess
import sys
from collections import defaultdict
from pathlib import Path
from typing import Any

Tiles = dict[tuple[str, str], list[str]]  # by level and layer


def take_baked_tiles(project: dict[str, Any], folder: Path) -> Tiles:
    """Also moves the levels that have files of their own into the project."""
    groups = [group for layer in project["defs"]["layers"] for group in layer.get("autoRuleGroups", [])]
    noisy = {rule["uid"] for group in groups for rule in group["rules"] if rule["perlinActive"]}
    baked: Tiles = defaultdict(list)
    for level in [level for world in [project, *project.get("worlds", [])] for level in world["levels"]]:
        if level.get("externalRelPath"):
            level.update(json.loads((folder / level["externalRelPath"]).read_text()), externalRelPath=None)
        for layer in level["layerInstances"]:
            tiles = layer["autoLayerTiles"]
            for tile in tiles:
                numbers = [*tile["px"], *tile["src"], tile["f"], tile.get("a", 1), *tile["d"][:2]]
                baked[level["identifier"], layer["__identifier"]].append(" ".join(f"{n:.17g}" for n in numbers))
            layer["autoLayerTiles"] = [{"px": [0, 0], "src": [0, 0], "d": t["d"]} for t in tiles if t["d"][0] in noisy]
    return baked


def check(program: Path, path: Path) -> tuple[int, int]:
    """How many tiles are baked, and how many layers differ."""
    project = json.loads(path.read_text())
    baked = take_baked_tiles(project, path.parent)
    output = subprocess.run([program, path], input=json.dumps(project), stdout=subprocess.PIPE, text=True, check=True)
    made: Tiles = defaultdict(list)
    for line in output.stdout.splitlines():
        level, layer, tile = line.split(" ", 2)
        made[level, layer].append(tile)
    wrong = [key for key in sorted(baked.keys() | made.keys()) if baked[key] != made[key]]
    for key in wrong:
        theirs, ours = next(pair for pair in zip([*baked[key], "none"], [*made[key], "none"]) if pair[0] != pair[1])
        print(f"{path}: {'/'.join(key)}: LDtk has the tile '{theirs}' where Kilim has '{ours}'")
    return sum(map(len, baked.values())), len(wrong)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("programs", type=Path, help="the folder that holds ldtk-rules")
    parser.add_argument("corpus", type=Path)
    arguments = parser.parse_args()
    results = [check(arguments.programs / "ldtk-rules", path) for path in sorted(arguments.corpus.rglob("*.ldtk"))]
    tiles, wrong = sum(result[0] for result in results), sum(result[1] for result in results)
    print(f"{tiles} baked tiles in {len(results)} projects; {wrong} layers differ")
    return 1 if wrong or not tiles else 0


if __name__ == "__main__":
    sys.exit(main())
