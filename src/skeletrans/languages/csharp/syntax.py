"""Parses C#, and keeps a syntax error inside the member or the accessor that has it."""

import re

import tree_sitter_c_sharp
from tree_sitter import Language

from skeletrans.languages.targeting.recovery import Recovery
from skeletrans.languages.targeting.syntax import Lexicon

_COMMENT = rb"//[^\n]*|/\*.*?\*/|^[ \t]*\#[^\n]*"
_LITERAL = rb"""\$*"{3,}.*?"{3,}|(?:@\$?|\$@)"(?:[^"]|"")*"|\$?"(?:\\.|[^"\\\n])*"|'(?:\\.[^'\n]*|[^'\\\n])\'"""
_ACCESSOR = re.compile(rb"(?:\b(?:private|protected|internal)\s+)*\b(?:get|set|init|add|remove)(?=\s*[{;\n]|\s*=>)")

LEXICON = Lexicon(_COMMENT, _LITERAL)
words, without_comments = LEXICON.words, LEXICON.without_comments


class _Recovery(Recovery):
    grammar = Language(tree_sitter_c_sharp.language())
    lexicon = LEXICON
    container = re.compile(rb"(?:\[[^\]]*\]\s*)*[\w\s]*?\b(?:namespace|class|struct|interface|record)\s[^{;]*\{")
    header = re.compile(rb"[^={;(]*\((?:[^(){};]|\([^()]*\))*\)(?:\s*where\b[^\n{=]*)*")
    continuation = re.compile(rb"[{})\]:]|=>|where\b")
    attribute = re.compile(rb"\[.*\]")
    body_token = re.compile(rb"operator\s*[^\w\s(]+|[(\[]|[)\]]|[{=]|:\s*(?:base|this)\b")

    def _mask_body(self, start: int, end: int) -> int:
        accessors = [match.start() for match in _ACCESSOR.finditer(self.bare, start, end)]
        if not accessors or self.bare[start : accessors[0]].strip() != b"{":
            return self._mask(start, end)
        closing = self.bare.rfind(b"}", accessors[-1], end)
        for first, last in zip(accessors, [*accessors[1:], closing], strict=True):
            last = first + len(self.bare[first:last].rstrip()) if last > first else first
            if not self._parses(self.text[first:last], b"class C{int P{%s\n}}"):
                self._mask(self._body_start(first, last) or last, last)
        initializer = self._body_start(closing + 1, end) if closing > 0 else None
        if initializer and not self._parses(self.text[initializer:end], b"class C{int f%s\n}"):
            return self._mask(initializer, end)
        return end


parse = _Recovery.parse
