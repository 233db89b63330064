"""What the tracers of all languages record alike about a test: its time, its luck, and the tests before it."""

import math
from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator

from skeletrans.core.trace import TracedTest

TEST_SECONDS = 60


def rough_seconds(seconds: float) -> float:
    """Rounded up to a power of four from a quarter of a second, so that it is mostly the same from run to run."""
    return 4.0 ** math.ceil(math.log(max(seconds, 0.25), 4))


def count_as_passed(test: TracedTest, passes_traced: bool) -> None:
    """For one that failed with probes and passed without. A further run with them tells why."""
    test.outcome, test.flaky = "passed", passes_traced
    cause = "It failed once" if passes_traced else "It fails only when traced, so its trace may be incomplete"
    test.reason = f"{cause}: {test.reason}"


def earlier_sharers(states: Iterable[Iterable[Hashable]]) -> Iterator[list[int]]:
    """Given the state that each test touches, the indexes of the earlier tests that touched some of the same."""
    users: dict[Hashable, list[int]] = defaultdict(list)
    for index, state in enumerate(map(set, states)):
        yield sorted({user for key in state for user in users[key]})
        for key in state:
            users[key].append(index)
