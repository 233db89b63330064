"""Arithmetic, comparison, concatenation and assignment."""

import operator as python
from itertools import pairwise

from skeletrans.languages.java import tree
from skeletrans.languages.java.symbols import BOXES, NUMERIC, PRIMITIVES, Type
from skeletrans.rules.java_csharp.bodies.conversions import convert, fits, typed, value_as, widens
from skeletrans.rules.java_csharp.bodies.variables import place
from skeletrans.rules.java_csharp.plan.nullability import is_null
from skeletrans.rules.java_csharp.scope import Scope
from skeletrans.rules.java_csharp.spelling import escape_text, quoted
from skeletrans.rules.java_csharp.target import Code, Precedence, Unsupported, cast, continued
from skeletrans.rules.java_csharp.type_names import representative

_BINARY = {
    "MULTIPLY": ("*", Precedence.MULTIPLICATIVE),
    "DIVIDE": ("/", Precedence.MULTIPLICATIVE),
    "REMAINDER": ("%", Precedence.MULTIPLICATIVE),
    "PLUS": ("+", Precedence.ADDITIVE),
    "MINUS": ("-", Precedence.ADDITIVE),
    "LEFT_SHIFT": ("<<", Precedence.SHIFT),
    "RIGHT_SHIFT": (">>", Precedence.SHIFT),
    "UNSIGNED_RIGHT_SHIFT": (">>>", Precedence.SHIFT),
    "LESS_THAN": ("<", Precedence.RELATIONAL),
    "GREATER_THAN": (">", Precedence.RELATIONAL),
    "LESS_THAN_EQUAL": ("<=", Precedence.RELATIONAL),
    "GREATER_THAN_EQUAL": (">=", Precedence.RELATIONAL),
    "EQUAL_TO": ("==", Precedence.EQUALITY),
    "NOT_EQUAL_TO": ("!=", Precedence.EQUALITY),
    "AND": ("&", Precedence.BIT_AND),
    "XOR": ("^", Precedence.BIT_XOR),
    "OR": ("|", Precedence.BIT_OR),
    "CONDITIONAL_AND": ("&&", Precedence.AND),
    "CONDITIONAL_OR": ("||", Precedence.OR),
}
_UNARY = {"UNARY_MINUS": "-", "UNARY_PLUS": "+", "BITWISE_COMPLEMENT": "~", "LOGICAL_COMPLEMENT": "!"}
_CAN_OVERFLOW = {"PLUS": python.add, "MINUS": python.sub, "MULTIPLY": python.mul}
_TEXT = "java.lang.String"


def _primitive(type_: Type) -> Type:
    return PRIMITIVES[type_.unboxed or "int"]


def _promoted(left: Type, right: Type) -> Type:
    if left.unboxed == "boolean":
        return PRIMITIVES["boolean"]
    return PRIMITIVES[max(left.unboxed or "int", right.unboxed or "int", "int", key=NUMERIC.index)]


def _operand(scope: Scope, node: tree.Node) -> Code:
    return value_as(scope, node, _primitive(node.type))


def _right_operand(scope: Scope, name: str, node: tree.Node) -> Code:
    if name.endswith("SHIFT") and node.type.unboxed == "long":
        return value_as(scope, node, PRIMITIVES["int"])
    if name in ("DIVIDE", "REMAINDER") and node.constant == 0 and isinstance(node.constant, int):
        # C# refuses to compile a division by a constant zero.
        return scope.call("Math.Abs", scope.expression(node).text)
    return _operand(scope, node)


