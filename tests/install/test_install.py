"""What `cmake --install` leaves is all that a program needs, wherever the prefix is moved to."""

import os
import re
import shlex
import shutil
import unittest
from pathlib import Path

from consumers import BUILD, COMPILER, CXX_COMPILER, FLAGS, Consumer, run

SHARED = os.environ["KILIM_LIBRARY_TYPE"] == "SHARED_LIBRARY"


def as_cxx(program: str) -> str:
    """C++ cannot take the address of a compound literal, so the desc goes into a variable."""
    program, count = re.subn(r"^(.*)&\(kilim_view_desc\)(\{.*\})", r"kilim_view_desc desc = \2;\n\1&desc", program,
                             flags=re.MULTILINE)
    assert count == 1
    return program


class Installed(Consumer):
    prefix: Path
    libraries: Path
    project: Path
    village: Path

    @classmethod
    def setUpClass(cls) -> None:
        super().setUpClass()
        scratch = cls.scratch
        run("cmake", "--install", BUILD, "--prefix", scratch / "first")
        cls.prefix = (scratch / "first").rename(scratch / "moved")
        cls.libraries = next(cls.prefix.rglob("kilim.pc")).parents[1]
        cls.village = cls.prefix / "share/kilim/assets/village.tmx"
        cls.project = scratch / "consumer"
        shutil.copytree(Path(__file__).parent / "consumer", cls.project)
        (cls.project / "first_program.cpp").write_text(as_cxx((cls.project / "first_program.c").read_text()))

    def test_each_header_compiles_alone_as_c11_and_cxx17(self) -> None:
        headers = sorted((self.prefix / "include/kilim").glob("*.h"))
        self.assertIn("kilim.h", [header.name for header in headers])
        for compiler, language, standard in (COMPILER, "c", "c11"), (CXX_COMPILER, "c++", "c++17"):
            run(compiler, f"-std={standard}", "-Wall", "-Wextra", "-Wconversion", "-pedantic-errors", "-Werror",
                "-Wno-unused-function", "-fsyntax-only", f"-I{self.prefix}/include", "-x", language, *headers)

    def test_pkg_config(self) -> None:
        flags = run("pkg-config", "--cflags", "--libs", "kilim", PKG_CONFIG_PATH=str(self.libraries / "pkgconfig"))
        for compiler, standard, source in [(COMPILER, "c17", "first_program.c"),
                                           (CXX_COMPILER, "c++20", "first_program.cpp")]:
            with self.subTest(source):
                program = self.project / standard
                run(compiler, f"-std={standard}", "-Wall", "-Wpedantic", "-Werror", self.project / source, "-o",
                    program, f"-Wl,-rpath,{self.libraries}", *shlex.split(f"{FLAGS} {flags}"))
                self.check_first_program(program, self.village, SHARED)

    def test_find_package(self) -> None:
        build = self.project / "build"
        run("cmake", "-G", "Ninja", "-S", self.project, "-B", build, f"-DCMAKE_PREFIX_PATH={self.prefix}",
            CC=COMPILER, CXX=CXX_COMPILER, CFLAGS=FLAGS, CXXFLAGS=FLAGS)
        run("cmake", "--build", build)
        self.check_first_program(build / "from_c", self.village, SHARED)
        self.check_first_program(build / "from_cxx", self.village, SHARED)
        self.assertIn("needs a view", run(build / "with_gl"))

    def test_the_opengl_adapter_links_by_pkg_config(self) -> None:
        flags = run("pkg-config", "--cflags", "--libs", "kilim-gl", PKG_CONFIG_PATH=str(self.libraries / "pkgconfig"))
        program = self.project / "with_gl"
        run(COMPILER, self.project / "with_gl.c", "-o", program, f"-Wl,-rpath,{self.libraries}",
            *shlex.split(f"{FLAGS} {flags}"))
        self.assertIn("needs a view", run(program))

    def test_the_sdl_adapters_link_both_ways(self) -> None:
        packages = os.pathsep.join([str(self.libraries / "pkgconfig"), os.environ.get("PKG_CONFIG_PATH", "")])
        source = self.project / "with_sdl"
        for name in sorted(path.stem for path in self.libraries.glob("pkgconfig/kilim-sdl?.pc")):
            with self.subTest(name):
                flags = run("pkg-config", "--cflags", "--libs", name, PKG_CONFIG_PATH=packages)
                run(COMPILER, source / "main.c", "-o", source / name,
                    f"-Wl,-rpath,{self.libraries}", *shlex.split(f"{FLAGS} {flags}"))
                build = source / name[-4:]
                run("cmake", "-G", "Ninja", "-S", source, "-B", build, f"-DCMAKE_PREFIX_PATH={self.prefix}",
                    f"-DSDL={name[-4:]}", CC=COMPILER, CFLAGS=FLAGS)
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
        self.assertNotRegex(run("objdump", "-p", self.libraries / "libkilim.so"),
                            r"NEEDED +lib(SDL|cairo|pango|glib|gtk|X11)")
        for library in self.libraries.glob("libkilim*.so"):
            self.check_shared_library(library)


if __name__ == "__main__":
    unittest.main()
