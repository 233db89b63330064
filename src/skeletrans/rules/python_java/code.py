"""Java while it is being written: expressions with their types, and statements."""

import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field, replace
from typing import Any

from skeletrans.rules.python_java.types import BOOL, NONE, Type

INDENT = "    "
ASSIGNMENT, TERNARY, OR, AND, BITWISE, EQUALITY, RELATION, SHIFT, SUM, PRODUCT, UNARY, PRIMARY = range(12)
VARIES: Any = object()  # The `constant` of what is not one.

LITERALS = re.compile(r'"(?:\\.|[^"\\\n])*"|\'(?:\\.|[^\'\\\n])\'|//[^\n]*|/\*.*?\*/', re.DOTALL)
_GROUPS = re.compile(r"\([^()]*\)|\{[^{}]*\}|(?<=[\w.\ue003])<[^<>]*>")
_OPERATORS = (
    (ASSIGNMENT, r" (?:->|[-+*/|&]?=) "),
    (TERNARY, r" \? "),
    (OR, r" \|\| "),
    (AND, r" && "),
    (BITWISE, r" [|&^] "),
    (EQUALITY, r" [!=]= "),
    (RELATION, r" (?:[<>]=?|instanceof) "),
    (SHIFT, r" (?:<<|>>>?) "),
    (SUM, r" [-+] "),
    (PRODUCT, r" [*/%] "),
    (UNARY, r"^[-+!~]|^@ "),
)


class Unsupported(Exception):
    """The rules cannot keep the meaning of this. `api` names a library member that has no mapping."""

    def __init__(self, reason: str, api: str = "") -> None:
        super().__init__(reason)
        self.api = api


class Mismatch(Unsupported):
    """A value whose type Java's compiler would refuse."""


@dataclass(frozen=True)
class Code:
    """A Python expression in Java. Modules, classes and functions have no text until they are converted."""

    text: str
    type: Type
    precedence: int = PRIMARY
    constant: Any = VARIES
    plain: bool = False  # It has no effect and costs nothing, so it may be repeated.
    boxed: bool = False  # Java holds it as a Long, Double or Boolean, though it is never null.
    narrow: bool = False  # Java holds it as an int.
    loose: bool = False  # Java sees a subtype of `type`.
    void: bool = False
    effects: bool = False  # It calls something.
    first: bool = False  # Nothing with an effect comes before it in its statement, so it may be moved out.
    seen: Type | None = None  # What it was while the source's tests ran.
    wide: "Code | None" = None  # The same value before a cast.
    place: Callable[[Type], None] | None = None  # Widens the type of the variable or field that it was read from.
    rebuild: "Callable[[Type], Code | None] | None" = None  # Writes a literal or a lambda anew, as another type.
    invoke: "Callable[[Arguments], Code] | None" = None
    symbol: Any = None  # The module, class, function or library name that it stands for.
    items: "tuple[Code, ...] | None" = None  # Of a tuple or list display.

    def at(self, precedence: int) -> str:
        return self.text if self.precedence >= precedence else f"({self.text})"

    def but(self, **changes: Any) -> "Code":
        return replace(self, **changes)


@dataclass(frozen=True)
class Arguments:
    positional: tuple[Code, ...] = ()
    keywords: dict[str, Code] = field(default_factory=dict)
    starred: frozenset[int] = frozenset()  # The positions that are spread with `*`.
    spread: Code | None = None  # With `**`.
    seen: Type | None = None  # The result, while the source's tests ran.
    site: object = None  # Identifies the call between passes.


def given(*codes: Code, site: object = None, seen: Type | None = None) -> Arguments:
    return Arguments(codes, site=site, seen=seen)


def flattened(text: str) -> str:
    """With an `x` for each literal, and an `@` for each outermost pair of brackets."""
    flat = LITERALS.sub("x", text)
    while (shorter := _GROUPS.sub(lambda group: "@" if group[0][0] != "<" else "", flat)) != flat:
        flat = shorter
    return flat


def expression(text: str, found: Type, **details: Any) -> Code:
    """Reads the precedence from the text."""
    flat = flattened(text)
    precedence = next((level for level, operator in _OPERATORS if re.search(operator, flat)), PRIMARY)
    return Code(text, found, precedence, **details)


def boolean(value: bool) -> Code:
    return Code(str(value).lower(), BOOL, constant=value, plain=True)


NULL = Code("null", NONE, constant=None, plain=True)


@dataclass
class Compound:
    """Blocks that follow each other's closing braces, as those of an if or a try do."""

    parts: list[tuple[str, "list[Statement]"]]
    loop: bool = False
    footer: str = ""


Statement = str | Compound


def block(header: str, body: list[Statement], loop: bool = False) -> Compound:
    return Compound([(header, body)], loop)


def lines_of(statements: Iterable[Statement], indent: str = "") -> Iterator[str]:
    for statement in statements:
        if isinstance(statement, str):
            yield from (indent + line if line else "" for line in statement.split("\n"))
            continue
        for index, (header, body) in enumerate(statement.parts):
            yield from lines_of([f"{'} ' if index else ''}{header} {{".lstrip()], indent)
            yield from lines_of(body, indent + INDENT)
        yield f"{indent}}}{statement.footer}"


def rendered(statements: Iterable[Statement]) -> str:
    return "\n".join(lines_of(statements))
