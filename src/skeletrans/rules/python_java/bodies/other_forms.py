"""Objects of the program that can stand in for a built-in: named tuples, enums with values, and mappings."""

from skeletrans.rules.python_java.bodies import closures, conversions, iteration, members, mixed, variables
from skeletrans.rules.python_java.bodies.context import Body
from skeletrans.rules.python_java.code import PRIMARY, Code, given
from skeletrans.rules.python_java.plan.symbols import Class
from skeletrans.rules.python_java.types import NEVER, OBJECT, STR, Type, generic


def mapping_type(cx: Body, found: Type) -> Type | None:
    """What `dict` would make of an object that has keys."""
    cls = found.ref if found.name == "instance" else None
    if not cls or not (keys := cls.method("keys")) or not (getter := cls.method("__getitem__")):
        return None
    return generic("dict", iteration.item_type(cx, keys.result.type) or NEVER, getter.result.type)


def as_mapping(cx: Body, code: Code, found: Type) -> Code:
    first, later = variables.reusable(cx, code, "mapping")
    keys, key = iteration.iterated(cx, members.required(cx, first, "keys", given()))
    value = closures.function_of(
        cx,
        [key],
        lambda passed: conversions.convert(
            cx, members.required(cx, later, "__getitem__", given(*passed)), found.args[1]
        ),
        ["key"],
    )
    witness = f"<{cx.java(key, True)}, {cx.java(found.args[1], True)}>"
    return Code(f"Generator.from({keys.text}).{witness}toMap(Function.identity(), {value.text})", found)


def underlying_type(cx: Body, found: Type) -> Type | None:
    """A named tuple is also a tuple, and some enums are also their values."""
    if found.name != "instance":
        return None
    cls: Class = found.ref
    if cls.is_tuple:
        return generic("fixed", *(each.slot.type for name in cls.fields if (each := cls.attribute(name))))
    if cls.markers & {"valued", "enum.IntEnum", "enum.StrEnum"}:
        return STR if "enum.StrEnum" in cls.markers else cls.attributes["value"].slot.type
    return None


def underlying(cx: Body, code: Code) -> Code | None:
    view = cx.lattice.view(code.type)
    if not (found := underlying_type(cx, view)):
        return None
    if view.ref.kind == "enum":
        return members.attribute(cx, code, "value", None)
    return mixed.narrowed(cx, Code(f"{code.at(PRIMARY)}.toTuple()", generic("tuple", OBJECT), plain=code.plain), found)
