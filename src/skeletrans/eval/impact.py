"""Finds the functions that may behave differently after a change. It goes by names, so it errs towards too many."""

import re
from collections.abc import Iterator, Mapping, Set
from typing import NamedTuple

from msgspec import Struct

from skeletrans.languages.targeting.language import Language
from skeletrans.merge.pieces import Piece, cut
from skeletrans.toolchain.cache import fingerprint

_REFLECTION = re.compile(r"Reflect$|[gG]et(Declared)?(Method|Field|Propert|Constructor|Member|NestedType)")


class Summary(Struct, array_like=True):
    """A file's fingerprints."""

    text: str
    bodies: dict[str, str]  # By the key of a unit's function.
    declarations: dict[str, tuple[str, list[str]]]  # Of all else in each piece, with the names that lead to it.


class _Declaration(NamedTuple):
    key: str
    code: str
    names: list[str]  # Code that says none of these cannot notice it.
    bodies: dict[str, str]
    owners: list[str]  # The types around it.


def summarize(language: Language, text: str, owned: Set[str], earlier: Summary | None) -> Summary:
    """`owned` holds the keys of the units' functions. Which tests reach those is known."""

    def digest(code: str) -> str:
        return fingerprint(
            [b" ".join(language.lexicon.tokens(code.encode())).decode(errors="replace"), *_directives(code)]
        )

    whole = fingerprint([text.replace("\r\n", "\n")])
    if earlier and earlier.text == whole:
        return earlier
    found = list(_declarations(language, text, owned))
    return Summary(
        whole,
        {key: digest(body) for each in found for key, body in each.bodies.items()},
        {each.key: (digest(each.code), each.names) for each in found},
    )


def affected_functions(
    language: Language, before: Mapping[str, Summary], after: Mapping[str, Summary], code: Mapping[str, str]
) -> set[str] | None:
    """None if any may be."""
    affected: set[str] = set()
    names: set[str] = set()
    nothing = Summary("", {}, {})
    for path in {*before, *after}:
        old, new = before.get(path, nothing), after.get(path, nothing)
        affected |= {key for key, _ in old.bodies.items() ^ new.bodies.items()}
        for key in {*old.declarations, *new.declarations} if old is not new else ():
            versions = [side.declarations.get(key, ("", [])) for side in (old, new)]
            if versions[0][0] != versions[1][0]:
                if not (leading := {*versions[0][1], *versions[1][1]}):
                    return None  # Such as a file of imports that hold everywhere.
                names |= leading
    if not names:
        return affected
    owned = {key for summary in after.values() for key in summary.bodies}
    declarations = [each for text in code.values() for each in _declarations(language, text, owned)]
    said = [language.lexicon.words(each.code.encode()) for each in declarations]
    # What names a changed declaration has changed with it: a constant's constant, a subclass, an overload.
    while more := {
        name
        for each, words in zip(declarations, said, strict=True)
        if not words.isdisjoint(names)
        for name in each.names
        if name not in names
    }:
        names |= more
    for each in declarations:
        for key, body in each.bodies.items():
            words = language.lexicon.words(body.encode())
            if not names.isdisjoint([*words, *each.names, *each.owners]) or any(map(_REFLECTION.match, words)):
                affected.add(key)
    return affected


def _directives(code: str) -> list[str]:
    """The lexicon takes them for comments."""
    return re.findall(r"^[ \t]*(#(?:if|el|end|def|undef)\w*.*?)\s*$", code, re.MULTILINE) if "#" in code else []


def _declarations(language: Language, text: str, owned: Set[str]) -> Iterator[_Declaration]:
    [file] = cut(language.suffix, [text], language)
    assert file
    yield _Declaration("", file.own_text, [child.name for child in file.children], {}, [])
    for child in file.children:
        yield from _inside(child, [], owned)


def _inside(piece: Piece, owners: list[str], owned: Set[str]) -> Iterator[_Declaration]:
    bodies = {key: part.text for part in piece.parts for key in part.functions if key in owned}
    code = " ".join(part.text for part in piece.parts if bodies.keys().isdisjoint(part.functions))
    order = [key for child in piece.children for key in sorted(child.functions) if key.endswith("=")]
    assert piece.member
    # No trace shows who reaches a function that is no unit's, and an interface may call it without its name.
    is_untraced = bool(piece.functions - owned) and "static" not in piece.member.modifiers
    names = [piece.name, *(owners[-1:] if piece.member.acts_unnamed or is_untraced else [])]
    yield _Declaration(piece.key, " ".join([code, *order]), list(filter(None, names)), bodies, owners)
    for child in piece.children:
        yield from _inside(child, [*owners, piece.name], owned)
