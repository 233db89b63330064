"""A problem that takes one piece of code for an answer, and what can be said of an answer."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal, Protocol

from skeletrans.core.units import Diagnostic
from skeletrans.core.verdicts import Usage
from skeletrans.experiment.records import Error, Outcome, Round, Symptom
from skeletrans.experiment.tracks.causes import cause_of

Reason = Literal[
    "success", "compile_error", "runtime_error", "wrong_output", "timeout", "no_code", "truncated", "prompt_too_long"
]
Target = Literal["rust", "python"]

_SYMPTOMS: dict[Reason, Symptom] = {
    "compile_error": "compilation",
    "runtime_error": "runtime",
    "wrong_output": "functional",
    "timeout": "non-terminating",
}
_SHOWN_ERRORS = 6
_ERROR_LENGTH = 1500


@dataclass(frozen=True)
class Judgement:
    reason: Reason
    tests: int
    passed: int = 0
    feedback: str = ""
    errors: Sequence[Diagnostic] = ()  # The compiler's, or the exception that ended the program.
    vacuous: bool = False  # An answer that does nothing passes too.
    metrics: Mapping[str, float] = field(default_factory=dict)

    @property
    def builds(self) -> bool:
        return self.reason in ("success", "runtime_error", "wrong_output", "timeout")

    def as_round(self) -> Round:
        """The problem counts as one test, as in the papers: a stub passes most tests of its crate."""
        symptom = _SYMPTOMS.get(self.reason, "no answer")
        counts = Counter((error.code, cause_of(error)) for error in self.errors)
        errors = [Error(code, symptom, count, cause) for (code, cause), count in counts.items()]
        if not errors and self.reason != "success":
            errors = [Error(self.reason, symptom)]
        return Round(1, int(self.builds), int(self.reason == "success"), self.builds, int(self.vacuous), errors)


def compile_failure(errors: Sequence[Diagnostic], tests: int) -> Judgement:
    shown = [error.message[:_ERROR_LENGTH] for error in errors[:_SHOWN_ERRORS]]
    if len(errors) > len(shown):
        shown.append(f"There are {len(errors) - len(shown)} more errors.")
    return Judgement("compile_error", tests, feedback="\n\n".join(["It does not compile.", *shown]), errors=errors)


class Exercise(Protocol):
    @property
    def target(self) -> Target: ...

    @property
    def template(self) -> str:
        """The name of its prompt."""

    @property
    def tests(self) -> int: ...

    def fields(self) -> dict[str, Any]:
        """For the template."""

    def features(self) -> dict[str, float]: ...

    def judge(self, blocks: Sequence[str]) -> Judgement:
        """`blocks` are the reply's pieces of code, of which there is at least one."""

    def control(self, name: str) -> Judgement:
        """Judges the `reference` answer, or a `stub`."""

    def first_answer_metrics(self, blocks: Sequence[str]) -> dict[str, float]: ...


def outcome_of(
    exercise: Exercise, judgements: Sequence[Judgement], usage: Usage | None = None, metrics: Mapping[str, float] = {}
) -> Outcome:
    last, rounds = judgements[-1], [judgement.as_round() for judgement in judgements]
    details = {"tests": last.tests, "passed": last.passed, "feedback": last.feedback}
    return Outcome(last.reason, rounds, usage, exercise.features(), {**last.metrics, **metrics}, details)
