"""Parses C#, and keeps a syntax error inside the member that has it.

Left alone, a parser lets one unbalanced brace swallow every later member. So a file with errors is
cut into members by its indentation, and the body of each that does not parse is overwritten with a
harmless one of the same length. Offsets in the tree still point into the original text.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

import tree_sitter_c_sharp
from tree_sitter import Language, Node, Parser

Span = tuple[int, int]

_LANGUAGE = Language(tree_sitter_c_sharp.language())
_COMMENT = rb"//[^\n]*|/\*.*?\*/|^[ \t]*\#[^\n]*"
_LITERAL = rb"""\$*"{3,}.*?"{3,}|(?:@\$?|\$@)"(?:[^"]|"")*"|\$?"(?:\\.|[^"\\\n])*"|'(?:\\.[^'\n]*|[^'\\\n])\'"""
_LEXEME = re.compile(rb"(%s)|%s" % (_COMMENT, _LITERAL), re.DOTALL | re.MULTILINE)
_WORD = re.compile(rb"[A-Za-z_\x80-\xff][\w\x80-\xff]*")
_LINE = re.compile(rb"^([ \t]*)(\S(?:[^\n]*\S)?)", re.MULTILINE)
_CONTINUATION = re.compile(rb"[{})\]:]|=>|where\b")
_CONTAINER = re.compile(rb"(?:\[[^\]]*\]\s*)*[\w\s]*?\b(?:namespace|class|struct|interface|record)\s[^{;]*\{")
_ACCESSOR = re.compile(rb"(?:\b(?:private|protected|internal)\s+)*\b(?:get|set|init|add|remove)(?=\s*[{;\n]|\s*=>)")
_HEADER = re.compile(rb"[^={;(]*\((?:[^(){};]|\([^()]*\))*\)(?:\s*where\b[^\n{=]*)*")
BOM = "\ufeff".encode()


@dataclass
class Parsed:
    root: Node
    masked: list[Span] = field(default_factory=list)  # Bodies that do not parse.
    lost: list[Span] = field(default_factory=list)  # Members whose very declaration does not parse.
    well_formed: bool = True


def parse(source: bytes) -> Parsed:
    root = _tree(source)
    if not root.has_error:
        return Parsed(root)
    mender = _Mender(source)
    mended = mender.mend()
    if _damage(mended) + sum(end - start for start, end in mender.lost) > _damage(root) and mended.has_error:
        return Parsed(root, well_formed=False)
    return Parsed(mended, mender.masked, mender.lost, well_formed=False)


def words(code: bytes) -> set[str]:
    """The identifiers and keywords in some code, including any inside interpolated strings."""
    visible = _LEXEME.sub(lambda lexeme: lexeme[0] if b"$" in lexeme[0][:2] else b" ", code)
    return {word.decode() for word in _WORD.findall(visible)}


def without_comments(code: bytes) -> bytes:
    return _LEXEME.sub(lambda lexeme: b" " if lexeme[1] else lexeme[0], code)


def text_of(node: Node | None) -> str:
    return (node.text or b"").decode(errors="replace") if node else ""


def child(node: Node, *kinds: str) -> Node | None:
    return next((candidate for candidate in node.children if candidate.type in kinds), None)


def descendants(node: Node) -> Iterator[Node]:
    pending = [node]
    while pending:
        yield (current := pending.pop())
        pending.extend(reversed(current.children))


def _tree(source: bytes) -> Node:
    return Parser(_LANGUAGE).parse(source).root_node


def _damage(root: Node) -> int:
    return sum(node.end_byte - node.start_byte + 1 for node in descendants(root) if node.is_error or node.is_missing)


class _Mender:
    def __init__(self, source: bytes) -> None:
        self.text = bytearray(source + b"\n")
        # Comments become spaces and literals digits, so that every bracket left is a real one.
        unmarked = b"  \n" + source[len(BOM) :] if source.startswith(BOM) else source
        self.bare = _LEXEME.sub(lambda lexeme: (b" " if lexeme[1] else b"0") * len(lexeme[0]), unmarked)
        self.masked: list[Span] = []
        self.lost: list[Span] = []

    def mend(self) -> Node:
        unclosed = self._mend_members(0, len(self.bare), top=True)
        return _tree(bytes(self.text) + b"}" * unclosed)

    def _mend_members(self, start: int, end: int, top: bool = False) -> int:
        unclosed = 0
        for first, last, closed in self._members(start, end):
            if _parses(self.text[first:last], b"%s" if top else b"class C{%s\n}"):
                continue
            if header := _CONTAINER.match(self.bare, first, last):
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
            if members and (indent > depth or after_attribute or _CONTINUATION.match(code)):
                members[-1] = (members[-1][0], line.end(), indent <= depth and code.endswith(b"}"))
            else:
                members.append((line.start(2), line.end(), code.endswith(b"}")))
                depth = indent
            after_attribute = code.startswith(b"[") and code.endswith(b"]")
        return members

    def _mask_member(self, start: int, end: int) -> bool:
        original = self.text[start : end + 1]
        header = _HEADER.match(self.bare, start, end)
        # The damage may be at a body's very start, which is then wherever the parameters end.
        for body in (self._body_start(start, end), header and header.end()):
            if body and _parses(self.text[start : self._mask_body(body, end)], b"class C{%s\n}"):
                return True
            self.text[start : end + 1] = original
        return False

    def _mask_body(self, start: int, end: int) -> int:
        accessors = [match.start() for match in _ACCESSOR.finditer(self.bare, start, end)]
        if not accessors or self.bare[start : accessors[0]].strip() != b"{":
            return self._mask(start, end)
        closing = self.bare.rfind(b"}", accessors[-1], end)
        for first, last in zip(accessors, [*accessors[1:], closing], strict=True):
            last = first + len(self.bare[first:last].rstrip()) if last > first else first
            if not _parses(self.text[first:last], b"class C{int P{%s\n}}"):
                self._mask(self._body_start(first, last) or last, last)
        initializer = self._body_start(closing + 1, end) if closing > 0 else None
        if initializer and not _parses(self.text[initializer:end], b"class C{int f%s\n}"):
            return self._mask(initializer, end)
        return end

    def _body_start(self, start: int, end: int) -> int | None:
        depth = 0
        for token in re.compile(rb"operator\s*[^\w\s(]+|[(\[]|[)\]]|[{=]|:\s*(?:base|this)\b").finditer(
            self.bare, start, end
        ):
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


def _parses(code: bytearray, surroundings: bytes) -> bool:
    return not _tree(surroundings % bytes(code)).has_error
