#!/usr/bin/env python3
"""Writes the generated half of the package from the public headers, into a folder:

api.ts       the types, classes and functions
public.ts    those of them that the package exports
codecs.ts    how each struct and enum lies in memory
offsets.ts   the same for the few that hand-written code reads
native.d.ts  the signatures of the C functions in WebAssembly
exports.txt  their names, for the linker
layout.c     has the compiler confirm each offset
"""

import json
import re
import sys
from pathlib import Path

import rules
from c_api import Api, Function, Variable
from js_calls import CallWriter
from js_classes import ClassWriter, js_name_of, receiver_of
from js_types import Types, Unbindable, camel, short, type_name

LEFT_OUT = json.loads((Path(__file__).parent / "left-out.json").read_text("utf-8"))
NOTICE = "/* Written by bindings/write_bindings.py from the C headers. */"
IMPORTS = """
import { withFiles } from "../files/loading.js";
import { accepted, call, field, frozen } from "../runtime/call.js";
import * as codec from "../runtime/codec.js";
import type { KilimError } from "../runtime/error.js";
import { Handle, Owned, IdHandle, lend, own, register } from "../runtime/handle.js";
import { preload, wasm } from "../runtime/module.js";
import * as special from "../runtime/special.js";
import type { Color, ColorLike, Options, Pixels, Properties, PropertyValue } from "../runtime/types.js";
"""
CODEC_IMPORTS = """
import { callback } from "../runtime/callback.js";
import * as codec from "../runtime/codec.js";
import * as special from "../runtime/special.js";
"""


def native_signature(api: Api, function: Function) -> str:
    """A struct goes in by its address, and comes out through an address before the other arguments."""
    def number(variable: Variable) -> str:
        is_wide = not variable.pointers and api.aliases.get(variable.base, variable.base).endswith("64_t")
        return "bigint" if is_wide else "number"
    parameters = [f"{p.name}: {number(p)}" for p in function.parameters]
    result = function.result
    if not result.pointers and result.base in api.structs:
        return f"  _{function.name}({', '.join(['result: number', *parameters])}): void;"
    js_result = "void" if result.base == "void" and not result.pointers else number(result)
    return f"  _{function.name}({', '.join(parameters)}): {js_result};"


def layout_checks(api: Api, headers: set[str]) -> list[str]:
    lines = [f"#include {header}" for header in sorted(headers)]
    for name, struct in api.structs.items():
        if not name.startswith("kilim_sdl"):
            lines.append(f'_Static_assert(sizeof({name}) == {struct.size}, "size");')
            lines += [f'_Static_assert(offsetof({name}, {f.name}) == {f.offset}, "offset");' for f in struct.fields]
    return lines


def constants(types: Types) -> list[str]:
    lines = [f"export const {name.removeprefix('KILIM_')} = {value.removesuffix('U')};"
             for name, value in types.api.constants.items() if name not in LEFT_OUT]
    for name in sorted(rules.FLAGS):
        members = ", ".join(f"{camel(key)}: {value}" for key, value in types.members(f"kilim_{name}").items())
        lines.append(f"export const {type_name(name)} = {{ {members} }} as const;")
    return lines


def bind(types: Types) -> tuple[list[str], list[Function]]:
    """The code of the classes and functions, and the C functions that it or the hand-written code calls."""
    classes = {name: ClassWriter(types, name) for name in rules.CLASSES}
    code, bound = [], []
    for function in types.api.functions.values():
        if function.name in LEFT_OUT or (function.header in LEFT_OUT and short(function.name) not in rules.BY_HAND):
            continue
        try:
            if short(function.name) in rules.BY_HAND:
                pass
            elif receiver := receiver_of(types, function):
                classes.setdefault(receiver, ClassWriter(types, receiver)).add(function)
            else:
                call = CallWriter(types, function, 0).write()
                code.append(f"{types.doc(function.comment)}export function {types.js_names[function.name]}"
                            f"({', '.join(call.parameters)}): {call.result} {{ return {call.body}; }}")
            bound.append(function)
        except Unbindable as reason:
            # The package still builds, and its test of the API fails.
            print(f"{function.name} is not bound: {reason}", file=sys.stderr)
    return [*(writer.write() for writer in classes.values()), *code], bound


def generate() -> dict[str, list[str]]:
    api = Api()
    types = Types(api)
    types.js_names = {name: js_name_of(types, function) for name, function in api.functions.items()}
    code, bound = bind(types)
    for name in rules.TYPES_USED_BY_HAND:
        types.item(f"kilim_{name}")
    for key, struct in rules.PLAIN_COPIES.items():
        types.declare_struct(f"kilim_{struct}", type_name(key), key)

    by_hand = [f'import type {{ {name} }} from "../{file}.js";' for name, file in rules.CLASSES.values()]
    generated_types = [type_name(key) for key in types.codecs if key not in rules.CLASSES]
    codec_names = [f"{camel(key)}Codec" for key in types.codecs]
    offsets = {camel(name): {camel(f.name): f.offset for f in api.structs[f"kilim_{name}"].fields}
               | {"sizeOf": api.structs[f"kilim_{name}"].size} for name in rules.LAYOUTS_USED_BY_HAND}
    body = [*constants(types), *types.declarations.values(), *code]
    values = re.findall(r"^export (?:const|class|function) (\w+)", "\n".join(body), re.MULTILINE)
    exports = [*values, *(f"type {name}" for name in generated_types if name not in values)]
    # Exported, the places where split.js cuts the module are not inlined.
    cuts = [name for names in rules.PARTS.values() for name in names if not name.startswith("kilim_")
            and name not in rules.PARTS]
    return {
        "api.ts": [NOTICE, IMPORTS, *by_hand, f'import {{ {", ".join(codec_names)} }} from "./codecs.js";', *body],
        "public.ts": [NOTICE, f'export {{ {", ".join(exports)} }} from "./api.js";'],
        "codecs.ts": [NOTICE, CODEC_IMPORTS, *by_hand,
                      f'import type {{ {", ".join(generated_types)} }} from "./api.js";',
                      *(f"export const {name} = {text};" for name, text in zip(codec_names, types.codecs.values()))],
        "offsets.ts": [NOTICE, *(f"export const {name}At = {json.dumps(table)};" for name, table in offsets.items()),
                       *(f"export const {name} = {json.dumps(list(types.members(enum)))} as const;" for name, enum in
                         [("errorCodes", "kilim_error_code"), ("propertyTypes", "kilim_property_type")])],
        "native.d.ts": [NOTICE, "export interface Native {", *(native_signature(api, f) for f in bound), "}"],
        "exports.txt": [f"_{name}" for name in ["calloc", "free", *(function.name for function in bound), *cuts]],
        "layout.c": [NOTICE, *layout_checks(api, {f.header for f in api.functions.values()} - {"<kilim/sdl.h>"})],
    }


if __name__ == "__main__":
    folder = Path(sys.argv[1])
    folder.mkdir(parents=True, exist_ok=True)
    for file_name, file_lines in generate().items():
        path, text = folder / file_name, "\n".join(file_lines) + "\n"
        if not path.exists() or path.read_text("utf-8") != text:  # so that nothing is linked again without need
            path.write_text(text, "utf-8")
