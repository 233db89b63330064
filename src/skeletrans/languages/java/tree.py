"""javac's attributed syntax tree. Classes and fields carry the names of `com.sun.source.tree`."""

from __future__ import annotations

import builtins
from collections.abc import Iterator
from functools import cache
from typing import Any

import msgspec
from msgspec import Struct

from skeletrans.languages.java.symbols import NO_SYMBOL, NO_TYPE, Constant, Symbol, Type, decode_constant

_ATTRIBUTION = {
    "operator", "start", "end", "type", "symbol", "spread", "signature", "referent", "form",
    "tested", "alternatives", "annotations", "items", "values",
}  # fmt: skip


def _json_name(field: str) -> str:
    if field in _ATTRIBUTION:
        return field
    return {"raw_constant": "rawConstant", "static": "isStatic"}.get(field) or "get" + field.title().replace("_", "")


class Node(Struct, tag_field="node", tag=True, rename=_json_name, kw_only=True, eq=False):
    """Offsets count UTF-16 code units, and are -1 on a node that the compiler or Lombok made."""

    operator: str = ""
    start: int = -1
    end: int = -1
    type: Type = NO_TYPE
    symbol: Symbol = NO_SYMBOL
    raw_constant: int | str | None = None

    @property
    def constant(self) -> Constant | None:
        return decode_constant(self.raw_constant)

    @property
    def generated(self) -> bool:
        return self.start < 0 or self.end < 0

    def children(self) -> list[Node]:
        found: list[Node] = []
        for field in _child_fields(type(self)):
            value = getattr(self, field)
            if isinstance(value, Node):
                found.append(value)
            elif isinstance(value, list):
                found += value
        return found

    def walk(self, *fences: builtins.type[Node]) -> Iterator[Node]:
        """This node and all below it, in source order, without looking inside nodes of the `fences` kinds."""
        pending: list[Node] = [self]
        while pending:
            node = pending.pop()
            yield node
            if node is self or not isinstance(node, fences):
                pending += reversed(node.children())


@cache
def _child_fields(kind: type[Node]) -> list[str]:
    return [field for field in kind.__struct_fields__[: -len(Node.__struct_fields__)] if field != "annotations"]


class Annotation(Node):
    """An annotation or one of its values: a constant, an enum constant (`symbol`), a class (`type`) or `items`."""

    items: list[Annotation] = []
    values: dict[str, Annotation] = {}


class TypeName(Node):
    pass


class Literal(Node):
    pass


class Identifier(Node):
    name: str = ""


class MemberSelect(Node):
    expression: Tree
    identifier: str = ""


class MethodInvocation(Node):
    method_select: Tree
    arguments: list[Tree] = []
    spread: Type | None = None


class NewClass(Node):
    arguments: list[Tree] = []
    enclosing_expression: Tree | None = None
    class_body: Class | None = None
    spread: Type | None = None
    signature: Type = NO_TYPE


class NewArray(Node):
    dimensions: list[Tree] = []
    initializers: list[Tree] | None = None


class ArrayAccess(Node):
    expression: Tree
    index: Tree


class Parenthesized(Node):
    expression: Tree


class Assignment(Node):
    variable: Tree
    expression: Tree


class CompoundAssignment(Node):
    variable: Tree
    expression: Tree


class Unary(Node):
    expression: Tree


class Binary(Node):
    left_operand: Tree
    right_operand: Tree


class ConditionalExpression(Node):
    condition: Tree
    true_expression: Tree
    false_expression: Tree


class TypeCast(Node):
    expression: Tree


class InstanceOf(Node):
    expression: Tree
    pattern: Tree | None = None
    tested: Type = NO_TYPE


class LambdaExpression(Node):
    body: Tree
    parameters: list[Variable] = []
    signature: Type = NO_TYPE


class MemberReference(Node):
    qualifier_expression: Tree
    form: str = ""
    signature: Type = NO_TYPE
    referent: Type = NO_TYPE
    spread: Type | None = None


class SwitchExpression(Node):
    expression: Tree
    cases: list[Case] = []


class BindingPattern(Node):
    variable: Variable


class DeconstructionPattern(Node):
    nested_patterns: list[Tree] = []


class AnyPattern(Node):
    pass


class ConstantCaseLabel(Node):
    pass


