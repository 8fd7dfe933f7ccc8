"""Gives each C type a TypeScript type, and a codec that moves its values in and out of WebAssembly's memory."""

import re
from collections import Counter
from dataclasses import dataclass

import rules
from c_api import Api, Function, Variable

NUMBERS = {"int": "int", "int32_t": "int", "unsigned": "uint", "uint32_t": "uint", "size_t": "size", "uint8_t": "byte",
           "double": "double", "float": "float", "int64_t": "long", "uint64_t": "long"}
TYPED_ARRAYS = {"uint": "Uint32Array", "byte": "Uint8Array"}


class Unbindable(Exception):
    """The generator has no rule for a declaration."""


@dataclass
class JsType:
    codec: str
    read: str  # the type of what comes out
    write: str  # and of what may go in


def short(name: str) -> str:
    return name.removeprefix("kilim_")


def camel(name: str) -> str:
    return re.sub(r"_(\w)", lambda match: match[1].upper(), name)


def type_name(name: str) -> str:
    name = short(name)
    return rules.CLASSES[name][0] if name in rules.CLASSES else rules.TYPE_NAMES.get(name, camel(f"_{name}"))


def is_listed(table: "set[str] | dict[str, str]", owner: str, name: str) -> bool:
    return name in table or f"{short(owner)}.{name}" in table


def count_of(array: Variable, others: list[Variable], owner: str) -> Variable | None:
    """The `point_count` that belongs to `points`."""
    name = rules.COUNTS.get(f"{short(owner)}.{array.name}", f"{array.name.removesuffix('s')}_count")
    return next((other for other in others if other.name == name), None) if array.pointers == 1 else None


