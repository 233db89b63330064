"""Equality, identity, order and membership."""

import ast

from skeletrans.rules.python_java.bodies import (
    conversions,
    displays,
    iteration,
    logic,
    members,
    operators,
    other_forms,
    variables,
)
from skeletrans.rules.python_java.bodies.context import Body
from skeletrans.rules.python_java.code import EQUALITY, PRIMARY, RELATION, SHIFT, UNARY, Code, boolean, given
from skeletrans.rules.python_java.spelling import is_primitive
from skeletrans.rules.python_java.types import BIG, BOOL, FLOAT, INT, NEVER, NONE, OBJECT, Type, generic, stored

_ORDERS = {
    ast.Lt: ("lt", "gt", "<"),
    ast.LtE: ("le", "ge", "<="),
    ast.Gt: ("gt", "lt", ">"),
    ast.GtE: ("ge", "le", ">="),
}
_BY_VALUE = ("str", "int", "big", "bool", "bytes", "None", "Never")
_CONTAINERS = ("list", "set", "dict", "fixed", "tuple")


def comparison(cx: Body, node: ast.Compare) -> Code:
    left, parts = displays.operand(cx, node.left), []
    for index, (operator, value) in enumerate(zip(node.ops, node.comparators, strict=True)):
        with cx.changed(conditional=cx.conditional or index > 0):
            right = later = displays.operand(cx, value)
            if index < len(node.ops) - 1:
                right, later = variables.reusable(cx, right)
            parts.append(compared(cx, operator, left, right).but(effects=left.effects or right.effects))
        left = later
    return parts[0] if len(parts) == 1 else logic.joined([logic.truth(cx, each) for each in parts], True)


def compared(cx: Body, operator: ast.cmpop, left: Code, right: Code) -> Code:
    match operator:
        case ast.Eq():
            return equal(cx, left, right)
        case ast.NotEq():
            view = cx.lattice.view(left.type)
            if view.name == "instance" and view.ref.method("__ne__") and not left.type.nullable:
                return members.required(cx, left, "__ne__", given(right))
            return logic.negated(equal(cx, left, right))
        case ast.Is():
            return identical(cx, left, right)
        case ast.IsNot():
            return logic.negated(identical(cx, left, right))
        case ast.In():
            return contains(cx, right, left)
        case ast.NotIn():
            return logic.negated(contains(cx, right, left))
    return _ordered(cx, *_ORDERS[type(operator)], left, right)


def is_none(cx: Body, code: Code) -> Code:
    if code.invoke:
        return boolean(False)
    code = conversions.as_value(cx, code if code.type == NEVER and code.text else conversions.known(cx, code))
    if is_primitive(code.type) and not code.boxed:
        return Code(f"Objects.isNull({code.text})", BOOL) if code.effects else boolean(False)
    while code.wide:
        code = code.wide
    return Code(f"{code.at(RELATION)} == null", BOOL, EQUALITY)


def java_equality(cx: Body, left: Code, right: Code) -> Type | None:
    """The type that both can be given so that `equals` means what `==` does."""
    first, second = (cx.lattice.view(each.type) for each in (left, right))
    if any(cx.lattice.is_mixed(each.type) for each in (left, right)) or not _alike(cx, first, second):
        return None
    return stored(cx.lattice.join(left.type, right.type))


def _alike(cx: Body, first: Type, second: Type) -> bool:
    first, second = stored(first).present, stored(second).present
    if NEVER in (first, second):
        return True
    if first.name == second.name == "instance":
        return first.ref.top is second.ref.top and not first.ref.is_tuple and first.ref.kind != "record"
    if first.name != second.name or len(first.args) != len(second.args):
        return False
    return first.name in (*_BY_VALUE, *_CONTAINERS) and all(
        map(_alike, [cx] * len(first.args), first.args, second.args)
    )


