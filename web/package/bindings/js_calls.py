"""Turns one C function into the signature and the body of a TypeScript one."""

from dataclasses import dataclass, field, replace
from fnmatch import fnmatch

import rules
from c_api import Function, Variable
from js_types import TYPED_ARRAYS, Types, Unbindable, camel, count_of, is_listed, short


@dataclass
class Call:
    function: Function
    context: str  # the handle whose map the results belong to
    parameters: list[str] = field(default_factory=list)
    result: str = "void"
    body: str = ""


class CallWriter:
    def __init__(self, types: Types, function: Function, receiver_count: int) -> None:
        """The first `receiver_count` parameters are `this`."""
        self.types, self.function, self.name = types, function, short(function.name)
        self.rest = function.parameters[receiver_count:]
        self.arguments = ["this.holder.pointer", "this.id"] if receiver_count > 1 else ["this.pointer"] * receiver_count
        handles = [camel(p.name) for p in self.rest if types.is_class(p.base)]
        self.call = Call(function, "this" if receiver_count else handles[0] if handles else "null")
        self.can_fail = any(p.base == "kilim_error" for p in self.rest)
        self.before: list[str] = []
        self.after: list[str] = []
        self.output: Variable | None = None  # the parameter that is the result

    def write(self) -> Call:
        counts = [count_of(p, self.rest, self.name) for p in self.rest]
        for parameter in self.rest:
            if parameter not in counts:
                self._pass(parameter)
        value = self._result()
        statements = [*self.before, f"const result = {value};", *self.after, "return result;"]
        inside = f"{{ {' '.join(statements)} }}" if self.before or self.after else value
        self.call.body = f"call({self.call.context}, ({'error' if self.can_fail else ''}) => {inside})"
        if "load" in self.name.split("_") and self.can_fail:
            self.call.body = f"withFiles({self.call.context}, path, (path) => {self.call.body})"
            for part, patterns in rules.PARTS.items():
                if any(fnmatch(self.function.name, pattern) for pattern in patterns):
                    self.call.body = f'preload("{part}").then(() => {self.call.body})'
            self.call.result = f"Promise<{self.call.result}>"
        return self.call

    def _is_written(self, parameter: Variable) -> bool:
        return parameter.pointers > (parameter.const or self.types.is_class(parameter.base))

    def _declare(self, parameter: Variable, js_type: str) -> str:
        name = camel(parameter.name)
        default = rules.DEFAULTS.get(f"{self.name}.{parameter.name}", rules.DEFAULTS.get(parameter.name))
        later = [p for p in self.rest[self.rest.index(parameter) + 1:]
                 if p.base != "kilim_error" and not self._is_written(p) and p.name != "capacity"]
        if not all(is_listed(rules.DEFAULTS, self.name, p.name) for p in later):
            default = None
        self.call.parameters.append(f"{name}: {js_type}{f' = {default}' if default else ''}")
        return name

    def _pass(self, parameter: Variable) -> None:
        base, length = short(parameter.base), rules.LENGTHS.get(f"{self.name}.{parameter.name}")
        is_written = self._is_written(parameter)
        if base == "error":
            self.arguments.append("error")
        elif parameter.name == "capacity":
            self.arguments.append("capacity")
        elif base == "property":
            self.call.parameters += ["name: string", "value: PropertyValue", "type?: PropertyType"]
            self.arguments.append("special.lowerProperty(name, value, type)")
        elif parameter.callback or base == "void":
            raise Unbindable(f"there is no rule for `{parameter.name}`")
        elif is_written and base in rules.UPDATED:
            js = self.types.item(parameter.base)
            name = self._declare(parameter, js.write)
            self.before.append(f'const state = {js.codec}.lower({name}, "{name}");')
            self.arguments.append("state")
            self.after.append(f"Object.assign({name}, {js.codec}.read(state));")
        elif is_written:
            if self.output:
                raise Unbindable("it has two results")
            self.output = parameter
            self.arguments.append("output")
        elif length or count_of(parameter, self.rest, self.name):
            js = self.types.item(parameter.base)
            name = self._declare(parameter, f"ArrayLike<{js.write}>")
            self.arguments.append(f'codec.lowerArray({js.codec}, {name}, "{name}"{f", {length}" if length else ""})')
            self.arguments += [] if length else [f"{name}.length"]
        else:
            self._pass_value(parameter)

    def _pass_value(self, parameter: Variable) -> None:
        js, nullable = self.types.of(parameter), is_listed(rules.NULLABLE, self.name, parameter.name)
        is_location = parameter.name == "path" and parameter.base == "char"
        if is_location and "load" not in self.name.split("_"):
            raise Unbindable("it takes the path of a file")
        value = name = self._declare(parameter, js.write + " | URL" * is_location + " | null" * nullable)
        if self.name.startswith("edit_") and parameter.name == "values":
            value = f"{{ ...{short(parameter.base).removesuffix('_values')}.values, ...{name} }}"
        lowered = f'{js.codec}.lower({value}, "{name}")'
        if is_listed(rules.KEPT_TEXT, self.name, parameter.name):
            lowered = f'special.keptText(this, {name}, "{name}")'
        if is_listed(rules.LENT, self.name, parameter.name):
            method = self.types.js_names[self.function.name]
            self.after.append(f'lend(this, "{method}", {name}, () => this.{method}(null));')
        self.arguments.append(f"{name} === null ? 0 : {lowered}" if nullable else lowered)

    def _invoke(self, *first: str) -> str:
        return f"wasm._{self.function.name}({', '.join([*first, *self.arguments])})"

    def _output_result(self, output: Variable) -> str:
        js = self.types.of(replace(output, pointers=output.pointers - 1))
        length = rules.LENGTHS.get(f"{self.name}.{output.name}")
        if "capacity" in self.arguments:
            self.call.result = f"{js.read}[]"
            return f"codec.collect({js.codec}, (output, capacity) => {self._invoke()})"
        self.before.append(f"const output = codec.reserve({js.codec}, {length or 1});")
        if length and self.function.result.base == "size_t":
            self.call.result = f"{js.read}[]"
            return f"codec.readArray({js.codec}, output, {self._invoke()})"
        if length:
            self.call.result = TYPED_ARRAYS[js.codec.removeprefix("codec.")]
            self.before.append(f"const length = {self._invoke()} ? {length} : 0;")
            return f"new {self.call.result}(wasm.HEAPU8.buffer, output, length).slice()"
        if self.function.result.base != "bool":
            raise Unbindable(f"there is no rule for `{output.name}`")
        self.call.result = js.read + " | null" * (not self.can_fail)
        return f"{self._invoke()} ? {js.codec}.read(output) : null{' as never' * self.can_fail}"

    def _result(self) -> str:
        result, first = self.function.result, self.function.parameters[:1]
        if self.output:
            return self._output_result(self.output)
        if result.base == "void" and not result.pointers or result.base == "bool" and self.can_fail:
            return f"void {self._invoke()}"
        if result.base == "bool" and first and not first[0].const and self.name not in rules.ANSWERS:
            return f'accepted({self._invoke()}, "{self.types.js_names[self.function.name]}")'
        js = self.types.of(result)
        self.call.result = js.read
        if not result.pointers and result.base in self.types.api.structs:
            self.before.append(f"const output = codec.reserve({js.codec}, 1);")
            return f"({self._invoke('output')}, {js.codec}.read(output))"
        if f"{result.base}_destroy" in self.types.api.functions and not result.const and self.can_fail:
            return f"own({js.codec}.lift({self._invoke()}))"
        if self.types.may_be_null(result) and not self.can_fail and self.name not in rules.NEVER_NULL:
            self.call.result += " | null"
            return f"codec.liftOrNull({js.codec}, {self._invoke()})"
        return f"{js.codec}.lift({self._invoke()})"
