"""How tests are run, and for how long."""

import os
from dataclasses import dataclass, field

from skeletrans.core.verdicts import EngineName
from skeletrans.languages.scoring import Limits, Pool

DEFAULT_MEGABYTES = 384


@dataclass(frozen=True)
class Settings:
    engine: EngineName = "fast"
    whole: bool = False
    cache: bool = True
    sandbox: bool = True
    timeout: float | None = None
    megabytes: int = DEFAULT_MEGABYTES
    # Tests that sleep overlap even on one core. Beyond four workers, memory grows faster than speed.
    workers: int = field(default_factory=lambda: min(max(os.cpu_count() or 1, 2), 4))

    @property
    def pool(self) -> Pool:
        return Pool(self.workers, self.megabytes, self.sandbox)

    def limits(self, source_seconds: float | None = None) -> Limits:
        """A loop that spins meets the processor limit long before a test that sleeps meets the other."""
        if self.timeout:
            return Limits(self.timeout, self.timeout * (os.cpu_count() or 1), self.megabytes)
        if source_seconds is None:
            return Limits(60, 15, self.megabytes)
        return Limits(20 + 4 * source_seconds, 5 + 20 * source_seconds, self.megabytes)

    def hollow_limits(self, seconds: float) -> Limits:
        """For a test that took `seconds` with real functions. Default values often make a loop endless."""
        return Limits(3 + 2 * seconds, 1 + 4 * seconds, self.megabytes)
