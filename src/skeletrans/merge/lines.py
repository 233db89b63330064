"""A three-way merge of lines."""

import re
from difflib import SequenceMatcher
from typing import NamedTuple

# A line begins with its line break, so that appending one leaves the one before it as it was.
_LINE_START = re.compile(r"(?=\n)")


class _Hunk(NamedTuple):
    start: int
    end: int
    lines: tuple[str, ...]


def merge_lines(base: str, ours: str, theirs: str, unordered: bool = False) -> str | None:
    """None if both sides changed one line, or added lines at one place, unless their order means nothing."""
    lines = _LINE_START.split(base)
    merged: list[str] = []
    last = _Hunk(-1, 0, ())
    for hunk in sorted({*_hunks(lines, ours), *_hunks(lines, theirs)}):
        both_add = hunk.start == hunk.end == last.start == last.end
        if hunk.start < last.end or (both_add and not unordered):
            return None
        merged += lines[last.end : hunk.start]
        merged += [line for line in hunk.lines if not (both_add and line in last.lines)]
        last = hunk
    return "".join([*merged, *lines[last.end :]])


def _hunks(base: list[str], text: str) -> list[_Hunk]:
    lines = _LINE_START.split(text)
    # Lines that are very common, such as braces, make a long file slow to compare.
    steps = SequenceMatcher(None, base, lines, autojunk=len(lines) > 2000).get_opcodes()
    return [_Hunk(start, end, tuple(lines[first:last])) for tag, start, end, first, last in steps if tag != "equal"]
