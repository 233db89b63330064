"""What a C# function that is not translated looks like."""

import re

from skeletrans.languages.csharp.syntax import without_comments
from skeletrans.languages.targeting.edits import Edit
from skeletrans.languages.targeting.outline import Function, Outline
from skeletrans.languages.targeting.syntax import INDENT, child, text_of

_ESCAPES = {'"': '\\"', "\\": "\\\\", "\n": "\\n", "\r": "\\r", "\t": "\\t"}
_STUB = re.compile(
    rb"\s*(?::[^{]*)?(?:\{|=>)\s*throw\s+new\s+(?:global::)?(?:System\.)?NotImplementedException\b"
    rb"|\s*=\s*(?:[\w:]+\.)*NotTranslated\.Value\b"
)


def is_stub(file: Outline, function: Function) -> bool:
    body = file.slice(function.body)
    return (b"NotImplemented" in body or b"NotTranslated" in body) and bool(_STUB.match(without_comments(body)))


def string_literal(text: str) -> str:
    return '"' + "".join(_ESCAPES.get(character) or _printable(character) for character in text) + '"'


def stub_edit(file: Outline, function: Function, reason: str, source: str) -> Edit:
    outer = file.newline + file.margin(function.start)
    inner = outer + b" " * INDENT
    # splitlines knows every character that ends a C# comment.
    comments = [f"// {''.join(map(_printable, line))}".rstrip().encode() for line in source.splitlines()]
    start, end = function.body
    if function.kind == "initializer":
        code = f"NotTranslated.Value<{text_of(function.member.type)}>({string_literal(reason)})".encode()
        return Edit(start, end, inner.join([b" =", *comments, code]) if comments else b" = " + code)
    code = f"throw new NotImplementedException({string_literal(reason)});".encode()
    if function.kind in ("accessor", "property"):
        return Edit(start, end, inner.join([b" =>", *comments, code]) if comments else b" => " + code)
    if initializer := child(function.node, "constructor_initializer"):
        start = initializer.end_byte
    return Edit(start, end, outer + inner.join([b"{", *comments, code]) + outer + b"}")


def _printable(character: str) -> str:
    if character.isprintable() or character == "\t":
        return character
    return f"\\u{ord(character):04X}" if ord(character) <= 0xFFFF else f"\\U{ord(character):08X}"
