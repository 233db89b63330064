"""The assertions of tests, and the other methods of `unittest.TestCase`."""

import ast
from collections.abc import Hashable

from skeletrans.rules.python_java.bodies import (
    closures,
    comparisons,
    conversions,
    displays,
    expectations,
    library_calls,
    logic,
    members,
    variables,
)
from skeletrans.rules.python_java.bodies.context import Body
from skeletrans.rules.python_java.code import UNARY, Arguments, Code
from skeletrans.rules.python_java.plan.bases import TEST_CASE
from skeletrans.rules.python_java.plan.signatures import PATCH, PATCH_OBJECT
from skeletrans.rules.python_java.types import NONE

_COMPARISONS: dict[str, type[ast.cmpop]] = {
    **{
        f"assert{kind}": ast.Eq
        for kind in ("Equal", "Equals", "ListEqual", "DictEqual", "TupleEqual", "SetEqual", "MultiLineEqual")
    },
    **dict.fromkeys(("assertNotEqual", "assertNotEquals"), ast.NotEq),
    "assertIs": ast.Is,
    "assertIsNot": ast.IsNot,
    "assertIn": ast.In,
    "assertNotIn": ast.NotIn,
    "assertLess": ast.Lt,
    "assertLessEqual": ast.LtE,
    "assertGreater": ast.Gt,
    "assertGreaterEqual": ast.GtE,
}


def assertion(cx: Body, test: ast.expr, message: ast.expr | None) -> None:
    """A message that is computed is left out, since Java would compute it even when the test passes."""
    if isinstance(test, ast.BoolOp) and isinstance(test.op, ast.And):
        for part in test.values:
            assertion(cx, part, message)
            cx.environment, cx.effects = logic.assumed(cx, part, True), 0
    else:
        cx.emit(f"{_checked(cx, test, message).text};")


def _checked(cx: Body, test: ast.expr, message: ast.expr | None) -> Code:
    note = (
        f", {cx.expression(message).text}"
        if isinstance(message, ast.Constant) and isinstance(message.value, str)
        else ""
    )
    match test:
        case ast.Compare(left, [ast.Eq() | ast.NotEq() as operator], [right]):
            actual, expected = displays.operand(cx, left), displays.operand(cx, right)
            text = _equality(cx, actual, expected, isinstance(operator, ast.Eq), note)
        case ast.Compare(left, [ast.Is() | ast.IsNot() as operator], [ast.Constant(None)]):
            value = conversions.boxed(cx, cx.expression(left))
            text = f"assert{'Not' * isinstance(operator, ast.IsNot)}Null({value.text}{note})"
        case _:
            text = _holds(logic.condition(cx, test), note)
    return Code(text, NONE, void=True)


def _holds(test: Code, note: str) -> str:
    is_negative = test.precedence == UNARY and test.text.startswith("!")
    return f"assertFalse({test.text[1:]}{note})" if is_negative else f"assertTrue({test.text}{note})"


def _equality(cx: Body, actual: Code, expected: Code, is_equal: bool, note: str) -> str:
    actual, expected = conversions.known(cx, actual, expected.type), conversions.known(cx, expected, actual.type)
    own = cx.lattice.view(actual.type)
    has_own = own.name == "instance" and own.ref.method("__eq__" if is_equal else "__ne__")
    if (actual.effects and expected.effects) or (has_own and not is_equal):
        actual = actual if has_own else variables.ahead_of(cx, actual, expected, "actual")
        if has_own and not is_equal:
            return _holds(logic.truth(cx, comparisons.compared(cx, ast.NotEq(), actual, expected)), note)
    if (common := comparisons.java_equality(cx, actual, expected)) and not has_own:
        first, second = (conversions.convert(cx, each, common).text for each in (expected, actual))
        first = f"(Object) {first}" if first == "null" else first
        return f"assert{'' if is_equal else 'Not'}Equals({first}, {second}{note})"
    first, second = (conversions.boxed(cx, each).text for each in (expected, actual))
    return f"Expect.{'equal' if is_equal else 'notEqual'}({first}, {second})"


