"""The static types that the rules give to Python values."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any

MAX_DEPTH = 5  # A real choice counts as a level. Anything nested deeper is an `object`, so recursive types end.
MAX_FIXED = 6  # A longer tuple has one type for all its items.


@dataclass(frozen=True)
class Type:
    """`name` is a table of the library, or one of these.

    `union` and `fixed` (a tuple of known length) use `args`. `instance` refers to a class of the program,
    `function` to a `Signature`, and `Literal` to a constant. `variable` is a type variable of a mapping.
    """

    name: str
    args: tuple["Type", ...] = ()
    ref: Any = None

    def __hash__(self) -> int:
        return self._hash

    @cached_property
    def _hash(self) -> int:
        return hash((self.name, self.args, self.ref))

    @cached_property
    def is_closed(self) -> bool:
        """Nothing about it can change while types are inferred."""
        return self.ref is None and all(each.is_closed for each in self.args)

    def __str__(self) -> str:
        return self._text

    @cached_property
    def _text(self) -> str:
        if self.name == "union":
            return " | ".join(map(str, self.args))
        name = _SHOWN.get(self.name) or (self.ref.name if self.name == "instance" else self.name)
        return f"{name}[{', '.join(map(str, self.args))}]" if self.args else name

    @cached_property
    def options(self) -> tuple["Type", ...]:
        return self.args if self.name == "union" else () if self == NEVER else (self,)

    @property
    def nullable(self) -> bool:
        return NONE in self.options

    @cached_property
    def present(self) -> "Type":
        return union(option for option in self.options if option != NONE) if self.nullable else self

    @property
    def is_integer(self) -> bool:
        return self.name in INTEGERS

    @property
    def is_numeric(self) -> bool:
        return self.name in INTEGERS or self.name in ("float", "number")

    def walk(self) -> Iterator["Type"]:
        yield self
        for argument in self.args:
            yield from argument.walk()

    def with_args(self, args: Iterable["Type"]) -> "Type":
        return union(args) if self.name == "union" else Type(self.name, tuple(args), self.ref)


_SHOWN = {"fixed": "tuple", "small": "int", "count": "int", "big": "int", "number": "int | float", "Never": "?"}

# `small` fits 32 bits. `count` is a small value that has only been stepped, so it is far from overflowing 64.
INTEGERS = ("small", "count", "int", "big")
SMALL, COUNT, INT, BIG = map(Type, INTEGERS)
NEVER = Type("Never")  # No value has been found yet.
NONE, BOOL, FLOAT, NUMBER = Type("None"), Type("bool"), Type("float"), Type("number")
STR, BYTES, OBJECT = Type("str"), Type("bytes"), Type("object")


def union(options: Iterable[Type]) -> Type:
    """Of types that have nothing in common. `Lattice.join` is for those that may."""
    flat = dict.fromkeys(each for option in options for each in option.options)
    if OBJECT in flat:
        return OBJECT
    return NEVER if not flat else next(iter(flat)) if len(flat) == 1 else Type("union", tuple(sorted(flat, key=str)))


def generic(name: str, *args: Type) -> Type:
    return Type(name, tuple(map(stored, args)))


def instance(cls: object) -> Type:
    return Type("instance", (), cls)


def stored(found: Type, depth: int = MAX_DEPTH) -> Type:
    """Outside a local variable, nothing is known about the size of an integer."""
    if found in (SMALL, COUNT):
        return INT
    if not found.args:
        return found
    inner = depth - (found.name != "union" or len(found.args) > 1 + found.nullable)
    return OBJECT if inner < 0 else found.with_args(stored(argument, inner) for argument in found.args)


def substitute(pattern: Type, bound: Mapping[str, Type]) -> Type:
    if pattern.name == "variable":
        return bound.get(pattern.ref, NEVER)
    return pattern.with_args(substitute(argument, bound) for argument in pattern.args) if pattern.args else pattern


def mentions(found: Type | None, *names: str) -> bool:
    return found is not None and any(part.name in names for part in found.walk())
