"""Writers for Tiled's .tsx and .tmx files."""
import os
from dataclasses import dataclass, field
from pathlib import Path
from typing import Mapping, Sequence
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from canvas import Canvas, Grid, Point, sheet
from palette import css

Properties = Mapping[str, bool | int | float | str]
SOLID: Properties = {"solid": True}
FRAME_MILLISECONDS = 180
FORMAT_VERSION = "1.8"


class Colour(str):
    """A colour property, as #aarrggbb."""


def _element(tag: str, parent: Element | None = None, /, **attributes: object) -> Element:
    element = Element(tag, {name: str(value) for name, value in attributes.items() if value != ""})
    if parent is not None:
        parent.append(element)
    return element


def _add_properties(parent: Element, properties: Properties) -> None:
    if properties:
        group = _element("properties", parent)
        for name, value in properties.items():
            kind = "color" if isinstance(value, Colour) else "" if isinstance(value, str) else type(value).__name__
            _element("property", group, name=name, type=kind,
                     value=str(value).lower() if isinstance(value, bool) else value)


def _add_image(parent: Element, picture: Canvas, folder: Path, source: str) -> None:
    picture.save(folder / source)
    _element("image", parent, source=source, width=picture.width, height=picture.height)


def _write(root: Element, path: Path) -> None:
    ElementTree.indent(root, " ")
    path.write_text(f'<?xml version="1.0" encoding="UTF-8"?>\n{ElementTree.tostring(root, "unicode")}\n', "utf-8")


@dataclass
class Tile:
    picture: Canvas
    kind: str = ""
    properties: Properties = field(default_factory=dict)
    rectangles: Sequence[tuple[int, int, int, int]] = ()
    polygon: Sequence[Point] = ()
    animation: Sequence[int] = ()

    def describe(self, element: Element) -> None:
        if self.rectangles or self.polygon:
            shapes = _element("objectgroup", element, draworder="index")
            for number, (x, y, width, height) in enumerate(self.rectangles, 1):
                _element("object", shapes, id=number, x=x, y=y, width=width, height=height)
            if self.polygon:
                _element("polygon", _element("object", shapes, id=len(shapes) + 1, x=0, y=0),
                         points=" ".join(f"{x:g},{y:g}" for x, y in self.polygon))
        if self.animation:
            animation = _element("animation", element)
            for frame in self.animation:
                _element("frame", animation, tileid=frame, duration=FRAME_MILLISECONDS)


@dataclass
class Tileset:
    """One sheet, or an image collection with a file for each tile's kind when `columns` is 0."""
    path: Path
    columns: int
    tiles: list[Tile] = field(default_factory=list)
    offset: tuple[int, int] = (0, 0)
    wang_colours: Mapping[str, int] = field(default_factory=dict)
    wang_corners: dict[int, Sequence[int]] = field(default_factory=dict)
    # By name, a colour and the first of 16 tiles whose numbers are masks of sides, clockwise from the top.
    wang_ways: Mapping[str, tuple[int, int]] = field(default_factory=dict)

    def add(self, frames: Sequence[Canvas], kind: str = "", properties: Properties | None = None) -> int:
        """Append a tile, animated if it has several frames, and return its id."""
        first = len(self.tiles)
        animation = range(first, first + len(frames)) if len(frames) > 1 else ()
        self.tiles += [Tile(frames[0], kind, properties or {}, animation=animation), *map(Tile, frames[1:])]
        return first

    def first(self, kind: str) -> int:
        return next(number for number, tile in enumerate(self.tiles) if tile.kind == kind)

    def save(self) -> None:
        name, pictures = self.path.stem, [tile.picture for tile in self.tiles]
        root = _element("tileset", version=FORMAT_VERSION, name=name,
                        tilewidth=max(picture.width for picture in pictures),
                        tileheight=max(picture.height for picture in pictures),
                        tilecount=len(pictures), columns=self.columns)
        if any(self.offset):
            _element("tileoffset", root, x=self.offset[0], y=self.offset[1])
        if self.columns:
            _add_image(root, sheet(pictures, self.columns), self.path.parent, f"{name}.png")
        for number, tile in enumerate(self.tiles):
            element = _element("tile", id=number, type=tile.kind)
            _add_properties(element, tile.properties)
            if not self.columns:
                _add_image(element, tile.picture, self.path.parent, f"{name}/{tile.kind}.png")
            tile.describe(element)
            if len(element) or tile.kind:
                root.append(element)
        if self.wang_corners:
            self._add_wang_sets(_element("wangsets", root))
        _write(root, self.path)

    def _add_wang_sets(self, sets: Element) -> None:
        wang_set = _element("wangset", sets, name="terrain", type="corner", tile=-1)
        for name, ink in self.wang_colours.items():
            _element("wangcolor", wang_set, name=name, color=css(ink), tile=-1, probability=1)
        for number, (top_left, top_right, bottom_left, bottom_right) in self.wang_corners.items():
            clockwise = (top_right, bottom_right, bottom_left, top_left)
            _element("wangtile", wang_set, tileid=number, wangid=",".join(f"0,{colour + 1}" for colour in clockwise))
        for name, (ink, first) in self.wang_ways.items():
            wang_set = _element("wangset", sets, name=name, type="edge", tile=-1)
            _element("wangcolor", wang_set, name=name, color=css(ink), tile=first + 5, probability=1)
            for mask in range(1, 16):
                sides = ",".join(f"{mask >> side & 1},0" for side in range(4))
                _element("wangtile", wang_set, tileid=first + mask, wangid=sides)


