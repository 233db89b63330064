"""Parses Java, and keeps a syntax error inside the member that has it."""

import re

import tree_sitter_java
from tree_sitter import Language

from skeletrans.languages.targeting.recovery import Recovery
from skeletrans.languages.targeting.syntax import Lexicon

_COMMENT = rb"//[^\n]*|/\*.*?\*/"
_LITERAL = rb'''"""(?:\\.|[^\\])*?"""|"(?:\\.|[^"\\\n])*"|'(?:\\.[^'\n]*|[^'\\\n]+)\''''
_ANNOTATION = rb"@(?!interface\b)[\w.]+(?:\s*\((?:[^()]|\([^()]*\))*\))?\s*"

LEXICON = Lexicon(_COMMENT, _LITERAL)


class _Recovery(Recovery):
    grammar = Language(tree_sitter_java.language())
    lexicon = LEXICON
    container = re.compile(rb"(?:%s)*[\w\s@-]*?\b(?:class|interface|enum|record)\s[^{;]*\{" % _ANNOTATION)
    header = re.compile(rb"(?:%s)*[^={;(]*\((?:[^(){};]|\([^()]*\))*\)(?:\s*throws\b[\w., ]*)?" % _ANNOTATION)
    continuation = re.compile(rb"[})\]]|(?:throws|extends|implements|permits)\b")
    attribute = re.compile(rb"(?:%s)+" % _ANNOTATION)
    body_token = re.compile(rb"[(\[]|[)\]]|[{=]")
    surroundings = (*Recovery.surroundings, b"enum C{%s\n}")

    def _members(self, start: int, end: int) -> list[tuple[int, int, bool]]:
        """A brace at the start of a line opens an initializer block, unless the member above still lacks a body."""
        members: list[tuple[int, int, bool]] = []
        for first, last, closed in super()._members(start, end):
            if members and self.bare.startswith(b"{", first) and self.bare[members[-1][1] - 1] not in b";}":
                first = members.pop()[0]
            members.append((first, last, closed))
        return members


parse = _Recovery.parse
