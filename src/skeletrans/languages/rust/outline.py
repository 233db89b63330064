"""The items that a Rust file declares."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from itertools import takewhile

from tree_sitter import Node

from skeletrans.languages.grammars import identifiers, name_of, parse, tokens
from skeletrans.languages.targeting.syntax import text_of

TYPES = ("struct_item", "enum_item", "union_item", "type_item", "trait_item")
_NAMED = (*TYPES, "function_item", "const_item", "static_item", "macro_definition")
_TEST_ATTRIBUTE = re.compile(r"#\[\s*(?:cfg\(\s*(?:all\(\s*)?test\b|(?:\w+::)*test\b)")
_STUB = re.compile(r"\{ (?:todo|unimplemented) ! \([^()]*\) (?:; )?\}")


@dataclass(frozen=True)
class Item:
    name: str
    owner: str  # The type of the `impl` around it, or its trait.
    node: Node
    container: Node | None = None  # That `impl` or trait.
    in_tests: bool = False

    @property
    def qualified(self) -> str:
        return f"{self.owner}::{self.name}" if self.owner else self.name

    @property
    def line(self) -> int:
        return self.node.start_point.row + 1

    @property
    def is_function(self) -> bool:
        return self.node.type == "function_item"

    @property
    def body(self) -> Node:
        """Of a function."""
        body = self.node.child_by_field_name("body")
        assert body
        return body

    @property
    def is_stub(self) -> bool:
        return bool(
            _STUB.fullmatch(
                " ".join(token.type if "string" in token.type else text_of(token) for token in tokens(self.body))
            )
        )

    @property
    def text(self) -> str:
        return text_of(self.node)


@dataclass
class Outline:
    items: list[Item] = field(default_factory=list)
    imports: list[Node] = field(default_factory=list)  # Outside its tests.

    @cached_property
    def imported_names(self) -> set[str]:
        return {name for declaration in self.imports for name in identifiers(declaration)}


def outline(text: str) -> Outline:
    found = Outline()
    _collect(parse("rust", text), found, None, False)
    return found


def header(node: Node) -> str:
    """All that stands before the body."""
    body = node.child_by_field_name("body")
    return (node.text or b"")[: body.start_byte - node.start_byte if body else None].decode(errors="replace").rstrip()


def attributes(node: Node) -> list[str]:
    def earlier(current: Node) -> Iterator[Node]:
        while sibling := current.prev_sibling:
            yield (current := sibling)

    above = takewhile(lambda sibling: sibling.type == "attribute_item" or "comment" in sibling.type, earlier(node))
    return [text_of(sibling) for sibling in above if sibling.type == "attribute_item"][::-1]


def with_attributes(node: Node) -> str:
    return "\n".join([*attributes(node), text_of(node)])


def is_test_code(node: Node) -> bool:
    return any(map(_TEST_ATTRIBUTE.match, attributes(node)))


def owner_of(container: Node) -> str:
    """`Stack` for `impl<T> Display for &crate::Stack<T>`."""
    node = container
    while inner := node.child_by_field_name("type") or node.child_by_field_name("name"):
        node = inner
    return text_of(node)


def _collect(parent: Node, found: Outline, container: Node | None, in_tests: bool) -> None:
    for node in parent.named_children:
        if node.type == "attribute_item" or "comment" in node.type:
            continue
        testing = in_tests or is_test_code(node)
        if node.type in _NAMED:
            found.items.append(Item(name_of(node), owner_of(container) if container else "", node, container, testing))
        if node.type == "use_declaration" and not testing:
            found.imports.append(node)
        elif node.type == "ERROR":
            _collect(node, found, container, testing)
        elif node.type in ("impl_item", "trait_item", "mod_item") and (body := node.child_by_field_name("body")):
            _collect(body, found, None if node.type == "mod_item" else node, testing)
