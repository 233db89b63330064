"""The state of translating one member: its place, its locals, and the way into the handlers."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from itertools import chain, count
from typing import Any, TypeVar

from skeletrans.languages.java import tree
from skeletrans.languages.java.symbols import PRIMITIVES, Symbol, Type
from skeletrans.rules.java_csharp.plan.whole import Plan
from skeletrans.rules.java_csharp.spelling import camel, escaped
from skeletrans.rules.java_csharp.target import Code, File, Statement, TypeDeclaration, Unsupported
from skeletrans.rules.java_csharp.type_names import TypeNames

_Handler = TypeVar("_Handler")


@dataclass(frozen=True)
class Handlers:
    expressions: Mapping[type, Callable[[Scope, Any], Code]]
    statements: Mapping[type, Callable[[Scope, Any], list[Statement]]]
    local_class: Callable[[Scope, tree.Class], list[TypeDeclaration]]


@dataclass
class Jump:
    """A statement that `break`, `continue` or `return` can leave. Labels are made when a jump needs them."""

    node: tree.Node
    name: str = ""
    break_label: str = ""
    continue_label: str = ""
    # For a `try` whose `finally` can jump: the statements that replace a `return` of some value.
    on_return: Callable[[str | None], list[Statement]] | None = None


@dataclass
class _Names:
    own: set[str] = field(default_factory=set)
    below: set[str] = field(default_factory=set)


class Scope:
    def __init__(self, plan: Plan, handlers: Handlers, file: File, holder: Symbol, static: bool = False) -> None:
        self.plan, self.handlers, self.file, self.holder, self.static = plan, handlers, file, holder, static
        self.source = plan.program.file_of[holder]
        self.types = TypeNames(plan, file, holder)
        self.this = "this"
        self.outer = "_outer"
        self.constructing = False  # In the arguments of `base(...)`, where there is no `this` yet.
        self.result = PRIMITIVES["void"]
        self.hoisted: list[TypeDeclaration] = []
        self.jumps: list[Jump] = []
        self.caught: Symbol | None = None  # The exception that a bare `throw;` would rethrow.
        self.locals: dict[Symbol, str] = {}
        self.unboxed: dict[str, str] = {}  # A pattern binds an `int` where Java has a box: `(int?)n` is just `n`.
        self._blocks = [_Names({"_", "outer"} if plan.closures.has_outer(holder) else {"_"})]
        self._labels: set[str] = set()
        for variable in plan.closures.captured(holder):
            name = self.declare(variable)
            self.locals[variable] = f"_{name.lstrip('@')}Captured" if holder.name else name

    def expression(self, node: tree.Node) -> Code:
        """C# whose type is the counterpart of the node's."""
        return self._handler(self.handlers.expressions, node)(self, node)

    def statement(self, node: tree.Node) -> list[Statement]:
        return self._handler(self.handlers.statements, node)(self, node)

    @staticmethod
    def _handler(table: Mapping[type, _Handler], node: tree.Node) -> _Handler:
        if type(node) not in table:
            raise Unsupported(f"No rule translates {type(node).__name__} here.")
        return table[type(node)]

    def fresh(self, wanted: str) -> str:
        """A new local name. Unlike Java, C# forbids one that an earlier inner block has used."""
        taken = self._blocks[-1].below.union(*(block.own for block in self._blocks))
        name = next(name for name in chain([wanted], (f"{wanted}{n}" for n in count(2))) if name not in taken)
        self._blocks[-1].own.add(name)
        return escaped(name)

    def declare(self, variable: Symbol) -> str:
        self.locals[variable] = self.fresh(camel(variable.name) if variable.name.strip("_$") else "unused")
        return self.locals[variable]

    def label(self, wanted: str) -> str:
        name = next(name for name in chain([wanted], (f"{wanted}{n}" for n in count(2))) if name not in self._labels)
        self._labels.add(name)
        return name

    @contextmanager
    def block(self) -> Iterator[None]:
        self._blocks.append(_Names())
        yield
        closed = self._blocks.pop()
        self._blocks[-1].below |= closed.own | closed.below

    @contextmanager
    def function(self, result: Type) -> Iterator[None]:
        """The body of a lambda."""
        saved = self.result, self.jumps, self.caught
        self.result, self.jumps, self.caught = result, [], None
        with self.block():
            yield
        self.result, self.jumps, self.caught = saved

    @contextmanager
    def jump_target(self, jump: Jump) -> Iterator[Jump]:
        self.jumps.append(jump)
        yield jump
        self.jumps.pop()

    def leave(self, value: str | None) -> list[Statement]:
        """A `return`."""
        guarded = next((jump.on_return for jump in reversed(self.jumps) if jump.on_return), None)
        return guarded(value) if guarded else [f"return {value};" if value else "return;"]

    def instance(self, wanted: Callable[[Symbol], bool]) -> str:
        """The nearest `this` whose class is wanted."""
        for depth, around in enumerate(self.holder.nesting):
            if wanted(around) and (depth or not self.constructing):
                return ".".join([self.outer, *["_outer"] * (depth - 1)]) if depth else self.this
        raise Unsupported("The enclosing instance cannot be reached.")

    def call(self, template: str, *arguments: str) -> Code:
        """A call of a library or support method."""
        return Code(f"{self.types.library(template)}({', '.join(arguments)})")

    def starts_line(self, after: tree.Node, offset: int) -> bool:
        """Whether the source breaks the line between a node and a later offset."""
        return not after.generated and offset > 0 and self.source.line(after.end) < self.source.line(offset)
