"""Turns verdicts into rates, histograms and a ranking of suspects."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from math import sqrt

import msgspec

from skeletrans.core.units import Diagnostic
from skeletrans.core.verdicts import Averages, FunctionVerdict, Result, Summary, TestVerdict
from skeletrans.eval.plan import Plan

_RAN_BADLY = ("failed", "timeout")


def result(name: str, plan: Plan, tests: list[TestVerdict], errors: Mapping[str, list[Diagnostic]]) -> Result:
    functions = _functions(plan, tests, errors)
    reached = {unit for test in tests for unit in test.functions}
    unverified = [each.id for each in functions if each.id not in reached and each.status != "untranslated"]
    counted = [test for test in tests if test.status != "skipped"]
    passed = sum(test.status == "passed" for test in tests)
    built = passed + sum(test.status in _RAN_BADLY for test in tests)
    # An error in a helper is listed under each function that uses it, and counted once.
    distinct = {msgspec.structs.replace(error, function=None) for listed in errors.values() for error in listed}
    return Result(
        name=name,
        tests=tests,
        functions=functions,
        summary=Summary(
            tests=len(counted),
            built=built,
            passed=passed,
            vacuous=sum(test.vacuous for test in tests),
            skipped=len(tests) - len(counted),
            build_rate=share(built, len(counted)),
            pass_rate=share(passed, len(counted)),
            pass_rate_of_built=share(passed, built),
            functions=len(functions),
            untranslated=sum(function.status == "untranslated" for function in functions),
            unverified=len(unverified),
            source_coverage=plan.source_coverage,
        ),
        compiler_codes=_histogram(error.code for error in distinct),
        runtime_failures=_histogram(test.cause for test in tests if test.status in _RAN_BADLY),
        suspects=[each.id for each in sorted(functions, key=lambda each: (-each.suspicion, each.id)) if each.suspicion],
        unverified=unverified,
    )


def tally(result: Result) -> str:
    summary = result.summary
    if not summary.tests:
        return "There is no test to score, so nothing is verified."
    others = Counter(test.status for test in result.tests if test.status not in ("passed", "skipped"))
    rest = "".join(f", {count} {status.replace('_', ' ')}" for status, count in others.most_common())
    return f"{summary.passed} of {summary.tests} tests pass ({summary.vacuous} vacuous){rest}."


def averages(results: Sequence[Result]) -> Averages:
    summaries = [result.summary for result in results]

    def mean(values: Iterable[float]) -> float:
        return share(sum(values), len(summaries))

    return Averages(
        repositories=len(summaries),
        build_rate=mean(each.build_rate for each in summaries),
        pass_rate=mean(each.pass_rate for each in summaries),
        pass_rate_of_built=mean(each.pass_rate_of_built for each in summaries),
        vacuous_rate=mean(share(each.vacuous, each.tests) for each in summaries),
        all_tests_pass=mean(0 < each.tests == each.passed for each in summaries),
    )


def _functions(plan: Plan, tests: list[TestVerdict], errors: Mapping[str, list[Diagnostic]]) -> list[FunctionVerdict]:
    """Suspicion is Ochiai's measure. A vacuous pass clears nobody, and a flaky failure accuses nobody."""
    failures = [test for test in tests if test.status in _RAN_BADLY and not test.flaky]
    failing = Counter(unit for test in failures for unit in test.functions)
    passing = Counter(unit for test in tests if test.status == "passed" and not test.vacuous for unit in test.functions)
    return [
        FunctionVerdict(
            unit.id,
            unit.file,
            unit.status,
            reason=unit.reason,
            errors=[error for key in unit.fragments for error in errors.get(key, ())],
            passing_tests=passing[unit.id],
            failing_tests=failing[unit.id],
            suspicion=share(failing[unit.id], sqrt(len(failures) * (failing[unit.id] + passing[unit.id]))),
        )
        for unit in plan.units
        if not unit.in_tests or unit.status == "untranslated"
    ]


def _histogram(names: Iterable[str]) -> dict[str, int]:
    return dict(Counter(sorted(names)).most_common())


def share(part: float, whole: float) -> float:
    return part / whole if whole else 0.0
