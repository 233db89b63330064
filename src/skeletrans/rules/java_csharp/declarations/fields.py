"""Fields, constants, automatic properties and enum constants."""

from skeletrans.languages.java import tree
from skeletrans.languages.java.symbols import Symbol
from skeletrans.rules.java_csharp.bodies.calls import new_object
from skeletrans.rules.java_csharp.bodies.conversions import value_as
from skeletrans.rules.java_csharp.bodies.variables import constant
from skeletrans.rules.java_csharp.declarations.annotations import applied
from skeletrans.rules.java_csharp.declarations.context import ClassContext, words
from skeletrans.rules.java_csharp.declarations.junit import injected_value
from skeletrans.rules.java_csharp.declarations.signatures import java_name
from skeletrans.rules.java_csharp.plan.visibility import widest
from skeletrans.rules.java_csharp.printer import PENDING
from skeletrans.rules.java_csharp.scope import Scope
from skeletrans.rules.java_csharp.spelling import quoted, upper_snake
from skeletrans.rules.java_csharp.target import Code, Member, Unsupported


def pending_value(scope: Scope, type_name: str) -> str:
    return f"{scope.types.library('NotTranslated.Value')}<{type_name}>({PENDING})"


def initial_value(scope: Scope, node: tree.Variable) -> Code:
    field, value = node.symbol, node.initializer
    assert value
    if field.kind == "enum_constant" and isinstance(value, tree.NewClass):
        constants = [member for member in field.owner.members if member.kind == "enum_constant"]
        return new_object(scope, value, leading=(quoted(field.name), str(constants.index(field))))
    return value_as(scope, value, field.type)


def plain_enum_member(context: ClassContext, node: tree.Variable) -> Member:
    name = context.plan.names.of[node.symbol]
    renamed = [java_name(context.scope(), node.symbol.name)] if upper_snake(name) != node.symbol.name else []
    return Member("plain", f"{name},", above=context.comments(node) + renamed)


def field_member(context: ClassContext, node: tree.Variable) -> Member:
    field, plan = node.symbol, context.plan
    scope = context.scope(field.static)
    getter = plan.names.getter_of.get(field)
    type_name = scope.types.declared(getter or field, field.type)
    above = context.comments(node)
    if field.static and field.constant is not None:
        header = f"{plan.visibility.member(field)} const {type_name} {plan.names.of[field]}"
        return Member("plain", f"{header} = {_constant_value(scope, node)};", above=above)
    deferred = node in context.deferred[field.static]
    fixed = "final" in field.modifiers and (
        field.static or context.initializes_in_constructor or not context.deferred[False]
    )
    if getter:
        header = _automatic_property(context, field, getter, type_name, fixed)
        documented = context.comments(plan.program.methods[getter])
        above = documented if any(line.startswith("///") for line in documented) else above
    else:
        volatile = "volatile" in field.modifiers and _can_be_volatile(scope, field)
        header = words(
            plan.visibility.member(field),
            field.static and "static",
            fixed and "readonly",
            volatile and "volatile",
            type_name,
            plan.names.of[field],
        )
    above += applied(scope, node)
    if injected := injected_value(scope, node):
        return Member("plain", f"{header} = {injected};", above=above)
    if not node.initializer or deferred:
        return Member("plain", header + ("" if getter else ";"), above=above)
    member = Member("field", header, stub_value=pending_value(scope, type_name), above=above)
    with context.translating(member, scope, [node]):
        member.value = initial_value(scope, node).text
    return member


def _can_be_volatile(scope: Scope, field: Symbol) -> bool:
    return field.type.kind not in ("long", "double", "variable") and not scope.types(field.type).endswith("?")


def _constant_value(scope: Scope, node: tree.Variable) -> str:
    """The expression as written where C# can fold it too, and otherwise its value."""
    field, value = node.symbol, node.initializer
    assert value and field.constant is not None
    named = [part.symbol for part in value.walk() if part.symbol.is_field]
    if all(symbol.owner.declared for symbol in named):
        try:
            return value_as(scope, value, field.type).text
        except Unsupported:
            pass
    return constant(field.constant, field.type).text


def _automatic_property(context: ClassContext, field: Symbol, getter: Symbol, type_name: str, fixed: bool) -> str:
    plan = context.plan
    visibility, writes = plan.visibility, plan.program.writes[field]
    setter = plan.names.setter_of.get(field)
    writing = widest(visibility.within(field, writes), *([visibility.member(setter)] if setter else []))
    access = widest(visibility.member(getter), visibility.member(field), writing)
    accessor = f" {writing} set;" if writing != access else " set;"
    return f"{access} {type_name} {plan.names.of[field]} {{ get;{'' if fixed else accessor} }}"
