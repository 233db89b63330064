"""Blocks, and the statements that need no module of their own."""

import ast
from collections.abc import Callable
from contextlib import suppress
from functools import partial

from skeletrans.languages.python.project import live_statements
from skeletrans.rules.python_java.bodies import (
    classes,
    conversions,
    generators,
    iteration,
    logic,
    names,
    nested,
    parts,
    testing,
    variables,
)
from skeletrans.rules.python_java.bodies.context import Body
from skeletrans.rules.python_java.bodies.scopes import Environment, merged
from skeletrans.rules.python_java.code import Code, Compound, Statement, Unsupported, block, given
from skeletrans.rules.python_java.comments import comments_between
from skeletrans.rules.python_java.plan.binding import imported_names
from skeletrans.rules.python_java.plan.symbols import CAPTURED, Variable
from skeletrans.rules.python_java.plan.syntax import stored_names, without_docstring
from skeletrans.rules.python_java.types import BOOL, NEVER, NONE, OBJECT, Type


def run(cx: Body, body: list[ast.stmt]) -> None:
    """It goes on past a statement that it cannot translate, since the rest still says something about types."""
    nodes = without_docstring(live_statements(body, cx.space.module))
    while nodes and cx.live:
        node = nodes.pop(0)
        cx.effects, cx.has_read, cx.copies = 0, False, {}
        _comments(cx, node)
        is_function = isinstance(node, ast.FunctionDef)
        attempt(cx, node, partial(nested.define, cx, node, nodes) if is_function else partial(cx.statement, node))  # type: ignore[arg-type]


def attempt(cx: Body, node: ast.AST, write: Callable[[], object]) -> None:
    before, written, parts_before = cx.environment, len(cx.lines), len(cx.parts)
    with cx.changed(is_exercised=cx.is_exercised and not parts.never_ran(cx, node)):
        try:
            write()
        except Unsupported as fault:
            if parts.may_set_aside(cx, node):
                after, live = cx.environment, cx.live
                cx.environment, cx.live = before, True
                del cx.lines[written:], cx.parts[parts_before:]
                with suppress(Unsupported):
                    if parts.set_aside(cx, node, fault, write):
                        return
                cx.environment, cx.live = after, live
            give_up(cx, fault, node, before)


def _comments(cx: Body, node: ast.stmt) -> None:
    line = getattr(node, "lineno", -1)
    if line > cx.last_line > 0:
        found = comments_between(cx.space.module, cx.last_line, line)
        cx.emit(*(found if cx.lines else [each for each in found if each]))
        is_simple = not hasattr(node, "body")
        cx.last_line = (node.end_lineno or line) if is_simple else line


def give_up(cx: Body, fault: Unsupported, node: ast.AST, before: Environment | None = None) -> None:
    """The names that it has not assigned since `before` get whatever type the tests show where they are read."""
    cx.faults.append(fault)
    before = cx.environment if before is None else before
    for name in stored_names(node):
        if name in cx.scope.names and name not in cx.scope.shared and cx.environment.get(name) is before.get(name):
            variables.bind(cx, name, variables.defined_at(cx, ("unknown", node), name), OBJECT)


def condition(cx: Body, node: ast.expr) -> Code:
    found = [Code("?", BOOL)]
    attempt(cx, node, lambda: found.append(logic.condition(cx, node)))
    return found[-1]


def branch(cx: Body, state: Environment, write: Callable[[], None]) -> tuple[list[Statement], Environment | None]:
    """Returns its statements, and the variables at its end if that can be reached."""
    cx.environment = state
    with cx.changed(lines=[], live=True, effects=0, has_read=False, copies={}):
        write()
        return cx.lines, cx.environment if cx.live else None


def continue_from(cx: Body, *states: Environment | None) -> None:
    reached = [each for each in states if each is not None]
    cx.live = bool(reached)
    cx.environment = merged(cx.lattice, reached) if reached else cx.environment


