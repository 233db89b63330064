"""The text edits that move code from a donor into a base."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from tree_sitter import Node

from skeletrans.languages.targeting.outline import Function, Member, Outline
from skeletrans.languages.targeting.pairing import Addition, Pairing
from skeletrans.languages.targeting.syntax import Span, child, descendants, text_of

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


def renamings(ours: Function, theirs: Function) -> Iterator[Edit]:
    """Gives our parameters and type parameters the names by which their body knows them."""
    old, new = ours.member, theirs.member
    for mine, other in zip(old.parameter_names, new.parameter_names, strict=False):
        if mine.text != other.text:
            yield Edit(mine.start_byte, mine.end_byte, other.text or b"")
    renamed = {a: b for a, b in zip(old.type_parameters, new.type_parameters, strict=False) if a != b}
    for node in descendants(old.node) if renamed else ():
        if node.type.endswith("identifier") and node.end_byte <= ours.body[0] and text_of(node) in renamed:
            yield Edit(node.start_byte, node.end_byte, renamed[text_of(node)].encode())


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
    package = child(base.root, "package_declaration")
    code = (node for node in base.root.named_children if node.type not in ("comment", "line_comment"))
    first = base.usings[0] if package and base.usings else next(code, base.root)
    edits = []
    anchor = None if base.usings else package
    for using in usings:
        text = using.text or b""
        if _directive(using) in present:
            anchor = present[_directive(using)]
        elif anchor:
            edits.append(Edit(anchor.end_byte, anchor.end_byte, base.newline + text, text.decode()))
        else:
            edits.append(Edit(first.start_byte, first.start_byte, text + base.newline, text.decode()))
    if edits and not base.usings and package:
        edits[0] = edits[0]._replace(text=base.newline + edits[0].text)
    elif edits and not base.usings:
        edits[-1] = edits[-1]._replace(text=edits[-1].text + base.newline)
    return edits


def _directive(using: Node) -> str:
    return re.sub(r"\s+", "", text_of(using))
