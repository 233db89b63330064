"""Plain getters and setters, which become properties."""

import re

from skeletrans.languages.java import tree
from skeletrans.languages.java.symbols import Symbol
from skeletrans.rules.java_csharp.plan.inheritance import Inheritance
from skeletrans.rules.java_csharp.plan.program import Program
from skeletrans.rules.java_csharp.spelling import pascal


def _only_statement(method: tree.Method) -> tree.Node | None:
    return method.body.statements[0] if method.body and len(method.body.statements) == 1 else None


def _own_field(node: tree.Node) -> Symbol | None:
    node = tree.bare(node)
    direct = isinstance(node, tree.Identifier) or (
        isinstance(node, tree.MemberSelect) and tree.is_keyword(node.expression, "this")
    )
    return node.symbol if direct and node.symbol.kind == "field" and not tree.is_keyword(node, "this") else None


def returned_value(method: tree.Method) -> tree.Node | None:
    statement = _only_statement(method)
    return statement.expression if isinstance(statement, tree.Return) else None


def _assigned_field(method: tree.Method) -> Symbol | None:
    match _only_statement(method), method.parameters:
        case tree.ExpressionStatement(tree.Assignment(target, value)), [only] if value.symbol is only.symbol:
            return _own_field(target)
    return None


class Accessors:
    def __init__(self, program: Program, inheritance: Inheritance) -> None:
        self._program, self._inheritance = program, inheritance

    def property_name(self, family: list[Symbol]) -> str | None:
        """A name for the family, if each of its bodies just returns a field or a constant."""
        first = family[0]
        if first.owner.kind == "annotation_type":
            return pascal(first.name)
        if first.type.arguments or first.parameters or first.static or first.type.element.kind == "void":
            return None
        declarations = [self._program.methods[method] for method in family]
        values = [returned_value(declaration) for declaration in declarations if declaration.body]
        fields = [field for value in values if value and (field := _own_field(value))]
        plain = all(value and (_own_field(value) or value.constant is not None) for value in values)
        has_default = any(method.owner.is_interface and not method.abstract for method in family)
        if not fields or not plain or has_default or self._inheritance.library_roots(first):
            return None
        if re.match(r"get[A-Z]", first.name):
            return first.name[3:]
        named_as_field = any(field.name == first.name for field in fields)
        return pascal(first.name) if named_as_field or re.match(r"(is|has)[A-Z]", first.name) else None

    def backing_field(self, getter: Symbol) -> Symbol | None:
        """The field that an automatic property can replace. Overriding a getter must not redirect uses of the field."""
        value = returned_value(self._program.methods[getter])
        field = _own_field(value) if value else None
        if not field or field.owner is not getter.owner or field.static or field.type is not getter.type.element:
            return None
        dispatched = self._inheritance.is_virtual(getter) or self._inheritance.overridden_class_method(getter)
        annotated = any(found.type.name.startswith("org.") for found in self._program.variables[field].annotations)
        hidden = "private" in field.modifiers and "volatile" not in field.modifiers
        return field if hidden and not dispatched and not annotated else None

    def setter(self, field: Symbol) -> Symbol | None:
        for method in field.owner.members:
            declaration = self._program.methods.get(method)
            if (
                declaration
                and method.name == "set" + pascal(field.name)
                and _assigned_field(declaration) is field
                and method.type.arguments[0] is field.type
                and not method.overrides
                and len(self._inheritance.family[method]) == 1
                and not self._inheritance.is_virtual(method)
            ):
                return method
        return None
