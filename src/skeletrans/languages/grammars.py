"""The functions and tokens of C, Java, Python and Rust text, which need not compile."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from importlib import import_module
from typing import Literal

from tree_sitter import Language, Node, Parser

from skeletrans.languages.targeting.syntax import descendants, text_of

LanguageName = Literal["c", "java", "python", "rust"]

SUFFIXES: dict[str, LanguageName] = {".c": "c", ".h": "c", ".java": "java", ".py": "python", ".rs": "rust"}
FUNCTIONS = {"function_definition", "function_item", "method_declaration", "constructor_declaration"}
_OWNERS = {"class_definition", "class_declaration", "enum_declaration", "interface_declaration", "record_declaration"}
_WORD = re.compile(r"[A-Z]+(?![a-z])|[A-Z]?[a-z]+|\d+")


@dataclass(frozen=True)
class SourceFunction:
    name: str
    owner: str  # Its class, if it has one.
    line: int
    text: str

    @property
    def qualified(self) -> str:
        return f"{self.owner}.{self.name}" if self.owner else self.name


@cache
def _grammar(language: LanguageName) -> Language:
    return Language(import_module(f"tree_sitter_{language}").language())


def parse(language: LanguageName, text: str) -> Node:
    return Parser(_grammar(language)).parse(text.encode(errors="replace")).root_node


def name_of(declaration: Node) -> str:
    """C hides a name at the end of a chain of declarators."""
    if name := declaration.child_by_field_name("name"):
        return text_of(name)
    while inner := declaration.child_by_field_name("declarator") or (
        declaration.type == "parenthesized_declarator" and declaration.named_child(0)
    ):
        declaration = inner
    return text_of(declaration) if declaration.type.endswith("identifier") else ""


def ancestors(node: Node) -> Iterator[Node]:
    while parent := node.parent:
        yield (node := parent)


def functions(language: LanguageName, text: str) -> list[SourceFunction]:
    """Those that have a body, in order."""
    found = []
    for node in descendants(parse(language, text)):
        if node.type in FUNCTIONS and node.child_by_field_name("body"):
            owner = next((name_of(outer) for outer in ancestors(node) if outer.type in _OWNERS), "")
            indented = " " * node.start_point.column + text_of(node)
            found.append(SourceFunction(name_of(node), owner, node.start_point.row + 1, indented))
    return sorted(found, key=lambda function: function.line)


def tokens(root: Node) -> list[Node]:
    """In order, without comments. A string is one token."""
    found, pending = [], [root]
    while pending:
        node = pending.pop()
        if node.type.endswith("comment") or node.start_byte == node.end_byte:
            continue
        if node.child_count and not node.type.endswith(("string", "_literal")):
            pending += reversed(node.children)
        else:
            found.append(node)
    return found


def identifiers(root: Node) -> list[str]:
    return [text_of(token) for token in tokens(root) if token.type.endswith("identifier")]


def words(text: str) -> list[str]:
    """`parseHTTPHeader` and `parse_http_header` give the same three."""
    return [word.lower() for word in _WORD.findall(text)]
