"""A TMX, a JSON map and an LDtk project, saved in the ways that people and their tools save them."""

import json
import re
import unittest
from collections.abc import Callable
from pathlib import Path
from typing import Any
from xml.dom import minidom
from xml.etree import ElementTree

import numpy as np

from ldtk_projects import entities_layer, entity, level, tile, tiles_layer, values_layer, write_project
from scratch_maps import ScratchMaps, tile_layer

Change = Callable[[str], str]
Encode = Callable[[str], bytes]

TEMPLATE = """<template><tileset firstgid="1" source="colors.tsx"/><object gid="5" width="8" height="8"/></template>"""
OBJECTS = """<objectgroup opacity="0.5"><object id="1" template="art/thing.tx" x="2.5" y="11.75"/></objectgroup>"""
# These map each file to the name that it has in the variant. They also apply to the references between files.
NAMES: dict[str, Change] = {
    "upper-case extensions": lambda text: re.sub(r"\.(tmx|tmj|tsx|tsj|tx|ldtkl?|png)\b", lambda m: m[0].upper(), text),
    "spaces": lambda text: text.replace("art/", "my art (old)/").replace("colors.", "the colors 100%."),
    "other scripts": lambda text: text.replace("art/", "çizim/地図/").replace("colors.", "цвета-ألوان🌳."),
}
ENCODINGS: dict[str, Encode] = {
    "byte order mark": lambda text: text.encode("utf-8-sig"),
    "CRLF": lambda text: text.replace("\n", "\r\n").encode(),
    "CR": lambda text: text.replace("\n", "\r").encode(),
    "mark and CRLF": lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
    "blank lines around": lambda text: f"\n\n{text}\n\n".encode(),
}
WIDE: dict[str, Encode] = {
    "UTF-16": lambda text: ("\ufeff" + text).encode("utf-16-le"),
    "UTF-16, big end first": lambda text: ("\ufeff" + text).encode("utf-16-be"),
    "UTF-16 after a blank line": lambda text: ("\ufeff\r\n" + text).encode("utf-16-le"),
    "UTF-16 with no mark": lambda text: text.encode("utf-16-le"),
    "UTF-16, big end first, with no mark": lambda text: text.encode("utf-16-be"),
}


def reverse_attributes(text: str) -> str:
    root = ElementTree.fromstring(text)
    for element in root.iter():
        element.attrib = dict(reversed(element.attrib.items()))
    return ElementTree.tostring(root, encoding="unicode")


def with_json(dump: Callable[[Any], str], **options: Any) -> Change:
    return lambda text: dump(json.loads(text, **options))


XML_LAYOUTS: dict[str, Change] = {
    "one line": lambda text: text.replace("\n", ""),
    "indented": lambda text: str(minidom.parseString(text).toprettyxml()),
    "canonical": ElementTree.canonicalize,
    "reversed attributes": reverse_attributes,
    "single quotes": lambda text: text.replace('"', "'"),
    "comments": lambda text: text.replace("><", "><!-- a note --><"),
    "backslashes": lambda text: text.replace("art/", ".\\art\\"),
}
JSON_LAYOUTS: dict[str, Change] = {
    "one line": with_json(lambda value: json.dumps(value, separators=(",", ":"))),
    "indented": with_json(lambda value: json.dumps(value, indent="\t")),
    "sorted keys": with_json(lambda value: json.dumps(value, sort_keys=True)),
    "reversed keys": with_json(json.dumps, object_pairs_hook=lambda pairs: dict(reversed(pairs))),
    "whole numbers with a point": with_json(json.dumps, parse_int=float),
    "escaped slashes": lambda text: text.replace("/", "\\/"),
    "backslashes": lambda text: text.replace("art/", ".\\\\art\\\\").replace("game/", "game\\\\"),
}


