"""How a Java type reads in C#, from a given place in the program."""

import re
from collections.abc import Mapping

from skeletrans.languages.java.symbols import BOXES, OBJECT, WILDCARDS, Symbol, Type
from skeletrans.rules.java_csharp.library import THROWABLE
from skeletrans.rules.java_csharp.plan.names import interface_name
from skeletrans.rules.java_csharp.plan.whole import Plan
from skeletrans.rules.java_csharp.spelling import PRIMITIVE_NAMES, pascal
from skeletrans.rules.java_csharp.support_files import support_types
from skeletrans.rules.java_csharp.target import File

PLACEHOLDER = re.compile(r"\{(\w+(?:\.\.\.|\.class)?)\}")
_LIBRARY_NAME = re.compile(r'"(?:\\.|[^"\\])*"|\{\w+\}|(?<![\w.:])[A-Z]\w*')
_MARKERS = ("java.lang.Object", "java.lang.Comparable", "java.io.Serializable", "java.lang.Cloneable")
_EVERYDAY = {
    "System": ["Action", "Func", "Exception", "Type", "Math", "NotImplementedException", "IDisposable"],
    "System.Collections.Generic": ["IEnumerable", "List"],
    "System.Runtime.ExceptionServices": ["ExceptionDispatchInfo"],
}
ENGINE_NAMESPACES = {name: space for space, names in _EVERYDAY.items() for name in names}


def is_inexact(argument: Type) -> bool:
    return argument.kind in WILDCARDS or argument.kind == "capture"


def representative(type_: Type) -> Type:
    """The one C# type for a capture, wildcard or intersection: its most telling bound."""
    if type_.kind == "intersection":
        telling = (part for part in type_.arguments if part.name not in _MARKERS and ".constant." not in part.name)
        return representative(next(telling, OBJECT))
    if type_.kind == "variable" and not any(
        around.declared for around in (type_.symbol.owner, type_.symbol.owner.owner)
    ):
        return OBJECT  # Nothing constrained it, so javac left it.
    return representative(type_.bounds[0]) if is_inexact(type_) else type_


def is_view(type_: Type) -> bool:
    """A project's generic type with wildcards or no arguments, which C# knows by a plain interface."""
    return type_.kind == "class" and type_.symbol.declared and (type_.raw or any(map(is_inexact, type_.arguments)))


