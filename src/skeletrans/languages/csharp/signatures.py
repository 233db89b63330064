"""Spells a member's signature by its meaning, so that two authors' spellings give one key."""

import re
from dataclasses import dataclass

from tree_sitter import Node

from skeletrans.languages.targeting.syntax import child, text_of

_VALUE_TYPES = {
    "Boolean": "bool",
    "Byte": "byte",
    "SByte": "sbyte",
    "Char": "char",
    "Int16": "short",
    "UInt16": "ushort",
    "Int32": "int",
    "UInt32": "uint",
    "Int64": "long",
    "UInt64": "ulong",
    "Single": "float",
    "Double": "double",
    "Decimal": "decimal",
}
_KEYWORDS = {**_VALUE_TYPES, "String": "string", "Object": "object", "dynamic": "object"}
_PASSING = ("ref", "out", "in")
_SPECIAL_NAMES = {"constructor_declaration": ".ctor", "destructor_declaration": "~", "indexer_declaration": "this"}


@dataclass(frozen=True)
class Parameter:
    type: Node
    name: Node
    passing: str  # `ref`, `out`, `in` or nothing.


def modifiers(node: Node) -> set[str]:
    return {text_of(part) for part in node.children if part.type == "modifier"}


def parameters(node: Node) -> list[Parameter]:
    listed = node.child_by_field_name("parameters")
    found = []
    # The grammar puts a `params` parameter's parts directly in the list.
    for part in [*listed.named_children, listed] if listed else []:
        kind, name = part.child_by_field_name("type"), part.child_by_field_name("name")
        if kind and name:
            found.append(Parameter(kind, name, next((way for way in _PASSING if way in modifiers(part)), "")))
    return found


def type_parameters(node: Node) -> list[str]:
    listed = child(node, "type_parameter_list")
    parts = listed.named_children if listed else []
    return [text_of(part.child_by_field_name("name")) for part in parts if part.type == "type_parameter"]


def identifier(node: Node | None) -> str:
    return text_of(node).removeprefix("@")


def signature(node: Node, exact: bool = False) -> str:
    """A member's name, arity and parameter types.

    Qualifiers and the `?` of a reference type are dropped, unless `exact` asks for them because two
    overloads differ in nothing else.
    """
    generics = type_parameters(node)
    positions = {name: f"`{index}" for index, name in enumerate(generics)}

    def spell(kind: Node | None) -> str:
        return re.sub(r"\s+", "", text_of(kind)) if exact or not kind else _type(kind, positions)

    name = _SPECIAL_NAMES.get(node.type) or identifier(node.child_by_field_name("name"))
    if node.type == "constructor_declaration" and "static" in modifiers(node):
        name = ".cctor"
    elif node.type.endswith("operator_declaration"):
        symbol = text_of(node.child_by_field_name("operator")) or spell(node.child_by_field_name("type"))
        name = f"operator {'checked ' if child(node, 'checked') else ''}{symbol}"
    if interface := child(node, "explicit_interface_specifier"):
        name = f"{spell(interface.named_children[0])}.{name}"
    if generics:
        name += f"`{len(generics)}"
    if not node.child_by_field_name("parameters"):
        return name
    listed = ",".join(("ref " if each.passing else "") + spell(each.type) for each in parameters(node))
    return f"{name}[{listed}]" if node.type == "indexer_declaration" else f"{name}({listed})"


def parameter_types(node: Node) -> list[str]:
    return [_type(parameter.type, {}) for parameter in parameters(node)]


def _type(node: Node, positions: dict[str, str]) -> str:
    inner = node.child_by_field_name("name" if node.type.endswith("qualified_name") else "type")
    match node.type:
        case "identifier":
            name = identifier(node)
            return positions.get(name) or _KEYWORDS.get(name, name)
        case "qualified_name" | "alias_qualified_name" | "tuple_element" | "scoped_type" if inner:
            return _type(inner, positions)
        case "nullable_type" if inner:
            return _nullable(_type(inner, positions))
        case "array_type" if inner:
            return _type(inner, positions) + text_of(node.child_by_field_name("rank")).replace(" ", "")
        case "tuple_type":
            return f"({','.join(_type(element, positions) for element in node.named_children)})"
        case "generic_name":
            name = identifier(node.children[0])
            arguments = ",".join(_type(argument, positions) for argument in node.children[-1].named_children)
            return _nullable(arguments) if name == "Nullable" else f"{name}<{arguments}>"
    return re.sub(r"\s+", "", text_of(node))


def _nullable(name: str) -> str:
    return f"{name}?" if name in _VALUE_TYPES.values() else name
