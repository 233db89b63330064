"""Carries accepted answers into a newly generated translation, except those that a change has made stale."""

from collections.abc import Iterable, Mapping, Set
from dataclasses import dataclass, replace

import msgspec

from skeletrans.agent.generation import Generated
from skeletrans.core.base import Base, plain, plain_texts
from skeletrans.core.units import Diagnostic, PortedUnit
from skeletrans.core.workspace import State
from skeletrans.languages.targeting.pairing import Pairing
from skeletrans.merge.project import Policy, merge
from skeletrans.sync.changes import Change, Changes
from skeletrans.sync.verifying import Verifier


@dataclass(frozen=True)
class Carried:
    state: State
    base: Base
    withdrawn: list[Change]  # The answers that no longer compile.


def renamed_functions(before: State, after: State, changes: Changes) -> dict[str, str]:
    new = {unit.id: unit.fragments for unit in after.units}
    pairs = ((unit.fragments, new.get(changes.successors.get(unit.id, ""), [])) for unit in before.units)
    return {old: key for olds, keys in pairs if len(olds) == len(keys) for old, key in zip(olds, keys, strict=True)}


def functions_of(units: Set[str], before: State, after: State, changes: Changes) -> set[str]:
    """The keys that some units have and had."""
    old = (unit for unit in before.units if changes.successors.get(unit.id, unit.id) in units)
    return {key for unit in (*old, *(unit for unit in after.units if unit.id in units)) for key in unit.fragments}


class Carrier:
    def __init__(self, state: State, base: Base, fresh: Generated, changes: Changes, verifier: Verifier) -> None:
        self._state, self._base, self._fresh, self._changes, self._verifier = state, base, fresh, changes, verifier
        self._language = verifier.language
        successors = changes.successors
        self._before = {successors[unit.id]: unit for unit in state.units if unit.id in successors}
        self._answers = {successors[unit]: author for unit, author in base.answers.items() if unit in successors}

    def carry(self) -> Carried:
        state, base, fresh = self._state, self._base, self._fresh
        if base.written == base.generated and state.skeleton == base.skeleton:
            return Carried(fresh.state, fresh.base, [])
        stale = self._changes.of_kind("added", "deleted", "changed", "dependent")
        written, frozen, broken = plain_texts(base.written), plain_texts(state.skeleton), set[str]()
        policy = Policy(renamed_functions(state, fresh.state, self._changes), deleting=True)
        while True:
            keys = functions_of(stale | broken, state, fresh.state, self._changes)
            policy = replace(policy, yielding=keys | self._helpers_of(keys))
            merged = merge(
                plain_texts(base.generated), written, plain_texts(fresh.base.generated), self._language, policy
            )
            errors = self._verifier.new_errors(base.written, merged.files)
            if needed := self._verifier.still_needed(merged, errors) - policy.held:
                policy = replace(policy, held=policy.held | needed)
            elif culprits := self._culprits(errors) - stale - broken:
                broken |= culprits
            elif errors and (amended := [path for path in frozen if frozen[path] != base.skeleton.get(path)]):
                for path in amended:  # What is left to blame is a declaration that an answer added.
                    frozen.pop(path), written.pop(path, None)
                frozen |= {path: base.skeleton[path] for path in amended if path in base.skeleton}
                written |= {path: base.generated[path] for path in amended if path in base.generated}
            else:
                break
        skeleton = merge(base.skeleton, frozen, fresh.base.skeleton, self._language, policy).files
        # A resource keeps the line ends that it came with.
        texts = merged.files | {
            path: text for path, text in fresh.base.generated.items() if merged.files.get(path) == plain(text)
        }
        units = [self._carried(unit, texts, skeleton, policy.yielding) for unit in fresh.state.units]
        generated = {unit.id: unit.status for unit in fresh.state.units}
        answers = {unit.id: unit.status for unit in units if unit.status != generated[unit.id]}
        reason = "Its accepted answer does not compile with the other changes."
        return Carried(
            msgspec.structs.replace(fresh.state, units=units, skeleton=skeleton),
            msgspec.structs.replace(fresh.base, written=texts, answers=answers),
            [Change(unit, "dependent", reason) for unit in sorted(broken)],
        )

    def _helpers_of(self, keys: Set[str]) -> set[str]:
        """What answers added and these functions use. Any that other code needs will be held."""
        language, base, helpers = self._language, self._base, set[str]()
        for path in {unit.file for unit in self._state.units if not keys.isdisjoint(unit.fragments)}:
            if path in base.written and path in base.generated and base.written[path] != base.generated[path]:
                file = language.parsed(base.written[path])
                known = [base.generated[path], self._state.skeleton.get(path, "")]
                pairing = Pairing({str(at): language.parsed(text) for at, text in enumerate(known)}, {"0": file})
                helpers |= {each.member.key for key in keys & pairing.offers.keys() for each in pairing.needs(key)}
        return helpers

    def _culprits(self, errors: Iterable[Diagnostic]) -> set[str]:
        """The answers that hold an error, or else those in its file, or else those that changed a declaration."""
        units = [unit for unit in self._fresh.state.units if unit.id in self._answers]
        base, frozen = self._base, self._state.skeleton
        amending = [unit for unit in units if frozen.get(at := self._before[unit.id].file) != base.skeleton.get(at)]
        culprits = set()
        for error in errors:
            holders = [each for each in units if error.function in (*each.fragments, *self._before[each.id].fragments)]
            neighbours = [unit for unit in units if unit.file == error.file]
            culprits |= {unit.id for unit in holders or neighbours or amending}
        return culprits

    def _carried(
        self, unit: PortedUnit, texts: Mapping[str, str], skeleton: Mapping[str, str], yielded: Set[str]
    ) -> PortedUnit:
        before = self._before.get(unit.id)
        if not before or (unit.id not in self._answers and before.fragments == unit.fragments):
            return unit
        declared = {function.key for function in self._language.parsed(skeleton.get(unit.file, "")).functions}
        if not (unit.fragments and declared >= set(unit.fragments)) and declared >= set(before.fragments):
            unit = msgspec.structs.replace(unit, fragments=before.fragments)  # An amendment declared it so.
        file = self._language.parsed(texts.get(unit.file, ""))
        answered = {function.key for function in file.functions if not self._language.is_stub(file, function)}
        if unit.id in self._answers and answered >= set(unit.fragments) and yielded.isdisjoint(unit.fragments):
            return msgspec.structs.replace(unit, status=self._answers[unit.id], reason="")
        return unit
