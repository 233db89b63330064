"""The declarations and functions of a C# file, with their byte offsets."""

import re
from collections.abc import Iterator, Mapping

from tree_sitter import Node

from skeletrans.languages.csharp.signatures import identifier, modifiers, parameters, signature, type_parameters
from skeletrans.languages.csharp.syntax import LEXICON, parse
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

_VISIBLE = {"public", "internal", "protected"}
_CONTAINERS = {"class_declaration", "struct_declaration", "record_declaration", "interface_declaration"}
_TYPES = {*_CONTAINERS, "enum_declaration", "delegate_declaration"}
_FIELDS = {"field_declaration", "event_field_declaration"}
_PROPERTIES = {"property_declaration", "indexer_declaration", "event_declaration"}
_BODIES = ("constructor_initializer", "block", "arrow_expression_clause")
_CONDITIONAL = re.compile(rb"^[ \t]*#(if|endif)\b[^\r\n]*", re.MULTILINE)
_UP_TO_DIRECTIVE = re.compile(rb".*^[ \t]*#[^\r\n]*", re.DOTALL | re.MULTILINE)


class _Member(Member):
    @property
    def is_type(self) -> bool:
        return self.node.type in _TYPES

    @property
    def type(self) -> Node | None:
        holder = self.declarator.parent if self.declarator and self.declarator.parent else self.node
        return holder.child_by_field_name("returns") or holder.child_by_field_name("type")

    @property
    def keywords(self) -> list[Node]:
        return [part for part in self.node.children if part.type == "modifier"]

    @property
    def parameter_names(self) -> list[Node]:
        return [parameter.name for parameter in parameters(self.node)]

    @property
    def type_parameters(self) -> list[str]:
        return type_parameters(self.node)

    @property
    def supertypes(self) -> Span:
        listed = child(self.node, "base_list")
        after = listed or child(self.node, "type_parameter_constraints_clause", "declaration_list") or self.node
        return end_of_previous(after), listed.end_byte if listed else end_of_previous(after)

    @property
    def implementation(self) -> Span | None:
        if self.declarator:
            return self.declarator.children[0].end_byte, self.declarator.end_byte
        if self.node.type in ("property_declaration", "indexer_declaration", "enum_declaration"):
            first = child(self.node, "accessor_list", "arrow_expression_clause", "enum_member_declaration_list")
            return (end_of_previous(first), self.node.end_byte) if first else None
        return None

    @property
    def is_private(self) -> bool:
        holder = self.scope.type
        return bool(holder and holder.node.type != "interface_declaration" and not self.modifiers & _VISIBLE)

    @property
    def acts_unnamed(self) -> bool:
        return not self.is_type and bool(
            not self.name
            or self.key.endswith(".cctor()")
            or "override" in self.modifiers
            or child(self.node, "explicit_interface_specifier")
        )

    @property
    def names(self) -> set[str]:
        names = {self.name, self.name.removesuffix("Attribute")} if self.is_type else super().names
        if self.inner and "static" in self.modifiers:
            # Extension methods and `using static` reach into a class without naming it.
            names |= {inner.name for inner in self.inner.members if not inner.is_private}
        return names


def outline(text: str, namespaces: Mapping[str, str] | None = None) -> Outline:
    """`namespaces` overrides the namespace in the keys of some outermost types, by their names."""
    source = text.encode()
    parsed = parse(source)
    result = Outline(source, parsed.root, LEXICON, parsed.well_formed, parsed.lost)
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
                key = join(scope.key, re.sub(r"[\s@]", "", text_of(node.child_by_field_name("name"))))
                body = node.child_by_field_name("body")
                self.read(body or node, Scope(key, (body or child(node, ";") or node).start_byte + 1))
            elif node.type.endswith("_declaration"):
                directives = _UP_TO_DIRECTIVE.match(self.result.source, position, node.start_byte)
                extent = (directives.end() if directives else position, self.result.end_with_comment(node))
                scope.members += self._members(node, scope, extent)
                position = extent[1]
                continue
            position = node.end_byte
        tell_overloads_apart(scope, lambda node: signature(node, exact=True))
        for member in scope.members:
            member.functions = list(self._functions(member))

    def _members(self, node: Node, scope: Scope, extent: Span) -> Iterator[Member]:
        name = identifier(node.child_by_field_name("name"))
        if node.type in _FIELDS:
            for variable in (child(node, "variable_declaration") or node).named_children:
                if variable.type == "variable_declarator":
                    name = identifier(variable.child_by_field_name("name"))
                    yield _Member(join(scope.key, name), name, node, scope, extent, variable)
        elif node.type in _TYPES:
            arity = len(type_parameters(node))
            around = scope.key if scope.type else self.namespaces.get(name, scope.key)
            member = _Member(join(around, f"{name}`{arity}" if arity else name), name, node, scope, extent)
            if node.type in _CONTAINERS and (body := child(node, "declaration_list")):
                member.inner = Scope(member.key, body.start_byte + 1, member)
                self.read(body, member.inner)
            yield member
        else:
            yield _Member(join(scope.key, signature(node)), name, node, scope, extent)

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
