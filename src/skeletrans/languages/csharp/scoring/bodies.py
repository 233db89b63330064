"""The bodies that scoring gives to functions: hollow ones, stubs, and translations that report their entry."""

import re

from tree_sitter import Node

from skeletrans.languages.csharp.edits import fitted, header_edits
from skeletrans.languages.csharp.signatures import modifiers, parameters
from skeletrans.languages.harness.text import Lines
from skeletrans.languages.targeting.edits import Edit, apply
from skeletrans.languages.targeting.outline import Function, Member, Outline
from skeletrans.languages.targeting.syntax import child, text_of

LINES = Lines()

_PROBE = b"global::Skeletrans.Probe"
_NO_RESULT = re.compile(r"(?:[\w:]+\.)*(?:Value)?Task")


def hollow(file: Outline, function: Function) -> Edit:
    """Makes a function do nothing and return a default value."""
    if function.kind == "initializer":
        return Edit(*function.body, b" = default")
    outputs = [each.name.text or b"" for each in parameters(function.node) if each.passing == "out"]
    statements = b"".join(b"%s = default; " % name for name in outputs)
    if function.member.type and function.member.type.type == "ref_type":
        statements += b"throw null;"
    elif _returns_value(function):
        statements += b"return default;"
    return Edit(*function.body, fitted(chain_of(file, function) + b" { %s }" % statements, function))


def probed_stub(path: str, file: Outline, function: Function, number: int, error: str = "") -> Edit:
    """A function that only reports its entry. With `error`, it does not compile."""
    directive = f"\n#error {error}\n".encode() if error else b""
    if function.kind == "initializer":
        body = b" = %s.Enter(%d) ? throw null : default(%s)" % (_PROBE, number, _type(function.member))
    else:
        body = fitted(chain_of(file, function) + b" { %s.Enter(%d); throw null; }" % (_PROBE, number), function)
    return _declaration(path, file, function, [], directive + body, number, function, function.key if error else None)


def probed(
    path: str, file: Outline, ours: Function, donor_path: str, donor: Outline, theirs: Function, number: int
) -> Edit:
    """The translation of a function under the skeleton's signature, reporting its entry first."""
    start = theirs.body[0]
    if theirs.kind == "initializer":
        body = apply(donor.source, guard(ours.member, theirs, b"%s.Enter(%d)" % (_PROBE, number)), theirs.body)
    else:
        body = fitted(apply(donor.source, _entry(donor, theirs, number), theirs.body), ours)
    edits = list(header_edits(ours, theirs)) if ours.kind != "accessor" else []
    edit = _declaration(
        path, file, ours, edits, LINES.position(donor_path, donor, start) + body, number, theirs, ours.key
    )
    return edit._replace(text=LINES.position(donor_path, donor, theirs.start) + edit.text)


def guarded(member: Member, number: int) -> list[Edit]:
    """Lets an added member's initializer run only in the tests that need the member."""
    initializers = [function for function in member.functions if function.kind == "initializer"]
    return [edit for each in initializers for edit in guard(member, each, b"%s.IsOpen(%d)" % (_PROBE, number))]


def guard(member: Member, initializer: Function, condition: bytes) -> list[Edit]:
    equals = child(initializer.node, "=")
    assert equals
    kind = _type(member)
    array = b" new " + kind.removesuffix(b"?") if child(initializer.node, "initializer_expression") else b""
    opening = b" %s ? new %s.Slot<%s> { Value =%s" % (condition, _PROBE, kind, array)
    return [
        Edit(equals.end_byte, equals.end_byte, opening),
        Edit(initializer.body[1], initializer.body[1], b" }.Value : default(%s)" % kind),
    ]


def _declaration(
    path: str,
    file: Outline,
    ours: Function,
    edits: list[Edit],
    body: bytes,
    number: int,
    author: Function,
    origin: object,
) -> Edit:
    start = min(ours.start, ours.body[0])
    text = apply(file.source, edits, (start, ours.body[0]))
    chain = child(author.node, "constructor_initializer")
    if chain and (arguments := child(chain, "argument_list")) and arguments.named_children:
        text += _forwarding(file, ours, edits, author, number)
    return Edit(
        start,
        ours.end if ours.kind != "initializer" else ours.body[1],
        text + body + LINES.position(path, file, ours.body[1]),
        origin,
    )


def _forwarding(file: Outline, ours: Function, edits: list[Edit], author: Function, number: int) -> bytes:
    """Ends a constructor by calling a private twin, and begins the twin, which takes the real body.

    The arguments of `base(...)` run before any body, and only an argument can report an entry earlier.
    """
    listed = ours.node.child_by_field_name("parameters")
    assert listed
    passed = [b"%s %s" % (each.passing.encode(), each.name.text) for each in parameters(author.node)]
    declared = apply(file.source, edits, (listed.start_byte + 1, listed.end_byte))
    return b" : this(%s) { } private %s(%s.Entered skeletransEntered%s" % (
        b", ".join([b"%s.Before(%d)" % (_PROBE, number), *passed]),
        text_of(ours.node.child_by_field_name("name")).encode(),
        _PROBE,
        b", " + declared if passed else declared,
    )


def _entry(file: Outline, function: Function, number: int) -> list[Edit]:
    report = b"{ %s.Enter(%d); " % (_PROBE, number)
    if arrow := child(function.node, "arrow_expression_clause"):
        throws = child(arrow, "throw_expression")
        opening = report + (b"return " if _returns_value(function) and not throws else b"")
        return [Edit(arrow.start_byte, arrow.start_byte + 2, opening), Edit(function.end, function.end, b"\n}")]
    block: Node | None = child(function.node, "block")
    if not block or not file.source.startswith(b"{", block.start_byte):
        return []  # Too broken to compile.
    return [Edit(block.start_byte, block.start_byte + 1, report)]


def _returns_value(function: Function) -> bool:
    if function.kind != "method":
        return function.key.endswith(".get")
    returns = text_of(function.member.type)
    return returns not in ("", "void") and not ("async" in modifiers(function.node) and _NO_RESULT.fullmatch(returns))


def chain_of(file: Outline, function: Function) -> bytes:
    """A constructor's `: base(...)` or `: this(...)`."""
    chain = child(function.node, "constructor_initializer")
    return file.slice((function.body[0], chain.end_byte)) if chain else b""


def _type(member: Member) -> bytes:
    return text_of(member.type).encode()
