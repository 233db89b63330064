"""Writes the program that holds a chosen set of a translation's functions, and stubs for the rest."""

import hashlib
from collections.abc import Collection, Iterable, Set
from dataclasses import dataclass
from functools import cache, partial

from skeletrans.languages.harness.dialect import Dialect, Placed
from skeletrans.languages.harness.text import Text
from skeletrans.languages.scoring import Part
from skeletrans.languages.targeting.edits import Edit, insertions, member_text
from skeletrans.languages.targeting.outline import Function
from skeletrans.languages.targeting.pairing import Addition, Offer, Pairing


@dataclass(frozen=True)
class Slot:
    """A function of the skeleton, and what the translation has for it."""

    number: int
    path: str
    function: Function
    offer: Offer | None
    needs: list[Addition]
    unchanged: bool  # The skeleton has this very body, so no test has to ask for it.
    unreadable: bool  # The translation seems to have it, in text that does not parse.


class Composer:
    def __init__(
        self, dialect: Dialect, pairing: Pairing, scored: Collection[str] | None, reserved: Iterable[str]
    ) -> None:
        """A function outside `scored` stays as the skeleton has it, unless the translation changed it."""
        self.pairing, self._dialect = pairing, dialect
        self.slots: dict[str, Slot] = {}
        self.names = list(reserved)  # By probe number.
        for path, file in pairing.base.items():
            for function in file.functions:
                slot = self._slot(path, function)
                listed = not dialect.is_support(function) if scored is None else function.key in scored
                if listed or (slot.offer and not slot.unchanged):
                    self.slots[function.key] = slot
                    self._reserve(function.key)
        self.constants = [
            key for key, slot in self.slots.items() if slot.offer and dialect.is_inlined(slot.offer.function)
        ]
        # An initializer has effects even where nothing uses its field, so each can be switched off.
        self.guards = {
            each: self._reserve(each.member.key) for each in pairing.additions if dialect.guard(each.member, 0)
        }
        self._imported = cache(partial(dialect.imported, pairing))
        usings = dialect.added_usings(pairing) if pairing.additions else ()
        self._usings = [using for using in usings if self._imported(using.edit.text)]
        self._edits: dict[tuple[str, bool], list[Edit]] = {}

    def closed(self, present: Set[str]) -> set[int]:
        """The probes that are switched off in a run that has only `present`."""
        wanted = {addition for key in present for addition in self.slots[key].needs} if self.guards else set()
        functions = {self.slots[key].number for key in self.slots.keys() - present}
        return functions | {number for addition, number in self.guards.items() if addition not in wanted}

    def compose(self, present: Collection[str]) -> dict[str, Text]:
        additions = {addition for key in present for addition in self.slots[key].needs}
        edits = insertions(self.pairing, additions, self._render)
        for using in self._usings:
            if self._can_import(using.edit.text, additions):
                edits[using.path].append(using.edit._replace(origin=None))
        for key, slot in self.slots.items():
            if (choice := (key, key in present)) not in self._edits:
                self._edits[choice] = self._function_edits(slot, key in present)
            edits[slot.path] += self._edits[choice]
        texts = {
            path: self._dialect.lines.text(path, file.source, dict.fromkeys(edits[path]))
            for path, file in self.pairing.base.items()
        }
        homeless = sorted({addition.path for addition in additions if not addition.home})
        return texts | {self._dialect.added_path(path): self._new_file(path, additions) for path in homeless}

    def part(self, key: str) -> Part:
        slot = self.slots[key]
        member, (name, types) = slot.function.member, self._dialect.describe(slot.function)
        if not slot.offer:
            return Part(key, slot.path, member.scope.key, name, types, "written" if slot.unreadable else "missing", "")
        donor, theirs = self.pairing.donor[slot.offer.path], slot.offer.function
        helpers = [member_text(self.pairing.donor[each.path], each.member) for each in slot.needs]
        digest = hashlib.sha256(b"\0".join([donor.slice((theirs.start, theirs.end)), *helpers])).hexdigest()[:16]
        stub = self._dialect.language.is_stub(donor, theirs)
        return Part(key, slot.offer.path, member.scope.key, name, types, "stub" if stub else "written", digest)

    def is_malformed(self, key: str) -> bool:
        """Whether a function's text could swallow its neighbours."""
        slot = self.slots[key]
        members = [member for addition in slot.needs for member in addition.member.walk()]
        functions = [
            *(each for member in members for each in member.functions),
            *([slot.offer.function] if slot.offer else []),
        ]
        damaged = any(not self.pairing.donor[addition.path].well_formed for addition in slot.needs)
        return damaged or any(function.malformed for function in functions)

    def _reserve(self, name: str) -> int:
        self.names.append(name)
        return len(self.names) - 1

    def _slot(self, path: str, function: Function) -> Slot:
        offer = self.pairing.offers.get(function.key)
        if not offer:
            donor = self.pairing.donor.get(path)
            unreadable = bool(
                donor and not donor.well_formed and function.member.name in donor.lexicon.words(donor.source)
            )
            return Slot(len(self.names), path, function, None, [], False, unreadable)
        needs = self.pairing.needs(function.key)
        body = self.pairing.base[path].slice(function.body)
        same = self.pairing.donor[offer.path].slice(offer.function.body) == body
        # Any edit beyond the one for the body is to the header.
        unchanged = same and not needs and len(self._dialect.language.body_edits(function, offer.function, body)) == 1
        return Slot(len(self.names), path, function, offer, needs, unchanged, False)

    def _function_edits(self, slot: Slot, present: bool) -> list[Edit]:
        ours = Placed(slot.path, self.pairing.base[slot.path], slot.function)
        if not present or not slot.offer:
            return self._dialect.probed_stub(ours, slot.number, hidden=present and slot.unreadable)
        theirs = Placed(slot.offer.path, self.pairing.donor[slot.offer.path], slot.offer.function)
        return self._dialect.probed(ours, theirs, slot.number)

    def _can_import(self, using: bytes, additions: Set[Addition]) -> bool:
        choices = self._imported(using)
        return not choices or any(choice <= additions for choice in choices)

    def _render(self, addition: Addition) -> bytes:
        donor, member = self.pairing.donor[addition.path], addition.member
        edits = self._dialect.guard(member, self.guards[addition]) if addition in self.guards else []
        start = self._dialect.lines.position(addition.path, donor, member.extent[0])
        return start + member_text(donor, member, edits) + b"\n"

    def _new_file(self, path: str, additions: Set[Addition]) -> Text:
        """A file of the translation, cut down to some of its outermost types."""
        donor = self.pairing.donor[path]
        wanted = {addition.member: addition for addition in additions if addition.path == path and not addition.home}
        edits = [
            Edit(*member.extent, self._render(wanted[member]) if member in wanted else b"", wanted.get(member))
            for member in donor.members
            if not member.scope.type
        ]
        unusable = (using for using in donor.usings if not self._can_import(using.text or b"", additions))
        edits += [Edit(using.start_byte, using.end_byte, b"") for using in unusable]
        return self._dialect.lines.text(path, donor.source, edits)
