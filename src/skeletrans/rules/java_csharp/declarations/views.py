"""`IBox` for `Box<T>`: the plain interface that stands for a generic class under wildcards.

It holds just the members that the program reaches that way.
"""

from skeletrans.languages.java import tree
from skeletrans.languages.java.symbols import Symbol
from skeletrans.rules.java_csharp.bodies.conversions import convert
from skeletrans.rules.java_csharp.bodies.members import declared_signature, through_view
from skeletrans.rules.java_csharp.bodies.variables import place
from skeletrans.rules.java_csharp.declarations.bridges import explicit_member
from skeletrans.rules.java_csharp.declarations.context import ClassContext
from skeletrans.rules.java_csharp.declarations.signatures import heading, is_property, stand_ins
from skeletrans.rules.java_csharp.target import Code, Member, TypeDeclaration


def empty_view(context: ClassContext) -> TypeDeclaration:
    name = context.plan.names.views[context.symbol]
    summary = f"/// <summary>Any <c>{context.name}</c>, whatever its type arguments.</summary>"
    access = context.plan.visibility.type(context.symbol)
    return TypeDeclaration(f"{access} interface {name}", above=[summary])


def view_member(context: ClassContext, member: Symbol) -> tuple[Member, Member]:
    """Its declaration in the view, and its implementation in the generic type."""
    scope, holder, plan = context.scope(), context.symbol, context.plan
    view = plan.names.views[holder]
    access = "" if plan.visibility.member(member) == "public" else "internal "
    if member.is_field:
        type_ = through_view(member.type, holder, member.owner)
        name, type_name = plan.names.of[member], scope.types.declared(member, type_)
        own, own_type = place(scope, tree.Identifier(member.name, symbol=member, type=member.type))
        accessors = f"get => {convert(scope, own, own_type, type_).text};"
        if "final" not in member.modifiers:
            accessors += f" set => {own.text} = {convert(scope, Code('value'), type_, own_type).text};"
        declared = f"{access}{type_name} {name} {{ get;{'' if 'final' in member.modifiers else ' set;'} }}"
        return Member("plain", declared), Member("plain", f"{type_name} {view}.{name} {{ {accessors} }}")
    signature = through_view(declared_signature(scope, member), holder, member.owner)
    names = [scope.locals[value.symbol] for value in stand_ins(scope, member, signature)]
    ending = " { get; }" if is_property(scope, member) else scope.types.constraints(member.parameters) + ";"
    declaration = Member("plain", access + heading(scope, member, signature, names) + ending)
    return declaration, explicit_member(context, view, member, signature, member)
