"""Java types, as javac prints them."""

import re
from collections import deque
from collections.abc import Callable, Iterator
from dataclasses import dataclass

BOXES = {
    **{name: f"java.lang.{name.title()}" for name in ("boolean", "byte", "short", "long", "float", "double")},
    **{"int": "java.lang.Integer", "char": "java.lang.Character"},
}
WIDTHS = ("byte", "short", "int", "long", "float", "double")
ARRAY = "[]"

_PRIMITIVES = {box: name for name, box in BOXES.items()}
_TOKEN = re.compile(r"\? extends|\? super|\[\]|[\w$.]+|\S")
_INTERFACES = {
    f"java.util.{name}": f"java.util.{interface}"
    for interface, names in {
        "List": ("ArrayList", "LinkedList"),
        "Map": ("HashMap", "LinkedHashMap", "TreeMap"),
        "Set": ("HashSet", "LinkedHashSet", "TreeSet"),
    }.items()
    for name in names
}


@dataclass(frozen=True)
class JavaType:
    name: str  # Qualified. An array's is `[]`, and a wildcard's `?`, `? extends` or `? super`.
    args: tuple["JavaType", ...] = ()

    def __str__(self) -> str:
        if self.name == ARRAY:
            return f"{self.args[0]}[]"
        if self.name.startswith("? "):
            return f"{self.name} {self.args[0]}"
        return f"{self.name}<{', '.join(map(str, self.args))}>" if self.args else self.name or "java.lang.Object"

    @property
    def simple_name(self) -> str:
        return self.name.rpartition(".")[2]

    @property
    def is_primitive(self) -> bool:
        return self.name in BOXES

    @property
    def boxed(self) -> "JavaType":
        return JavaType(BOXES[self.name]) if self.is_primitive else self

    @property
    def unboxed(self) -> "JavaType":
        return JavaType(_PRIMITIVES[self.name]) if self.name in _PRIMITIVES else self

    @property
    def bound(self) -> "JavaType":
        """What a value of it is known to be."""
        return self.args[0].bound if self.name == "? extends" else OBJECT if self.name.startswith("?") else self

    @property
    def general(self) -> "JavaType":
        """A collection's interface."""
        return JavaType(_INTERFACES.get(self.name, self.name), self.args)

    def walk(self) -> Iterator["JavaType"]:
        yield self
        for argument in self.args:
            yield from argument.walk()

    def mapped(self, change: Callable[["JavaType"], "JavaType"]) -> "JavaType":
        """Its arguments are changed first."""
        return change(JavaType(self.name, tuple(argument.mapped(change) for argument in self.args)))


UNKNOWN = JavaType("")  # Of `null`, and of whatever javac could not type. It prints as Object.
OBJECT, STRING, VOID = JavaType("java.lang.Object"), JavaType("java.lang.String"), JavaType("void")
BOOLEAN, INT, LONG, DOUBLE = map(JavaType, ("boolean", "int", "long", "double"))
BYTES = JavaType(ARRAY, (JavaType("byte"),))


def list_of(item: JavaType) -> JavaType:
    return JavaType("java.util.List", (item.boxed,))


def parse_type(text: str) -> JavaType:
    text = re.sub(r"capture(?:#\d+)? of |@[\w.]+(?:\([^)]*\))?", "", text).replace("...", ARRAY)
    text = re.sub(r"<anonymous (.*)>", r"\1", text)
    return UNKNOWN if re.match(r"[<(]|$", text) or "<any>" in text else _parse(deque([*_TOKEN.findall(text), "", ""]))


def _parse(tokens: deque[str]) -> JavaType:
    name, args = tokens.popleft(), []
    if name.startswith("? "):
        return JavaType(name, (_parse(tokens),))
    if tokens[0] == "<":
        while tokens.popleft() in ("<", ","):
            args.append(_parse(tokens))
    found = JavaType(name, tuple(args))
    while tokens[0] in (ARRAY, "&"):
        if tokens.popleft() == ARRAY:
            found = JavaType(ARRAY, (found,))
        else:
            _, found = _parse(tokens), OBJECT
    return found


def common(one: JavaType, other: JavaType) -> JavaType | None:
    """A type for a parameter that takes both, or None if they call for overloads."""
    if UNKNOWN in (one, other):
        return (one if other == UNKNOWN else other).boxed
    if one == other:
        return one
    if one.unboxed == other.unboxed or {one.unboxed, other.unboxed} == {INT, LONG}:
        return max(one.unboxed, other.unboxed, key=lambda each: each == LONG)
    if one.name != other.name or (one.name == ARRAY and _erased(one) != _erased(other)):
        return None
    if len(one.args) != len(other.args):
        return JavaType(one.name)
    shared = (
        common(a, b) if UNKNOWN in (a, b) or a.name == b.name else None
        for a, b in zip(one.args, other.args, strict=True)
    )
    return JavaType(one.name, tuple(each or JavaType("?") for each in shared))


def _erased(found: JavaType) -> str:
    return _erased(found.args[0]) + ARRAY if found.name == ARRAY else found.name
