"""The declarations and functions of a Java file.

Keys: `shop.Cart.Line.add(List,int[])`, `shop.Cart.<init>()`, `shop.Cart.LIMIT=` for the initializer of a field or the
arguments of an enum constant, and `shop.Cart.<static-1>` and `shop.Cart.<instance-1>` for initializer blocks.
"""

import re
from collections import Counter
from collections.abc import Iterator

from tree_sitter import Node

from skeletrans.languages.java.targeting.signatures import parameters, signature, type_parameters
from skeletrans.languages.java.targeting.syntax import LEXICON, parse
from skeletrans.languages.targeting.outline import (
    Function,
    FunctionKind,
    Member,
    Outline,
    Scope,
    join,
    tell_overloads_apart,
)
from skeletrans.languages.targeting.syntax import Span, child, end_of_previous, text_of

_TYPES = {f"{kind}_declaration" for kind in ("class", "interface", "enum", "record", "annotation_type")}
_FIELDS = ("field_declaration", "constant_declaration")
_BLOCKS = {"static_initializer": "static", "block": "instance"}
_CALLABLES = ("method_declaration", "constructor_declaration", "compact_constructor_declaration")
_MEMBERS = {*_TYPES, *_FIELDS, *_BLOCKS, *_CALLABLES, "enum_constant", "annotation_type_element_declaration"}
_OF_EVERY_OBJECT = ("toString()", "equals(Object)", "hashCode()")


class _Member(Member):
    @property
    def is_type(self) -> bool:
        return self.node.type in _TYPES

    @property
    def type(self) -> Node | None:
        return self.node.child_by_field_name("type")

    @property
    def keywords(self) -> list[Node]:
        holder = self.node if self.node.type == "static_initializer" else child(self.node, "modifiers")
        return [part for part in (holder.children if holder else ()) if not part.is_named]

    @property
    def parameter_names(self) -> list[Node]:
        is_compact = self.node.type == "compact_constructor_declaration"
        return [] if is_compact else [parameter.name for parameter in parameters(self.node)]

    @property
    def type_parameters(self) -> list[str]:
        return list(type_parameters(self.node))

    @property
    def supertypes(self) -> Span:
        after = child(self.node, "permits") or self.node.children[-1]
        first = child(self.node, "superclass", "super_interfaces", "extends_interfaces") or after
        return end_of_previous(first), end_of_previous(after)

    @property
    def implementation(self) -> Span | None:
        if not self.declarator:
            return None
        equals = child(self.declarator, "=")
        return end_of_previous(equals) if equals else self.declarator.end_byte, self.declarator.end_byte

    @property
    def is_private(self) -> bool:
        return "private" in self.modifiers

    @property
    def acts_unnamed(self) -> bool:
        return not self.name or self.local_key in _OF_EVERY_OBJECT or "Override" in annotations(self)


def annotations(member: Member) -> set[str]:
    """By their simple names."""
    listed = child(member.node, "modifiers")
    marks = (part for part in (listed.children if listed else ()) if part.type.endswith("annotation"))
    return {text_of(mark.child_by_field_name("name")).rpartition(".")[2] for mark in marks}


def outline(text: str) -> Outline:
    source = text.encode()
    parsed = parse(source)
    result = Outline(source, parsed.root, LEXICON, parsed.well_formed, parsed.lost)
    result.usings = [node for node in parsed.root.named_children if node.type == "import_declaration"]
    package = child(parsed.root, "package_declaration")
    name = re.sub(r"\s+", "", text_of(package and child(package, "scoped_identifier", "identifier")))
    start = max((node.end_byte for node in [package, *result.usings] if node), default=0)
    _Reader(result, parsed.masked).read(parsed.root, Scope(name, start))
    return result


class _Reader:
    def __init__(self, result: Outline, masked: list[Span]) -> None:
        self.result = result
        self.masked = masked

    def read(self, holder: Node, scope: Scope) -> None:
        self.result.scopes.append(scope)
        position, blocks = scope.start, Counter[str]()
        for node in _parts(holder):
            if node.type in _MEMBERS:
                extent = (min(position, node.start_byte), self.result.end_with_comment(node))
                scope.members += self._members(node, scope, extent, blocks)
                position = extent[1]
            elif node.type in (",", ";"):
                position = self.result.end_with_comment(node)
                if scope.members and scope.members[-1].node.type == "enum_constant":
                    scope.members[-1].extent = (scope.members[-1].extent[0], position)
        tell_overloads_apart(scope, lambda node: signature(node, exact=True))
        for member in scope.members:
            member.functions = list(self._functions(member))

    def _members(self, node: Node, scope: Scope, extent: Span, blocks: Counter[str]) -> Iterator[Member]:
        name = text_of(node.child_by_field_name("name"))
        if node.type in _FIELDS:
            for variable in node.children_by_field_name("declarator"):
                name = text_of(variable.child_by_field_name("name"))
                yield _Member(join(scope.key, name), name, node, scope, extent, variable)
        elif kind := _BLOCKS.get(node.type):
            blocks[kind] += 1
            yield _Member(join(scope.key, f"<{kind}-{blocks[kind]}>"), "", node, scope, extent)
        elif node.type in _CALLABLES:
            yield _Member(join(scope.key, signature(node)), name, node, scope, extent)
        else:
            member = _Member(join(scope.key, name), name, node, scope, extent)
            if node.type in _TYPES and (body := node.child_by_field_name("body")):
                member.inner = Scope(member.key, body.start_byte + 1, member)
                self.read(body, member.inner)
            yield member

    def _functions(self, member: Member) -> Iterator[Function]:
        node = member.node
        if member.declarator:
            if equals := child(member.declarator, "="):
                yield self._function(f"{member.key}=", "initializer", member, member.declarator, equals)
        elif node.type == "enum_constant":
            if (arguments := child(node, "argument_list")) and arguments.named_children:
                yield self._function(f"{member.key}=", "constant", member, node, arguments)
        elif node.type in _BLOCKS:
            yield self._function(member.key, "block", member, node, child(node, "block") if member.keywords else None)
        elif node.type in _CALLABLES and (body := node.child_by_field_name("body")):
            kind: FunctionKind = "method" if node.type == "method_declaration" else "constructor"
            yield self._function(member.key, kind, member, node, body)

    def _function(self, key: str, kind: FunctionKind, member: Member, node: Node, first: Node | None) -> Function:
        start, end = node.start_byte, min(node.end_byte, len(self.result.source))
        malformed = node.has_error or any(start <= masked < end for masked, _ in self.masked)
        return Function(
            key, kind, start, end, (end_of_previous(first) if first else start, end), node, member, malformed
        )


def _parts(holder: Node) -> Iterator[Node]:
    for node in holder.children:
        if node.is_error or node.type == "enum_body_declarations":
            yield from _parts(node)
        else:
            yield node
