"""What scoring found. These types are the JSON that the commands print."""

from typing import Literal

from msgspec import Struct

from skeletrans.core.units import Diagnostic, UnitStatus

FORMAT = 1

TestStatus = Literal["passed", "failed", "build_error", "timeout", "untranslated", "skipped"]
EngineName = Literal["fast", "native"]

# How the reason begins for a test that expects an error from a call that would not compile, and its verdict's cause.
ENFORCED_REASON, ENFORCED_CAUSE = "Enforced by the compiler", "enforced_by_compiler"


class Location(Struct, frozen=True):
    file: str
    line: int

    def __str__(self) -> str:
        return f"{self.file}:{self.line}"


class TestVerdict(Struct):
    id: str
    status: TestStatus
    vacuous: bool = False
    functions: list[str] = []  # Every unit that it needed.
    untraced: list[str] = []  # Those of them that the trace had missed.
    cause: str = ""  # A compiler code, an exception's type, `timeout` or `crash`.
    message: str = ""
    location: Location | None = None
    flaky: bool = False
    edited: bool = False  # Someone changed its file. The skeleton's version was scored.
    engine: EngineName | None = None
    cached: bool = False
    written_by: UnitStatus = "rules"  # `model` or `external` if that wrote any of the test code that it runs.


class FunctionVerdict(Struct):
    id: str
    file: str
    status: UnitStatus
    changed: bool = False
    reason: str = ""
    errors: list[Diagnostic] = []
    passing_tests: int = 0
    failing_tests: int = 0
    suspicion: float = 0.0


class Summary(Struct):
    tests: int
    built: int
    passed: int
    vacuous: int
    skipped: int
    build_rate: float
    pass_rate: float
    pass_rate_of_built: float
    model_calls: int = 0
    functions: int = 0
    untranslated: int = 0
    unverified: int = 0
    source_coverage: float | None = None  # The share of the source's units that its passing tests reach.


class Usage(Struct):
    """What a model has cost, over every run on one translation."""

    replies: int = 0
    input_tokens: int = 0
    output_tokens: int = 0
    estimated: bool = False  # The endpoint did not count some of the tokens.
    cost: float | None = None  # None if the prices are not known.


class Conflict(Struct, frozen=True):
    """A member or a file that a person and the source both changed. The project holds `yours`."""

    file: str
    key: str
    name: str  # The key, without the types around it.
    reason: str
    base: str
    yours: str
    theirs: str  # The source's new version, translated.


class Result(Struct, kw_only=True):
    format: int = FORMAT
    name: str
    tests: list[TestVerdict]
    functions: list[FunctionVerdict]
    summary: Summary
    compiler_codes: dict[str, int] = {}  # Distinct errors, by code.
    runtime_failures: dict[str, int] = {}  # Tests, by cause.
    suspects: list[str] = []  # The most suspicious first.
    unverified: list[str] = []
    whole_errors: list[Diagnostic] = []  # Why the translation does not build in one piece.
    notes: list[str] = []
    usage: Usage | None = None
    conflicts: list[Conflict] = []
    target: str = "csharp"

    @property
    def left_to_translate(self) -> list[FunctionVerdict]:
        """Without the tests that the target's compiler makes needless."""
        stubs = (function for function in self.functions if function.status == "untranslated")
        return [function for function in stubs if not function.reason.startswith(ENFORCED_REASON)]

    @property
    def exit_status(self) -> int:
        gaps = self.summary.passed < self.summary.tests or self.summary.untranslated or self.whole_errors
        return int(bool(gaps or self.compiler_codes or self.conflicts))


class Averages(Struct):
    """Means over repositories, each of which counts once however many tests it has."""

    repositories: int
    build_rate: float
    pass_rate: float
    pass_rate_of_built: float
    vacuous_rate: float
    all_tests_pass: float


class Results(Struct, kw_only=True):
    format: int = FORMAT
    repositories: list[Result]
    averages: Averages
