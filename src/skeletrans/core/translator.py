"""What every translator offers the agent."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Protocol

from skeletrans.core.units import Diagnostic, PortedUnit, UnitStatus


@dataclass
class Proposal:
    """Target code that holds the units' functions. Only their bodies, and the helpers that those use, are taken."""

    text: str
    declined: dict[str, str] = field(default_factory=dict)  # Reasons, by unit id.


class Translator(Protocol):
    @property
    def status(self) -> UnitStatus:
        """What its accepted units are marked as."""

    def propose(self, path: str, units: Sequence[PortedUnit], errors: Mapping[str, Sequence[Diagnostic]]) -> Proposal:
        """Translates some units of one file. `errors` holds, by unit id, what was wrong with the last proposal."""
