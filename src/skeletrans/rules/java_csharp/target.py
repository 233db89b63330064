"""The C# tree that the rules build and the printer prints."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from enum import IntEnum
from typing import Literal, NamedTuple

INDENT = "    "
_WRAP_AT = 90


class Unsupported(Exception):
    """The rules cannot keep the meaning of this code, so its unit stays a stub."""


class Precedence(IntEnum):
    ASSIGNMENT = 0
    CONDITIONAL = 1
    OR = 2
    AND = 3
    BIT_OR = 4
    BIT_XOR = 5
    BIT_AND = 6
    EQUALITY = 7
    RELATIONAL = 8
    SHIFT = 9
    ADDITIVE = 10
    MULTIPLICATIVE = 11
    UNARY = 12
    PRIMARY = 13


class Code(NamedTuple):
    """An expression. `untyped` ones, such as null and lambdas, take their type from where they stand."""

    text: str
    precedence: int = Precedence.PRIMARY
    untyped: bool = False

    def at(self, precedence: int) -> str:
        return self.text if self.precedence >= precedence else f"({self.text})"

    @property
    def primary(self) -> str:
        return self.at(Precedence.PRIMARY)


def cast(type_name: str, code: Code) -> Code:
    operand = f"({code.text})" if code.text[0] in "+-" else code.at(Precedence.UNARY)
    return Code(f"({type_name}){operand}", Precedence.UNARY)


def continued(text: str) -> str:
    """The text on a new, indented line."""
    return ("\n" + text).replace("\n", "\n" + INDENT)


def listed(items: Iterable[str]) -> str:
    """Arguments or parameters: on one line if that is short, otherwise one a line."""
    parts = list(items)
    if len(parts) < 2 or sum(len(part.partition("\n")[0]) + 2 for part in parts) <= _WRAP_AT:
        return ", ".join(parts)
    return continued(",\n".join(parts))


@dataclass
class Block:
    header: str
    body: list[Statement]
    footer: str = ""
    braces: bool = True  # The sections of a switch have none.


Statement = str | Block


@dataclass(eq=False)
class Member:
    """A `function` has a body, an `arrow` or a `field` has a value, and a `plain` member is just its header.

    One that belongs to `units` is a stub in the skeleton; the rest are part of it.
    """

    form: Literal["plain", "function", "arrow", "field"]
    header: str
    body: list[Statement] = field(default_factory=list)
    value: str = ""  # For a constructor, its `base(...)` or `this(...)`.
    stub_value: str = ""  # What stands for a field's value or a constructor's call in the skeleton.
    above: list[str] = field(default_factory=list)  # Comments and attributes.
    units: list[str] = field(default_factory=list)
    declined: str = ""
    helpers: list[TypeDeclaration] = field(default_factory=list)  # Classes hoisted out of its body.
    omitted: bool = False


@dataclass(eq=False)
class TypeDeclaration:
    header: str
    bases: list[str] = field(default_factory=list)
    constraints: str = ""
    members: list[Member | TypeDeclaration] = field(default_factory=list)
    above: list[str] = field(default_factory=list)

    def all_members(self) -> Iterator[Member]:
        for member in self.members:
            if isinstance(member, Member):
                yield member
            else:
                yield from member.all_members()


@dataclass(eq=False)
class File:
    path: str
    namespace: str
    header: list[str] = field(default_factory=list)
    usings: set[str] = field(default_factory=set)
    types: list[TypeDeclaration] = field(default_factory=list)

    def all_members(self) -> Iterator[Member]:
        for declaration in self.types:
            yield from declaration.all_members()
