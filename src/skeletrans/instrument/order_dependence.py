"""Finds the tests that pass only after others.

Running every test alone would be too slow. The suspects are those that share changeable static state with
an earlier test, and only they run again: in a new class loader, or a new JVM when that settles nothing.
"""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import groupby

from skeletrans.instrument.class_table import ABSTRACT, ENUM, FINAL, STATIC, ClassTable, FieldAccess
from skeletrans.instrument.history import earlier_sharers
from skeletrans.instrument.junit_run import run_tests
from skeletrans.instrument.observed import Observed, hits_of
from skeletrans.instrument.runner_process import RunnerProcess

_MOST_TO_RELOAD_FOR = 16
_MOST_TO_RESTART_FOR = 1
_SLOW_SECONDS = 2
_DECLARES_SHARING = ("/TestInstance", "/TestMethodOrder", "/FixMethodOrder")
_IMMUTABLE = re.compile(
    r"[ZBCSIJFD]|L(java/lang/(String|Boolean|Byte|Character|Short|Integer|Long|Float|Double|Class)"
    r"|java/(math|time|nio/charset|util/function|util/regex)/.*|java/util/(Comparator|Locale|UUID)|.*/Log(ger)?);"
)


def find_order_dependence(process: RunnerProcess, observed: Sequence[Observed]) -> None:
    """Fills in `after`. A suspect that passes alone gains what it reached there, such as a lazy initialization."""
    passed = [entry for entry in observed if entry.node.outcome == "passed"]
    predecessors = _predecessors(process.table, passed)
    suspects = [
        entry
        for entry in passed
        if predecessors[entry] and (entry.node.seconds < _SLOW_SECONDS or _declared_sharing(process.table, entry))
    ]
    reloading, restarting = _Isolation(process, process.reload_classes), _Isolation(process, process.close)
    unexplained = [
        entry
        for entry in reloading.narrow(suspects, _MOST_TO_RELOAD_FOR)
        if not reloading.explain(entry, [[], predecessors[entry][-1:], predecessors[entry]])
    ]
    # A library that caches classes by name, as Mockito does, breaks in a second loader. Only a new JVM can tell.
    for entry in restarting.narrow(unexplained, _MOST_TO_RESTART_FOR):
        attempts = [[], predecessors[entry][-1:], predecessors[entry], passed[: passed.index(entry)]]
        if not restarting.explain(entry, attempts):
            entry.test.flaky = True


def touches_shared_state(table: ClassTable, entry: Observed) -> bool:
    accesses = (probe for hit in entry.node.hits if isinstance(probe := table.probes[hit], FieldAccess))
    fields = (table.classes[owner].fields[each.name] for each in accesses if (owner := table.declaring(each)))
    return any(not field.access & FINAL or not _is_immutable(table, field.descriptor) for field in fields)


@dataclass(frozen=True)
class _Isolation:
    process: RunnerProcess
    forget_static_state: Callable[[], None]

    def narrow(self, suspects: list[Observed], most: int) -> list[Observed]:
        """When they are many: those that fail in one pass, with each method before those that it used to follow."""
        if len(suspects) <= most:
            return suspects
        self.forget_static_state()
        methods = [list(cases) for _, cases in groupby(suspects, lambda entry: (entry.test.owner, entry.test.method))]
        failing = {entry for cases in reversed(methods) for entry in _failing(self.process, cases)}
        return [entry for entry in suspects if entry in failing]

    def explain(self, entry: Observed, attempts: list[list[Observed]]) -> bool:
        """Records the first list of tests after which this one passes."""
        for earlier in dict.fromkeys(map(tuple, attempts)):
            self.forget_static_state()
            classes = [list(tests) for _, tests in groupby([*earlier, entry], lambda test: test.test_class)]
            if entry not in [test for tests in classes for test in _failing(self.process, tests)]:
                entry.test.after = [other.test.id for other in earlier]
                return True
        return False


def _failing(process: RunnerProcess, entries: list[Observed]) -> list[Observed]:
    nodes = run_tests(process, entries[0].test_class, [entry.node.uid for entry in entries])
    by_uid = {node.uid: node for node in nodes}
    failing = []
    for entry in entries:
        # A case whose JUnit 4 name holds an address or a time cannot be found again, which says nothing about it.
        if node := by_uid.get(entry.node.uid):
            if node.outcome == "passed":
                entry.hits |= hits_of(node)
            else:
                failing.append(entry)
    return failing


def _predecessors(table: ClassTable, tests: list[Observed]) -> dict[Observed, list[Observed]]:
    """For each test, the earlier ones that touched some changeable state that it touches."""
    touched = {hit for entry in tests for hit in entry.node.hits}
    accesses = {hit: probe for hit in touched if isinstance(probe := table.probes[hit], FieldAccess)}
    fields = {hit: (owner, access.name) for hit, access in accesses.items() if (owner := table.declaring(access))}
    written = {fields[hit] for hit in fields if accesses[hit].writes}
    changeable = {
        hit: (owner, name)
        for hit, (owner, name) in fields.items()
        if (owner, name) in written
        or ("$" not in name and not _is_immutable(table, table.classes[owner].fields[name].descriptor))
    }
    sharers = earlier_sharers(
        {changeable[hit] for hit in entry.node.hits if hit in changeable} | _declared_sharing(table, entry)
        for entry in tests
    )
    return {entry: [tests[index] for index in earlier] for entry, earlier in zip(tests, sharers, strict=True)}


def _declared_sharing(table: ClassTable, entry: Observed) -> set[tuple[str, str]]:
    """A class that orders its tests or keeps one instance counts as state itself."""
    owners = {level.owner.replace(".", "/") for level in entry.node.lineage()}
    return {
        (owner, "")
        for owner in owners
        for name in table.lineage(owner)
        if any(annotation.endswith(_DECLARES_SHARING) for annotation in table.classes[name].annotations)
    }


def _is_immutable(table: ClassTable, descriptor: str, visiting: frozenset[str] = frozenset()) -> bool:
    name = descriptor[1:-1]
    if _IMMUTABLE.fullmatch(descriptor) or name in visiting:
        return True
    file = table.classes.get(name)
    if file is None or (file.access & ABSTRACT and not file.access & ENUM):
        return False
    lineage = [table.classes[ancestor] for ancestor in table.lineage(name)]
    stateless_bases = ("java/lang/Object", "java/lang/Enum", "java/lang/Record")
    return all(ancestor.parent in table.classes or ancestor.parent in stateless_bases for ancestor in lineage) and all(
        field.access & FINAL and _is_immutable(table, field.descriptor, visiting | {name})
        for ancestor in lineage
        for field in ancestor.fields.values()
        if not field.access & STATIC
    )
