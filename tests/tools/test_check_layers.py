"""The layering check passes what the design allows, and fails the rest."""

import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

CHECK = Path(__file__).parents[2] / "tools/check_layers.py"
HEADERS = ["include/kilim/kilim.h", "src/base/a.h", "src/map/a.h", "src/raster/a.h", "src/view/inner.h",
           "apps/common/a.h", "apps/view/a.h", "tests/support/a.h"]


def check(source: str, include: str) -> subprocess.CompletedProcess[str]:
    with tempfile.TemporaryDirectory() as root:
        for name, text in {**dict.fromkeys(HEADERS, ""), source: f"#include <stdio.h>\n#include {include}\n"}.items():
            Path(root, name).parent.mkdir(parents=True, exist_ok=True)
            Path(root, name).write_text(text)
        return subprocess.run([sys.executable, str(CHECK), root], capture_output=True, text=True)


class Layers(unittest.TestCase):
    def test_downward_includes_pass(self) -> None:
        for source, include in [("src/map/b.c", '"base/a.h"'), ("src/map/b.c", '"map/a.h"'),
                                ("src/format/tmx/b.c", '"map/a.h"'), ("src/base/b.c", "<kilim/kilim.h>"),
                                ("apps/cli/b.c", '"common/a.h"'), ("apps/view/b.c", "<SDL.h>"),
                                ("src/base/system_b.c", "<windows.h>")]:
            with self.subTest(source=source, include=include):
                self.assertEqual(check(source, include).returncode, 0)

    def test_other_includes_fail(self) -> None:
        for source, include, why in [
            ("src/base/b.c", '"map/a.h"', "not below"),
            ("src/base/b.c", '"../map/a.h"', "not below"),
            ("src/base/b.c", "<map/a.h>", "not below"),
            ("src/map/b.c", '"raster/a.h"', "not below"),
            ("apps/cli/b.c", '"view/a.h"', "not below"),
            ("apps/view/b.c", '"view/inner.h"', "private"),
            ("examples/b.c", '"../src/base/a.h"', "private"),
            ("include/kilim/b.h", '"base/a.h"', "private"),
            ("src/view/b.c", "<cairo.h>", "programs only"),
            ("src/raster/b.inc", '"map/a.h"', "not below"),
            ("src/base/b.c", "<pthread.h>", "one operating system"),
            ("bench/b.c", '"support/a.h"', "no row"),
        ]:
            with self.subTest(source=source, include=include):
                run = check(source, include)
                self.assertEqual(run.returncode, 1)
                self.assertRegex(run.stdout, f"{source}:2: .*{why}")

    def test_a_new_folder_needs_a_row(self) -> None:
        run = check("src/sound/b.c", "<math.h>")
        self.assertEqual(run.returncode, 1)
        self.assertIn("src/sound/b.c: its folder is in no row", run.stdout)


if __name__ == "__main__":
    unittest.main()
