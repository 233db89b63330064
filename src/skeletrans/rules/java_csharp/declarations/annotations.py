"""The project's own annotations, as attributes."""

from skeletrans.languages.java import tree
from skeletrans.languages.java.symbols import Symbol, Type
from skeletrans.rules.java_csharp.bodies.members import static_prefix
from skeletrans.rules.java_csharp.bodies.variables import constant, type_of
from skeletrans.rules.java_csharp.declarations.context import ClassContext
from skeletrans.rules.java_csharp.scope import Scope
from skeletrans.rules.java_csharp.target import Member, TypeDeclaration, listed


def _fits_attribute(scope: Scope, type_: Type) -> bool:
    """An element that C# cannot hold is left out, so the code that reads it is declined."""
    element = type_.element if type_.kind == "array" else type_
    is_enum = scope.plan.program.is_plain_enum(type_.symbol)
    return is_enum or element.primitive or element.name in ("java.lang.String", "java.lang.Class")


def _value(scope: Scope, value: tree.Annotation, type_: Type) -> str:
    if type_.kind == "array":
        items = value.items if value.type.kind == "array" else [value]
        return f"new {scope.types(type_)} {{ {listed(_value(scope, item, type_.element) for item in items)} }}"
    if value.constant is not None:
        return constant(value.constant, type_).text
    if value.symbol.kind == "enum_constant":
        return static_prefix(scope, value.symbol) + scope.plan.names.of[value.symbol]
    return type_of(scope, value.type).text


def _elements(scope: Scope, annotation: Symbol) -> list[Symbol]:
    return [
        member
        for member in annotation.members
        if member.kind == "method" and _fits_attribute(scope, member.type.element)
    ]


def attribute_class(context: ClassContext, above: list[str]) -> TypeDeclaration:
    scope, members = context.scope(), list[Member | TypeDeclaration]()
    for element in _elements(scope, context.symbol):
        node, type_ = context.plan.program.methods[element], element.type.element
        default = f" = {_value(scope, node.default, type_)};" if node.default else ""
        header = (
            f"public {scope.types(type_).removesuffix('?')} {context.plan.names.of[element]} {{ get; set; }}{default}"
        )
        members.append(Member("plain", header, above=context.comments(node)))
    repeatable, inherited = (
        "true" if tree.annotation(context.node, f"java.lang.annotation.{name}") else "false"
        for name in ("Repeatable", "Inherited")
    )
    usage = (
        f"[System.AttributeUsage(System.AttributeTargets.All, AllowMultiple = {repeatable}, Inherited = {inherited})]"
    )
    header = f"{context.plan.visibility.type(context.symbol)} sealed class {context.name}"
    return TypeDeclaration(header, ["System.Attribute"], members=members, above=[*above, usage])


def applied(scope: Scope, node: tree.Declaration) -> list[str]:
    """The attributes for those of a declaration's annotations that reflection can see."""
    found = []
    for written in node.annotations:
        # javac gathers repeated annotations in their container.
        repeated = (
            [
                item
                for item in written.values["value"].items
                if item.type.symbol.kind == "annotation_type" and item.values
            ]
            if "value" in written.values
            else []
        )
        for annotation in repeated or [written]:
            symbol = annotation.type.symbol
            retention = (
                tree.annotation(scope.plan.program.classes[symbol], "java.lang.annotation.Retention")
                if symbol.declared
                else None
            )
            if retention and retention.values["value"].symbol.name == "RUNTIME":
                values = [
                    f"{scope.plan.names.of[element]} = {_value(scope, value, element.type.element)}"
                    for element in _elements(scope, symbol)
                    if (value := annotation.values.get(element.name))
                ]
                found.append(f"[{scope.types(annotation.type)}{f'({listed(values)})' if values else ''}]")
    return found
