"""Keeps some tests from the agent, so that an experiment can tell repairing from fitting the tests."""

from collections import Counter
from collections.abc import Sequence

from msgspec.structs import replace

from skeletrans.agent.settings import Settings
from skeletrans.core.verdicts import Result, TestVerdict
from skeletrans.toolchain.cache import fingerprint


def held_out_tests(tests: Sequence[TestVerdict], settings: Settings) -> set[str]:
    """The seed decides. The cases of a parameterized test stay together, because each gives the others away."""
    if not settings.held_out:
        return set()
    methods = {test.id.partition("[")[0] for test in tests if test.status != "skipped"}
    shuffled = sorted(methods, key=lambda method: fingerprint([str(settings.seed), method]))
    chosen = set(shuffled[: max(1, round(settings.held_out * len(shuffled)))])
    return {test.id for test in tests if test.id.partition("[")[0] in chosen}


def visible(result: Result, settings: Settings) -> Result:
    """What the agent may know of a result: for its prompts, its choice of suspects, and what it keeps."""
    if settings.test_feedback and not settings.held_out:
        return result
    hidden = held_out_tests(result.tests, settings)
    tests = [test for test in result.tests if settings.test_feedback and test.id not in hidden]
    passing = Counter(unit for test in tests if test.status == "passed" and not test.vacuous for unit in test.functions)
    return replace(
        result, tests=tests, functions=[replace(each, passing_tests=passing[each.id]) for each in result.functions]
    )
