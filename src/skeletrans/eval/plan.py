"""What is to be scored, in one shape for our own translations and for anyone else's."""

from dataclasses import dataclass, field

from skeletrans.core.trace import TracedTest
from skeletrans.core.units import PortedUnit
from skeletrans.core.workspace import TargetTest
from skeletrans.eval.verdict_cache import Pass


@dataclass
class Known:
    """What an earlier scoring showed and no change since can have altered, by test id."""

    passes: dict[str, Pass] = field(default_factory=dict)
    vacuous: dict[str, bool] = field(default_factory=dict)
    builds: bool = False  # In one piece, provided that each translated function compiles.


@dataclass
class Plan:
    units: list[PortedUnit]
    tests: list[TracedTest]  # They name `units` by id.
    targets: dict[str, TargetTest]  # By test id.
    source_coverage: float | None = None
    edited_tests: set[str] = field(default_factory=set)
    notes: list[str] = field(default_factory=list)
    known: Known = field(default_factory=Known)


def coverage(tests: list[TracedTest], units: list[str]) -> float | None:
    reached = {unit for test in tests if test.outcome == "passed" for unit in test.units}
    return len(reached.intersection(units)) / len(set(units)) if units else None


def untranslated_keys(units: list[PortedUnit]) -> set[str]:
    return {key for unit in units if unit.status == "untranslated" for key in unit.fragments}
