"""The public API is the recorded one, and all of it takes NULL as base.h says."""

import difflib
import re
import sys
import unittest
from pathlib import Path

from c_programs import ROOT, CPrograms

sys.path.append(str(ROOT / "tools"))
from list_api import listing  # noqa: E402

RECORD = Path(__file__).with_name("api.txt")
ADAPTERS = ("kilim_sdl_", "kilim_gl_")  # libraries of their own
FUNCTIONS = [match.groups() for line in listing()
             if (match := re.fullmatch(r"(?!typedef|enum |struct )(.*?) ?(kilim_\w+)\((.*)\)", line))]

# What makes a call fail when it is NULL, with a sound value. Any other pointer gets zeroed memory.
HANDLES = {"kilim_map": "f.map", "kilim_view": "f.view", "kilim_layer": "f.tiles", "kilim_object": "f.object",
           "kilim_tileset": "f.tileset", "kilim_image": "f.image", "kilim_history": "f.history",
           "kilim_collider": "f.collider", "kilim_pathfinder": "f.finder", "kilim_flow_field": "f.field",
           "kilim_follower": "f.follower", "kilim_sensor": "f.sensor", "kilim_fog": "f.fog",
           "kilim_sight": "f.sight"}
POINTERS = HANDLES | {"kilim_error": "&f.error", "char": '"name"', "kilim_site": "NULL",
                      "kilim_tile": "kilim_map_find_tile(f.map, 1)", "kilim_write_function": "discard",
                      "kilim_properties": "kilim_map_get_info(f.map)->properties",
                      "kilim_grid": "&kilim_map_get_info(f.map)->grid"}
VALUES = {"kilim_sprite": "f.sprite", "kilim_area": "(kilim_area){0, 0, 1, 1}", "kilim_cell": "1", "size_t": "3",
          "int": "1", "double": "1"}


def argument(kind: str) -> str:
    if kind.endswith("**"):
        return "(void *)f.zeros"
    if kind.endswith("*"):
        return POINTERS.get(kind.removeprefix("const ").rstrip(" *"), "(void *)f.zeros")
    return VALUES.get(kind, f"({kind}){{0}}")


def null_checks() -> list[str]:
    """A call of each function for each of its pointers, with that one NULL."""
    checks = []
    for result, name, parameters in FUNCTIONS:
        kinds = [re.sub(r" ?\w+$", "", parameter) for parameter in parameters.split(", ")]
        for index, kind in enumerate(kinds):
            if not kind.endswith("*") or name.startswith(ADAPTERS):
                continue
            call = f"{name}({', '.join('NULL' if i == index else argument(k) for i, k in enumerate(kinds))})"
            is_subject = index == 0 and kind.removeprefix("const ").rstrip(" *") in HANDLES
            if is_subject and "kilim_error *" in kinds:
                checks.append(f"CHECK(!{call} && f.error.code == KILIM_ERROR_ARGUMENT);")
            elif is_subject and (result.endswith("*") or result in ("bool", "size_t", "int", "double")):
                checks.append(f"CHECK(!{call});")
            else:
                checks.append(f"CHECK(({call}, true));")
    return checks


class Api(CPrograms):
    def test_the_headers_declare_what_is_recorded(self) -> None:
        changes = list(difflib.unified_diff(RECORD.read_text().splitlines(), listing(), lineterm="", n=1))
        advice = "If that is meant, and breaks no program: tools/list_api.py >tests/api/api.txt"
        self.assertFalse(bool(changes), "\n".join(["the API has changed", *changes, advice]))

    def test_the_library_defines_the_declared_functions_and_no_others(self) -> None:
        declared = {name for _, name, _ in FUNCTIONS if not name.startswith(ADAPTERS)}
        self.assertIn("kilim_map_load", declared)
        self.assertEqual({name for name in self.symbols() if name.startswith("kilim_")}, declared)

    def test_any_pointer_may_be_null(self) -> None:
        checks = null_checks()
        self.assertGreater(len(checks), len(FUNCTIONS))
        harness = Path(__file__).with_name("null_checks.c.in").read_text()
        self.run_program(harness.replace("@CHECKS@", "\n".join(checks)))


if __name__ == "__main__":
    unittest.main()
