"""The body of a function: its parameters, its statements, and the lambda that a generator or a cache needs."""

import ast
from collections.abc import Callable, Collection
from dataclasses import dataclass

from skeletrans.rules.python_java.bodies import classes, generators, iteration, layout, statements, variables
from skeletrans.rules.python_java.bodies.context import Body
from skeletrans.rules.python_java.bodies.scopes import Local
from skeletrans.rules.python_java.code import NULL, Code, Statement, block, rendered
from skeletrans.rules.python_java.plan.names import constant_name
from skeletrans.rules.python_java.plan.signatures import CACHES
from skeletrans.rules.python_java.plan.symbols import Function, Parameter
from skeletrans.rules.python_java.spelling import class_name
from skeletrans.rules.python_java.types import NEVER, NONE, OBJECT, Type, generic, instance


@dataclass
class Written:
    parameters: list[Local]
    body: list[Statement]


def cache_of(function: Function) -> str:
    is_cached = any(name in CACHES for name in function.decorators) and function.kind != "nested"
    if not is_cached:
        return ""
    is_static = function.kind in ("function", "static", "class")
    return f"{constant_name(function.java_name)}_CACHE" if is_static else f"{function.java_name}Cache"


def write(
    cx: Body,
    function: Function,
    *,
    as_lambda: bool = False,
    supplied: Collection[str] = (),
    around: Callable[[Callable[[], None]], list[Local] | None] | None = None,
) -> Written:
    """`around` runs the statements. It must first assign the `supplied` parameters, and may add some to the header."""
    node, cache = function.node, cache_of(function)
    names = [*([function.receiver] if function.receiver else []), *(each.name for each in function.parameters)]
    runs = cx.remember(("runs", node), lambda: generators.runs_of(function))
    scope = cx.new_scope(node, runs or node.body, names)
    scope.result = None if function.kind == "constructor" or function.is_test else function.result
    scope.in_lambda = as_lambda or bool(cache)
    is_wrapped = function.is_generator or bool(cache)
    with cx.within(scope) as lines, cx.changed(function=function, handling=[], expects_type_error=False, widens=True):
        header = _receiver(cx, function)
        header += [
            parameter(cx, each, as_lambda, is_wrapped) for each in function.parameters if each.name not in supplied
        ]
        if function.is_generator:
            function.result.add(generic("Iterator", NEVER))
            scope.output = None if runs else variables.temporary(cx, "output", NEVER, in_header=True)

        def run() -> None:
            if runs:
                statements.attempt(cx, node, lambda: generators.chained(cx, function, runs))
            else:
                statements.run(cx, node.body)

        if around:
            header += around(run) or []
        else:
            run()
        if cx.live and not runs:
            statements.attempt(cx, ast.Pass(), lambda: _finish(cx))
        body = layout.declare_locals(cx, scope, lines[:-1] if lines[-1:] == ["return;"] else lines)
    if scope.output:
        item = cx.java(iteration.item_type(cx, function.result.type) or OBJECT, True)
        body = [rendered([block(f"return Generator.<{item}>of({scope.output.declaration} ->", body)]) + ");"]
    if cache and function.result.type != NONE:
        key = ", ".join(f"(Object) {each.mark}" if len(header) == 1 else each.mark for each in header)
        body = [rendered([block(f"return Protocols.cached({cache}, Arrays.asList({key}), () ->", body)]) + ");"]
    return Written(header, body)


def _finish(cx: Body) -> None:
    result = cx.scope.result
    if result and result.root.fixed:
        cx.emit('throw new TypeError("it returned None");')
    else:
        statements.give_back(cx, NULL, is_last=True)


def this(cx: Body) -> Code:
    assert cx.owner
    text = f"{class_name(cx.owner)}.this" if cx.in_anonymous_class else "this"
    return Code(text, instance(cx.owner), plain=True)


def _receiver(cx: Body, function: Function) -> list[Local]:
    owner = function.owner
    if not function.receiver or not owner:
        return []
    if function.takes_class:
        local = variables.temporary(cx, "type", Type("type", (instance(owner),)), in_header=True)
        variables.bind_alias(cx, function.receiver, lambda: variables.read(cx, local))
        return [local]
    variables.bind_alias(
        cx, function.receiver, lambda: classes.reference(cx, owner) if function.kind == "class" else this(cx)
    )
    return []


def parameter(cx: Body, parameter: Parameter, is_boxed: bool = False, is_wrapped: bool = False) -> Local:
    """One that is assigned a wider type, or that a lambda must see change, is copied into a variable."""
    name, found = parameter.name, parameter.slot.type
    local = variables.defined_at(cx, parameter.node, name)
    local.slot.add(found)
    local.origin = variables.origin_of(cx, parameter.slot.add, found)
    is_assigned = cx.scope.names[name] > 1
    is_apart = name in cx.scope.shared or (is_assigned and (is_wrapped or is_boxed))
    local.in_header = not is_apart and cx.java(local.slot.type) == cx.java(found)
    local.boxed = is_boxed and local.in_header
    if local.in_header:
        variables.bind(cx, name, local, found if found != NEVER else OBJECT)
        return local
    passed = variables.temporary(cx, f"{name}_argument", found, in_header=True)
    passed.boxed = is_boxed
    value = variables.read(cx, passed).but(place=parameter.slot.add)
    statements.attempt(
        cx, parameter.node, lambda: cx.emit(f"{variables.assignment(cx, parameter.node, name, value).text};")
    )
    return passed
