"""Decides whether a value fits the parameter of a mapping, and what its type variables then stand for."""

import ast

from skeletrans.rules.python_java.bodies import iteration, other_forms
from skeletrans.rules.python_java.bodies.context import Body
from skeletrans.rules.python_java.code import VARIES, Code
from skeletrans.rules.python_java.types import BIG, BOOL, NEVER, NONE, OBJECT, Type, stored

ANYTHING = ("object", "truth", "text")
_ACCEPTS = {
    "small": ("bool", "small", "count", "int"),
    "int": ("bool", "small", "count", "int"),
    "big": ("bool", "small", "count", "int", "big"),
    "float": ("bool", "small", "count", "int", "float"),
    "number": ("bool", "small", "count", "int", "big", "float", "number"),
}


class Matcher:
    """A lenient one also accepts what needs a conversion that can throw."""

    def __init__(self, cx: Body, bound: dict[str, Type], lenient: bool) -> None:
        self._cx, self.bound, self._lenient = cx, dict(bound), lenient

    def accepts(self, pattern: Type, code: Code) -> bool:
        if literals := [each for each in pattern.options if each.name == "Literal"]:
            if code.constant is not VARIES and any(_same(each.ref, code.constant) for each in literals):
                return True
            if len(literals) == len(pattern.options):
                return False
        if pattern.present.name == "Callable" and code.type != NONE:
            return self._is_callable(code, len(pattern.present.args) - 1)
        if pattern.name == "fixed" and code.items is not None and code.type.name == "list":
            return False
        return self.unify(pattern, code.type)

    def _is_callable(self, code: Code, count: int) -> bool:
        if isinstance(lambda_ := code.symbol, ast.Lambda):
            most = len(lambda_.args.args)
            return most - len(lambda_.args.defaults) <= count <= most or bool(lambda_.args.vararg)
        found = code.type.present
        is_object = found.name == "instance" and found.ref.method("__call__")
        return bool(code.invoke or is_object or found.name in ("function", "type", "Never"))

    def unify(self, pattern: Type, actual: Type, nested: bool = False) -> bool:
        lattice = self._cx.lattice
        if pattern.name in ANYTHING or actual == NEVER:
            return True
        if pattern.name == "variable":
            self.bound[pattern.ref] = lattice.join(self.bound.get(pattern.ref, NEVER), stored(actual))
            return True
        if pattern.name == "union":
            return (actual == NONE and pattern.nullable) or any(
                self.unify(each, actual.present if pattern.nullable else actual, nested)
                for each in pattern.present.options
            )
        if actual == NONE or pattern == NONE:
            return actual == pattern
        if pattern.name == "Iterable":
            item = iteration.item_type(self._cx, actual)
            return item is not None and self.unify(pattern.args[0], item, True)
        if actual.nullable and not (self._lenient or nested or not actual.present.is_numeric):
            return False
        source = lattice.view(actual)
        if source == OBJECT:
            return self._lenient and self._after_cast(pattern, actual)
        if pattern.name in _ACCEPTS:
            narrows = self._lenient and (source == BIG or source.name == "number")
            return source.name in _ACCEPTS[pattern.name] or narrows
        return self._unify_class(pattern, source)

    def _unify_class(self, pattern: Type, source: Type) -> bool:
        lattice = self._cx.lattice
        if pattern.name == "type":
            return source.name == "type"
        if above := lattice.as_a(source, pattern):
            return all(self.unify(*pair, True) for pair in zip(pattern.args, above.args, strict=False))
        if pattern.name == "fixed" and source.name == "tuple" and self._lenient:
            return all(self.unify(each, source.args[0], True) for each in pattern.args)
        if source.name == "instance" and pattern.name == "Iterator" and source.ref.method("__next__"):
            return self.unify(pattern.args[0], iteration.item_type(self._cx, source) or NEVER, True)
        if inner := other_forms.underlying_type(self._cx, source) or other_forms.mapping_type(self._cx, source):
            return self.unify(pattern, inner)
        return self._lenient and source != BOOL and lattice.as_a(pattern, source) is not None and not source.args

    def _after_cast(self, pattern: Type, actual: Type) -> bool:
        if actual != OBJECT:
            return any(self.unify(pattern, each) for each in actual.present.options)
        for part in pattern.walk():
            if part.name == "variable":
                self.bound[part.ref] = OBJECT
        return True


def _same(first: object, second: object) -> bool:
    return type(first) is type(second) and first == second
