"""Assertions, and the calls and blocks that expect an exception."""

import ast
from collections.abc import Callable, Hashable

from skeletrans.core.verdicts import ENFORCED_REASON
from skeletrans.rules.python_java.bodies import (
    arguments,
    assignments,
    closures,
    comparisons,
    conversions,
    displays,
    exceptions,
    instances,
    layout,
    library_calls,
    logic,
    members,
    statements,
    variables,
)
from skeletrans.rules.python_java.bodies.context import Body
from skeletrans.rules.python_java.code import UNARY, Arguments, Code, Mismatch, Unsupported, block, rendered
from skeletrans.rules.python_java.plan.bases import TEST_CASE
from skeletrans.rules.python_java.plan.signatures import PATCH, PATCH_OBJECT
from skeletrans.rules.python_java.plan.symbols import stored_names
from skeletrans.rules.python_java.types import NONE, STR, Type

RAISED = Type("pytest.ExceptionInfo")
_RAISES = ("assertRaises", "assertRaisesRegex", "assertRaisesRegexp")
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


def _case_method(cx: Body, callee: ast.expr) -> str:
    """The name of a method of `unittest.TestCase` that the test's class has not replaced."""
    match callee:
        case ast.Attribute(ast.Name(holder), name) if cx.space.in_tests and cx.scope.holder_of(holder):
            found = (
                cx.lattice.view(cx.expression(callee.value).type) if name.startswith(("assert", "sub", "add")) else NONE
            )
            return name if found.name == "instance" and found.ref.space.in_tests and not found.ref.find(name) else ""
    return ""


def syntax(cx: Body, node: ast.Call) -> Code | None:
    name = _case_method(cx, node.func)
    if any(isinstance(each, ast.Starred) for each in node.args[:2]):
        return None
    if name in _RAISES or cx.program.library_name(node, cx.space) == "pytest.raises":
        return _raising_call(cx, node, skipped=2 if name in _RAISES[1:] else 1)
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


def _raising_call(cx: Body, node: ast.Call, skipped: int) -> Code:
    if len(node.args) <= skipped:
        raise Unsupported("The block that is to raise is not known.")
    rest = cx.remember(("raising", node), lambda: ast.Call(node.args[skipped], node.args[skipped + 1 :], node.keywords))

    def action() -> str:
        callee, passed = cx.expression(rest.func), arguments.evaluated(cx, rest)
        values = tuple(variables.held(cx, each, "argument") if each.effects else each for each in passed.positional)
        whole = Arguments(values, passed.keywords, passed.starred, passed.spread, None, rest)
        return closures.lambda_of(cx, [], lambda: closures.returning(cx, closures.call(cx, callee, whole), NONE)).text

    return _expecting(cx, node.args[0], node.args[1] if skipped == 2 else None, action, needs_result=False)


def _expecting(cx: Body, spec: ast.expr, regex: ast.expr | None, action: Callable[[], str], needs_result: bool) -> Code:
    classes = instances.classes_in(cx, spec)
    if classes is None:
        value = conversions.convert(cx, cx.expression(spec), Type("type", (exceptions.EXCEPTION,)))
        literals = [f"{value.at(11)}.asSubclass(Throwable.class)"]
    else:
        literals = [f"{name}.class" for name in exceptions.caught(cx, classes)]
    pattern = conversions.convert(cx, cx.expression(regex), STR).text if regex else ""
    known, is_type_error = len(cx.faults), Type("TypeError") in (classes or ())
    try:
        with cx.changed(expects_type_error=is_type_error, widens=not is_type_error):
            text = action()
    except Mismatch as fault:
        raise _explained(fault) if is_type_error else fault from None
    cx.faults[known:] = [_explained(each) if is_type_error else each for each in cx.faults[known:]]
    if len(literals) == 1 and not pattern and not needs_result:
        return Code(f"assertThrows({literals[0]}, {text})", NONE, void=True)
    call = f"raisesMatching({pattern}, " if pattern else "raises("
    return Code(f"Expect.{call}{text}, {', '.join(literals)})", RAISED)


def _explained(fault: Unsupported) -> Unsupported:
    return Unsupported(f"{ENFORCED_REASON}: {fault}") if isinstance(fault, Mismatch) and not fault.api else fault


def special_context(cx: Body, node: ast.With, item: ast.withitem, body: Callable[[], None]) -> bool:
    """Whether it was one of the test frameworks' blocks."""
    call = item.context_expr
    if not isinstance(call, ast.Call):
        return False
    name = _case_method(cx, call.func)
    if name == "subTest":
        body()
        return True
    if name not in _RAISES and cx.program.library_name(call, cx.space) != "pytest.raises":
        return False
    settings = {each.arg: each.value for each in call.keywords}
    spec, *regex = [
        *call.args,
        *(settings[key] for key in ("expected_exception", "match", "expected_regex") if key in settings),
    ]
    made = _expecting(cx, spec, regex[0] if regex else None, lambda: _block(cx, node, body), bool(item.optional_vars))
    if item.optional_vars:
        assignments.store(cx, item.optional_vars, made)
    else:
        statements.evaluate(cx, made)
    return True


def _block(cx: Body, node: ast.With, body: Callable[[], None]) -> str:
    """What it assigns is not seen outside, which is only right for the statement that raises."""
    if set(stored_names(*node.body[:-1])) & cx.environment.keys():
        raise Unsupported("A block that is to raise first changes a variable from outside.")
    scope = cx.new_scope(node, node.body, [])
    scope.environment = dict(cx.environment)
    scope.shared = scope.shared | (scope.names.keys() & cx.scope.shared)
    with cx.within(scope) as lines:
        body()
        lines = layout.declare_locals(cx, scope, lines)
    match lines:
        case [str(only)] if not only.startswith(("throw ", "//")) and " = " not in only.partition("(")[0]:
            return variables.captured(cx, f"() -> {only.removesuffix(';')}")
    return variables.captured(cx, rendered([block("() ->", lines)]))
