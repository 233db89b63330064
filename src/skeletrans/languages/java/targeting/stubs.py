"""What a Java function that is not translated looks like."""

import re

from tree_sitter import Node

from skeletrans.languages.java.targeting.syntax import LEXICON
from skeletrans.languages.targeting.edits import Edit
from skeletrans.languages.targeting.outline import Function, Outline
from skeletrans.languages.targeting.syntax import INDENT, child

NOT_TRANSLATED = "Not translated: "

_ESCAPES = {'"': '\\"', "\\": "\\\\", "\n": "\\n", "\r": "\\r", "\t": "\\t"}
_THROWS = re.compile(rb'throw\s+new\s+(?:java\.lang\.)?UnsupportedOperationException\(\s*"Not translated\b')
_CALLS = re.compile(rb"\s*[={(]\s*(?:\w+\.)*NotTranslated\.(?:<[^(]*>)?(?:value|block)\(")
_REASON = re.compile(rb'(\bNotTranslated\.(?:<[^(]*>)?value\()"(?:\\.|[^"\\])*"')
_REASON_LENGTH = 10_000  # A class file holds no string of more than 65,535 bytes.


def is_stub(file: Outline, function: Function) -> bool:
    body = file.slice(function.body)
    if function.kind in ("initializer", "block", "constant"):
        return b"NotTranslated" in body and bool(_CALLS.match(LEXICON.without_comments(body)))
    if b"Not translated" not in body or not function.block:
        return False
    statements = [each for each in _code(function.block) if each.type != "explicit_constructor_invocation"]
    return bool(statements and _THROWS.match(statements[0].text or b""))


def stub_edit(file: Outline, function: Function, reason: str, source: str) -> Edit:
    outer = file.newline + file.margin(function.start)
    inner = outer + b" " * INDENT
    comments = [line.encode() for line in comment_lines(source)]
    literal = string_literal(reason[:_REASON_LENGTH]).encode()
    value = b"NotTranslated.value(%s)" % literal
    start, end = function.body
    if function.kind == "initializer":
        return Edit(start, end, inner.join([b" =", *comments, value]) if comments else b" = " + value)
    if function.kind == "constant":
        arguments = child(function.node, "argument_list") or function.node
        values = b", ".join(value for _ in _code(arguments))
        return Edit(start, arguments.end_byte, inner.join([b"(", *comments, values + b")"]))
    if function.kind == "block":
        code = [
            b"NotTranslated.block(%s);" % literal,
            *(b"%s = %s;" % (name, value) for name in _finals(file, function)),
        ]
    else:
        call = function.block and child(function.block, "explicit_constructor_invocation")
        kept = [_REASON.sub(lambda found: found[1] + literal, call.text or b"")] if call else []
        message = string_literal(NOT_TRANSLATED + reason[:_REASON_LENGTH]).encode()
        code = [*kept, b"throw new UnsupportedOperationException(%s);" % message]
    return Edit(
        start, end, (b"" if start == function.start else b" ") + inner.join([b"{", *comments, *code]) + outer + b"}"
    )


def string_literal(text: str) -> str:
    return '"' + "".join(_ESCAPES.get(character) or _escaped(character) for character in text) + '"'


def comment_lines(text: str) -> list[str]:
    """javac reads `\\u` as an escape even in a comment, unless its backslash is the second of a pair."""
    lines = ("".join(each if each == "\t" else _escaped(each) for each in line) for line in text.splitlines())
    paired = (re.sub(r"(\\+)(?=u)", lambda run: run[0] + "\\" * (len(run[0]) % 2), line) for line in lines)
    return [f"// {line}".rstrip() for line in paired]


def _escaped(character: str) -> str:
    if character.isprintable():
        return character
    units = character.encode("utf-16-be", "surrogatepass").hex(" ", 2)
    return "".join(f"\\u{unit.upper()}" for unit in units.split())


def _code(node: Node) -> list[Node]:
    return [each for each in node.named_children if not each.is_extra]


def _finals(file: Outline, block: Function) -> list[bytes]:
    """The final fields that an initializer block assigns. Its stub must assign them too."""
    body = LEXICON.bare(file.slice(block.body))
    blank = (each for each in block.member.scope.members if each.declarator and not each.functions)
    names = (each.name.encode() for each in blank if "final" in each.modifiers)
    return [name for name in names if re.search(rb"(?<![\w$])%s\s*=(?!=)" % re.escape(name), body)]
