"""Syntax trees and tokens, in any language that has braces."""

import re
from collections.abc import Iterator

from tree_sitter import Node

Span = tuple[int, int]

BOM = "\ufeff".encode()
INDENT = 4

_WORD = re.compile(rb"[A-Za-z_\x80-\xff][\w\x80-\xff]*")
_TOKEN = re.compile(rb"[\w\x80-\xff]+|\+\+|--|\S")


class Lexicon:
    """Tells code from comments and literals, without parsing it."""

    def __init__(self, comment: bytes, literal: bytes) -> None:
        self._lexeme = re.compile(rb"(%s)|%s" % (comment, literal), re.DOTALL | re.MULTILINE)
        self._line_or_literal = re.compile(rb"//[^\n]*|%s|\n([ \t]*)(?=\S)" % literal, re.DOTALL)

    def words(self, code: bytes) -> set[str]:
        """The identifiers and keywords in some code, including any inside interpolated strings."""
        visible = self._lexeme.sub(lambda lexeme: lexeme[0] if re.match(rb"@?\$", lexeme[0]) else b" ", code)
        return {word.decode() for word in _WORD.findall(visible)}

    def without_comments(self, code: bytes) -> bytes:
        return self._lexeme.sub(lambda lexeme: b" " if lexeme[1] else lexeme[0], code)

    def bare(self, code: bytes) -> bytes:
        """Comments become spaces and literals digits, so that every bracket left is a real one."""
        return self._lexeme.sub(lambda lexeme: (b" " if lexeme[1] else b"0") * len(lexeme[0]), code)

    def tokens(self, code: bytes) -> list[bytes]:
        """What is left of some code without its comments and its layout."""
        return [code[token.start() : token.end()] for token in _TOKEN.finditer(self.bare(code))]

    def shifted(self, code: str, columns: int) -> str:
        """Moves every line but the first sideways. The lines of a string are its value, so they stay."""

        def shift(found: re.Match[bytes]) -> bytes:
            return found[0] if found[1] is None else b"\n" + b" " * max(len(found[1].expandtabs(INDENT)) + columns, 0)

        return self._line_or_literal.sub(shift, code.encode()).decode()


def text_of(node: Node | None) -> str:
    return (node.text or b"").decode(errors="replace") if node else ""


def child(node: Node, *kinds: str) -> Node | None:
    return next((candidate for candidate in node.children if candidate.type in kinds), None)


def descendants(node: Node) -> Iterator[Node]:
    pending = [node]
    while pending:
        yield (current := pending.pop())
        pending.extend(reversed(current.children))


def end_of_previous(node: Node) -> int:
    """Where the code before `node` ends, comments aside."""
    previous = node.prev_sibling
    while previous and previous.is_extra and not previous.is_error:
        previous = previous.prev_sibling
    return previous.end_byte if previous else node.start_byte
