"""FetchContent brings the library, static or shared, and nothing else."""

import shutil
import unittest
from pathlib import Path

from consumers import COMPILER, ROOT, Consumer, run
from working_tree import commit_copy


class Fetched(Consumer):
    def test_the_first_program_runs(self) -> None:
        url = commit_copy(self.scratch / "kilim")
        project = shutil.copytree(Path(__file__).parent / "consumer", self.scratch / "consumer") / "fetched"
        build = self.scratch / "build"
        for shared in False, True:  # the second build reuses the objects of the first
            run("cmake", "-G", "Ninja", "-S", project, "-B", build, f"-DURL={url}", "-DTAG=main",
                f"-DBUILD_SHARED_LIBS={shared}", CC=COMPILER)
            run("cmake", "--build", build)
            self.check_first_program(build / "first_program", ROOT / "assets/village.tmx", shared)

        built = build / "_deps/kilim-build"
        self.check_shared_library(built / "src/libkilim.so")
        self.assertEqual({path.name for path in built.iterdir() if path.is_dir()}, {"CMakeFiles", "src", "adapters"})
        self.assertIn("CMAKE_BUILD_TYPE:STRING=\n", (build / "CMakeCache.txt").read_text())
        self.assertFalse((build / "CPackConfig.cmake").exists())


if __name__ == "__main__":
    unittest.main()
