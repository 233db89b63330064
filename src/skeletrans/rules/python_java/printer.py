"""Prints a Java file with its imports, as a skeleton or with its translated bodies."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field

from skeletrans.core.units import NOT_TRANSLATED_YET
from skeletrans.languages.java.targeting.stubs import NOT_TRANSLATED, string_literal
from skeletrans.rules.python_java.code import INDENT, LITERALS
from skeletrans.rules.python_java.spelling import AS_WRITTEN, MARKED_CLASS
from skeletrans.rules.python_java.target import Declaration, File, Member
from skeletrans.rules.python_java.wrapping import wrapped

_WORD = rf"(?<![\w.${AS_WRITTEN}])(?<!::)[A-Za-z]\w*"
_TOKENS = re.compile(f"{LITERALS.pattern}|{MARKED_CLASS.pattern}|({_WORD})", re.DOTALL)


@dataclass
class Printed:
    text: str = ""
    offsets: dict[Member, int] = field(default_factory=dict)  # A byte inside each member's code.
    first_lines: list[tuple[int, Member | Declaration]] = field(default_factory=list)
    uses: set[str] = field(default_factory=set)  # The program's classes, by qualified name.

    def owner_of(self, line: int) -> Member | Declaration | None:
        return next((member for first, member in reversed(self.first_lines) if first <= line), None)


@dataclass(frozen=True)
class Names:
    """Where the names that code may use come from."""

    library: Mapping[str, str]  # Each one's package, or `static` and its class.
    top_level: frozenset[str]  # The program's classes that have a file.


class _Imports:
    """A name of the program's wins over a library's, which is then written in full."""

    def __init__(self, file: File, names: Names) -> None:
        self._library, self._package = names.library, file.qualified.rpartition(".")[0]
        self._top_level, self._own = names.top_level, file.qualified
        self._simple = {file.qualified.rpartition(".")[2]: file.qualified}
        self._simple |= dict.fromkeys(_nested_names(file.declaration), "")
        self._neighbours = {
            name.rpartition(".")[2] for name in names.top_level if name.rpartition(".")[0] == self._package
        }
        self.lines: set[str] = set()
        self.uses: set[str] = set()

    def reserve(self, text: str) -> None:
        for found in MARKED_CLASS.finditer(text):
            self._of_program(found[1])

    def resolved(self, text: str) -> str:
        def token(found: re.Match[str]) -> str:
            if found[1]:
                return self._of_program(found[1])
            is_foreign = found[2] in self._library
            return self._of_library(found[2], text[found.end() : found.end() + 1]) if is_foreign else found[0]

        return _TOKENS.sub(token, text).replace(AS_WRITTEN, "")

    def _of_program(self, qualified: str) -> str:
        top = qualified
        while top not in self._top_level and "." in top:
            top = top.rpartition(".")[0]
        package, _, name = top.rpartition(".")
        self.uses.add(top)
        if top == self._own and top != qualified and qualified.count(".") == top.count(".") + 1:
            return qualified.rpartition(".")[2]
        if self._simple.setdefault(name, top) != top:
            return qualified
        self.lines |= set() if package == self._package else {f"import {top};"}
        return name + qualified.removeprefix(top)

    def _of_library(self, name: str, following: str) -> str:
        origin = self._library[name]
        if origin.startswith("static "):
            self.lines |= {f"import {origin}.{name};"} if following == "(" else set()
            return name
        if name in self._simple or (origin == "java.lang" and name in self._neighbours):
            return f"{origin}.{name}"
        self.lines |= set() if origin == "java.lang" else {f"import {origin}.{name};"}
        return name


def _nested_names(declaration: Declaration) -> list[str]:
    inner = [each for each in declaration.members if isinstance(each, Declaration)]
    names = (re.search(rf"\b(?:class|record|enum) {AS_WRITTEN}?(\w+)", each.header) for each in inner)
    return [*(found[1] for found in names if found), *(name for each in inner for name in _nested_names(each))]


def _text_of(member: Member, filled: bool) -> str:
    is_stub = member.declined or (member.unit and not filled)
    reason = string_literal(member.declined[:2000] or NOT_TRANSLATED_YET)
    match member.form:
        case "plain":
            return member.header
        case "field":
            return f"{member.header} = {f'NotTranslated.value({reason})' if is_stub else member.code};"
        case "block":
            stub = [
                f"NotTranslated.block({reason});",
                *(f"{name} = NotTranslated.value({reason});" for name in member.assigns),
            ]
        case _:
            values = ", ".join(f"NotTranslated.<{each}>value({reason})" for each in member.base_types or ())
            thrown = f'throw new UnsupportedOperationException("{NOT_TRANSLATED}{reason[1:]});'
            stub = [*([f"super({values});"] if member.base_types else []), thrown]
    lines = stub if is_stub else member.code.split("\n") if member.code else []
    return "\n".join([f"{member.header} {{", *(INDENT + line if line else "" for line in lines), "}"])


def print_file(file: File, names: Names, filled: bool) -> Printed:
    """Both forms have the same imports, so that a body can move from one to the other."""
    imports = _Imports(file, names)
    both = "\n".join(text for each in (True, False) for text, _ in _parts(file.declaration, each, ""))
    imports.reserve(both)
    imports.resolved(both)
    parts = [(wrapped(imports.resolved(text)), member) for text, member in _parts(file.declaration, filled, "")]
    groups = [
        sorted(each for each in imports.lines if each.startswith("import static") == wanted) for wanted in (True, False)
    ]
    head = (
        "\n\n".join([f"package {file.qualified.rpartition('.')[0]};", *("\n".join(each) for each in groups if each)])
        + "\n\n"
    )
    printed, size, line = Printed(uses=imports.uses), len(head.encode()), head.count("\n") + 1
    for text, member in parts:
        size += len(text.encode()) + 1
        if member:
            printed.first_lines.append((line, member))
        if isinstance(member, Member):
            printed.offsets[member] = size - (3 if member.form == "field" else 2)
        line += text.count("\n") + 1
    printed.text = head + "".join(f"{text}\n" for text, _ in parts)
    return printed


def _parts(declaration: Declaration, filled: bool, indent: str) -> list[tuple[str, Member | Declaration | None]]:
    def indented(lines: list[str], margin: str) -> str:
        return "\n".join(margin + line if line else "" for text in lines for line in text.split("\n"))

    parts: list[tuple[str, Member | Declaration | None]] = [
        (indented([*declaration.above, f"{declaration.header} {{"], indent), declaration)
    ]
    for previous, member in zip([None, *declaration.members], declaration.members, strict=False):
        if previous and not (_is_compact(previous) and _is_compact(member) and not member.above):
            parts.append(("", None))
        if isinstance(member, Declaration):
            parts += _parts(member, filled, indent + INDENT)
        else:
            parts.append((indented([*member.above, _text_of(member, filled)], indent + INDENT), member))
    return [*parts, (f"{indent}}}", None)]


def _is_compact(member: Member | Declaration) -> bool:
    return isinstance(member, Member) and (
        member.form == "field" or (member.form == "plain" and "(" not in member.header)
    )
