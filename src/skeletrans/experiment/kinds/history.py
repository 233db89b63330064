"""Reads a translation's rounds and errors from its trajectory."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable
from pathlib import Path

from skeletrans.agent.held_out import held_out_tests
from skeletrans.agent.settings import Settings
from skeletrans.agent.trajectory import TRAJECTORY, Asked, Standing, Verdict, read_events
from skeletrans.core.verdicts import Result
from skeletrans.eval.metrics import tally
from skeletrans.experiment.categories import compiler_error, failed_tests, missing_functions
from skeletrans.experiment.records import Outcome, Round

_CODE = re.compile(r"([\w.-]+): ")


def outcome_of(result: Result, out: Path, settings: Settings, whole: bool) -> Outcome:
    rounds = []
    for standing, codes in _history(result, out):
        rounds.append(_round(standing, codes, whole))
        if rounds[-1].succeeds:
            break
    return Outcome(_reason(result, rounds[-1]), rounds, result.usage, metrics=_held_out(result, settings, rounds[-1]))


def _history(result: Result, out: Path) -> list[tuple[Standing, list[str]]]:
    """Each round's end, and the codes of its answers' errors. A resumed run repeats events, which count once."""
    standings: dict[int, Standing] = {}
    errors = defaultdict[int, set[tuple[str, ...]]](set)
    current = last = 0
    for event in read_events(out / TRAJECTORY) if (out / TRAJECTORY).is_file() else ():
        if isinstance(event, Standing):
            standings.setdefault(event.round, event)
            current = event.round + 1
        elif isinstance(event, Asked):
            last = current
        elif isinstance(event, Verdict) and event.gate == "compiler":
            errors[current] |= {
                (code[1], problem.subject, problem.message, problem.excerpt)
                for problem in event.problems
                if (code := _CODE.match(problem.message))
            }
    standings[last] = Standing.of(last, result)
    codes = {number: [code for code, *_ in errors[number]] for number in range(last + 1)}
    codes[last] += Counter(result.compiler_codes).elements()
    return [(standings[number], codes[number]) for number in range(last + 1)]


def _round(standing: Standing, codes: Iterable[str], whole: bool) -> Round:
    """The gates leave a stub where an answer did not compile. Without them, that would have broken the build."""
    summary = standing.summary
    builds = standing.compiles and not standing.stubs
    errors = [
        *(compiler_error(code, count) for code, count in sorted(Counter(codes).items())),
        *(failed_tests(cause, count) for cause, count in standing.failures.items()),
        *([missing_functions(standing.stubs)] if standing.stubs else []),
    ]
    if whole and not builds:
        return Round(summary.tests, 0, 0, builds, 0, errors)
    return Round(summary.tests, summary.built, summary.passed, builds, summary.vacuous, errors)


def _reason(result: Result, last: Round) -> str:
    reason = tally(result)
    if last.passed < result.summary.passed:
        reason = f"It does not build whole. In isolation, {reason}"
    return " ".join([reason, *(note for note in result.notes if note.startswith("Stopped at the limit"))])


def _held_out(result: Result, settings: Settings, last: Round) -> dict[str, float]:
    if not (hidden := held_out_tests(result.tests, settings)):
        return {}
    metrics = {}
    for name, side in (("held_out_pass_rate", True), ("visible_pass_rate", False)):
        if tests := [test for test in result.tests if test.status != "skipped" and (test.id in hidden) == side]:
            metrics[name] = sum(test.status == "passed" for test in tests) / len(tests) if last.passed else 0.0
    return metrics
