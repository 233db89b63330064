"""The second check of every answer: it keeps the changes that lose nothing."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace

from skeletrans.agent.briefing import failure_text
from skeletrans.agent.port import Port, Trial
from skeletrans.agent.snapshot import Change, Problem
from skeletrans.agent.trajectory import Trajectory, Verdict
from skeletrans.core.errors import SkeletransError
from skeletrans.core.trace import TracedTest
from skeletrans.core.verdicts import Result
from skeletrans.eval.api import vacuous_tests

_SHOWN_LOSSES = 4


@dataclass(frozen=True)
class _Loss:
    problem: Problem
    units: frozenset[str] = frozenset()  # Those that may have caused it.


@dataclass
class Acceptance:
    trial: Trial
    kept: list[Change] = field(default_factory=list)
    refused: list[tuple[Change, list[Problem]]] = field(default_factory=list)

    def record(self, trajectory: Trajectory) -> None:
        for change in self.kept:
            trajectory.record(Verdict(change.task, "tests", sorted(change.written), []))
        for change, problems in self.refused:
            trajectory.record(Verdict(change.task, "tests", [], problems))


def accept(
    port: Port,
    changes: Sequence[Change],
    only_if_useful: bool = False,
    seen: Callable[[Result], Result] = lambda result: result,
) -> Acceptance:
    """With `only_if_useful`, what the rules wrote is replaced only if some test notices. Only what is `seen` counts."""
    acceptance = Acceptance(Trial(port.snapshot, port.result))
    pending = [_without_vacuous_tests(port, changes, acceptance)]
    # Most steps lose nothing, so all the changes are tried at once, and told apart only if they do.
    while pending:
        if not (group := pending.pop()):
            continue
        snapshot, overtaken = port.snapshot.with_changes([*acceptance.kept, *group])
        if overtaken and not all(change in overtaken for change in group):
            pending += [overtaken, [change for change in group if change not in overtaken]]
            continue
        if overtaken:
            why = "Another answer changed the same code first."
            acceptance.refused += [(change, [Problem(change.task, why)]) for change in group]
            continue
        try:
            trial = port.try_out(snapshot)
            losses = list(_losses(seen(acceptance.trial.result), seen(trial.result)))
        except SkeletransError as error:
            if not any(change.frozen for change in group):
                raise
            losses = [_Loss(Problem("the skeleton", str(error)))]
        if not losses and only_if_useful:
            losses = list(_idle_rewrites(port, group, seen(acceptance.trial.result), seen(trial.result)))
        if not losses:
            acceptance.trial = trial
            acceptance.kept += group
        elif len(group) == 1:
            acceptance.refused.append((group[0], [loss.problem for loss in losses[:_SHOWN_LOSSES]]))
        else:
            suspects = [each for each in group if any(not loss.units.isdisjoint(each.units) for loss in losses)]
            if not 0 < len(suspects) < len(group):
                suspects = group[len(group) // 2 :]
            pending += [suspects, [change for change in group if change not in suspects]]
    return acceptance


def _losses(before: Result, after: Result) -> Iterator[_Loss]:
    broken = {function.id for function in before.functions if function.errors}
    for function in after.functions:
        if function.errors and function.id not in broken:
            error = function.errors[0]
            yield _Loss(Problem(function.id, f"{error.code}: {error.message}"), frozenset([function.id]))
    if after.whole_errors and not before.whole_errors:
        error = after.whole_errors[0]
        units = frozenset(function.id for function in after.functions if function.file == error.file)
        yield _Loss(Problem(f"{error.file}:{error.line}", f"{error.code}: {error.message}"), units)
    for old, new in zip(before.tests, after.tests, strict=True):
        if old.status == "passed" and new.status != "passed" and not old.flaky:
            message = (
                f"The answer was not kept, because this test passed without it and fails with it. {failure_text(new)}"
            )
            yield _Loss(Problem(new.id, message), frozenset([*old.functions, *new.functions]))


def _idle_rewrites(port: Port, group: Sequence[Change], before: Result, after: Result) -> Iterator[_Loss]:
    pairs = zip(before.tests, after.tests, strict=True)
    noticed = {
        unit for old, new in pairs if (old.status, old.message) != (new.status, new.message) for unit in old.functions
    }
    for change in group:
        if noticed.isdisjoint(change.units) and any(
            port.snapshot.units[unit].status == "rules" for unit in change.units
        ):
            yield _Loss(Problem(change.task, "It made no difference to any test."), frozenset(change.units))


def _without_vacuous_tests(port: Port, changes: Sequence[Change], acceptance: Acceptance) -> list[Change]:
    written = {
        unit.id
        for change in changes
        for unit in change.units.values()
        if unit.in_tests and unit.status != "untranslated"
    }
    doubtful = {
        test.id: unit
        for test in (port.state.trace.tests if written else ())
        for unit in written.intersection(test.units)
        if unit.partition("#")[2].partition("(")[0] == test.method and not _may_be_vacuous(port, test, unit)
    }
    if not doubtful:
        return list(changes)
    port.stage(port.snapshot.with_changes(list(changes))[0])
    try:
        vacuous = vacuous_tests(port.mirror, doubtful, sandbox=port.sandbox, compiler=port.compiler)
    except SkeletransError:
        if len(changes) > 1:
            return [kept for change in changes for kept in _without_vacuous_tests(port, [change], acceptance)]
        return list(changes)  # Its skeleton does not compile, which the trial will report.
    kept = []
    for change in changes:
        hollow = {doubtful[test] for test in vacuous} & change.units.keys()
        if not hollow:
            kept.append(change)
            continue
        why = "It passes even when every function under test returns a default value, and its source does not."
        refused = replace(change, units={unit: change.units[unit] for unit in hollow})
        acceptance.refused.append((refused, [Problem(unit, why) for unit in sorted(hollow)]))
        if not change.amended and len(hollow) < len(change.units):
            kept.append(_without(port, change, hollow))
    return kept


def _may_be_vacuous(port: Port, test: TracedTest, unit: str) -> bool:
    if port.dossier.vacuous_tests is None:
        reaches_code = any(
            name in port.snapshot.units and not port.snapshot.units[name].in_tests for name in test.units
        )
        return not reaches_code or not port.snapshot.dialect.source_demands(port.dossier.excerpt(unit)).needs_behaviour
    return test.id in port.dossier.vacuous_tests


def _without(port: Port, change: Change, units: set[str]) -> Change:
    dropped = {key for unit in units for key in change.units[unit].fragments}
    keys = {path: listed - dropped for path, listed in change.keys.items()}
    code, frozen = (
        {**after, **{path: port.snapshot.language.graft(before[path], after[path], keys[path]) for path in keys}}
        for before, after in ((port.snapshot.code, change.code), (port.snapshot.frozen, change.frozen))
    )
    kept = {name: unit for name, unit in change.units.items() if name not in units}
    return replace(change, code=code, frozen=frozen, units=kept, keys=keys)
