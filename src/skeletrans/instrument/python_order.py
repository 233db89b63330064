"""Finds the Python tests that pass only after others.

Any object may be shared and changed, so every test is a suspect. A fork is cheap enough to try them all.
"""

from collections.abc import Sequence
from itertools import groupby

from skeletrans.core.trace import TracedTest
from skeletrans.instrument.history import earlier_sharers
from skeletrans.instrument.python_runner import PytestRunner, Ran

_COSTLY_SET_UP_SECONDS = 0.2


def find_order_dependence(runner: PytestRunner, passed: Sequence[tuple[TracedTest, Ran]]) -> None:
    """Fills in `after` and `flaky`. A test gains the hits that it has alone, such as those that fill a cache."""
    runs = {ran.id: ran for _, ran in passed}
    tests, names = [test for test, _ in passed], list(runs)

    def failing(sequences: list[list[str]], judged: Sequence[Sequence[str]]) -> set[str]:
        failed = set()
        for results, wanted in zip(runner.run("units", sequences).sequences, judged, strict=True):
            for again in filter(None, map(results.get, wanted)):
                if again.outcome == "passed":
                    runs[again.id].hits |= again.hits
                else:
                    failed.add(again.id)
        return failed

    apart = _apart(list(runs.values())) if len(runs) > 1 else []
    unexplained = failing(apart, apart)
    if not unexplained:
        return
    sharers = earlier_sharers(runner.variables.among(ran.hits) for ran in runs.values())
    attempts = {
        index: _attempts(tests, index, earlier) for index, earlier in enumerate(sharers) if names[index] in unexplained
    }
    while attempts:
        tried = {index: attempts[index].pop(0) for index in sorted(attempts, reverse=True)}
        sequences = [[names[each] for each in (*earlier, index)] for index, earlier in tried.items()]
        failed = failing(sequences, [sequence[-1:] for sequence in sequences])
        for index, sequence in zip(tried, sequences, strict=True):
            if names[index] not in failed:
                tests[index].after = sequence[:-1]
                tests[index].flaky |= sequence in apart  # The same sequence has just failed.
                del attempts[index]
            elif not attempts[index]:
                tests[index].flaky = True
                del attempts[index]


def _apart(runs: list[Ran]) -> list[list[str]]:
    """A sequence for each function's cases, and one for all that share a slow fixture. Last first, for the files."""
    backwards = runs[::-1]
    costly = [ran.id for ran in backwards if ran.shared_seconds > _COSTLY_SET_UP_SECONDS]
    cheap = (ran for ran in backwards if ran.shared_seconds <= _COSTLY_SET_UP_SECONDS)
    return [*([ran.id for ran in cases] for _, cases in groupby(cheap, lambda ran: (ran.owner, ran.method))), costly]


def _attempts(tests: list[TracedTest], index: int, sharers: list[int]) -> list[tuple[int, ...]]:
    """Lists of earlier tests to run first, the shortest and likeliest first."""
    everything = range(index)
    neighbours = [each for each in everything if tests[each].owner == tests[index].owner]
    return list(dict.fromkeys(map(tuple, [(), sharers[-1:], sharers, neighbours[-1:], neighbours, everything])))
