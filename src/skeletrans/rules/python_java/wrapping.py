"""Breaks lines that are too long, at the outermost commas or operators."""

import re
from itertools import pairwise

from skeletrans.rules.python_java.code import LITERALS

WIDTH = 120
_CONTINUATION = " " * 8
_BREAKS = re.compile(r"[(){}]|, | (?:\?|:|\|\||&&|\+) ")
_TYPE_ARGUMENTS = re.compile(r"(?<=[\w.])<[^<>()]*>")
_PREFERENCE = (", ", " ? ", " || ", " && ", " + ")
_DEEPEST = 6


def wrapped(text: str) -> str:
    return "\n".join(part for line in text.split("\n") for part in _broken(line, 0))


def _broken(line: str, depth: int) -> list[str]:
    code = line.lstrip()
    if len(line) <= WIDTH or depth > _DEEPEST or code.startswith(("//", "/*", "*", "for (")):
        return [line]
    hidden = LITERALS.sub(lambda found: "x" * len(found[0]), line)
    while (shorter := _TYPE_ARGUMENTS.sub(lambda found: "x" * len(found[0]), hidden)) != hidden:
        hidden = shorter
    level, places = 0, []
    for found in _BREAKS.finditer(hidden):
        if found[0] in "({":
            level += 1
        elif found[0] in ")}":
            level -= 1
        else:
            places.append(
                (
                    level,
                    _PREFERENCE.index(found[0].replace(":", "?")),
                    found.end() if found[0] == ", " else found.start() + 1,
                )
            )
    if not places:
        return [line]
    best = min(places)[:2]
    cuts = [0, *(place for *kind, place in places if tuple(kind) == best), len(line)]
    margin = line[: len(line) - len(code)] + _CONTINUATION
    lines = [line[: cuts[1]]]
    for start, end in pairwise(cuts[1:]):
        if len(lines[-1]) + end - start > WIDTH:
            lines.append(margin)
        lines[-1] += line[start:end]
    return [part for each in lines for part in _broken(each.rstrip(), depth + 1)]
