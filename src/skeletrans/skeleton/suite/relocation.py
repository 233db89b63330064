"""Moves the rules' translation out of the way of the suite's classes, whose names it may share."""

import re
from collections.abc import Iterator, Mapping

from skeletrans.languages.java.targeting.language import JAVA
from skeletrans.languages.java.targeting.pom import MAIN_FOLDER
from skeletrans.languages.java.targeting.signatures import CONSTRUCTOR
from skeletrans.languages.targeting.edits import Edit, apply
from skeletrans.languages.targeting.outline import Outline
from skeletrans.languages.targeting.syntax import child, descendants, text_of

PACKAGE = "ported"

_DOTTED = ("scoped_identifier", "scoped_type_identifier", "field_access")


def moved_name(name: str) -> str:
    return f"{PACKAGE}.{name}"


def moved_path(path: str) -> str:
    return f"{MAIN_FOLDER}{PACKAGE}/{path.removeprefix(MAIN_FOLDER)}"


def moved_code(code: Mapping[str, str]) -> dict[str, str]:
    """What only its package could use becomes public, since the bridges are outside it."""
    files = {path: JAVA.parsed(text) for path, text in code.items()}
    classes = {member.key for file in files.values() for member in file.scopes[0].members}
    packages = {file.scopes[0].key for file in files.values()}
    return {
        moved_path(path): apply(file.source, {*_renamed(file, classes, packages), *_published(path, file)}).decode()
        for path, file in files.items()
    }


def _renamed(file: Outline, classes: set[str], packages: set[str]) -> Iterator[Edit]:
    for node in descendants(file.root):
        names_package = node.type == "package_declaration" or (
            node.type == "import_declaration" and child(node, "asterisk")
        )
        name = (
            child(node, "identifier", "scoped_identifier") if names_package else node if node.type in _DOTTED else None
        )
        if name and re.sub(r"\s", "", text_of(name)) in (packages if names_package else classes):
            yield Edit(name.start_byte, name.start_byte, f"{PACKAGE}.".encode())


def _published(path: str, file: Outline) -> Iterator[Edit]:
    for member in file.members:
        holder = member.scope.type
        of_enum = holder and holder.node.type == "enum_declaration" and CONSTRUCTOR in member.key
        can_be_public = member.name and not of_enum and (holder or path.endswith(f"/{member.name}.java"))
        if not can_be_public or member.node.type == "enum_constant" or member.modifiers & {"public", "private"}:
            continue
        listed = child(member.node, "modifiers")
        first = next(iter(member.keywords), None) or (listed and listed.next_sibling) or member.node
        start, end = next(
            (each.byte_range for each in member.keywords if each.type == "protected"), (first.start_byte,) * 2
        )
        yield Edit(start, end, b"public" if end > start else b"public ")
