"""Values that may be of several types: casts, tests of their class, and one branch for each class."""

from collections.abc import Callable

from skeletrans.rules.python_java.bodies import conversions, variables
from skeletrans.rules.python_java.bodies.context import Body
from skeletrans.rules.python_java.code import (
    PRIMARY,
    RELATION,
    TERNARY,
    UNARY,
    Code,
    Compound,
    expression,
    rendered,
)
from skeletrans.rules.python_java.spelling import is_primitive, raw_type
from skeletrans.rules.python_java.types import BIG, BOOL, NEVER, NONE, OBJECT, SMALL, Type, stored, union

_TOLERANT = {"int": "toLong", "count": "toLong", "big": "toBig", "float": "toDouble"}


def cast(cx: Body, code: Code, want: Type) -> Code:
    """It throws if the value is of another type after all."""
    if want == SMALL:
        return conversions.convert(cx, cast(cx, code, stored(want)), want)
    spelled, target = cx.java(want), cx.lattice.view(want)
    same = code.but(type=want, wide=code, constant=Code.constant, rebuild=None, items=None, loose=False, narrow=False)
    if target.name in _TOLERANT and (is_primitive(want) or target == BIG) and cx.lattice.view(code.type) == OBJECT:
        return same.but(text=f"Casts.{_TOLERANT[target.name]}({code.text})", precedence=PRIMARY, boxed=False)
    if "<" in spelled.removesuffix("<?>") or code.type == NONE:
        return same.but(text=f"Values.<{cx.java(want, True)}>cast({code.text})", precedence=PRIMARY)
    if (code.loose and code.type == OBJECT) or (
        target.name == "instance"
        and not cx.lattice.as_a(target, cx.lattice.view(code.type))
        and not cx.lattice.is_mixed(code.type)
    ):
        code = Code(f"(Object) {code.at(UNARY)}", OBJECT, UNARY)
    return same.but(text=f"({cx.java(want, True)}) {code.at(UNARY)}", precedence=UNARY, boxed=True)


def narrowed(cx: Body, code: Code, known: Type) -> Code:
    """Casts only if Java would see a difference."""
    if known.present == NEVER:
        return code.but(type=known if known == NEVER or code.type.nullable else code.type)
    if cx.java(known, True) == cx.java(code.type, True):
        return code.but(type=known, boxed=code.boxed or not is_primitive(code.type))
    return cast(cx, code, known)


def filled(found: Type) -> Type:
    """Inside a value of unknown type, what was never seen could be anything."""
    return OBJECT if found == NEVER else found.with_args(map(filled, found.args)) if found.name != "type" else found


def settled(cx: Body, code: Code) -> Code:
    """A mixed value, as the one type that it had here while the tests ran."""
    if not code.text or not code.seen or code.seen.present == NEVER or not cx.lattice.is_mixed(code.type):
        return code
    known = filled(code.seen) if code.type == OBJECT else cx.lattice.restricted(code.type, code.seen)
    if cx.lattice.is_mixed(known):
        return code.but(type=known) if code.type == OBJECT else code
    keeps_none = code.type.nullable and not is_primitive(known)
    return cast(cx, code, union([known, NONE]) if keeps_none else known)


def options_of(cx: Body, code: Code) -> list[Type]:
    """Empty if it could be anything."""
    if code.type != OBJECT:
        return list(code.type.present.options)
    return list(filled(code.seen.present).options) if code.seen and code.seen.present not in (OBJECT, NEVER) else []


def is_instance(cx: Body, code: Code, cls: Type) -> Code:
    template = cx.library.setting(cls.name, "@instance")
    value = conversions.boxed(cx, code)
    if template:
        return expression(template.replace("{self}", value.text if "({self})" in template else value.at(PRIMARY)), BOOL)
    is_related = cx.lattice.is_mixed(code.type) or cx.lattice.as_a(cls, cx.lattice.view(code.type))
    subject = value.at(UNARY) if is_related else f"(Object) {value.at(UNARY)}"
    spelled = "Number" if cls.name == "number" else raw_type(cx.lattice, cls)
    return Code(f"{subject} instanceof {spelled}", BOOL, RELATION)


def dispatched(cx: Body, code: Code, options: list[Type], apply: Callable[[Code], Code]) -> Code:
    """Applies an operation to whichever of `options` the value is. The last is assumed, so any other throws."""
    if len(options) == 1:
        return apply(narrowed(cx, code, options[0]).but(wide=None, seen=None))
    first, later = variables.reusable(cx, code)
    with cx.changed(conditional=True):
        results = [apply(narrowed(cx, later, option).but(wide=None, seen=None)) for option in options]
    tests = [_is_stored_as(cx, later if index else first, option) for index, option in enumerate(options[:-1])]
    return chain(cx, tests, results)


def chain(cx: Body, tests: list[Code], results: list[Code]) -> Code:
    """The first result whose test holds, or else the last."""
    if not tests:
        return results[0]
    if all(each.void for each in results):
        headers = [*(f"{'else ' * bool(at)}if ({test.text})" for at, test in enumerate(tests)), "else"]
        parts = [(header, [conversions.statement_of(each)]) for header, each in zip(headers, results, strict=True)]
        return Code(rendered([Compound(parts)]), NONE, void=True)  # type: ignore[arg-type]
    results = [conversions.as_none(cx, each) if each.void else each for each in results]
    found = stored(cx.lattice.join(*(each.type for each in results)))
    chosen = results[-1]
    for test, result in zip(reversed(tests), reversed(results[:-1]), strict=True):
        chosen = choice(cx, test, result, chosen, found)
    return chosen


def _is_stored_as(cx: Body, code: Code, option: Type) -> Code:
    if option.name in ("int", "big"):
        return Code(f"Casts.isInteger({conversions.boxed(cx, code).text})", BOOL)
    return is_instance(cx, code, Type("tuple", (OBJECT,)) if option.name == "fixed" else option)


def choice(cx: Body, test: Code, yes: Code, no: Code, found: Type) -> Code:
    """Java's conditional unboxes and promotes numbers, so each is cast unless the result is a primitive."""

    def branch(code: Code) -> Code:
        made = conversions.convert(cx, code, found, exact=not is_primitive(found) or found.name != "small")
        is_boxable = code.type.present.is_numeric or code.type.present == BOOL
        if is_boxable and not is_primitive(found) and cx.lattice.view(found) != BIG:
            return Code(f"({cx.java(found)}) {made.at(PRIMARY)}", found, UNARY)
        return made

    with cx.changed(conditional=True):
        first, second = branch(yes.but(first=False)), branch(no.but(first=False))
    text = f"{test.at(TERNARY + 1)} ? {first.at(TERNARY + 1)} : {second.at(TERNARY)}"
    is_boxed = first.boxed and second.boxed
    return Code(text, found, TERNARY, loose=first.loose or second.loose, narrow=found == SMALL, boxed=is_boxed)
