"""Locals, fields, `this`, array elements and class literals."""

from skeletrans.languages.java import tree
from skeletrans.languages.java.symbols import PRIMITIVES, Type
from skeletrans.rules.java_csharp.bodies.conversions import convert, value_as
from skeletrans.rules.java_csharp.bodies.library_calls import Call, find, library_call
from skeletrans.rules.java_csharp.bodies.members import reach, receiver_of, static_prefix
from skeletrans.rules.java_csharp.scope import Scope
from skeletrans.rules.java_csharp.spelling import literal
from skeletrans.rules.java_csharp.target import Code, Precedence, Unsupported, cast
from skeletrans.rules.java_csharp.type_names import representative


def place(scope: Scope, node: tree.Node) -> tuple[Code, Type]:
    """Something that can be assigned to, and the type that it has in C#."""
    node = tree.bare(node)
    field = node.symbol
    if not field.is_field or not field.owner.declared or field.name in ("this", "super", "class"):
        return scope.expression(node), node.type
    name = scope.plan.names.of[field]
    if field.static:
        return Code(static_prefix(scope, field) + name), node.type
    receiver = receiver_of(scope, node)
    prefix, viewed = reach(scope, receiver, field, field.type)
    seen = receiver.type.as_super(field.owner) or field.owner.type
    return Code(prefix + name), viewed or field.type.substitute(seen.bindings)


def variable(scope: Scope, node: tree.Identifier | tree.MemberSelect) -> Code:
    symbol = node.symbol
    if isinstance(node, tree.MemberSelect):
        if node.identifier == "class":
            return type_of(scope, node.expression.type)
        if node.identifier == "this":
            return Code(scope.instance(lambda around: around is node.expression.type.symbol))
        if node.identifier == "super":
            raise Unsupported("C# cannot call the base method of an outer instance.")
        if node.identifier == "length" and node.expression.type.upper.kind == "array":
            return Code(f"{scope.expression(node.expression).primary}.Length")
    elif node.name in ("this", "super"):
        return Code(scope.this if node.name == "this" else "base")
    if not symbol.is_field:
        if symbol not in scope.locals:
            raise Unsupported(f"The variable {symbol.name} cannot be reached from this class.")
        return convert(scope, Code(scope.locals[symbol]), symbol.type, node.type)
    if symbol.owner.declared:
        code, type_ = place(scope, node)
        return convert(scope, code, type_, node.type)
    receiver = None if symbol.static else receiver_of(scope, node)
    if symbol.constant is not None and not find(scope.plan.library, symbol, None):
        return constant(symbol.constant, node.type)
    return library_call(scope, Call(symbol, symbol.type, node.type, receiver=receiver))


def constant(value: int | float | str, type_: Type) -> Code:
    text = literal(value, type_.kind)
    code = Code(text, Precedence.UNARY if text[0] == "-" else Precedence.PRIMARY)
    return cast("sbyte" if type_.kind == "byte" else "short", code) if type_.kind in ("byte", "short") else code


def type_of(scope: Scope, type_: Type) -> Code:
    if type_.kind != "class":
        return Code(f"typeof({scope.types(type_)})")
    table = scope.plan.library[type_.symbol]
    if table.class_literal:
        return Code(scope.types.library(table.class_literal))
    if type_.unboxed:
        return Code(f"typeof({scope.types(PRIMITIVES[type_.unboxed])})")
    return Code(f"typeof({scope.types.open_generic(type_.symbol)})")


def array_access(scope: Scope, node: tree.ArrayAccess) -> Code:
    array = scope.expression(node.expression)
    holder = f"({array.text})" if array.text.startswith("new ") else array.primary
    index = value_as(scope, node.index, PRIMITIVES["int"])
    element = representative(node.expression.type).element
    return convert(scope, Code(f"{holder}[{index.text}]"), element, node.type)
