"""Finds which of many changes to a program stop it from compiling."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Callable, Collection, Sequence
from typing import TypeVar

from skeletrans.core.errors import SkeletransError
from skeletrans.languages.targeting.compiler import CompileError

Change = TypeVar("Change")
Blamed = list[tuple[CompileError, Collection[Change]]]


def find_faults(
    changes: Sequence[Change], build: Callable[[Sequence[Change]], Blamed[Change]]
) -> dict[Change, list[CompileError]]:
    """Drops changes until the rest compile. The last call of `build` is the one that succeeded."""
    faults: defaultdict[Change, list[CompileError]] = defaultdict(list)
    while errors := build(changes):
        known = len(faults)
        for error, culprits in errors:
            for culprit in culprits:
                faults[culprit].append(error)
        if len(faults) == known:
            culprit, caused = _first_fault(changes, build)
            faults[culprit] = caused
        changes = [change for change in changes if change not in faults]
    return dict(faults)


def _first_fault(
    changes: Sequence[Change], build: Callable[[Sequence[Change]], Blamed[Change]]
) -> tuple[Change, list[CompileError]]:
    """For errors that lie outside every change, such as a name that has become ambiguous."""
    if errors := build([]):
        error = errors[0][0]
        raise SkeletransError(f"The skeleton does not compile: {error.file}:{error.line}: {error.code} {error.message}")
    count = bisect_left(range(len(changes)), True, lo=1, key=lambda count: bool(build(changes[:count])))
    return changes[count - 1], [error for error, _ in build(changes[:count])]
