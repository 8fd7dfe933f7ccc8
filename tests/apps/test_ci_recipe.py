"""The script in docs/ci.md, run on a repository."""

import os
import re
import subprocess
import unittest
from pathlib import Path

from scratch_maps import ENVIRONMENT, KILIM, ScratchMaps, tile_layer

RECIPE = re.findall(r"```bash\n(.*?)```", (Path(__file__).parents[2] / "docs/ci.md").read_text(), re.S)[0]
COMMIT = "git add . && git -c user.name=test -c user.email=test@example.org commit --quiet --message Paint"


class Recipe(ScratchMaps):
    def shell(self, script: str, *arguments: str) -> subprocess.CompletedProcess[str]:
        environment = ENVIRONMENT | {"PATH": f"{os.path.dirname(KILIM)}:{os.environ['PATH']}",
                                     "GIT_CONFIG_GLOBAL": os.devnull, "GIT_CONFIG_SYSTEM": os.devnull}
        return subprocess.run(["bash", "-c", script, "bash", *arguments], cwd=self.folder, env=environment,
                              capture_output=True, text=True)

    def test_it_previews_what_changed_and_fails_on_an_error(self) -> None:
        for name in ("same.tmx", "my map.tmx"):
            self.write_map(2, 1, tile_layer("a", [[1, 2]]), name)
        self.shell(f"git init --quiet --initial-branch main && {COMMIT} && git switch --quiet --create work")
        for name in ("new.tmx", "my map.tmx"):
            self.write_map(2, 1, tile_layer("a", [[1, 3]]), name)
        self.shell(COMMIT)
        run = self.shell(RECIPE, "main")
        self.assertEqual((run.returncode, run.stdout, run.stderr), (0, "", ""))
        self.assertEqual(sorted(os.listdir(self.folder / "previews")),
                         ["my map.tmx.diff.png", "my map.tmx.png", "new.tmx.diff.png", "new.tmx.png", "report.md"])
        self.assertEqual((self.folder / "previews/report.md").read_text(),
                         '    my map.tmx\n      layer "a": cell 1,0: colors#1 -> colors#2\n\n'
                         "    new.tmx\n      map: added\n\n")

        self.write_map(2, 1, tile_layer("a", [[1, 99]]), "same.tmx")
        run = self.shell(RECIPE, "main")
        self.assertNotEqual(run.returncode, 0)
        self.assertIn("same.tmx:3: error:", run.stdout)


if __name__ == "__main__":
    unittest.main()
