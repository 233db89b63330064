"""javac's types and symbols, and the arithmetic on them."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from functools import cached_property

import msgspec
from msgspec import Struct

Constant = int | float | str
NUMERIC = ("byte", "short", "char", "int", "long", "float", "double")
WILDCARDS = ("any", "extends", "super")
CLASS_KINDS = ("class", "interface", "enum", "record", "annotation_type")
BOXES = {
    "java.lang.Boolean": "boolean",
    "java.lang.Byte": "byte",
    "java.lang.Short": "short",
    "java.lang.Character": "char",
    "java.lang.Integer": "int",
    "java.lang.Long": "long",
    "java.lang.Float": "float",
    "java.lang.Double": "double",
}


class Type:
    """`kind` is a primitive's name, void, null, class, array, variable, intersection, method, a wildcard or capture.

    `element` is an array's element, a wildcard's bound, a capture's upper bound or a method's result.
    `arguments` are type arguments, parameters, an intersection's parts or a capture's one wildcard.
    """

    __slots__ = ("arguments", "element", "kind", "outer", "symbol")
    element: Type
    symbol: Symbol

    def __init__(
        self,
        kind: str,
        symbol: Symbol | None = None,
        arguments: tuple[Type, ...] = (),
        element: Type | None = None,
        outer: Type | None = None,
    ) -> None:
        self.kind, self.arguments, self.outer = kind, arguments, outer
        self.symbol = symbol or NO_SYMBOL
        self.element = element or self

    @property
    def name(self) -> str:
        return self.symbol.qualified if self.kind == "class" else self.kind

    @property
    def primitive(self) -> bool:
        return self.kind in NUMERIC or self.kind == "boolean"

    @property
    def unboxed(self) -> str | None:
        """The primitive that a value of this type gives, if any."""
        return self.kind if self.primitive else BOXES.get(self.upper.name)

    @property
    def bounds(self) -> tuple[Type, ...]:
        if self.kind in ("capture", "extends"):
            return (self.element,)
        if self.kind == "variable":
            return self.symbol.supertypes
        return self.arguments if self.kind == "intersection" else (OBJECT,) if self.kind in WILDCARDS else ()

    @property
    def upper(self) -> Type:
        """The class, array or primitive that this type erases to, with its arguments."""
        return self.bounds[0].upper if self.bounds else self

    @property
    def raw(self) -> bool:
        return self.kind == "class" and bool(self.symbol.parameters) and not self.arguments

    @property
    def erased_name(self) -> str:
        upper = self.upper
        return f"{upper.element.erased_name}[]" if upper.kind == "array" else upper.name

    @property
    def bindings(self) -> dict[Symbol, Type]:
        return {
            **(self.outer.bindings if self.outer else {}),
            **dict(zip(self.symbol.parameters, self.arguments, strict=False)),
        }

    def substitute(self, bindings: Mapping[Symbol, Type]) -> Type:
        if self.kind == "variable":
            return bindings.get(self.symbol, self)
        if not bindings or self.kind == "capture" or (self.element is self and not self.arguments and not self.outer):
            return self
        return Type(
            self.kind,
            self.symbol,
            tuple(argument.substitute(bindings) for argument in self.arguments),
            None if self.element is self else self.element.substitute(bindings),
            self.outer and self.outer.substitute(bindings),
        )

    @property
    def parents(self) -> tuple[Type, ...]:
        if self.kind != "class":
            return self.bounds
        if self.raw:
            return tuple(Type("class", parent.symbol) for parent in self.symbol.supertypes)
        bindings = self.bindings
        return tuple(parent.substitute(bindings) for parent in self.symbol.supertypes)

    def as_super(self, ancestor: Symbol) -> Type | None:
        """This type seen as the class `ancestor`: ArrayList<String> as List is List<String>."""
        if self.kind == "class":
            if self.symbol is ancestor:
                return self
            if ancestor not in self.symbol.ancestors:
                return None
        return next((found for parent in self.parents if (found := parent.as_super(ancestor))), None)

    def inherits(self, qualified: str) -> bool:
        if self.kind == "class":
            return any(ancestor.qualified == qualified for ancestor in self.symbol.ancestors)
        return any(bound.inherits(qualified) for bound in self.bounds)

    def walk(self) -> Iterator[Type]:
        yield self
        if self.kind == "capture":
            yield from self.arguments[0].walk()
            return
        for part in (*self.arguments, *([] if self.element is self else [self.element])):
            yield from part.walk()


class Symbol:
    """A package, class, method, variable or type variable. `kind` is javac's ElementKind in lower case."""

    type: Type
    owner: Symbol

    def __init__(self, name: str = "", kind: str = "other") -> None:
        self.name, self.kind, self.qualified = name, kind, name
        self.owner = self
        self.modifiers: frozenset[str] = frozenset()
        self.parameters: tuple[Symbol, ...] = ()  # Type parameters.
        self.supertypes: tuple[Type, ...] = ()  # Or a type variable's bounds.
        self.members: tuple[Symbol, ...] = ()
        self.overrides: tuple[Symbol, ...] = ()
        self.implementations: tuple[tuple[Symbol, Symbol], ...] = ()  # For each inherited interface method.
        self.function: Symbol | None = None  # A functional interface's one method.
        self.constant: Constant | None = None
        self.varargs = False
        self.declared = False  # A class of this project.

    def __repr__(self) -> str:
        return f"<{self.kind} {self.qualified}>"

    @property
    def static(self) -> bool:
        return "static" in self.modifiers

    @property
    def abstract(self) -> bool:
        return "abstract" in self.modifiers

    @property
    def is_class(self) -> bool:
        return self.kind in CLASS_KINDS

    @property
    def is_interface(self) -> bool:
        return self.kind == "interface"

    @property
    def is_field(self) -> bool:
        return self.kind in ("field", "enum_constant")

    @property
    def is_local_class(self) -> bool:
        return self.is_class and self.owner.kind != "package" and not self.owner.is_class

    @property
    def superclass(self) -> Symbol | None:
        return self.supertypes[0].symbol if self.supertypes and not self.is_interface else None

    @cached_property
    def enclosing(self) -> Symbol | None:
        """The nearest class around this symbol."""
        return None if self.owner is self else self.owner if self.owner.is_class else self.owner.enclosing

    @cached_property
    def nesting(self) -> tuple[Symbol, ...]:
        """This class and those around it, innermost first."""
        return (self, *(self.enclosing.nesting if self.enclosing else ()))

    @cached_property
    def ancestors(self) -> dict[Symbol, None]:
        """This class and all its supertypes, each before its own supertypes."""
        chain = [self, *(above for parent in self.supertypes for above in parent.symbol.ancestors)]
        return dict.fromkeys(reversed(dict.fromkeys(reversed(chain))))

    @cached_property
    def erased_parameters(self) -> list[str]:
        return [parameter.erased_name for parameter in self.type.arguments]


