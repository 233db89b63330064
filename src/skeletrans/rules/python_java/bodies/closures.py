"""Functions as values: lambdas, references to functions, and calls of either."""

import ast
from collections.abc import Callable, Hashable, Sequence

from skeletrans.rules.python_java.bodies import (
    arguments,
    classes,
    conversions,
    displays,
    iteration,
    layout,
    logic,
    members,
    mixed,
    variables,
)
from skeletrans.rules.python_java.bodies.context import Body
from skeletrans.rules.python_java.bodies.scopes import Local
from skeletrans.rules.python_java.code import (
    ASSIGNMENT,
    PRIMARY,
    TERNARY,
    Arguments,
    Code,
    Mismatch,
    Unsupported,
    block,
    given,
    rendered,
)
from skeletrans.rules.python_java.library import Formal, parameters_of
from skeletrans.rules.python_java.plan.evidence import seen
from skeletrans.rules.python_java.plan.program import EVIDENCE, OPEN
from skeletrans.rules.python_java.plan.symbols import Function
from skeletrans.rules.python_java.slots import Signature, Slot
from skeletrans.rules.python_java.spelling import function_shape, interface_method, interface_of
from skeletrans.rules.python_java.types import BOOL, NEVER, NONE, OBJECT, Type, mentions

_PACKED = (Formal("arguments", NEVER, None, "rest"), Formal("keywords", NEVER, None, "named"))
_NAMES = ("first", "second", "third", "fourth", "fifth", "sixth")


def header_of(cx: Body, parameters: Sequence[Local]) -> str:
    if cx.memory.cautious:
        return f"({', '.join(layout.declared(cx, each) for each in parameters)})"
    names = ", ".join(each.declaration for each in parameters)
    return names if len(parameters) == 1 else f"({names})"


def lambda_of(cx: Body, parameters: Sequence[Local], body: Callable[[], Code]) -> Code:
    """Its type is that of its result."""
    scope = cx.new_scope("lambda", [], [])
    with cx.within(scope) as lines:
        result = body()
        is_block = result.void and result.text.endswith("}")
        if lines or is_block or any(not each.in_header for each in scope.locals):
            cx.emit(conversions.statement_of(result) if result.void else f"return {result.text};")
            text = rendered([block(f"{header_of(cx, parameters)} ->", layout.declare_locals(cx, scope, lines))])
        else:
            text = f"{header_of(cx, parameters)} -> {result.text}"
    return Code(variables.captured(cx, text), result.type, ASSIGNMENT, loose=result.loose)


def function_of(
    cx: Body,
    types: Sequence[Type],
    body: Callable[[list[Code]], Code],
    names: Sequence[str] = (),
    slots: Sequence[Slot] = (),
) -> Code:
    fallback = ["value"] if len(types) == 1 else _NAMES
    parameters = [
        variables.temporary(cx, (names if len(names) >= len(types) else fallback)[index], found, in_header=True)
        for index, found in enumerate(types)
    ]
    for index, local in enumerate(parameters):
        local.boxed, local.origin = True, slots[index].add if slots else None
    return lambda_of(cx, parameters, lambda: body([variables.read(cx, each) for each in parameters]))


def applied(
    cx: Body, callee: Code, types: Sequence[Type], finish: Callable[[Code], Code], slots: Sequence[Slot] = ()
) -> Code:
    """A lambda that calls `callee`."""
    symbol = callee.symbol
    names = [each.arg for each in symbol.args.args] if isinstance(symbol, ast.Lambda) else []
    names = [each.name for each in symbol.parameters] if isinstance(symbol, Function) else names
    names = [each.name for each in _PACKED] if symbol is _PACKED else names
    if callee.text and not callee.plain and not callee.invoke:
        callee = variables.held(cx, callee, "function")

    def body(values: list[Code]) -> Code:
        return finish(call(cx, callee, given(*values, site=symbol)).but(first=True))

    return function_of(cx, types, body, names, slots)


def returning(cx: Body, result: Code, want: Type) -> Code:
    if want == NONE:
        text = conversions.statement_of(result) if result.text and not result.plain else "{ }"
        return Code(text.removesuffix(";"), NONE, void=text != "{ }")
    return logic.truth(cx, result) if want.name == "truth" else conversions.convert(cx, result, want)


