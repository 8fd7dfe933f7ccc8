"""A game that fetches Kilim, with a compiler and CMake alone. `scripts/test outside` provides sources and Wine."""

import functools
import json
import os
import re
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

import numpy as np
from PIL import Image
from working_tree import ROOT, commit_copy

SOURCES = ROOT / "build/sources"
VILLAGE = ROOT / "assets/village.tmx"
TEMPORARY = tempfile.TemporaryDirectory()
SCRATCH = Path(TEMPORARY.name)


def tearDownModule() -> None:
    TEMPORARY.cleanup()


def run(*command: str | Path, status: int = 0, **environment: str) -> str:
    done = subprocess.run(command, cwd=SCRATCH, env=os.environ | environment, capture_output=True, text=True)
    assert done.returncode == status, f"{command} gave {done.returncode}:\n{done.stdout}{done.stderr}"
    return done.stdout + done.stderr


@functools.cache
def game_options() -> list[str | Path]:
    project = shutil.copytree(Path(__file__).parent / "consumer", SCRATCH / "consumer") / "game"
    return ["-G", "Ninja", "-S", project, f"-DURL={commit_copy(SCRATCH / 'kilim')}",
            f"-DKILIM_DEPENDENCY_SOURCES={SOURCES}", "-DCMAKE_EXPORT_COMPILE_COMMANDS=ON"]


def make_bare_root() -> Path:
    """A system that has the C library and no other."""
    root = SCRATCH / "root"
    for name in run("dpkg-query", "--listfiles", "libc6", "libc6-dev", "linux-libc-dev").splitlines():
        if name.startswith(("/lib", "/usr/lib", "/usr/include")) and "/gconv" not in name and os.path.isfile(name):
            copy = root / name[1:]
            copy.parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(name, copy)
    for folder in "lib", "lib64":  # which the system may have merged into /usr
        if not (root / folder).exists():
            (root / folder).symlink_to(f"usr/{folder}")
    return root


@functools.cache
def linux_game() -> Path:
    """Static, with a zlib of its own."""
    build = SCRATCH / "linux"
    only_there = [f"-DCMAKE_FIND_ROOT_PATH_MODE_{kind}=ONLY" for kind in ("INCLUDE", "LIBRARY", "PACKAGE")]
    run("cmake", *game_options(), "-B", build, f"-DCMAKE_SYSROOT={make_bare_root()}", *only_there,
        "-DCMAKE_C_FLAGS_RELEASE=-O0", f"-DOWN_ZLIB={SOURCES}/zlib")
    run("cmake", "--build", build)
    run(build / "game", VILLAGE, "linux")
    return build


@functools.cache
def windows_game() -> Path:
    """With DLLs and an SDL of its own. It shares the dependencies that the `windows` preset has built, if any."""
    build = SCRATCH / "windows"
    run("cmake", *game_options(), "-B", build, "--toolchain", ROOT / "cmake/mingw.cmake", "-DBUILD_SHARED_LIBS=ON",
        f"-DKILIM_DEPENDENCY_DIR={ROOT}/build/windows/dependencies", f"-DOWN_SDL={ROOT}/build/windows-root")
    run("cmake", "--build", build)
    run("wine", build / "game.exe", VILLAGE, "windows")
    return build


def command_for(build: Path, source: str) -> str:
    entries = json.loads((build / "compile_commands.json").read_text())
    return str(next(entry["command"] for entry in entries if entry["file"].endswith(source)))


def check_yajl(*flags: str | Path) -> int:
    run("cc", ROOT / "cmake/recipes/check_yajl.c", *flags, "-o", "check_yajl")
    return subprocess.run(SCRATCH / "check_yajl").returncode


