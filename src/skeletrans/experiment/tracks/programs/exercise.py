"""Judges a translated program by what it prints."""

import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from skeletrans.core.errors import SkeletransError
from skeletrans.experiment.explanation.complexity import SCORE, complexity_score
from skeletrans.experiment.explanation.features import features_of
from skeletrans.experiment.tracks.exercise import Judgement, Reason, compile_failure
from skeletrans.experiment.tracks.programs.problem import Case, Program
from skeletrans.experiment.tracks.programs.python import build_python, exception_in
from skeletrans.languages.c.program import build_c
from skeletrans.languages.executable import Build, Executable, Execution
from skeletrans.languages.rust.program import build_rust

_BUILDERS: dict[str, Callable[[str, Path, bool], Build]] = {"c": build_c, "rust": build_rust, "python": build_python}
_STUBS = {"rust": "fn main() {}", "python": "pass"}
_SHOWN = 500


@contextmanager
def built(language: str, code: str, sandbox: bool) -> Iterator[Build]:
    with TemporaryDirectory(prefix="skeletrans-program-") as folder:
        yield _BUILDERS[language](code, Path(folder), sandbox)


class ProgramExercise:
    template = "track-program"

    def __init__(self, program: Program, sandbox: bool) -> None:
        self._program, self._sandbox = program, sandbox
        self.target, self.tests = program.target, len(program.cases)
        self._expected = self._expected_outputs()

    def fields(self) -> dict[str, Any]:
        return {"source": self._program.code.strip(), "input": self._program.input}

    def features(self) -> dict[str, float]:
        code = self._program.measured or self._program.code
        return {**features_of("c", code, whole_program=True), SCORE: complexity_score(code)}

    def first_answer_metrics(self, blocks: Sequence[str]) -> dict[str, float]:
        return {}

    def control(self, name: str) -> Judgement:
        return self._judge("c", self._program.code) if name == "reference" else self.judge([_STUBS[self.target]])

    def judge(self, blocks: Sequence[str]) -> Judgement:
        """Of several blocks, the program is the last that has a `main`, or else the longest."""
        whole = [block for block in blocks if re.search(r"\b(?:fn|def) main\b", block)]
        return self._judge(self.target, whole[-1] if whole else max(blocks, key=len))

    def _judge(self, language: str, code: str) -> Judgement:
        failures, passed = [], 0
        with built(language, code, self._sandbox) as build:
            if not build.executable:
                return compile_failure(build.errors, self.tests)
            for case, expected in zip(self._program.cases, self._expected, strict=True):
                execution = self._run(build.executable, case)
                if reason := _fault(execution, self._trimmed(execution.output) == self._trimmed(expected)):
                    failures.append((reason, case, expected, execution))
                passed += not reason
                if execution.timed_out:
                    break  # Each further case could cost the whole limit again.
        if not failures:
            return Judgement("success", self.tests, passed, vacuous=not any(map(str.strip, self._expected)))
        reason, case, expected, execution = failures[0]
        errors = exception_in(execution.errors) if language == "python" and execution.crashed else []
        return Judgement(reason, self.tests, passed, self._feedback(reason, case, expected, execution), errors)

    def _run(self, executable: Executable, case: Case) -> Execution:
        mode = self._program.input
        stdin = case.input.removesuffix("\n") + "\n" if mode == "stdin" else ""
        return executable.run(case.input.split() if mode == "argv" else [], stdin, self._program.seconds, self._sandbox)

    def _trimmed(self, output: str) -> list[str]:
        if self._program.trimmed_lines:
            return [line.strip() for line in output.strip().split("\n")]
        return output.rstrip().split("\n")

    def _expected_outputs(self) -> list[str]:
        cases = self._program.cases
        if all(case.output is not None for case in cases):
            return [case.output or "" for case in cases]
        with built("c", self._program.code, self._sandbox) as build:
            if not build.executable:
                raise SkeletransError(f"The C program does not compile: {build.errors[0].message}")
            return [self._printed(build.executable, case) if case.output is None else case.output for case in cases]

    def _printed(self, original: Executable, case: Case) -> str:
        execution = self._run(original, case)
        if execution.timed_out or execution.crashed:
            fault = "does not finish" if execution.timed_out else "crashes"
            raise SkeletransError(
                f"The C program {fault} on the input {case.input!r}, so there is no output to expect."
            )
        return execution.output

    def _feedback(self, reason: Reason, case: Case, expected: str, execution: Execution) -> str:
        given = "" if self._program.input == "none" else f" on the input {case.input[:_SHOWN]!r}"
        if reason == "timeout":
            return f"It did not finish within {self._program.seconds} seconds{given}."
        if reason == "runtime_error":
            return f"It failed{given}, with exit status {execution.status}.\n\n{execution.errors}".strip()
        printed = f"It printed {execution.output[:_SHOWN]!r}{given}"
        # With a single case, an answer that was told the output would only need to print it.
        if len(set(self._expected)) == 1:
            return f"{printed}, which is not what the C program prints."
        return f"{printed}, where the C program prints {expected[:_SHOWN]!r}."


def _fault(execution: Execution, same: bool) -> Reason | None:
    """A C program may end with any status, so a status counts only when the output is wrong too."""
    if execution.timed_out:
        return "timeout"
    if execution.crashed or (execution.status and not same):
        return "runtime_error"
    return None if same else "wrong_output"