def adapted(cx: Body, code: Code, target: Type) -> Code:
    """Anything that can be called, as the Java interface of `target`."""
    if target.name == "Callable":
        types, result = function_shape(target)
        return applied(cx, code, types, lambda value: returning(cx, value, result)).but(type=target, loose=True)
    signature: Signature = target.ref
    source = cx.lattice.view(code.type)
    if code.text and source.name == "function" and source.ref.root is signature.root:
        return code
    if signature.parameters is None and cx.program.phase > EVIDENCE:
        if isinstance(code.symbol, Function) and any(each.kind in ("rest", "named") for each in code.symbol.parameters):
            signature.pack()
        signature.takes(_least_arguments(code))
    if (slots := signature.parameters) is None:
        cx.faults.append(Unsupported("It is not known how many arguments a function takes."))
        return Code("?", target)  # A call that is yet to be read may tell.

    def finish(value: Code) -> Code:
        return returning(cx, conversions.flow(cx, value, signature.result), signature.result.type)

    made = applied(cx, _unpacking(cx, code) if signature.packed else code, [slot.type for slot in slots], finish, slots)
    return made.but(type=target, loose=True)


def _unpacking(cx: Body, callee: Code) -> Code:
    """Takes the two parameters of a packed signature."""
    target = callee if callee.invoke else variables.kept(cx, callee, "function")

    def invoke(passed: Arguments) -> Code:
        values, keywords = passed.positional
        return call(cx, target, Arguments((values,), {}, frozenset([0]), keywords, site=passed.site))

    return Code("", NEVER, invoke=invoke, symbol=_PACKED)


def _least_arguments(code: Code) -> int:
    if isinstance(code.symbol, ast.Lambda):
        return len(code.symbol.args.args) - len(code.symbol.args.defaults)
    return sum(not each.optional for each in code.symbol.parameters) if isinstance(code.symbol, Function) else 1


def reference(cx: Body, key: Hashable, invoke: Callable[[Arguments], Code], symbol: object = None) -> Code:
    """A function that has no Java value until something other than a call needs one."""
    signature = cx.remember(("signature", key), lambda: cx.program.signature(cx.space))
    natural = Type("function", (), signature)

    def rebuild(want: Type) -> Code | None:
        if want.name == "Callable":
            return adapted(cx, made, want)
        kin = cx.lattice.kindred(natural, want)
        if not kin and not cx.lattice.is_mixed(want):
            raise Mismatch(f"A function is passed where the type is {want}.")
        target = kin or natural
        if isinstance(symbol, Function) and target.ref.parameters is not None and not target.ref.packed:
            for slot, parameter in zip(target.ref.parameters, symbol.parameters, strict=False):
                if parameter.kind == "positional" and slot.type == NEVER:
                    slot.add(parameter.slot.type)
        value = adapted(cx, made, target)
        if cx.lattice.is_mixed(want):
            return Code(f"({cx.java(target)}) {value.text}", want, TERNARY, loose=True)
        return value

    if isinstance(symbol, Function) and not any(each.optional for each in symbol.parameters):
        signature.takes(len(symbol.parameters))
    made = Code("", natural, rebuild=rebuild, invoke=invoke, symbol=symbol)
    return made


def lambda_expression(cx: Body, node: ast.Lambda) -> Code:
    formals = [Formal(each.arg, NEVER, default, kind) for each, default, kind in parameters_of(node.args)]
    defaults = {each.name: kept(cx, each.default, each.name) for each in formals if each.default}
    created = dict(cx.environment)

    def invoke(passed: Arguments) -> Code:
        values = [
            _or_default(cx, each, value, defaults)
            for each, value in zip(formals, arguments.bind(cx, formals, passed), strict=True)
        ]
        scope = cx.inline_scope(node, [each.name for each in formals])
        scope.environment = {name: each for name, each in created.items() if name not in scope.names}
        with cx.changed(scope=scope):
            for each, value in zip(formals, values, strict=True):
                if isinstance(value.symbol, Local) and value.symbol.in_header:
                    variables.bind(cx, each.name, value.symbol, value.type)
                else:
                    kept = variables.stable(cx, value, each.name)
                    variables.bind_alias(cx, each.name, lambda kept=kept: kept)  # type: ignore[misc]
            return cx.expression(node.body)

    made = reference(cx, node, invoke, node)
    signature: Signature = made.type.ref
    if not any(each.default or each.kind != "positional" for each in formals):
        signature.takes(len(formals))
    for slot, parameter in zip(signature.parameters or (), node.args.args, strict=False):
        slot.add(seen(cx.program, parameter, cx.space) or NEVER)
    return made


