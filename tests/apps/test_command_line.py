"""What all commands share: text on the terminal, `-` as OUT, help, and the spelling of flags."""

import json
import os
import pty
import subprocess
import unicodedata
import unittest

from ldtk_projects import level, values_layer, write_project
from scratch_maps import ENVIRONMENT, KILIM, ScratchMaps, size_of, tile_layer

HOSTILE = "a\x1b[2J\x07\x9b\x7f\r\u202e\nkilim: forged"
SPELLED_OUT = r"a\x1b[2J\x07\u009b\x7f\x0d\u202e\nkilim: forged"


class CommandLine(ScratchMaps):
    def setUp(self) -> None:
        super().setUp()
        self.write_map(2, 1, tile_layer("Ground", [[1, 2]]) + '<objectgroup><object id="1" name="Öl"/></objectgroup>')

    def raw(self, *arguments: str | bytes) -> subprocess.CompletedProcess[bytes]:
        return subprocess.run([KILIM, *arguments], cwd=self.folder, capture_output=True,
                              env=ENVIRONMENT | {"TMPDIR": str(self.folder)})

    def on_terminal(self, *arguments: str) -> tuple[int, bytes]:
        screen, terminal = pty.openpty()
        run = subprocess.run([KILIM, *arguments], cwd=self.folder, env=ENVIRONMENT, stdout=terminal, stderr=terminal)
        shown = os.read(screen, 1 << 16).replace(b"\r\n", b"\n")
        os.close(screen)
        os.close(terminal)
        return run.returncode, shown

    def assert_plain(self, output: bytes) -> None:
        text = output.decode()
        self.assertEqual([c for c in text if unicodedata.category(c) in ("Cc", "Cf") and c != "\n"], [], text)
        self.assertNotIn("\nkilim: forged", text)

    def test_a_maps_text_stays_text(self) -> None:
        (self.folder / "bad.tmj").write_text(json.dumps({
            "orientation": "orthogonal", "width": 1, "height": 1, "tilewidth": 8, "tileheight": 8,
            "tilesets": [{"firstgid": 1, "source": HOSTILE}],
            "layers": [{"type": "objectgroup", "name": HOSTILE, "objects": [{"id": 1, "name": HOSTILE}]}]}))
        for command in ("render bad.tmj o.png", "convert bad.tmj o.tmx", "info bad.tmj", "check bad.tmj",
                        "info --json bad.tmj", "check --json bad.tmj", "diff map.tmx bad.tmj", "tiles bad.tmj site"):
            run = self.raw(*command.split())
            self.assert_plain(run.stdout + run.stderr)
            self.assertIn(b"forged", run.stdout + run.stderr)
        self.assertIn(SPELLED_OUT, self.raw("info", "bad.tmj").stderr.decode())
        self.assertEqual(json.loads(self.raw("info", "--json", "bad.tmj").stdout)["layers"][0]["name"], HOSTILE)
        self.assert_plain(self.on_terminal("convert", "bad.tmj", "-")[1])

    def test_so_do_file_names_that_a_wildcard_brings_in(self) -> None:
        for name in (HOSTILE.encode(), b"--" + HOSTILE.encode(), b"-\x1b", b"latin\x9b\xff.tmx"):
            for arguments in ([b"info", name], [b"check", name], [b"render", b"map.tmx", name + b".jpg"], [name]):
                run = self.raw(*arguments)
                self.assertNotEqual(run.returncode, 0)
                self.assert_plain(run.stdout + run.stderr)
        self.assertIn("Ünï 地図", self.kilim("info", "Ünï 地図").stderr)

    def test_a_name_that_matches_nothing_is_a_warning(self) -> None:
        self.render("--hide-layer", "GROUND", "--show-object", "öL")
        for flag in ("--hide-layer", "--show-layer", "--hide-object", "--show-object"):
            run = self.kilim("render", flag, "Typo", "map.tmx", "out.png")
            self.assertEqual((run.returncode, run.stderr),
                             (0, f"kilim: warning: map.tmx: {flag} 'Typo' matches no {flag[7:]}\n"))
        self.assertIn("'Öl' matches no layer", self.kilim("tiles", "--hide-layer", "Öl", "map.tmx", "site").stderr)

    def test_pictures_on_standard_output(self) -> None:
        for command in ("render map.tmx {}", "render --size 4 map.tmx {}", "diff --image {} /dev/null map.tmx"):
            to_file = self.raw(*command.format("out.png").split())
            before = set(self.folder.iterdir())
            run = self.raw(*command.format("-").split())
            self.assertEqual((run.returncode, run.stdout, run.stderr),
                             (to_file.returncode, (self.folder / "out.png").read_bytes(), to_file.stdout))
            self.assertEqual(set(self.folder.iterdir()), before)
        self.assertEqual(self.raw("render", "gone.tmx", "-").stdout, b"")
        self.assertEqual(self.raw("render", "--frames", "2", "map.tmx", "-").returncode, 2)
        self.assertEqual(self.raw("tiles", "map.tmx", "-").returncode, 2)
        self.assertEqual(set(self.folder.iterdir()), before)
        status, shown = self.on_terminal("render", "map.tmx", "-")
        self.assertEqual((status, b"is a terminal" in shown), (1, True))

    def test_maps_on_standard_output(self) -> None:
        self.kilim("convert", "map.tmx", "out.tmx")
        self.kilim("convert", "map.tmx", "out.tmj")
        for arguments, name in (("map.tmx", "out.tmx"), ("-f json map.tmx", "out.tmj"), ("out.tmj", "out.tmj")):
            run = self.raw("convert", *arguments.split(), "-")
            self.assertEqual((run.returncode, run.stdout, run.stderr), (0, (self.folder / name).read_bytes(), b""))
        self.assertFalse((self.folder / "-").exists())
        write_project(self.folder / "game.ldtk", [level("A", [values_layer("Walls", [[1, 0], [0, 1]])])])
        self.assertIn("written only when OUT is a file", self.kilim("convert", "game.ldtk", "-").stderr)

    def test_help(self) -> None:
        for command in ("render", "convert", "info", "check", "diff", "tiles"):
            run = self.kilim("help", command)
            self.assertEqual((run.returncode, run.stdout), (0, self.kilim(command, "--help").stdout))
        self.assertEqual(self.kilim("help").stdout, self.kilim("--help").stdout)
        self.assertEqual(self.kilim("help", "paint").returncode, 2)

    def test_tmxrasterizers_spellings(self) -> None:
        for flags in ("-s=2", "-s2", "-as=2", "-t=16", "--scale=2", "-platform offscreen -s 2", "-platform=xcb -s=2",
                      "-s=2 --platform minimal"):
            self.assertEqual(size_of(self.render(*flags.split())), (32, 16), flags)
        for flags in ("-s =2", "--scale==2", "-s="):
            self.assertEqual(self.kilim("render", *flags.split(), "map.tmx", "out.png").returncode, 2, flags)
        run = self.kilim("render", "map.tmx", "--hide-layer", "-platform", "out.png", "-platform", "offscreen")
        self.assertIn("'-platform' matches no layer", run.stderr)


if __name__ == "__main__":
    unittest.main()
