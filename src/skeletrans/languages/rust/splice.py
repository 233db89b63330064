"""Puts an answer's function into a file.

The file keeps its signature. The answer's imports and helpers go inside the body, where they cannot change what any
other code means, the tests included.
"""

from collections.abc import Collection
from dataclasses import dataclass

from tree_sitter import Node

from skeletrans.languages.rust.outline import Item, header, is_test_code, outline, owner_of, with_attributes
from skeletrans.languages.targeting.edits import Edit, apply
from skeletrans.languages.targeting.syntax import child, text_of


@dataclass(frozen=True)
class Spliced:
    file: str
    function: str  # As it now stands in the file.


def with_body(text: str, target: Item, body: str) -> Spliced:
    return _edited(text, target, [Edit(*target.body.byte_range, body.encode())])


def splice(text: str, target: Item, answer: str, provided: Collection[str] = ()) -> Spliced | None:
    """None if the answer lacks the function. `provided` names items of other files, which an answer may only quote."""
    offered, ours = outline(answer), outline(text)
    candidates = [item for item in offered.items if item.is_function and item.name == target.name and not item.in_tests]
    if not candidates:
        return None
    # An answer that quotes the bare signature does so before it gives the function.
    theirs = max(reversed(candidates), key=lambda item: (not item.is_stub, item.owner == target.owner))
    existing = {*provided, *ours.imported_names, *(item.qualified for item in ours.items if not item.in_tests), "main"}
    fresh = [
        item
        for item in offered.items
        if item not in candidates and not item.in_tests and _qualified(item, target, answer) not in existing
    ]
    extras = [*map(text_of, offered.imports), *_helpers(fresh, target, answer), *_empty_impls(theirs, fresh)]
    body = text_of(theirs.body)
    if extras:
        body = "{\n#![allow(unknown_lints, non_local_definitions, unused)]\n" + "\n".join(extras) + "\n" + body[1:]
    return _edited(text, target, [*_parameter_edits(target, theirs), Edit(*target.body.byte_range, body.encode())])


def _edited(text: str, target: Item, edits: list[Edit]) -> Spliced:
    source = text.encode()
    return Spliced(apply(source, edits).decode(), apply(source, edits, target.node.byte_range).decode())


def _is_loose_method(item: Item, target: Item, answer: str) -> bool:
    """Whether it belongs to the target's type, though the answer wrote no `impl` around it."""
    if item.container or not target.container:
        return False
    parameters = item.node.child_by_field_name("parameters")
    return bool(parameters and child(parameters, "self_parameter")) or f"Self::{item.name}" in answer


def _qualified(item: Item, target: Item, answer: str) -> str:
    return f"{target.owner}::{item.name}" if _is_loose_method(item, target, answer) else item.qualified


def _helpers(fresh: list[Item], target: Item, answer: str) -> list[str]:
    groups: dict[str, list[str]] = {}
    for item in fresh:
        if item.container and item.container.type == "trait_item":
            continue  # It comes with its trait.
        around = header(item.container) if item.container else ""
        if target.container and (_is_loose_method(item, target, answer) or around == header(target.container)):
            around = _inherent_header(target.container)
        groups.setdefault(around, []).append(with_attributes(item.node))
    return ["\n".join([f"{around} {{", *texts, "}"] if around else texts) for around, texts in groups.items()]


def _empty_impls(theirs: Item, fresh: list[Item]) -> list[str]:
    """Such as `impl Eq for Helper {}`, which has no item to be found by."""
    root = (theirs.container or theirs.node).parent
    new_types = {item.name for item in fresh}
    return [
        text_of(node)
        for node in (root.children if root else ())
        if node.type == "impl_item" and owner_of(node) in new_types and not is_test_code(node)
        if not any(item.container == node for item in fresh)
    ]


def _inherent_header(container: Node) -> str:
    generics, owner = (text_of(container.child_by_field_name(name)) for name in ("type_parameters", "type"))
    return f"impl{generics} {owner} {text_of(child(container, 'where_clause'))}".rstrip()


def _parameter_edits(ours: Item, theirs: Item) -> list[Edit]:
    """Parameters' names, and their `mut`, belong to the body."""
    old, new = _bindings(ours), _bindings(theirs)
    if len(old) != len(new):
        return []
    return [Edit(start, end, binding) for (start, end, _), (_, _, binding) in zip(old, new, strict=True)]


def _bindings(function: Item) -> list[tuple[int, int, bytes]]:
    listed = function.node.child_by_field_name("parameters")
    found = []
    for parameter in listed.named_children if listed else ():
        by_value = parameter.type == "self_parameter" and not child(parameter, "&")
        if last := parameter if by_value else parameter.child_by_field_name("pattern"):
            text = (parameter.text or b"")[: last.end_byte - parameter.start_byte]
            found.append((parameter.start_byte, last.end_byte, text))
    return found
