"""The first check of every answer: it keeps what compiles and changes nothing that is frozen."""

from collections.abc import Sequence, Set
from dataclasses import dataclass, field, replace

import msgspec

from skeletrans.agent.amendments import Refused, amend
from skeletrans.agent.answer import Answer
from skeletrans.agent.assertions import weakenings
from skeletrans.agent.dialects.base import Checker, Piece
from skeletrans.agent.mending import Mender
from skeletrans.agent.snapshot import Change, Problem, Snapshot
from skeletrans.agent.tasks import Task
from skeletrans.agent.views import marked_line
from skeletrans.agent.withheld import is_withheld, restore
from skeletrans.core.dossier import Dossier
from skeletrans.core.units import UnitStatus
from skeletrans.languages.harness.blame import Blamed, find_faults
from skeletrans.languages.targeting.compiler import CompileError
from skeletrans.languages.targeting.edits import Edit, apply, using_edits
from skeletrans.languages.targeting.outline import Outline

_MENDS = 4
_SHOWN_ERRORS = 4
_SHOWN_LINES = 25  # On each side of an error.
_MARKS = {"model": "// Written by a model.", "external": "// Written by an outside translator."}


@dataclass
class Review:
    change: Change | None = None
    problems: list[Problem] = field(default_factory=list)


class Gate:
    """Reviews answers against one snapshot. Any thread may use it."""

    def __init__(self, snapshot: Snapshot, checker: Checker, dossier: Dossier, status: UnitStatus) -> None:
        self._snapshot, self._checker, self._dossier, self._status = snapshot, checker, dossier, status
        self._mender = Mender(checker, snapshot)

    def review(self, task: Task, answer: Answer, beyond_task: bool) -> Review:
        """With `beyond_task`, an answer may also change functions that the task did not ask for."""
        try:
            amendment = self._amendment(task, answer)
        except Refused as refusal:
            return Review(None, [Problem(task.id, f"The amendment was refused. {refusal}")])
        base = self._snapshot.with_changes([amendment])[0] if amendment.amended else self._snapshot
        asked = {*task.keys(base), *(key for unit in amendment.units.values() for key in unit.fragments)}
        given = {key for key in asked if any(map(is_withheld, base.owners.get(key, ())))}
        asked -= given
        offered, problems = self._offered(task, answer, base, asked, beyond_task or bool(amendment.amended))
        change, errors = self._compiling(answer, base, amendment, offered)
        if change is None:
            return Review(None, errors)
        written = change.written
        problems += errors
        if task.kind != "repair":
            explained = written | {problem.subject for problem in problems}
            problems += [Problem(key, _absent(key, answer)) for key in sorted(asked - explained)]
        self._credit(change, base, written)
        if given or amendment.amended:
            waiting = restore(change, base, self._dossier, self._checker)
            problems += [each for each in waiting if each.subject in given] if given.isdisjoint(change.written) else []
        if amendment.amended and (problems or not (written or task.kind == "declare")):
            return Review(None, problems)  # An amendment and its dependents change in one step, or not at all.
        return Review(change if change.written or amendment.amended else None, problems)

    def _amendment(self, task: Task, answer: Answer) -> Change:
        amendment = amend(self._snapshot, answer, task.id)
        own = None if task.kind == "repair" else task.file
        if any(self._checker.in_tests(path) and path != own for path in amendment.amended):
            raise Refused("Tests cannot be changed.")
        return amendment

    def _offered(
        self, task: Task, answer: Answer, base: Snapshot, asked: Set[str], beyond_task: bool
    ) -> tuple[dict[str, Piece], list[Problem]]:
        """By key, the functions that the answer has and may write."""
        offered, problems = {}, []
        for piece in answer.pieces.values():
            in_tests = self._checker.in_tests(piece.path)
            if in_tests and piece.path != task.file:
                continue
            frozen, present = base.frozen_members(piece.path), base.functions(piece.path)
            for key in piece.functions:
                owners = base.owners.get(key, [])
                if in_tests:
                    allowed = bool(owners) and all(u.status == "untranslated" and not is_withheld(u) for u in owners)
                elif owners:
                    allowed = all(unit.status != "edited" for unit in owners)
                elif piece.key in frozen:
                    allowed = key.endswith("=") and key not in present  # A first value for a field.
                else:
                    allowed = piece.acts_unnamed or (key in present and beyond_task)
                if not allowed or (owners and key not in asked and not beyond_task):
                    continue
                source = "\n".join(self._dossier.excerpt(unit.id) for unit in owners) if in_tests else ""
                if source and (
                    weak := weakenings(base.dialect.source_demands(source), base.dialect.target_demands(piece.text))
                ):
                    problems.append(Problem(key, f"The test is weaker than its source. {' '.join(weak)}"))
                elif any(unit.status == "untranslated" for unit in owners) or _differs(piece, key, base):
                    offered[key] = piece
        return offered, problems

    def _compiling(
        self, answer: Answer, base: Snapshot, amendment: Change, offered: dict[str, Piece]
    ) -> tuple[Change | None, list[Problem]]:
        """The change without the functions that do not compile, and their errors."""
        latest, parsed = amendment, base.language.parsed
        excerpts: dict[CompileError, str] = {}

        def build(keys: Sequence[str]) -> Blamed[str]:
            nonlocal latest
            latest = self._grafted(answer, base, amendment, {key: offered[key] for key in keys})
            errors = self._errors_after_mending(latest)
            texts = {**self._snapshot.code, **latest.code}
            excerpts.update((e, marked_line(parsed(texts.get(e.path, "")), e.line, _SHOWN_LINES)) for e in errors[:100])
            return [(error, _culprits(error, parsed(texts.get(error.path, "")), keys, offered)) for error in errors]

        def problems(subject: str, errors: Sequence[CompileError]) -> list[Problem]:
            return [Problem(subject, f"{e.code}: {e.message}", excerpts.get(e, "")) for e in errors[:_SHOWN_ERRORS]]

        if amendment.amended:
            broken = [error for error, _ in build(list(offered))]
            return (None, problems("the amendment", broken)) if broken else (latest, [])
        if not offered:
            return amendment, []
        faults = {}
        # A missing brace would swallow the functions after it, so such a function is compiled alone.
        for key in [key for key, piece in offered.items() if piece.malformed]:
            if blamed := build([key]):
                faults[key] = sorted(
                    (error for error, _ in blamed), key=lambda error: not self._checker.is_syntax_error(error)
                )
        faults |= find_faults([key for key in offered if key not in faults], build)
        return latest, [problem for key, errors in faults.items() for problem in problems(key, errors)]

    def _grafted(self, answer: Answer, base: Snapshot, amendment: Change, offered: dict[str, Piece]) -> Change:
        change = replace(
            amendment,
            code=dict(amendment.code),
            frozen=dict(amendment.frozen),
            units=dict(amendment.units),
            keys={},
            support=set(),
        )
        for key, piece in offered.items():
            change.keys.setdefault(piece.path, set()).add(key)
        for path, keys in change.keys.items():
            donor = answer.donor(path, base, self._mender.imported[self._checker.in_tests(path)])
            donor = donor.replace("\n", base.outline(path).newline.decode())
            change.code[path] = base.language.graft(base.code[path], donor, keys)
        return change

    def _errors_after_mending(self, change: Change) -> list[CompileError]:
        def check() -> list[CompileError]:
            snapshot = self._snapshot
            texts = change.code | snapshot.support.grown(snapshot.code, snapshot.frozen, change.support)
            only = None if change.amended else list(texts)
            return self._checker.errors({**snapshot.code, **texts}, only) if texts else []

        errors = check()
        for _ in range(_MENDS):
            if not errors or not self._mender.mend(change, errors):
                break
            errors = check()
        return errors

    def _credit(self, change: Change, base: Snapshot, written: set[str]) -> None:
        """Marks the units that the change wrote, and freezes the tests among them."""
        parsed = base.language.parsed
        for path, keys in change.keys.items():
            if self._checker.in_tests(path):
                change.code[path] = _signed(parsed(change.code[path]), keys, _MARKS.get(self._status, ""))
                change.frozen[path] = base.language.graft(base.frozen[path], change.code[path], keys)
            elif path in change.amended:
                # The skeleton needs whatever imports the amended declarations turned out to need.
                change.frozen[path] = _with_usings(parsed(change.frozen[path]), parsed(change.code[path]))
            for unit in {unit.id: unit for key in keys for unit in base.owners.get(key, ())}.values():
                if unit.status != "untranslated" or written.issuperset(unit.fragments):
                    change.units[unit.id] = msgspec.structs.replace(unit, status=self._status, reason="")
        for path in change.amended - change.keys.keys():
            change.frozen[path] = _with_usings(parsed(change.frozen[path]), parsed(change.code[path]))


