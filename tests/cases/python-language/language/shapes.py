"""Inheritance, class members and enums."""

import enum
import functools
from abc import ABC, abstractmethod
from collections import namedtuple
from collections.abc import MutableMapping
from dataclasses import dataclass, field
from typing import NamedTuple


class Shape(ABC):
    sides = 0
    made = 0

    def __init__(self, name):
        self.name = name
        Shape.made += 1

    @abstractmethod
    def area(self): ...

    @property
    def label(self):
        return f"{self.name} with {self.sides} sides"

    @classmethod
    def unit(cls):
        return cls(1)

    @staticmethod
    def kind():
        return "shape"

    def describe(self, prefix="a"):
        return f"{prefix} {self.kind()}: {self.label}"


class Square(Shape):
    sides = 4

    def __init__(self, side):
        super().__init__("square")
        self.side = side

    def area(self):
        return self.side * self.side

    @staticmethod
    def kind():
        return "polygon"

    def describe(self, prefix="the", suffix="!"):
        return super().describe(prefix) + suffix


class Circle(Shape):
    def __init__(self, radius):
        self.radius = radius
        if radius < 0:
            raise ValueError("negative radius")
        super().__init__("circle")

    def area(self):
        return 3.0 * self.radius**2


class Suit(enum.Enum):
    HEARTS = "h"
    SPADES = "s"

    @property
    def is_red(self):
        return self is Suit.HEARTS


class Level(enum.IntEnum):
    LOW = enum.auto()
    HIGH = enum.auto()


Span = namedtuple("Span", "start stop")


class Entry(NamedTuple):
    key: str
    weight: float = 1.0

    def heavier(self, by):
        return self._replace(weight=self.weight + by)


@dataclass(frozen=True)
class Cell:
    row: int
    column: int = 0


@dataclass
class Sheet:
    title: str
    cells: dict = field(default_factory=dict)

    def __post_init__(self):
        self.title = self.title.strip()


@functools.total_ordering
class Version:
    def __init__(self, text):
        self.parts = tuple(int(part) for part in text.split("."))

    def __eq__(self, other):
        if not isinstance(other, Version):
            return NotImplemented
        return self.parts == other.parts

    def __lt__(self, other):
        return self.parts < other.parts

    def __hash__(self):
        return hash(self.parts)

    def __str__(self):
        return ".".join(map(str, self.parts))


class Countdown:
    def __init__(self, start):
        self.left = start

    def __iter__(self):
        return self

    def __next__(self):
        if not self.left:
            raise StopIteration
        self.left -= 1
        return self.left


class Duck:
    def speak(self):
        return "quack"


class Robot:
    def speak(self):
        return "beep"


def chorus(speakers):
    return " ".join(each.speak() for each in speakers)


class Visitor:
    def visit(self, kind, value):
        return getattr(self, "visit_" + kind, self.otherwise)(value)

    def visit_upper(self, value):
        return value.upper()

    def visit_twice(self, value):
        return value * 2

    def otherwise(self, value):
        return "?"


class ParseError(ValueError):
    def __init__(self, text, position):
        message = f"bad {text!r} at {position}"
        super().__init__(message)
        self.position = position


class Quiet(Exception):
    def __str__(self):
        return "hush"


class Registry(dict):
    def register(self, name):
        self[name] = len(self)
        return self[name]


class Stack(list):
    def peek(self):
        return self[-1]


class Loud:
    def shout(self):
        return self.speak().upper()


class Parrot(Loud, Duck):
    pass


class Tagged(Robot, Loud):
    pass


class Lazy:
    def value(self):
        if not hasattr(self, "_value"):
            self._value = [1]
        return self._value

    def forget(self):
        del self._value

    def is_known(self):
        try:
            return bool(self._value)
        except AttributeError:
            return False


class Options:
    strict = False
    width = 1

    def __init__(self, **settings):
        for name, value in settings.items():
            setattr(self, name, value)


class Folded(MutableMapping):
    def __init__(self, pairs):
        self._items = {}
        self.update(pairs)

    def __getitem__(self, key):
        return self._items[key.lower()]

    def __setitem__(self, key, value):
        self._items[key.lower()] = value

    def __delitem__(self, key):
        del self._items[key.lower()]

    def __iter__(self):
        yield from self._items

    def __len__(self):
        return len(self._items)


class Tally:
    total = 0

    def __init__(self, amount):
        self.amount = amount
        Tally.total += amount

    def detach(self):
        self.total = 0

    def __add__(self, other):
        return Tally(self.amount + other.amount)

    def __radd__(self, other):
        return Tally(self.amount + other)


@dataclass(frozen=True)
class Offset:
    distance: float
