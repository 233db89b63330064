"""The bodies that scoring gives to functions: hollow ones, stubs, and translations that report their entry."""

import re
from collections.abc import Iterator

from tree_sitter import Node

from skeletrans.languages.harness.dialect import Placed
from skeletrans.languages.harness.text import Lines
from skeletrans.languages.java.targeting.signatures import parameters
from skeletrans.languages.java.targeting.stubs import is_stub
from skeletrans.languages.targeting.edits import Edit, apply, renamings
from skeletrans.languages.targeting.outline import Function, Member, Outline
from skeletrans.languages.targeting.syntax import child, descendants, text_of

LINES = Lines("//")

_PROBE = b"skeletrans_probe.Probe"
_ZEROS = {name: f"({name}) 0" for name in ("byte", "short", "char", "int", "long", "float", "double")}
_ZEROS["boolean"] = "false"
_UNBOXED = {"Integer": "int", "Character": "char"}
_STUB_VALUE = re.compile(rb'(?:\w+\.)*NotTranslated\.(?:<([^(]*)>)?value\(\s*"(?:\\.|[^"\\])*"\s*\)')
_REFUSAL = re.compile(rb"\s*\{\s*throw\s+new\s+UnsupportedOperationException\b")
_CALLS = ("method_invocation", "object_creation_expression")
# After this, javac takes every final field to be assigned, and still allows more statements.
_END = b"if (true) throw null; "


def hollow(file: Outline, function: Function) -> Edit:
    """Makes a function do nothing and return a default value."""
    if function.kind == "initializer":
        return Edit(*function.body, b" = " + _given(_field_type(function.member)))
    if function.kind == "constant":
        return _hollow_arguments(function)
    statements = [_STUB_VALUE.sub(_hollow_argument, chain_of(function))]
    if function.kind == "constructor" and not statements[0] and _builds_record(function):
        components = (text_of(each.name).encode() for each in parameters(function.node))
        statements += [b"this.%s = %s;" % (name, name) for name in components]
    elif function.kind == "method" and (returns := text_of(function.member.type)) != "void":
        statements.append(b"return %s;" % _zero(returns))
    return Edit(*function.body, b" { %s }" % b" ".join(statements))


def hollow_file(file: Outline) -> list[Edit]:
    """A hollow constructor assigns nothing, so only the fields that have real initializers stay final."""
    stubs = [function for function in file.functions if is_stub(file, function) or _only_refuses(file, function)]
    unassigned = (each for each in file.members if each.declarator and not set(each.functions).difference(stubs))
    finals = {word.byte_range for member in unassigned for word in member.keywords if word.text == b"final"}
    return [*(hollow(file, function) for function in stubs), *(Edit(*span, b"") for span in finals)]


def probed_stub(ours: Placed, number: int, hidden: bool = False) -> list[Edit]:
    """The skeleton's own body, which compiles, behind a probe that never lets it run."""
    function, error = ours.function, b"aSyntaxErrorHidesThisFunction()"
    if hidden:
        body = {"initializer": b" = %s", "constant": b"(%s)"}.get(function.kind, b" { %s; }") % error
        return [Edit(*function.body, body + LINES.position(ours.path, ours.file, function.body[1]), function.key)]
    return [*_before_field(function, number), *_entry(ours, number, _END)]


def probed(ours: Placed, theirs: Placed, number: int) -> list[Edit]:
    """The translation of a function under the skeleton's signature, reporting its entry first."""
    start, end = ours.function.body
    body = apply(theirs.file.source, _entry(theirs, number), theirs.function.body)
    text = LINES.position(theirs.path, theirs.file, theirs.function.body[0]) + body
    edits = [
        *renamings(ours.function, theirs.function),
        Edit(start, end, text + LINES.position(ours.path, ours.file, end)),
    ]
    return [*_before_field(ours.function, number), *(edit._replace(origin=ours.function.key) for edit in edits)]


def guard(member: Member, number: int) -> list[Edit]:
    """Only an initializer that calls something can do harm. Any other may have to stay a constant."""
    value = member.declarator and member.declarator.child_by_field_name("value")
    if not value or not _calls_anything(value):
        return []
    kind = _field_type(member)
    array = f"new {kind} ".encode() if value.type == "array_initializer" else b""
    return [
        Edit(value.start_byte, value.start_byte, b"!%s.isOpen(%d) ? %s : %s" % (_PROBE, number, _zero(kind), array)),
    ]


