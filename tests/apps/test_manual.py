"""The installed manual pages and bash completion, and docs/commands.md, against each program's help."""

import os
import re
import shlex
import subprocess
import tempfile
import unittest
from pathlib import Path

from scratch_maps import ENVIRONMENT

DOCS = Path(__file__).parents[2] / "docs"


class Manual(unittest.TestCase):
    prefix: Path
    flags: dict[str, list[str]]  # by program or command

    @classmethod
    def shell(cls, script: str) -> str:
        environment = ENVIRONMENT | {"PATH": f"{cls.prefix}/bin:{os.environ['PATH']}", "MANWIDTH": "200"}
        run = subprocess.run(["bash", "-c", script], cwd=cls.prefix, env=environment, capture_output=True, text=True)
        assert (run.returncode, run.stderr) == (0, ""), run.stderr
        return run.stdout

    @classmethod
    def setUpClass(cls) -> None:
        scratch = tempfile.TemporaryDirectory()
        cls.addClassCleanup(scratch.cleanup)
        cls.prefix = Path(scratch.name)
        cls.shell(shlex.join(["cmake", "--install", os.environ["KILIM_BUILD_DIR"], "--prefix", scratch.name]))
        commands = re.findall(r"^  ([a-z]+)  ", cls.shell("kilim --help"), re.M)
        names = [f"kilim {command}" for command in commands] + [path.name for path in cls.prefix.glob("bin/kilim-*")]
        cls.flags = {name: re.findall(r"^ +(?:-., )?(--[-a-z]+)", cls.shell(f"{name} --help"), re.M) for name in names}

    def complete(self, line: str) -> list[str]:
        """What Tab offers at the end of the line."""
        words = re.split(" |(=)", line)
        words = [word for word in words if word is not None]
        return self.shell(f"source share/bash-completion/completions/{words[0]}; COMP_WORDS=({shlex.join(words)}); "
                          f"COMP_CWORD={len(words) - 1}; _kilim {shlex.join([words[0], words[-1], words[-2]])}; "
                          'printf "%s\\n" "${COMPREPLY[@]}"').split("\n")[:-1]

    def test_each_program_and_command_has_a_page_with_all_of_its_flags(self) -> None:
        self.assertLessEqual({"kilim render", "kilim convert", "kilim check", "kilim tiles"}, set(self.flags))
        overview = self.shell("man --warnings --local-file share/man/man1/kilim.1")
        for name, flags in self.flags.items():
            page = name.replace(" ", "-")
            text = self.shell(f"man --warnings --local-file share/man/man1/{page}.1")
            self.assertEqual(re.findall(r"^ {7}(?:-., )?(--[-a-z]+)", text, re.M), flags, name)
            self.assertRegex(text, rf"NAME\n +{page} - [a-z]")
            self.assertIn(f"{page}(1)", overview)

    def test_the_docs_name_every_flag(self) -> None:
        docs = "".join(path.read_text() for path in DOCS.glob("*.md"))
        for name, flags in self.flags.items():
            self.assertEqual([flag for flag in flags if not re.search(f"{flag}(?![-a-z])", docs)], [], name)

    def test_commands_and_flags_are_completed(self) -> None:
        self.assertEqual(sorted(self.complete("kilim c")), ["check", "convert"])
        for name, flags in self.flags.items():
            self.assertEqual(self.complete(f"{name} --"), flags)

    def test_values_are_completed_by_their_kind(self) -> None:
        (self.prefix / "work/art").mkdir(parents=True)
        for name in ("a map.tmx", "a.ldtk", "a.png", "a.txt"):
            (self.prefix / "work" / name).touch()
        for line, offers in [("kilim check --strict work/a", ["a map.tmx", "a.ldtk", "art"]),
                             ("kilim render x.tmx work/a.", ["a.ldtk", "a.png"]),
                             ("kilim diff --image work/a", ["a.png", "art"]),
                             ("kilim diff --image=work/a", ["a.png", "art"]), ("kilim tiles --leaflet work/", ["art"])]:
            self.assertEqual(sorted(self.complete(line)), [f"work/{offer}" for offer in offers], line)
        self.assertEqual(self.complete("kilim convert -c z"), ["zlib", "zstd"])
        for line in ("kilim render --scale ", "kilim render -s ", "kilim nonsense "):
            self.assertEqual(self.complete(line), [""], line)


if __name__ == "__main__":
    unittest.main()
