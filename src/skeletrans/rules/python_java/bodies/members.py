"""The attributes and methods of values."""

import ast
from collections.abc import Hashable
from functools import partial

from skeletrans.rules.python_java.bodies import (
    calls,
    classes,
    closures,
    conversions,
    fields,
    library_calls,
    mixed,
    names,
    other_forms,
    spreads,
    testing,
)
from skeletrans.rules.python_java.bodies.context import Body
from skeletrans.rules.python_java.code import Arguments, Code, Mismatch, Unsupported, given
from skeletrans.rules.python_java.plan.program import EVIDENCE
from skeletrans.rules.python_java.plan.symbols import Class, Function, Space
from skeletrans.rules.python_java.spelling import literal
from skeletrans.rules.python_java.types import BOOL, INT, NEVER, NONE, OBJECT, Type, instance, stored

_OF_EVERY_CLASS = ("__str__", "__repr__", "__format__", "__hash__")
_UNIVERSAL = (*_OF_EVERY_CLASS, "__lt__", "__le__", "__gt__", "__ge__")
_FULLY_KNOWN = ("str", "list", "tuple", "fixed", "dict")  # The table `object` does for these all that Python does.
_LIKELIEST = ("str", "list", "dict", "set", "bytes", "int")


def attribute(cx: Body, receiver: Code, name: str, site: Hashable) -> Code:
    if isinstance(receiver.symbol, Space | Class | str) and (not receiver.text or receiver.type.name == "type"):
        return names.member_of(cx, receiver, name, site)
    if isinstance(receiver.symbol, Function) and name in ("__name__", "__doc__"):
        node = receiver.symbol.node
        return literal(node.name if name == "__name__" else ast.get_docstring(node, clean=False))
    name = _unmangled(cx, name)
    if name == "__class__":
        return classes.type_of(cx, receiver)
    receiver = typed(cx, receiver, name)
    view = cx.lattice.view(receiver.type)
    if view.name == "type" and classes.is_own(view) and name not in ("__name__", "__qualname__"):
        return classes.member_of_unknown_class(cx, receiver, name, site)
    while receiver.wide and view.name == "instance" and _has(cx, wider := cx.lattice.view(receiver.wide.type), name):
        if wider.name != "instance":
            break
        receiver, view = receiver.wide, wider
    if found := _member(cx, receiver, view, name, site):
        return found
    if not (options := holders(cx, receiver, name)):
        if view.name == "instance" and (fallback := view.ref.method("__getattr__")):
            return calls.call_function(cx, fallback, given(literal(name)), receiver)
        if made := view != OBJECT and library_method(
            cx, receiver, view, "__getattr__", given(literal(name), seen=cx.seen(site))
        ):
            return made
        raise Unsupported(
            f"{view} has no member {name} that the rules know.",
            "" if view.name == "instance" else f"{view.name}.{name}",
        )

    def of(narrow: Code) -> Code:
        return attribute(cx, narrow, name, site)

    if len(options) > 1 and not (sample := of(Code("?", options[0]))).text and sample.invoke:
        return closures.reference(
            cx,
            site,
            lambda passed: mixed.dispatched(cx, receiver, options, lambda each: closures.call(cx, of(each), passed)),
        )
    return mixed.dispatched(cx, receiver, options, of)


def _unmangled(cx: Body, name: str) -> str:
    """From outside its class, `__x` is spelled `_Class__x`."""
    prefixes = (f"_{cls.name.lstrip('_')}" for cls in cx.program.classes) if name[0] == "_" and "__" in name[1:] else ()
    return next((name.removeprefix(each) for each in prefixes if name.startswith(f"{each}__")), name)


def typed(cx: Body, receiver: Code, name: str) -> Code:
    """A value about which nothing else is known is of the class that has the member."""
    if receiver.type == NONE and receiver.text != "null":
        receiver = receiver.but(type=NEVER)
    if receiver.type == NEVER and cx.program.phase > EVIDENCE:
        guesses = _classes_with(cx, name)
        receiver = conversions.known(cx, receiver, guesses[0] if len(guesses) == 1 else OBJECT)
    return mixed.settled(cx, conversions.as_value(cx, conversions.known(cx, receiver)))


def _classes_with(cx: Body, name: str) -> list[Type]:
    """The program's own come first. Of the built-in ones, only the likeliest is taken."""
    own = [cls for cls in cx.visible(cx.program.classes) if _declares(cls, name)]
    built_in = (each for table in _LIKELIEST if (each := cx.library.class_named(table)) and _has(cx, each, name))
    likeliest = [] if name.startswith("__") else list(built_in)[:1]
    return [*(instance(cls) for cls in own if not (cls.base and _declares(cls.base, name))), *likeliest]


def _declares(cls: Class, name: str) -> bool:
    return bool(cls.find(name) or cls.attribute(name))


