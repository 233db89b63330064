"""A three-way merge of lines."""

from difflib import SequenceMatcher
from typing import NamedTuple


class _Hunk(NamedTuple):
    start: int
    end: int
    lines: tuple[str, ...]


def merge_lines(base: str, ours: str, theirs: str, unordered: bool = False) -> str | None:
    """None if both sides changed one line, or added lines at one place, unless they are `unordered` imports."""
    lines = _lines(base)
    merged: list[str] = []
    last = _Hunk(-1, 0, ())
    for hunk in sorted({*_hunks(lines, ours), *_hunks(lines, theirs)}):
        both_add = hunk.start == hunk.end == last.start == last.end
        if hunk.start < last.end or (both_add and not unordered):
            return None
        merged += lines[last.end : hunk.start]
        merged += [line for line in hunk.lines if not (both_add and line.endswith(";") and line in last.lines)]
        last = hunk
    return "".join([*merged, *lines[last.end :]])[1:]


def _lines(text: str) -> list[str]:
    """Each begins with its line break, so that adding one leaves its neighbours as they were."""
    return [f"\n{line}" for line in text.split("\n")]


def _hunks(base: list[str], text: str) -> list[_Hunk]:
    lines = _lines(text)
    # Lines that are very common, such as braces, make a long file slow to compare.
    steps = SequenceMatcher(None, base, lines, autojunk=len(lines) > 2000).get_opcodes()
    return [_Hunk(start, end, tuple(lines[first:last])) for tag, start, end, first, last in steps if tag != "equal"]
