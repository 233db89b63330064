"""Values as text: `str`, `repr` and f-strings."""

import ast

from skeletrans.rules.python_java.bodies import conversions, displays, members
from skeletrans.rules.python_java.bodies.context import Body
from skeletrans.rules.python_java.code import PRODUCT, SUM, Code, given
from skeletrans.rules.python_java.spelling import literal
from skeletrans.rules.python_java.types import BOOL, FLOAT, NEVER, OBJECT, STR, Type, mentions


def notice_ints(cx: Body, code: Code) -> None:
    """Here it would show if an int had been made a double."""
    if cx.is_exercised and cx.program.made_doubles and _hides_ints(cx, code.type, code.seen or NEVER):
        cx.program.shows_ints = True


def _hides_ints(cx: Body, found: Type, seen: Type) -> bool:
    """Nothing is observed inside the `__repr__` of a data class, so any of its doubles may be one."""
    if found == FLOAT:
        return any(each.is_numeric and each != FLOAT for each in seen.options)
    if found.name == "instance":
        return any(
            (each := found.ref.attribute(name)) and mentions(each.slot.type, "float") for name in found.ref.fields
        )
    if found.name == "union":
        return any(_hides_ints(cx, each, seen) for each in found.args)
    kin = cx.lattice.kindred(found, seen) or NEVER
    parts = kin.args if len(kin.args) == len(found.args) else [cx.lattice.join(*kin.args)] * len(found.args)
    return any(_hides_ints(cx, *pair) for pair in zip(found.args, parts, strict=True))


def shown(cx: Body, code: Code, method: str, *passed: Code) -> Code:
    notice_ints(cx, code)
    code = conversions.known(cx, code, OBJECT)
    view = cx.lattice.view(code.type)
    is_own = view.name == "instance" and view.ref.method(method)
    if code.type.nullable or view == BOOL or cx.lattice.is_mixed(code.type) or (view.name == "instance" and not is_own):
        made = members.library_method(cx, conversions.boxed(cx, code), OBJECT, method, given(*passed))
        assert made
        return made
    return conversions.convert(cx, members.required(cx, code, method, given(*passed)), STR)


def text(cx: Body, code: Code) -> Code:
    if code.type == STR:
        return conversions.as_value(cx, code)
    if code.type.is_integer and code.text:
        return Code(f"String.valueOf({code.text})", STR)
    return shown(cx, code, "__str__")


def joined_string(cx: Body, node: ast.JoinedStr) -> Code:
    parts = [_field(cx, each) if isinstance(each, ast.FormattedValue) else cx.expression(each) for each in node.values]
    if len(parts) < 2:
        return text(cx, parts[0]) if parts else literal("")
    if parts[0].type != STR and parts[1].type != STR:
        parts[0] = text(cx, parts[0])
    return Code(
        " + ".join([parts[0].at(SUM if parts[0].type == STR else PRODUCT), *(each.at(PRODUCT) for each in parts[1:])]),
        STR,
        SUM,
    )


def _field(cx: Body, node: ast.FormattedValue) -> Code:
    """An integer is left for Java's concatenation, which writes it as Python does."""
    value = displays.operand(cx, node.value)
    if node.conversion == ord("a"):
        value = members.required(cx, shown(cx, value, "__repr__"), "__ascii__", given())
    elif node.conversion >= 0:
        value = text(cx, value) if node.conversion == ord("s") else shown(cx, value, "__repr__")
    view = cx.lattice.view(value.type)
    if node.format_spec or (view.name == "instance" and view.ref.method("__format__")):
        return shown(cx, value, "__format__", cx.expression(node.format_spec) if node.format_spec else literal(""))
    return conversions.as_value(cx, value) if value.type.is_integer else text(cx, value)
