"""What a job leaves behind. These types are the JSON in an experiment's folder."""

from typing import Any, Literal

from msgspec import Struct, field

from skeletrans.core.verdicts import Usage

JobKey = tuple[str, str, int]  # The task, the arm and the seed.
JobStatus = Literal["passed", "failed", "error"]
Symptom = Literal["compilation", "runtime", "functional", "non-terminating", "no answer"]


class Error(Struct, frozen=True):
    code: str  # A compiler's code, an exception's type, or a word of the kind's own.
    symptom: Symptom
    count: int = 1
    category: str = ""  # The cause, in a paper's terms.


class Round(Struct):
    """Where a translation stood after its first answer, or after a round of repairs."""

    tests: int
    built: int  # Tests.
    passed: int
    builds: bool  # All of it, in one piece.
    vacuous: int = 0
    errors: list[Error] = []  # Those met in this round.

    @property
    def succeeds(self) -> bool:
        return 0 < self.tests == self.passed


class Outcome(Struct):
    """The job passed if its last round succeeds."""

    reason: str
    rounds: list[Round]  # At least one. Rounds that were not needed are left off.
    usage: Usage | None = None
    features: dict[str, float] = {}  # Of the problem, to explain failures by.
    metrics: dict[str, float] = {}  # The kind's own. Each is averaged, and one named `..._rate` is shown in percent.
    details: dict[str, Any] = {}  # Whatever the kind's own report sections need.


class Conditions(Struct):
    """All that a result depends on, apart from the seed and the software."""

    settings: dict[str, Any]
    inputs: dict[str, str]  # The digest of each parcel.


class Record(Struct, kw_only=True):
    task: str
    arm: str
    seed: int
    status: JobStatus
    reason: str
    kind: str
    outcome: Outcome | None = None  # None after an error.
    seconds: float = 0.0
    conditions: Conditions = field(default_factory=lambda: Conditions({}, {}))
    versions: dict[str, str] = {}

    @property
    def key(self) -> JobKey:
        return self.task, self.arm, self.seed
