"""Building and running C programs against the installed library, as its users do."""

import os
import shlex
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]


class CPrograms(unittest.TestCase):
    folder: Path
    libraries: Path

    @classmethod
    def setUpClass(cls) -> None:
        cls.folder = Path(tempfile.mkdtemp())
        cls.addClassCleanup(shutil.rmtree, cls.folder)
        subprocess.run(["cmake", "--install", os.environ["KILIM_BUILD_DIR"], "--prefix", cls.folder / "prefix"],
                       check=True, stdout=subprocess.DEVNULL)
        cls.libraries = next(cls.folder.rglob("kilim.pc")).parents[1]

    def output_of(self, *command: str | Path) -> str:
        packages = os.pathsep.join([str(self.libraries / "pkgconfig"), os.environ.get("PKG_CONFIG_PATH", "")])
        done = subprocess.run(command, cwd=self.folder, env=os.environ | {"PKG_CONFIG_PATH": packages},
                              capture_output=True, text=True)
        self.assertEqual(done.returncode, 0, f"{command[0]}:\n{done.stdout}{done.stderr}")
        return done.stdout

    def symbols(self) -> list[str]:
        library = next(self.libraries.glob("libkilim.*"))
        return self.output_of("nm", "--extern-only", "--defined-only", "--format=just-symbols", library).split()

    def run_program(self, source: str, *flags: str) -> str:
        (self.folder / "program.c").write_text(source, encoding="utf-8")
        needed = self.output_of("pkg-config", "--cflags", "--libs", "kilim")
        self.output_of(os.environ["KILIM_C_COMPILER"], *shlex.split(os.environ["KILIM_C_FLAGS"]), "-std=c17", "-O0",
                       "-Wall", "-Werror", *flags, "program.c", "-o", "program", f"-Wl,-rpath,{self.libraries}",
                       *shlex.split(needed))
        return self.output_of(self.folder / "program")