class Variants(ScratchMaps):
    def take(self, *names: str) -> dict[str, str]:
        """Takes files out of the scratch folder, which is flat, for a project that has its art in a folder."""
        files = {name: (self.folder / Path(name).name).read_text() for name in names}
        return files | {names[0]: files[names[0]].replace('"colors.', '"art/colors.')}

    def tmx_files(self) -> dict[str, str]:
        self.write_map(3, 2, tile_layer("ground", [[1, 2, 3], [4, 0, 0x80000005]], 'offsetx="1.5"') + OBJECTS)
        return self.take("map.tmx", "art/colors.tsx") | {"art/thing.tx": TEMPLATE}

    def json_files(self) -> dict[str, str]:
        tileset = {"type": "tileset", "name": "colors", "tilewidth": 8, "tileheight": 8, "image": "colors.png"}
        layers = [{"type": "tilelayer", "width": 3, "height": 2, "offsetx": 1.5, "data": [1, 2, 3, 4, 0, 0x80000005]},
                  {"type": "tilelayer", "width": 3, "height": 2, "opacity": 0.25, "encoding": "base64",
                   "compression": "zlib", "data": "eJxjZkAFTFAaAABwAAY="},
                  {"type": "objectgroup", "objects": [{"gid": 5, "x": 2.5, "y": 11.75, "width": 8, "height": 8}]}]
        root = {"type": "map", "orientation": "orthogonal", "width": 3, "height": 2, "tilewidth": 8, "tileheight": 8,
                "tilesets": [{"firstgid": 1, "source": "art/colors.tsj"}], "layers": layers}
        return {"map.tmj": json.dumps(root, indent=1), "art/colors.tsj": json.dumps(tileset, indent=1)}

    def ldtk_files(self) -> dict[str, str]:
        thing = entity("a", 8, 8, __tile={"tilesetUid": 1, "x": 32, "y": 0, "w": 8, "h": 8})
        layers = [entities_layer("Things", [thing]), tiles_layer("Tiles", [tile(0, 0, 4, 1), tile(8, 0, 1, 0, 0.5)]),
                  values_layer("Walls", [[0, 0], [1, 0]])]
        apart = level("B", [], layerInstances=None, externalRelPath="game/B.ldtkl")
        write_project(self.folder / "game.ldtk", [level("A", layers), apart])
        return self.take("game.ldtk") | {"game/B.ldtkl": json.dumps(level("B", layers[1:]), indent=1)}

    def save(self, files: dict[str, str], rename: Change = str, layout: Change = str,
             encode: Encode = str.encode) -> str:
        """Writes the files in a new folder, and gives the path of the first."""
        home = self.folder / rename(f"{len(list(self.folder.iterdir()))}/art/")
        contents = {name: encode(layout(rename(text))) for name, text in files.items()}
        for name, content in (contents | {"art/colors.png": (self.folder / "colors.png").read_bytes()}).items():
            (home / rename(name)).parent.mkdir(parents=True, exist_ok=True)
            (home / rename(name)).write_bytes(content)
        return str(home / rename(next(iter(files))))

    def check(self, files: dict[str, str], layouts: dict[str, Change], encodings: dict[str, Encode]) -> None:
        expected = self.render(source=self.save(files))
        self.assertGreater(len(np.unique(expected.reshape(-1, 4), axis=0)), 3)
        variants = {name: self.save(files, rename=change) for name, change in NAMES.items()}
        variants |= {name: self.save(files, layout=change) for name, change in layouts.items()}
        variants |= {name: self.save(files, encode=change) for name, change in encodings.items()}
        for name, path in variants.items():
            with self.subTest(name):
                np.testing.assert_array_equal(self.render(source=path), expected)

    def test_a_tmx_draws_the_same(self) -> None:
        self.check(self.tmx_files(), XML_LAYOUTS, ENCODINGS | WIDE)

    def test_a_json_map_draws_the_same(self) -> None:
        self.check(self.json_files(), JSON_LAYOUTS, ENCODINGS)

    def test_an_ldtk_project_draws_the_same(self) -> None:
        self.check(self.ldtk_files(), JSON_LAYOUTS, ENCODINGS)

    def test_json_may_escape_other_scripts(self) -> None:
        for files in (self.json_files(), self.ldtk_files()):
            escaped = self.save(files, rename=NAMES["other scripts"], layout=with_json(json.dumps))
            np.testing.assert_array_equal(self.render(source=escaped), self.render(source=self.save(files)))

    def test_json_in_utf16_is_refused_by_that_name(self) -> None:
        for files in (self.json_files(), self.ldtk_files()):
            for name, encode in WIDE.items():
                with self.subTest(name):
                    path = self.save(files, encode=encode)
                    run = self.kilim("render", path, "out.png")
                    self.assertEqual(run.returncode, 1)
                    self.assertIn(f"{path}:1: bad JSON: it is UTF-16; save it as UTF-8", run.stderr)


if __name__ == "__main__":
    unittest.main()