def if_statement(cx: Body, node: ast.If) -> None:
    test = condition(cx, node.test)
    states = [logic.assumed(cx, node.test, outcome) for outcome in (True, False)]
    if isinstance(test.constant, bool):
        cx.environment = states[not test.constant]
        run(cx, node.body if test.constant else node.orelse)
        return
    yes, after_yes = branch(cx, states[0], lambda: run(cx, node.body))
    no, after_no = branch(cx, states[1], lambda: run(cx, node.orelse))
    made = block(f"if ({test.text})", yes)
    match no:
        case [Compound([(header, body), *rest])] if header.startswith("if ("):
            made.parts += [(f"else {header}", body), *rest]
        case [_, *_]:
            made.parts.append(("else", no))
    cx.emit(made)
    continue_from(cx, after_yes, after_no)


def evaluate(cx: Body, code: Code) -> None:
    if code.text and not code.plain:
        cx.emit(conversions.statement_of(code))
    elif not code.text and not code.invoke and code.rebuild:
        cx.emit(conversions.statement_of(conversions.as_value(cx, code)))


def expression_statement(cx: Body, node: ast.Expr) -> None:
    if isinstance(node.value, ast.Yield | ast.YieldFrom):
        generators.yield_statement(cx, node.value)
        return
    code = cx.expression(node.value)
    if code.plain and isinstance(node.value, ast.Attribute):
        code = code.but(plain=False)
    evaluate(cx, code)


def return_statement(cx: Body, node: ast.Return) -> None:
    try:
        if isinstance(node.value, ast.Name) and node.value.id == "NotImplemented":
            _not_implemented(cx)
        else:
            give_back(cx, cx.expression(node.value or ast.Constant(None)))
    finally:
        cx.live = False


def _not_implemented(cx: Body) -> None:
    name = cx.function.name if cx.function else ""
    if name in ("__eq__", "__ne__"):
        cx.emit(f"return {str(name == '__ne__').lower()};")
    else:
        cx.emit('throw new TypeError("unsupported operand types");')


def give_back(cx: Body, value: Code, is_last: bool = False) -> None:
    result = cx.scope.result
    if result and not cx.scope.output:
        if cx.function and cx.function.name == "__iter__" and cx.function.result is result:
            value = conversions.known(cx, value)
            value = iteration.adapted(cx, value, Type("Iterator", (NEVER,))) or iteration.iterator(cx, value)
        if result.root.fixed and result.type == BOOL:
            value = logic.truth(cx, value)
        value = conversions.flow(cx, value, result)
        if result.type != NONE:
            cx.emit(f"return {conversions.convert(cx, value, result.type, cx.scope.in_lambda).text};")
            return
    evaluate(cx, value)
    cx.emit(*[] if is_last else ["return;"])


def assert_statement(cx: Body, node: ast.Assert) -> None:
    if cx.space.in_tests:
        testing.assertion(cx, node.test, node.msg)
    else:
        test = logic.condition(cx, node.test)
        if test.constant is not True:

            def fail() -> None:
                message = classes.message_of(cx, given(cx.expression(node.msg))) if node.msg else ""
                cx.emit(f"throw new AssertionError({message});")

            before = cx.environment
            lines, _ = branch(cx, logic.assumed(cx, node.test, False), fail)
            cx.environment, cx.live = before, test.constant is not False
            cx.emit(*[block(f"if ({logic.negated(test).text})", lines)] if cx.live else lines)
    cx.environment = logic.assumed(cx, node.test, True)


def import_statement(cx: Body, node: ast.Import | ast.ImportFrom) -> None:
    for name, imported in imported_names(node, cx.space):
        if not (symbol := cx.program.followed(imported)):
            raise Unsupported(f"{name} cannot be imported.")
        variables.bind_alias(cx, name, lambda symbol=symbol, name=name: names.code_of(cx, symbol, (node, name)))  # type: ignore[misc]


def class_statement(cx: Body, node: ast.AST) -> None:
    if not (cls := cx.program.local_classes.get(node)):
        raise Unsupported("A class is declared where Java cannot have one.")
    for key, variable in cls.names.items():
        if (
            key.endswith(CAPTURED)
            and isinstance(variable, Variable)
            and (value := variables.read_name(cx, variable.name))
        ):
            evaluate(cx, names.variable_assignment(cx, variable, value))
    variables.bind_alias(cx, cls.name, lambda: classes.reference(cx, cls))


def nothing(cx: Body, node: ast.stmt) -> None:
    pass
