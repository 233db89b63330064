"""Expressions whose value depends only on the interpreter, such as `sys.version_info[0] >= 3`."""

import ast
import builtins
import operator
import os
import platform
import sys
from collections.abc import Callable
from types import SimpleNamespace
from typing import Any

from skeletrans.languages.python.module import Module

# The translation behaves as CPython does on Linux, wherever it is made.
_FACTS: dict[str, object] = {
    "sys": SimpleNamespace(
        version_info=sys.version_info,
        version=sys.version,
        hexversion=sys.hexversion,
        maxunicode=sys.maxunicode,
        platform="linux",
        implementation=SimpleNamespace(name="cpython"),
    ),
    "os": SimpleNamespace(name="posix"),
    "platform": SimpleNamespace(
        system=lambda: "Linux",
        python_implementation=lambda: "CPython",
        python_version=platform.python_version,
        python_version_tuple=platform.python_version_tuple,
    ),
    "six": SimpleNamespace(PY2=False, PY3=True),
    "typing": SimpleNamespace(TYPE_CHECKING=False),
}
_TYPES = ("str", "bytes", "int", "float", "dict", "list")
_STRING_METHODS = ("startswith", "endswith", "lower", "split")
_COMPARISONS: dict[type[ast.cmpop], Callable[[Any, Any], object]] = {
    ast.Eq: operator.eq,
    ast.NotEq: operator.ne,
    ast.Lt: operator.lt,
    ast.LtE: operator.le,
    ast.Gt: operator.gt,
    ast.GtE: operator.ge,
    ast.Is: operator.is_,
    ast.IsNot: operator.is_not,
    ast.In: lambda item, items: item in items,
    ast.NotIn: lambda item, items: item not in items,
}
_UNKNOWN = (LookupError, AttributeError, TypeError, ValueError)


def static_truth(test: ast.expr, module: Module) -> bool | None:
    """Whether a condition on the interpreter holds. None for any other condition."""
    if isinstance(test, ast.UnaryOp) and isinstance(test.op, ast.Not):
        truth = static_truth(test.operand, module)
        return None if truth is None else not truth
    if isinstance(test, ast.BoolOp):
        goes_on = isinstance(test.op, ast.And)
        return next((truth for each in test.values if (truth := static_truth(each, module)) != goes_on), goes_on)
    try:
        return bool(_value(test, module)) if _mentions_a_name(test) else None
    except _UNKNOWN:
        return None


def learn(statement: ast.stmt, module: Module) -> None:
    """Notes the flags, such as `PY2`, that a live top-level statement binds, and forgets those that it may change."""
    learned: dict[str, object] = {}
    match statement:
        case ast.Import():
            learned = {a.asname or a.name: _namespace(a.name, module) for a in statement.names}
        case ast.ImportFrom():
            source = module.absolute(statement)
            offered = vars(_namespace(source, module) or SimpleNamespace())
            for alias in statement.names:
                inner = _namespace(f"{source}.{alias.name}".lstrip("."), module)
                named = {alias.asname or alias.name: offered.get(alias.name, inner)}
                learned |= offered if alias.name == "*" else named
        case ast.Assign([ast.Name(name)], value) | ast.AnnAssign(ast.Name(name), _, ast.expr() as value):
            try:
                learned = {name: _value(value, module) if _mentions_a_name(value) else None}
            except _UNKNOWN:
                learned = {name: None}
    for name, fact in learned.items():
        if fact is None:
            module.known.pop(name, None)
        else:
            module.known[name] = fact


def forget_reassigned(module: Module) -> None:
    """A flag that other code assigns, or that a function uses for something else, is no longer a fact."""
    settled = {node for top in module.body if isinstance(top, ast.Assign | ast.AnnAssign) for node in ast.walk(top)}
    for node in (node for top in module.body for node in ast.walk(top) if node not in settled):
        if isinstance(node, ast.Name) and not isinstance(node.ctx, ast.Load):
            module.known.pop(node.id, None)
        elif isinstance(node, ast.arg):
            module.known.pop(node.arg, None)


def _namespace(name: str, module: Module) -> object:
    return SimpleNamespace(**module.imports[name].known) if name in module.imports else _FACTS.get(name)


def _mentions_a_name(expression: ast.expr) -> bool:
    """`DEBUG = False` is a setting that may change, and no fact."""
    return any(isinstance(node, ast.Name) for node in ast.walk(expression))


def _value(node: ast.expr | None, module: Module) -> Any:
    match node:
        case None:
            return None
        case ast.Constant(constant):
            return constant
        case ast.Name(name):
            return module.known[name]
        case ast.Tuple(items) | ast.List(items):
            return tuple(_value(item, module) for item in items)
        case ast.Slice(lower, upper, None):
            return slice(_value(lower, module), _value(upper, module))
        case ast.Subscript(whole, index):
            return _value(whole, module)[_value(index, module)]
        case ast.Attribute(owner, name) if not name.startswith("__"):
            found = _value(owner, module)
            if not isinstance(found, str) or name in _STRING_METHODS:
                return getattr(found, name)
        case ast.UnaryOp(ast.Not(), operand):
            return not _value(operand, module)
        case ast.BoolOp() if (truth := static_truth(node, module)) is not None:
            return truth
        case ast.IfExp(test, then, otherwise):
            return _value(then if _value(test, module) else otherwise, module)
        case ast.Compare(ast.Name("str" | "bytes" as left), [relation], [ast.Name("str" | "bytes" as right)]):
            return _COMPARISONS[type(relation)](getattr(builtins, left), getattr(builtins, right))
        case ast.Compare(first, relations, rest):
            values = [_value(each, module) for each in (first, *rest)]
            return all(_COMPARISONS[type(each)](*values[at : at + 2]) for at, each in enumerate(relations))
        case ast.Call(ast.Name("hasattr"), [ast.Name(owner), ast.Constant(str(name))]):
            if owner in _TYPES:
                return hasattr(getattr(builtins, owner), name)
            if owner in ("sys", "os") and owner in module.known and name not in ("frozen", "_MEIPASS", "ps1"):
                return hasattr(sys if owner == "sys" else os, name)
        case ast.Call(ast.Name("int" | "bool" | "tuple" as name), [argument], []):
            return getattr(builtins, name)(_value(argument, module))
        case ast.Call(function, arguments, []):
            return _value(function, module)(*(_value(argument, module) for argument in arguments))
    raise LookupError(node)
