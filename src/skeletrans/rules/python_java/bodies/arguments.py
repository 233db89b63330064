"""Matches the arguments of a call with parameters, as Python does."""

import ast
from collections.abc import Sequence
from dataclasses import replace

from skeletrans.rules.python_java.bodies import conversions, displays, iteration, mixed, variables
from skeletrans.rules.python_java.bodies.context import Body
from skeletrans.rules.python_java.code import PRIMARY, Arguments, Code, Mismatch
from skeletrans.rules.python_java.library import Formal
from skeletrans.rules.python_java.spelling import literal
from skeletrans.rules.python_java.types import OBJECT, STR, generic


def evaluated(cx: Body, node: ast.Call) -> Arguments:
    positional: list[Code] = []
    starred = set()
    for each in node.args:
        if not isinstance(each, ast.Starred):
            positional.append(displays.operand(cx, each))
        elif (spread := cx.expression(each.value)).items is not None:
            positional += spread.items
        elif (found := cx.lattice.view(spread.type)).name == "fixed":
            first, later = variables.reusable(cx, spread, "arguments")
            positional += [iteration.item_of(cx, later if at else first, at) for at in range(len(found.args))]
        else:
            starred.add(len(positional))
            positional.append(spread)
    keywords = {each.arg: displays.operand(cx, each.value) for each in node.keywords if each.arg}
    spreads = [cx.expression(each.value) for each in node.keywords if not each.arg]
    spread_keywords = displays.merged_mappings(cx, spreads) if len(spreads) > 1 else next(iter(spreads), None)
    return Arguments(tuple(positional), keywords, frozenset(starred), spread_keywords, cx.seen(node), node)


def bind(cx: Body, formals: Sequence[Formal], passed: Arguments) -> list[Code | None]:
    """None where the default applies."""
    kinds = {each.kind: each.name for each in formals}
    places = [each for each in formals if each.kind == "positional"]
    fixed = min(passed.starred, default=len(passed.positional))
    bound = {each.name: value for each, value in zip(places, passed.positional[:fixed], strict=False)}
    extra = [(at in passed.starred, value) for at, value in enumerate(passed.positional)][min(fixed, len(places)) :]
    others: dict[str, Code] = {}
    for name, value in passed.keywords.items():
        if name in bound:
            raise Mismatch(f"{name} is passed twice.")
        is_declared = any(each.name == name and each.kind in ("positional", "keyword") for each in formals)
        (bound if is_declared else others)[name] = value
    open_places = [each for each in places if each.name not in bound]
    if passed.starred and passed.spread and open_places and "rest" not in kinds:
        passed, extra = replace(passed, spread=_as_keywords(cx, open_places, extra, passed.spread)), []
    elif passed.starred and open_places:
        extra = _spread_positions(cx, open_places, extra, bound, "rest" in kinds)
    if (extra and "rest" not in kinds) or (others and "named" not in kinds):
        raise Mismatch("It is called with arguments that it does not take.")
    if extra:
        is_spread = any(flag for flag, _ in extra)
        items = [value for _, value in extra]
        bound[kinds["rest"]] = displays.concatenated(cx, "tuple", extra) if is_spread else _varying(cx, items)
    named = [displays.mapping_of(cx, [(literal(name), value) for name, value in others.items()])] if others else []
    if passed.spread:
        named += _spread_keywords(cx, formals, passed.spread, bound)
    if named:
        bound[kinds["named"]] = displays.merged_mappings(cx, named) if passed.spread else named[0]
    for each in formals:
        if each.name not in bound and each.default is None and each.kind in ("positional", "keyword"):
            raise Mismatch(f"It is called without {each.name}.")
    return [bound.get(each.name) for each in formals]


