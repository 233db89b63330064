"""Declares the classes that javac cannot find."""

import re
from collections.abc import Iterator, Mapping
from itertools import takewhile

from tree_sitter import Node

from skeletrans.languages.targeting.compiler import CompileError
from skeletrans.languages.targeting.outline import Outline
from skeletrans.languages.targeting.syntax import child, descendants, text_of
from skeletrans.skeleton.suite.declarations import EXCEPTION, Class

_UNRESOLVED = ("compiler.err.cant.resolve", "compiler.err.doesnt.exist")
_CLASS_NAME = re.compile(r"[A-Z]\w*")
_EXPECTS_EXCEPTION = re.compile(rb"(?:assertThrows\w*\(|expected\s*=|expect\()\s*$")


class Classes(dict[str, Class]):
    """By qualified name."""

    def __init__(self) -> None:
        super().__init__()
        self.imported: dict[str, dict[int, str]] = {}  # By path and offset, the class behind a static import's use.
        self._packages: set[str] = set()  # Those that a test imports whole, and that javac could not find.

    def declare(self, package: str, names: tuple[str, ...]) -> Class:
        names = tuple(dict.fromkeys(names))  # No class may have the name of one around it.
        for depth in range(1, len(names) + 1):
            own = Class(package, names[:depth])
            own = self.setdefault(own.key, own)
        return own

    def resolve(self, error: CompileError, file: Outline) -> None:
        """Declares the class that an error is about, if it is about one."""
        node = file.root.named_descendant_for_byte_range(error.offset, error.offset + 1)
        if not node or not error.code.startswith(_UNRESOLVED):
            return
        line = next((using for using in file.usings if using.start_byte <= error.offset < using.end_byte), None)
        if line:
            self._declare_imported(line, file)
        elif "symbol: class" in error.message and node.type == "type_identifier" and not _imported(text_of(node), file):
            self.declare(self._home(file), (text_of(node),))
        elif "symbol: class" in error.message or "does not exist" in error.message or _is_receiver(node):
            parts = _dotted(node)
            is_constant = node.type == "field_access" and (parts[-1].isupper() or not _is_receiver(node))
            self._declare_qualified(parts[:-1] if is_constant else parts, file)
        elif node.type == "identifier" and (owner := self._static_import(text_of(node), file)):
            self.imported.setdefault(error.path, {})[node.start_byte] = owner

    def shape(self, file: Outline, types: Mapping[tuple[int, int], str]) -> None:
        """Learns from the places where a class is named whether it is an exception, an interface or generic."""
        for node in descendants(file.root):
            own = self.get(types.get(node.byte_range, "").partition("<")[0])
            if not own or not node.parent or not node.type.endswith("type_identifier"):
                continue
            around = node.parent
            if around.type == "generic_type":
                own.type_parameters = max(own.type_parameters, around.children[-1].named_child_count)
                around = around.parent or around
            is_thrown = (
                around.type == "object_creation_expression"
                and around.parent
                and around.parent.type == "throw_statement"
            )
            is_expected = _EXPECTS_EXCEPTION.search(file.source, max(node.start_byte - 80, 0), node.start_byte)
            if around.type in ("catch_type", "throws") or is_thrown or is_expected:
                own.base = EXCEPTION
            own.is_interface |= around.type == "type_list"

    def _declare_imported(self, line: Node, file: Outline) -> None:
        parts = _dotted(line.named_children[0])
        if child(line, "static") and not child(line, "asterisk"):
            parts.pop()
        elif child(line, "asterisk") and not child(line, "static"):
            if ".".join(parts) not in self._packages:  # Its classes may yet turn up. If not, it still must exist.
                self._packages.add(".".join(parts))
                return
            parts.append("Placeholder")
        # Nothing can be imported from the unnamed package, so a first name is a package's however it is spelled.
        length = 1 + len(list(takewhile(lambda part: not _CLASS_NAME.fullmatch(part), parts[1:-1])))
        if len(parts) > 1 and not _is_library(parts):
            self.declare(".".join(parts[:length]), tuple(parts[length:]))

    def _declare_qualified(self, parts: list[str], file: Outline) -> None:
        package = list(takewhile(lambda part: not _CLASS_NAME.fullmatch(part), parts))
        names = tuple(takewhile(_CLASS_NAME.fullmatch, parts[len(package) :]))
        if names and not package and (imported := _imported(names[0], file)):
            if outer := self.get(imported):
                self.declare(outer.package, (*outer.names, *names[1:]))
        elif names and not _is_library(package):
            self.declare(".".join(package) or self._home(file), names)

    def _home(self, file: Outline) -> str:
        """A test finds an unqualified class in one of the project's packages that it imports whole, or in its own."""
        whole = (text_of(using.named_children[0]) for using in file.usings if child(using, "asterisk"))
        known = self._packages | {own.package for own in self.values()}
        return next((name for name in whole if name in known), file.scopes[0].key)

    def _static_import(self, name: str, file: Outline) -> str | None:
        def owners() -> Iterator[str]:
            for using in sorted(file.usings, key=lambda using: bool(child(using, "asterisk"))):
                parts = _dotted(using.named_children[0])
                if child(using, "static") and (child(using, "asterisk") or parts.pop() == name):
                    yield ".".join(parts)

        return next((owner for owner in owners() if owner in self), None)


def _imported(name: str, file: Outline) -> str | None:
    single = (text_of(using.named_children[0]) for using in file.usings if not child(using, "asterisk"))
    return next((each for each in single if each.endswith(f".{name}")), None)


def _is_library(parts: list[str]) -> bool:
    return parts[:1] in (["java"], ["javax"]) or parts[:2] == ["org", "junit"]


def _dotted(node: Node) -> list[str]:
    return re.sub(r"\s+", "", text_of(node)).split(".")


def _is_receiver(node: Node) -> bool:
    parent = node.parent
    is_first = bool(
        parent and parent.children[0] == node and parent.child_count > 2 and parent.children[1].type in (".", "::")
    )
    name = _dotted(node)[-1]
    return is_first and bool(_CLASS_NAME.fullmatch(name))
