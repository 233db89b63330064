"""The declarations and functions of a target file, with their byte offsets."""

import re
from abc import ABC, abstractmethod
from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal

from tree_sitter import Node

from skeletrans.languages.targeting.syntax import Lexicon, Span, child, text_of

# A `property` is an expression-bodied property or indexer, a `block` one of Java's initializer blocks, and a
# `constant` an enum constant with arguments.
FunctionKind = Literal["method", "constructor", "accessor", "property", "initializer", "block", "constant"]

_TRAILING_COMMENT = re.compile(rb"[ \t]*//[^\r\n]*")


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

    @property
    def block(self) -> Node | None:
        return self.node if self.node.type == "block" else child(self.node, "block", "constructor_body")


@dataclass(eq=False)
class Member(ABC):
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
    @abstractmethod
    def is_type(self) -> bool: ...

    @property
    @abstractmethod
    def type(self) -> Node | None:
        """The type of a field or a property, or what a method returns."""

    @property
    @abstractmethod
    def keywords(self) -> list[Node]:
        """Its modifiers, without attributes or annotations."""

    @property
    @abstractmethod
    def parameter_names(self) -> list[Node]: ...

    @property
    @abstractmethod
    def type_parameters(self) -> list[str]: ...

    @property
    @abstractmethod
    def supertypes(self) -> Span:
        """Of a type with members: its list of supertypes with the space before it, or where that would go."""

    @property
    @abstractmethod
    def implementation(self) -> Span | None:
        """What follows the name of a field, a property or an enum: the part whose shape a donor may change."""

    @property
    @abstractmethod
    def is_private(self) -> bool: ...

    @property
    @abstractmethod
    def acts_unnamed(self) -> bool:
        """Whether it takes effect though no code names it: an override, an operator, a constructor, an initializer."""

    @property
    def names(self) -> set[str]:
        """The words by which code can use it."""
        return {self.name or (self.scope.type.name if self.scope.type else "")}

    @property
    def modifiers(self) -> set[str]:
        return set(map(text_of, self.keywords))

    @property
    def local_key(self) -> str:
        return self.key.removeprefix(f"{self.scope.key}.")

    def walk(self) -> Iterator["Member"]:
        yield self
        for member in self.inner.members if self.inner else ():
            yield from member.walk()


@dataclass(eq=False)
class Scope:
    """The inside of a namespace, a package or a type."""

    key: str
    start: int
    type: Member | None = field(default=None, repr=False)
    members: list[Member] = field(default_factory=list, repr=False)


@dataclass(eq=False)
class Outline:
    source: bytes = field(repr=False)
    root: Node = field(repr=False)
    lexicon: Lexicon = field(repr=False)
    well_formed: bool
    unreadable: list[Span]  # Members so broken that they have no key.
    usings: list[Node] = field(default_factory=list)  # Java's imports.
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

    def margin(self, offset: int) -> bytes:
        """The indentation of the line that holds an offset."""
        line = self.source[self.source.rfind(b"\n", 0, offset) + 1 : offset]
        return line[: len(line) - len(line.lstrip())]

    def end_with_comment(self, node: Node) -> int:
        comment = _TRAILING_COMMENT.match(self.source, node.end_byte)
        return comment.end() if comment else node.end_byte


def tell_overloads_apart(scope: Scope, exactly: Callable[[Node], str]) -> None:
    alike = defaultdict(list)
    for member in scope.members:
        if not member.is_type and not member.declarator:
            alike[member.key].append(member)
    for members in alike.values():
        exact = [exactly(member.node) for member in members] if len(members) > 1 else []
        if len(set(exact)) > 1:
            for member, spelling in zip(members, exact, strict=True):
                member.key = join(scope.key, spelling)


def join(scope: str, name: str) -> str:
    return f"{scope}.{name}" if scope else name
