"""Arithmetic, which never overflows in silence."""

import ast
import operator as python

from skeletrans.rules.python_java.bodies import conversions, displays, logic, members, mixed, other_forms, variables
from skeletrans.rules.python_java.bodies.context import Body
from skeletrans.rules.python_java.code import BITWISE, PRODUCT, SUM, UNARY, Code, Mismatch, expression, given
from skeletrans.rules.python_java.spelling import literal
from skeletrans.rules.python_java.types import (
    BIG,
    BOOL,
    COUNT,
    FLOAT,
    INT,
    NEVER,
    NUMBER,
    OBJECT,
    SMALL,
    STR,
    Type,
    mentions,
    stored,
)

NAMES = {
    ast.Add: "add",
    ast.Sub: "sub",
    ast.Mult: "mul",
    ast.Div: "truediv",
    ast.FloorDiv: "floordiv",
    ast.Mod: "mod",
    ast.Pow: "pow",
    ast.LShift: "lshift",
    ast.RShift: "rshift",
    ast.BitAnd: "and",
    ast.BitOr: "or",
    ast.BitXor: "xor",
    ast.MatMult: "matmul",
}
_SIGNS = {"add": "+", "sub": "-", "and": "&", "or": "|", "xor": "^"}
_STEP = 1024  # No length is this close to the end of an int.


def binary_operation(cx: Body, node: ast.BinOp) -> Code:
    """A long sum leans to the left, and is read without recursion."""
    spine = [node]
    while isinstance(spine[-1].left, ast.BinOp):
        spine.append(spine[-1].left)
    left = displays.operand(cx, spine[-1].left)
    for each in reversed(spine):
        right = displays.operand(cx, each.right)
        made = binary(cx, NAMES[type(each.op)], left, right, cx.seen(each))
        left = made.but(seen=cx.seen(each), effects=left.effects or right.effects)
    return left


def operands(cx: Body, left: Code, right: Code) -> tuple[Code, Code]:
    """One whose type nothing else shows is taken to be like the other."""
    left, right = mixed.settled(cx, left), mixed.settled(cx, right)
    return conversions.known(cx, left, _like(right)), conversions.known(cx, right, _like(left))


def _like(other: Code) -> Type:
    return other.type.present if other.type.present != NEVER else OBJECT


def is_number(cx: Body, code: Code) -> bool:
    view = cx.lattice.view(code.type)
    return view.is_numeric or view == BOOL


def common_number(cx: Body, left: Code, right: Code) -> Type:
    kinds = {stored(cx.lattice.view(each.type)) for each in (left, right)}
    return next((each for each in (FLOAT, NUMBER, BIG) if each in kinds), INT)


def binary(cx: Body, name: str, left: Code, right: Code, seen: Type | None = None) -> Code:
    if left.type != STR or name != "mod":
        left, right = operands(cx, left, right)
    if is_number(cx, left) and is_number(cx, right):
        return _arithmetic(cx, name, left, right, seen)
    if name == "add" and left.type == right.type == STR:
        return Code(f"{left.at(SUM)} + {right.at(PRODUCT)}", STR, SUM)
    if cx.lattice.is_mixed(left.type) and right.type.name == "instance" and (options := mixed.options_of(cx, left)):
        return mixed.dispatched(cx, left, options, lambda each: binary(cx, name, each, right))
    passed, reflected = given(right, seen=seen), given(left, seen=seen)
    asks_right = cx.lattice.view(right.type).name == "instance" and cx.lattice.view(left.type).name != "instance"
    if asks_right and name != "mod" and members.has_member(cx, cx.lattice.view(right.type), f"__r{name}__"):
        return members.required(cx, right, f"__r{name}__", given(variables.ahead_of(cx, left, right), seen=seen))
    is_library = cx.lattice.view(right.type) != OBJECT and is_number(cx, left)
    if is_library and (made := members.method(cx, right, f"__r{name}__", reflected)):
        return made
    if is_number(cx, left) and cx.lattice.is_mixed(right.type):
        left = conversions.boxed(cx, left).but(seen=None)
    made = members.method(cx, left, f"__{name}__", passed) or members.method(cx, right, f"__r{name}__", reflected)
    if not made and (inner := [other_forms.underlying(cx, each) for each in (left, right)]) != [None, None]:
        return binary(cx, name, inner[0] or left, inner[1] or right, seen)
    if not made:
        api = f"{cx.lattice.view(left.type).name}.__{name}__"
        raise Mismatch(f"There is no {name} of {left.type} and {right.type}.", "" if "instance" in api else api)
    return made


