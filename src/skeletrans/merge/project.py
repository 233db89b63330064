"""Merges two changed versions of a project. Where they conflict, ours stays."""

from collections.abc import Mapping, Sequence, Set
from dataclasses import dataclass, field

from skeletrans.core.base import is_binary
from skeletrans.core.verdicts import Conflict
from skeletrans.languages.targeting.language import Language
from skeletrans.merge.lines import merge_lines
from skeletrans.merge.pieces import Part, Piece, assembled, cut
from skeletrans.merge.versions import Lineup, Versions

Texts = Mapping[str, str]  # By path.


@dataclass(frozen=True)
class Policy:
    """Its sets hold the keys of functions or of pieces."""

    renamed: Mapping[str, str] = field(default_factory=dict)  # Their keys for some functions of the base.
    stale: Set[str] = frozenset()  # Their meaning has changed, though a stub need not show it.
    yielding: Set[str] = frozenset()  # Theirs wins.
    held: Set[str] = frozenset()  # Ours stays, because the merge would not compile.
    unsettled: Sequence[Conflict] = ()  # From earlier merges. Each stays until our side of it changes.
    deleting: bool = False  # What they deleted goes, even if we changed it.


@dataclass
class Merged:
    files: dict[str, str] = field(default_factory=dict)
    conflicts: list[Conflict] = field(default_factory=list)
    blended: set[str] = field(default_factory=set)  # The functions in which lines of both sides were mixed.
    removed: dict[str, str] = field(default_factory=dict)  # The names of our pieces that are gone, by key.


def merge(base: Texts, ours: Texts, theirs: Texts, language: Language, policy: Policy) -> Merged:
    paths = sorted(path for path in {*base, *ours, *theirs} if not base.get(path) == ours.get(path) == theirs.get(path))
    files = [cut(path, [side.get(path) for side in (base, ours, theirs)], language) for path in paths]
    old, mine, other = ([piece for versions in files if (piece := versions[side])] for side in range(3))
    merger = _Merger(Lineup(old, mine, other, policy.renamed), language, policy)
    untouched = ours.keys() - set(paths)
    merger.merged.files = {path: text for path, text in ours.items() if path in untouched}
    return merger.run()