class Map:
    def __init__(self, path: Path, orientation: str, size: tuple[int, int], cell: tuple[int, int], background: int,
                 **attributes: object) -> None:
        self._path, self._next_gid, self._next_layer, self._next_object = path, 1, 1, 1
        self._root = _element("map", version=FORMAT_VERSION, orientation=orientation, renderorder="right-down",
                              width=size[0], height=size[1], tilewidth=cell[0], tileheight=cell[1], infinite=0,
                              backgroundcolor=css(background), **attributes)

    def use(self, tileset: Tileset) -> int:
        """Save a finished tileset, refer to it, and return its first gid."""
        tileset.save()
        first_gid = self._next_gid
        self._next_gid += len(tileset.tiles) + -len(tileset.tiles) % (tileset.columns or 1)
        source = Path(os.path.relpath(tileset.path, self._path.parent)).as_posix()
        self._root.insert(len(self._root.findall("tileset")), _element("tileset", firstgid=first_gid, source=source))
        return first_gid

    def _layer(self, tag: str, name: str, **attributes: object) -> Element:
        self._next_layer += 1
        return _element(tag, self._root, id=self._next_layer - 1, name=name, **attributes)

    def add_properties(self, properties: Properties) -> None:
        """Call it after the last tileset, since they go before those."""
        _add_properties(self._root, properties)
        self._root.insert(0, self._root[-1])
        del self._root[-1]

    def tile_layer(self, name: str, gids: Grid, properties: Properties | None = None) -> None:
        layer = self._layer("layer", name, width=gids.shape[1], height=gids.shape[0])
        _add_properties(layer, properties or {})
        rows = ",\n".join(",".join(map(str, row)) for row in gids)
        _element("data", layer, encoding="csv").text = f"\n{rows}\n"

    def object_layer(self, name: str, visible: bool = True, properties: Properties | None = None) -> Element:
        layer = self._layer("objectgroup", name, visible="" if visible else 0)
        _add_properties(layer, properties or {})
        return layer

    def add_object(self, layer: Element, **attributes: object) -> Element:
        self._next_object += 1
        return _element("object", layer, id=self._next_object - 1, **attributes)

    def add_point(self, layer: Element, name: str, at: Point, properties: Properties) -> None:
        point = self.add_object(layer, name=name, x=f"{at[0]:g}", y=f"{at[1]:g}")
        _add_properties(point, properties)
        _element("point", point)

    def save(self) -> None:
        self._root.attrib.update(nextlayerid=str(self._next_layer), nextobjectid=str(self._next_object))
        _write(self._root, self._path)
