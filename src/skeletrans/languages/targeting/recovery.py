"""Keeps a syntax error inside the member that has it.

Left alone, a parser lets one unbalanced brace swallow every later member. So a file with errors is
cut into members by its indentation, and the body of each that does not parse is overwritten with a
harmless one of the same length. Offsets in the tree still point into the original text.
"""

import re
from dataclasses import dataclass, field
from typing import ClassVar

from tree_sitter import Language, Node, Parser

from skeletrans.languages.targeting.syntax import BOM, Lexicon, Span, descendants

_LINE = re.compile(rb"^([ \t]*)(\S(?:[^\n]*\S)?)", re.MULTILINE)


@dataclass
class Parsed:
    root: Node
    masked: list[Span] = field(default_factory=list)  # Bodies that do not parse.
    lost: list[Span] = field(default_factory=list)  # Members whose very declaration does not parse.
    well_formed: bool = True


class Recovery:
    """A language gives its grammar and these patterns, which see code without its comments and literals."""

    grammar: ClassVar[Language]
    lexicon: ClassVar[Lexicon]
    container: ClassVar[re.Pattern[bytes]]  # A type or a namespace, up to its brace.
    header: ClassVar[re.Pattern[bytes]]  # A function, up to its body.
    continuation: ClassVar[re.Pattern[bytes]]  # The start of a line that begins no member.
    attribute: ClassVar[re.Pattern[bytes]]  # A line that belongs to the member below it.
    body_token: ClassVar[re.Pattern[bytes]]  # Brackets, and whatever starts a body.
    surroundings: ClassVar[tuple[bytes, ...]] = (b"class C{%s\n}",)  # A sound member parses in one of these.

    @classmethod
    def parse(cls, source: bytes) -> Parsed:
        root = cls._tree(source)
        if not root.has_error:
            return Parsed(root)
        recovery = cls(source)
        unclosed = recovery._mend_members(0, len(source), top=True)
        mended = cls._tree(bytes(recovery.text) + b"}" * unclosed)
        if _damage(mended) + sum(end - start for start, end in recovery.lost) > _damage(root) and mended.has_error:
            return Parsed(root, well_formed=False)
        return Parsed(mended, recovery.masked, recovery.lost, well_formed=False)

    def __init__(self, source: bytes) -> None:
        self.text = bytearray(source + b"\n")
        self.bare = self.lexicon.bare(b"  \n" + source[len(BOM) :] if source.startswith(BOM) else source)
        self.masked: list[Span] = []
        self.lost: list[Span] = []

    def _mend_members(self, start: int, end: int, top: bool = False) -> int:
        unclosed = 0
        for first, last, closed in self._members(start, end):
            if self._parses(self.text[first:last], *([b"%s"] if top else self.surroundings)):
                continue
            if header := self.container.match(self.bare, first, last):
                unclosed += self._mend_members(header.end(), last - closed) + (not closed)
            elif not self._mask_member(first, last):
                self.text[first:last] = b" " * (last - first)
                self.lost.append((first, last))
        return unclosed

    def _members(self, start: int, end: int) -> list[tuple[int, int, bool]]:
        """Each member's extent, and whether a brace at its own depth ends it."""
        members: list[tuple[int, int, bool]] = []
        depth, after_attribute = 0, False
        for line in _LINE.finditer(self.bare, start, end):
            indent, code = len(line[1]), line[2]
            if members and (indent > depth or after_attribute or self.continuation.match(code)):
                members[-1] = (members[-1][0], line.end(), indent <= depth and code.endswith(b"}"))
            else:
                members.append((line.start(2), line.end(), code.endswith(b"}")))
                depth = indent
            after_attribute = bool(self.attribute.fullmatch(code))
        return members

    def _mask_member(self, start: int, end: int) -> bool:
        original = self.text[start : end + 1]
        header = self.header.match(self.bare, start, end)
        # The damage may be at a body's very start, which is then wherever the parameters end.
        for body in (self._body_start(start, end), header and header.end()):
            if body and self._parses(self.text[start : self._mask_body(body, end)], *self.surroundings):
                return True
            self.text[start : end + 1] = original
        return False

    def _mask_body(self, start: int, end: int) -> int:
        return self._mask(start, end)

    def _body_start(self, start: int, end: int) -> int | None:
        depth = 0
        for token in self.body_token.finditer(self.bare, start, end):
            depth += (token[0] in b"([") - (token[0] in b")]")
            if depth == 0 and token[0][:1] in b"{=:":
                return token.start()
        return None

    def _mask(self, start: int, end: int) -> int:
        if self.bare.startswith(b"=", start):
            opening = b"=>" if self.bare.startswith(b"=>", start) else b"="
            end += not self.bare.endswith(b";", start, end)
            filler = opening + b"0" * (end - start - len(opening) - 1) + b";"
        else:
            end = max(end, start + 2)
            filler = b"{" + b" " * (end - start - 2) + b"}"
        self.text[start:end] = filler[: end - start]
        self.masked.append((start, end))
        return end

    @classmethod
    def _tree(cls, source: bytes) -> Node:
        return Parser(cls.grammar).parse(source).root_node

    def _parses(self, code: bytearray, *surroundings: bytes) -> bool:
        return any(not self._tree(around % bytes(code)).has_error for around in surroundings)


def _damage(root: Node) -> int:
    return sum(node.end_byte - node.start_byte + 1 for node in descendants(root) if node.is_error or node.is_missing)