def _differs(piece: Piece, key: str, base: Snapshot) -> bool:
    ours = base.functions(piece.path).get(key)
    return not ours or b"".join(base.outline(piece.path).slice(ours.body).split()) != piece.functions[key]


def _with_usings(file: Outline, donor: Outline) -> str:
    return apply(file.source, using_edits(file, donor.usings)).decode()


def _absent(key: str, answer: Answer) -> str:
    name = key.partition("(")[0].casefold()
    if near := [piece.key for piece in answer.pieces.values() if piece.key.partition("(")[0].casefold() == name]:
        return f"The answer has no body for it. It has {near[0]}, but signatures are frozen."
    return "The answer has no body for it."


def _culprits(error: CompileError, file: Outline, keys: Sequence[str], offered: dict[str, Piece]) -> list[str]:
    """The function around an error or, if that is a helper, those that name it."""
    function = file.at(error.offset) or file.at(error.offset - 1)
    if function and function.key in keys:
        return [function.key]
    around = {member.name for member in file.members if member.extent[0] <= error.offset < member.extent[1]}
    holders = {piece.holder.name for piece in offered.values() if piece.holder}
    return [key for key in keys if not (around - holders).isdisjoint(file.lexicon.words(offered[key].text.encode()))]


def _signed(file: Outline, keys: Set[str], mark: str) -> str:
    """Says in each test who wrote it."""
    edits = [
        Edit(block.start_byte + 1, block.start_byte + 1, file.newline + b" " * margin + mark.encode() + ending)
        for function in file.functions
        if mark and function.key in keys and (block := function.block)
        for margin in [function.node.start_point.column + 4]
        for ending in [b"" if file.source.startswith(file.newline, block.start_byte + 1) else file.newline]
    ]
    return apply(file.source, edits).decode()
