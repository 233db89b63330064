"""Reads a type from an annotation, from a mapping's signature, or from what the tests showed."""

import ast
from collections.abc import Callable

from skeletrans.rules.python_java.types import MAX_FIXED, NEVER, NONE, OBJECT, Type, union

_TRANSPARENT = ("ClassVar", "Final", "Annotated", "InitVar")


def read_type(
    node: ast.expr, named: Callable[[ast.expr], Type], join: Callable[..., Type] = lambda *each: union(each)
) -> Type:
    """`named` gives a name's type, with a hole for each of its arguments."""

    def read(node: ast.expr) -> Type:
        match node:
            case ast.Constant(None):
                return NONE
            case ast.Constant(str(text)):
                try:
                    return read(ast.parse(text.strip(), mode="eval").body)
                except SyntaxError:
                    return NEVER
            case ast.BinOp(left, ast.BitOr(), right):
                return join(read(left), read(right))
            case ast.Subscript(value, index):
                return applied(named(value), index.elts if isinstance(index, ast.Tuple) else [index])
            case ast.Name() | ast.Attribute():
                return named(node)
        return NEVER

    def applied(base: Type, items: list[ast.expr]) -> Type:
        match base.name, items:
            case "Literal", _:
                return join(*(Type("Literal", (), item.value) for item in items if isinstance(item, ast.Constant)))
            case "Optional" | "Union", _:
                return join(*map(read, items), *([NONE] if base.name == "Optional" else []))
            case "Callable", [ast.List(parameters), result]:
                return Type("Callable", (*map(read, parameters), read(result)))
            case "tuple", [item, ast.Constant(value)] if value is ...:
                return Type("tuple", (read(item),))
            case "tuple", _ if len(items) <= MAX_FIXED:
                return Type("fixed", tuple(map(read, items)))
            case "tuple", _:
                return Type("tuple", (join(*map(read, items)),))
            case name, [first, *_] if name in _TRANSPARENT:
                return read(first)
        if base.name in ("instance", "union") or base in (NEVER, OBJECT):
            return base
        return Type(base.name, (*map(read, items), *base.args[len(items) :])[: len(base.args) or None])

    return read(node)
