"""Finds what became of each piece of a project, across moves, renames and new signatures."""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from typing import TypeVar

from skeletrans.merge.pieces import Piece

_T = TypeVar("_T")


def match(before: Sequence[Piece], after: Sequence[Piece], renamed: Mapping[str, str]) -> dict[Piece, Piece]:
    """Both are lists of files. `renamed` holds the new keys of some functions."""
    matcher = _Matcher()
    old, new = ([piece for file in files for piece in file.walk() if piece.parent] for files in (before, after))
    matcher.pair(before, after, lambda file: file.key)
    matcher.pair_in_order(old, new)
    holders = {key: piece for piece in new for key in piece.functions}
    for piece in old:
        for key in sorted(piece.functions & renamed.keys()):
            matcher.add(piece, holders.get(renamed[key]))
    old_types, new_types = ([piece for piece in pieces if piece.is_type] for pieces in (old, new))
    matcher.pair(old_types, new_types, lambda piece: piece.local_key)
    for piece in old_types:  # Each before those inside it.
        if piece not in matcher.found:
            matcher.add(piece, matcher.most_alike(piece, new_types))
        if other := matcher.found.get(piece):
            for trait in (lambda each: each.local_key, lambda each: each.name or None, _written_bodies):
                matcher.pair(piece.children, other.children, trait)
    for file in before:
        for moved in filter(None, map(matcher.found.get, file.children)):
            matcher.add(file, moved.parent if moved.parent and not moved.parent.parent else None)
    matcher.pair(before, after, lambda file: file.text)
    return matcher.found


def unique_pairs(
    before: Iterable[_T], after: Iterable[_T], trait: Callable[[_T], Hashable], trait_after: Callable[[_T], Hashable]
) -> list[tuple[_T, _T]]:
    """Those that share a trait with each other and with nothing else. None is no trait."""
    groups: dict[Hashable, tuple[list[_T], list[_T]]] = defaultdict(lambda: ([], []))
    for each in before:
        groups[trait(each)][0].append(each)
    for each in after:
        groups[trait_after(each)][1].append(each)
    groups.pop(None, None)
    return [(old[0], new[0]) for old, new in groups.values() if len(old) == len(new) == 1]


def _written_bodies(piece: Piece) -> Hashable:
    return tuple(part.text for part in piece.parts if part.functions and not part.stub) or None


class _Matcher:
    def __init__(self) -> None:
        self.found: dict[Piece, Piece] = {}
        self._taken: set[Piece] = set()

    def add(self, old: Piece, new: Piece | None) -> None:
        if new and old not in self.found and new not in self._taken and old.is_type == new.is_type:
            self.found[old] = new
            self._taken.add(new)

    def pair(self, before: Iterable[Piece], after: Iterable[Piece], trait: Callable[[Piece], Hashable]) -> None:
        free = [each for each in before if each not in self.found], [each for each in after if each not in self._taken]
        for old, new in unique_pairs(*free, trait, trait):
            self.add(old, new)

    def pair_in_order(self, before: Sequence[Piece], after: Sequence[Piece]) -> None:
        """By key. A partial class has its key in several files, and broken code may repeat one anywhere."""
        for trait in (lambda piece: (piece.path, piece.key), lambda piece: piece.key):
            waiting = defaultdict(list)
            for new in reversed(after):
                if new not in self._taken:
                    waiting[trait(new)].append(new)
            for old in before:
                if old not in self.found and waiting[trait(old)]:
                    self.add(old, waiting[trait(old)].pop())

    def most_alike(self, old: Piece, types: Sequence[Piece]) -> Piece | None:
        """The new type that has most of an old one's members."""
        votes = Counter(self.found[child].parent for child in old.children if child in self.found)
        keys = {child.local_key for child in old.children if child not in self.found}
        shared = {
            new: votes[new] + sum(child.local_key in keys for child in new.children)
            for new in types
            if new not in self._taken
        }
        best = max(shared, key=shared.__getitem__, default=None)
        return best if best and 2 * shared[best] > len(old.children) else None