def split_first(cx: Body, passed: Arguments) -> tuple[Code, Arguments]:
    """The object of a method that is called through its class, and the other arguments."""
    if not passed.positional:
        raise Mismatch("A method is called without an object.")
    first, *rest = passed.positional
    starred = {at - 1 for at in passed.starred if at}
    if 0 in passed.starred:
        values, item = iteration.iterated(cx, first)
        checked = Code(
            f"Spreads.positions({values.text}, 1, Integer.MAX_VALUE)", generic("list", item), effects=first.effects
        )
        whole = variables.kept(cx, checked, "arguments")
        first, rest = (
            Code(f"{whole.text}.get(0)", item, boxed=True),
            [whole.but(text=f"Spreads.after({whole.text}, 1)"), *rest],
        )
        starred = set(passed.starred)
    return first, replace(passed, positional=tuple(rest), starred=frozenset(starred))


def _varying(cx: Body, items: list[Code]) -> Code:
    made = iteration.tuple_of(cx, items)
    return made.but(type=generic("tuple", cx.lattice.join(*(each.type for each in made.items or ()))))


class Perhaps:
    """The `symbol` of an argument that is only there if `test` holds."""

    def __init__(self, test: Code) -> None:
        self.test = test


def _as_keywords(cx: Body, places: list[Formal], extra: list[tuple[bool, Code]], spread: Code) -> Code:
    """Where both kinds are spread, only the running program knows which of them gives a parameter."""
    whole = extra[0][1] if len(extra) == 1 else displays.concatenated(cx, "list", extra)
    parts = [iteration.iterated(cx, whole)[0].text, conversions.boxed(cx, spread).text]
    names = (literal(each.name).text for each in places)
    return Code(
        f"Spreads.named({', '.join([*parts, *names])})", generic("dict", STR, OBJECT), first=whole.first or whole.plain
    )


def _spread_positions(
    cx: Body, places: list[Formal], extra: list[tuple[bool, Code]], bound: dict[str, Code], has_rest: bool
) -> list[tuple[bool, Code]]:
    """Returns what is left for a `*rest`."""
    whole = extra[0][1] if len(extra) == 1 else displays.concatenated(cx, "list", extra)
    values, item = iteration.iterated(cx, whole)
    required = sum(each.default is None for each in places)
    most = "Integer.MAX_VALUE" if has_rest else len(places)
    checked = Code(
        f"Spreads.positions({values.text}, {required}, {most})", generic("list", item), effects=whole.effects
    )
    first, later = variables.reusable(cx, checked.but(first=whole.first), "arguments")
    for index, each in enumerate(places):
        holder = (later if index else first).at(PRIMARY)
        test = Perhaps(Code(f"{holder}.size() > {index}", OBJECT)) if index >= required else None
        bound[each.name] = Code(f"{later.text if test else holder}.get({index})", item, boxed=True, symbol=test)
    return [(True, Code(f"Spreads.after({later.text}, {len(places)})", generic("list", item)))] if has_rest else []


def _spread_keywords(cx: Body, formals: Sequence[Formal], spread: Code, bound: dict[str, Code]) -> list[Code]:
    """Returns what is left for a `**named`. Its values may be of any type, so they say nothing about a parameter's."""
    open_places = [each for each in formals if each.kind in ("positional", "keyword") and each.name not in bound]
    takes_others = any(each.kind == "named" for each in formals)
    if not open_places and takes_others:
        return [spread]
    values = conversions.boxed(cx, spread)
    names = "".join(f", {literal(each.name).text}" for each in open_places)
    checked = f"Spreads.anyKeywords({values.text})" if takes_others else f"Spreads.keywords({values.text}{names})"
    whole = Code(checked, generic("dict", STR, OBJECT), first=spread.first or spread.plain)
    first, later = variables.reusable(cx, whole, "keywords")
    for index, each in enumerate(open_places):
        holder, name = (later if index else first).at(PRIMARY), literal(each.name).text
        test = Perhaps(Code(f"{holder}.containsKey({name})", OBJECT)) if each.default else None
        text = f"{later.text}.get({name})" if test else f"Spreads.required({holder}, {name})"
        bound[each.name] = Code(text, OBJECT, symbol=test or Perhaps(Code("", OBJECT)))
    if not takes_others:
        return []
    rest = Code(f"Spreads.without({later.text}{names})", generic("dict", STR, OBJECT))
    return [mixed.narrowed(cx, rest, spread.type.present) if spread.type.present.name == "dict" else rest]
