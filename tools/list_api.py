#!/usr/bin/env python3
"""Prints the public API: each constant, enumerator, struct field and function, a line each, in the headers' order."""

import re
from pathlib import Path
from typing import Iterator

ROOT = Path(__file__).resolve().parents[1]
HEADERS = sorted(ROOT.glob("include/kilim/*.h")) + sorted(ROOT.glob("adapters/*/include/kilim/*.h"))
CONSTANT = re.compile(r"^#define (KILIM_(?!VERSION|API|BEGIN|END)\w+) +(.*\S)", re.MULTILINE)


def _enumerators(name: str, body: str) -> Iterator[str]:
    value = -1
    for item in filter(None, map(str.strip, body.split(","))):
        enumerator, _, stated = item.partition(" = ")
        value = int(stated, 0) if stated else value + 1
        yield f"enum {name}: {enumerator} = {value}"


def declarations(header: str) -> Iterator[str]:
    """Comments and layout do not count. The order of a struct's fields, which is its layout, does."""
    code = re.sub(r"/\*.*?\*/", "", header, flags=re.DOTALL)
    yield from (f"#define {name} {value}" for name, value in CONSTANT.findall(code))
    code = re.sub(r"^#.*|KILIM_(API|BEGIN_DECLS|END_DECLS)\b", "", code, flags=re.MULTILINE)
    for statement in re.findall(r" ?((?:[^;{]|\{[^}]*\})+);", " ".join(code.split()).replace("( ", "(")):
        compound = re.fullmatch(r"typedef (enum|struct) (\w+) \{(.*)\} \2", statement)
        if not compound:
            yield statement
        elif compound[1] == "enum":
            yield from _enumerators(compound[2], compound[3])
        else:
            yield from (f"struct {compound[2]}: {field.strip()}" for field in compound[3].split(";")[:-1])


def listing() -> list[str]:
    return [line for path in HEADERS for line in (f"<kilim/{path.name}>", *declarations(path.read_text("utf-8")))]


if __name__ == "__main__":
    print("\n".join(listing()))
