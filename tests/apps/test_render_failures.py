"""What `kilim` says, returns and leaves behind when things go wrong."""

import os
import pty
import resource
import signal
import subprocess
import unittest

from scratch_maps import ASSETS, ENVIRONMENT, KILIM, ScratchMaps, size_of, tile_layer


class Failures(ScratchMaps):
    def setUp(self) -> None:
        super().setUp()
        self.write_map(2, 1, tile_layer("a", [[1, 2]]))
        (self.folder / "out.png").write_text("the old picture")

    def files(self) -> dict[str, bytes]:
        return {path.name: path.read_bytes() for path in self.folder.iterdir() if path.is_file()}

    def assert_fails(self, status: int, words: str, *arguments: str) -> None:
        with self.subTest(" ".join(arguments)):
            before = self.files()
            run = self.kilim(*arguments)
            self.assertEqual((run.returncode, run.stdout), (status, ""), run.stderr)
            self.assertIn(words, run.stderr)
            self.assertEqual(self.files(), before)

    def test_help_and_version(self) -> None:
        for arguments, words in [("--help", "render"), ("--version", "Kilim 0."), ("render -v", "Kilim 0."),
                                 ("render -h", "Examples:"), ("render --help-all", "--frame-duration MS")]:
            run = self.kilim(*arguments.split())
            self.assertEqual((run.returncode, run.stderr), (0, ""))
            self.assertIn(words, run.stdout)

    def test_wrong_usage(self) -> None:
        self.assert_fails(2, "Usage")
        self.assert_fails(2, "no command 'paint'", "paint")
        for operands in (["map.tmx"], ["map.tmx", ""], ["map.tmx", "out.png", "more.png"]):
            self.assert_fails(2, "expected MAP OUT.png", "render", *operands)
        for output in ("out.jpg", "map.tmx"):
            self.assert_fails(2, "only PNG", "render", "map.tmx", output)
        for flag in ["--nonsense", "--scale", "--scale=0", "--scale=-1", "--scale=nan", "--scale=inf", "--scale=1,5",
                     "--scale=", "--tilesize=0", "--size=1.5", "--size=99999999999", "--frames=-1",
                     "--frame-duration=x", "--advance-animations=-5", "--region=1,2,3", "--region=0,0,0,5",
                     "--region=1,2,3,4,5", "--background=#12345", "--background=nocolor", "--uncropped=yes"]:
            self.assert_fails(2, flag.split("=")[0], "render", "map.tmx", "out.png", flag)

    def test_bad_maps(self) -> None:
        self.assert_fails(1, "absent.tmx", "render", "absent.tmx", "out.png")
        self.assert_fails(1, "colors.png", "render", "colors.png", "out.png")
        (self.folder / "folder.tmx").mkdir()
        self.assert_fails(1, "folder.tmx", "render", "folder.tmx", "out.png")
        for name, text in [("empty.tmx", ""), ("cut.tmj", '{"width": 2, '), ("empty.world", '{"maps": []}')]:
            (self.folder / name).write_text(text)
            self.assert_fails(1, name, "render", name, "out.png")
        self.write_map(2, 1, "<layer><data></layer>")
        self.assert_fails(1, "map.tmx:3:", "render", "map.tmx", "out.png")

    def test_impossible_sizes(self) -> None:
        self.assert_fails(1, "empty", "render", "-s", "0.01", "map.tmx", "out.png")
        self.assert_fails(1, "scale must be", "render", "-s", "1e9", "map.tmx", "out.png")
        self.write_map(1000000, 1, "")
        self.assert_fails(1, "too large", "render", "-s", "4000", "map.tmx", "out.png")

    def test_a_missing_image_is_a_warning(self) -> None:
        (self.folder / "colors.png").unlink()
        run = self.kilim("render", "map.tmx", "out.png")
        self.assertEqual(run.returncode, 0)
        self.assertRegex(run.stderr, r"kilim: warning: .*colors\.png")
        self.assertEqual(size_of(self.read_image("out.png")), (16, 8))

    def test_an_output_that_cannot_be_made(self) -> None:
        self.assert_fails(1, "absent/out.png", "render", "map.tmx", "absent/out.png")
        (self.folder / "folder.png").mkdir()
        self.assert_fails(1, "folder.png", "render", "map.tmx", "folder.png")

    def test_a_write_that_fails_halfway_leaves_the_old_file(self) -> None:
        before = self.files()
        run = subprocess.run([KILIM, "render", str(ASSETS / "village.tmx"), "out.png"], cwd=self.folder,
                             env=ENVIRONMENT, capture_output=True, text=True,
                             preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (20000, 20000)))
        self.assertEqual(run.returncode, 1, run.stderr)
        self.assertIn("out.png", run.stderr)
        self.assertEqual(self.files(), before)

    def test_progress_shows_on_a_terminal_and_a_signal_leaves_the_old_file(self) -> None:
        before = self.files()
        endless = [KILIM, "render", "--region", "0,0,4000,2000000", "map.tmx", "out.png"]
        for number in (signal.SIGINT, signal.SIGTERM):
            screen, terminal = pty.openpty()
            with subprocess.Popen(endless, cwd=self.folder, env=ENVIRONMENT, stderr=terminal,
                                  preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)) as process:
                os.close(terminal)
                shown = os.read(screen, 100)
                process.send_signal(number)
            os.close(screen)
            self.assertIn(b"Rendering   0%", shown)
            self.assertEqual(process.returncode, -number)
            self.assertEqual(self.files(), before)


if __name__ == "__main__":
    unittest.main()