def equal(cx: Body, left: Code, right: Code) -> Code:
    if "null" in (left.text, right.text):
        other = right if left.text == "null" else left
        if not (other.type.name == "instance" and other.type.ref.method("__eq__")):
            return is_none(cx, other)
    if NEVER in (left.type, right.type):
        left, right = operators.operands(cx, left, right)
    if left.type.name == right.type.name == "type":
        return identical(cx, left, right)
    is_rounded = {left.type, right.type} == {INT, FLOAT}  # Java would make the long a double first.
    is_alike = (left.type == BOOL) == (right.type == BOOL) and not is_rounded
    if is_primitive(left.type) and is_primitive(right.type) and is_alike:
        unboxed = f"({cx.java(left.type)}) {left.at(UNARY)}" if left.boxed and right.boxed else left.at(RELATION)
        return Code(f"{unboxed} == {right.at(RELATION)}", BOOL, EQUALITY)
    if not (common := java_equality(cx, left, right)):
        return Code(f"Values.equal({conversions.boxed(cx, left).text}, {conversions.boxed(cx, right).text})", BOOL)
    first, second = (conversions.convert(cx, each, common) for each in (left, right))
    if common.present.name == "instance" and common.present.ref.kind == "enum":
        return Code(f"{first.at(RELATION)} == {second.at(RELATION)}", BOOL, EQUALITY)
    if isinstance(right.constant, str) and not isinstance(left.constant, str):
        return Code(f"{second.at(PRIMARY)}.equals({first.text})", BOOL)
    if left.type.nullable or is_primitive(left.type):
        return Code(f"Objects.equals({first.text}, {second.text})", BOOL)
    return Code(f"{first.at(PRIMARY)}.equals({second.text})", BOOL)


def identical(cx: Body, left: Code, right: Code) -> Code:
    if isinstance(left.constant, bool) or left.text == "null":
        left, right = right, left
    if right.text == "null":
        return is_none(cx, left)
    left = conversions.known(cx, left, right.type)
    if isinstance(right.constant, bool):
        if left.type == BOOL:
            return left if right.constant else logic.negated(left)
        return Code(f"Boolean.{right.text.upper()}.equals({conversions.boxed(cx, left).text})", BOOL)
    if is_primitive(left.type) and is_primitive(right.type):
        return equal(cx, left, right)
    first, second = conversions.boxed(cx, left), conversions.boxed(cx, right)
    is_plain = left.type.present == right.type.present and not left.type.present.args
    subject = first.at(RELATION) if is_plain or cx.lattice.is_mixed(left.type) else f"(Object) {first.at(UNARY)}"
    return Code(f"{subject} == {second.at(RELATION)}", BOOL, EQUALITY)


def _ordered(cx: Body, name: str, reflected: str, sign: str, left: Code, right: Code) -> Code:
    left, right = operators.operands(cx, left, right)
    if operators.is_number(cx, left) and operators.is_number(cx, right):
        kind = operators.common_number(cx, left, right)
        if kind in (INT, FLOAT):
            first, second = (
                each
                if is_primitive(each.type.present) and each.type.present != BOOL
                else conversions.convert(cx, each, kind)
                for each in (left, right)
            )
            return Code(f"{first.at(SHIFT)} {sign} {second.at(SHIFT)}", BOOL, RELATION)
        left, right = (
            conversions.convert(cx, left, kind),
            conversions.convert(cx, right, kind if kind == BIG else right.type),
        )
    mine, theirs = (cx.lattice.view(each.type) for each in (left, right))
    if not (mine.name == "instance" and mine.ref.method(f"__{name}__")):
        if theirs.name == "instance" and theirs.ref.method(f"__{reflected}__"):
            return members.required(cx, right, f"__{reflected}__", given(left))
        inner = [other_forms.underlying(cx, each) for each in (left, right)]
        if any(inner):
            return _ordered(cx, name, reflected, sign, inner[0] or left, inner[1] or right)
    return members.required(cx, left, f"__{name}__", given(right))


def contains(cx: Body, container: Code, item: Code) -> Code:
    if item.effects and container.effects:  # Java's text has the container first.
        first, later = variables.reusable(cx, item, "item")
        found = contains(cx, container, later.but(effects=False))
        return found if first is later else Code(f"Casts.after({first.text}, {found.text})", BOOL)
    container = conversions.known(cx, container, generic("list", item.type))
    if container.items is not None and container.type.name != "set":
        container = displays.collection_of(cx, "list", list(container.items))
    view = cx.lattice.view(members.typed(cx, container.but(text=container.text or "?"), "__contains__").type)
    if not members.has_member(cx, view, "__contains__") and view != OBJECT and iteration.item_type(cx, view):
        items, _ = iteration.iterated(cx, container)
        return Code(f"Protocols.contains({items.text}, {conversions.boxed(cx, item).text})", BOOL)
    if item.type == NONE and item.text != "null":
        item = conversions.boxed(cx, item)
    return logic.truth(cx, members.required(cx, container, "__contains__", given(item)))
