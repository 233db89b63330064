"""Writes the program that holds a chosen set of a translation's functions, and stubs for the rest."""

import hashlib
from collections import defaultdict
from collections.abc import Collection, Iterable, Set
from dataclasses import dataclass

from skeletrans.languages.csharp.edits import header_edits
from skeletrans.languages.csharp.scoring.blame import Text
from skeletrans.languages.csharp.scoring.bodies import guarded, position, probed, probed_stub
from skeletrans.languages.csharp.scoring.frame import added_usings
from skeletrans.languages.csharp.signatures import parameter_types
from skeletrans.languages.csharp.stubs import is_stub
from skeletrans.languages.csharp.syntax import words
from skeletrans.languages.scoring import Part
from skeletrans.languages.targeting.edits import Edit, insertions, member_text
from skeletrans.languages.targeting.outline import Function
from skeletrans.languages.targeting.pairing import Addition, Offer, Pairing

_STUB_HELPER = "NotTranslated"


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
    def __init__(self, pairing: Pairing, scored: Collection[str] | None, reserved: Iterable[str]) -> None:
        """A function outside `scored` stays as the skeleton has it, unless the translation changed it."""
        self.pairing = pairing
        self.slots: dict[str, Slot] = {}
        self.names = list(reserved)  # By probe number.
        for path, file in pairing.base.items():
            for function in file.functions:
                slot = self._slot(path, function)
                is_helper = function.member.scope.key.rpartition(".")[2] == _STUB_HELPER
                listed = not is_helper if scored is None else function.key in scored
                if listed or (slot.offer and not slot.unchanged):
                    self.slots[function.key] = slot
                    self._reserve(function.key)
        # An initializer has effects even where nothing uses its field, so each can be switched off.
        self.guards = {
            addition: self._reserve(addition.member.key)
            for addition in pairing.additions
            if any(function.kind == "initializer" for function in addition.member.functions)
        }
        usings = added_usings(pairing) if pairing.additions else ()
        self._usings = [(using, types) for using in usings if (types := pairing.added_types_in(using.edit.text))]
        self._edits: dict[tuple[str, bool], list[Edit]] = {}

    def closed(self, present: Set[str]) -> set[int]:
        """The probes that are switched off in a run that has only `present`."""
        wanted = {addition for key in present for addition in self.slots[key].needs} if self.guards else set()
        functions = {self.slots[key].number for key in self.slots.keys() - present}
        return functions | {number for addition, number in self.guards.items() if addition not in wanted}

    def compose(self, present: Collection[str]) -> dict[str, Text]:
        additions = {addition for key in present for addition in self.slots[key].needs}
        edits = insertions(self.pairing, additions, self._render)
        for using, types in self._usings:
            if additions.issuperset(types):
                edits[using.path].append(using.edit._replace(origin=None))
        for key, slot in self.slots.items():
            if (choice := (key, key in present)) not in self._edits:
                self._edits[choice] = self._function_edits(slot, key in present)
            edits[slot.path] += self._edits[choice]
        texts = {path: Text(path, file.source, dict.fromkeys(edits[path])) for path, file in self.pairing.base.items()}
        homeless = defaultdict(set)
        for addition in additions:
            if not addition.home:
                homeless[addition.path].add(addition)
        return texts | {f"{path}/added": self._new_file(path, kept) for path, kept in homeless.items()}

    def part(self, key: str) -> Part:
        slot = self.slots[key]
        function, member = slot.function, slot.function.member
        name = "<init>" if function.kind == "constructor" else member.name
        if function.kind in ("accessor", "property"):
            name = f"{key.rpartition('.')[2]} {name}"
        elif key.endswith(".cctor()"):
            name = "<static>"
        types = None if function.kind == "initializer" else tuple(parameter_types(member.node))
        if not slot.offer:
            return Part(key, slot.path, member.scope.key, name, types, "written" if slot.unreadable else "missing", "")
        donor, theirs = self.pairing.donor[slot.offer.path], slot.offer.function
        helpers = [member_text(self.pairing.donor[each.path], each.member) for each in slot.needs]
        digest = hashlib.sha256(b"\0".join([donor.slice((theirs.start, theirs.end)), *helpers])).hexdigest()[:16]
        stub = is_stub(donor, theirs)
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
            unreadable = bool(donor and not donor.well_formed and function.member.name in words(donor.source))
            return Slot(len(self.names), path, function, None, [], False, unreadable)
        needs = self.pairing.needs(function.key)
        same = self.pairing.donor[offer.path].slice(offer.function.body) == self.pairing.base[path].slice(function.body)
        unchanged = same and not needs and not any(header_edits(function, offer.function))
        return Slot(len(self.names), path, function, offer, needs, unchanged, False)

    def _function_edits(self, slot: Slot, present: bool) -> list[Edit]:
        file = self.pairing.base[slot.path]
        if not present or not slot.offer:
            error = f"A syntax error hides {slot.function.key}" if present and slot.unreadable else ""
            return [probed_stub(slot.path, file, slot.function, slot.number, error)]
        path, theirs = slot.offer.path, slot.offer.function
        edit = probed(slot.path, file, slot.function, path, self.pairing.donor[path], theirs, slot.number)
        # An indexer's parameters stand outside its accessors.
        return [edit, *(header_edits(slot.function, theirs) if slot.function.kind == "accessor" else ())]

    def _render(self, addition: Addition) -> bytes:
        donor, member = self.pairing.donor[addition.path], addition.member
        edits = guarded(member, self.guards[addition]) if addition in self.guards else []
        return position(addition.path, donor, member.extent[0]) + member_text(donor, member, edits) + b"\n"

    def _new_file(self, path: str, kept: set[Addition]) -> Text:
        """A file of the translation, cut down to some of its outermost types."""
        donor = self.pairing.donor[path]
        wanted = {addition.member: addition for addition in kept}
        edits = [
            Edit(*member.extent, self._render(wanted[member]) if member in wanted else b"", wanted.get(member))
            for member in donor.members
            if not member.scope.type
        ]
        return Text(path, donor.source, edits)
