"""Fills in the template of a mapping that has been chosen."""

import re
from dataclasses import dataclass, replace

from skeletrans.rules.python_java.bodies import (
    closures,
    conversions,
    iteration,
    logic,
    mixed,
    texts,
)
from skeletrans.rules.python_java.bodies.context import Body
from skeletrans.rules.python_java.bodies.matching import Matcher
from skeletrans.rules.python_java.code import PRIMARY, UNARY, Code, Unsupported, expression
from skeletrans.rules.python_java.library import Entry, Formal
from skeletrans.rules.python_java.spelling import is_primitive, raw_type
from skeletrans.rules.python_java.types import (
    NEVER,
    NONE,
    OBJECT,
    SMALL,
    STR,
    Type,
    generic,
    mentions,
    stored,
    substitute,
    union,
)

_PLACEHOLDER = re.compile(r"\{(\w+)\}")
_UNCHANGING = ("str", "bytes", "int", "big", "float", "number", "tuple", "range", "math", "string", "object", "type")
_READING = ("__len__", "__bool__", "__contains__", "__getslice__", "__iter__", "__lt__", "__gt__", "__le__", "__ge__")
_MOST_ROUNDS = 3


@dataclass
class Choice:
    entry: Entry
    values: list[Code | None]
    bound: dict[str, Type]
    receiver: Code | None
    above: Type  # The receiver, as the class that has the entry.


def written(cx: Body, choice: Choice) -> Code:
    entry, bound = choice.entry, choice.bound
    formals, result = entry.signature
    if choice.receiver:
        _settle_receiver(cx, choice, choice.receiver)
    functions = {}
    for formal, value in zip(formals, choice.values, strict=True):
        if value and formal.type.present.name == "Callable" and value.type != NONE:
            functions[formal.name] = _function(cx, formal.type.present, value, bound)
    parts = {"self": _receiver(cx, choice, choice.receiver)} if choice.receiver and "{self}" in entry.template else {}
    for formal, value in zip(formals, choice.values, strict=True):
        if f"{{{formal.name}}}" in entry.template:
            parts[formal.name] = functions.get(formal.name) or _argument(cx, formal, value, bound)
    found = substitute(result, bound)
    found = found if found == SMALL else stored(Type("type", (NEVER,)) if found.name == "type" else found)
    cx.effects += entry.owner not in _UNCHANGING and entry.name not in _READING and not entry.is_attribute
    template = entry.plain_template if _has_plain_keys(choice) else entry.template
    text, whole = _filled(cx, template, parts, bound), parts.get(template.strip("{}"))
    precedence = whole.precedence if whole else expression(_PLACEHOLDER.sub("x", template), found).precedence
    made = Code(text, found, precedence, narrow=found == SMALL, void=result == NONE, boxed=not is_primitive(result))
    if cx.memory.cautious and not made.void and (found.args or mentions(result, "variable")):
        made = Code(f"Values.<{cx.java(found, True)}>cast({text})", found, boxed=True)
    if (
        choice.receiver
        and result.present.name == "variable"
        and result.present.ref in cx.library.variables_of(choice.above)
    ):
        name, receiver = result.present.ref, choice.receiver
        made = made.but(place=lambda wider: _widen(cx, receiver, choice.above, {name: wider}))
    if (
        mentions(found, "Never")
        and found.args
        and not any(each and each.effects for each in (*choice.values, choice.receiver))
    ):
        return made.but(rebuild=lambda want: _rewritten(cx, choice, found, want))
    return made


def _has_plain_keys(choice: Choice) -> bool:
    """Otherwise 1, 1.0 and True may meet, which are one key in Python."""
    key, passed = choice.above.args[:1], next(filter(None, choice.values), None)
    is_plain = bool(choice.entry.plain_template and key) and key[0].name in ("str", "int", "bool", "bytes", "instance")
    return is_plain and passed is not None and stored(passed.type) == key[0]


def _rewritten(cx: Body, choice: Choice, found: Type, want: Type) -> Code | None:
    """An empty container takes the type arguments of where it goes."""
    matcher = Matcher(cx, choice.bound, lenient=False)
    completed = cx.lattice.completed(found, want)
    if completed == found or not matcher.unify(choice.entry.signature[1], completed):
        return None
    made = written(cx, replace(choice, bound=matcher.bound)).but(rebuild=None)
    return conversions.convert(cx, made, want)


def _settle_receiver(cx: Body, choice: Choice, receiver: Code) -> None:
    own = cx.library.variables_of(choice.above)
    if receiver.symbol == "__dict__" and choice.entry.modifier == "store":
        raise Unsupported("An object's __dict__ is changed.")
    if choice.entry.modifier == "store" and cx.widens:
        _widen(cx, receiver, choice.above, choice.bound)
    for name, mine in own.items():
        is_kept = (choice.entry.modifier == "store" and receiver.place) or name == "K"
        if is_kept and mine.is_numeric and choice.bound[name].is_numeric:
            choice.bound[name] = mine


