"""The calls and blocks with which a test expects an exception."""

import ast
from collections.abc import Callable

from skeletrans.core.verdicts import ENFORCED_REASON
from skeletrans.rules.python_java.bodies import (
    arguments,
    assignments,
    closures,
    conversions,
    exceptions,
    instances,
    layout,
    statements,
    testing,
    variables,
)
from skeletrans.rules.python_java.bodies.context import Body
from skeletrans.rules.python_java.code import Arguments, Code, Mismatch, Unsupported, block, rendered
from skeletrans.rules.python_java.plan.syntax import stored_names
from skeletrans.rules.python_java.types import NONE, STR, Type

RAISED = Type("pytest.ExceptionInfo")
RAISES = ("assertRaises", "assertRaisesRegex", "assertRaisesRegexp")


def raising_call(cx: Body, node: ast.Call, skipped: int) -> Code:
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
    name = testing.case_method(cx, call.func)
    if name == "subTest":
        body()
        return True
    if name not in RAISES and cx.program.library_name(call, cx.space) != "pytest.raises":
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
