"""Runs a Java project's tests and records the units that each one reaches."""

import re
from collections.abc import Sequence
from contextlib import closing
from itertools import groupby
from pathlib import Path
from tempfile import TemporaryDirectory, mkdtemp

from skeletrans.core.progress import progress
from skeletrans.core.source import open_source
from skeletrans.core.trace import Trace
from skeletrans.instrument.class_table import ABSTRACT, ClassTable
from skeletrans.instrument.history import TEST_SECONDS, count_as_passed
from skeletrans.instrument.junit_run import Node, run_tests
from skeletrans.instrument.observed import Observed, hits_of, observe
from skeletrans.instrument.order_dependence import find_order_dependence, touches_shared_state
from skeletrans.instrument.probe_units import ProbeUnits
from skeletrans.instrument.retracing import Reusable
from skeletrans.instrument.runner_process import RunnerProcess
from skeletrans.languages.java.frontend import Analysis, analyze
from skeletrans.languages.java.junit_classpath import with_junit_platform
from skeletrans.languages.java.modules import selected
from skeletrans.languages.java.reader import read_project


def trace_source(source: str | Path, sandbox: bool = True, timeout: float = TEST_SECONDS) -> Trace:
    """Reads, compiles and traces a folder or a git URL."""
    with open_source(str(source)) as root, TemporaryDirectory(prefix="skeletrans-trace-") as folder:
        scratch = Path(folder).resolve()
        return trace_tests(analyze(read_project(root), scratch, sandbox), scratch, sandbox, timeout)


def trace_tests(
    analysis: Analysis,
    scratch: Path,
    sandbox: bool = True,
    timeout: float = TEST_SECONDS,
    earlier: Reusable | None = None,
) -> Trace:
    """`timeout` is in seconds, for each test. One JVM does it all unless a test fails or ends it."""
    project = analysis.project
    main_units = sorted(unit.id for unit in analysis.units if not unit.in_tests)
    if earlier and not earlier.due:
        return Trace(earlier.tests, main_units)
    classpath = with_junit_platform(project.tests.classpath) if project.tests.sources else None
    if classpath is None:
        progress.warning("%s has no JUnit tests, so nothing can be verified.", project.name)
        return Trace([], main_units)

    def runner(traced: bool) -> closing[RunnerProcess]:
        scratch.mkdir(parents=True, exist_ok=True)
        folder = Path(mkdtemp(prefix="tests-", dir=scratch)).resolve()
        compiled = [analysis.main_classes, analysis.test_classes]
        return closing(
            RunnerProcess(project, compiled, classpath, folder, sandbox=sandbox, timeout=timeout, traced=traced)
        )

    progress.info("Running the tests of %s", project.name)
    with runner(traced=True) as process:
        process.start()
        test_classes = _test_classes(analysis, process.table)
        earlier = earlier if earlier and earlier.fits(test_classes) else None
        due = [name for name in test_classes if not earlier or earlier.is_due(name)]
        observed = observe((node for name in due for node in run_tests(process, name)), process.table)
        if earlier and len(due) < len(test_classes) and _may_miss_other_classes(process.table, observed, earlier):
            process.close()
            return trace_tests(analysis, scratch, sandbox, timeout)
        if failed := [entry for entry in observed if entry.test.outcome == "failed" and not entry.node.hung]:
            with runner(traced=False) as plain:
                recovered = _run_again(plain, failed, observed)
            _tell_flaky_from_disturbed(process, list(recovered), observed)
        find_order_dependence(process, observed)
    units = ProbeUnits(process.table, analysis.units, process.initialized)
    for entry in observed:
        entry.test.units = units.reached(entry.hits)
        entry.test.reason = _repeatable(entry.test.reason, scratch)
    tests = [entry.test for entry in observed]
    return Trace(earlier.with_fresh(tests, test_classes) if earlier else tests, main_units)


def _may_miss_other_classes(table: ClassTable, observed: Sequence[Observed], earlier: Reusable) -> bool:
    """Whether a test may have failed for want of state that a class which was not run would have left."""
    failed = [entry for entry in observed if earlier.has_new_failure(entry.test)]
    return any(touches_shared_state(table, entry) for entry in failed)


def _test_classes(analysis: Analysis, table: ClassTable) -> list[str]:
    run = analysis.project.test_run
    files = sorted(
        file.relative_to(analysis.test_classes).as_posix() for file in analysis.test_classes.rglob("*.class")
    )
    names = [file.removesuffix(".class") for file in files if selected(file, run.includes, run.excludes)]
    # JUnit reaches a @Nested class through the one around it.
    runnable = [name for name in names if not table.classes[name].access & ABSTRACT and not table.is_inner(name)]
    return [name.replace("/", ".") for name in runnable]


def _run_again(
    process: RunnerProcess, wanted: Sequence[Observed], everything: Sequence[Observed]
) -> dict[Observed, Node]:
    """Those that pass when their class runs again up to them. What came before may be what makes a test fail."""
    passing: dict[Observed, Node] = {}
    for test_class, group in groupby(wanted, lambda entry: entry.test_class):
        entries = list(group)
        earlier = everything[: everything.index(entries[-1]) + 1]
        selectors = [other.node.uid for other in earlier if other.test_class == test_class and not other.node.hung]
        passed = {node.uid: node for node in run_tests(process, test_class, selectors) if node.outcome == "passed"}
        passing |= {entry: passed[entry.node.uid] for entry in entries if entry.node.uid in passed}
    return passing


def _tell_flaky_from_disturbed(process: RunnerProcess, recovered: list[Observed], everything: list[Observed]) -> None:
    """These failed with probes and passed without, so they count as passing in the source either way."""
    if not recovered:
        return
    process.close()  # For a new JVM.
    passing = _run_again(process, recovered, everything)
    for entry in recovered:
        count_as_passed(entry.test, entry in passing)
        if entry in passing:
            entry.hits |= hits_of(passing[entry])


def _repeatable(reason: str, scratch: Path) -> str:
    """Without the parts of a message that change from run to run: our folder, and objects' identity hashes."""
    without_folder = re.sub(re.escape(str(scratch.resolve())) + r"/tests-\w+(/project)?", ".", reason)
    return re.sub(r"(?<=\w)@[0-9a-f]{6,8}\b", "@...", without_folder)
