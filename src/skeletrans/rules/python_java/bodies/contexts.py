"""`with`."""

import ast
from collections.abc import Callable

from skeletrans.rules.python_java.bodies import (
    assignments,
    classes,
    exceptions,
    expectations,
    iteration,
    logic,
    members,
    statements,
    variables,
)
from skeletrans.rules.python_java.bodies.context import Body
from skeletrans.rules.python_java.code import NULL, Code, Compound, block, given
from skeletrans.rules.python_java.plan.signatures import CONTEXT_MANAGER
from skeletrans.rules.python_java.plan.symbols import Function
from skeletrans.rules.python_java.types import BOOL, NEVER

Write = Callable[[], None]


def with_statement(cx: Body, node: ast.With) -> None:
    def from_item(index: int) -> None:
        if index == len(node.items):
            statements.run(cx, node.body)
        elif not expectations.special_context(cx, node, node.items[index], lambda: from_item(index + 1)):
            _item(cx, node, index, lambda: from_item(index + 1))

    from_item(0)


def _item(cx: Body, node: ast.With, index: int, body: Write) -> None:
    item = node.items[index]
    source = item.context_expr
    if cx.program.library_name(source, cx.space) == "contextlib.suppress" and isinstance(source, ast.Call):

        def rewritten() -> ast.Try:
            inner: list[ast.stmt] = (
                [ast.copy_location(ast.With(rest, node.body), node)] if (rest := node.items[index + 1 :]) else node.body
            )
            return ast.Try(inner, [ast.ExceptHandler(ast.Tuple(source.args, ast.Load()), None, [])], [], [])

        exceptions.try_statement(cx, cx.remember(item, rewritten))
        return

    def use(value: Code) -> None:
        if item.optional_vars:
            assignments.store(cx, item.optional_vars, value)
        else:
            statements.evaluate(cx, value)

    enter(cx, cx.expression(source), use, body)


def enter(cx: Body, made: Code, use: Callable[[Code], None], body: Write) -> None:
    manager = variables.held(cx, members.typed(cx, made, "__enter__"), "context")
    view = cx.lattice.view(manager.type)
    if made.symbol == CONTEXT_MANAGER:
        item = iteration.item_type(cx, manager.type) or NEVER
        use(Code(f"{manager.text}.next()", item, boxed=True))
        _reporting(
            cx,
            body,
            lambda error: Code(f"{manager.text}.swallows({error.text})", BOOL),
            lambda: cx.emit(f"{manager.text}.hasNext();"),
        )
        return
    use(members.required(cx, manager, "__enter__", given()))
    leave = view.ref.method("__exit__") if view.name == "instance" else None

    def finish() -> None:
        statements.evaluate(cx, members.required(cx, manager, "__exit__", given(*[NULL] * (3 if leave else 0))))

    def report(error: Code) -> Code:
        told = members.required(cx, manager, "__exit__", given(classes.type_of(cx, error), error, NULL))
        return logic.truth(cx, told.but(first=True))

    if leave and _looks_at_errors(leave):
        _reporting(cx, body, report, finish)
    else:
        exceptions.protect(cx, body, finish)


def _looks_at_errors(function: Function) -> bool:
    names = {each.name for each in function.parameters}
    nodes = [node for statement in function.node.body for node in ast.walk(statement)]
    results = (node.value for node in nodes if isinstance(node, ast.Return) and node.value)
    may_swallow = any(not isinstance(each, ast.Constant) or each.value for each in results)
    return may_swallow or function.overridden or any(isinstance(node, ast.Name) and node.id in names for node in nodes)


def _reporting(cx: Body, body: Write, report: Callable[[Code], Code], finish: Write) -> None:
    """The manager is told of an exception, and may swallow it."""
    failed = variables.temporary(cx, "failed", BOOL)
    error = variables.temporary(cx, "error", exceptions.EXCEPTION, in_header=True)
    lines, end, anywhere = exceptions.guarded(cx, body)

    def handle() -> None:
        cx.emit(f"{failed.mark} = true;")
        swallowed = report(variables.read(cx, error))
        cx.live = swallowed.constant is not False
        rethrow = f"throw {error.mark};"
        cx.emit(block(f"if ({logic.negated(swallowed).text})", [rethrow]) if cx.live else rethrow)

    handler, after = statements.branch(cx, anywhere, handle)
    last, _ = statements.branch(cx, anywhere, finish)
    parts = [("try", lines), (f"catch (RuntimeException {error.declaration})", handler)]
    cx.emit(f"{failed.mark} = false;", Compound([*parts, ("finally", [block(f"if (!{failed.mark})", last)])]))
    statements.continue_from(cx, end, after)
