"""Lines up the three versions of every piece, and works out where each belongs."""

from collections import defaultdict
from collections.abc import Collection, Hashable, Mapping, Sequence
from dataclasses import dataclass, field

from skeletrans.merge.matching import match
from skeletrans.merge.pieces import Piece


@dataclass(eq=False)
class Versions:
    base: Piece | None = None
    ours: Piece | None = None
    theirs: Piece | None = None
    children: list["Versions"] = field(default_factory=list, repr=False)  # In the merged project.

    @property
    def pieces(self) -> list[Piece]:
        return [piece for piece in (self.ours, self.theirs, self.base) if piece]

    @property
    def keys(self) -> set[str]:
        return {piece.key for piece in self.pieces}


class Lineup:
    def __init__(
        self, base: Sequence[Piece], ours: Sequence[Piece], theirs: Sequence[Piece], renamed: Mapping[str, str]
    ) -> None:
        in_ours, in_theirs = match(base, ours, {}), match(base, theirs, renamed)
        self.all = [Versions(old, in_ours.get(old), in_theirs.get(old)) for file in base for old in file.walk()]
        self.of: dict[Piece | None, Versions] = {piece: each for each in self.all for piece in each.pieces}
        # Both sides may have added the same thing.
        ours_alone: dict[Hashable, list[Versions]] = defaultdict(list)
        for piece in self._added(ours):
            self.all.append(versions := Versions(ours=piece))
            self.of[piece] = versions
            ours_alone[self._place(piece)].append(versions)
        for piece in self._added(theirs):
            if not (alike := ours_alone[self._place(piece)]):
                self.all.append(Versions())
            self.of[piece] = alike.pop(0) if alike else self.all[-1]
            self.of[piece].theirs = piece

    def arrange(self, kept: Collection[Versions]) -> list[Versions]:
        """Gives each piece its children, and returns the files. What is not `kept` takes its children with it."""
        homes = {each: self._home(each) for each in self.all if each in kept}
        # One side may have moved a piece into something that the other deleted, or moved into the piece.
        while strays := [
            each
            for each, home in homes.items()
            if each.ours and home is not self.of.get(each.ours.parent) and not _is_rooted(each, homes)
        ]:
            homes |= {each: self.of.get(each.ours.parent) for each in strays if each.ours}
        inside = defaultdict(set)
        for each, home in homes.items():
            inside[home].add(each)
        for each in homes:
            each.children = self._ordered(each, inside[each]) if inside[each] else []
        return [each for each in homes if not each.pieces[0].parent]

    def _added(self, files: Sequence[Piece]) -> list[Piece]:
        return [piece for file in files for piece in file.walk() if piece not in self.of]

    def _place(self, piece: Piece) -> Hashable:
        return piece.key if piece.is_type else (self.of.get(piece.parent), piece.local_key)

    def _home(self, versions: Versions) -> Versions | None:
        base, ours, theirs = (
            self.of.get(piece.parent) if piece else None for piece in (versions.base, versions.ours, versions.theirs)
        )
        return theirs if theirs and (not ours or ours is base) else ours

    def _ordered(self, parent: Versions, present: set[Versions]) -> list[Versions]:
        """In their order, unless we changed ours. What only the other side has goes after its neighbour there."""
        base, ours, theirs = (
            [self.of[child] for child in piece.children if self.of[child] in present] if piece else []
            for piece in (parent.base, parent.ours, parent.theirs)
        )
        common = set(base) & set(ours)
        reordered = [each for each in ours if each in common] != [each for each in base if each in common]
        first, second = (ours, theirs) if reordered else (theirs, ours)
        placed, anchor = set(first), None
        followers: dict[Versions | None, list[Versions]] = defaultdict(list)
        for each in second:
            if each in placed:
                anchor = each
            else:
                followers[anchor].append(each)
        return [*followers[None], *(each for leader in first for each in (leader, *followers[leader]))]


def _is_rooted(versions: Versions, homes: Mapping[Versions, Versions | None]) -> bool:
    seen = set()
    current: Versions | None = versions
    while current in homes and current not in seen:
        assert current
        seen.add(current)
        current = homes[current]
    return current is None
