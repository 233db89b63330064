"""What the instrumenter saw in the class files. Class names are the JVM's: `shop/Cart$Line`."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any, NamedTuple

STATIC, FINAL, INTERFACE, ABSTRACT, SYNTHETIC, ENUM = 0x8, 0x10, 0x200, 0x400, 0x1000, 0x4000

_PRIMITIVES = {
    "Z": "boolean",
    "B": "byte",
    "C": "char",
    "S": "short",
    "I": "int",
    "J": "long",
    "F": "float",
    "D": "double",
}


class Place(NamedTuple):
    """A line in a method. The method is unknown for a class that was declared in an initializer."""

    owner: str
    method: str | None
    descriptor: str | None
    line: int


class Method(NamedTuple):
    place: Place
    access: int


class Field(NamedTuple):
    descriptor: str
    access: int


class FieldAccess(NamedTuple):
    owner: str
    name: str
    writes: bool


class Nesting(NamedTuple):
    outer: str | None  # None for a local or anonymous class.
    simple_name: str | None
    access: int


@dataclass
class ClassFile:
    access: int = 0
    parent: str = ""
    interfaces: list[str] = field(default_factory=list)
    enclosed_in: Place | None = None
    annotations: list[str] = field(default_factory=list)
    fields: dict[str, Field] = field(default_factory=dict)
    methods: list[Method] = field(default_factory=list)
    lambdas: dict[str, Place] = field(default_factory=dict)  # Where each is written, by its method's name.


class ClassTable:
    def __init__(self) -> None:
        self.classes: dict[str, ClassFile] = {}
        self.probes: dict[int, Method | FieldAccess] = {}
        self.nesting: dict[str, Nesting] = {}

    def add(self, name: str, notes: list[list[Any]]) -> None:
        file = self.classes[name] = ClassFile()
        for note in notes:
            match note:
                case ["header", access, parent, interfaces]:
                    file.access, file.parent, file.interfaces = access, parent, interfaces
                case ["enclosed", owner, method, descriptor]:
                    file.enclosed_in = Place(owner, method, descriptor, 0)
                case ["nested", inner, outer, simple_name, access]:
                    self.nesting[inner] = Nesting(outer, simple_name, access)
                case ["annotation", annotation]:
                    file.annotations.append(annotation)
                case ["field", field_name, descriptor, access]:
                    file.fields[field_name] = Field(descriptor, access)
                case ["access", probe, owner, field_name, writes]:
                    self.probes[probe] = FieldAccess(owner, field_name, writes)
                case ["lambda", lambda_name, method, descriptor, line]:
                    file.lambdas.setdefault(lambda_name, Place(name, method, descriptor, line))
                case ["method", probe, method, descriptor, access, line]:
                    self.probes[probe] = entry = Method(Place(name, method, descriptor, line), access)
                    file.methods.append(entry)

    def source_name(self, name: str) -> str:
        """`shop.Cart.Line`. A dollar sign may be part of a name, so only the class files can tell."""
        nesting = self.nesting.get(name)
        if nesting and nesting.outer:
            return f"{self.source_name(nesting.outer)}.{nesting.simple_name}"
        return name.replace("/", ".")

    def parameter_types(self, descriptor: str) -> list[str]:
        parameters = re.findall(r"(\[*)(?:L([^;]+);|(\w))", descriptor.partition(")")[0])
        return [
            (self.source_name(name) if name else _PRIMITIVES[letter]) + "[]" * len(dimensions)
            for dimensions, name, letter in parameters
        ]

    def is_inner(self, name: str) -> bool:
        """Whether an instance needs one of the class around it, or of a method's variables."""
        nesting = self.nesting.get(name)
        return nesting is not None and not (nesting.outer and nesting.access & STATIC)

    def lineage(self, name: str) -> Iterator[str]:
        """A class and those of its supertypes that are the project's own, in the order of field lookup."""
        if file := self.classes.get(name):
            yield name
            for supertype in (*file.interfaces, file.parent):
                yield from self.lineage(supertype)

    def declaring(self, access: FieldAccess) -> str | None:
        return next((name for name in self.lineage(access.owner) if access.name in self.classes[name].fields), None)
