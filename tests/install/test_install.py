"""What `cmake --install` leaves is all that a program needs, wherever the prefix is moved to."""

import os
import re
import shlex
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

FLAGS = os.environ["KILIM_C_FLAGS"]  # a library built with sanitizers needs them in its users too
SHARED = os.environ["KILIM_LIBRARY_TYPE"] == "SHARED_LIBRARY"


def run(*command: str | Path, **environment: str) -> str:
    done = subprocess.run(command, env=os.environ | environment, capture_output=True, text=True)
    assert done.returncode == 0, f"{command} gave {done.returncode}:\n{done.stdout}{done.stderr}"
    return done.stdout


def as_cxx(program: str) -> str:
    """C++ cannot take the address of a compound literal, so the desc goes into a variable."""
    program, count = re.subn(r"^(.*)&\(kilim_view_desc\)(\{.*\})", r"kilim_view_desc desc = \2;\n\1&desc", program,
                             flags=re.MULTILINE)
    assert count == 1
    return program


class Installed(unittest.TestCase):
    prefix: Path
    libraries: Path
    project: Path
    village: Path

    @classmethod
    def setUpClass(cls) -> None:
        scratch = Path(tempfile.mkdtemp())
        cls.addClassCleanup(shutil.rmtree, scratch)
        run("cmake", "--install", os.environ["KILIM_BUILD_DIR"], "--prefix", scratch / "first")
        cls.prefix = (scratch / "first").rename(scratch / "moved")
        cls.libraries = next(cls.prefix.rglob("kilim.pc")).parents[1]
        cls.village = cls.prefix / "share/kilim/assets/village.tmx"
        cls.project = scratch / "consumer"
        shutil.copytree(Path(__file__).parent / "consumer", cls.project)
        (cls.project / "first_program.cpp").write_text(as_cxx((cls.project / "first_program.c").read_text()))

    def check_first_program(self, program: Path) -> None:
        run(program, self.village)
        failed = subprocess.run([str(program), "absent.tmx"], capture_output=True, text=True)
        self.assertEqual(failed.returncode, 1)
        self.assertIn("absent.tmx", failed.stderr)

    def test_pkg_config(self) -> None:
        flags = run("pkg-config", "--cflags", "--libs", "kilim", PKG_CONFIG_PATH=str(self.libraries / "pkgconfig"))
        for compiler, standard, source in [(os.environ["KILIM_C_COMPILER"], "c17", "first_program.c"),
                                           ("c++", "c++20", "first_program.cpp")]:
            with self.subTest(source):
                program = self.project / standard
                run(compiler, f"-std={standard}", "-Wall", "-Wpedantic", "-Werror", self.project / source, "-o",
                    program, f"-Wl,-rpath,{self.libraries}", *shlex.split(f"{FLAGS} {flags}"))
                self.check_first_program(program)

    def test_find_package(self) -> None:
        build = self.project / "build"
        run("cmake", "-G", "Ninja", "-S", self.project, "-B", build, f"-DCMAKE_PREFIX_PATH={self.prefix}",
            CC=os.environ["KILIM_C_COMPILER"], CFLAGS=FLAGS, CXXFLAGS=FLAGS)
        run("cmake", "--build", build)
        self.check_first_program(build / "from_c")
        self.check_first_program(build / "from_cxx")

    def test_the_sdl_adapters_link_both_ways(self) -> None:
        packages = os.pathsep.join([str(self.libraries / "pkgconfig"), os.environ.get("PKG_CONFIG_PATH", "")])
        source = self.project / "with_sdl"
        for name in sorted(path.stem for path in self.libraries.glob("pkgconfig/kilim-sdl?.pc")):
            with self.subTest(name):
                flags = run("pkg-config", "--cflags", "--libs", name, PKG_CONFIG_PATH=packages)
                run(os.environ["KILIM_C_COMPILER"], source / "main.c", "-o", source / name,
                    f"-Wl,-rpath,{self.libraries}", *shlex.split(f"{FLAGS} {flags}"))
                build = source / name[-4:]
                run("cmake", "-G", "Ninja", "-S", source, "-B", build, f"-DCMAKE_PREFIX_PATH={self.prefix}",
                    f"-DSDL={name[-4:]}", CC=os.environ["KILIM_C_COMPILER"], CFLAGS=FLAGS)
                run("cmake", "--build", build)
                for program in source / name, build / "with_sdl":
                    self.assertIn("needs a renderer", run(program))

    def test_the_programs_run(self) -> None:
        picture = self.project / "village.png"
        run(self.prefix / "bin/kilim", "render", "--size", "64", self.village, picture)
        self.assertEqual(picture.read_bytes()[:4], b"\x89PNG")
        for program in "kilim-view", "kilim-edit":
            if Path(os.environ["KILIM_BIN"], program).exists():
                self.assertIn("Kilim", run(self.prefix / "bin" / program, "--version"))

    @unittest.skipUnless(SHARED, "the library is static")
    def test_the_shared_library_stands_alone(self) -> None:
        library = self.libraries / "libkilim.so"
        header = run("objdump", "-p", library)
        self.assertRegex(header, r"SONAME +libkilim\.so\.\d+\n")
        self.assertNotRegex(header, r"NEEDED +lib(SDL|cairo|pango|glib|gtk|X11)")
        exported = run("nm", "--dynamic", "--defined-only", "--format=just-symbols", library).split()
        self.assertIn("kilim_map_load", exported)
        self.assertEqual([name for name in exported if not name.startswith(("kilim_", "_"))], [])


if __name__ == "__main__":
    unittest.main()
