"""A target project while it is being filled."""

from collections import defaultdict
from dataclasses import dataclass, field
from functools import cached_property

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

    def files(self) -> dict[str, bytes]:
        return {**{path: text.encode() for path, text in self.code.items()}, **self.assets}