def binary(scope: Scope, node: tree.Binary) -> Code:
    left, right = node.left_operand, node.right_operand
    if node.operator == "PLUS" and node.type.name == _TEXT:
        return _concatenation(scope, node)
    symbol, level = _BINARY[node.operator]
    if level == Precedence.EQUALITY and not (left.type.primitive or right.type.primitive):
        return _identity(scope, node, symbol)
    if level == Precedence.EQUALITY and not (left.type.unboxed and right.type.unboxed):
        shared = left.type if left.type.primitive else right.type
        first, second = value_as(scope, left, shared), value_as(scope, right, shared)
    else:
        first, second = _operand(scope, left), _right_operand(scope, node.operator, right)
    tail = f"{symbol} {second.at(level + 1)}"
    text = first.at(level) + (continued(tail) if scope.starts_line(left, right.start) else f" {tail}")
    a, b = left.constant, right.constant
    fold = _CAN_OVERFLOW.get(node.operator)
    if fold and isinstance(a, int) and isinstance(b, int) and not fits(fold(a, b), node.type.kind):
        return Code(f"unchecked({text})")
    return Code(text, level)


def _identity(scope: Scope, node: tree.Binary, symbol: str) -> Code:
    operands = (node.left_operand, node.right_operand)
    first, second = (scope.expression(operand) for operand in operands)
    types = [representative(operand.type) for operand in operands]
    names = [scope.types(type_) for type_ in types]
    program = scope.plan.program
    by_reference = [
        type_.kind == "array" or type_.symbol.declared or name == "object"
        for type_, name in zip(types, names, strict=True)
    ]
    may_be_value = [
        type_.kind == "variable" or type_.name in BOXES or name in ("object", "ValueType") or name.endswith("?")
        for type_, name in zip(types, names, strict=True)
    ]
    same_enum = names[0] == names[1] and (
        program.is_plain_enum(types[0].symbol) or (names[0].endswith("?") and types[0].name not in BOXES)
    )
    comparable = (
        names[0] == names[1]
        or not any("<" in name or type_.kind == "variable" for type_, name in zip(types, names, strict=True))
        or "object" in names
    )
    if (
        any(map(is_null, operands))
        or same_enum
        or types[0].name == "java.lang.Class" == types[1].name
        or (all(by_reference) and comparable and not all(may_be_value))
    ):
        return Code(
            f"{first.at(Precedence.RELATIONAL)} {symbol} {second.at(Precedence.RELATIONAL)}", Precedence.EQUALITY
        )
    delegates = any(scope.plan.library[type_.symbol].delegate for type_ in types)
    helper = "Equality.AreSame" if all(may_be_value) else "Equals" if delegates else "ReferenceEquals"
    values = [typed(scope, code, operand.type).text for code, operand in zip((first, second), operands, strict=True)]
    same = scope.call(helper, *values)
    return same if symbol == "==" else Code(f"!{same.text}", Precedence.UNARY)


def _terms(node: tree.Node) -> list[tree.Node]:
    terms: list[tree.Node] = []
    while isinstance(node, tree.Binary) and node.operator == "PLUS" and node.type.name == _TEXT:
        terms.append(node.right_operand)
        node = node.left_operand
    return [node, *reversed(terms)]


def _concatenation(scope: Scope, node: tree.Node) -> Code:
    terms = _terms(node)
    if node.constant is not None:
        if any(term.type.name != _TEXT for term in terms):
            return Code(quoted(str(node.constant)))
        texts = [scope.expression(term).at(Precedence.MULTIPLICATIVE) for term in terms]
        breaks = [scope.starts_line(before, term.start) for before, term in pairwise(terms)]
        rest = (
            continued(f"+ {text}") if broken else f" + {text}" for text, broken in zip(texts[1:], breaks, strict=True)
        )
        return Code(texts[0] + "".join(rest), Precedence.ADDITIVE)
    return interpolated(scope, terms)


def interpolated(scope: Scope, terms: list[tree.Node]) -> Code:
    """Java's text for null, booleans and numbers is not .NET's, so the support code formats each hole."""
    lines = [""]
    for before, term in zip([None, *terms], terms, strict=False):
        if before and lines[-1] and scope.starts_line(before, term.start):
            lines.append("")
        if isinstance(term, tree.Literal) and (isinstance(term.constant, str) or term.type.kind == "char"):
            text = term.constant if isinstance(term.constant, str) else chr(int(term.constant or 0))
            lines[-1] += escape_text(text).replace("{", "{{").replace("}", "}}")
        else:
            code = typed(scope, scope.expression(tree.bare(term)), term.type)
            lines[-1] += "{" + (f"({code.text})" if code.text.startswith("global::") else code.at(Precedence.OR)) + "}"
    first, *rest = (f'$"{line}"' for line in lines)
    return scope.call("JavaText.Of", first + "".join(continued(f"+ {line}") for line in rest))


