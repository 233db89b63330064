"""Calls of mapped functions: picks the overload."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from skeletrans.rules.python_java.bodies import (
    arguments,
    conversions,
    mixed,
    templates,
)
from skeletrans.rules.python_java.bodies.context import Body
from skeletrans.rules.python_java.bodies.matching import ANYTHING, Matcher
from skeletrans.rules.python_java.code import Arguments, Code, Mismatch
from skeletrans.rules.python_java.library import Entry, Formal
from skeletrans.rules.python_java.plan.program import EVIDENCE
from skeletrans.rules.python_java.types import (
    BYTES,
    FLOAT,
    INT,
    NEVER,
    NONE,
    OBJECT,
    STR,
    Type,
    generic,
    mentions,
)

_LIKELY = (INT, FLOAT, STR, BYTES, generic("list", OBJECT), generic("dict", OBJECT, OBJECT))  # Of any object.
_RESULT = Type("variable", (), "R")


def call(
    cx: Body, entries: Sequence[Entry], passed: Arguments, receiver: Code | None = None, above: Type = NEVER
) -> Code | None:
    """None if no overload fits."""
    if cx.program.phase == EVIDENCE:
        for each in (*passed.positional, *passed.keywords.values()):
            conversions.known(cx, each)
    passed = replace(
        passed,
        positional=tuple(mixed.settled(cx, each) for each in passed.positional),
        keywords={name: mixed.settled(cx, each) for name, each in passed.keywords.items()},
    )
    if mentions(passed.seen, "big"):
        entries = sorted(entries, key=lambda entry: not mentions(entry.signature[1], "big"))
    choice = _choose(cx, entries, passed, receiver, above, lenient=False)
    for index, each in enumerate(passed.positional if len(entries) > 1 else ()):
        if not cx.lattice.is_mixed(each.type) or index in passed.starred or (choice and _takes_anything(choice, index)):
            continue

        def having(code: Code, index: int = index) -> Arguments:
            return replace(passed, positional=(*passed.positional[:index], code, *passed.positional[index + 1 :]))

        choices = {
            option: found.entry
            for option in mixed.options_of(cx, each) or (() if choice else _LIKELY)
            if (found := _choose(cx, entries, having(Code("?", option)), receiver, above, lenient=False))
            or (found := _choose(cx, entries, having(Code("?", option)), receiver, above, lenient=True))
        }
        if choices and not (choice and set(choices.values()) == {choice.entry}):
            return mixed.dispatched(
                cx, each, [*choices], lambda code: _must(cx, entries, having(code), receiver, above)
            )
    choice = choice or _choose(cx, entries, passed, receiver, above, lenient=True)
    return templates.written(cx, choice) if choice else None


def _takes_anything(choice: templates.Choice, index: int) -> bool:
    formals = choice.entry.signature[0]
    formal = formals[min(index, len(formals) - 1)]
    return formal.type.name in (*ANYTHING, "variable") or formal.kind == "rest"


def _must(cx: Body, entries: Sequence[Entry], passed: Arguments, receiver: Code | None, above: Type) -> Code:
    made = call(cx, entries, passed, receiver, above)
    assert made
    return made


def _choose(
    cx: Body, entries: Sequence[Entry], passed: Arguments, receiver: Code | None, above: Type, lenient: bool
) -> templates.Choice | None:
    for entry in entries:
        formals = entry.signature[0]
        if (values := _bound(cx, formals, passed)) is None:
            continue
        matcher = Matcher(cx, cx.library.variables_of(above), lenient)
        named = {"self": receiver} | {formal.name: value for formal, value in zip(formals, values, strict=True)}
        repeated = (code for name, code in named.items() if code and entry.template.count(f"{{{name}}}") > 1)
        pairs = ((formal, value) for formal, value in zip(formals, values, strict=True) if value)
        if all(each.plain for each in repeated) and all(_fits(matcher, *pair) for pair in pairs):
            _bind_open_result(cx, entry, matcher.bound, passed.seen)
            return templates.Choice(entry, values, matcher.bound, receiver, above)
    return None


def _bind_open_result(cx: Body, entry: Entry, bound: dict[str, Type], seen: Type | None) -> None:
    """An `R` that no parameter mentions is whatever the tests showed."""
    formals, result = entry.signature
    if _RESULT in result.walk() and not any(_RESULT in each.type.walk() for each in formals):
        observer = Matcher(cx, {}, lenient=False)
        observer.unify(result, (seen or NEVER).present if result.name != "variable" else seen or NEVER)
        bound["R"] = mixed.filled(observer.bound.get("R", NEVER)) if observer.bound.get("R") != NONE else OBJECT


def _bound(cx: Body, formals: list[Formal], passed: Arguments) -> list[Code | None] | None:
    places = sum(each.kind == "positional" for each in formals)
    if formals and formals[0].name == "star":
        if passed.starred != {0} or len(passed.positional) > 1:
            return None
        passed = replace(passed, starred=frozenset())
    if any(index < places for index in passed.starred):
        return None
    if passed.spread and any(each.kind in ("positional", "keyword") for each in formals[len(passed.positional) :]):
        return None
    if passed.spread and not any(each.kind == "named" for each in formals):
        return None
    try:
        return arguments.bind(cx, formals, passed)
    except Mismatch:
        return None


def _fits(matcher: Matcher, formal: Formal, value: Code) -> bool:
    if formal.kind == "named":
        return matcher.unify(Type("dict", (STR, formal.type)), value.type)
    if formal.kind != "rest":
        return matcher.accepts(formal.type, value)
    if value.items is None:
        return matcher.unify(Type("Iterable", (formal.type,)), value.type)
    return all(matcher.accepts(formal.type, each) for each in value.items)
