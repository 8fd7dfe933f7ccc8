"""`kilim tiles`: the pyramid, its folder, and its page in headless Chromium."""

import html
import os
import pty
import re
import signal
import subprocess
import unittest

import numpy as np

from ldtk_projects import level, write_project
from scratch_maps import ASSETS, BLUE, ENVIRONMENT, GREEN, KILIM, RED, Pixels, ScratchMaps, color_at, tile_layer


def chunks(*cells: tuple[int, int]) -> str:
    data = "".join(f'<chunk x="{x}" y="{y}" width="1" height="1">1</chunk>' for x, y in cells)
    return f'<layer><data encoding="csv">{data}</data></layer>'


class Tiles(ScratchMaps):
    def export(self, *flags: str, source: str = "map.tmx") -> set[str]:
        run = self.kilim("tiles", *flags, source, "site")
        self.assertEqual((run.returncode, run.stderr), (0, ""))
        site = self.folder / "site"
        return {str(path.relative_to(site).with_suffix("")) for path in site.glob("*/*/*.png")}

    def stitch(self, names: set[str], z: int) -> Pixels:
        whole = np.zeros((256 << z, 256 << z, 4), dtype=np.uint8)
        for at, x, y in (map(int, name.split("/")) for name in names):
            if at == z:
                whole[y * 256:, x * 256:][:256, :256] = self.read_image(f"site/{z}/{x}/{y}.png")
        return whole

    def test_the_last_level_is_the_picture_and_each_above_its_average(self) -> None:
        for name in ("village.tmx", "hexagonal.tmx", "terrain.tmx"):
            flags = ["--hide-shapes", "--uncropped", "--scale", "0.5"]
            names = self.export("--threads", "3", *flags, source=str(ASSETS / name))
            last = max(int(name.split("/")[0]) for name in names)
            picture, sharpest = self.render(*flags, source=str(ASSETS / name)), self.stitch(names, last)
            np.testing.assert_array_equal(sharpest[:picture.shape[0], :picture.shape[1]], picture)
            fours = sharpest.reshape(128 << last, 2, 128 << last, 2, 4)
            opaque = fours[..., 3].min(axis=(1, 3)) == 255
            self.assertLessEqual(np.abs(fours.mean(axis=(1, 3)) - self.stitch(names, last - 1))[opaque].max(), 0.5)

    def test_empty_tiles_are_neither_written_nor_visited(self) -> None:
        self.write_map(1, 1, chunks((0, 0), (100, 0)), attributes='infinite="1"')
        self.assertEqual(self.export(), {"0/0/0", "1/0/0", "1/1/0", "2/0/0", "2/3/0"})
        self.write_map(1, 1, chunks((-200000000, -200000000), (200000000, 200000000)), attributes='infinite="1"')
        self.assertEqual(len([name for name in self.export() if name.startswith("24/")]), 2)

    def test_what_reaches_far_from_its_place_is_not_lost(self) -> None:
        self.write_map(128, 128, '<tileset firstgid="9" tilewidth="8" tileheight="8"><tileoffset x="500" y="0"/>'
                       '<image source="colors.png"/></tileset><group offsety="600">'
                       + tile_layer("a", [[9]]) + '</group><objectgroup>'
                       '<object gid="2" x="900" y="10" width="400" height="8" rotation="90"/></objectgroup>')
        self.assertEqual({name for name in self.export() if name[0] == "3"}, {"3/1/2", "3/3/0", "3/3/1"})

    def test_an_earlier_export_is_replaced_and_other_files_stay(self) -> None:
        self.write_map(64, 1, tile_layer("a", [[1] * 64]))
        self.export()
        (self.folder / "site/CNAME").write_text("mine")
        self.write_map(1, 1, tile_layer("a", [[1]]))
        self.assertEqual(self.export(), {"0/0/0"})
        self.assertEqual(sorted(os.listdir(self.folder / "site")), ["0", "CNAME", "index.html", "leaflet"])
        for name in ("42", "0/0/notes.txt", "leaflet/plugin.js"):
            (self.folder / "site" / name).write_text("mine")
            run = self.kilim("tiles", "map.tmx", "site")
            self.assertEqual(run.returncode, 1)
            self.assertIn(f"site/{name} is in the way", run.stderr)
            (self.folder / "site" / name).unlink()

    def test_failures_leave_nothing_behind(self) -> None:
        self.write_map(1, 1, tile_layer("a", [[1]]))
        self.write_map(9000000, 9000000, '<imagelayer repeatx="1"><image source="colors.png"/></imagelayer>',
                       "vast.tmx")
        self.write_map(0, 0, "", "empty.tmx")
        (self.folder / "theirs").mkdir()
        (self.folder / "theirs/index.html").write_text("a home page")
        before = sorted(self.folder.rglob("*"))
        for status, words, arguments in [
                (1, "absent.tmx", "absent.tmx site"), (1, "libjs-leaflet", "--leaflet nowhere map.tmx site"),
                (1, "in the way", "map.tmx theirs"), (1, "map.tmx: cannot make", "map.tmx map.tmx"),
                (1, "past the limit", "vast.tmx site"), (1, "no size", "empty.tmx site"), (2, "MAP DIR", "map.tmx"),
                (2, "--threads", "--threads 0 map.tmx site"), (2, "--scale", "-s 1e9 map.tmx site")]:
            run = self.kilim("tiles", *arguments.split())
            self.assertEqual(run.returncode, status, run.stderr)
            self.assertIn(words, run.stderr)
            self.assertEqual(sorted(self.folder.rglob("*")), before)

    def test_progress_shows_on_a_terminal_and_a_signal_leaves_the_old_export(self) -> None:
        self.write_map(1, 1, tile_layer("a", [[1]]))
        self.export()
        self.write_map(10000, 10000, '<imagelayer repeatx="1" repeaty="1"><image source="colors.png"/></imagelayer>')
        before = sorted(self.folder.rglob("*"))
        screen, terminal = pty.openpty()
        with subprocess.Popen([KILIM, "tiles", "map.tmx", "site"], cwd=self.folder, env=ENVIRONMENT,
                              stderr=terminal) as process:
            os.close(terminal)
            shown = os.read(screen, 100)
            process.terminate()
        os.close(screen)
        self.assertIn(b"Cutting tiles   0%", shown)
        self.assertEqual((process.returncode, sorted(self.folder.rglob("*"))), (-signal.SIGTERM, before))

    def browse(self, script: str = "") -> tuple[str, Pixels]:
        """Opens the page from its folder, runs a script in it, and gives its DOM and a screenshot."""
        site = self.folder / "site"
        (site / "test.html").write_text((site / "index.html").read_text() + f"<script>{script}</script>")
        run = subprocess.run(
            ["chromium", "--headless", "--no-sandbox", "--disable-gpu", "--disable-background-networking",
             "--host-resolver-rules=MAP * ~NOTFOUND", f"--user-data-dir={self.folder}/profile", "--window-size=800,600",
             "--virtual-time-budget=5000", "--dump-dom", f"--screenshot={self.folder}/shot.png",
             (site / "test.html").as_uri()], env=ENVIRONMENT, capture_output=True, text=True, timeout=120, check=True)
        return run.stdout, self.read_image("shot.png")

    def test_the_page_shows_the_map_and_pans_and_zooms(self) -> None:
        self.write_map(256, 128, tile_layer("a", [[1] * 128 + [2] * 128] * 64 + [[3] * 128 + [0] * 128] * 64))
        self.export()
        dom, shot = self.browse()
        self.assertEqual([color_at(shot, x, y) for x, y in [(300, 200), (500, 200), (300, 330)]], [RED, GREEN, BLUE])
        self.assertEqual(set(re.findall(r'src="(\d)/', dom)), {"1"})
        dom, shot = self.browse("map.setZoom(3, {animate: false}); map.panBy([600, -260], {animate: false})")
        self.assertIn('src="3/6/0.png"', dom)
        self.assertEqual({color_at(shot, x, y) for x in (100, 700) for y in (100, 400)}, {GREEN})

    def test_names_stay_text(self) -> None:
        name = "</script></title><img src=x onerror=\"document.title='hacked'\">&amp;"
        file = "<b onclick='a'>&.ldtk"
        write_project(self.folder / file, [level(name, [], __bgColor="#ff0000")])
        self.export(source=file)
        dom, _ = self.browse("map.eachLayer(layer => layer.openTooltip())")
        self.assertIn("<title>&lt;b onclick='a'&gt;&amp;</title>", dom)
        self.assertIn("<h1>&lt;b onclick='a'&gt;&amp;</h1>", dom)
        self.assertRegex(dom, f'class="leaflet-tooltip [^>]*><span [^>]*>{re.escape(html.escape(name, quote=False))}<')


if __name__ == "__main__":
    unittest.main()