def unary(scope: Scope, node: tree.Unary) -> Code:
    if node.operator in _UNARY:
        sign, operand = _UNARY[node.operator], _operand(scope, node.expression)
        text = sign + (f"({operand.text})" if operand.text[0] == sign != "!" else operand.at(Precedence.UNARY))
        constant = node.expression.constant
        overflows = sign == "-" and isinstance(constant, int) and not fits(-constant, node.type.kind)
        return Code(f"unchecked({text})") if overflows else Code(text, Precedence.UNARY)
    sign = "++" if node.operator.endswith("INCREMENT") else "--"
    target = place(scope, node.expression)[0].text
    if (
        node.expression.type.unboxed in ("int", "long")
        and not node.expression.type.primitive
        and _can_repeat(node.expression)
    ):
        # C# would let null stay null.
        changed = f"{target} = {target}.Unbox() {sign[0]} 1"
        if node.operator.startswith("PRE"):
            return Code(changed, Precedence.ASSIGNMENT)
        return Code(f"({changed}) {'-' if sign == '++' else '+'} 1", Precedence.ADDITIVE)
    return Code(target + sign) if node.operator.startswith("POST") else Code(sign + target, Precedence.UNARY)


def assignment(scope: Scope, node: tree.Assignment) -> Code:
    target, type_ = place(scope, node.variable)
    return Code(f"{target.text} = {value_as(scope, node.expression, type_).text}", Precedence.ASSIGNMENT)


def _can_repeat(node: tree.Node) -> bool:
    effects = tree.MethodInvocation | tree.Assignment | tree.CompoundAssignment | tree.NewClass
    return not any(isinstance(part, effects) or part.operator.endswith("CREMENT") for part in node.walk())


def compound_assignment(scope: Scope, node: tree.CompoundAssignment) -> Code:
    name = node.operator.removesuffix("_ASSIGNMENT")
    symbol, level = _BINARY[name]
    target, type_ = place(scope, node.variable)
    value, kind = node.expression, type_.unboxed
    if not kind:
        # Appending to null gives "null..." in Java.
        local = tree.bare(node.variable).symbol.kind == "local_variable"
        if (not local or scope.plan.nullable.may_be_null(node.variable)) and _can_repeat(node.variable):
            return Code(
                f"{target.text} = {interpolated(scope, [node.variable, *_terms(value)]).text}", Precedence.ASSIGNMENT
            )
        plain = isinstance(value.constant, str) or value.type.kind == "char" or len(_terms(value)) > 1
        text = (
            scope.expression(value)
            if plain
            else scope.call("JavaText.Of", typed(scope, scope.expression(value), value.type).text)
        )
        return Code(f"{target.text} += {text.text}", Precedence.ASSIGNMENT)
    right = _right_operand(scope, name, value)
    wide = _promoted(type_, type_ if name.endswith("SHIFT") else value.type)
    if type_.primitive and (
        wide.kind == kind or (widens(value.type.unboxed or "int", kind) and not name.endswith("SHIFT"))
    ):
        return Code(f"{target.text} {symbol}= {right.text}", Precedence.ASSIGNMENT)
    if _can_repeat(node.variable):
        left = convert(scope, target, type_, _primitive(type_))
        result = convert(scope, Code(f"{left.at(level)} {symbol} {right.at(level + 1)}", level), wide, PRIMITIVES[kind])
        return Code(f"{target.text} = {result.text}", Precedence.ASSIGNMENT)
    if type_.primitive and wide.kind in ("int", "long") and symbol in "+-*&|^":
        # These keep their low bits whether the operand is narrowed before or after.
        return Code(f"{target.text} {symbol}= unchecked({cast(scope.types(type_), right).text})", Precedence.ASSIGNMENT)
    raise Unsupported("A narrowing compound assignment has a target with side effects.")
