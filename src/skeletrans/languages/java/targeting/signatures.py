"""Spells a member's signature by its erasure, so that two authors' spellings give one key."""

import re
from dataclasses import dataclass

from tree_sitter import Node

from skeletrans.languages.targeting.syntax import child, text_of

CONSTRUCTOR = "<init>"


@dataclass(frozen=True)
class Parameter:
    type: Node
    name: Node
    dimensions: int  # Those that stand outside its type: `int a[]`, `int... a`.


def parameters(node: Node) -> list[Parameter]:
    """A compact constructor has those of its record."""
    holder = node.parent.parent if node.type == "compact_constructor_declaration" and node.parent else node
    listed = holder.child_by_field_name("parameters") if holder else None
    found = []
    for part in listed.named_children if listed else ():
        variable = child(part, "variable_declarator") or part
        kind = next((each for each in part.named_children if each.type != "modifiers" and not each.is_extra), None)
        if kind and (name := variable.child_by_field_name("name")):
            outside = text_of(variable.child_by_field_name("dimensions")).count("[")
            found.append(Parameter(kind, name, outside + (part.type == "spread_parameter")))
    return found


def type_parameters(node: Node) -> dict[str, Node | None]:
    """Each with its first bound."""
    listed = child(node, "type_parameters")
    parts = [part for part in (listed.named_children if listed else ()) if part.type == "type_parameter"]
    return {
        text_of(child(part, "type_identifier")): bound.named_children[0] if bound and bound.named_children else None
        for part in parts
        for bound in [child(part, "type_bound")]
    }


def parameter_types(node: Node, exact: bool = False) -> list[str]:
    """Qualifiers are dropped, unless `exact` asks for them because two overloads differ in nothing else."""
    variables = type_parameters(node)
    return [erased(each.type, variables, exact) + "[]" * each.dimensions for each in parameters(node)]


def signature(node: Node, exact: bool = False) -> str:
    name = CONSTRUCTOR if node.type.endswith("constructor_declaration") else text_of(node.child_by_field_name("name"))
    return f"{name}({','.join(parameter_types(node, exact))})"


def erased(node: Node | None, variables: dict[str, Node | None], exact: bool = False) -> str:
    if not node:
        return "Object"
    match node.type:
        case "type_identifier" if (name := text_of(node)) in variables:
            return erased(variables[name], {key: bound for key, bound in variables.items() if key != name}, exact)
        case "array_type":
            dimensions = text_of(node.child_by_field_name("dimensions")).count("[")
            return erased(node.child_by_field_name("element"), variables, exact) + "[]" * dimensions
        case "generic_type":
            return erased(node.named_children[0], {}, exact)
        case "annotated_type":
            return erased(node.named_children[-1], variables, exact)
        case "scoped_type_identifier" if not exact:
            return text_of(node.named_children[-1])
    return re.sub(r"\s+", "", text_of(node))
