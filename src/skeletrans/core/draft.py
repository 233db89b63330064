"""A target project while it is being filled."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property

from msgspec.structs import replace

from skeletrans.core.trace import TracedTest
from skeletrans.core.units import PortedUnit
from skeletrans.core.workspace import TargetTest


@dataclass
class Draft:
    code: dict[str, str]  # Source files, by path under the project.
    assets: dict[str, bytes]  # Build files and resources.
    units: dict[str, PortedUnit]
    test_methods: dict[tuple[str, str], TargetTest]  # By the source's class and method.
    excerpts: dict[str, str]  # Each unit's source text.
    needs: dict[str, set[str]] = field(default_factory=dict)  # The files whose declarations each file uses.

    @cached_property
    def units_by_file(self) -> dict[str, list[PortedUnit]]:
        grouped = defaultdict(list)
        for unit in self.units.values():
            grouped[unit.file].append(unit)
        return grouped

    def open_units(self, path: str) -> list[PortedUnit]:
        """Those that have a stub to fill."""
        return [unit for unit in self.units_by_file[path] if unit.status == "untranslated" and unit.fragments]

    def target_tests(self, traced: Sequence[TracedTest]) -> dict[str, TargetTest]:
        """By source test id. Overloads share a name and a count of cases; the unit that each ran tells them apart."""
        found, cases = {}, Counter[tuple[str, str]]()
        for test in traced:
            if target := self.test_methods.get((test.owner, test.method)):
                found[test.id] = replace(target, case=test.case)
                continue
            keys = [
                key
                for unit in test.units
                if f"#{test.method}(" in unit and (key := (test.owner, unit)) in self.test_methods
            ]
            if len(keys) == 1:
                target = self.test_methods[keys[0]]
                found[test.id] = target if target.case is None else replace(target, case=cases[keys[0]])
                cases[keys[0]] += 1
        return found

    def files(self) -> dict[str, bytes]:
        return {**{path: text.encode() for path, text in self.code.items()}, **self.assets}
