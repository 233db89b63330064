"""Which variables and results may be null.

For a reference this only places a `?`. For an enum it chooses between `Color` and `Color?`, so there
anything unknown counts as null.
"""

from collections.abc import Iterator

import networkx as nx

from skeletrans.languages.java import tree
from skeletrans.languages.java.symbols import Symbol, Type
from skeletrans.rules.java_csharp.library import Library
from skeletrans.rules.java_csharp.plan.inheritance import Inheritance
from skeletrans.rules.java_csharp.plan.program import Program

_NULL = Symbol("null")


def is_null(node: tree.Node) -> bool:
    return tree.bare(node).type.kind == "null"


class Nullability:
    def __init__(self, program: Program, inheritance: Inheritance, library: Library) -> None:
        self._program, self._library = program, library
        self._flows: nx.DiGraph[Symbol] = nx.DiGraph()
        self._flows.add_node(_NULL)
        self._never_null: set[Symbol] = set()
        for member, nodes in program.nodes.items():
            for node in nodes:
                self._visit(node)
            if isinstance(member, tree.Method):
                for node in member.walk(tree.Class, tree.LambdaExpression):
                    if isinstance(node, tree.Return) and node.expression:
                        self._flow(node.expression, member.symbol)
        for family in inheritance.families:
            self._join(family, bool(inheritance.library_roots(family[0])))
        self._nullable = nx.descendants(self._flows, _NULL) - self._never_null | {_NULL}

    def __contains__(self, symbol: Symbol) -> bool:
        return symbol in self._nullable

    def may_be_null(self, node: tree.Node) -> bool:
        return any(source in self._nullable for source in self._sources(node))

    def _is_enum(self, type_: Type) -> bool:
        return self._program.is_plain_enum(type_.upper.symbol)

    def _slots(self, method: Symbol) -> list[Symbol]:
        return [method, *(parameter.symbol for parameter in self._program.methods[method].parameters)]

    def _unknown(self, slot: Symbol) -> None:
        if self._is_enum(slot.type.element if slot.kind == "method" else slot.type):
            self._flows.add_edge(_NULL, slot)

    def _join(self, family: list[Symbol], from_library: bool) -> None:
        """Overrides agree with each other, and with generic code, where an enum is always `Color?`."""
        lambdas = any(method.owner.function is method for method in family)
        for slots in zip(*map(self._slots, family), strict=False):
            if len(slots) > 1:
                nx.add_cycle(self._flows, slots)
            types = {(slot.type.element if slot.kind == "method" else slot.type).name for slot in slots}
            if from_library or lambdas or len(types) > 1:
                for slot in slots:
                    self._unknown(slot)

    def _flow(self, value: tree.Node, slot: Symbol) -> None:
        self._flows.add_edges_from((source, slot) for source in self._sources(value))

    def _visit(self, node: tree.Node) -> None:
        match node:
            case tree.Variable() if node.initializer:
                self._flow(node.initializer, node.symbol)
            case tree.Variable() if node.symbol.kind == "field" and "final" not in node.symbol.modifiers:
                writers = [use.member for use in self._program.writes[node.symbol]]
                if not any(writer.symbol.kind == "constructor" for writer in writers):
                    self._flows.add_edge(_NULL, node.symbol)
                self._unknown(node.symbol)
            case tree.Variable() if node.symbol.kind == "field" and node.symbol.owner.kind == "record":
                self._unknown(node.symbol)
            case tree.Assignment():
                self._flow(node.expression, tree.bare(node.variable).symbol)
            case tree.Binary(left, right) if node.operator in ("EQUAL_TO", "NOT_EQUAL_TO"):
                for tested, other in ((left, right), (right, left)):
                    if is_null(other) and tree.bare(tested).symbol.kind == "parameter":
                        self._flows.add_edge(_NULL, tree.bare(tested).symbol)
            case tree.MethodInvocation() | tree.NewClass():
                callee = node.symbol if isinstance(node, tree.NewClass) else node.method_select.symbol
                if callee in self._program.methods:
                    slots = self._slots(callee)[1 : -1 if node.spread else None]
                    for argument, slot in zip(node.arguments, slots, strict=False):
                        self._flow(argument, slot)
            case tree.MemberReference() if node.symbol in self._program.methods:
                for slot in self._slots(node.symbol)[1:]:
                    self._unknown(slot)
            case tree.LambdaExpression():
                for parameter in node.parameters:
                    self._unknown(parameter.symbol)
            case tree.Method() if any(found.type.name.startswith("org.junit") for found in node.annotations):
                for parameter in node.parameters:
                    self._unknown(parameter.symbol)
            case tree.EnhancedForLoop(variable, items):
                all_constants = (
                    isinstance(items, tree.MethodInvocation) and items.method_select.symbol.owner.kind == "enum"
                )
                if not (all_constants and items.type.kind == "array"):
                    self._unknown(variable.symbol)
            case tree.BindingPattern():
                self._never_null.add(node.variable.symbol)

    def _sources(self, node: tree.Node) -> Iterator[Symbol]:
        node = tree.bare(node)
        symbol = node.method_select.symbol if isinstance(node, tree.MethodInvocation) else node.symbol
        declared = symbol.type.element if symbol.kind == "method" else symbol.type
        match node:
            case tree.ConditionalExpression():
                yield from self._sources(node.true_expression)
                yield from self._sources(node.false_expression)
            case tree.Assignment():
                yield from self._sources(node.variable)
            case _ if is_null(node):
                yield _NULL
            case _ if symbol.kind == "enum_constant" or (
                symbol.name == "valueOf" and symbol.owner.kind == "enum" and symbol not in self._program.methods
            ):
                return
            case _ if self._is_enum(node.type) and (declared.kind != "class" or not self._is_own(symbol)):
                yield _NULL
            case tree.TypeCast():
                yield from self._sources(node.expression)
            case _ if self._is_own(symbol):
                yield symbol
            case tree.MethodInvocation() if (found := self._library.member(symbol)) and found.mapping.nullable:
                yield _NULL

    def _is_own(self, symbol: Symbol) -> bool:
        return symbol in self._program.variables or (symbol.kind == "method" and symbol in self._program.methods)
