"""The text edits that move code from a donor into a base."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from tree_sitter import Node

from skeletrans.languages.csharp.outline import Function, Member, Outline, end_of_previous
from skeletrans.languages.csharp.pairing import Addition, Pairing
from skeletrans.languages.csharp.signatures import modifiers, parameters, type_parameters
from skeletrans.languages.csharp.syntax import Span, child, descendants, text_of

_SPACE = re.compile(rb"\s*")


class Edit(NamedTuple):
    start: int
    end: int
    text: bytes
    origin: object = None  # Whatever the caller wants to blame for an error in `text`.


def apply(source: bytes, edits: Iterable[Edit], within: Span | None = None) -> bytes:
    return b"".join(piece for piece, _ in pieces(source, edits, within))


def pieces(source: bytes, edits: Iterable[Edit], within: Span | None = None) -> Iterator[tuple[bytes, object]]:
    """The edited text in order, each piece with its origin. Insertions at one place keep their order."""
    position, end = within or (0, len(source))
    for edit in sorted(edits, key=lambda edit: edit[:2]):
        yield source[position : edit.start], None
        yield edit.text, edit.origin
        position = max(position, edit.end)
    yield source[position:end], None


def outermost(edits: Iterable[Edit]) -> list[Edit]:
    """Drops each edit that lies inside another."""
    kept: list[Edit] = []
    for edit in sorted(edits, key=lambda edit: (edit.start, edit.end > edit.start, -edit.end)):
        if not kept or edit.start >= kept[-1].end:
            kept.append(edit)
    return kept


def header_edits(ours: Function, theirs: Function) -> Iterator[Edit]:
    """Adopts what belongs to a body although it stands in the header: `async`, and parameters' names."""
    old, new = ours.member.node, theirs.member.node
    if ours.kind == "initializer":
        return
    for mine, other in zip(parameters(old), parameters(new), strict=False):
        if mine.name.text != other.name.text:
            yield Edit(mine.name.start_byte, mine.name.end_byte, other.name.text or b"")
    renamed = {a: b for a, b in zip(type_parameters(old), type_parameters(new), strict=False) if a != b}
    for node in descendants(old) if renamed else ():
        if node.type == "identifier" and node.end_byte <= ours.body[0] and text_of(node) in renamed:
            yield Edit(node.start_byte, node.end_byte, renamed[text_of(node)].encode())
    keyword = next((part for part in old.children if part.type == "modifier" and part.text == b"async"), None)
    if "async" in modifiers(new) and not keyword and (returns := ours.member.type):
        yield Edit(returns.start_byte, returns.start_byte, b"async ")
    elif keyword and "async" not in modifiers(new):
        yield Edit(keyword.start_byte, keyword.end_byte + 1, b"")


def fitted(body: bytes, ours: Function) -> bytes:
    """An accessor's body as the rest of `ours`, which may be an expression-bodied property."""
    return b" { get" + body + b" }" if ours.kind == "property" and not body.lstrip().startswith(b"=>") else body


def implementation(member: Member) -> Span | None:
    """What follows the name of a field, a property or an enum: the part whose shape a donor may change."""
    if member.declarator:
        return member.declarator.children[0].end_byte, member.declarator.end_byte
    if member.node.type in ("property_declaration", "indexer_declaration", "enum_declaration"):
        first = child(member.node, "accessor_list", "arrow_expression_clause", "enum_member_declaration_list")
        return (end_of_previous(first), member.node.end_byte) if first else None
    return None


def member_text(donor: Outline, member: Member, edits: Iterable[Edit] = ()) -> bytes:
    """A member with the comments around it. Of `int a, b;` it is the one variable."""
    if member.declarator and (declaration := member.declarator.parent):
        variables = [node for node in declaration.named_children if node.type == "variable_declarator"]
        edits = [
            *edits,
            Edit(variables[0].start_byte, member.declarator.start_byte, b""),
            Edit(member.declarator.end_byte, variables[-1].end_byte, b""),
        ]
    return apply(donor.source, edits, member.extent)


def insertions(
    pairing: Pairing, additions: Iterable[Addition], render: Callable[[Addition], bytes]
) -> defaultdict[str, list[Edit]]:
    """By path, the edits that put each addition after the member that it follows in the donor."""
    edits = defaultdict(list)
    for addition in sorted(additions, key=lambda addition: (addition.path, addition.member.extent)):
        if not addition.home:
            continue
        path, scope = addition.home
        present = {member.key: member for member in scope.members}
        siblings = addition.member.scope.members
        index = siblings.index(addition.member)
        anchor = next((present[member.key] for member in reversed(siblings[:index]) if member.key in present), None)
        position = anchor.extent[1] if anchor else scope.members[0].extent[0] if scope.members else scope.start
        edits[path].append(Edit(position, position, render(addition), addition))
        follower = siblings[index + 1] if index + 1 < len(siblings) else None
        if follower and follower.key in present and present[follower.key].extent[0] == position:
            # The gap before the next member was set for a different neighbour.
            ours = _SPACE.match(pairing.base[path].source, position)
            theirs = _SPACE.match(pairing.donor[addition.path].source, follower.extent[0])
            if ours and theirs and ours[0] and theirs[0]:
                edits[path].append(Edit(position, ours.end(), theirs[0]))
    return edits


def using_edits(base: Outline, usings: list[Node]) -> list[Edit]:
    """Adds those of a donor's usings that the base lacks, in the donor's order."""
    present = {_directive(using): using for using in base.usings}
    first = next((node for node in base.root.named_children if node.type != "comment"), base.root)
    edits = []
    anchor = None
    for using in usings:
        text = using.text or b""
        if _directive(using) in present:
            anchor = present[_directive(using)]
        elif anchor:
            edits.append(Edit(anchor.end_byte, anchor.end_byte, base.newline + text, text.decode()))
        else:
            edits.append(Edit(first.start_byte, first.start_byte, text + base.newline, text.decode()))
    if edits and not base.usings:
        edits[-1] = edits[-1]._replace(text=edits[-1].text + base.newline)
    return edits


def _directive(using: Node) -> str:
    return re.sub(r"\s+", "", text_of(using))