def _arithmetic(cx: Body, name: str, left: Code, right: Code, seen: Type | None) -> Code:
    if left.type == right.type == BOOL and name in ("and", "or", "xor"):
        return Code(f"{left.at(UNARY)} {_SIGNS[name]} {right.at(UNARY)}", BOOL, BITWISE)
    left, right = (conversions.convert(cx, each, SMALL) if each.type == BOOL else each for each in (left, right))
    kind = common_number(cx, left, right)
    if kind == INT and mentions(seen, "big"):
        kind = BIG
    if name == "pow" and kind.is_integer and (mentions(seen, "float", "number") or _is_negative(right)):
        kind = FLOAT if seen in (FLOAT, None) else NUMBER
    if kind == INT and (bounded := _bounded(name, left, right)):
        return bounded
    made = members.required(cx, conversions.convert(cx, left, kind), f"__{name}__", given(_as(cx, right, kind, name)))
    fits = right.type.present != BIG and (name == "mod" or (name == "and" and _is_natural(right)))
    return conversions.convert(cx, made, INT) if kind == BIG and fits else made


def _as(cx: Body, right: Code, kind: Type, name: str) -> Code:
    is_count = name in ("pow", "lshift", "rshift") and kind == BIG
    return right if is_count or kind == INT else conversions.convert(cx, right, kind)


def _is_negative(code: Code) -> bool:
    return isinstance(code.constant, int) and code.constant < 0


def _is_natural(code: Code) -> bool:
    return isinstance(code.constant, int) and code.constant >= 0


def _bounded(name: str, left: Code, right: Code) -> Code | None:
    """Plain operators, where the result cannot leave 64 bits."""
    kinds = (left.type, right.type)
    if name in ("add", "sub") and SMALL in kinds and set(kinds) <= {SMALL, COUNT}:
        is_step = any(isinstance(each.constant, int) and abs(each.constant) <= _STEP for each in (left, right))
        narrow = left.narrow and right.narrow
        head = f"(long) {left.at(UNARY)}" if narrow and not is_step else left.at(SUM)
        return Code(f"{head} {_SIGNS[name]} {right.at(PRODUCT)}", COUNT, SUM, narrow=narrow and is_step)
    if name == "mul" and kinds == (SMALL, SMALL):
        head = f"{left.text}L" if isinstance(left.constant, int) else f"(long) {left.at(UNARY)}"
        return Code(f"{head} * {right.at(UNARY)}", INT, PRODUCT)
    return None


def unary(cx: Body, node: ast.UnaryOp) -> Code:
    if isinstance(node.op, ast.Not):
        return logic.negated(logic.condition(cx, node.operand))
    name = {ast.USub: "neg", ast.UAdd: "pos", ast.Invert: "invert"}[type(node.op)]
    if isinstance(node.operand, ast.Constant) and isinstance(node.operand.value, int | float):
        return literal(getattr(python, name)(node.operand.value))
    value = conversions.known(cx, mixed.settled(cx, cx.expression(node.operand)), INT)
    if name == "pos" and value.type.is_numeric:
        return value
    if name == "neg" and value.type in (SMALL, COUNT):
        text = f"-({value.text})" if value.text.startswith("-") else f"-{value.at(UNARY)}"
        return expression(text, COUNT, narrow=value.narrow)
    return members.required(cx, value, f"__{name}__", given())
