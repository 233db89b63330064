"""Moves functions between two versions of a C# file, and turns functions into stubs."""

import re
from collections.abc import Collection, Mapping

from skeletrans.languages.csharp.edits import (
    Edit,
    apply,
    fitted,
    header_edits,
    implementation,
    insertions,
    member_text,
    outermost,
    using_edits,
)
from skeletrans.languages.csharp.outline import Function, Member, Outline, outline
from skeletrans.languages.csharp.pairing import Pairing
from skeletrans.languages.csharp.syntax import child, text_of, without_comments

_PATH = ""
_INDENT = b"    "
_ESCAPES = {'"': '\\"', "\\": "\\\\", "\n": "\\n", "\r": "\\r", "\t": "\\t"}
_STUB = re.compile(
    rb"\s*(?::[^{]*)?(?:\{|=>)\s*throw\s+new\s+(?:global::)?(?:System\.)?NotImplementedException\b"
    rb"|\s*=\s*(?:[\w:]+\.)*NotTranslated\.Value\b"
)


def graft(base: str, donor: str, keys: Collection[str]) -> str:
    """`base` with the functions `keys` from `donor`, and the usings and added members that they use.

    Signatures stay the base's, apart from what a body depends on: `async` and the names of parameters.
    Keys that the donor lacks are ignored.
    """
    ours, theirs, wanted = outline(base), outline(donor), set(keys)
    if theirs.well_formed and wanted >= {function.key for function in theirs.functions} and _keeps(ours, theirs):
        return donor
    pairing = Pairing({_PATH: ours}, {_PATH: theirs})
    taken = [key for key in pairing.offers if key in wanted]
    named = [
        addition
        for addition in pairing.additions
        if any(function.key in wanted for member in addition.member.walk() for function in member.functions)
    ]
    if not taken and not named:
        return base
    edits: set[Edit] = set()
    for key in taken:
        edits.update(_replacement(pairing, key))
    additions = pairing.closure([*named, *(addition for key in taken for addition in pairing.needs(key))])
    added = insertions(pairing, additions, lambda addition: member_text(theirs, addition.member))[_PATH]
    return apply(ours.source, [*using_edits(ours, theirs.usings), *outermost(edits), *added]).decode()


def stub(text: str, reasons: Mapping[str, str], sources: Mapping[str, str] = {}) -> str:
    """Makes each function in `reasons` throw its reason, with its entry in `sources` as a comment."""
    file = outline(text)
    edits = [
        _stub(file, function, reasons[function.key], sources.get(function.key, ""))
        for function in file.functions
        if function.key in reasons
    ]
    return apply(file.source, edits).decode()


def is_stub(file: Outline, function: Function) -> bool:
    """Whether all that a function does is to say that it is not implemented."""
    body = file.slice(function.body)
    return (b"NotImplemented" in body or b"NotTranslated" in body) and bool(_STUB.match(without_comments(body)))


def string_literal(text: str) -> str:
    return '"' + "".join(_ESCAPES.get(character) or _printable(character) for character in text) + '"'


def _header(file: Outline, member: Member) -> bytes:
    """What the skeleton freezes of a member, without its layout."""
    rest = implementation(member) if member.functions else None
    end = member.inner.start if member.inner else member.functions[0].body[0] if member.functions else None
    code = file.source[member.node.start_byte : rest[0] if rest else end or member.node.end_byte]
    return b"".join(without_comments(code).split())


def _keeps(base: Outline, donor: Outline) -> bool:
    theirs = {(member.key, _header(donor, member)) for member in donor.members}
    return all((member.key, _header(base, member)) in theirs for member in base.members)


def _replacement(pairing: Pairing, key: str) -> list[Edit]:
    theirs, donor = pairing.offers[key].function, pairing.donor[_PATH]
    member = pairing.base_members[theirs.member.key][1]
    ours = next((function for function in member.functions if function.key == key), None)
    if ours and (ours.kind == theirs.kind or len(member.functions) + len(theirs.member.functions) > 2):
        return [*header_edits(ours, theirs), Edit(*ours.body, fitted(donor.slice(theirs.body), ours))]
    # The donor gave the member another shape, such as an initializer, or a body for an automatic accessor.
    old, new = implementation(member), implementation(theirs.member)
    return [Edit(*old, donor.slice(new))] if old and new else []


def _stub(file: Outline, function: Function, reason: str, source: str) -> Edit:
    line = file.source[file.source.rfind(b"\n", 0, function.start) + 1 : function.start]
    outer = file.newline + line[: len(line) - len(line.lstrip())]
    inner = outer + _INDENT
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
