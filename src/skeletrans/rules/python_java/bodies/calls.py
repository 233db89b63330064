"""Calls of the program's own functions."""

import ast
from collections.abc import Callable

from skeletrans.rules.python_java.bodies import (
    arguments,
    classes,
    closures,
    conversions,
    displays,
    intrinsics,
    iteration,
    mixed,
    testing,
    variables,
)
from skeletrans.rules.python_java.bodies import names as global_names
from skeletrans.rules.python_java.bodies.context import Body
from skeletrans.rules.python_java.bodies.scopes import Scope
from skeletrans.rules.python_java.code import PRIMARY, Arguments, Code, Mismatch, Unsupported
from skeletrans.rules.python_java.library import Formal
from skeletrans.rules.python_java.plan.program import OPEN
from skeletrans.rules.python_java.plan.signatures import CONTEXT_MANAGER
from skeletrans.rules.python_java.plan.symbols import Function, Parameter
from skeletrans.rules.python_java.types import BOOL, NEVER, NONE, OBJECT, Type, mentions

SUPER = "super"


def call(cx: Body, node: ast.Call) -> Code:
    if special := intrinsics.syntax(cx, node) or testing.syntax(cx, node):
        return special
    node = cx.remember(("patch", node), lambda: testing.with_named_target(cx, node)) if cx.space.in_tests else node
    callee = cx.expression(node.func)
    return closures.call(cx, callee, arguments.evaluated(cx, node))


def is_void(cx: Body, function: Function) -> bool:
    result = function.result.type
    return result == NONE or (result == NEVER and cx.program.phase == OPEN)


def call_function(cx: Body, function: Function, passed: Arguments, receiver: Code | None = None) -> Code:
    """`receiver` is the object or the class that it was looked up on."""
    holder = function.owner or function.space
    function.used_outside |= cx.home is not holder
    on_class = receiver is None or receiver.type.name == "type"
    if function.kind in ("static", "class") and receiver and function.overridden and not receiver.invoke:
        return classes.call_by_class(cx, function, passed, receiver)
    leading = []
    if function.kind in ("function", "static", "class"):
        target = cx.static(holder, function.java_name)
        if function.takes_class and function.owner:
            cls = receiver if on_class else classes.type_of(cx, receiver)  # type: ignore[arg-type]
            leading = [(cls or classes.reference(cx, function.owner)).text]
    elif on_class:
        return _unbound(cx, function, passed)
    else:
        assert receiver
        if function.kind == "constructor" and function.owner and not function.owner.top.staged:
            raise Unsupported("A constructor is called on an object that exists.")
        is_implicit = receiver.text == "this" and not cx.in_anonymous_class
        target = function.java_name if is_implicit else f"{receiver.at(PRIMARY)}.{function.java_name}"
    return result_of(cx, function, f"{target}({', '.join([*leading, *argument_texts(cx, function, passed)])})", passed)


def _unbound(cx: Body, function: Function, passed: Arguments) -> Code:
    first, others = arguments.split_first(cx, passed)
    if first.text == "this" and cx.owner and cx.owner.base and cx.owner.base.method(function.name) is function:
        return call_function(cx, function, others, first if function.kind == "constructor" else first.but(text=SUPER))
    if function.overridden:
        raise Unsupported(f"Java cannot call {function.name} and skip the methods that override it.")
    return call_function(cx, function, others, conversions.convert(cx, first, Type("instance", (), function.owner)))


def result_of(cx: Body, function: Function, text: str, passed: Arguments) -> Code:
    cx.effects += 1
    cx.uses.add(function)
    if passed.seen and not mentions(passed.seen, "object") and CONTEXT_MANAGER not in function.decorators:
        function.result.add(passed.seen if not cx.conditional or function.result.type == NEVER else NEVER)
    if function.kind == "constructor" or is_void(cx, function):
        return Code(text, NONE, void=True)
    symbol = CONTEXT_MANAGER if CONTEXT_MANAGER in function.decorators else None
    return Code(text, function.result.type, place=function.result.add, symbol=symbol)


def argument_texts(
    cx: Body, function: Function, passed: Arguments, default: Callable[[Parameter], Code] | None = None
) -> list[str]:
    """Overloads supply the last defaults, unless `default` gives them all."""
    formals = [Formal(each.name, NEVER, each.default, each.kind) for each in function.parameters]
    values = arguments.bind(cx, formals, _in_order(cx, function, passed))
    while values and not values[-1] and not default:
        values.pop()
    pairs = list(zip(function.parameters, values, strict=False))

    def fallback(parameter: Parameter) -> Code:
        return default(parameter) if default else default_of(cx, function, parameter)

    flowed = [
        value
        if value and isinstance(value.symbol, arguments.Perhaps) and not value.type.args and value.type.name == "object"
        else conversions.flow(cx, value or fallback(parameter), parameter.slot, parameter.is_watched)
        for parameter, value in pairs
    ]
    texts = []
    for (parameter, _), value in zip(pairs, flowed, strict=True):
        found = parameter.slot.type
        if cx.expects_type_error and _needs_coercion(cx, value.type, found):
            raise Mismatch(f"A value of type {value.type} is passed where the type is {found}.")
        if isinstance(value.symbol, arguments.Perhaps) and value.symbol.test.text:
            other = conversions.flow(cx, fallback(parameter), parameter.slot)
            made = mixed.choice(
                cx, value.symbol.test.but(type=BOOL), value.but(symbol=None), other, parameter.slot.type
            )
        else:
            made = conversions.convert(cx, value, found, exact=function.kind == "nested")
        is_ambiguous = made.text == "null" and function.kind == "constructor" and len(pairs) == 1
        texts.append(f"({cx.java(found)}) null" if is_ambiguous else made.text)
    return texts


def _needs_coercion(cx: Body, have: Type, want: Type) -> bool:
    """The exception of a cast must not pass for the one that a test expects of the function."""
    is_cast = cx.lattice.is_mixed(have) and cx.lattice.view(want) != OBJECT
    return is_cast or (have == BOOL and want.present.is_numeric)


def _in_order(cx: Body, function: Function, passed: Arguments) -> Arguments:
    """Java evaluates arguments in the order of the parameters."""
    order = [each.name for each in function.parameters]
    active = [name for name, value in passed.keywords.items() if value.effects and name in order]
    if active == sorted(active, key=order.index) or cx.conditional:
        if active != sorted(active, key=order.index):
            raise Unsupported("Keywords with effects would be evaluated in another order.")
        return passed
    positional = tuple(variables.held(cx, each, "argument") if each.effects else each for each in passed.positional)
    keywords = {
        name: variables.held(cx, each, name) if each.effects else each for name, each in passed.keywords.items()
    }
    return Arguments(positional, keywords, passed.starred, passed.spread, passed.seen, passed.site)


def default_of(cx: Body, function: Function, parameter: Parameter) -> Code:
    if parameter.holder:
        return global_names.read_variable(cx, parameter.holder.variables[0])
    if not parameter.default:
        return iteration.tuple_of(cx, []) if parameter.kind == "rest" else displays.mapping_of(cx, [])
    scope = Scope(None, None, locals=cx.scope.locals)
    with cx.changed(space=function.space, owner=function.owner, in_class_body=True, scope=scope):
        return cx.expression(parameter.default)
