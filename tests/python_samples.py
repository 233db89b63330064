"""Seeded values of the types in mappings' signatures, rich in edge cases."""

import math
import struct
from collections import deque
from random import Random

from skeletrans.rules.python_java.library import Formal
from skeletrans.rules.python_java.types import Type

SAMPLED = {
    *(
        "union",
        "None",
        "Literal",
        "variable",
        "object",
        "bool",
        "truth",
        "small",
        "int",
        "big",
        "float",
        "number",
        "str",
    ),
    *(
        "bytes",
        "bytearray",
        "collections.abc.ByteString",
        "range",
        "Iterable",
        "Sequence",
        "list",
        "tuple",
        "collections.deque",
    ),
}
_PIECES = [
    *"aabAB  ,,\t\n\r_'\"\\019-+.",
    "\r\n",
    "ß",
    "é",
    " ΟΔΟΣ ",
    "ǆ",
    "ﬁ",
    "😀",
    "𐐀",
    "\uffff",
    "\x1c",
    "\x85",
    "\xa0",
    "٣",
    "²",
    "三",
]
_NUMERALS = [
    "0",
    "-0",
    " 12 ",
    "1\x1c",
    "\xa01",
    "1_000",
    "1__0",
    "_1",
    "0x1f",
    "0X_f",
    "0b11",
    "0o17",
    "010",
    "+7",
    "1e3",
    "1.5",
    ".5e-3",
    "inf",
    "-Infinity",
    "nan",
    "1d",
    "٣",
    "z",
    "",
    "-",
    "9" * 20,
]
_EDGES = [0, 1, -1, 2, 255, 256, 2**31, -(2**31), 2**53 + 1, 2**63 - 1, -(2**63)]
_FLOATS = [
    0.0,
    -0.0,
    0.5,
    1.5,
    2.5,
    -2.5,
    2.675,
    0.1,
    1e15,
    1e16,
    1e22,
    1e23,
    2e-3,
    1e-4,
    1e-5,
    5e-324,
    99999.95,
    1e308,
    math.inf,
    -math.inf,
    math.nan,
]
_BY_NAME = {
    "encoding": ["utf-8", "ascii", "latin-1", "utf-16", "utf-16-be", "utf-32", "utf-8-sig", "cp1252"],
    "errors": ["strict", "ignore", "replace"],
    "byteorder": ["big", "little"],
    "fill": ["*", "0", "😀"],
    "length": [-1, 1, 2, 8, 9, 30],
    "repeat": [0, 1],
    "r": [-1, 0, 1, 2, 3, 6],
    "digits": ["", "00ff", "0A 1b", " 7f\n", "1", "zz", "1 2"],
}


class Big(int):
    """Java gets it as a BigInteger, however small it is."""


class Samples:
    """`wide` allows numbers that would be too large as a count or a width."""

    def __init__(self, seed: str, wide: bool = False) -> None:
        self.random, self.wide = Random(seed), wide

    def argument(self, formal: Formal) -> object:
        if formal.kind == "rest":
            return [self.value(formal.type) for _ in range(self.random.randrange(1, 4))]
        if formal.type.present.name in ("str", "int", "small") and (choices := _BY_NAME.get(formal.name)):
            return self.random.choice(choices)
        return self.value(formal.type)

    def value(self, pattern: Type) -> object:
        pick, size = self.random.choice, self.random.choice([0, 1, 1, 2, 3, 5, 9])
        match pattern.name:
            case "union":
                return self.value(pick(pattern.args))
            case "None" | "Literal":
                return pattern.ref
            case "bool" | "truth":
                return pick([False, True])
            case "small" | "variable" | "object":
                return self.random.randint(-3, 6)
            case "int":
                return self.integer(63)
            case "big":
                return Big(self.integer(200))
            case "float":
                return self.real()
            case "number":
                return pick([self.integer(80), self.real()])
            case "str":
                return pick(_NUMERALS) if self.wide else "".join(self.random.choices(_PIECES, k=pick([size, size, 40])))
            case "bytes" | "bytearray" | "collections.abc.ByteString":
                content = bytes(self.random.choices(b"aabA  ,\n\r'0\x00\x1c\x85\xc3\xa9\xff", k=size))
                return bytearray(content) if pattern.name == "bytearray" else content
            case "range":
                return range(self.random.randint(-5, 5), self.random.randint(-9, 9), pick([1, 1, 2, -1, -3]))
        items = [self.value(pattern.args[0]) for _ in range(min(size, 5))]
        if pattern.name == "collections.deque":
            return deque(items, pick([None, None, 3]))
        return tuple(items) if pattern.name == "tuple" else items

    def integer(self, bits: int) -> int:
        if not self.wide or self.random.random() < 0.4:
            return self.random.randint(-4, 9)
        sign = self.random.choice([1, -1])
        return self.random.choice([*_EDGES, *[sign * self.random.getrandbits(self.random.randint(1, bits))] * 12])

    def real(self) -> float:
        anything = struct.unpack("d", self.random.randbytes(8))[0]
        short = round(self.random.uniform(-1, 1) * 10 ** self.random.randint(-3, 9), self.random.randint(0, 4))
        return self.random.choice(
            [self.random.choice(_FLOATS), anything, short, 2.0 ** self.random.randint(-1074, 1023)]
        )

    def text_of(self, *parts: list[str]) -> str:
        return "".join(self.random.choice(choices) for choices in parts)


def encoded(value: object) -> str:
    """As Answers.java reads it."""
    match value:
        case None:
            return "N"
        case bool():
            return f"b{value}"
        case int():
            return f"{'I' if isinstance(value, Big) or not -(2**63) <= value < 2**63 else 'i'}{value}"
        case float():
            return f"f{struct.unpack('q', struct.pack('d', value))[0]}"
        case str():
            return f"s{value.encode().hex()}"
        case bytes() | bytearray():
            return f"{'y' if isinstance(value, bytes) else 'Y'}{value.hex()}"
        case range():
            return f"r i{value.start} i{value.stop} i{value.step}"
        case tuple():
            return f"t {encoded(list(value))}"
        case deque():
            return f"q {encoded(list(value))} {encoded(value.maxlen)}"
    assert isinstance(value, list)
    return " ".join([f"l{len(value)}", *map(encoded, value)])