class _Merger:
    def __init__(self, lineup: Lineup, language: Language, policy: Policy) -> None:
        self.merged = Merged()
        self._lineup, self._language, self._policy = lineup, language, policy
        self._unsettled = {(each.name, each.yours): each for each in policy.unsettled}
        self._kept: set[Versions] = set()

    def run(self) -> Merged:
        for versions in self._lineup.all:  # Each before those inside it.
            if self._keeps(versions):
                self._kept.add(versions)
        files = self._lineup.arrange(self._kept)
        for file in sorted(files, key=lambda file: not file.ours):
            path = file.pieces[0].key
            if file.theirs and file.base and file.base.key == path:
                path = file.theirs.key
            text = self._text(file, path)
            while self.merged.files.setdefault(path, text) != text:  # Both sides gave the name to different files.
                stem, dot, suffix = path.rpartition(".")
                path = f"{stem}_{dot}{suffix}"
        return self.merged

    def _keeps(self, versions: Versions) -> bool:
        base, ours, theirs, policy = versions.base, versions.ours, versions.theirs, self._policy
        if not ours:
            return bool(theirs) and (not base or self._restores(versions, base))
        if theirs or not versions.keys.isdisjoint(policy.held):
            return True
        if versions.keys.isdisjoint(policy.yielding):
            around = self._lineup.of.get(ours.parent)
            # What is kept of a deleted type or file is all of it.
            if not base or (around in self._kept and around and not around.theirs) or self._must_stay(ours):
                return True
        self.merged.removed[ours.key] = ours.name
        return False

    def _must_stay(self, piece: Piece) -> bool:
        """Whether a piece that they deleted holds work of ours, other than what they moved elsewhere."""
        versions = self._lineup.of[piece]
        if versions.theirs:
            return False
        is_ours = not versions.base or not self._same_but_for_layout(versions.base.own_text, piece.own_text)
        return (
            piece.key in self._policy.held
            or (is_ours and not self._policy.deleting)
            or any(map(self._must_stay, piece.children))
        )

    def _restores(self, versions: Versions, base: Piece) -> bool:
        """For a piece that we deleted."""
        theirs = versions.theirs
        assert theirs
        around = self._lineup.of.get(theirs.parent)
        if not versions.keys.isdisjoint(self._policy.yielding) or (around and around.base and not around.ours):
            return True  # It goes or stays with what is around it.
        earlier = self._unsettled.get((base.local_key, ""))
        is_stale = any(not piece.functions.isdisjoint(self._policy.stale) for piece in theirs.walk())
        if earlier or is_stale or self._code(base.text) != self._code(theirs.text):
            path = self._lineup.of[theirs.parent].pieces[0].path if theirs.parent else theirs.path
            reason = "You deleted it, and it changed in the source."
            self._conflict(theirs, path, reason, earlier.base if earlier else base.text, "", theirs.text)
        return False

    def _text(self, versions: Versions, path: str) -> str:
        ours, theirs = versions.ours, versions.theirs
        if ours and theirs:
            parts = self._merged_parts(versions, ours, theirs, path)
        else:
            parts = [part.text for part in versions.pieces[0].parts]
        text = assembled(parts, [self._text(child, path) for child in versions.children])
        if ours and not theirs:
            around, earlier = self._lineup.of.get(ours.parent), self._unsettled.get((ours.local_key, ours.text.strip()))
            if earlier:
                self._conflict(ours, path, earlier.reason, earlier.base, text, "")
            elif versions.base and (not around or around.theirs):
                reason = "It is gone from the source, and your code changes it or uses it."
                self._conflict(ours, path, reason, versions.base.text, text, "")
        return text

    def _merged_parts(self, versions: Versions, ours: Piece, theirs: Piece, path: str) -> list[str]:
        policy, base = self._policy, versions.base
        yields = not versions.keys.isdisjoint(policy.yielding)
        earlier = self._unsettled.get((ours.local_key, ours.own_text.strip()))
        if earlier and not yields:
            if theirs.own_text.strip() not in (earlier.base, earlier.yours):
                self._conflict(ours, path, earlier.reason, earlier.base, ours.own_text, theirs.own_text)
            return [part.text for part in ours.parts]
        sides = [base.parts if base else [Part("")] * len(ours.parts), ours.parts, theirs.parts]
        if len(set(map(len, sides))) > 1:
            sides = [[parts[0], _joined(parts[1:])] for parts in sides]
        texts, reason = [], ""
        for index, (old, mine, other) in enumerate(zip(*sides, strict=True)):
            functions = (mine.functions | other.functions) or (ours.functions if index == 1 else frozenset())
            if index and (yields or not functions.isdisjoint(policy.yielding)):
                texts.append(other.text)
                continue
            text = self._merged_part(old, mine, other, ours)
            if text not in (None, mine.text, other.text):
                self.merged.blended |= theirs.functions | ours.functions
                if not policy.held.isdisjoint(theirs.functions | ours.functions):
                    text, reason = mine.text, "Both sides changed it, and together the changes do not compile."
            texts.append(mine.text if text is None else text)
            reason = "Both sides changed it." if text is None else reason
        if reason:
            shown = theirs if texts[1] == theirs.parts[1].text else ours
            self._conflict(shown, path, reason, base.own_text if base else "", "".join(texts), theirs.own_text)
        return texts

    def _merged_part(self, base: Part, ours: Part, theirs: Part, piece: Piece) -> str | None:
        if ours.text in (base.text, theirs.text):
            return theirs.text
        if (base.stub or theirs.stub) and not ours.stub and not self._same_but_for_layout(base.text, ours.text):
            # A stub has no lines to merge, so only the source can say whether ours is still right.
            return ours.text if self._policy.stale.isdisjoint(base.functions | theirs.functions) else None
        if theirs.text == base.text:
            return ours.text
        if any(is_binary(part.text) for part in (base, ours, theirs)):
            return None
        is_code, imports = piece.path.endswith(self._language.suffix), bool(piece.children and not piece.parent)
        if (text := merge_lines(base.text, ours.text, theirs.text, unordered=imports)) is not None or not is_code:
            return text
        if self._same_but_for_layout(base.text, ours.text):
            return theirs.text
        return ours.text if self._code(theirs.text) in (self._code(base.text), self._code(ours.text)) else None

    def _conflict(self, piece: Piece, path: str, reason: str, base: str, ours: str, theirs: str) -> None:
        texts = (base.strip(), ours.strip(), theirs.strip())
        self.merged.conflicts.append(Conflict(path, piece.key, piece.local_key, reason, *texts))

    def _code(self, text: str) -> list[bytes]:
        return self._language.lexicon.tokens(text.encode())

    def _same_but_for_layout(self, first: str, second: str) -> bool:
        return first == second or (
            "".join(first.split()) == "".join(second.split()) and self._code(first) == self._code(second)
        )


def _joined(parts: Sequence[Part]) -> Part:
    functions = frozenset(key for part in parts for key in part.functions)
    return Part("".join(part.text for part in parts), functions, any(part.stub for part in parts))
