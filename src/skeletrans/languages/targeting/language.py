"""A target language. It reads and stubs its own files; moving functions between them is the same for all."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Mapping
from functools import lru_cache

from skeletrans.languages.targeting.compiler import Compiler
from skeletrans.languages.targeting.edits import Edit, apply, insertions, member_text, outermost, renamings, using_edits
from skeletrans.languages.targeting.outline import Function, Member, Outline
from skeletrans.languages.targeting.pairing import Pairing
from skeletrans.languages.targeting.syntax import Lexicon

_PATH = ""


class Language(ABC):
    name: str  # As in `State.target`.
    title: str  # As people write it.
    suffix: str
    lexicon: Lexicon

    def __init__(self) -> None:
        self.parsed = lru_cache(maxsize=2048)(self.outline)  # Its outlines are shared, so nobody may change them.

    @abstractmethod
    def outline(self, text: str) -> Outline: ...

    @abstractmethod
    def is_stub(self, file: Outline, function: Function) -> bool:
        """Whether all that a function does is to say that it is not implemented."""

    @abstractmethod
    def stub_edit(self, file: Outline, function: Function, reason: str, source: str) -> Edit: ...

    @abstractmethod
    def compiler(self) -> Compiler:
        """A new one, to be entered."""

    def body_edits(self, ours: Function, theirs: Function, body: bytes) -> list[Edit]:
        """Gives `ours` the body of `theirs`."""
        return [*renamings(ours, theirs), Edit(*ours.body, body)]

    def graft(self, base: str, donor: str, keys: Collection[str]) -> str:
        """`base` with the functions `keys` from `donor`, and the usings and added members that they use.

        Signatures stay the base's, apart from what a body depends on: C#'s `async` and the names of parameters.
        Keys that the donor lacks are ignored.
        """
        ours, theirs, wanted = self.parsed(base), self.parsed(donor), set(keys)
        if theirs.well_formed and wanted >= {function.key for function in theirs.functions} and keeps(ours, theirs):
            return donor
        pairing = Pairing({_PATH: ours}, {_PATH: theirs})
        taken = [key for key in pairing.offers if key in wanted]
        named = [
            addition
            for addition in pairing.additions
            if any(function.key in wanted for member in addition.member.walk() for function in member.functions)
        ]
        if not taken and not named:
            return base
        edits: set[Edit] = set()
        for key in taken:
            edits.update(self._replacement(pairing, key))
        additions = pairing.closure([*named, *(addition for key in taken for addition in pairing.needs(key))])
        added = insertions(pairing, additions, lambda addition: member_text(theirs, addition.member))[_PATH]
        return apply(ours.source, [*using_edits(ours, theirs.usings), *outermost(edits), *added]).decode()

    def stub(self, text: str, reasons: Mapping[str, str], sources: Mapping[str, str] = {}) -> str:
        """Makes each function in `reasons` throw its reason, with its entry in `sources` as a comment."""
        file = self.outline(text)
        edits = [
            self.stub_edit(file, function, reasons[function.key], sources.get(function.key, ""))
            for function in file.functions
            if function.key in reasons
        ]
        return apply(file.source, edits).decode()

    def _replacement(self, pairing: Pairing, key: str) -> list[Edit]:
        theirs, donor = pairing.offers[key].function, pairing.donor[_PATH]
        member = pairing.base_members[theirs.member.key][1]
        ours = next((function for function in member.functions if function.key == key), None)
        if ours and (ours.kind == theirs.kind or len(member.functions) + len(theirs.member.functions) > 2):
            return self.body_edits(ours, theirs, donor.slice(theirs.body))
        # The donor gave the member another shape, such as an initializer, or a body for an automatic accessor.
        old, new = member.implementation, theirs.member.implementation
        return [Edit(*old, donor.slice(new))] if old and new else []


def _header(file: Outline, member: Member) -> bytes:
    """What the skeleton freezes of a member, without its layout."""
    rest = member.implementation if member.functions else None
    end = member.inner.start if member.inner else member.functions[0].body[0] if member.functions else None
    code = file.source[member.node.start_byte : rest[0] if rest else end or member.node.end_byte]
    return b"".join(file.lexicon.without_comments(code).split())


def keeps(base: Outline, donor: Outline) -> bool:
    """Whether the donor declares all that the base does, and in the same way."""
    theirs = {(member.key, _header(donor, member)) for member in donor.members}
    return all((member.key, _header(base, member)) in theirs for member in base.members)
