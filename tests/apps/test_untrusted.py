"""Small files that ask for a great deal, with 1 GiB of memory; and the flags for maps that others made."""

import base64
import json
import os
import re
import resource
import struct
import subprocess
import unittest
import zlib
from pathlib import Path

import ldtk_projects as ldtk
from scratch_maps import ENVIRONMENT, KILIM, RED, ScratchMaps, color_at, tile_layer

ROOT = Path(__file__).parents[2]
MIB = 1 << 20


def cap_memory() -> None:
    if "sanitize" not in os.environ["KILIM_C_FLAGS"]:  # ASan reserves terabytes
        resource.setrlimit(resource.RLIMIT_AS, (1024 * MIB, 1024 * MIB))


def deflate_repeated(pattern: bytes, mebibytes: int) -> bytes:
    """A zlib stream without an end. Its pieces are all alike, which makes it quick to make."""
    packer, piece = zlib.compressobj(), pattern * (MIB // len(pattern))
    first, second = (packer.compress(piece) + packer.flush(zlib.Z_FULL_FLUSH) for _ in range(2))
    return first + second * (mebibytes - 1)


def packed_layer(width: int, height: int, data: bytes) -> str:
    return (f'<layer name="a" width="{width}" height="{height}"><data encoding="base64" compression="zlib">'
            f"{base64.b64encode(data).decode()}</data></layer>")


def png(width: int, height: int, data: bytes) -> bytes:
    chunks = [b"IHDR" + struct.pack(">IIBBBBB", width, height, 8, 6, 0, 0, 0), b"IDAT" + data, b"IEND"]
    return b"\x89PNG\r\n\x1a\n" + b"".join(
        struct.pack(">I", len(chunk) - 4) + chunk + struct.pack(">I", zlib.crc32(chunk)) for chunk in chunks)


def image_layer(source: str) -> str:
    return f'<imagelayer><image source="{source}"/></imagelayer>'


class Untrusted(ScratchMaps):
    def expect(self, status: int, message: str, command: str = "info map.tmx") -> None:
        run = subprocess.run([KILIM, *command.split()], cwd=self.folder, env=ENVIRONMENT, capture_output=True,
                             text=True, preexec_fn=cap_memory)
        self.assertIn(message, run.stderr + run.stdout, command)
        self.assertEqual(run.returncode, status, f"{command}\n{run.stderr}")

    def test_sizes_that_overflow(self) -> None:
        for side, message in [(2**16, "(cells)"), (2**29, "(cells)"), (2**32 + 1, "width is 4294967297"),
                              (2**64 + 1, "width is")]:
            self.write_map(1, 1, f'<layer width="{side}" height="{side}"><data encoding="csv">1</data></layer>')
            self.expect(1, message)
        self.write_map(1, 1, image_layer("a.png"))
        for side, message in [(12000, "(image_pixels)"), (2**16, "32767 a side"), (2**31 - 1, "32767 a side")]:
            (self.folder / "a.png").write_bytes(png(side, side, b""))
            self.expect(1, message)
        (self.folder / "a.png").write_bytes(struct.pack("<BBB9xHHBB", 0, 0, 2, 12000, 12000, 32, 0))  # a TGA
        self.expect(1, "(image_pixels)")

    def test_data_that_inflates_past_its_size(self) -> None:
        self.write_map(2, 2, packed_layer(2, 2, deflate_repeated(b"\1\0\0\0", 2048)))
        self.expect(1, "has too many cells for 2x2")
        (self.folder / "a.png").write_bytes(png(1, 1, deflate_repeated(b"\0", 2048)))
        self.write_map(1, 1, image_layer("a.png"))
        self.expect(0, "a.png: the PNG is damaged: it holds more data than its size needs")
        heights = base64.b64encode(deflate_repeated(b"\0", 2048)).decode()
        self.write_map(2, 2, '<properties><property name="kilim:terrain" type="int" value="1"/>'
                             f'<property name="kilim:heights" value="2x2 {heights}"/></properties>',
                       grid='orientation="isometric" tilewidth="8" tileheight="4"')
        self.expect(0, "holds more values than its size says")

    def test_cells_that_each_need_a_chunk(self) -> None:
        self.write_map(1, 2**26, packed_layer(1, 2**26, deflate_repeated(b"\1" + bytes(63), 256)))
        self.expect(1, "past the limit of 805306368 bytes (memory)")

    def test_entities_that_expand(self) -> None:
        entities = "".join(f'<!ENTITY e{i + 1} "{f"&e{i};" * 10}">' for i in range(10))
        for padding in (0, 12 * MIB):  # by itself, expat lets a file grow a hundredfold
            (self.folder / "map.tmx").write_text(
                f'<!DOCTYPE map [<!ENTITY e0 "{"x" * 1000}">{entities}]>{" " * padding}<map class="&e10;"/>')
            self.expect(1, "its entities expand past the limit")

    def test_maps_that_include_themselves(self) -> None:
        self.write_map(1, 1, image_layer("map.tmx"))
        self.expect(0, "a map cannot show itself")
        (self.folder / "again").symlink_to(".")
        self.write_map(1, 1, image_layer("again/map.tmx"))
        self.expect(1, "(reference_depth)")
        (self.folder / "a.world").write_text('{"maps": [{"fileName": "a.world"}]}')
        self.expect(0, 'its kind is "world"', "info a.world")

    def test_a_world_that_lists_one_map_over_and_over(self) -> None:
        self.write_map(1, 1, "")
        (self.folder / "a.world").write_text(json.dumps({"maps": [{"fileName": "map.tmx"}] * 70000}))
        self.expect(1, "(files)", "info a.world")

    def test_a_pattern_that_backtracks(self) -> None:
        (self.folder / ("a" * 200 + "-")).touch()
        (self.folder / "a.world").write_text('{"patterns": [{"regexp": "^((a+)+)$"}]}')
        self.expect(1, "(pattern_steps)", "info a.world")

    def test_classes_that_hold_one_another(self) -> None:
        classes = [{"type": "class", "name": f"c{i}", "members": [
            {"name": f"m{j}", "type": "class", "propertyType": f"c{i + 1}"} for j in range(10)]} for i in range(15)]
        (self.folder / "a.tiled-project").write_text(json.dumps({"propertyTypes": classes}))
        self.write_map(1, 1, '<properties><property name="p" type="class" propertytype="c0"/></properties>')
        for command in ("diff map.tmx map.tmx", "info --json map.tmx", "convert map.tmx out.tmj"):
            self.expect(0, "", command)

    def test_ldtk_that_multiplies(self) -> None:
        path = self.folder / "a.ldtk"
        ldtk.write_project(path, [ldtk.level("a", [], 2**28, 2**28, bgRelPath="colors.png", bgPos="Repeat")])
        self.expect(1, "(objects)", "info a.ldtk")
        ldtk.write_project(path, [ldtk.level("a", [ldtk.values_layer("a", [[1]]) | {"__gridSize": 32760}])] * 99)
        self.expect(1, "(cells)", "info --limit cells=40000000 a.ldtk")

    def test_coordinates_far_from_the_origin(self) -> None:
        def chunks(*places: int) -> str:
            listed = "".join(f'<chunk x="{at}" y="{at}" width="1" height="1">1</chunk>' for at in places)
            return f'<layer><data encoding="csv">{listed}</data></layer>'

        self.write_map(1, 1, chunks(2**28 - 16), attributes='infinite="1"')
        self.assertEqual(color_at(self.render(), 7, 7), RED)
        self.write_map(1, 1, chunks(-2**28, 2**28 - 1), attributes='infinite="1"')
        for command in ("info map.tmx", "convert map.tmx out.tmj", "diff map.tmx out.tmj"):
            self.expect(0, "", command)
        self.expect(1, "past the limit", "render map.tmx out.png")
        self.write_map(1, 1, chunks(2**28), attributes='infinite="1"')
        self.expect(1, "cells lie past the limit of 268435456")
        self.write_map(1, 1, '<objectgroup><object x="1e300"/></objectgroup>')
        self.expect(0, "x is 1e300; the limit is")

    def test_output_that_is_absurdly_large(self) -> None:
        self.write_map(10**6, 10**6, "")
        self.expect(1, "(picture_pixels)", "render map.tmx out.png")
        self.expect(1, "the limit is 16777216", "render --region 0,0,200000000,1 map.tmx out.png")
        self.expect(1, "limit", "render map.tmx out.gif")
        self.write_map(16384, 16384, "<layer/>" * 1000)
        self.expect(1, "(cells)", "convert map.tmx out.tmj")
        self.assertEqual(list(self.folder.glob("out*")), [])

    def test_every_command_takes_the_flags(self) -> None:
        (self.folder / "mod").mkdir()
        (self.folder / "mod/colors.tsx").symlink_to("../colors.tsx")
        (self.folder / "mod/a.bmp").write_bytes(b"BM")
        self.write_map(2, 1, tile_layer("a", [[1, 2]]) + image_layer("a.bmp"), "mod/map.tmx")
        for command in ("render @ out.png", "convert @ out.tmj", "info @", "check @", "diff @ @", "tiles @ site"):
            command = command.replace("@", "mod/map.tmx")
            found = int("check" in command)
            self.expect(found, "colors.tsx: cannot open it: there is no such file in the folder",
                        f"{command} --confine-to mod")
            self.expect(found, "a.bmp: it is not a PNG", f"{command} --png-only")
            self.expect(1 + ("diff" in command), "past the limit of 1 (cells)", f"{command} --limit cells=1")
        for value in ("cells", "cells=0", "cells=-1", "cells=1e9", "bells=1"):
            self.expect(2, "--limit takes", f"info --limit {value} mod/map.tmx")

    def test_the_flag_and_the_docs_know_every_limit(self) -> None:
        struct_text = (ROOT / "include/kilim/load.h").read_text().split("struct kilim_limits {")[1].split("}")[0]
        names = ", ".join(re.findall(r"uint64_t (.*?);", struct_text)).split(", ")
        self.assertEqual(re.findall(r"^\| `(\w+)` \|", (ROOT / "docs/limits.md").read_text(), re.M), names)
        self.write_map(1, 1, "")
        for name in names:
            self.expect(0, "", f"info --limit {name}={2**64 - 1} map.tmx")


if __name__ == "__main__":
    unittest.main()
