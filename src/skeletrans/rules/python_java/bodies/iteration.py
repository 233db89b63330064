"""Going through a value's items, and taking tuples apart."""

from collections.abc import Callable, Sequence

from skeletrans.rules.python_java.bodies import conversions, members, mixed, other_forms
from skeletrans.rules.python_java.bodies.context import Body
from skeletrans.rules.python_java.code import PRIMARY, Code, Mismatch, given
from skeletrans.rules.python_java.plan.symbols import Class
from skeletrans.rules.python_java.spelling import class_name
from skeletrans.rules.python_java.types import MAX_FIXED, NEVER, OBJECT, Type, generic, instance, stored, substitute

ITERABLE = Type("Iterable", (NEVER,))
_GETTERS = ("first", "second", "third")


def item_type(cx: Body, found: Type) -> Type | None:
    """None if it cannot be iterated."""
    if found == OBJECT or found.present == NEVER:
        return found.present
    if found.name == "union":
        items = [item for option in found.present.options if (item := item_type(cx, option))]
        return cx.lattice.join(*items) if items else None
    if above := cx.lattice.as_a(found, ITERABLE):
        return above.args[0]
    if found.name == "instance" and not found.ref.is_container:
        return items_of_class(cx, found.ref)
    if found.name == "type" and found.args[0].name == "instance" and found.args[0].ref.kind == "enum":
        return found.args[0]
    for above in cx.lattice.ancestors(found):
        for entry in cx.library.entries(above.name, "__iter__"):
            return item_type(cx, substitute(entry.signature[1], cx.library.variables_of(above)))
    return None


def items_of_class(cx: Body, cls: Class) -> Type | None:
    if iterator := cls.method("__iter__"):
        result = iterator.result.type
        return item_type(cx, result) if result.name != "instance" else NEVER
    if cls.is_tuple:
        return cx.lattice.join(*(each.slot.type for name in cls.fields if (each := cls.attribute(name))))
    indexer = cls.method("__next__") or cls.method("__getitem__")
    return indexer.result.type if indexer else None


def iterated(cx: Body, code: Code) -> tuple[Code, Type]:
    """As a Java Iterable, with the type of its items."""
    code = conversions.known(cx, mixed.settled(cx, code), generic("list", NEVER))
    item = item_type(cx, code.type)
    if item is None:
        code, item = conversions.boxed(cx, code), OBJECT
    return conversions.convert(cx, code, generic("Iterable", item)), stored(item)


def iterator(cx: Body, code: Code) -> Code:
    items, item = iterated(cx, code)
    return Code(f"Generator.from({items.text})", generic("Iterator", item))


def item_place(cx: Body, code: Code) -> Callable[[Type], None] | None:
    place, found = code.place, code.type.present
    if not place or len(found.args) != 1 or found.name in ("fixed", "type"):
        return None
    return lambda item: place(generic(found.name, item))


def adapted(cx: Body, code: Code, target: Type) -> Code | None:
    """What Java does not see as an Iterable, as one. For an Iterator, the value must be its own."""
    code = mixed.settled(cx, code)
    source, item = cx.lattice.view(code.type), item_type(cx, code.type)
    if cx.lattice.as_a(source, target):
        return code
    if source.name == "instance" and target.name == "Iterator" and (advance := source.ref.method("__next__")):
        return Code(f"Protocols.advancing({code.at(PRIMARY)}::{advance.java_name})", generic("Iterator", item or NEVER))
    if item is None or target.name == "Iterator":
        return None
    if source.name == "type":
        return Code(f"Lists.of({class_name(item.ref)}.values())", generic("list", instance(item.ref)))
    if source.name == "instance" and source.ref.is_container:
        return members.method(cx, code, "__iter__", given())
    if source.name == "instance" and (source.ref.method("__iter__") or not source.ref.is_tuple):
        return code.but(type=generic("Iterable", item), loose=True, place=None, wide=None, seen=None)
    if source.name == "instance":
        return other_forms.underlying(cx, code)
    if source == OBJECT:
        items = members.library_method(cx, conversions.boxed(cx, code), OBJECT, "__iter__", given())
        return items and mixed.narrowed(cx, items, generic("Iterable", item))
    return members.method(cx, code, "__iter__", given())


def item_of(cx: Body, code: Code, index: int) -> Code:
    """Of a tuple whose length is known."""
    if code.items:
        return code.items[index]
    found = cx.lattice.view(code.type)
    place, item = code.place, found.args[index]

    def widen(wider: Type) -> None:
        if place:
            place(found.with_args(wider if at == index else each for at, each in enumerate(found.args)))

    if len(found.args) in (2, 3):
        return Code(f"{code.at(PRIMARY)}.{_GETTERS[index]}()", item, plain=code.plain, boxed=True, place=widen)
    common = cx.lattice.join(*found.args)
    return mixed.narrowed(cx, Code(f"{code.at(PRIMARY)}.get({index})", common, plain=code.plain, boxed=True), item)


def tuple_of(cx: Body, items: Sequence[Code]) -> Code:
    items = [mixed.settled(cx, each) for each in items]
    types = [each.type for each in items]
    natural = generic("fixed", *types) if 0 < len(types) <= MAX_FIXED else generic("tuple", cx.lattice.join(*types))

    def rebuild(want: Type) -> Code | None:
        kin = cx.lattice.view(want) if not cx.lattice.is_mixed(want) else cx.lattice.kindred(natural, want) or natural
        if kin.name == "fixed" and len(kin.args) != len(items):
            raise Mismatch(f"A tuple of {len(items)} is passed where the type is {want}.")
        if kin.name == "fixed" and len(items) in (2, 3):
            parts = [conversions.convert(cx, each, wanted) for each, wanted in zip(items, kin.args, strict=True)]
            spelled = ", ".join(cx.java(each, True) for each in kin.args)
            witness = f"<{spelled}>" if any(each.loose for each in parts) else ""
            text = f"{'Pair' if len(items) == 2 else 'Triple'}.{witness}of({', '.join(each.text for each in parts)})"
            return Code(text, want, loose=kin != want.present, items=tuple(items))
        if not cx.lattice.as_a(generic("tuple", NEVER), kin) and kin.name != "fixed":
            return None
        wanted = kin.args if kin.name == "fixed" else kin.args * len(items)
        item = cx.lattice.join(*kin.args)
        parts = [
            conversions.convert(cx, conversions.convert(cx, *pair), item) for pair in zip(items, wanted, strict=True)
        ]
        return Code(listed(cx, "Tuple", item, parts), want, loose=kin.name not in ("tuple", "fixed"))

    return display(natural, rebuild).but(items=tuple(items))


def listed(cx: Body, factory: str, item: Type, parts: Sequence[Code]) -> str:
    spelled = cx.java(item, True)
    is_plain = parts and not any(each.loose or cx.java(each.type, True) != spelled for each in parts)
    # A lone null would be taken for the array of a variable argument list.
    texts = [f"({spelled}) null"] if [each.text for each in parts] == ["null"] else [each.text for each in parts]
    return f"{factory}.{'' if is_plain and not cx.memory.cautious else f'<{spelled}>'}of({', '.join(texts)})"


def display(natural: Type, rebuild: Callable[[Type], Code | None]) -> Code:
    """A literal is only written when its destination is known, since that decides the types of its items."""
    return Code("", natural, rebuild=rebuild)