class TypeNames:
    def __init__(self, plan: Plan, file: File, holder: Symbol | None) -> None:
        self._plan, self._file, self._holder = plan, file, holder
        self._open_captures: list[Type] = []

    def __call__(self, type_: Type) -> str:
        if type_.kind == "capture":
            if type_ in self._open_captures:
                return "object"
            self._open_captures.append(type_)
            try:
                return self(type_.element)
            finally:
                self._open_captures.pop()
        type_ = representative(type_)
        match type_.kind:
            case "array":
                return self(type_.element) + "[]"
            case "variable":
                return type_.symbol.name
            case "class":
                return self._class(type_)
            case "null" | "none":
                return "object"
        return PRIMITIVE_NAMES.get(type_.kind, type_.kind)

    def _class(self, type_: Type) -> str:
        symbol = type_.symbol
        if symbol.qualified in BOXES:
            return PRIMITIVE_NAMES.get(BOXES[symbol.qualified], BOXES[symbol.qualified]) + "?"
        if is_view(type_):
            self._plan.viewed[symbol]
            return self._path(symbol, self._plan.names.views[symbol], type_.outer)
        if symbol.declared:
            return self.concrete(type_) + ("?" if self._plan.program.is_plain_enum(symbol) else "")
        template = self._plan.library[symbol].to
        return self.expand(template, type_) if template else self._placeholder(type_)

    def declared(self, slot: Symbol, type_: Type) -> str:
        """The type of a variable or result, with `?` only if it may be null."""
        name = self(type_)
        if self._plan.program.is_plain_enum(type_.upper.symbol) and type_.kind == "class":
            return name if slot in self._plan.nullable else name[:-1]
        annotate = slot in self._plan.nullable and representative(type_).kind in ("class", "array")
        return f"{name}?" if annotate and not name.endswith("?") else name

    def concrete(self, type_: Type, base: bool = False) -> str:
        """The class to instantiate, to derive from or to match."""
        symbol = type_.symbol
        if symbol.declared:
            hoisted = [variable.name for variable in self._plan.closures.type_parameters(symbol)]
            arguments = [*hoisted, *self.arguments(type_).values()]
            return self._path(symbol, self._plan.names.of[symbol], type_.outer) + generic(arguments)
        table = self._plan.library[symbol]
        if not table.to:
            return self(type_).removesuffix("?")
        return self.expand(table.base if base else table.instantiated, type_).removesuffix("?")

    def static_holder(self, symbol: Symbol) -> str:
        """The class to name before a static member."""
        name = self._plan.names.companions.get(symbol, self._plan.names.of[symbol])
        hoisted = [variable.name for variable in self._plan.closures.type_parameters(symbol)]
        return self._path(symbol, name, symbol.type.outer, in_expression=True) + generic(hoisted)

    def open_generic(self, symbol: Symbol) -> str:
        """The operand of `typeof`."""
        name = self.concrete(Type("class", symbol))
        while (closed := re.sub(r"<([^<>]*)>", lambda match: "\0" + "\1" * match[1].count(",") + "\2", name)) != name:
            name = closed
        while (flat := re.sub("(\0\1*)[^\0\2]*\0\1*\2", r"\1", name)) != name:
            name = flat
        return name.translate({0: "<", 1: ",", 2: ">"})

    def arguments(self, type_: Type) -> dict[str, str]:
        """The C# type arguments, by the Java names of their parameters."""
        table = self._plan.library[type_.symbol]
        found = {}
        for index, parameter in enumerate(type_.symbol.parameters):
            argument = type_.arguments[index] if type_.arguments else OBJECT
            wildcard = argument.arguments[0] if argument.kind == "capture" else argument
            if wildcard.kind == "super":
                # A function can be wrapped to take the narrower type, but a collection may hold anything.
                argument = wildcard.element if table.delegate or not table.view else OBJECT
            elif not type_.symbol.declared:
                # The declared bound is left out, so that a capture reads the same as its wildcard.
                argument = wildcard
            elif (type_.raw or wildcard.kind == "any") and (kept := self.kept_bounds(parameter)):
                argument = Type("class", kept[0].upper.symbol)
            found[parameter.name] = self(argument)
        return found

    def kept_bounds(self, variable: Symbol) -> list[Type]:
        """The bounds that become constraints. A box satisfies none of .NET's interfaces, so most library ones go."""
        library = self._plan.library
        return [
            bound
            for bound in variable.supertypes
            if bound.kind == "variable"
            or (
                bound.symbol.declared
                and bound.symbol.kind != "enum"
                and not self._plan.inheritance.is_sealed(bound.symbol)
            )
            or (bound.inherits(THROWABLE) and library[bound.symbol].to == "Exception")
        ]

    def constraints(self, variables: tuple[Symbol, ...] | list[Symbol]) -> str:
        kept = ((variable, self.kept_bounds(variable)) for variable in variables)
        return "".join(
            f" where {variable.name} : {', '.join(map(self, bounds))}" for variable, bounds in kept if bounds
        )

    def expand(self, template: str, type_: Type, more: Mapping[str, str] | None = None) -> str:
        values = {**self.arguments(type_), **(more or {})}
        return PLACEHOLDER.sub(lambda match: values.get(match[1], match[0]), self.library(template))

    def library(self, template: str) -> str:
        """Qualifies each library type in a template that a name of the project would hide."""

        def qualify(match: re.Match[str]) -> str:
            name = match[0]
            space = self._plan.library.namespace_of.get(name) or ENGINE_NAMESPACES.get(name)
            space = self._plan.support_namespace if name in support_types() else space
            if not space:
                return name
            members = self._plan.names.visible_members(self._holder, name) if self._holder else []
            in_expression = template[match.end() : match.end() + 1] == "."
            hidden = name in self._plan.global_names or any(in_expression or member.is_class for member in members)
            return f"{self._rooted(space)}.{name}" if hidden else name

        return _LIBRARY_NAME.sub(qualify, template)

    def _rooted(self, namespace: str) -> str:
        first = namespace.partition(".")[0]
        names = self._plan.names
        hidden = (
            first in names.top_level
            or any(first in space.split(".")[1:] for space in names.namespaces)
            or (self._holder and names.visible_members(self._holder, first))
        )
        return f"global::{namespace}" if hidden else namespace

    def _path(self, symbol: Symbol, name: str, outer: Type | None, in_expression: bool = False) -> str:
        names, program = self._plan.names, self._plan.program
        nearest = names.visible_members(self._holder, name) if self._holder else []
        if around := symbol.enclosing:
            moved = program.in_companion(symbol)
            same_arguments = not outer or all(value.symbol is key for key, value in outer.bindings.items())
            lexical = self._holder is not None and around in self._holder.nesting
            # Inside a subclass, a simple name would take that subclass's type arguments.
            rebound = (
                around.parameters
                and self._holder
                and any(around in list(h.ancestors)[1:] for h in self._holder.nesting)
            )
            if symbol.is_local_class:
                return f"{self.concrete(around.type)}.{name}" if rebound and not moved else name
            if nearest == [symbol] and not moved and lexical and same_arguments and not rebound:
                return name
            if moved or (in_expression and not around.parameters):
                return f"{self.static_holder(around)}.{name}"
            return f"{self.concrete(outer or Type('class', around))}.{name}"
        namespace = names.namespace(symbol)
        # C# lets a property share the name of its own type.
        hiding = [m for m in nearest if m.is_class or (in_expression and not self._has_own_type(m, symbol))]
        ambiguous = namespace != self._file.namespace and (
            len(names.top_level[name]) > 1
            or any(space.startswith(f"{self._file.namespace}.{name}") for space in names.namespaces)
        )
        if hiding or ambiguous:
            return f"{self._rooted(namespace)}.{name}"
        if namespace != self._file.namespace:
            self._file.usings.add(self._rooted_using(namespace))
        return name

    def _rooted_using(self, namespace: str) -> str:
        return TypeNames(self._plan, self._file, None)._rooted(namespace)

    def _has_own_type(self, member: Symbol, symbol: Symbol) -> bool:
        type_ = member.type.element if member in self._plan.names.properties else member.type
        value_type = self._plan.program.is_plain_enum(symbol) and member in self._plan.nullable
        return type_.kind == "class" and type_.symbol is symbol and not symbol.parameters and not value_type

    def _placeholder(self, type_: Type) -> str:
        symbol, placeholders = type_.symbol, self._plan.placeholders
        if symbol not in placeholders:
            own = interface_name(symbol) if symbol.is_interface else symbol.name
            name = "".join(around.name for around in reversed(symbol.nesting[1:])) + own
            placeholders[symbol] = pascal(symbol.qualified) if name in placeholders.values() else name
        root = self._plan.root_namespace
        near = f"{self._file.namespace}.".startswith(f"{root}.") and "Unmapped" not in self._plan.names.top_level
        return f"{'' if near else self._rooted(root) + '.'}Unmapped.{placeholders[symbol]}"


def generic(arguments: list[str]) -> str:
    return f"<{', '.join(arguments)}>" if arguments else ""