def holders(cx: Body, receiver: Code, name: str) -> list[Type]:
    """The narrower types of a value that have a member."""
    options = mixed.options_of(cx, receiver)
    if not options:
        return [mixed.filled(each) for each in _classes_with(cx, name)]
    found = []
    for option in options:
        if _has(cx, option, name):
            found.append(option)
        elif option.name == "instance":
            found += [each for each in _classes_with(cx, name) if cx.lattice.as_a(each, option)]
            is_mixed_in = any(option in each.other_bases for each in cx.program.classes)
            found += _classes_with(cx, name)[:1] if is_mixed_in and not found else []
        elif option.name in ("Iterable", "Collection", "Sequence", "Exception", "BaseException"):
            narrower = (cx.lattice.restricted(option, each) for each in (receiver.seen or NEVER).present.options)
            candidates = [*(each for each in (receiver.seen or NEVER).present.options), *narrower]
            found += [each for each in candidates if _has(cx, each, name)][:1]
    return found


def _has(cx: Body, found: Type, name: str) -> bool:
    if found.name == "instance" and (_declares(found.ref, name) or (found.ref.kind == "enum" and name == "name")):
        return True
    return any(cx.library.entries(above.name, name) for above in _tables(cx, found))


def has_member(cx: Body, found: Type, name: str) -> bool:
    return _has(cx, found, name) or (
        (inner := other_forms.underlying_type(cx, found)) is not None and _has(cx, inner, name)
    )


def _tables(cx: Body, found: Type) -> list[Type]:
    found = stored(found)
    return [] if found == OBJECT else [*cx.lattice.ancestors(found), *[INT][: found == BOOL]]


def _member(cx: Body, receiver: Code, view: Type, name: str, site: Hashable) -> Code | None:
    if view.name == "instance":
        if own := fields.member(cx, receiver, view.ref, name, site):
            return own
        if view.ref.space.in_tests and (assertion := testing.case_member(cx, name, site)):
            return assertion
    for above in _tables(cx, view):
        entries = [each for each in cx.library.entries(above.name, name) if each.modifier not in ("set", "static")]
        if entries and entries[0].is_attribute:
            return library_calls.call(cx, entries, given(), receiver, above)
        if entries:
            return closures.reference(cx, site, lambda passed: required(cx, receiver, name, passed))
    if has_member(cx, view, name) and (inner := other_forms.underlying(cx, receiver)):
        return attribute(cx, inner, name, site)
    return None


def library_method(cx: Body, receiver: Code, view: Type, name: str, passed: Arguments) -> Code | None:
    for above in _tables(cx, view) if view != OBJECT else [OBJECT]:
        entries = [each for each in cx.library.entries(above.name, name) if each.modifier != "static"]
        if entries and (made := library_calls.call(cx, entries, passed, receiver, above)):
            return made
    return None


def method(cx: Body, receiver: Code, name: str, passed: Arguments) -> Code | None:
    """None if the value has no such method, or none that takes these arguments."""
    receiver = typed(cx, receiver, name)
    view = cx.lattice.view(receiver.type)
    if view.name == "instance" and (function := view.ref.method(name)):
        return calls.call_function(cx, function, passed, receiver)
    if view != OBJECT and (made := library_method(cx, receiver, view, name, passed)):
        return made
    if name not in _UNIVERSAL and has_member(cx, view, name) and (inner := other_forms.underlying(cx, receiver)):
        return method(cx, inner, name, passed)
    options = [each for each in holders(cx, receiver, name) if each != view]
    if _is_for_any_object(cx, receiver, name, options) and (
        made := library_method(cx, conversions.boxed(cx, receiver), OBJECT, name, passed)
    ):
        return made
    return mixed.dispatched(cx, receiver, options, lambda each: required(cx, each, name, passed)) if options else None


def _is_for_any_object(cx: Body, receiver: Code, name: str, options: list[Type]) -> bool:
    """Whether the table `object` does better than a branch for each class. It knows none of the program's operators."""
    is_own = any(each.name == "instance" for each in options) and name not in _OF_EVERY_CLASS
    if is_own and mixed.options_of(cx, receiver):
        return False
    present = receiver.type.present
    is_general = present.name in ("union", "object", "None", "bool", *_FULLY_KNOWN) or present.is_numeric
    return name in _UNIVERSAL or (is_general and (len(options) != 1 or receiver.type == OBJECT))


def required(cx: Body, receiver: Code, name: str, passed: Arguments) -> Code:
    attempt = partial(method, cx, receiver, name)
    if made := attempt(passed) or spreads.written_out(cx, passed, attempt):
        return made
    raise no_overload(
        f"{cx.lattice.view(receiver.type)}.{name}", passed, f"{cx.lattice.view(receiver.type).name}.{name}"
    )


def no_overload(shown: str, passed: Arguments, api: str) -> Unsupported:
    types = [*(str(each.type) for each in passed.positional), *(f"{k}={v.type}" for k, v in passed.keywords.items())]
    return Mismatch(f"{shown}({', '.join(types)}) has no mapping.", "" if api.startswith("instance.") else api)
