"""TCode's nine static features, for C and, by their nearest counterparts, for Java and Python."""

from collections import Counter
from collections.abc import Iterator
from statistics import fmean
from textwrap import dedent
from typing import NamedTuple

from tree_sitter import Node

from skeletrans.languages.grammars import FUNCTIONS, LanguageName, name_of, parse, tokens
from skeletrans.languages.targeting.syntax import text_of

FEATURES = {
    "lines": "Lines of code",
    "character_density": "Characters per line",
    "ast_depth": "Depth of the syntax tree",
    "call_edges": "Edges in the call graph",
    "control_complexity": "Control complexity",
    "expression_complexity": "Mean depth of expressions",
    "types": "Distinct types",
    "fields": "Fields",
    "pointers": "Uses of pointers",
}

_CONTROLS = {
    *(f"{word}_statement" for word in ("if", "for", "enhanced_for", "while", "do", "switch", "match", "try")),
    *("try_with_resources_statement", "switch_expression", "for_in_clause"),
}
_CALLS = {"call_expression", "method_invocation", "object_creation_expression", "call"}
_MEMBER_USES = {"field_access", "attribute"}
_OPERATIONS = {*_CALLS, *_MEMBER_USES, "array_access", "assignment", "augmented_assignment", "subscript", "lambda"}
_NOT_OPERATIONS = {"parenthesized_expression", "switch_expression"}
_BLOCKS = {"compound_statement", "block", "class_body"}
_NAMED_TYPES = {"primitive_type", "sized_type_specifier", "type_identifier", "integral_type", "floating_point_type"}
_NAMED_TYPES |= {"boolean_type", "void_type", "type"}
# Python declares few types, so there the kinds of literal count too.
_BUILT_TYPES = {"array_declarator", "array_type", "integer", "float", "string", "list", "dictionary", "set", "tuple"}
_POINTER_DECLARATORS = {"pointer_declarator", "abstract_pointer_declarator"}


class Place(NamedTuple):
    node: Node
    depth: int
    controls: int  # The control structures around it.
    operations: int  # The operators and calls around it, itself included, within its statement.
    expression: int  # Identifies the outermost of those.
    function: str


def walk(root: Node) -> Iterator[Place]:
    pending = [Place(root, 0, 0, 0, 0, "")]
    while pending:
        yield (at := pending.pop())
        function = name_of(at.node) if at.node.type in FUNCTIONS else at.function
        operations = 0 if at.node.type in _BLOCKS else at.operations
        chained = _else_if(at.node)
        for node in at.node.named_children:
            if not node.type.endswith("comment"):
                controls = at.controls + (at.node.type in _CONTROLS and node != chained)
                expression = at.expression if operations else node.id
                pending.append(Place(node, at.depth + 1, controls, operations + _operates(node), expression, function))


def is_control(node: Node) -> bool:
    return node.type in _CONTROLS or node.type == "elif_clause"


def _else_if(node: Node) -> Node | None:
    """A branch that continues an `if`, and so is no deeper than it."""
    other = node.child_by_field_name("alternative") if node.type == "if_statement" else None
    inner = other.named_child(0) if other and other.type == "else_clause" else other
    return other if inner and inner.type == "if_statement" else None


def _operates(node: Node) -> bool:
    kind = node.type
    return kind in _OPERATIONS or (kind.endswith(("_expression", "_operator")) and kind not in _NOT_OPERATIONS)


def expression_depths(places: list[Place]) -> list[int]:
    depths: dict[int, int] = {}
    for at in places:
        if at.operations:
            depths[at.expression] = max(depths.get(at.expression, 0), at.operations)
    return list(depths.values())


def features_of(language: LanguageName, text: str, whole_program: bool = False) -> dict[str, float]:
    """Of a whole program or of one function, whose calls all count because its callees lie outside it."""
    text = dedent(text)
    lines = [line for line in text.splitlines() if line.strip()]
    places = list(walk(parse(language, f"class _ {{\n{text}\n}}" if language == "java" else text)))
    nodes = [at.node for at in places]
    defined = {at.function for at in places}
    edges = {(at.function, _callee(at.node)) for at in places if at.node.type in _CALLS}
    values = {
        "lines": len(lines),
        "character_density": fmean(map(len, lines or [""])),
        "ast_depth": max(at.depth for at in places),
        "call_edges": sum(callee in defined or not whole_program for _, callee in edges),
        # Python's `elif` is a child of its `if`, and so stands one level down already.
        "control_complexity": sum(
            at.controls + (at.node.type != "elif_clause") for at in places if is_control(at.node)
        ),
        "expression_complexity": fmean(expression_depths(places) or [0]),
        "types": len({name for node in nodes if (name := _type_name(node))}),
        "fields": _fields_per_struct(nodes) if language == "c" else _fields_used(nodes),
        "pointers": sum(node.type in _POINTER_DECLARATORS or node.type == "pointer_expression" for node in nodes),
    }
    return {name: round(float(value), 3) for name, value in values.items()}


def _callee(call: Node) -> str:
    named = next(filter(None, map(call.child_by_field_name, ("function", "name", "type"))), call)
    return next((text_of(token) for token in reversed(tokens(named)) if token.type.endswith("identifier")), "")


def _type_name(node: Node) -> str:
    if node.type in _NAMED_TYPES:
        return "" if node.parent and node.parent.type == "sized_type_specifier" else " ".join(text_of(node).split())
    inner = node.child_by_field_name("declarator")
    if node.type == "function_declarator" and inner and inner.type == "parenthesized_declarator":
        return "a function pointer"
    if node.type in ("struct_specifier", "union_specifier", "enum_specifier") and not node.child_by_field_name("name"):
        return "" if node.parent and node.parent.type == "type_definition" else f"unnamed at {node.start_byte}"
    return f"a {node.type}" if node.type in _BUILT_TYPES else ""


def _fields_per_struct(nodes: list[Node]) -> float:
    counts: Counter[Node | None] = Counter()
    for node in nodes:
        if node.type == "field_declaration":
            counts[node.parent] += len(node.children_by_field_name("declarator")) or 1
    return fmean(counts.values() or [0])


def _fields_used(nodes: list[Node]) -> int:
    called = {node.child_by_field_name("function") for node in nodes if node.type == "call"}
    uses = (node for node in nodes if node.type in _MEMBER_USES and node not in called)
    return len({text_of(node.named_children[-1]) for node in uses})