def is_inlined(function: Function) -> bool:
    kind = _field_type(function.member).removeprefix("java.lang.") if function.kind == "initializer" else ""
    is_final = "final" in function.member.modifiers or function.member.node.type == "constant_declaration"
    return is_final and (kind in _ZEROS or kind == "String") and not _calls_anything(function.node)


def _calls_anything(node: Node) -> bool:
    return any(each.type in _CALLS for each in descendants(node))


def chain_of(function: Function) -> bytes:
    """A constructor's `super(...);` or `this(...);`."""
    chain = _chain(function)
    return chain.text or b"" if chain else b""


def _only_refuses(file: Outline, function: Function) -> bool:
    """Other people's skeletons have stubs like ours, without our message."""
    body = file.slice(function.body)
    return b"UnsupportedOperation" in body and bool(_REFUSAL.match(file.lexicon.without_comments(body)))


def _chain(function: Function) -> Node | None:
    return function.block and child(function.block, "explicit_constructor_invocation")


def _before_field(function: Function, number: int) -> list[Edit]:
    """An initializer's probe stands before its field, where it changes neither a type nor what is a constant."""
    if function.kind != "initializer":
        return []
    member, report = function.member, b"%s.enter(%d);" % (_PROBE, number)
    if member.node.type == "constant_declaration":  # An interface has no initializer blocks.
        text = b"boolean skeletransEntered%d = %s " % (number, report)
    else:
        text = b"%s{ %s } " % (b"static " * ("static" in member.modifiers), report)
    return [Edit(member.node.start_byte, member.node.start_byte, text)]


def _entry(placed: Placed, number: int, then: bytes = b"") -> Iterator[Edit]:
    function, report = placed.function, b"%s.enter(%d)" % (_PROBE, number)
    call = function.node if function.kind == "constant" else _chain(function)
    if first := next(iter(_arguments(call)), None):
        # Arguments run before any body. With one in both branches, the conditional has exactly its type.
        here = LINES.position(placed.path, placed.file, first.start_byte)
        yield Edit(first.start_byte, first.start_byte, b"!%s ? (%s) : %s" % (report, first.text, here))
    block = function.block if function.kind not in ("initializer", "constant") else None
    if block and placed.file.source.startswith(b"{", block.start_byte):  # Or else it is too broken to compile.
        at = call.end_byte if call else block.start_byte + 1
        yield Edit(at, at, b" %s; %s" % (report, then))


def _arguments(call: Node | None) -> list[Node]:
    listed = call and child(call, "argument_list")
    return [each for each in listed.named_children if not each.is_extra] if listed else []


def _hollow_arguments(constant: Function) -> Edit:
    """Only its constructor says what types an enum constant's arguments have."""
    arguments = _arguments(constant.node)
    constructors = (each.node for each in constant.member.scope.members if each.node.type == "constructor_declaration")
    listed = next((each for each in map(parameters, constructors) if len(each) == len(arguments)), None)
    kinds = [text_of(each.type) for each in listed] if listed else ["Object"] * len(arguments)
    return Edit(arguments[0].start_byte, arguments[-1].end_byte, b", ".join(map(_given, kinds)))


def _hollow_argument(stub: re.Match[bytes]) -> bytes:
    """Its type stays, since that chooses among overloads. A box may stand for a primitive, so it is not null."""
    name = (stub[1] or b"").decode().removeprefix("java.lang.")
    return b"%s.%sgiven(%s)" % (_PROBE, b"<%s>" % stub[1] if stub[1] else b"", _zero(_UNBOXED.get(name, name.lower())))


def _builds_record(constructor: Function) -> bool:
    owner = constructor.member.scope.type
    return bool(owner and owner.node.type == "record_declaration" and constructor.member.parameter_names)


def _field_type(member: Member) -> str:
    return text_of(member.type) + text_of(member.declarator and member.declarator.child_by_field_name("dimensions"))


def _given(kind: str) -> bytes:
    """A default value that is no constant, so that no test is compiled with it."""
    return b"%s.given(%s)" % (_PROBE, _zero(kind))


def _zero(kind: str) -> bytes:
    return _ZEROS.get(kind, "null").encode()