class Types:
    """Collects the declarations of the types that are asked for, each after those that it needs."""

    def __init__(self, api: Api) -> None:
        self.api = api
        self.declarations: dict[str, str] = {}
        self.codecs: dict[str, str] = {}
        self.js_names: dict[str, str] = {}  # of C functions, for comments

    def is_class(self, base: str) -> bool:
        return short(base) in rules.CLASSES or (base in self.api.opaque and short(base) not in rules.SPECIAL_TYPES)

    def doc(self, comment: str, indent: str = "") -> str:
        """A header's comment, with JavaScript's names."""
        text = re.sub(r"\bkilim_\w+", lambda match: self.js_names.get(match[0], type_name(match[0])), comment)
        text = re.sub(r"\b[a-z]+(_[a-z]+)+\b", lambda match: camel(match[0]), text)
        text = text.replace("NULL", "null").replace("INFINITY", "Infinity").replace("->", ".")
        return f"{indent}/** {text} */\n" if text and "NOLINT" not in text else ""

    def item(self, base: str) -> JsType:
        """The type of a value, or for a class of a pointer to one."""
        name, js_name = short(base), type_name(base)
        if name in rules.SPECIAL_TYPES:
            return JsType(f"special.{camel(name)}", *rules.SPECIAL_TYPES[name])
        if self.is_class(base):
            self.codecs[name] = f'codec.{"id" if base in self.api.aliases else "handle"}<{js_name}>("{js_name}")'
            return JsType(f"{camel(name)}Codec", js_name, js_name)
        base = self.api.aliases.get(base, base)
        if base == "bool":
            return JsType("codec.bool", "boolean", "boolean")
        if base in NUMBERS or name in rules.FLAGS:
            return JsType(f"codec.{NUMBERS.get(base, 'uint')}", "number", "number")
        if base in self.api.enums:
            self._declare_enum(base)
            return JsType(f"{camel(name)}Codec", js_name, js_name)
        if base not in self.api.structs:
            raise Unbindable(f"there is no rule for the type {base}")
        self.declare_struct(base, js_name, name)
        return JsType(f"{camel(name)}Codec", js_name, js_name if name in rules.GEOMETRY else f"Options<{js_name}>")

    def of(self, variable: Variable) -> JsType:
        """The type of a variable that is no array."""
        if variable.base == "char" and variable.pointers == 1:
            return JsType("codec.string", "string", "string")
        item = self.item(variable.base)
        is_pointer = self.is_class(variable.base) and variable.base not in self.api.aliases
        extra = variable.pointers - (is_pointer or short(variable.base) == "properties")
        if extra == 0:
            return item
        if extra == 1 and variable.const and variable.base in self.api.structs:
            return JsType(f"codec.pointer({item.codec})", item.read, item.write)
        raise Unbindable(f"there is no rule for the pointer `{variable.name}`")

    def may_be_null(self, variable: Variable) -> bool:
        return self.is_class(variable.base) or (variable.pointers > 0 and short(variable.base) != "properties")

    def members(self, base: str) -> dict[str, int]:
        """An enum's members, without the words that they share."""
        words = {tuple(name.lower().split("_")[1:]): value for name, value in self.api.enums[base].items()}
        first, count = Counter(name[0] for name in words).most_common(1)[0]
        shared = first if count > max(1, len(words) - 2) else None
        names = [name[1:] if name[0] == shared else name for name in words]
        while len({name[0] for name in names}) == 1 and min(map(len, names)) > 1:
            names = [name[1:] for name in names]
        return dict(zip(map("_".join, names), words.values()))

    def _declare_enum(self, base: str) -> None:
        members = {f'"{name.replace("_", "-")}"': value for name, value in self.members(base).items()}
        self.declarations[short(base)] = f"export type {type_name(base)} = {' | '.join(members)};"
        table = ", ".join(f"{name}: {value}" for name, value in members.items())
        self.codecs[short(base)] = f"codec.enumeration<{type_name(base)}>({{ {table} }})"

    def _callback(self, function: Function, user: Variable, offset: int) -> JsType:
        parameters = [(camel(p.name), self.of(p)) for p in function.parameters[1:]]
        result = None if function.result.base == "void" else self.of(function.result)
        signature = f"({', '.join(f'{name}: {js.read}' for name, js in parameters)}) => "
        signature += result.write if result else "void"
        codecs = ", ".join(js.codec for _, js in parameters)
        codec = f"callback({user.offset - offset}, [{codecs}]{f', {result.codec}' if result else ''})"
        return JsType(codec, signature, signature)

    def _field(self, base: str, field: Variable) -> JsType:
        fields, key = self.api.structs[base].fields, f"{short(base)}.{field.name}"
        if field.callback:
            user = next((other for other in fields if other.name == "user"), None)
            if not user or field.callback.parameters[0].name != "user":
                raise Unbindable(f"the callback {key} has no `user`")
            return self._callback(field.callback, user, field.offset)
        count = count_of(field, fields, base)
        if field.length or count or key in rules.LENGTHS:
            item = self.item(field.base)
            if count:
                codec = f"codec.counted({item.codec}, {count.offset - field.offset})"
            elif field.length:
                codec = f"codec.inline({item.codec}, {field.length})"
            else:
                codec = f"codec.sized({item.codec}, (value: {type_name(base)}) => {rules.LENGTHS[key]})"
            array = f"ArrayLike<{item.read}>" if key in rules.LENGTHS else f"readonly {item.read}[]"
            return JsType(codec, array, array)
        js = self.of(field)
        if self.may_be_null(field) and field.base != "char" and key not in rules.NEVER_NULL:
            return JsType(js.codec, f"{js.read} | null", f"{js.write} | null")
        return js

    def fields(self, base: str) -> list[tuple[Variable, JsType]]:
        """The fields of a struct that JavaScript sees."""
        fields = self.api.structs[base].fields
        counts = [count_of(field, fields, base) for field in fields]
        return [(field, self._field(base, field)) for field in fields
                if field not in counts and field.name != "user" and f"{short(base)}.{field.name}" not in
                rules.HIDDEN_FIELDS]

    def declare_struct(self, base: str, js_name: str, key: str) -> None:
        if key in self.declarations:
            return
        members, entries = "", []
        for field, js in self.fields(base):
            internal = is_listed(rules.INTERNAL_FIELDS, base, field.name)
            members += self.doc("@internal" if internal else field.comment, "  ")
            members += f"  {camel(field.name)}: {js.read};\n"
            entries.append(f"{camel(field.name)}: [{field.offset}, {js.codec}]")
        struct = self.api.structs[base]
        self.declarations[key] = f"{self.doc(struct.comment)}export interface {js_name} {{\n{members}}}"
        kind = "geometry" if key in rules.GEOMETRY else "struct"
        self.codecs[key] = f"codec.{kind}<{js_name}>({struct.size}, {{ {', '.join(entries)} }})"
