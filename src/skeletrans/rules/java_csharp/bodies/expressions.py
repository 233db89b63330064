"""Literals, casts, conditionals and array creation."""

import re

from skeletrans.languages.java import tree
from skeletrans.languages.java.symbols import PRIMITIVES
from skeletrans.rules.java_csharp.bodies.conversions import convert, typed, value_as
from skeletrans.rules.java_csharp.bodies.variables import constant
from skeletrans.rules.java_csharp.printer import braced
from skeletrans.rules.java_csharp.scope import Scope
from skeletrans.rules.java_csharp.target import Code, Precedence, cast, continued, listed

_SHARED_SPELLING = re.compile(
    r"(?:0[xX][\da-fA-F_]+|0[bB][01_]+|[1-9][\d_]*)[lL]?|\d+\.\d+(?:[eE][-+]?\d+)?[fF]?|\d+[fF]"
)
_SHORT_ARRAY = 80


def literal(scope: Scope, node: tree.Literal) -> Code:
    value = node.constant
    if value is None:
        return Code("null", untyped=True)
    written = "" if node.generated or isinstance(value, str) else scope.source.between(node.start, node.end)
    if not _SHARED_SPELLING.fullmatch(written):
        return constant(value, node.type)
    if isinstance(value, int) and value < 0:
        return Code(f"unchecked(({node.type.kind}){written.rstrip('lL')})")
    return Code(written.replace("l", "L"))


def parenthesized(scope: Scope, node: tree.Parenthesized) -> Code:
    inner = scope.expression(node.expression)
    keep = isinstance(node.expression, tree.Binary) and inner.precedence < Precedence.UNARY and not node.generated
    return Code(f"({inner.text})") if keep else inner


def type_cast(scope: Scope, node: tree.TypeCast) -> Code:
    operand, target = node.expression, node.type
    if isinstance(operand.constant, float) and isinstance(node.constant, int):
        # C# does not saturate a constant.
        return constant(node.constant, target)
    if target.primitive and not operand.type.unboxed:
        return convert(scope, scope.expression(operand), operand.type, target)
    code = value_as(scope, operand, target, exact=True)
    return typed(scope, code, target)


def conditional(scope: Scope, node: tree.ConditionalExpression) -> Code:
    test = value_as(scope, node.condition, PRIMITIVES["boolean"]).at(Precedence.OR)
    branches = (node.true_expression, node.false_expression)
    first, second = (value_as(scope, branch, node.type, exact=node.type.primitive) for branch in branches)
    name = scope.types(node.type)
    natural = [
        not code.untyped and (scope.types(branch.type) == name or node.type.primitive)
        for branch, code in zip(branches, (first, second), strict=True)
    ]
    lifted = name.endswith("?") and (first.untyped or second.untyped)
    library_results = (
        all(isinstance(tree.bare(b), tree.MethodInvocation | tree.NewClass) for b in branches) and "<" in name
    )
    if not any(natural) or lifted or library_results:
        first = cast(name, first)
    parts = f"? {first.at(Precedence.CONDITIONAL)}", f": {second.at(Precedence.CONDITIONAL)}"
    if scope.starts_line(node.condition, node.false_expression.start):
        return Code(test + "".join(map(continued, parts)), Precedence.CONDITIONAL)
    return Code(" ".join((test, *parts)), Precedence.CONDITIONAL)


def new_array(scope: Scope, node: tree.NewArray) -> Code:
    type_ = node.type
    name = scope.types(type_)
    if node.initializers is not None:
        items = [value_as(scope, item, type_.element).text for item in node.initializers]
        if sum(len(item) + 2 for item in items) <= _SHORT_ARRAY and not any("\n" in item for item in items):
            return Code(f"new {name} {{ {', '.join(items)} }}".replace("{  }", "{ }"))
        return Code(f"new {name}" + braced(list(_rows(items))))
    sizes = [value_as(scope, size, PRIMITIVES["int"]).text for size in node.dimensions]
    if len(sizes) > 1:
        return Code(scope.types.library("Jagged.Create") + f"<{name}>({listed(sizes)})")
    element = re.sub(r"(\[\])+$", "", name)
    return Code(f"new {element}[{sizes[0]}]{name[len(element) + 2 :]}", Precedence.UNARY)


def _rows(items: list[str]) -> list[str]:
    """Short items share a line."""
    if max(map(len, items)) > _SHORT_ARRAY // 4:
        return [f"{item}," for item in items]
    rows = [""]
    for item in items:
        if len(rows[-1]) + len(item) > _SHORT_ARRAY:
            rows.append("")
        rows[-1] += f"{item}, "
    return [row.rstrip() for row in rows]