def _widen(cx: Body, receiver: Code, above: Type, wider: dict[str, Type]) -> None:
    """Each class of the receiver keeps its own name, though the method may be a base's."""
    for option in receiver.type.present.options:
        if option.name == "instance" and (base := option.ref.top.library_base):
            for name, slot in zip(cx.library.variables_of(base), option.ref.top.base_arguments, strict=True):
                slot.add(wider.get(name, NEVER))
        mine = cx.library.variables_of(option)
        general = option.with_args(Type("variable", (), name) for name in mine)
        inherited = cx.lattice.as_a(general, above) if mine else None
        for name, part in cx.library.variables_of(inherited).items() if inherited else ():
            if part.name == "variable" and name in wider:
                mine[part.ref] = cx.lattice.join(mine[part.ref], wider[name])
        if inherited and receiver.place:
            receiver.place(substitute(general, mine))


def _receiver(cx: Body, choice: Choice, receiver: Code) -> Code:
    names = cx.library.variables_of(choice.above)
    wanted = choice.above.with_args(choice.bound[name] for name in names) if names else choice.above
    return conversions.convert(cx, receiver, wanted)


def _function(cx: Body, pattern: Type, callee: Code, bound: dict[str, Type]) -> Code:
    """What it returns may widen what it is passed, as in a reduction."""

    def finish(value: Code) -> Code:
        matcher, value = Matcher(cx, bound, lenient=True), mixed.settled(cx, value)
        matcher.unify(pattern.args[-1], value.type)
        bound.update(matcher.bound)
        wanted = substitute(pattern.args[-1], bound)
        return closures.returning(cx, value, OBJECT if wanted == NONE and pattern.args[-1] != NONE else wanted)

    for _ in range(_MOST_ROUNDS):
        types = [stored(substitute(each, bound)) for each in pattern.args[:-1]]
        made = closures.applied(cx, callee, types, finish)
        if types == [stored(substitute(each, bound)) for each in pattern.args[:-1]]:
            break
    return made


def _argument(cx: Body, formal: Formal, value: Code | None, bound: dict[str, Type]) -> Code:
    if formal.kind == "named":
        return (
            conversions.convert(cx, value, Type("dict", (STR, substitute(formal.type, bound))))
            if value
            else Code("Map.of()", NEVER)
        )
    if formal.kind != "rest":
        assert value or formal.default
        return _converted(cx, formal.type, value or cx.expression(formal.default), bound)  # type: ignore[arg-type]
    item = OBJECT if formal.type.name in ("text", "truth") else stored(substitute(formal.type, bound))
    if value and value.items is None:
        items = conversions.convert(cx, value, generic("Iterable", item))
        return Code(f"Generator.from({items.text}).toList().toArray(new {raw_type(cx.lattice, item)}[0])", NEVER)
    parts = [_converted(cx, formal.type, each, bound, exact=True).text for each in (value.items or () if value else ())]
    return Code(f"({cx.java(item, True)}) null" if parts == ["null"] else ", ".join(parts), NEVER)


def _converted(cx: Body, pattern: Type, value: Code, bound: dict[str, Type], exact: bool = False) -> Code:
    if pattern.name == "truth":
        return logic.truth(cx, value)
    if pattern.name == "text":
        return texts.text(cx, value)
    if pattern == OBJECT:
        texts.notice_ints(cx, value)
    if mentions(pattern, "Literal"):
        pattern = union(Type(type(each.ref).__name__) if each.name == "Literal" else each for each in pattern.options)
    if pattern.name == "Iterable" and value.type.nullable:
        value = value.but(type=value.type.present)
    wanted = substitute(pattern, bound)
    if wanted.name == "Iterable" and iteration.item_type(cx, value.type) is None:
        value = conversions.boxed(cx, value)
    if wanted == generic("Iterable", STR) and (item := iteration.item_type(cx, value.type)) and item.nullable:
        items = conversions.convert(cx, value, wanted)  # Java would join a null as "null".
        return Code(f"Generator.from({items.text}).<String>map(Objects::requireNonNull)", wanted)
    made = conversions.convert(cx, value, wanted, exact=exact or pattern.name == "variable")
    if made.boxed and is_primitive(pattern) and cx.memory.cautious:
        return Code(f"({cx.java(pattern)}) {made.at(UNARY)}", pattern, UNARY)
    return made


def _filled(cx: Body, template: str, parts: dict[str, Code], bound: dict[str, Type]) -> str:
    def part(found: re.Match[str]) -> str:
        if found[1] not in parts:
            return cx.java(bound.get(found[1], OBJECT), True) if len(found[1]) == 1 else found[0]
        before, after = template[: found.start()], template[found.end() :]
        stands_alone = before.endswith(("(", ", ")) or not before, after[:1] in (")", ",", "")
        return (
            parts[found[1]].text
            if all(stands_alone)
            else parts[found[1]].at(PRIMARY if after[:1] in ".:[" and after else UNARY)
        )

    for name, code in parts.items():
        if not code.text:
            template = re.sub(rf", \{{{name}\}}|\{{{name}\}}(, )?", "", template)
    return _PLACEHOLDER.sub(part, template)
