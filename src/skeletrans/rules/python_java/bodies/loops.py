"""`for` and `while`."""

import ast
from collections.abc import Callable

from skeletrans.rules.python_java.bodies import (
    assignments,
    conversions,
    iteration,
    layout,
    logic,
    statements,
    variables,
)
from skeletrans.rules.python_java.bodies.context import Body
from skeletrans.rules.python_java.bodies.scopes import Environment, Local, Loop, merged
from skeletrans.rules.python_java.code import SHIFT, Code, Statement, Unsupported, block
from skeletrans.rules.python_java.plan.syntax import own_nodes, stored_names
from skeletrans.rules.python_java.spelling import literal
from skeletrans.rules.python_java.types import COUNT, INT, SMALL, Type

_RESIZING = ("append", "extend", "insert", "remove", "pop")


def _loop(cx: Body, node: ast.For | ast.While, begin: Callable[[], tuple[str, Environment | None]]) -> None:
    """`begin` starts the body. It returns the header, and the variables when the loop runs out."""
    carried: Environment = cx.remember(("loop", node), dict)
    entry, loop = cx.environment, Loop(node)
    depth = sum(bool(each.label) for each in cx.scope.loops)
    loop.label = f"search{depth + 1 if depth else ''}" if node.orelse else ""
    start: list[tuple[str, Environment | None]] = []

    def body() -> None:
        cx.scope.loops.append(loop)
        try:
            start.append(begin())
            statements.run(cx, node.body)
        finally:
            cx.scope.loops.pop()

    lines, end = statements.branch(cx, merged(cx.lattice, [entry, entry | carried]), body)
    _carry(cx, node, carried, [each for each in (end, *loop.continues) if each is not None])
    header, exhausted = start[0]
    made: list[Statement] = [block(header, lines, loop=True)]
    if node.orelse and exhausted is not None:
        otherwise, exhausted = statements.branch(cx, exhausted, lambda: statements.run(cx, node.orelse))
        made += otherwise
    cx.emit(*[block(f"{loop.label}:", made)] if loop.label and loop.breaks else made)
    statements.continue_from(cx, exhausted, *loop.breaks)


def _carry(cx: Body, node: ast.AST, carried: Environment, ends: list[Environment]) -> None:
    """What reaches the top of the loop from its bottom is used in the next pass."""
    bottom = merged(cx.lattice, ends)
    for name in dict.fromkeys(stored_names(node)):
        if (found := bottom.get(name)) and not found.alias:
            grown = merged(cx.lattice, [{name: carried.get(name, found)}, {name: found}])[name]
            if grown != carried.get(name):
                carried[name] = grown
                cx.program.agenda.revisit()


def while_loop(cx: Body, node: ast.While) -> None:
    def begin() -> tuple[str, Environment | None]:
        test = statements.condition(cx, node.test)
        exhausted = None if test.constant is True else logic.assumed(cx, node.test, False)
        cx.environment = logic.assumed(cx, node.test, True)
        if not cx.lines and test.constant is not False:
            return f"while ({test.text})", exhausted
        if exhausted is not None:
            cx.emit(block(f"if ({logic.negated(test).text})", ["break;"]))
        return "while (true)", exhausted

    _loop(cx, node, begin)


def for_loop(cx: Body, node: ast.For) -> None:
    headers: list[Callable[[], str]] = []
    statements.attempt(cx, node.iter, lambda: headers.append(_counting(cx, node) or _each(cx, node)))

    def header() -> str:
        if not headers:
            raise Unsupported("The items of a loop are not known.")
        return headers[0]()

    def begin() -> tuple[str, Environment | None]:
        exhausted = cx.environment
        try:
            return header(), exhausted
        except Unsupported as fault:
            statements.give_up(cx, fault, node.target)
            return "", exhausted

    _loop(cx, node, begin)


