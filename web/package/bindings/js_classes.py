"""Gathers the functions that take a handle into the getters, setters and methods of its class."""

import re

import rules
from c_api import Function
from js_calls import Call, CallWriter
from js_types import Types, camel, short, type_name


def receiver_of(types: Types, function: Function) -> str | None:
    """The class that a function is a method of."""
    if (prefix := short(function.name).partition("_")[0]) in rules.ID_CLASSES:
        return prefix
    first = function.parameters[0] if function.parameters else None
    is_method = first and first.pointers == 1 and types.is_class(first.base) and not function.name.endswith("_create")
    return short(first.base) if first and is_method else None


def js_name_of(types: Types, function: Function) -> str:
    name, receiver = short(function.name), receiver_of(types, function)
    if name.endswith("_create"):
        return camel(f"create_{name.removesuffix('_create')}")
    return rules.METHOD_NAMES.get(name, camel(re.sub(f"^({receiver}|edit|world)_", "", name) if receiver else name))


class ClassWriter:
    def __init__(self, types: Types, name: str) -> None:
        self.types, self.name = types, name
        self.getters: dict[str, tuple[str, str, str]] = {}  # by name: the comment, the type and the expression
        self.setters: dict[str, str] = {}
        self.methods: dict[str, Call] = {}
        self.others: list[str] = []
        if f"kilim_{name}" in types.api.structs and name != "body":
            self._add_fields(f"kilim_{name}", "this.pointer")

    def _add_fields(self, struct: str, address: str) -> None:
        for field, js in self.types.fields(struct):
            expression = f"field(this, () => {js.codec}.read({address} + {field.offset})) as {js.read}"
            self.getters[camel(field.name)] = (field.comment, js.read, expression)

    def add(self, function: Function) -> None:
        name, js_name = short(function.name), self.types.js_names[function.name]
        functions = self.types.api.functions
        if name.endswith("_get_info"):
            self._add_fields(function.result.base, f"wasm._{function.name}(this.pointer)")
        elif name.endswith("_destroy"):
            self.others += ["  /** @internal */",
                            f"  protected free(): void {{ wasm._{function.name}(this.address); }}"]
        elif name.endswith("_at") and (count := functions.get(f"kilim_{name[:-3]}_count")):
            item, js = js_name.removesuffix("At"), self.types.of(function.result)
            at = f"(index) => {js.codec}.lift(wasm._{function.name}(this.pointer, index))"
            expression = f"call(this, () => codec.list(wasm._{count.name}(this.pointer), {at}))"
            self.getters[rules.PLURALS.get(item, f"{item}s")] = (count.comment, f"readonly {js.read}[]", expression)
        elif not (name.endswith("_count") and f"kilim_{name[:-6]}_at" in functions):
            call = CallWriter(self.types, function, 2 if self.name in rules.ID_CLASSES else 1).write()
            if name in rules.VALUES.get(self.name, ()):
                self._add_values(function, call)
            elif "_get_" in name and not call.parameters:
                self.getters[js_name[3].lower() + js_name[4:]] = (function.comment, call.result, f"frozen({call.body})")
            else:
                self.methods[js_name] = call

    def _add_values(self, function: Function, call: Call) -> None:
        if call.parameters:
            name, _, js_type = call.parameters[0].removesuffix(" = {}").partition(": ")
            self.others.append(f"  /** Changes the values that are given, all at once. */\n"
                               f"  set(changes: {js_type}): void "
                               f"{{ const {name} = {{ ...this.values, ...changes }}; {call.body}; }}")
            return
        if self.name in rules.ID_CLASSES:
            self.others += ["  /** @internal */", "  protected isFound(): boolean "
                            f"{{ return wasm._{function.name}(this.holder.address, this.givenId) !== 0; }}"]
        result = call.result.removesuffix(" | null")
        self.getters["values"] = ("A copy of all that `set` can change.", result, f"{call.body} as {result}")
        for field, js in self.types.fields(function.result.base):
            name = camel(field.name)
            self.getters.setdefault(name, (field.comment, js.read, f"frozen(this.values.{name})"))
            self.setters[name] = f"  set {name}(value: {js.read if js.write.startswith('Opt') else js.write}) " \
                                 f"{{ this.set({{ {name}: value }}); }}"

    def _turn_methods_into_setters(self) -> None:
        """`setVisible(v)` becomes `visible = v`, and `setOffset(x, y)` becomes `offset = { x, y }`."""
        for name, (_, js_type, _) in self.getters.items():
            call = self.methods.get(f"set{name[0].upper()}{name[1:]}")
            if not call:
                continue
            if call.parameters == ["x: number", "y: number"] and js_type == "Point":
                parameter = "{ x, y }: Point"
            elif len(call.parameters) == 1 and call.parameters[0].split(": ")[1] in (js_type, f"{js_type}Like"):
                parameter = call.parameters[0]
            else:
                continue
            self.setters[name] = f"  set {name}({parameter}) {{ {call.body}; }}"
            self.getters[name] = (self.getters[name][0] or call.function.comment, *self.getters[name][1:])
            del self.methods[f"set{name[0].upper()}{name[1:]}"]

    def write(self) -> str:
        self._turn_methods_into_setters()
        js_name, doc = type_name(self.name), self.types.doc
        lines = []
        for name, (comment, js_type, expression) in self.getters.items():
            lines.append(f"{doc(comment, '  ')}  get {name}(): {js_type} {{ return {expression}; }}")
            lines += [self.setters[name]] if name in self.setters else []
        for name, call in self.methods.items():
            lines.append(f"{doc(call.function.comment, '  ')}  {name}({', '.join(call.parameters)}): {call.result} "
                         f"{{ return {call.body}; }}")
        lines += self.others
        is_owned = f"kilim_{self.name}_destroy" in self.types.api.functions or self.name == "body"
        parent = "IdHandle" if self.name in rules.ID_CLASSES else "Owned" if is_owned else "Handle"
        if self.name in rules.CLASSES:
            return "\n".join([f"export abstract class {js_name}Base extends {parent} {{", *lines, "}"])
        comment = self.types.api.opaque[f"kilim_{self.name}"]
        return "\n".join([f"{doc(comment)}export class {js_name} extends {parent} {{",
                          *lines, f'  static {{ register("{js_name}", this); }}', "}"])