def _or_default(cx: Body, formal: Formal, value: Code | None, defaults: dict[str, Code]) -> Code:
    if value and isinstance(value.symbol, arguments.Perhaps) and value.symbol.test.text:
        return logic.chosen(cx, value.symbol.test.but(type=BOOL), value.but(symbol=None), defaults[formal.name])
    if value or formal.default:
        return value or defaults[formal.name]
    return iteration.tuple_of(cx, []) if formal.kind == "rest" else displays.mapping_of(cx, [])


def kept(cx: Body, default: ast.expr, name: str) -> Code:
    value = cx.expression(default)
    return value if isinstance(default, ast.Constant) or value.invoke else variables.held(cx, value, name)


def call(cx: Body, callee: Code, passed: Arguments) -> Code:
    if callee.invoke:
        return callee.invoke(passed)
    found = callee.type.present
    is_converter = found.name == "type" and not classes.is_own(found) and not cx.lattice.is_exception(found.args[0])
    if found == NEVER or is_converter:
        if callee.place and not mentions(found, "object"):
            signature = cx.remember(("callee", passed.site), lambda: cx.program.signature(cx.space))
            callee.place(Type("function", (), signature))
        if cx.program.phase < OPEN:
            raise Unsupported("It is not known what is called.")
    if classes.is_own(found):
        return classes.create_dynamically(cx, callee, passed)
    if found.name == "function":
        return _call_value(cx, conversions.convert(cx, callee, found), found.ref, passed)
    options = [each for each in mixed.options_of(cx, callee) if _is_callable(cx, each)]
    if found.name == "union" and options:
        return mixed.dispatched(cx, callee, options, lambda each: call(cx, each, passed))
    if options and options[0].name == "instance":
        return members.required(cx, callee, "__call__", passed)
    if found.name in ("object", "type", "Never") and not (passed.keywords or passed.spread):
        return _call_unknown(cx, callee, passed)
    if made := members.method(cx, callee, "__call__", passed):
        return made
    raise Unsupported(f"A value of type {found} is called.")


def _is_callable(cx: Body, found: Type) -> bool:
    return found.name in ("function", "type") or members.has_member(cx, found, "__call__")


def _call_unknown(cx: Body, callee: Code, passed: Arguments) -> Code:
    cx.effects += 1
    texts = [conversions.boxed(cx, callee).text, classes.exception_arguments(cx, passed)]
    made = Code(f"Calls.call({', '.join(filter(None, texts))})", OBJECT)
    found = callee.type.present
    return (
        mixed.cast(cx, made, found.args[0]) if found.name == "type" and cx.lattice.is_exception(found.args[0]) else made
    )


def _call_value(cx: Body, callee: Code, signature: Signature, passed: Arguments) -> Code:
    if passed.keywords or passed.spread or (passed.starred and signature.parameters is None):
        signature.pack()
    elif not passed.starred:
        signature.takes(len(passed.positional))
    slots = signature.parameters or []
    formals = [Formal(f"argument{index}", NEVER) for index in range(len(slots))]
    if signature.packed:
        rest, named = arguments.bind(cx, _PACKED, passed)
        passed = given(rest or iteration.tuple_of(cx, []), named or displays.mapping_of(cx, []))
    values = [
        conversions.flow(cx, each, slot)
        for each, slot in zip(arguments.bind(cx, formals, passed), slots, strict=True)
        if each
    ]
    texts = [conversions.convert(cx, each, slot.type).text for each, slot in zip(values, slots, strict=True)]
    cx.effects += 1
    result = signature.result.type
    method = interface_method(interface_of([slot.type for slot in slots], result)[0])
    text = f"{callee.at(PRIMARY)}.{method}({', '.join(texts)})"
    return Code(text, result, boxed=True, void=result == NONE, place=signature.result.add)
