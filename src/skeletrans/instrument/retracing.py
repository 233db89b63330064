"""Chooses the test classes that must be traced again after a change, and keeps the other tests' traces."""

from collections.abc import Sequence, Set
from dataclasses import dataclass

from skeletrans.core.dossier import Dossier
from skeletrans.core.trace import Trace, TracedTest
from skeletrans.languages.java.fingerprints import Fingerprints
from skeletrans.languages.java.frontend import Analysis


@dataclass(frozen=True)
class Reusable:
    """The earlier trace, and what has changed since."""

    tests: list[TracedTest]
    due: set[str]  # Outermost classes, by their qualified names.
    deleted: set[str]  # The classes that are gone.

    def fits(self, test_classes: Sequence[str]) -> bool:
        """Whether each test can be run by its own class, and not only by a suite."""
        names = {name.replace("$", ".") for name in test_classes}
        return all(test.owner in self.deleted or _around(test.owner, names) for test in self.tests)

    def is_due(self, test_class: str) -> bool:
        return test_class.partition("$")[0] in self.due

    def has_new_failure(self, test: TracedTest) -> bool:
        return test.outcome == "failed" and not any(old.id == test.id and old.outcome == "failed" for old in self.tests)

    def with_fresh(self, fresh: list[TracedTest], test_classes: Sequence[str]) -> list[TracedTest]:
        """In the order of a whole run."""
        rank = {name.replace("$", "."): place for place, name in enumerate(test_classes)}
        owners = {test.owner for test in fresh}
        kept = [test for test in self.tests if test.owner not in owners and not _around(test.owner, self.due)]
        return sorted([*kept, *fresh], key=lambda test: rank.get(_around(test.owner, rank.keys()), len(rank)))


def reusable(analysis: Analysis, now: Fingerprints, before: Dossier, trace: Trace) -> Reusable | None:
    """None if every test must run."""
    if not before.shapes or not trace.tests:
        return None
    reshaped = {path for path in {*now.shapes, *before.shapes} if now.shapes.get(path) != before.shapes.get(path)}
    # Reflection sees the declarations of a class without running any of its code.
    targets = {path for path, source in before.counterparts.items() if source in reshaped}
    users = {before.counterparts[path] for path, needed in before.needs.items() if not targets.isdisjoint(needed)}
    changed = {
        unit
        for unit, origin in before.units.items()
        if (origin.fingerprint, origin.context) != (now.texts.get(unit), now.contexts.get(unit))
        or origin.file in reshaped
        or origin.file in users
    }
    homes = {top.symbol.qualified: file.path for file in analysis.files if file.in_tests for top in file.classes}
    due = {name for name, path in homes.items() if path in reshaped or path in users}
    by_id = {test.id: test for test in trace.tests}
    for test in trace.tests:
        outermost = _around(test.owner, homes.keys())
        if not outermost or not changed.isdisjoint(test.units):
            due.add(outermost or test.owner)
        if any(by_id[other].owner != test.owner for other in test.after if other in by_id):
            return None  # State passes between test classes.
    gone = {unit.partition("#")[0] for unit in before.units} - {unit.partition("#")[0] for unit in now.texts}
    return Reusable(trace.tests, due, gone)


def _around(owner: str, classes: Set[str]) -> str:
    """The innermost of some classes that is `owner` or holds it."""
    while owner and owner not in classes:
        owner = owner.rpartition(".")[0]
    return owner
