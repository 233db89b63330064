"""The declarations and functions of a C# file, with their byte offsets."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal

from tree_sitter import Node

from skeletrans.languages.csharp.signatures import identifier, modifiers, signature, type_parameters
from skeletrans.languages.csharp.syntax import Span, child, parse, text_of

# A `property` is an expression-bodied property or indexer.
FunctionKind = Literal["method", "constructor", "accessor", "property", "initializer"]

_CONTAINERS = {"class_declaration", "struct_declaration", "record_declaration", "interface_declaration"}
_TYPES = {*_CONTAINERS, "enum_declaration", "delegate_declaration"}
_FIELDS = {"field_declaration", "event_field_declaration"}
_PROPERTIES = {"property_declaration", "indexer_declaration", "event_declaration"}
_BODIES = ("constructor_initializer", "block", "arrow_expression_clause")
_TRAILING_COMMENT = re.compile(rb"[ \t]*//[^\r\n]*")
_CONDITIONAL = re.compile(rb"^[ \t]*#(if|endif)\b[^\r\n]*", re.MULTILINE)
_UP_TO_DIRECTIVE = re.compile(rb".*^[ \t]*#[^\r\n]*", re.DOTALL | re.MULTILINE)


@dataclass(eq=False)
class Function:
    key: str
    kind: FunctionKind
    start: int
    end: int
    body: Span  # All that follows the signature: `: base(x) { ... }`, `=> x;` or `= x`.
    node: Node = field(repr=False)
    member: "Member" = field(repr=False)
    malformed: bool = False


@dataclass(eq=False)
class Member:
    """A type, a member of one, or one variable of a field declaration."""

    key: str
    name: str
    node: Node = field(repr=False)
    scope: "Scope" = field(repr=False)
    extent: Span  # With the blank lines and comments before it, and a comment on its last line.
    declarator: Node | None = field(default=None, repr=False)
    functions: list[Function] = field(default_factory=list, repr=False)
    inner: "Scope | None" = field(default=None, repr=False)

    @property
    def is_type(self) -> bool:
        return self.node.type in _TYPES

    @property
    def type(self) -> Node | None:
        """The type of a field or a property, or what a method returns."""
        holder = self.declarator.parent if self.declarator and self.declarator.parent else self.node
        return holder.child_by_field_name("returns") or holder.child_by_field_name("type")

    def walk(self) -> Iterator["Member"]:
        yield self
        for member in self.inner.members if self.inner else ():
            yield from member.walk()


@dataclass(eq=False)
class Scope:
    """The inside of a namespace or a type."""

    key: str
    start: int
    type: Member | None = field(default=None, repr=False)
    members: list[Member] = field(default_factory=list, repr=False)


@dataclass(eq=False)
class Outline:
    source: bytes = field(repr=False)
    root: Node = field(repr=False)
    well_formed: bool
    unreadable: list[Span]  # Members so broken that they have no key.
    usings: list[Node] = field(default_factory=list)
    scopes: list[Scope] = field(default_factory=list)

    @cached_property
    def members(self) -> list[Member]:
        outermost = [member for scope in self.scopes if not scope.type for member in scope.members]
        return [member for top in sorted(outermost, key=lambda member: member.extent) for member in top.walk()]

    @cached_property
    def functions(self) -> list[Function]:
        return [function for member in self.members for function in member.functions]

    @cached_property
    def newline(self) -> bytes:
        return b"\r\n" if b"\r\n" in self.source else b"\n"

    def at(self, offset: int) -> Function | None:
        return next((function for function in self.functions if function.start <= offset < function.end), None)

    def slice(self, span: Span) -> bytes:
        return self.source[span[0] : span[1]]

    def line(self, offset: int) -> int:
        return self.source.count(b"\n", 0, offset) + 1


def outline(text: str, namespaces: Mapping[str, str] | None = None) -> Outline:
    """`namespaces` overrides the namespace in the keys of some outermost types, by their names."""
    source = text.encode()
    parsed = parse(source)
    result = Outline(source, parsed.root, parsed.well_formed, parsed.lost)
    _Reader(result, parsed.masked, namespaces or {}).read(parsed.root, Scope("", 0))
    return result


class _Reader:
    def __init__(self, result: Outline, masked: list[Span], namespaces: Mapping[str, str]) -> None:
        self.result = result
        self.masked = masked
        self.namespaces = namespaces

    def read(self, holder: Node, scope: Scope) -> None:
        self.result.scopes.append(scope)
        position = scope.start
        for node in _declarations(holder):
            if node.type == "using_directive":
                self.result.usings.append(node)
            elif node.type.endswith("namespace_declaration"):
                key = _join(scope.key, re.sub(r"[\s@]", "", text_of(node.child_by_field_name("name"))))
                body = node.child_by_field_name("body")
                self.read(body or node, Scope(key, (body or child(node, ";") or node).start_byte + 1))
            elif node.type.endswith("_declaration"):
                directives = _UP_TO_DIRECTIVE.match(self.result.source, position, node.start_byte)
                comment = _TRAILING_COMMENT.match(self.result.source, node.end_byte)
                extent = (directives.end() if directives else position, comment.end() if comment else node.end_byte)
                scope.members += self._members(node, scope, extent)
                position = extent[1]
                continue
            position = node.end_byte
        _tell_overloads_apart(scope)
        for member in scope.members:
            member.functions = list(self._functions(member))

    def _members(self, node: Node, scope: Scope, extent: Span) -> Iterator[Member]:
        name = identifier(node.child_by_field_name("name"))
        if node.type in _FIELDS:
            for variable in (child(node, "variable_declaration") or node).named_children:
                if variable.type == "variable_declarator":
                    name = identifier(variable.child_by_field_name("name"))
                    yield Member(_join(scope.key, name), name, node, scope, extent, variable)
        elif node.type in _TYPES:
            arity = len(type_parameters(node))
            around = scope.key if scope.type else self.namespaces.get(name, scope.key)
            member = Member(_join(around, f"{name}`{arity}" if arity else name), name, node, scope, extent)
            if node.type in _CONTAINERS and (body := child(node, "declaration_list")):
                member.inner = Scope(member.key, body.start_byte + 1, member)
                self.read(body, member.inner)
            yield member
        else:
            yield Member(_join(scope.key, signature(node)), name, node, scope, extent)

    def _functions(self, member: Member) -> Iterator[Function]:
        node = member.node
        if member.declarator:
            if (equals := child(member.declarator, "=")) and "const" not in modifiers(node):
                yield self._function(f"{member.key}=", "initializer", member, member.declarator, equals)
        elif node.type in _PROPERTIES:
            accessors = child(node, "accessor_list")
            for accessor in accessors.named_children if accessors else ():
                if body := child(accessor, *_BODIES):
                    name = text_of(accessor.child_by_field_name("name")).replace("init", "set")
                    yield self._function(f"{member.key}.{name}", "accessor", member, accessor, body)
            if arrow := child(node, "arrow_expression_clause"):
                yield self._function(f"{member.key}.get", "property", member, node, arrow)
            elif equals := child(node, "="):
                function = self._function(f"{member.key}=", "initializer", member, node, equals)
                function.start = equals.start_byte
                function.body = (function.body[0], node.children[-1].start_byte)
                yield function
        elif not member.is_type and (body := child(node, *_BODIES)):
            kind: FunctionKind = "constructor" if node.type == "constructor_declaration" else "method"
            yield self._function(member.key, kind, member, node, body)

    def _function(self, key: str, kind: FunctionKind, member: Member, node: Node, first: Node) -> Function:
        start, end = node.start_byte, min(node.end_byte, len(self.result.source))
        if self.result.source.find(b"#if", start, end) >= 0:
            end = _past_conditionals(self.result.source, start, end)
        malformed = node.has_error or any(start <= masked < end for masked, _ in self.masked)
        return Function(key, kind, start, end, (end_of_previous(first), end), node, member, malformed)


def end_of_previous(node: Node) -> int:
    """Where the code before `node` ends, comments aside."""
    previous = node.prev_sibling
    while previous and previous.is_extra and not previous.is_error:
        previous = previous.prev_sibling
    return previous.end_byte if previous else node.start_byte


def _past_conditionals(source: bytes, start: int, end: int) -> int:
    """An expression body can end in one branch of an `#if`, and then it owns the other branches too."""
    depth = 0
    for directive in _CONDITIONAL.finditer(source, start):
        if directive.start() >= end and depth <= 0:
            break
        depth += 1 if directive[1] == b"if" else -1
        end = max(end, directive.end())
    return end


def _declarations(holder: Node) -> Iterator[Node]:
    for node in holder.named_children:
        if node.is_error:
            yield from _declarations(node)
        elif node.type.endswith(("_declaration", "_directive", "global_attribute")):
            yield node


def _tell_overloads_apart(scope: Scope) -> None:
    alike = defaultdict(list)
    for member in scope.members:
        if not member.is_type and not member.declarator:
            alike[member.key].append(member)
    for members in alike.values():
        exact = [signature(member.node, exact=True) for member in members] if len(members) > 1 else []
        if len(set(exact)) > 1:
            for member, spelling in zip(members, exact, strict=True):
                member.key = _join(scope.key, spelling)


def _join(scope: str, name: str) -> str:
    return f"{scope}.{name}" if scope else name
