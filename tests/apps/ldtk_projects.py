"""Small LDtk projects for the tests, over the 8x8 tiles of colors.png."""

import json
from pathlib import Path
from typing import Any

Json = dict[str, Any]


def tile(x: int, y: int, index: int, flips: int = 0, alpha: float = 1) -> Json:
    return {"px": [x, y], "src": [8 * index, 0], "f": flips, "t": index, "a": alpha}


def tiles_layer(name: str, tiles: list[Json], **more: Any) -> Json:
    return {"__identifier": name, "__type": "Tiles", "__gridSize": 8, "__tilesetDefUid": 1, "layerDefUid": 10,
            "gridTiles": tiles, **more}


def values_layer(name: str, rows: list[list[int]]) -> Json:
    return {"__identifier": name, "__type": "IntGrid", "__gridSize": 8, "__cWid": len(rows[0]), "__cHei": len(rows),
            "layerDefUid": 11, "intGridCsv": [value for row in rows for value in row]}


def entities_layer(name: str, entities: list[Json]) -> Json:
    return {"__identifier": name, "__type": "Entities", "__gridSize": 8, "layerDefUid": 12, "entityInstances": entities}


def entity(iid: str, x: int, y: int, **more: Any) -> Json:
    return {"__identifier": "Thing", "iid": iid, "px": [x, y], "__pivot": [0, 0], "width": 8, "height": 8,
            "defUid": 20, **more}


def reference(iid: str) -> Json:
    return {"__identifier": "target", "__type": "EntityRef", "__value": {"entityIid": iid}}


def level(name: str, layers: list[Json], width: int = 16, height: int = 16, **more: Any) -> Json:
    """The first layer is in front."""
    return {"identifier": name, "iid": f"iid-{name}", "worldX": -1, "worldY": -1, "pxWid": width, "pxHei": height,
            "layerInstances": layers, **more}


def write_project(path: Path, levels: list[Json], image: Json | None = None, thing: Json | None = None) -> None:
    values = [{"value": 1, "identifier": "wall", "color": "#0000ff"}]
    rules = [{"uid": 30, "rules": [{"uid": 31, "size": 1, "pattern": [1], "tileRectsIds": [[1]]}]}]
    definitions = {
        "tilesets": [{"uid": 1, "identifier": "Colors", "tileGridSize": 8, "pxWid": 48, "pxHei": 8,
                      **(image or {"relPath": "colors.png"})}],
        "layers": [{"uid": 10, "__type": "Tiles", "gridSize": 8},
                   {"uid": 11, "__type": "IntGrid", "identifier": "Walls", "gridSize": 8, "intGridValues": values,
                    "autoRuleGroups": rules},
                   {"uid": 12, "__type": "Entities", "gridSize": 8}],
        "entities": [{"uid": 20, **(thing or {})}],
    }
    project = {"jsonVersion": "1.5.3", "worldLayout": "LinearHorizontal", "defs": definitions, "levels": levels}
    path.write_text(json.dumps(project, indent=1))
