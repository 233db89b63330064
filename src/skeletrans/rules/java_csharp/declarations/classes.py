"""Classes, interfaces, enums and records."""

from skeletrans.languages.java import tree
from skeletrans.languages.java.symbols import Symbol
from skeletrans.rules.java_csharp.declarations import (
    annotations,
    bridges,
    constructors,
    fields,
    junit,
    records,
    test_cases,
)
from skeletrans.rules.java_csharp.declarations.context import ClassContext, words
from skeletrans.rules.java_csharp.declarations.methods import method_members
from skeletrans.rules.java_csharp.declarations.signatures import java_name
from skeletrans.rules.java_csharp.scope import Scope
from skeletrans.rules.java_csharp.target import Member, TypeDeclaration
from skeletrans.rules.java_csharp.type_names import TypeNames, generic

_IMPLICIT_PARENTS = ("java.lang.Object", "java.lang.Record", "java.lang.annotation.Annotation")


def local_class(scope: Scope, node: tree.Class) -> list[TypeDeclaration]:
    return declare_class(ClassContext(scope.plan, scope.handlers, scope.file, node.symbol), [])


def _bases(context: ClassContext) -> list[str]:
    # A base list cannot see the class's own members.
    types = TypeNames(context.plan, context.file, context.symbol.enclosing)
    library, bases = context.plan.library, []
    for parent in context.symbol.supertypes:
        if parent.name == "java.lang.Enum":
            bases.append(types.library("Enumeration"))
        elif parent.name not in _IMPLICIT_PARENTS and (library[parent.symbol].base or not library[parent.symbol].to):
            bases.append(types.concrete(parent, base=True))
    return bases


def _members(context: ClassContext, node: tree.Node) -> list[Member] | list[TypeDeclaration]:
    match node:
        case tree.Class():
            return declare_class(
                ClassContext(context.plan, context.handlers, context.file, node.symbol), context.comments(node)
            )
        case tree.Variable():
            return [fields.field_member(context, node)]
        case tree.Method() if node.symbol.kind == "constructor":
            return constructors.constructor_members(context, node)
        case tree.Method():
            return method_members(context, node)
    return []


def _has_other_name(context: ClassContext) -> bool:
    symbol = context.symbol
    return bool(symbol.name) and context.name != ("I" * symbol.is_interface) + symbol.name


def declare_class(context: ClassContext, above: list[str]) -> list[TypeDeclaration]:
    """The type, after its static companion if it needs one."""
    plan, symbol = context.plan, context.symbol
    access = plan.visibility.type(symbol)
    above = above + [java_name(context.scope(), symbol.name)] * _has_other_name(context)
    above += annotations.applied(context.scope(), context.node)
    if symbol.kind == "annotation_type":
        nested = [
            declared
            for node in context.node.members
            if not isinstance(node, tree.Method)
            for declared in _members(context, node)
        ]
        attribute = annotations.attribute_class(context, above)
        attribute.members += nested
        return [attribute]
    if plan.program.is_plain_enum(symbol):
        constants = [
            fields.plain_enum_member(context, node) for node in context.node.members if isinstance(node, tree.Variable)
        ]
        return [TypeDeclaration(f"{access} enum {context.name}", members=list(constants), above=above)]

    variables = [*plan.closures.type_parameters(symbol), *symbol.parameters]
    own = TypeDeclaration(
        words(access, _kind(context, symbol), context.name + generic([variable.name for variable in variables])),
        _bases(context),
        TypeNames(plan, context.file, symbol.enclosing).constraints(variables),
        [*constructors.hidden_fields(context), *junit.lifecycle_members(context)],
        above + junit.fixture_attributes(context),
    )
    plan.declarations[symbol] = own
    companion = TypeDeclaration(f"{access} static class {plan.names.companions.get(symbol)}")
    if not symbol.name:
        taken, passed = constructors.primary_constructor(context)
        own.header += taken
        own.bases[:1] = [base + passed for base in own.bases[:1]]
    for node in _in_reading_order(context.node.members):
        (companion if plan.program.in_companion(node.symbol) else own).members += _members(context, node)
    (companion if symbol.parameters else own).members += constructors.initializer_members(context, static=True)
    own.members += constructors.initializer_members(context, static=False)
    own.members += records.record_members(context) if symbol.kind == "record" else []
    own.members += records.enum_members(context) if symbol.kind == "enum" and symbol.name else []
    explicit, relisted = bridges.bridges(context)
    own.members += [
        *bridges.abstract_members(context),
        *explicit,
        *test_cases.case_sources(context),
    ]
    own.bases = list(dict.fromkeys([*own.bases, *relisted]))
    for member in companion.members:
        member.header = member.header.replace("protected internal ", "public ", 1).replace("protected ", "public ", 1)
    return [companion, own] if companion.members else [own]


def _in_reading_order(members: list[tree.Tree]) -> list[tree.Tree]:
    """javac puts an implicit constructor first, and Lombok puts its own last."""
    first = next(
        (
            index
            for index, member in enumerate(members)
            if not isinstance(member, tree.Variable) and not member.generated
        ),
        len(members),
    )
    moved = [member for member in members if member.generated and member.symbol.kind == "constructor"]
    leading = [member for member in members[:first] if isinstance(member, tree.Variable)]
    return leading + moved + [member for member in members if member not in moved and member not in leading]


def _kind(context: ClassContext, symbol: Symbol) -> str:
    if symbol.is_interface:
        return "interface"
    abstract = symbol.abstract or any(member.kind == "method" and member.abstract for member in symbol.members)
    return "abstract class" if abstract else "sealed class" if context.plan.inheritance.is_sealed(symbol) else "class"
