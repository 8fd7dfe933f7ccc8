"""Maps that have any number of one thing, for measure_growth.py. Each comes in two versions that differ throughout."""

import json
import math
from collections.abc import Callable
from typing import Any

Json = dict[str, Any]
Files = dict[str, str]  # text by name; the first is the map

SHEET = 'tilewidth="8" tileheight="8"><image source="sheet.png"/>'
TILESET = f'<tileset firstgid="1" name="sheet" {SHEET}</tileset>'


def side_of(count: int) -> int:
    return math.isqrt(count - 1) + 1


def each(count: int, make: Callable[[int], str]) -> str:
    return "\n".join(map(make, range(count)))


def tmx(side: int, content: str, tilesets: str = TILESET) -> Files:
    return {"map.tmx": f'<map orientation="orthogonal" width="{side}" height="{side}" tilewidth="8" tileheight="8">'
                       f"{tilesets}{content}</map>"}


def tile_layer(number: int, side: int, gid: Callable[[int], int]) -> str:
    data = ",".join(str(gid(i)) for i in range(side * side))
    return (f'<layer id="{number + 1}" name="layer {number}" width="{side}" height="{side}">'
            f'<data encoding="csv">{data}</data></layer>')


def cells(count: int, version: int) -> Files:
    return tmx(side_of(count), tile_layer(0, side_of(count), lambda i: (i + version) % 4 + 1))


def layers(count: int, version: int) -> Files:
    return tmx(8, each(count, lambda n: tile_layer(n, 8, lambda i: (i + n + version) % 4 + 1)))


def objects(count: int, version: int) -> Files:
    side = side_of(count)
    listed = each(count, lambda i: f'<object id="{i + 1}" gid="1" x="{i % side * 8 + version}" y="{i // side * 8 + 8}">'
                                   f'<properties><property name="next" type="object" value="{(i + 1) % count + 1}"/>'
                                   "</properties></object>")
    return tmx(side, f'<objectgroup id="1">{listed}</objectgroup>')


def tilesets(count: int, version: int) -> Files:
    """They are listed from the highest gid down, which is the worst order."""
    side = side_of(count)
    return tmx(side, tile_layer(0, side, lambda i: i % count * 4 + 1 + version),
               each(count, lambda i: f'<tileset firstgid="{4 * (count - i) - 3}" name="set {i}" {SHEET}</tileset>'))


def tileset_files(count: int, version: int) -> Files:
    side = side_of(count)
    files = tmx(side, tile_layer(0, side, lambda i: i % count * 4 + 1 + version),
                each(count, lambda i: f'<tileset firstgid="{4 * i + 1}" source="{i}.tsx"/>'))
    return files | {f"{i}.tsx": f'<tileset name="set {i}" {SHEET}</tileset>' for i in range(count)}


def properties(count: int, version: int) -> Files:
    """Each has an attribute that Kilim does not know, which saving must put back."""
    listed = each(count, lambda i: f'<property name="p{i}" type="int" value="{i + version}" note="{i}"/>')
    return tmx(8, f"<properties>{listed}</properties>")


def unknown_elements(count: int, version: int) -> Files:
    return tmx(8, each(count, lambda i: f'<group id="{i + 1}" name="{i + version}"/><unknown{i}/>'))


def described_tiles(count: int, version: int) -> Files:
    listed = each(count, lambda i: f'<tile id="{i}" type="class {i + version}" note="{i}"/>')
    return tmx(8, "", f'<tileset firstgid="1" name="sheet" {SHEET}{listed}</tileset>')


def class_members(count: int, version: int) -> Files:
    definition = {"type": "class", "name": "C", "members": [{"name": f"m{i}", "type": "int"} for i in range(count)]}
    value = {f"m{i}": i + version for i in range(count)}
    grid = {"orientation": "orthogonal", "width": 8, "height": 8, "tilewidth": 8, "tileheight": 8}
    own = [{"name": "p", "type": "class", "propertytype": "C", "value": value}]
    return {"map.tmj": json.dumps(grid | {"layers": [], "properties": own}),
            "game.tiled-project": json.dumps({"propertyTypes": [definition]})}


def world_maps(count: int, version: int) -> Files:
    side = side_of(count)
    places = [{"fileName": f"{i}.tmx", "x": i % side * 64, "y": i // side * 64} for i in range(count)]
    member = cells(64, version)["map.tmx"]
    return {"all.world": json.dumps({"type": "world", "maps": places})} | {f"{i}.tmx": member for i in range(count)}


def ldtk(side: int, levels: list[list[Json]], fields: list[Json] | None = None) -> Files:
    definitions = {"tilesets": [{"uid": 1, "identifier": "Sheet", "tileGridSize": 8, "relPath": "sheet.png"}],
                   "layers": [{"uid": 2, "__type": "Tiles", "gridSize": 8}]}
    row = side_of(len(levels))
    listed = [{"identifier": f"L{i}", "iid": f"L{i}", "worldX": i % row * side * 8, "worldY": i // row * side * 8,
               "pxWid": side * 8, "pxHei": side * 8, "layerInstances": stack, "fieldInstances": fields or []}
              for i, stack in enumerate(levels)]
    return {"game.ldtk": json.dumps({"jsonVersion": "1.5.3", "defs": definitions, "levels": listed})}


def ldtk_layer(side: int, version: int) -> Json:
    tiles = [{"px": [i % side * 8, i // side * 8], "src": [8 * version, 0]} for i in range(side * side)]
    return {"__identifier": "Ground", "__type": "Tiles", "__gridSize": 8, "__tilesetDefUid": 1, "gridTiles": tiles}


def ldtk_tiles(count: int, version: int) -> Files:
    return ldtk(side_of(count), [[ldtk_layer(side_of(count), version)]])


def ldtk_levels(count: int, version: int) -> Files:
    return ldtk(4, [[ldtk_layer(4, version)]] * count)


def ldtk_entities(count: int, version: int) -> Files:
    side = side_of(count)
    entities = [{"__identifier": "Thing", "iid": f"e{i}", "px": [i % side * 8 + version, i // side * 8], "width": 8,
                 "height": 8, "__tile": {"tilesetUid": 1, "x": 0, "y": 0, "w": 8, "h": 8}} for i in range(count)]
    return ldtk(side, [[{"__identifier": "Things", "__type": "Entities", "entityInstances": entities}]])


def ldtk_fields(count: int, version: int) -> Files:
    return ldtk(4, [[]], [{"__identifier": f"f{i}", "__type": "Int", "__value": i + version} for i in range(count)])


# With the smaller count, which is large for a real map, so that the work stands out from the program's start.
KINDS: dict[str, tuple[Callable[[int, int], Files], int]] = {
    "cells": (cells, 1_000_000),
    "layers": (layers, 2_000),
    "objects": (objects, 20_000),
    "tilesets": (tilesets, 4_000),
    "tileset files": (tileset_files, 2_000),
    "properties": (properties, 20_000),
    "described tiles": (described_tiles, 20_000),
    "unknown elements": (unknown_elements, 10_000),
    "class members": (class_members, 20_000),
    "maps of a world": (world_maps, 1_000),
    "LDtk tiles": (ldtk_tiles, 40_000),
    "LDtk levels": (ldtk_levels, 1_000),
    "LDtk entities": (ldtk_entities, 10_000),
    "LDtk fields": (ldtk_fields, 20_000),
}
