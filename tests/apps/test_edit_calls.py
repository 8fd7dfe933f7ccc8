"""The editor's source files do not call one another in a circle, as their object files tell."""

import graphlib
import os
import subprocess
import unittest
from pathlib import Path


def symbols(path: Path, flag: str) -> list[str]:
    listing = subprocess.check_output(["nm", "--extern-only", "--portability", flag, path], text=True)
    return [line.split()[0] for line in listing.splitlines() if not line.startswith("__")]


class Calls(unittest.TestCase):
    def test_there_is_no_circle(self) -> None:
        sources = Path(__file__).parents[2] / "apps/edit"
        built = Path(os.environ["KILIM_BUILD_DIR"], "apps/edit/CMakeFiles")
        objects = [next(built.glob(f"*/{source.relative_to(sources)}.o")) for source in sources.rglob("*.c")]
        homes = {name: path.stem for path in objects for name in symbols(path, "--defined-only")}
        calls = {path.stem: {homes[name] for name in symbols(path, "--undefined-only") if name in homes}
                 for path in objects}
        self.assertIn("document.c", calls["main.c"])
        graphlib.TopologicalSorter(calls).prepare()  # names a circle in its exception


if __name__ == "__main__":
    unittest.main()