NO_SYMBOL = Symbol()
NO_TYPE = NO_SYMBOL.type = Type("none")
PRIMITIVES = {name: Type(name) for name in (*NUMERIC, "boolean", "void")}


def library_type(qualified: str) -> Type:
    """A class by name alone, for the places where a rule needs one that the program may not mention."""
    symbol = Symbol(qualified.rpartition(".")[2], "class")
    symbol.qualified, symbol.type = qualified, Type("class", symbol)
    return symbol.type


OBJECT = library_type("java.lang.Object")
STRING = library_type("java.lang.String")


def infer(declared: Type, actual: Type, variables: tuple[Symbol, ...]) -> dict[Symbol, Type]:
    """Reads the type arguments that javac chose off an instantiated signature."""
    found: dict[Symbol, Type] = {}

    def match(pattern: Type, value: Type) -> None:
        if pattern.kind == "variable":
            if pattern.symbol in variables:
                found.setdefault(pattern.symbol, value)
            return
        if value.kind == "capture" and pattern.kind in ("extends", "super"):
            value = value.arguments[0]
        for part, other in zip(pattern.arguments, value.arguments, strict=False):
            match(part, other)
        if pattern.element is not pattern and pattern.kind != "capture":
            match(pattern.element, value.element)

    match(declared, actual)
    for variable in variables:
        found.setdefault(variable, Type("class", variable.supertypes[0].upper.symbol))
    return found


def decode_constant(raw: int | str | None) -> Constant | None:
    if not isinstance(raw, str):
        return raw
    return float(raw[1:]) if raw[0] == "f" else bytes.fromhex(raw[1:]).decode("utf-16-be", "surrogatepass")


class _TypeRow(Struct):
    kind: str
    symbol: int | None = None
    arguments: list[int] = []
    element: int | None = None
    outer: int | None = None


class _SymbolRow(Struct):
    name: str
    kind: str
    qualified: str = ""
    modifiers: str = ""
    type: int | None = None
    owner: int | None = None
    parameters: list[int] = []
    supertypes: list[int] = []
    members: list[int] = []
    overrides: list[int] = []
    implementations: list[tuple[int, int]] = []
    function: int | None = None
    constant: int | str | None = None
    varargs: bool = False
    declared: bool = False


class _Tables(Struct):
    symbols: list[_SymbolRow]
    types: list[_TypeRow]


def load_tables(data: bytes) -> tuple[list[Type], list[Symbol]]:
    rows = msgspec.json.decode(data, type=_Tables)
    symbols = [Symbol(row.name, row.kind) for row in rows.symbols]
    types = [Type(row.kind, None if row.symbol is None else symbols[row.symbol]) for row in rows.types]
    for type_, shape in zip(types, rows.types, strict=True):
        type_.arguments = tuple(types[index] for index in shape.arguments)
        type_.element = type_ if shape.element is None else types[shape.element]
        type_.outer = None if shape.outer is None else types[shape.outer]
    for symbol, row in zip(symbols, rows.symbols, strict=True):
        symbol.qualified = row.qualified or row.name
        symbol.modifiers = frozenset(row.modifiers.split())
        symbol.type = NO_TYPE if row.type is None else types[row.type]
        symbol.owner = symbol if row.owner is None else symbols[row.owner]
        symbol.parameters = tuple(symbols[index] for index in row.parameters)
        symbol.supertypes = tuple(types[index] for index in row.supertypes)
        symbol.members = tuple(symbols[index] for index in row.members)
        symbol.overrides = tuple(symbols[index] for index in row.overrides)
        symbol.implementations = tuple((symbols[wanted], symbols[found]) for wanted, found in row.implementations)
        symbol.function = None if row.function is None else symbols[row.function]
        symbol.constant, symbol.varargs, symbol.declared = decode_constant(row.constant), row.varargs, row.declared
    return types, symbols
