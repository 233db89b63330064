"""Runs a Python project's tests, and records the units that each one reaches and the types that they see."""

import ast
from collections.abc import Iterator, Sequence
from pathlib import Path
from tempfile import mkdtemp

from skeletrans.core.progress import progress
from skeletrans.core.trace import Trace, TracedTest
from skeletrans.instrument.history import TEST_SECONDS, count_as_passed, rough_seconds
from skeletrans.instrument.python_order import find_order_dependence
from skeletrans.instrument.python_runner import PytestRunner, Ran, Uncollected
from skeletrans.instrument.python_types import Observed, annotations
from skeletrans.languages.python.layout import holds_tests
from skeletrans.languages.python.project import PythonProject
from skeletrans.languages.python.units import Function

__all__ = ["Observed", "passing_tests", "trace_python"]


def trace_python(
    project: PythonProject, scratch: Path, sandbox: bool = True, timeout: float | None = None
) -> tuple[Trace, Observed]:
    """`timeout` is in seconds, for each test."""
    main_units = sorted(unit.id for unit in project.units() if not unit.in_tests)
    if not any(map(holds_tests, project.modules)):
        progress.warning("%s has no pytest or unittest tests, so nothing can be verified.", project.name)
        return Trace([], main_units), {}
    runner = _runner(project, scratch, sandbox, timeout or TEST_SECONDS)
    progress.info("Running the tests of %s", project.name)
    traced = runner.run("types")
    runs, uncollected = traced.sequences[0], traced.uncollected
    tests = {name: _test(ran) for name, ran in runs.items()}
    if "failed" in {ran.outcome for ran in runs.values()} | {problem.outcome for problem in uncollected}:
        plain = runner.run("none")
        uncollected = plain.uncollected
        _believe(plain.sequences[0], runner, runs, tests)
    find_order_dependence(runner, [(tests[name], ran) for name, ran in runs.items() if ran.outcome == "passed"])
    for name, ran in runs.items():
        tests[name].units = runner.variables.units(ran.hits, runner.needs)
    sightings = [seen for name, ran in runs.items() if tests[name].outcome == "passed" for seen in ran.types]
    observed = annotations([*sightings, *(traced.imported.types if traced.imported else ())], runner.sites)
    for test in _never_run(project, uncollected):
        tests.setdefault(test.id, test)
    return Trace(list(tests.values()), main_units), observed


def passing_tests(project: PythonProject, scratch: Path, sandbox: bool, timeout: float) -> list[str]:
    """The ids of those that pass in one run without probes."""
    if not any(map(holds_tests, project.modules)):
        return []
    runs = _runner(project, scratch, sandbox, timeout).run("none").sequences[0]
    return [name for name, ran in runs.items() if ran.outcome == "passed"]


def _runner(project: PythonProject, scratch: Path, sandbox: bool, timeout: float) -> PytestRunner:
    scratch.mkdir(parents=True, exist_ok=True)
    return PytestRunner(project, Path(mkdtemp(prefix="tests-", dir=scratch)).resolve(), sandbox, timeout)


def _test(ran: Ran) -> TracedTest:
    return TracedTest(
        ran.id, ran.owner, ran.method, ran.case, ran.outcome, ran.reason, seconds=rough_seconds(ran.seconds)
    )


def _believe(plain: dict[str, Ran], runner: PytestRunner, runs: dict[str, Ran], tests: dict[str, TracedTest]) -> None:
    """Where a test failed with probes, the run without them has the last word."""
    recovered = []
    for name, ran in plain.items():
        if name not in runs:
            tests[name] = _test(ran)
            tests[name].reason = ran.reason or "Its module cannot be traced."
        elif runs[name].outcome == "failed" and ran.outcome == "passed":
            tests[name].seconds = rough_seconds(ran.seconds)
            recovered.append(name)
        elif runs[name].outcome == "failed":
            tests[name] = _test(ran)
    if not recovered:
        return
    order = [name for name in runs if name in plain and not plain[name].broke_off]
    # Watching types is what makes a traced test slow.
    is_slow = any(runs[name].broke_off for name in recovered)
    again = runner.run("units" if is_slow else "types", [order[: max(map(order.index, recovered)) + 1]]).sequences[0]
    for name in recovered:
        passes = name in again and again[name].outcome == "passed"
        if passes and runs[name].broke_off:
            tests[name].outcome, tests[name].reason = "passed", ""
        else:
            count_as_passed(tests[name], passes)
        if passes:
            again[name].types += runs[name].types
            runs[name] = again[name]


def _never_run(project: PythonProject, uncollected: Sequence[Uncollected]) -> Iterator[TracedTest]:
    """The tests of the modules that could not be imported, as far as their text shows them."""
    modules = {module.name: module for module in project.modules}
    for problem in uncollected:
        module = modules[problem.module]
        if problem.outcome == "failed":
            progress.warning("The tests in %s cannot run: %s", module.path, problem.reason.strip().rpartition("\n")[2])
        for owner, name in _written_tests(module.name, module.body):
            yield TracedTest(f"{owner}#{name}", owner, name, None, problem.outcome, problem.reason)


def _written_tests(owner: str, body: Sequence[ast.stmt]) -> Iterator[tuple[str, str]]:
    for statement in body:
        if isinstance(statement, ast.ClassDef):
            yield from _written_tests(f"{owner}.{statement.name}", statement.body)
        elif isinstance(statement, Function) and statement.name.startswith("test"):
            yield owner, statement.name
