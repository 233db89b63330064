"""Fills a mapping's template, adding parentheses only where they are needed."""

import re
from collections.abc import Callable
from functools import cache

from skeletrans.rules.java_csharp.target import Code, Precedence, continued
from skeletrans.rules.java_csharp.type_names import PLACEHOLDER

_LITERAL = re.compile(r'"(?:\\.|[^"\\])*"|\'(?:\\.|[^\'\\])*\'')
_BRACKETS = re.compile(r"\([^()]*\)|\[[^\[\]]*\]|\{[^{}]*\}|(?<=\w)<[\w ,.?#]*>")
_OPERATORS = [
    (Precedence.ASSIGNMENT, r" (?:=>|[-+*/|&^?]{0,2}=) "),
    (Precedence.CONDITIONAL, r" \?\?? "),
    (Precedence.OR, r" \|\| "),
    (Precedence.AND, r" && "),
    (Precedence.BIT_OR, r" [|&^] "),
    (Precedence.EQUALITY, r" [!=]= "),
    (Precedence.RELATIONAL, r" (?:[<>]=?|is|as) "),
    (Precedence.SHIFT, r" (?:<<|>>>?) "),
    (Precedence.ADDITIVE, r" [-+] "),
    (Precedence.MULTIPLICATIVE, r" [*/%] "),
    (Precedence.UNARY, r"^[-+!~]|^#[\w#]| switch |\?\.|^new \w+#$"),
]


@cache
def outermost(text: str) -> str:
    """The text with literals and everything in brackets reduced to `#`."""
    text = _LITERAL.sub("x", PLACEHOLDER.sub("x", text))
    while (reduced := _BRACKETS.sub("#", text)) != text:
        text = reduced
    return text


@cache
def _precedence(template: str) -> int:
    top = outermost(template)
    found = next((level for level, pattern in _OPERATORS if re.search(pattern, top)), Precedence.PRIMARY)
    return (
        Precedence.PRIMARY
        if found == Precedence.UNARY and template.startswith("new ") and template[-1] != "]"
        else found
    )


def _needed(template: str, match: re.Match[str]) -> int:
    before, after = template[: match.start()], template[match.end() :]
    if after[:1] in (".", "[", "(", "!", "?") and after:
        return Precedence.PRIMARY
    opens = not before or before.endswith(("(", "[", ", ", " = ", "=> ", ": ", "<", "{ ", ".. "))
    return (
        Precedence.ASSIGNMENT
        if opens and (not after or after.startswith((")", "]", ",", ">", " }")))
        else Precedence.UNARY
    )


def fill(template: str, value_of: Callable[[str], Code | None], break_after_this: bool = False) -> Code:
    if (whole := PLACEHOLDER.fullmatch(template)) and (only := value_of(whole[1])):
        return only
    untyped = " => " in outermost(template) or template == "null" or template.startswith("[")

    def replace(match: re.Match[str]) -> str:
        value = value_of(match[1])
        if value is None:
            return match[0]
        # An empty argument list takes its comma with it.
        return value.at(_needed(template, match)) if value.text else "\0"

    def filled(start: int, end: int) -> str:
        parts, position = [], start
        for match in PLACEHOLDER.finditer(template, start, end):
            parts += [template[position : match.start()], replace(match)]
            position = match.end()
        return re.sub("(, )?\0", "", "".join([*parts, template[position:end]]))

    split = len("{this}") if break_after_this and template.startswith("{this}.") else 0
    text = filled(0, split) + continued(filled(split, len(template))) if split else filled(0, len(template))
    return Code(text, _precedence(template), untyped)