def case_method(cx: Body, callee: ast.expr) -> str:
    """The name of a method of `unittest.TestCase` that the test's class has not replaced."""
    match callee:
        case ast.Attribute(ast.Name(holder), name) if cx.space.in_tests and cx.scope.holder_of(holder):
            found = (
                cx.lattice.view(cx.expression(callee.value).type) if name.startswith(("assert", "sub", "add")) else NONE
            )
            return name if found.name == "instance" and found.ref.space.in_tests and not found.ref.find(name) else ""
    return ""


def syntax(cx: Body, node: ast.Call) -> Code | None:
    name = case_method(cx, node.func)
    if any(isinstance(each, ast.Starred) for each in node.args[:2]):
        return None
    if name in expectations.RAISES or cx.program.library_name(node, cx.space) == "pytest.raises":
        return expectations.raising_call(cx, node, skipped=2 if name in expectations.RAISES[1:] else 1)
    if not (test := cx.remember(("assertion", node), lambda: _as_test(name, node.args) if name else None)):
        return None
    count = 2 if name in _COMPARISONS or name.endswith("Instance") else 1
    message = [*node.args[count:], *(each.value for each in node.keywords if each.arg == "msg")]
    made = _checked(cx, test, message[0] if message else None)
    cx.environment = logic.assumed(cx, test, True)
    return made


def with_named_target(cx: Body, node: ast.Call) -> ast.Call:
    """The mappings know what is patched by its dotted name. Every module's `print` is the built-in one."""
    name = cx.program.library_name(node, cx.space)
    match node:
        case ast.Call(callee, [ast.Constant(str(target)), *rest]) if name == PATCH and target.endswith(".print"):
            return ast.Call(callee, [ast.Constant("builtins.print"), *rest], node.keywords)
        case ast.Call(ast.Attribute(patcher, verb) as callee, [holder, ast.Constant(str(member)), *rest]):
            is_patch = name == PATCH_OBJECT or (verb == "setattr" and ast.unparse(patcher) == "monkeypatch")
            if is_patch and (module := cx.program.library_name(holder, cx.space)):
                return ast.Call(
                    patcher if verb == "object" else callee, [ast.Constant(f"{module}.{member}"), *rest], node.keywords
                )
    return node


def _as_test(name: str, values: list[ast.expr]) -> ast.expr | None:
    match name, values:
        case _, [first, second, *_] if name in _COMPARISONS:
            return ast.Compare(first, [_COMPARISONS[name]()], [second])
        case "assertIsInstance" | "assertNotIsInstance", [first, second, *_]:
            test = ast.Call(ast.Name("isinstance", ast.Load()), [first, second], [])
            return test if name == "assertIsInstance" else ast.UnaryOp(ast.Not(), test)
        case "assertTrue" | "assertFalse", [first, *_]:
            return first if name == "assertTrue" else ast.UnaryOp(ast.Not(), first)
        case "assertIsNone" | "assertIsNotNone", [first, *_]:
            return ast.Compare(first, [ast.Is() if name == "assertIsNone" else ast.IsNot()], [ast.Constant(None)])
    return None


def case_member(cx: Body, name: str, site: Hashable) -> Code | None:
    entries = cx.library.entries(TEST_CASE, name)

    def invoke(passed: Arguments) -> Code:
        if name in _COMPARISONS and len(passed.positional) > 1 and not passed.starred:
            test = comparisons.compared(cx, _COMPARISONS[name](), *passed.positional[:2])
            return Code(_holds(logic.truth(cx, test), ""), NONE, void=True)
        if name == "addCleanup" and cx.owner:
            callee, *bound = (variables.kept(cx, each, "argument") for each in passed.positional)
            action = closures.lambda_of(
                cx,
                [],
                lambda: closures.returning(
                    cx, closures.call(cx, callee, Arguments(tuple(bound), passed.keywords)), NONE
                ),
            )
            cx.owner.top.markers.add("cleanups")
            return Code(f"this.cleanups.add({action.text})", NONE, void=True)
        if made := library_calls.call(cx, entries, passed):
            return made
        raise members.no_overload(f"{TEST_CASE}.{name}", passed, f"{TEST_CASE}.{name}")

    return closures.reference(cx, site, invoke) if entries or name in _COMPARISONS or name == "addCleanup" else None