class PatternCaseLabel(Node):
    pattern: Tree


class DefaultCaseLabel(Node):
    pass


class Block(Node):
    statements: list[Tree] = []
    static: bool = False


class EmptyStatement(Node):
    pass


class ExpressionStatement(Node):
    expression: Tree


class If(Node):
    condition: Tree
    then_statement: Tree
    else_statement: Tree | None = None


class WhileLoop(Node):
    condition: Tree
    statement: Tree


class DoWhileLoop(Node):
    statement: Tree
    condition: Tree


class ForLoop(Node):
    statement: Tree
    initializer: list[Tree] = []
    condition: Tree | None = None
    update: list[Tree] = []


class EnhancedForLoop(Node):
    variable: Variable
    expression: Tree
    statement: Tree


class LabeledStatement(Node):
    statement: Tree
    label: str = ""


class Switch(Node):
    expression: Tree
    cases: list[Case] = []


class Case(Node):
    expressions: list[Tree] = []
    labels: list[Tree] = []
    guard: Tree | None = None
    statements: list[Tree] | None = None
    body: Tree | None = None


class Break(Node):
    label: str = ""


class Continue(Node):
    label: str = ""


class Yield(Node):
    value: Tree


class Return(Node):
    expression: Tree | None = None


class Throw(Node):
    expression: Tree


class Assert(Node):
    condition: Tree
    detail: Tree | None = None


class Synchronized(Node):
    expression: Tree
    block: Block


class Try(Node):
    block: Block
    resources: list[Tree] = []
    catches: list[Catch] = []
    finally_block: Block | None = None


class Catch(Node):
    parameter: Variable
    block: Block
    alternatives: list[Tree] = []


class Variable(Node):
    initializer: Tree | None = None
    annotations: list[Annotation] = []


class Method(Node):
    parameters: list[Variable] = []
    body: Block | None = None
    annotations: list[Annotation] = []
    default: Annotation | None = None  # Of an annotation's element.


class Class(Node):
    members: list[Tree] = []
    annotations: list[Annotation] = []


Tree = (
    TypeName
    | Literal
    | Identifier
    | MemberSelect
    | MethodInvocation
    | NewClass
    | NewArray
    | ArrayAccess
    | Parenthesized
    | Assignment
    | CompoundAssignment
    | Unary
    | Binary
    | ConditionalExpression
    | TypeCast
    | InstanceOf
    | LambdaExpression
    | MemberReference
    | SwitchExpression
    | BindingPattern
    | DeconstructionPattern
    | AnyPattern
    | ConstantCaseLabel
    | PatternCaseLabel
    | DefaultCaseLabel
    | Block
    | EmptyStatement
    | ExpressionStatement
    | If
    | WhileLoop
    | DoWhileLoop
    | ForLoop
    | EnhancedForLoop
    | LabeledStatement
    | Switch
    | Case
    | Break
    | Continue
    | Yield
    | Return
    | Throw
    | Assert
    | Synchronized
    | Try
    | Catch
    | Variable
    | Method
    | Class
)


Declaration = Variable | Method | Class


def bare(node: Node) -> Node:
    """The expression inside any parentheses."""
    while isinstance(node, Parenthesized):
        node = node.expression
    return node


def is_keyword(node: Node, *keywords: str) -> bool:
    """Whether the node is a plain `this` or `super`."""
    return isinstance(node, Identifier) and node.name in keywords


def annotation(node: Declaration, *qualified: str) -> Annotation | None:
    return next((found for found in node.annotations if found.type.name in qualified), None)


def constructor_call(method: Method) -> MethodInvocation | None:
    """The `this(...)` or `super(...)` that opens a constructor."""
    first = method.body.statements[0] if method.body and method.body.statements else None
    call = first.expression if isinstance(first, ExpressionStatement) else None
    return call if isinstance(call, MethodInvocation) and call.method_select.symbol.kind == "constructor" else None


def load_trees(data: bytes, types: list[Type], symbols: list[Symbol]) -> list[list[Class]]:
    """The top-level classes of each file."""

    def resolve(kind: type, index: Any) -> Any:
        return types[index] if kind is Type else symbols[index]

    return msgspec.json.decode(data, type=list[list[Class]], dec_hook=resolve)
