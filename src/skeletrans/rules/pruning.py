"""Finds the parts of support files that some code needs, in any language that names members with dots."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from itertools import pairwise

_PATH = re.compile(r"((?<!\.)\.)?([A-Za-z_]\w*(?:\.[A-Za-z_]\w*)*)")


@dataclass(frozen=True, eq=False)
class Piece:
    """A top-level type, or a member that it can do without. Any of its `triggers` being named brings it in."""

    start: int
    end: int
    triggers: frozenset[str]
    names: frozenset[str]
    parent: "Piece | None" = None


def paths_in(code: str, inside: str = "") -> frozenset[str]:
    """What code without comments or literals may refer to: `Name` alone, `.Name` after a dot, and `Holder.Name`."""
    found: set[str] = set()
    for dotted, path in set(_PATH.findall(code)):
        first, *rest = parts = path.split(".")
        found |= {f".{first}"} if dotted else {first, f"{inside}.{first}"} if inside else {first}
        found |= {f".{name}" for name in rest}
        # A support type is qualified by its namespace where a name of the project hides it.
        found |= {name if holder.endswith("Support") else f"{holder}.{name}" for holder, name in pairwise(parts)}
    return frozenset(found)


def needed(names: Iterable[str], candidates: Callable[[set[str]], Iterable[Piece]]) -> set[Piece]:
    """`candidates` gives the pieces of the files that some names lead to, so that no other file is parsed."""
    wanted, kept = set(names), set[Piece]()
    while more := [
        piece for piece in candidates(wanted) if _is_offered(piece, kept) and not wanted.isdisjoint(piece.triggers)
    ]:
        kept.update(more)
        wanted.update(*(piece.names for piece in more))
    return kept


def pruned(text: str, pieces: list[Piece], kept: set[Piece]) -> str:
    source = text.encode()
    for piece in reversed(pieces):
        if _is_offered(piece, kept):
            source = source[: piece.start] + source[piece.end :]
    return source.decode().replace("{\n\n", "{\n")


def _is_offered(piece: Piece, kept: set[Piece]) -> bool:
    return piece not in kept and (piece.parent is None or piece.parent in kept)
