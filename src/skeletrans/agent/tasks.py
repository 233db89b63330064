"""What is left to do, cut into pieces that fit a reply."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from math import sqrt
from pathlib import PurePosixPath
from typing import Literal

from skeletrans.agent.amendments import LEFT_OUT
from skeletrans.agent.answer import Home
from skeletrans.agent.order import dependency_order
from skeletrans.agent.snapshot import Snapshot
from skeletrans.agent.usage import estimate_tokens
from skeletrans.agent.withheld import is_withheld
from skeletrans.core.dossier import Dossier
from skeletrans.core.units import PortedUnit
from skeletrans.core.verdicts import Result, TestVerdict

TaskKind = Literal["declare", "test", "translate", "repair"]

_NOT_SUSPECT = ("untranslated", "edited")
_SUSPECTS_PER_TASK = 8
_FAILURES_PER_TASK = 4
_TOKENS_PER_SIGNATURE = 40


@dataclass(frozen=True)
class Task:
    id: str
    kind: TaskKind
    file: str
    units: tuple[str, ...]
    failures: tuple[TestVerdict, ...] = ()

    def halves(self) -> list["Task"]:
        """A repair keeps only its likelier suspects."""
        middle = (len(self.units) + 1) // 2
        parts = [self.units[:middle]] if self.kind == "repair" else [self.units[:middle], self.units[middle:]]
        return [replace(self, units=part) for part in parts]

    def paths(self, snapshot: Snapshot) -> list[str]:
        return list(dict.fromkeys([self.file, *(snapshot.units[unit].file for unit in self.units)]))

    def keys(self, snapshot: Snapshot) -> list[str]:
        return list(dict.fromkeys(key for unit in self.units for key in snapshot.units[unit].fragments))

    def homes(self, snapshot: Snapshot) -> list[Home]:
        """The types of its files, starting with those that hold its functions."""
        keys = set(self.keys(snapshot))
        given = {unit.file for name in self.units if is_withheld(unit := snapshot.units[name])}
        paths = [path for path in self.paths(snapshot) if path not in given]
        types = [(path, each) for path in paths for each in snapshot.outline(path).members if each.inner]

        def is_idle(home: Home) -> bool:
            members = home[1].inner.members if home[1].inner else []
            return keys.isdisjoint(function.key for member in members for function in member.functions)

        return sorted(types, key=is_idle)


class Planner:
    def __init__(self, snapshot: Snapshot, dossier: Dossier, reply_tokens: int, prompt_tokens: int) -> None:
        self._snapshot, self._dossier = snapshot, dossier
        # A translation runs longer than its source, and some models spend part of a reply on reasoning.
        self._room = min(reply_tokens // 2, prompt_tokens // 4)
        self._stems = Counter(PurePosixPath(path).stem for path in snapshot.code)
        self._issued: Counter[str] = Counter()
        self._open = defaultdict(list)
        self._deferred = set(dossier.deferred)
        self._offered = [u for u in snapshot.units.values() if u.id not in self._deferred and not is_withheld(u)]
        for unit in self._offered:
            if unit.status == "untranslated" and unit.file in snapshot.code:
                self._open[unit.file].append(unit)

    def name(self, kind: TaskKind, path: str) -> str:
        file = PurePosixPath(path)
        return f"{kind}-{file.stem if self._stems[file.stem] == 1 else '.'.join([*file.parts[1:-1], file.stem])}"

    def declarations(self) -> list[Task]:
        return [*self._left_out(), *self._for_withheld_tests()]

    def _for_withheld_tests(self) -> Iterator[Task]:
        waiting = defaultdict(list)
        for unit in filter(is_withheld, self._snapshot.units.values()):
            waiting[unit.file].append(unit.id)
        for path, units in waiting.items():
            for home in self._dossier.needs[path][:1]:
                yield replace(self._task("declare", path, units), file=home)

    def _left_out(self) -> list[Task]:
        return [
            self._task("declare", path, units)
            for path in self._paths()
            if (units := [unit.id for unit in self._open[path] if not unit.fragments])
            or (
                LEFT_OUT in self._snapshot.code[path]
                and not any(unit.file == path and unit.id in self._deferred for unit in self._snapshot.units.values())
            )
        ]

    def stubs(self, kind: Literal["test", "translate"], all_at_once: bool = False) -> list[Task]:
        tasks = [
            self._task(kind, path, chunk)
            for path in self._paths()
            for chunk in self._chunks(u for u in self._open[path] if u.fragments and u.in_tests == (kind == "test"))
        ]
        if all_at_once and tasks:
            return [Task(f"{kind}-all", kind, tasks[0].file, tuple(unit for task in tasks for unit in task.units))]
        return tasks

    def repairs(self, result: Result, tried: Mapping[str, int]) -> list[Task]:
        """One task for each cluster of failures. A function that was shown in vain gives way to the next."""
        units = self._snapshot.units
        passing = {function.id: function.passing_tests for function in result.functions}
        left = [test for test in result.tests if test.status in ("failed", "timeout", "build_error") and not test.flaky]
        free = {u.id for u in self._offered if u.fragments and not u.in_tests and u.status not in _NOT_SUSPECT}
        throwers = Counter(unit for test in left for unit in self._thrower(test))

        def ranked(tests: Sequence[TestVerdict]) -> list[str]:
            failing = Counter(unit for test in tests for unit in test.functions if unit in free)

            def suspicion(unit: str) -> float:
                ochiai = failing[unit] / sqrt(len(tests) * (failing[unit] + passing.get(unit, 0)))
                return ochiai * (2 if throwers[unit] else 1) / pow(3.0, tried.get(unit, 0))

            return sorted(failing, key=lambda unit: (-suspicion(unit), unit))

        tasks = []
        while suspects := ranked(left):
            cluster = [test for test in left if suspects[0] in test.functions]
            left = [test for test in left if suspects[0] not in test.functions]
            ordered = dict.fromkeys([suspects[0], *ranked(cluster)][:_SUSPECTS_PER_TASK])
            chosen = next(self._chunks(units[unit] for unit in ordered))
            free.difference_update(chosen)
            task = self._task("repair", units[chosen[0]].file, chosen)
            tasks.append(replace(task, failures=_telling(cluster)))
        return tasks

    def _thrower(self, test: TestVerdict) -> list[str]:
        """The units in which a test's exception arose."""
        if not test.location or test.location.file not in self._snapshot.code:
            return []
        file, line = self._snapshot.outline(test.location.file), test.location.line
        around = [each for each in file.functions if file.line(each.start) <= line <= file.line(each.end)]
        return [unit.id for each in around for unit in self._snapshot.owners.get(each.key, ())]

    def _paths(self) -> list[str]:
        needs = {path: set(self._dossier.needs.get(path, ())) for path in self._snapshot.code}
        ordered = (path for group in dependency_order(needs) for path in group if path in needs)
        return [path for path in ordered if any(member.inner for member in self._snapshot.outline(path).members)]

    def _task(self, kind: TaskKind, path: str, units: Iterable[str]) -> Task:
        name = self.name(kind, path)
        self._issued[name] += 1
        return Task(name if self._issued[name] == 1 else f"{name}-{self._issued[name]}", kind, path, tuple(units))

    def _chunks(self, units: Iterable[PortedUnit]) -> Iterator[list[str]]:
        chunk: list[str] = []
        keys: set[str] = set()
        size = 0
        for unit in units:
            tokens = estimate_tokens(self._dossier.excerpt(unit.id)) + _TOKENS_PER_SIGNATURE
            if chunk and size + tokens > self._room and keys.isdisjoint(unit.fragments):
                yield chunk
                chunk, keys, size = [], set(), 0
            chunk.append(unit.id)
            keys.update(unit.fragments)
            size += tokens
        if chunk:
            yield chunk


def _telling(failures: list[TestVerdict]) -> tuple[TestVerdict, ...]:
    """A few tests that differ from each other, starting with those that reach the least code."""
    distinct: dict[str, TestVerdict] = {}
    for test in sorted(failures, key=lambda test: (len(test.functions), test.id)):
        distinct.setdefault(test.id.partition("[")[0], test)
    return tuple(distinct.values())[:_FAILURES_PER_TASK]
