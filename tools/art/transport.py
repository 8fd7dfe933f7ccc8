"""The tilesets in assets/transport. Within each, the first tile of a class is followed by its others."""
from dataclasses import replace
from pathlib import Path
from random import Random
from typing import NamedTuple

import numpy as np

import country
import industry
import plants
import town
import vehicles
from canvas import Canvas, shifted
from palette import AMBER, CLEAR, LEAF, PINE, SHADOW, SNOW, TURF
from parts import pitched
from solids import ISOMETRIC, Model, placed, render
from tiled import Properties, Tile, Tileset

VIEW = replace(ISOMETRIC, noon=4)
HEADINGS, GRADIENT, SMOKE_FRAMES = 16, 8 / 32, 4


class Frame(NamedTuple):
    """The size of a sheet's tiles, and how far above the middle of their bottom edge things stand."""
    width: int
    height: int
    margin: int

    @property
    def feet(self) -> tuple[int, int]:
        return self.width // 2, self.height - self.margin

    def tileset(self, path: Path, columns: int) -> Tileset:
        """Its offset stands a tile on the middle of its cell."""
        return Tileset(path, columns, offset=((country.WIDTH - self.width) // 2, self.margin - country.HEIGHT // 2))

    def draw(self, model: Model, degrees: float = 0, shadow: bool = True) -> Canvas:
        return render(placed(model, degrees=degrees), VIEW, (self.width, self.height), self.feet, shadow, 3.9)

    def draw_bare(self, model: Model, degrees: float = 0) -> Canvas:
        """With no outline, for pieces that join up."""
        return render(placed(model, degrees=degrees), VIEW, (self.width, self.height), self.feet, False, 3.4, False)

    def height_of(self, picture: Canvas) -> float:
        return float(self.feet[1] - np.argwhere(picture.opaque)[0][0])


def _trees(path: Path) -> Tileset:
    """Single trees, and for maps that have one tile to a cell, clumps of them."""
    frame = Frame(80, 72, 20)
    x, y = frame.feet
    trees = frame.tileset(path, 8)

    def blank() -> Canvas:
        return Canvas(frame.width, frame.height)

    def snowy(pine: Canvas) -> Canvas:
        pine.paint((pine.ink >= PINE + 4) & (pine.ink < PINE + 16), SNOW, pine.ink - PINE)
        return pine

    leaves = ((11, LEAF), (9, LEAF), (12, LEAF), (10, TURF), (8, LEAF), (11, TURF), (10, LEAF), (10, AMBER))
    kinds = {"broadleaf": [plants.broadleaf(blank(), x, y, *leaf, seed) for seed, leaf in enumerate(leaves)],
             "pine": [plants.pine(blank(), x, y, 8 + seed % 4, seed) for seed in range(4)],
             "snowy_pine": [snowy(plants.pine(blank(), x, y, 7 + seed, seed)) for seed in range(4)]}
    for kind, pictures in kinds.items():
        trees.tiles += [Tile(picture, kind) for picture in pictures]
    dice = Random(2)
    for kind, pictures in kinds.items():
        for number in range(8):
            clump = blank()
            spots = dice.sample([(0, -7), (-15, 0), (15, 0), (0, 7)], 1 + min(number // 2 + number % 2, 3))
            for right, down in sorted(spots, key=lambda spot: spot[1]):
                tree = dice.choice(pictures[:-1] * 4 + pictures)  # the last is rare
                clump.blit(tree, right + dice.randint(-7, 7), down + dice.randint(-3, 3))
            trees.tiles.append(Tile(clump, "trees", {"kilim:height": frame.height_of(clump)}))
    return trees


def _add_turns(tileset: Tileset, frame: Frame, kind: str, model: Model, properties: Properties) -> None:
    first = len(tileset.tiles)
    for turn in range(4):
        picture = frame.draw(model, 90 * turn)
        tileset.tiles.append(Tile(picture, kind, {**properties, "kilim:height": frame.height_of(picture),
                                                  "kilim:turned": first + (turn + 1) % 4}))


def _town(path: Path) -> Tileset:
    frame = Frame(80, 112, 20)
    buildings = frame.tileset(path, 12)
    for use, models in (("house", town.houses()), ("block", town.blocks()), ("tower", town.towers()),
                        ("church", [town.church()]), ("square", [town.square()]), ("station", [town.station()]),
                        ("platform", [town.platform()]), ("lighthouse", [town.lighthouse()])):
        for model in models:
            _add_turns(buildings, frame, "town", model, {"use": use})
    return buildings


def _industry(path: Path) -> Tileset:
    """A works stands on the middle of its plot. The last tile is the bare yard of the plot's other cells."""
    frame = Frame(192, 160, 48)
    sheet = frame.tileset(path, 6)
    for works in (industry.factory(), industry.power_station(), industry.refinery(), industry.farm()):
        for turn in range(4):
            picture = frame.draw(works.model, 90 * turn)
            properties = {"cells_x": works.cells[turn % 2], "cells_y": works.cells[1 - turn % 2],
                          "kilim:height": frame.height_of(picture)}
            if works.smoke:
                x, y, z = works.smoke
                x, y = ((x, y), (-y, x), (-x, -y), (y, -x))[turn]
                properties.update(smoke_x=float(x - y), smoke_y=(x + y) / 2 - z)
            sheet.tiles.append(Tile(picture, "industry", properties))
    sheet.tiles.append(Tile(Canvas(frame.width, frame.height), "industry"))
    return sheet


def _bridges(path: Path) -> Tileset:
    """Each piece along x, then along y; first for a road, then for rails."""
    frame = Frame(64, 56, 18)
    pieces = frame.tileset(path, 7)
    for kind, models in (("bridge", [industry.deck(False), industry.deck(True)]),
                         ("parapet", [industry.parapet(False), industry.parapet(True)]), ("pier", [industry.pier()])):
        pieces.tiles += [Tile(frame.draw_bare(model, degrees), kind) for model in models for degrees in (0, 90)]
    pieces.add([industry.smoke(number, SMOKE_FRAMES, (frame.width, frame.height), frame.feet)
                for number in range(SMOKE_FRAMES)], "smoke")
    return pieces


def _add_row(tileset: Tileset, kind: str, pictures: list[Canvas]) -> None:
    tileset.tiles += [Tile(picture, "" if number else kind) for number, picture in enumerate(pictures)]


def _vehicles(path: Path) -> Tileset:
    """Sixteen headings clockwise from x, then four going uphill and four going down."""
    frame = Frame(40, 32, 11)
    sheet = frame.tileset(path, HEADINGS + 8)
    for make in (vehicles.car, vehicles.bus, vehicles.lorry, vehicles.locomotive, vehicles.coach, vehicles.hopper,
                 vehicles.tanker):
        level = [frame.draw(make(), heading * 360 / HEADINGS, False) for heading in range(HEADINGS)]
        _add_row(sheet, make.__name__, level + [frame.draw(pitched(make(), gradient), 90 * turn, False)
                                                for gradient in (GRADIENT, -GRADIENT) for turn in range(4)])
    for tile in sheet.tiles:
        tile.picture.drop_shadow(shifted(tile.picture.opaque, 2, 1) & (tile.picture.y > frame.feet[1] - 7))
    return sheet


def _craft(path: Path) -> Tileset:
    frame = Frame(120, 66, 31)
    sheet = frame.tileset(path, HEADINGS // 2)
    angles = [heading * 360 / HEADINGS for heading in range(HEADINGS)]
    for make in (vehicles.ferry, vehicles.freighter, vehicles.airliner):
        _add_row(sheet, make.__name__, [frame.draw(make(), degrees, False) for degrees in angles])
    _add_row(sheet, "wake", [frame.draw_bare(vehicles.wake(), degrees) for degrees in angles])
    shadows = [frame.draw_bare(placed(vehicles.airliner(), scale=(1, 1, .1)), degrees) for degrees in angles]
    for shadow in shadows:
        shadow.ink = np.where(shadow.opaque, SHADOW, CLEAR)
    _add_row(sheet, "shadow", shadows)
    return sheet


def shared_tilesets(folder: Path) -> tuple[Tileset, Tileset, Tileset]:
    """The ground, trees and town, which the island uses too."""
    folder /= "transport"
    return country.tileset(folder / "ground.tsx"), _trees(folder / "trees.tsx"), _town(folder / "town.tsx")


def write(folder: Path) -> None:
    for name, make in (("industry", _industry), ("bridges", _bridges), ("vehicles", _vehicles), ("craft", _craft)):
        make(folder / "transport" / f"{name}.tsx").save()
