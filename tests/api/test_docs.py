"""The manual's snippets and commands run, its links lead somewhere, and the names in it are the API's."""

import base64
import re
import shutil
import unittest
import zlib
from pathlib import Path
from typing import Any

import ldtk_projects as ldtk
from c_programs import ROOT, CPrograms

PAGES = {path: path.read_text("utf-8") for path in [ROOT / "README.md", ROOT / "assets/README.md",
                                                    *sorted(ROOT.glob("docs/*.md"))]}
# These need a window or a GPU; the tests of the tutorial and of the adapters make the same calls.
RUN_ELSEWHERE = {"tutorial.md", "gpu.md"}
DEFINITION = re.compile(r"^static .*?^}\n", re.DOTALL | re.MULTILINE)
FENCED = re.compile(r"^```.*?^```", re.DOTALL | re.MULTILINE)
COMMAND = re.compile(r"^    (kilim [^[\n]*)$", re.MULTILINE)  # one with a bracket only shows the syntax


def snippets(page: str, language: str = "c") -> list[str]:
    return re.findall(rf"^```{language}\n(.*?)^```", page, re.DOTALL | re.MULTILINE)


def anchors(page: str) -> list[str]:
    return [re.sub(r"[^\w -]", "", title).lower().replace(" ", "-") for title in re.findall(r"(?m)^#+ (.*)", page)]


class Manual(CPrograms):
    @classmethod
    def setUpClass(cls) -> None:
        super().setUpClass()
        shutil.copytree(ROOT / "assets", cls.folder / "assets")
        for name in "levels", "mods/castle":
            (cls.folder / name).mkdir(parents=True)
        (cls.folder / "mods/castle/level.tmx").write_text(
            '<map orientation="orthogonal" width="1" height="1" tilewidth="8" tileheight="8"/>')
        for name in "hills.png", "colors.png":
            shutil.copy(ROOT / "assets/ground64.png", cls.folder / name)
        (cls.folder / "rules").mkdir()
        (cls.folder / "rules/rules.txt").write_text("flowers.tmx")
        (cls.folder / "rules/flowers.tmx").write_text(
            '<map orientation="orthogonal" width="1" height="1" tilewidth="32" tileheight="32">'
            '<tileset firstgid="1" source="../assets/tilesets/terrain.tsx"/>' + "".join(
                f'<layer name="{name}" width="1" height="1"><data encoding="csv">1</data></layer>'
                for name in ("input_ground", "output_flowers")) + "</map>")
        ldtk.write_project(cls.folder / "game.ldtk", [ldtk.level("Entrance", [ldtk.values_layer("Collisions", [[1]])])])
        project = cls.folder / "game.ldtk"
        project.write_text(project.read_text().replace('"wall"', '"walls"'))  # as LDtk's own sample has it

    def test_each_snippet_runs_without_an_error(self) -> None:
        harness = Path(__file__).with_name("snippets.c.in").read_text()
        found = [(path.name, snippet) for path, page in PAGES.items() for snippet in snippets(page)
                 if path.parent.name == "docs" and path.name not in RUN_ELSEWHERE]
        self.assertGreater(len(found), 10)
        for name, snippet in found:
            with self.subTest(page=name, snippet=snippet.splitlines()[0]):
                source = harness.replace("@MAP@", f"assets/{'isometric' if name == 'terrain.md' else 'village'}.tmx")
                source = source.replace("@DEFINITIONS@", "".join(DEFINITION.findall(snippet)))
                self.run_program(source.replace("@STATEMENTS@", DEFINITION.sub("", snippet)), "-Wno-unused-variable")

    def test_each_command_runs_without_a_word(self) -> None:
        found = [command for page in PAGES.values() for command in COMMAND.findall(FENCED.sub("", page))]
        self.assertGreater(len(found), 10)
        for command in found:
            with self.subTest(command):
                self.assertEqual(self.output_of("bash", "-c", f"exec 2>&1; prefix/bin/{command}"), "")

    def test_the_python_gives_the_heights_that_its_comment_shows(self) -> None:
        snippet, = snippets(PAGES[ROOT / "docs/terrain.md"], "python")
        names: dict[str, Any] = {"base64": base64, "zlib": zlib}
        exec(snippet, names)
        self.assertEqual(names["value"], snippet.split("# ")[1].strip())

    def test_the_readme_has_the_program_that_the_installed_package_is_tested_with(self) -> None:
        self.assertIn(snippets(PAGES[ROOT / "README.md"])[0],
                      (ROOT / "tests/install/consumer/first_program.c").read_text())

    def test_links_lead_somewhere(self) -> None:
        for path, page in PAGES.items():
            for file, anchor in re.findall(r"\]\((?!https:|\$)([^)#]*)#?([^)]*)\)", page):
                target = (path.parent / file).resolve() if file else path
                with self.subTest(page=path.name, link=f"{file}#{anchor}"):
                    self.assertTrue(target.exists())
                    self.assertIn(anchor, ["", *anchors(PAGES.get(target, ""))])

    def test_names_are_in_the_api(self) -> None:
        sources = [Path(__file__).with_name("api.txt"), ROOT / "include/kilim/base.h", *ROOT.glob("*/CMakeLists.txt")]
        known = "".join(path.read_text() for path in sources)
        for path, page in PAGES.items():
            with self.subTest(path.name):
                names = re.findall(r"\bkilim_\w+", page)
                properties = [name.replace(":", "_") for name in re.findall(r"`(kilim:\w+)`", page)]  # as in LDtk
                self.assertEqual([name for name in names if name not in known and name not in properties], [])


if __name__ == "__main__":
    unittest.main()
