"""What the scorer needs from a target language."""

from collections.abc import Mapping, Sequence, Set
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal, Protocol

from skeletrans.core.units import Diagnostic
from skeletrans.core.verdicts import EngineName, Location
from skeletrans.core.workspace import TargetTest

# `stub`: the last function entered was not in the run. `unsupported`: the engine cannot run such a test.
Outcome = Literal["passed", "failed", "timeout", "build_error", "stub", "missing", "unsupported"]


@dataclass(frozen=True)
class Sources:
    skeleton: Path  # The build files and data always come from here.
    translated: Path
    frozen: Mapping[str, str] | None = None  # The skeleton's code by path, if it is not the code in `skeleton`.
    scored: Set[str] | None = None  # The keys of the functions that were to be translated, if not all were.
    test_stubs: Mapping[str, Set[str]] = field(default_factory=dict)  # Untranslated test code: keys by path.


@dataclass(frozen=True)
class Part:
    """A function that a test can have or lack."""

    key: str
    file: str
    owner: str  # The types around it, with their namespace, joined by dots.
    name: str  # `<init>` for a constructor, `get X` or `set X` for an accessor, the field's for an initializer.
    parameters: tuple[str, ...] | None  # None for an initializer.
    state: Literal["written", "stub", "missing"]
    digest: str  # Of its text in the translation, and of the helpers that it uses.


@dataclass(frozen=True)
class FoundTest:
    target: TargetTest
    labels: tuple[str, ...] = ()
    disabled: str = ""  # The reason.


@dataclass(frozen=True)
class Limits:
    seconds: float
    processor_seconds: float
    megabytes: int


@dataclass(frozen=True)
class Pool:
    """The processes that run tests."""

    size: int
    megabytes: int
    sandbox: bool


@dataclass
class Attempt:
    outcome: Outcome
    entered: list[str] = field(default_factory=list)
    cause: str = ""
    message: str = ""
    location: Location | None = None
    seconds: float = 0.0

    @staticmethod
    def not_built(error: Diagnostic) -> "Attempt":
        return Attempt("build_error", [], error.code, error.message, Location(error.file, error.line))


class Subject(Protocol):
    """A skeleton and a translation of it. After `build`, any thread may run tests."""

    @property
    def parts(self) -> Mapping[str, Part]: ...

    @property
    def notes(self) -> list[str]: ...

    @property
    def fingerprint(self) -> str:
        """Of everything but the parts that can change a verdict."""

    def build(self, withheld: Set[str]) -> Mapping[str, list[Diagnostic]]:
        """Prepares to run tests, in which `withheld` stay stubs. Returns the errors of each broken part."""

    def whole_errors(self, engine: EngineName) -> list[Diagnostic]:
        """The errors of the translation as it stands, with the skeleton's tests."""

    def find_tests(self, limits: Limits) -> list[FoundTest]: ...

    def attempt(self, engine: EngineName, tests: Sequence[TargetTest], needed: Set[str], limits: Limits) -> Attempt:
        """Runs `tests` in one fresh program that has the parts `needed`, and judges the last.

        An engine may provide more parts than were asked for, if that cannot change the outcome.
        """

    def passes_hollow(self, tests: Sequence[TargetTest], limits: Limits) -> bool:
        """Whether the last of `tests` passes on the skeleton, when its stubs return default values."""
