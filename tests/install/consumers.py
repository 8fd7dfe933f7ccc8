"""What the tests of installing share."""

import os
import subprocess
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).parents[2]
BUILD = os.environ["KILIM_BUILD_DIR"]
COMPILER, CXX_COMPILER = os.environ["KILIM_C_COMPILER"], os.environ["KILIM_CXX_COMPILER"]
FLAGS = os.environ["KILIM_C_FLAGS"]  # a library built with sanitizers needs them in its users too


def run(*command: str | Path, **environment: str) -> str:
    done = subprocess.run(command, env=os.environ | environment, capture_output=True, text=True)
    assert done.returncode == 0, f"{command} gave {done.returncode}:\n{done.stdout}{done.stderr}"
    return done.stdout


class Consumer(unittest.TestCase):
    scratch: Path

    @classmethod
    def setUpClass(cls) -> None:
        folder = tempfile.TemporaryDirectory()
        cls.addClassCleanup(folder.cleanup)
        cls.scratch = Path(folder.name)

    def check_first_program(self, program: Path, sample: Path, shared: bool) -> None:
        run(program, sample)
        failed = subprocess.run([str(program), "absent.tmx"], capture_output=True, text=True)
        self.assertEqual(failed.returncode, 1)
        self.assertIn("absent.tmx", failed.stderr)
        self.assertEqual("libkilim.so." in run("objdump", "-p", program), shared)

    def check_shared_library(self, library: Path) -> None:
        self.assertRegex(run("objdump", "-p", library), rf"SONAME +{library.name}\.\d+\n")
        exported = run("nm", "--dynamic", "--defined-only", "--format=just-symbols", library).split()
        self.assertTrue(exported)
        self.assertEqual([name for name in exported if not name.startswith("kilim_")], [])
