"""The programs in CPack's .deb and tarball show the sample that comes with them."""

import os
import shutil
import unittest
from pathlib import Path

import numpy as np
from consumers import BUILD, ROOT, Consumer, run
from window import WITH_PLAIN_GTK, Window, virtual_display, wait_for

BUILT = Path(os.environ["KILIM_BIN"])


def color_count(window: Window) -> int:
    """Of colours that are far from grey, which a window's own parts hardly have."""
    pixels = window.pixels()[..., :3]
    return len(np.unique(pixels[np.ptp(pixels, axis=2) > 60] // 16, axis=0))


class Packages(Consumer):
    def pack(self, generator: str, pattern: str) -> Path:
        run("cpack", "--config", f"{BUILD}/CPackConfig.cmake", "-G", generator, "-B", self.scratch / generator)
        [package] = (self.scratch / generator).glob(pattern)
        shutil.rmtree(package.with_name("_CPack_Packages"))
        return package

    def check_prefix(self, prefix: Path) -> None:
        for name in "kilim.h", "kilim.pc", "kilim-config.cmake", "kilim-render.1", "copyright":
            self.assertTrue(any(prefix.rglob(name)), name)
        sample = prefix / "share/kilim/assets/village.tmx"
        run(prefix / "bin/kilim", "render", sample, prefix / "installed.png")
        run(BUILT / "kilim", "render", ROOT / "assets/village.tmx", prefix / "built.png")
        self.assertEqual((prefix / "installed.png").read_bytes(), (prefix / "built.png").read_bytes())
        for program in "kilim-view", "kilim-edit":
            if (BUILT / program).exists():
                self.check_window(prefix / "bin" / program, sample)

    def check_window(self, program: Path, sample: Path) -> None:
        home = {"XDG_DATA_HOME": str(self.scratch), "XDG_CONFIG_HOME": str(self.scratch)}
        with virtual_display(1280, 800) as display:
            window = Window(display, self.scratch, str(program), str(sample), environment=WITH_PLAIN_GTK | home)
            try:
                window.focus("village")
                wait_for(lambda: color_count(window), lambda count: count > 10)
            finally:
                window.kill()

    def test_the_tarball(self) -> None:
        run("tar", "--extract", "--file", self.pack("TGZ", "*.tar.gz"), "--directory", self.scratch)
        [prefix] = self.scratch.glob("kilim-*")
        self.check_prefix(prefix)

    @unittest.skipUnless(shutil.which("dpkg-shlibdeps"), "there is no dpkg-dev")
    def test_the_deb(self) -> None:
        package = self.pack("DEB", "kilim_*.deb")
        self.assertRegex(run("dpkg-deb", "--field", package, "Depends"), "libexpat1.*libpng16")
        run("dpkg-deb", "--extract", package, self.scratch / "root")
        self.check_prefix(self.scratch / "root/usr")


if __name__ == "__main__":
    unittest.main()