class Outside(unittest.TestCase):
    def test_linux_draws_with_no_library_of_the_systems(self) -> None:
        needed = re.findall(r"NEEDED +(\w+)", run("objdump", "-p", linux_game() / "game"))
        self.assertEqual(set(needed) - {"libm", "ld"}, {"libc"})
        for i in range(3):
            drawn = np.fromfile(SCRATCH / f"linux-{i}.rgba", np.uint8).reshape(480, 640, 4)
            with Image.open(SCRATCH / f"linux-{i}.png") as image:
                saved = np.asarray(image.convert("RGBA"))
            opaque = drawn[..., 3] == 255
            self.assertGreater(len(np.unique(drawn.view(np.uint32))), 30)
            np.testing.assert_array_equal(saved[opaque], drawn[opaque])

    def test_linux_uses_the_games_zlib(self) -> None:
        link = run("ninja", "-C", linux_game(), "-t", "commands", "game").splitlines()[-1]
        self.assertIn("libzlibstatic.a", link)
        self.assertNotIn("dependencies/zlib", link)

    def test_linux_game_keeps_its_own_flags_options_and_installation(self) -> None:
        build = linux_game()
        self.assertNotRegex(command_for(build, "game/main.c"), r" -(W|D|f|std|O)|/src ")
        cache = (build / "CMakeCache.txt").read_text()
        self.assertEqual(re.findall(r"^(?!KILIM_|CMAKE_|FETCHCONTENT_)(\w+):BOOL", cache, re.MULTILINE), [])
        self.assertEqual(re.findall(r"CMAKE_BUILD_TYPE:STRING=\w|CMAKE_INSTALL_LIBDIR|\nCPACK_", cache), [])
        run("cmake", "--install", build, "--prefix", "installed")
        self.assertEqual([path.name for path in (SCRATCH / "installed").rglob("*") if path.is_file()], ["game"])

    def test_linux_patches_the_yajl_that_it_builds(self) -> None:
        prefix = linux_game() / "_deps/kilim-build/dependencies/yajl"
        self.assertEqual(check_yajl(f"-I{prefix}/include", prefix / "lib/libyajl.a"), 0)

    def test_linux_refuses_an_unpatched_yajl_and_a_wrong_archive(self) -> None:
        prefix = SCRATCH / "unpatched"
        shutil.copytree(SOURCES / "yajl/src/api", prefix / "include/yajl")
        sources = [path for path in (SOURCES / "yajl/src").glob("*.c") if path.stem != "yajl_version"]
        run("cc", "-shared", "-fPIC", f"-I{prefix}/include", *sources, "-o", prefix / "libyajl.so")
        flags = f"Cflags: -I{prefix}/include\nLibs: -L{prefix} -lyajl\n"
        (prefix / "yajl.pc").write_text("Name: yajl\nDescription: unpatched\nVersion: 2.1.0\n" + flags)
        (prefix / "2.1.0.tar.gz").write_text("something else")
        for name in "zlib", "png", "expat":  # in case the system lacks them
            (prefix / name).symlink_to(SOURCES / name)
        said = run("cmake", "-G", "Ninja", "-S", ROOT, "-B", prefix / "build", f"-DKILIM_DEPENDENCY_SOURCES={prefix}",
                   status=1, PKG_CONFIG_PATH=str(prefix))
        self.assertIn("could not be shown to be patched", said)
        self.assertIn("its SHA-256 is", " ".join(said.split()))
        self.assertIn("KILIM_YAJL_LINKS:INTERNAL=TRUE", (prefix / "build/CMakeCache.txt").read_text())

    def test_windows_draws_the_same_bytes(self) -> None:
        linux_game()
        windows_game()
        for name in (f"{i}.{kind}" for i in range(3) for kind in ("rgba", "png")):
            linux, windows = (SCRATCH / f"{system}-{name}" for system in ("linux", "windows"))
            self.assertTrue(linux.read_bytes() == windows.read_bytes(), name)

    def test_windows_dlls_export_kilims_names_alone(self) -> None:
        build = windows_game()
        self.assertIn("DLL Name: libkilim.dll", run("x86_64-w64-mingw32-objdump", "-p", build / "game.exe"))
        for name in "libkilim.dll", "libkilim-gl.dll", "libkilim-sdl2.dll":
            table = run("x86_64-w64-mingw32-objdump", "-p", build / name).split("[Ordinal/Name Pointer] Table")[1]
            exported = re.findall(r"\] (\w+)", table.split("\n\n")[0])
            self.assertTrue(exported)
            self.assertEqual([symbol for symbol in exported if not symbol.startswith("kilim_")], [])

    def test_windows_adapter_uses_the_games_sdl(self) -> None:
        self.assertIn("SDL_OF_THE_GAME", command_for(windows_game(), "adapters/sdl/draw.c"))
        self.assertIn("needs a renderer", run("wine", windows_game() / "with_sdl.exe"))


if __name__ == "__main__":
    unittest.main()
