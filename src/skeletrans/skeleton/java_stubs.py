"""Replaces the function bodies of one Java file, from syntax alone, so that it still compiles."""

import re
from collections.abc import Iterator

import tree_sitter_java
from tree_sitter import Language, Node, Parser

JAVA = Language(tree_sitter_java.language())

_TYPES = frozenset(f"{kind}_declaration" for kind in ("class", "interface", "enum", "record", "annotation_type"))
_FIELDS = ("field_declaration", "constant_declaration")
_DEFAULTS = {"integral_type": b"0", "floating_point_type": b"0", "boolean_type": b"false"}
_FIRST_INDENT = re.compile(rb"\{[^\n]*?(\r?\n)(?:[ \t]*\r?\n)*([ \t]*)")
_WORD = re.compile(rb"[\w$\x80-\xff]+")
_LOMBOK_MAKES_FINAL = re.compile(rb"@(?:lombok\.)?Value\b|\bmakeFinal\s*=\s*true")

_Edit = tuple[int, int, bytes]
_Blanks = dict[bytes, bytes]  # Variables that have yet to be assigned, each with a value of its type.


class UnreadableSyntax(Exception):
    def __init__(self, line: int) -> None:
        super().__init__(f"line {line}")
        self.line = line


def stub_bodies(source: bytes, parser: Parser) -> bytes:
    """`source` is UTF-8. All but the bodies stays byte for byte."""
    root = parser.parse(source).root_node
    stubbed = _Stubber(source).rewritten(root, 0, len(source))
    # Syntax that is too new for the parser does no harm inside a body that is gone.
    if root.has_error and parser.parse(stubbed).root_node.has_error:
        while broken := next((child for child in root.children if child.has_error), None):
            root = broken
        raise UnreadableSyntax(root.start_point.row + 1)
    return stubbed


