"""Members that C# needs and Java does not, to join a class to its interfaces."""

from skeletrans.languages.java.symbols import Symbol, Type
from skeletrans.rules.java_csharp.bodies.members import declared_signature
from skeletrans.rules.java_csharp.declarations.context import ClassContext
from skeletrans.rules.java_csharp.declarations.signatures import (
    forwarded,
    heading,
    is_property,
    member_name,
    seen_from,
    stand_ins,
)
from skeletrans.rules.java_csharp.target import Member, TypeDeclaration


def _is_kept(context: ClassContext, interface: Symbol) -> bool:
    return interface.declared or bool(context.plan.library[interface].base)


def _declaration(context: ClassContext, method: Symbol, modifiers: str) -> Member:
    scope = context.scope()
    signature = seen_from(context.symbol, method)
    names = [scope.locals[value.symbol] for value in stand_ins(scope, method, signature)]
    ending = " { get; }" if is_property(scope, method) else scope.types.constraints(method.parameters) + ";"
    return Member("plain", modifiers + heading(scope, method, signature, names) + ending)


def abstract_members(context: ClassContext) -> list[Member]:
    holder = context.symbol
    if not holder.is_interface:
        return [
            _declaration(context, method, "public abstract ")
            for method in context.plan.inheritance.left_abstract(holder)
        ]
    # A delegate cannot be extended, so its one method is declared again.
    functions = [parent.symbol.function for parent in holder.supertypes if context.plan.library[parent.symbol].delegate]
    redeclared = {other for method in holder.members for other in method.overrides}
    return [_declaration(context, function, "") for function in functions if function and function not in redeclared]


def explicit_member(context: ClassContext, interface: str, wanted: Symbol, signature: Type, found: Symbol) -> Member:
    scope = context.scope()
    values = stand_ins(scope, wanted, signature)
    member = Member(
        "arrow", heading(scope, wanted, signature, [scope.locals[value.symbol] for value in values], interface)
    )
    with context.translating(member, scope, []):
        renamed = {mine: theirs.type for mine, theirs in zip(found.parameters, wanted.parameters, strict=False)}
        member.value = forwarded(scope, found, values, signature.element, renamed)
    return member


def _differs(context: ClassContext, wanted: Symbol, found: Symbol) -> bool:
    scope, holder = context.scope(), context.symbol
    renamed = {mine: theirs.type for mine, theirs in zip(found.parameters, wanted.parameters, strict=False)}
    seen = holder.type.as_super(found.owner) or found.owner.type
    have = declared_signature(scope, found).substitute(seen.bindings).substitute(renamed)
    want = seen_from(holder, wanted)
    pairs = zip((have.element, *have.arguments), (want.element, *want.arguments), strict=True)
    return member_name(scope, wanted) != member_name(scope, found) or any(
        scope.types(a) != scope.types(b) for a, b in pairs
    )


def bridges(context: ClassContext) -> tuple[list[Member], list[str]]:
    """Explicit implementations, and the interfaces that the class must name again for its own methods to count."""
    holder, plan = context.symbol, context.plan
    parent = holder.superclass
    inherited = dict(parent.implementations) if parent else {}
    members, relisted = [], []
    for wanted, found in holder.implementations:
        if found is wanted or found not in plan.program.methods or not _is_kept(context, wanted.owner):
            continue
        if any(other.owner.qualified == "java.lang.Object" for other in found.overrides):
            continue
        before = inherited.get(wanted)
        if found.owner.is_interface and found.owner is not holder:
            continue
        if (
            parent
            and wanted.owner in parent.ancestors
            and not (before and before.owner.is_interface and not before.abstract)
        ):
            continue
        interface = context.types.concrete(holder.type.as_super(wanted.owner) or wanted.owner.type, base=True)
        if before:
            relisted.append(interface)
        if _differs(context, wanted, found) or (holder.is_interface and not (found.abstract and wanted.abstract)):
            members.append(explicit_member(context, interface, wanted, seen_from(holder, wanted), found))
    return members, relisted


def lambda_adapter(context: ClassContext) -> list[Member | TypeDeclaration]:
    """Lets a lambda stand for a functional interface: `IFoo.From(x => ...)`."""
    holder, scope = context.symbol, context.scope()
    function = holder.function
    assert function
    signature = seen_from(holder, function)
    names = [scope.locals[value.symbol] for value in stand_ins(scope, function, signature)]
    types = [scope.types(type_) for type_ in (*signature.arguments, signature.element) if type_.kind != "void"]
    delegate = scope.types.library("Action" if signature.element.kind == "void" else "Func") + (
        f"<{', '.join(types)}>" if types else ""
    )
    own, body = scope.types(holder.type), scope.fresh("function")
    method = Member(
        "arrow", f"public {heading(scope, function, signature, names)}", value=f"{body}({', '.join(names)})"
    )
    hides = "new " * any(above in context.plan.lambda_targets for above in list(holder.ancestors)[1:])
    return [
        Member("arrow", f"static {hides}{own} From({delegate} function)", value="new Lambda(function)"),
        TypeDeclaration(f"private sealed class Lambda({delegate} {body})", [own], members=[method]),
    ]
