"""Reaching a member of the project: its receiver, and the signature that it has from there."""

from dataclasses import dataclass

from skeletrans.languages.java import tree
from skeletrans.languages.java.symbols import Symbol, Type
from skeletrans.rules.java_csharp.bodies.conversions import convert, typed
from skeletrans.rules.java_csharp.plan.closures import holder_of
from skeletrans.rules.java_csharp.scope import Scope
from skeletrans.rules.java_csharp.target import Code, cast
from skeletrans.rules.java_csharp.type_names import is_view, representative


@dataclass(frozen=True)
class Receiver:
    code: Code
    type: Type
    implicit: bool = False


def receiver_of(scope: Scope, select: tree.Node) -> Receiver:
    """The object whose instance member an identifier or a member select names."""
    if isinstance(select, tree.MemberSelect):
        target = select.expression
        return Receiver(typed(scope, scope.expression(target), target.type), target.type)
    holder = holder_of(select.symbol, scope.holder) or scope.holder
    text = scope.instance(lambda around: around is holder)
    return Receiver(Code(text), holder.type, implicit=text == "this")


def through_view(type_: Type, viewed: Symbol, owner: Symbol) -> Type:
    """A member's type as the view of a generic class has it: each of the class's variables is a wildcard."""
    seen = viewed.type.as_super(owner) or owner.type
    wildcards = {}
    for variable in viewed.parameters:
        bound = variable.supertypes[0].upper
        wildcards[variable] = Type("extends", element=Type("class", bound.symbol))
    return type_.substitute(seen.bindings).substitute(wildcards)


def reach(scope: Scope, receiver: Receiver, member: Symbol, declared: Type) -> tuple[str, Type | None]:
    """The text before a member's name, and its type there if a view makes that differ from Java's."""
    plain, owner = representative(receiver.type), member.owner
    if receiver.code.text == "base":
        return "base.", None
    seen = receiver.type.as_super(owner) or owner.type
    if is_view(seen) or (is_view(plain) and owner.parameters):
        viewed = plain.symbol if is_view(plain) and owner in plain.symbol.ancestors else owner
        code = receiver.code if viewed is plain.symbol else cast(scope.types(seen), receiver.code)
        scope.plan.viewed[viewed][scope.plan.names.field_of.get(member, member)] = None
        return f"{code.primary}.", through_view(declared, viewed, owner)
    if "default" in member.modifiers and not plain.upper.symbol.is_interface:
        # A class does not show the default methods of its interfaces.
        return f"{cast(scope.types(seen), receiver.code).primary}.", None
    if receiver.code.text == "this":
        return "", None
    return f"{convert(scope, receiver.code, receiver.type, seen).primary}.", None


def static_prefix(scope: Scope, member: Symbol) -> str:
    owner, names = member.owner, scope.plan.names
    near = owner in scope.holder.nesting and member in names.visible_members(scope.holder, names.of[member])
    if owner.parameters:
        near = near and scope.holder is owner and scope.static
    return "" if near else scope.types.static_holder(owner) + "."


def declared_signature(scope: Scope, method: Symbol) -> Type:
    """The method's type in C#: its own, unless it overrides one whose types C# does not let it change."""
    base = scope.plan.inheritance.overridden_class_method(method) if method.owner.declared else None
    if not base or base.owner.qualified == "java.lang.Object":
        return method.type
    seen = method.owner.type.as_super(base.owner) or base.owner.type
    renamed = {old: new.type for old, new in zip(base.parameters, method.parameters, strict=False)}
    inherited = declared_signature(scope, base).substitute({**seen.bindings, **renamed})
    own, probe = method.type.element, Code("x")
    covariant = (
        base.owner.declared
        and not scope.types(own).endswith("?")
        and representative(own).kind != "variable"
        and convert(scope, probe, own, inherited.element) is probe
    )
    same = scope.types(own) == scope.types(inherited.element)
    arguments = (
        method.type.arguments
        if seen.raw
        else tuple(
            mine if scope.types(mine) == scope.types(theirs) else theirs
            for mine, theirs in zip(method.type.arguments, inherited.arguments, strict=True)
        )
    )
    return Type("method", arguments=arguments, element=own if covariant or same else inherited.element)