class _Stubber:
    def __init__(self, source: bytes) -> None:
        self._source = source
        self._names_sneaky_throws = b"SneakyThrows(" in source

    def rewritten(self, node: Node, start: int, end: int) -> bytes:
        parts = []
        for edit_start, edit_end, text in sorted(self._edits_within(node)):
            parts += [self._source[start:edit_start], text]
            start = edit_end
        return b"".join([*parts, self._source[start:end]])

    def _kept(self, node: Node) -> bytes:
        return self.rewritten(node, node.start_byte, node.end_byte)

    def _text(self, node: Node | None) -> bytes:
        return self._source[node.start_byte : node.end_byte] if node else b""

    def _edits_within(self, node: Node) -> Iterator[_Edit]:
        """Finds the classes in code that stays, anonymous ones included."""
        if self._source.find(b"{", node.start_byte, node.end_byte) < 0:
            return
        if node.type == "class_body":
            yield from self._members(node, None)
        elif node.type in _TYPES and (body := node.child_by_field_name("body")):
            yield from self._members(body, node)
        else:
            for child in node.named_children:
                yield from self._edits_within(child)

    def _members(self, body: Node, declaration: Node | None) -> Iterator[_Edit]:
        members = body.named_children
        if body.type == "enum_body":
            members = [
                member
                for child in members
                for member in (child.named_children if child.type == "enum_body_declarations" else [child])
            ]
        fields, blocks, constructors = [], [], []
        for member in members:
            kind = member.type
            if kind == "method_declaration":
                yield from self._function(member, self._trivial_return(member))
            elif kind == "constructor_declaration":
                constructors.append(member)
            elif kind == "compact_constructor_declaration":
                yield from self._function(member, [])
            elif kind in ("static_initializer", "block"):
                blocks.append(member if kind == "block" else member.named_children[-1])
            else:
                if kind in _FIELDS:
                    fields.append(member)
                yield from self._edits_within(member)
        blanks = self._blank_finals(fields, declaration) if blocks or constructors else {}
        for block in blocks:
            yield self._replace(block, self._assignments(block, blanks))
        for constructor in constructors:
            yield from self._function(constructor, self._constructor_statements(constructor, blanks))

    def _function(self, function: Node, statements: list[bytes]) -> Iterator[_Edit]:
        if not (body := function.child_by_field_name("body")):
            return
        yield self._replace(body, statements)
        if self._names_sneaky_throws and (modifiers := _modifiers(function)):
            # Lombok catches the listed exceptions, and a stub throws none of them.
            for annotation in modifiers.named_children:
                listed = annotation.child_by_field_name("arguments")
                if listed and self._text(annotation.child_by_field_name("name")).endswith(b"SneakyThrows"):
                    yield listed.start_byte, listed.end_byte, b""

    def _trivial_return(self, method: Node) -> list[bytes]:
        returned = method.child_by_field_name("type")
        if returned is None or returned.type == "void_type":
            return []
        return [b"return %s;" % _default(returned, method)]

    def _constructor_statements(self, constructor: Node, blanks: _Blanks) -> list[bytes]:
        assignments = [b"this.%s = %s;" % pair for pair in blanks.items()]
        body = constructor.child_by_field_name("body")
        for statement in body.named_children if body else ():
            if statement.type == "explicit_constructor_invocation":
                # Its arguments stay, because their types choose the overload.
                delegates = self._text(statement.child_by_field_name("constructor")) == b"this"
                return [self._kept(statement), *([] if delegates else assignments)]
        return assignments

    def _blank_finals(self, fields: list[Node], declaration: Node | None) -> _Blanks:
        blanks: _Blanks = {}
        components = declaration.child_by_field_name("parameters") if declaration else None
        for component in components.named_children if components else ():
            if component.type == "spread_parameter":
                blanks[self._text(component.named_children[-1])] = b"null"
            elif component_type := component.child_by_field_name("type"):
                blanks[self._text(component.child_by_field_name("name"))] = _default(component_type, component)
        all_final = declaration and _LOMBOK_MAKES_FINAL.search(self._text(_modifiers(declaration)))
        for field in fields:
            modifiers = _modifiers(field)
            if all_final or (modifiers and any(word.type == "final" for word in modifiers.children)):
                # Lombok moves a builder's default out of the declaration.
                blanks |= self._variables(field, with_values=b"Builder.Default" in self._text(modifiers))
        return blanks

    def _variables(self, declaration: Node, with_values: bool) -> _Blanks:
        declared_type = declaration.child_by_field_name("type")
        return {
            self._text(declarator.child_by_field_name("name")): _default(declared_type, declarator)
            for declarator in declaration.children_by_field_name("declarator")
            if declared_type and (with_values or not declarator.child_by_field_name("value"))
        }

    def _assignments(self, block: Node, blanks: _Blanks) -> list[bytes]:
        """An initializer's own assignments, and the declarations they use. Takes what it assigns out of `blanks`."""
        statements: list[tuple[bytes, set[bytes] | None]] = []  # Each with the local names that it serves.
        local_blanks: _Blanks = {}
        local_names: set[bytes] = set()
        for statement in block.named_children:
            settled = [
                (name, pending.pop(name))
                for name in self._assigned(statement)
                for pending in (local_blanks, blanks)
                if name in pending
            ]
            if statement.type == "local_variable_declaration":
                names = set(self._variables(statement, with_values=True))
                local_names |= names
                local_blanks |= self._variables(statement, with_values=False)
                statements.append((self._kept(statement), None if settled else names))
            elif statement.type in _TYPES:
                statements.append((self._kept(statement), {self._text(statement.child_by_field_name("name"))}))
            elif statement.type == "expression_statement" and statement.children[0].type == "assignment_expression":
                statements.append((self._kept(statement), None))
            else:
                # What a dropped statement assigned must still be assigned here, before anything reads it.
                statements += [(b"%s = %s;" % pair, {pair[0]} & local_names or None) for pair in settled]
        kept: list[bytes] = []
        used: set[bytes] = set()
        for text, serves in reversed(statements):
            if serves is None or serves & used:
                kept.insert(0, text)
                used.update(_WORD.findall(text))
        return kept

    def _assigned(self, node: Node) -> Iterator[bytes]:
        if node.type == "assignment_expression":
            yield self._text(node.child_by_field_name("left")).removeprefix(b"this.")
        for child in node.named_children:
            if child.type not in ("class_body", "lambda_expression"):
                yield from self._assigned(child)

    def _replace(self, body: Node, statements: list[bytes]) -> _Edit:
        """Lays the statements out as the old ones were."""
        start, end = body.start_byte, body.end_byte
        if not statements:
            return start, end, b"{}"
        layout = _FIRST_INDENT.match(self._source, start, end)
        last_line = self._source[self._source.rfind(b"\n", start, end) + 1 : end] if layout else b""
        if layout is None or last_line.strip() != b"}":
            return start, end, b"{ %s }" % b" ".join(statements)
        newline, indent = layout.groups()
        return start, end, (newline + indent).join([b"{", *statements]) + newline + last_line


def _modifiers(declaration: Node) -> Node | None:
    first = declaration.child(0)
    return first if first and first.type == "modifiers" else None


def _default(declared_type: Node, declarator: Node) -> bytes:
    """Brackets may follow the name as well as the type: `int table[]`."""
    value = _DEFAULTS.get(declared_type.type)
    return value if value and not declarator.child_by_field_name("dimensions") else b"null"
