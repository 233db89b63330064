"""Chooses the support classes that a translation uses, down to single methods."""

import re
from collections.abc import Iterable, Iterator
from functools import cache
from pathlib import Path, PurePosixPath

from skeletrans.languages.java.targeting.outline import outline
from skeletrans.languages.java.targeting.pom import MAIN_FOLDER, TEST_FOLDER
from skeletrans.languages.java.targeting.syntax import LEXICON
from skeletrans.languages.targeting.outline import Member
from skeletrans.rules.pruning import Piece, needed, paths_in, pruned

_FOLDER = Path(__file__).parent / "support"
_TYPE_ARGUMENTS = re.compile(r"(\b\w+)?\.(<[\w\s,.<>?\[\]]*>)(?=\w)")
_SEPARATOR = re.compile(r"::|(?<=\S)\s+\.")
_BASE = re.compile(r"^(?:\w+ )*class \w+(?:<.*?>)? extends (\w+)", re.MULTILINE)
_IMPORT = re.compile(r"^import .*\.(\w+);\n", re.MULTILINE)


@cache
def _files() -> dict[str, Path]:
    return {path.stem: path for path in sorted(_FOLDER.glob("*/*.java"))}


@cache
def _text(name: str) -> str:
    return _files()[name].read_text(encoding="utf-8")


def support_names() -> dict[str, bool]:
    """Each class, and whether only tests can use it."""
    return {name: path.parent.name == "tests" for name, path in _files().items()}


def support_bases() -> dict[str, str]:
    """The class that each one extends, where it names one."""
    return {name: found[1] for name in _files() if (found := _BASE.search(_text(name)))}


def _references(code: bytes, inside: str = "") -> frozenset[str]:
    bare = _SEPARATOR.sub(".", LEXICON.bare(code).decode())
    return paths_in(_TYPE_ARGUMENTS.sub(r"\2 \1.", bare), inside)


def _triggers(member: Member, holder: Member) -> frozenset[str]:
    """Empty if the class cannot do without the member."""
    is_static, is_field = "static" in member.modifiers, member.declarator is not None
    shares_declaration = is_field and len(member.node.children_by_field_name("declarator")) > 1
    is_class = holder.node.type in ("class_declaration", "record_declaration")
    if member.acts_unnamed or not is_class or shares_declaration or (is_field and not is_static):
        return frozenset()
    qualified = f"{holder.name}.{member.name}"
    if is_static and not member.is_type and ("final" in holder.modifiers or member.is_private):
        return frozenset({qualified})
    # A subclass names it bare, and other code through a variable.
    return frozenset({qualified, member.name, f".{member.name}"})


@cache
def _pieces(text: str) -> list[Piece]:
    file = outline(text)
    holder = file.members[0]
    members = holder.inner.members if holder.inner else []
    optional = [(member, triggers) for member in members if (triggers := _triggers(member, holder))]
    edges = [holder.node.start_byte, *(edge for member, _ in optional for edge in member.extent), holder.node.end_byte]
    fixed = b" ".join(map(file.slice, zip(edges[::2], edges[1::2], strict=True)))
    whole = Piece(*holder.extent, frozenset({holder.name}), _references(fixed, holder.name))
    return [
        whole,
        *(
            Piece(*member.extent, triggers, _references(file.slice(member.extent), holder.name), whole)
            for member, triggers in optional
        ),
    ]


def _candidates(wanted: set[str]) -> Iterator[Piece]:
    for name in _files().keys() & wanted:
        yield from _pieces(_text(name))


def select_support(texts: Iterable[str], package: str) -> dict[str, str]:
    """The files that this Java needs, by their paths in the project, without the members that it does not need."""
    qualifier = re.compile(rf"\b{re.escape(package)}\.(?=[A-Z])")
    named = frozenset[str]().union(*(_references(qualifier.sub("", text).encode()) for text in texts))
    kept = needed(named, _candidates)
    classes = sorted(name for piece in kept if not piece.parent for name in piece.triggers)
    for_tests, selected = support_names(), {}
    for name in classes:
        text = _without_unused_imports(pruned(_text(name), _pieces(_text(name)), kept))
        path = PurePosixPath(TEST_FOLDER if for_tests[name] else MAIN_FOLDER, *package.split("."), f"{name}.java")
        selected[str(path)] = text.replace("package support;", f"package {package};", 1)
    return selected


def _without_unused_imports(text: str) -> str:
    words = LEXICON.words(_IMPORT.sub("", text).encode())
    return re.sub(r"\n{3,}", "\n\n", _IMPORT.sub(lambda line: line[0] if line[1] in words else "", text))


def provided(text: str) -> str:
    """Code that needs everything in a selected file, so that a later selection can keep it."""
    return " ".join(
        trigger
        for piece in _pieces(text)
        for trigger in sorted(piece.triggers)
        if "." in trigger[1:] or not piece.parent
    )
