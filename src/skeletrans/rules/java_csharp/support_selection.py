"""Chooses the support code that a translation uses, down to single helper methods."""

import re
from collections.abc import Iterable, Iterator
from functools import cache

from tree_sitter import Node

from skeletrans.languages.csharp.syntax import parse
from skeletrans.rules.java_csharp.support_files import SupportFile, support_files, without_text
from skeletrans.rules.pruning import Piece, needed, paths_in, pruned

_EXTENDS = re.compile(rb"\(\s*this \w")
# The compiler calls these without the code naming them.
_IMPLICIT = {".GetEnumerator", ".GetAwaiter", ".Deconstruct"}


def references(code: str, inside: str = "") -> frozenset[str]:
    return paths_in(without_text(code), inside)


def _with_comments(parent: Node) -> Iterator[tuple[Node, int]]:
    """Each declaration, and where the code before it ends."""
    position = parent.start_byte
    for node in parent.children:
        if node.type in ("{", ";"):
            position = node.end_byte
        elif node.type.endswith("_declaration"):
            yield node, position
            position = node.end_byte


def _declared_name(node: Node) -> str:
    name = node.child_by_field_name("name")
    return (name.text or b"").decode() if name else ""


@cache
def _pieces(text: str) -> list[Piece]:
    source = text.encode()
    namespace = next(node for node in parse(source).root.children if node.type == "file_scoped_namespace_declaration")
    pieces = []
    for node, start in _with_comments(namespace):
        name, body = _declared_name(node), node.child_by_field_name("body")
        is_static = body and b"static " in source[node.start_byte : body.start_byte]
        members = list(_with_comments(body)) if body and is_static else []
        optional = [
            (member, at)
            for member, at in members
            if member.type != "constructor_declaration" and _declared_name(member)
        ]
        fixed = (
            [(member, at) for member, at in members if (member, at) not in optional] if is_static else [(node, start)]
        )
        extensions = {
            f".{_declared_name(member)}"
            for member, _ in optional
            if _EXTENDS.search(source, member.start_byte, member.end_byte)
        }
        uses = references(" ".join(source[at : part.end_byte].decode() for part, at in fixed), name)
        whole = Piece(start, node.end_byte, frozenset({name, name.removesuffix("Attribute"), *extensions}), uses)
        pieces.append(whole)
        for member, at in optional:
            triggers = frozenset({f"{name}.{_declared_name(member)}"} | (extensions & {f".{_declared_name(member)}"}))
            uses = references(source[at : member.end_byte].decode(), name)
            pieces.append(Piece(at, member.end_byte, triggers, uses, whole))
    return pieces


def select_support(code: Iterable[str]) -> dict[SupportFile, str]:
    """The text of each file that this code needs, without the parts that it does not."""
    reached: dict[SupportFile, list[Piece]] = {}

    def candidates(wanted: set[str]) -> Iterator[Piece]:
        for file in support_files():
            if not wanted.isdisjoint([*file.types, *(f".{name}" for name in file.extensions)]):
                yield from reached.setdefault(file, _pieces(file.text))

    kept = needed(_IMPLICIT.union(*map(references, code)), candidates)
    used = (file for file in support_files() if not kept.isdisjoint(reached.get(file, ())))
    return {file: pruned(file.text, reached[file], kept) for file in used}


def provided(text: str) -> str:
    """Code that needs everything in a selected file, so that a later selection can keep it."""
    return " ".join(trigger for piece in _pieces(text) for trigger in sorted(piece.triggers) if trigger[0] != ".")
