"""The benchmark runs, and its peers draw what Kilim does. No time is asserted."""

import os
import subprocess
import tempfile
import unittest
import xml.etree.ElementTree as ElementTree
from pathlib import Path

from PIL import Image

BENCH = str(Path(os.environ["KILIM_BIN"], "kilim-bench"))
ENVIRONMENT = os.environ | {"SDL_VIDEODRIVER": "offscreen"}


def bench(*arguments: object) -> subprocess.CompletedProcess[str]:
    return subprocess.run([BENCH, "--quick", *map(str, arguments)], capture_output=True, text=True, env=ENVIRONMENT)


def rows_of(text: str) -> list[dict[str, str]]:
    lines = [line for line in text.splitlines() if line.startswith("|")]
    heading, _, *rows = ([cell.strip() for cell in line.split("|")[1:-1]] for line in lines)
    return [dict(zip(heading, row)) for row in rows]


class Smoke(unittest.TestCase):
    def setUp(self) -> None:
        scratch = tempfile.TemporaryDirectory()
        self.addCleanup(scratch.cleanup)
        self.folder = Path(scratch.name)

    def write_map(self, name: str, top_layer: str = "") -> Path:
        """Two layers of a lopsided tile with a translucent corner, under every flip."""
        tile = Image.new("RGBA", (32, 32), (200, 40, 40, 255))
        tile.paste((40, 200, 40, 255), (0, 0, 20, 8))
        tile.paste((40, 40, 200, 128), (16, 24, 32, 32))
        tile.save(self.folder / "tile.png")
        layers = "".join(
            f'<layer width="16" height="16" {attributes}><data encoding="csv">'
            + ",".join(str(1 | (i // step % 8) << 29) for i in range(256)) + "</data></layer>"
            for step, attributes in ((1, ""), (3, top_layer)))
        path = self.folder / name
        path.write_text('<map orientation="orthogonal" width="16" height="16" tilewidth="32" tileheight="32">'
                        '<tileset firstgid="1" tilewidth="32" tileheight="32"><image source="tile.png"/></tileset>'
                        f"{layers}</map>")
        return path

    def measured(self, *arguments: object) -> list[dict[str, str]]:
        result = bench(*arguments)
        self.assertEqual(result.returncode, 0, result.stderr)
        return rows_of(result.stdout)

    def test_own_scenes_get_the_targets_of_their_kinds(self) -> None:
        rows = self.measured("--cases", "cold,threads")
        self.assertEqual([(row["Map"], row["Target"]) for row in rows],
                         [("town.tmx", ">= 1.5"), ("deep.tmx", ">= 2"), ("iso.tmx", ">= 2"), ("deep.tmx", ">= 1.5")])

    def test_peers_agree_on_flipped_and_translucent_tiles(self) -> None:
        path = self.write_map("any.tmx", 'opacity="0.5"')
        rows = self.measured("--every-map", "--cases", "cold,scroll,sprites,zoom,adapter,export,load", f"{path}@-99,-7")
        self.assertEqual(len(rows), 17)
        for row in rows:
            self.assertRegex(row["Ratio"], r"^\d+\.\d\dx as ")

    def test_the_opengl_adapter_draws_the_same_and_uploads_nothing(self) -> None:
        rows = self.measured("--cases", "gl", self.write_map("any.tmx", 'opacity="0.5"'))
        self.assertEqual([row["Against"] for row in rows], ["the SDL adapter", "a scrolling frame", "the limit", ""])
        self.assertEqual(rows[2]["Holds"], "yes")

    def test_cases_on_enlarged_maps_and_on_land_run(self) -> None:
        rows = self.measured("--cases", "far,size,land,boxes,dig,automap", self.write_map("any.tmx"))
        self.assertEqual([row["Map"] for row in rows], ["any.tmx"] * 7 + ["landscape"] * 5 + ["cave"] * 6)

    def test_a_crowd_is_compared_with_a_tenth_of_it(self) -> None:
        self.assertEqual([row["Against"] for row in self.measured("--cases", "crowd")], ["200 bodies"])

    def test_changes_among_many_maps_are_compared_with_few(self) -> None:
        self.assertEqual([row["Against"] for row in self.measured("--cases", "maps")], ["10 maps"] * 3)

    def test_a_streamed_world_is_crossed_within_its_memory(self) -> None:
        rows = self.measured("--cases", "stream")
        self.assertEqual([row["Against"] for row in rows], ["100 maps", *["a cold frame"] * 3, "the limit"])
        self.assertEqual(rows[-1]["Holds"], "yes")

    def test_paths_are_found_on_maps_of_our_own(self) -> None:
        maps = [row["Map"] for row in self.measured("--cases", "paths")]
        self.assertEqual(maps[::4], ["houses", "rocks", "rooms", "maze", "geometric mean", "1024x1024 cells"])

    def test_paths_must_have_the_lengths_of_a_scenario_file(self) -> None:
        path = self.folder / "bend.map"
        path.write_bytes(b"type octile\r\nheight 2\r\nwidth 3\r\nmap\r\n.@.\r\n...\r\n")
        for fields, complaint in (("2\t0\t4", ""), ("2\t0\t3", "is not the shortest"), ("3\t0\t4", "no scenario file")):
            path.with_suffix(".map.scen").write_text(f"version 1\n0\tbend.map\t3\t2\t0\t0\t{fields}\n")
            result = bench("--cases", "paths", path)
            self.assertEqual(result.returncode, 1 if complaint else 0, result.stderr)
            self.assertIn(complaint, result.stderr)

    def test_a_peer_that_draws_another_picture_fails_the_run(self) -> None:
        result = bench("--cases", "cold,zoom", self.write_map("added.tmx", 'mode="add"'))
        self.assertEqual(result.returncode, 1)
        for zoom in (1, 3):
            self.assertIn(f"pixman draws another picture at zoom {zoom}\n", result.stderr)
        self.assertEqual(rows_of(result.stdout)[0]["Holds"], "")

    def test_figures_replace_those_in_a_document(self) -> None:
        page = self.folder / "page.md"
        page.write_text("before\n<!-- figures -->\nstale\n<!-- end of figures -->\nafter\n")
        rows = self.measured("--cases", "cold", "--document", page, self.write_map("<a&b>.tmx"))
        for row in rows:
            del row["Target"], row["Holds"]
        self.assertEqual(rows_of(page.read_text()), rows)
        self.assertRegex(page.read_text(), r"(?s)^before\n(?!.*stale).*\nafter\n$")
        self.assertIn("<a&b>.tmx: cold frame", ElementTree.parse(self.folder / "performance.svg").getroot().itertext())

    def test_mistakes_are_named(self) -> None:
        for argument, status, cause in (("--cases=warm", 2, "'warm'"), (self.folder / "no.tmx", 1, "no.tmx")):
            result = bench(argument)
            self.assertEqual(result.returncode, status)
            self.assertIn(cause, result.stderr)


if __name__ == "__main__":
    unittest.main()