def _variable(cx: Body, node: ast.For, found: Type, source: Code | None = None) -> Local:
    """The loop's own, if Python's variable is used as Java's is. Otherwise another, which is then assigned to it."""
    target = node.target
    place = iteration.item_place(cx, source) if source else None
    if isinstance(target, ast.Name) and target.id in cx.scope.names and target.id not in cx.scope.shared:
        local = variables.defined_at(cx, target, target.id)
        local.slot.add(found)
        local.loop, local.origin = node, place
        is_alone = local.root is local and not any(each.leader is local for each in cx.memory.locals)
        local.in_header = is_alone and not local.outlives_loop and cx.java(local.slot.type) == cx.java(found)
        if local.in_header:
            variables.bind(cx, target.id, local, found)
            return local
    local = variables.temporary(cx, f"each_{target.id}" if isinstance(target, ast.Name) else "entry", found, True)
    assignments.store(cx, target, variables.read(cx, local).but(place=place))
    return local


def _each(cx: Body, node: ast.For) -> Callable[[], str]:
    source = cx.expression(node.iter)
    items, item = iteration.iterated(cx, source)
    text = items.text
    if cx.lattice.view(source.type).name == "list" and _is_resized(node):
        text = f"Generator.from({conversions.convert(cx, source, source.type.present).text})"
    return lambda: f"for ({layout.declared(cx, _variable(cx, node, item, source))} : {text})"


def _is_resized(node: ast.For) -> bool:
    """Java's iterator would throw, where Python's goes on."""
    source = ast.unparse(node.iter)
    for each in own_nodes(node):
        match each:
            case ast.Attribute(value, name) if name in _RESIZING and ast.unparse(value) == source:
                return True
            case ast.Subscript(value, ctx=ast.Del()) | ast.AugAssign(value) if ast.unparse(value) == source:
                return True
    return False


def _counting(cx: Body, node: ast.For) -> Callable[[], str] | None:
    call = node.iter
    if (
        call in cx.replaced
        or not isinstance(call, ast.Call)
        or cx.program.library_name(call, cx.space) != "range"
        or call.keywords
    ):
        return None
    if cx.scope.holder_of("range") or any(isinstance(each, ast.Starred) for each in call.args):
        return None
    step = ast.unparse(call.args[2]) if len(call.args) == 3 else "1"
    if not step.removeprefix("-").isdigit() or not 0 < abs(int(step)) < 1024:
        return None
    bounds = [conversions.known(cx, cx.expression(each), INT) for each in call.args[:2]]
    bounds = bounds if len(bounds) == 2 else [literal(0), *bounds]
    is_small = all(each.narrow for each in bounds)
    found = SMALL if is_small else COUNT if all(each.type in (SMALL, COUNT) for each in bounds) else INT
    first, end = (each if is_small else conversions.convert(cx, each, INT, exact=False) for each in bounds)
    changing = set(stored_names(*node.body, node.target))
    last = call.args[len(call.args) > 1]
    is_steady = isinstance(end.constant, int) or (isinstance(last, ast.Name) and last.id not in changing)
    ending = None if is_steady else variables.temporary(cx, "end", found, in_header=True)

    def header() -> str:
        counter = _variable(cx, node, found)
        cx.note(counter, "changes")
        limit = f", {ending.declaration} = {end.text}" if ending else ""
        test = f"{counter.mark} {'<' if int(step) > 0 else '>'} {ending.mark if ending else end.at(SHIFT)}"
        advance = {"1": "++", "-1": "--"}.get(step) or (f" += {step}" if int(step) > 0 else f" -= {step[1:]}")
        return f"for ({layout.declared(cx, counter)} = {first.text}{limit}; {test}; {counter.mark}{advance})"

    return header


def break_statement(cx: Body, node: ast.Break | ast.Continue) -> None:
    if not cx.scope.loops:
        raise Unsupported("A loop is left from inside a block that Java needs as a lambda.")
    loop, is_break = cx.scope.loops[-1], isinstance(node, ast.Break)
    (loop.breaks if is_break else loop.continues).append(cx.environment)
    cx.emit(f"break {loop.label}".strip() + ";" if is_break else "continue;")
    cx.live = False
