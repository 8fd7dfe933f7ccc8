"""Reads the public headers into functions, structs and enums, with their comments and their layout in WebAssembly."""

import re
import sys
from dataclasses import dataclass, field
from pathlib import Path

ROOT = Path(__file__).resolve().parents[3]
sys.path.insert(0, str(ROOT / "tools"))
import list_api  # noqa: E402

POINTER_SIZE = 4
SCALAR_SIZES = {"bool": 1, "char": 1, "uint8_t": 1, "uint16_t": 2, "int": 4, "unsigned": 4, "int32_t": 4, "uint32_t": 4,
                "size_t": 4, "ptrdiff_t": 4, "float": 4, "double": 8, "int64_t": 8, "uint64_t": 8}
COMMENT = r"/\*((?:(?!\*/).)*)\*/"


@dataclass
class Variable:
    """A parameter, a field or a result."""
    name: str
    base: str  # the type without const and stars
    pointers: int = 0
    const: bool = False
    length: int = 0  # of an array
    callback: "Function | None" = None
    comment: str = ""
    offset: int = 0


@dataclass
class Function:
    name: str
    result: Variable
    parameters: list[Variable]
    comment: str = ""
    header: str = ""


@dataclass
class Struct:
    fields: list[Variable] = field(default_factory=list)
    comment: str = ""
    size: int = 0
    alignment: int = 1


def _variables(declaration: str) -> list[Variable]:
    """Several for a declaration such as `const char *name, *path`."""
    if pointer := re.fullmatch(r"(.*?)\(\*(\w+)\)\((.*)\)", declaration):
        return [Variable(pointer[2], "void", 1, callback=_function(f"{pointer[1]}{pointer[2]}({pointer[3]})"))]
    match = re.fullmatch(r"(const )?(?:struct )?(\w+) (.*)", declaration)
    assert match, declaration
    variables = []
    for declarator in match[3].split(", "):
        parts = re.search(r"(\w+)(?:\[(\d+)\])?$", declarator)
        assert parts, declaration
        variables.append(Variable(parts[1], match[2], declarator.count("*"), bool(match[1]), int(parts[2] or 0)))
    return variables


def _function(declaration: str) -> Function:
    start, _, rest = declaration.partition("(")
    result = _variables(start)[0]
    parameters = re.findall(r"(?:[^,(]|\([^)]*\))+", rest[:-1])
    return Function(result.name, result, [_variables(text.strip())[0] for text in parameters if text != "void"])


def _comment(source: str, pattern: str) -> str:
    """What stands right above the line that matches, or at its end."""
    above = re.search(rf"^ *{COMMENT}\n[^\n/]*?{pattern}", source, re.DOTALL | re.MULTILINE)
    beside = re.search(rf"^[^\n/]*?{pattern}[^\n/]*{COMMENT}", source, re.DOTALL | re.MULTILINE)
    return " ".join(" ".join(re.sub(r"\n *\*", " ", found[1]) for found in (above, beside) if found).split())


class Api:
    def __init__(self) -> None:
        self.functions: dict[str, Function] = {}
        self.structs: dict[str, Struct] = {}
        self.enums: dict[str, dict[str, int]] = {}
        self.opaque: dict[str, str] = {}  # with their comments
        self.aliases: dict[str, str] = {}
        self.constants: dict[str, str] = {}
        for path in list_api.HEADERS:
            source = path.read_text("utf-8")
            for line in list_api.declarations(source):
                self._read(line, source, f"<kilim/{path.name}>")
        for name in self.structs:
            self._lay_out(name)

    def _read(self, line: str, source: str, header: str) -> None:
        if match := re.fullmatch(r"#define (\w+) (.*)", line):
            self.constants[match[1]] = match[2]
        elif match := re.fullmatch(r"enum (\w+): (\w+) = (-?\d+)", line):
            self.enums.setdefault(match[1], {})[match[2]] = int(match[3])
        elif match := re.fullmatch(r"struct (\w+): (.*)", line) or re.fullmatch(r"struct (\w+) \{ (.*); \}", line):
            self._read_fields(match[1], match[2].split("; "), source)
        elif match := re.fullmatch(r"typedef struct (\w+) \1", line):
            self.opaque[match[1]] = _comment(source, line)
        elif match := re.fullmatch(r"typedef (\w+) (\w+)", line):
            self.aliases[match[2]] = match[1]
        elif not line.startswith("typedef"):
            function = _function(line)
            function.comment, function.header = _comment(source, rf"\b{function.name}\("), header
            self.functions[function.name] = function

    def _read_fields(self, name: str, declarations: list[str], source: str) -> None:
        start = rf"struct {name} \{{"
        if name not in self.structs:
            self.structs[name] = Struct(comment=_comment(source, start))
        body = re.split(start, source)[1].split("\n}")[0]
        for declaration in declarations:
            for variable in _variables(declaration):
                variable.comment = _comment(body, rf"\b{variable.name}(?:[;,\[]|\)\()")
                self.structs[name].fields.append(variable)

    def _measure(self, variable: Variable) -> tuple[int, int]:
        """Its size and its alignment."""
        base = self.aliases.get(variable.base, variable.base)
        if variable.pointers:
            size = alignment = POINTER_SIZE
        elif base in self.structs:
            struct = self._lay_out(base)
            size, alignment = struct.size, struct.alignment
        else:
            size = alignment = 4 if base in self.enums else SCALAR_SIZES[base]
        return size * max(variable.length, 1), alignment

    def _lay_out(self, name: str) -> Struct:
        struct = self.structs[name]
        if not struct.size:
            end = 0
            for variable in struct.fields:
                size, alignment = self._measure(variable)
                variable.offset = -(-end // alignment) * alignment
                end = variable.offset + size
                struct.alignment = max(struct.alignment, alignment)
            struct.size = -(-end // struct.alignment) * struct.alignment
        return struct
