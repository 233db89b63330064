"""Reading, assigning and deleting by index, by key and by slice."""

import ast

from skeletrans.rules.python_java.bodies import (
    calls,
    conversions,
    displays,
    iteration,
    library_calls,
    members,
    variables,
)
from skeletrans.rules.python_java.bodies.context import Body
from skeletrans.rules.python_java.code import NULL, VARIES, Code, Unsupported, given
from skeletrans.rules.python_java.plan.program import EVIDENCE
from skeletrans.rules.python_java.plan.symbols import Class
from skeletrans.rules.python_java.spelling import class_name
from skeletrans.rules.python_java.types import NEVER, STR, Type, generic, instance, mentions


def keys_of(cx: Body, node: ast.expr) -> list[Code]:
    """One key, or the two or three bounds of a slice."""
    if not isinstance(node, ast.Slice):
        return [displays.operand(cx, node)]
    bounds = [node.lower, node.upper, *([node.step] if node.step else [])]
    return [cx.expression(each) if each else NULL for each in bounds]


def subscript(cx: Body, node: ast.Subscript) -> Code:
    holder = cx.expression(node.value)
    if isinstance(cls := holder.symbol, Class) and holder.invoke:
        if cls.kind != "enum":
            return holder
        name = conversions.convert(cx, cx.expression(node.slice), STR)
        return Code(f"Members.named({class_name(cls)}.values(), {name.text})", instance(cls))
    return read(cx, holder, keys_of(cx, node.slice), cx.seen(node))


def _container(cx: Body, holder: Code, keys: list[Code]) -> Code:
    if holder.type == NEVER and cx.program.phase > EVIDENCE and keys[0].type == STR:
        conversions.known(cx, holder, generic("dict", STR, NEVER))
    return members.typed(cx, holder, "__getitem__")


def read(cx: Body, holder: Code, keys: list[Code], seen: Type | None = None) -> Code:
    holder = _container(cx, holder, keys)
    view = cx.lattice.view(holder.type)
    is_named = view.name == "instance" and view.ref.is_tuple and not view.ref.method("__getitem__")
    if is_named and len(keys) == 1 and _is_index(keys[0], len(view.ref.fields)):
        return members.attribute(cx, holder, view.ref.fields[keys[0].constant], None)
    if view.name == "fixed" and len(keys) == 1 and _is_index(keys[0], len(view.args)):
        return iteration.item_of(cx, holder.but(items=None), keys[0].constant % len(view.args))
    if view.name == "fixed" and len(keys) > 1 and all(each.constant is not VARIES for each in keys):
        indexes = range(len(view.args))[slice(*(each.constant for each in keys))]
        first, later = variables.reusable(cx, holder.but(items=None), "whole")
        return iteration.tuple_of(
            cx, [iteration.item_of(cx, later if at else first, each) for at, each in enumerate(indexes)]
        )
    return _apply(cx, holder, "get", keys, [], seen if not mentions(seen, "big") else None)


def _is_index(key: Code, length: int) -> bool:
    return isinstance(key.constant, int) and -length <= key.constant < length


def write(cx: Body, holder: Code, keys: list[Code], value: Code) -> Code:
    return _apply(cx, _container(cx, holder, keys), "set", keys, [value])


def delete(cx: Body, holder: Code, keys: list[Code]) -> Code:
    return _apply(cx, _container(cx, holder, keys), "del", keys, [])


def _apply(cx: Body, holder: Code, verb: str, keys: list[Code], rest: list[Code], seen: Type | None = None) -> Code:
    view = cx.lattice.view(holder.type)
    if len(keys) > 1 and view.name == "instance" and (own := view.ref.method(f"__{verb}item__")):
        maker = cx.library.entries("builtins", "slice")
        if not maker:
            raise Unsupported("A slice is passed as an object.", "slice")
        made = library_calls.call(cx, maker, given(*keys))
        assert made
        return calls.call_function(cx, own, given(made, *rest, seen=seen), holder)
    return members.required(
        cx, holder, f"__{verb}{'slice' if len(keys) > 1 else 'item'}__", given(*keys, *rest, seen=seen)
    )
