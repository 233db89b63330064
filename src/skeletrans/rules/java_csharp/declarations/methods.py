"""Methods, and the getters that become properties."""

from skeletrans.languages.java import tree
from skeletrans.languages.java.symbols import Symbol
from skeletrans.rules.java_csharp.bodies.blocks import evaluated, sequence
from skeletrans.rules.java_csharp.bodies.conversions import convert, value_as
from skeletrans.rules.java_csharp.bodies.members import declared_signature
from skeletrans.rules.java_csharp.bodies.variables import type_of
from skeletrans.rules.java_csharp.declarations import annotations, junit
from skeletrans.rules.java_csharp.declarations.context import ClassContext, words
from skeletrans.rules.java_csharp.declarations.signatures import heading, parameters
from skeletrans.rules.java_csharp.plan.accessors import returned_value
from skeletrans.rules.java_csharp.scope import Scope
from skeletrans.rules.java_csharp.target import Block, Code, Member, Statement, Unsupported, listed
from skeletrans.rules.java_csharp.type_names import generic


def _hides(context: ClassContext, method: Symbol) -> bool:
    names, holder = context.plan.names, context.symbol
    return any(
        other.kind == "method"
        and other.erased_parameters == method.erased_parameters
        and "private" not in other.modifiers
        if not holder.is_interface
        else other in method.overrides
        for above in list(holder.ancestors)[1:]
        if (holder.is_interface or not above.is_interface)
        and not (method.static and (above.parameters or holder.parameters))
        for other in names.claims[above].get(names.of[method], ())
    )


def modifiers(context: ClassContext, method: Symbol) -> str:
    plan = context.plan
    access = "public" if junit.is_called_by_runner(plan, method) else plan.visibility.member(method)
    if context.symbol.is_interface and not plan.program.in_companion(method):
        return words(access != "public" and access, method.static and "static", _hides(context, method) and "new")
    if plan.inheritance.overridden_class_method(method):
        return words(access, method.abstract and "abstract", "override")
    dispatch = (
        "abstract"
        if method.abstract
        else "static"
        if method.static
        else plan.inheritance.is_virtual(method) and "virtual"
    )
    return words(access, _hides(context, method) and "new", dispatch)


def method_members(context: ClassContext, node: tree.Method) -> list[Member]:
    plan, method = context.plan, node.symbol
    if method in plan.names.field_of or (context.symbol.is_interface and _redeclares_object(method)):
        return []
    scope = context.scope(method.static)
    signature = declared_signature(scope, method)
    names = [scope.declare(parameter.symbol) for parameter in node.parameters]
    prologue = _adapt_parameters(scope, node, names)
    scope.result = signature.element
    constraints = "" if plan.inheritance.overridden_class_method(method) else scope.types.constraints(method.parameters)
    header = words(modifiers(context, method), heading(scope, method, signature, names)) + constraints
    java_names = {
        parameter.symbol.name: name.lstrip("@") for parameter, name in zip(node.parameters, names, strict=True)
    }
    above = context.comments(node, java_names) + junit.attributes(scope, node) + annotations.applied(scope, node)
    if tree.annotation(node, "java.lang.Deprecated"):
        above.append(f"[{scope.types.library('Obsolete')}]")
    is_property = method in plan.names.properties
    if not node.body and "native" not in method.modifiers:
        return [Member("plain", header + (" { get; }" if is_property else ";"), above=above)]
    member = Member("arrow" if is_property else "function", header, above=above)
    members = [member]
    if method in plan.shared_defaults:
        members = _shared_default(scope, member, method, names)
    with context.translating(members[-1], scope, [node]):
        _check_dispatch(context, method)
        if not node.body:
            raise Unsupported("A native method has no body to translate.")
        if is_property and (value := returned_value(node)):
            member.value = value_as(scope, value, scope.result).text
        elif is_property:
            member.value = evaluated(scope, scope.result, _body(scope, node, node.body)).text
        else:
            members[-1].body = junit.wrapped(scope, node, prologue + _body(scope, node, node.body))
    return members


def _redeclares_object(method: Symbol) -> bool:
    return any(other.owner.qualified == "java.lang.Object" for other in method.overrides)


def _adapt_parameters(scope: Scope, node: tree.Method, names: list[str]) -> list[Statement]:
    """Where an override has to take its base's parameter type, the body gets the one it expects."""
    prologue: list[Statement] = []
    given = declared_signature(scope, node.symbol).arguments
    for parameter, name, type_ in zip(node.parameters, names, given, strict=True):
        probe = Code(name)
        converted = convert(scope, probe, type_, parameter.symbol.type)
        if converted is not probe:
            prologue.append(f"var {scope.declare(parameter.symbol)} = {converted.text};")
    return prologue


def _check_dispatch(context: ClassContext, method: Symbol) -> None:
    """An override that C# callers would bypass must not look translated."""
    plan = context.plan
    bypassed = [
        other
        for other in method.overrides
        if not other.owner.declared
        and not other.owner.is_interface
        and other.owner.qualified != "java.lang.Object"
        and plan.library[other.owner].base
        and plan.library.override_name(other) is None
    ]
    if bypassed and not plan.inheritance.library_name(method):
        raise Unsupported(f"Overriding {bypassed[0].owner.qualified}.{method.name} has no mapping.")


def _body(scope: Scope, node: tree.Method, block: tree.Block) -> list[Statement]:
    statements = sequence(scope, block.statements, block.start, block.end)
    if "synchronized" not in node.symbol.modifiers:
        return statements
    return [Block(f"lock ({type_of(scope, scope.holder.type).text if node.symbol.static else 'this'})", statements)]


def _shared_default(scope: Scope, member: Member, method: Symbol, names: list[str]) -> list[Member]:
    """C# has no `Interface.super.method()`, so the body moves to a static method that overrides can call."""
    scope.this = scope.fresh("self")
    name = f"Default{scope.plan.names.of[method]}{generic([variable.name for variable in method.parameters])}"
    member.form, member.value = "arrow", f"{name}({listed(['this', *names])})"
    taken = [f"{scope.types(scope.holder.type)} {scope.this}", *parameters(scope, method, method.type, names)]
    result = scope.types.declared(method, method.type.element)
    return [
        member,
        Member(
            "function", f"protected static {result} {name}({listed(taken)}){scope.types.constraints(method.parameters)}"
        ),
    ]
