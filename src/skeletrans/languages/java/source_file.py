"""One Java file: its text, its comments and its classes."""

import re
from bisect import bisect_left, bisect_right
from dataclasses import dataclass
from functools import cached_property
from textwrap import dedent

from skeletrans.languages.java.tree import Class, Node

_LITERAL = r'"""(?:\\.|[^\\])*?"""|"(?:\\.|[^"\\])*"|\'(?:\\.|[^\'\\])*\''
_COMMENT = r"//[^\n]*|/\*.*?\*/"
_LITERAL_OR_COMMENT = re.compile(rf"{_LITERAL}|({_COMMENT})", re.DOTALL)
_TOKEN = re.compile(rf"({_LITERAL}|[\w$]+|\+\+|--|(?!//|/\*)\S)|{_COMMENT}", re.DOTALL)
_PREAMBLE = re.compile(r"(?:\s|//[^\n]*|/\*.*?\*/)*+(?=package\b|import\b)", re.DOTALL)
_BEYOND_16_BITS = re.compile("[\U00010000-\U0010ffff]")


@dataclass(frozen=True)
class Comment:
    start: int
    end: int
    text: str


@dataclass(eq=False)
class SourceFile:
    path: str
    text: str
    classes: list[Class]
    in_tests: bool

    @cached_property
    def _code_units(self) -> str:
        """The text with one character per UTF-16 code unit, which is how javac counts."""

        def pair(match: re.Match[str]) -> str:
            high, low = divmod(ord(match[0]) - 0x10000, 0x400)
            return chr(0xD800 + high) + chr(0xDC00 + low)

        return _BEYOND_16_BITS.sub(pair, self.text)

    @cached_property
    def _line_starts(self) -> list[int]:
        return [0, *(match.end() for match in re.finditer("\n", self._code_units))]

    @cached_property
    def _comments(self) -> list[Comment]:
        found = (match.span() for match in _LITERAL_OR_COMMENT.finditer(self._code_units) if match[1])
        return [Comment(start, end, self.between(start, end)) for start, end in found]

    @cached_property
    def preamble_end(self) -> int:
        """Where the package or the first import begins. Comments before that are the file's header."""
        found = _PREAMBLE.match(self._code_units)
        return found.end() if found else 0

    def between(self, start: int, end: int) -> str:
        return self._code_units[start:end].encode("utf-16", "surrogatepass").decode("utf-16")

    def tokens(self, start: int, end: int) -> list[str]:
        """What is left without comments and layout."""
        return list(filter(None, _TOKEN.findall(self.between(start, end))))

    def line(self, offset: int) -> int:
        return bisect_right(self._line_starts, offset)

    def comments(self, start: int, end: int) -> list[Comment]:
        first, last = (bisect_left(self._comments, at, key=lambda comment: comment.start) for at in (start, end))
        return self._comments[first:last]

    def excerpt(self, node: Node) -> str:
        """The node's text, as it would stand at the left margin."""
        if node.generated:
            return ""
        before = self.between(self._line_starts[self.line(node.start) - 1], node.start)
        return dedent(before[: len(before) - len(before.lstrip())] + self.between(node.start, node.end))
