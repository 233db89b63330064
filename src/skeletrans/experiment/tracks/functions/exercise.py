"""Judges a translated function by the tests of its crate."""

import re
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from skeletrans.core.errors import SkeletransError
from skeletrans.experiment.explanation.features import features_of
from skeletrans.experiment.tracks.exercise import Judgement, Reason, Target, compile_failure
from skeletrans.experiment.tracks.functions.context import choose_context
from skeletrans.experiment.tracks.functions.measures import SDIR, omits_needless_checks, simplicity
from skeletrans.experiment.tracks.functions.problem import FunctionTask, Variant
from skeletrans.experiment.tracks.reading import read_text
from skeletrans.languages.rust.crate import CargoRun, Crate
from skeletrans.languages.rust.dependencies import is_test_file
from skeletrans.languages.rust.libtest import Failure, Panic
from skeletrans.languages.rust.outline import header, outline
from skeletrans.languages.rust.splice import splice, with_body
from skeletrans.languages.targeting.syntax import text_of

_STUB = "{ todo!() }"
_UNFINISHED = re.compile(r"not (yet )?implemented")
_SLOWDOWN = 10  # An answer's tests may take this many times as long as the crate's own did.
_SHOWN_FAILURES = 3


class FunctionExercise:
    target: Target = "rust"
    template = "track-function"

    def __init__(self, task: FunctionTask, crate: Crate, variant: Variant, extract: bool, seed: str) -> None:
        self._task, self._crate = task, crate
        self._text = read_text(crate.root / task.file)
        items = outline(self._text).items
        self._item = next(item for item in items if (item.qualified, item.line) == (task.function, task.line))
        self._body = self._item.body
        self._context = choose_context(task, self._item, crate.root, variant, extract, seed)
        baseline = crate.test({})
        if baseline.errors or baseline.timed_out:
            cause = baseline.errors[0].message if baseline.errors else "Its tests do not finish."
            raise SkeletransError(f"The crate fails as it stands. {cause}")
        self._seconds = max(task.seconds, _SLOWDOWN * baseline.seconds)
        self._passed_before = baseline.passing
        self._stubbed = baseline if self._item.is_stub else self._without_the_function()
        self._expected = baseline.passing | (self._stopped_by_the_stub() if self._item.is_stub else set())
        self.tests = len(self._expected)
        self._check_that_tests_can_judge()

    def fields(self) -> dict[str, Any]:
        container = self._item.container
        return {
            "language": self._task.language,
            "source": self._task.source,
            "file": self._task.file,
            "signature": header(self._item.node),
            "container": header(container) if container else "",
            "declarations": self._context.declarations,
            "imports": self._context.imports,
        }

    def features(self) -> dict[str, float]:
        return features_of(self._task.language, self._task.source)

    def first_answer_metrics(self, blocks: Sequence[str]) -> dict[str, float]:
        if not self._task.has_needless_check:
            return {}
        return {SDIR: float(bool(blocks) and omits_needless_checks(self._item.text, "\n".join(blocks)))}

    def control(self, name: str) -> Judgement:
        return self.judge([self._item.text if name == "reference" else f"{header(self._item.node)} {_STUB}"])

    def judge(self, blocks: Sequence[str]) -> Judgement:
        quoted = {item.qualified for item in outline("\n".join(self._context.declarations)).items}
        spliced = splice(self._text, self._item, "\n".join(blocks), quoted)
        if not spliced:
            advice = f"The reply holds no well-formed function named `{self._item.name}`, with a body."
            return Judgement("no_code", self.tests, feedback=advice)
        run = self._test(spliced.file)
        if run.errors:
            return compile_failure(run.errors, self.tests)
        expected = self._expected - self._stopped_by_other_stubs(run, spliced.function)
        if failed := sorted(expected - run.passing):
            reason, feedback = self._diagnosis(run, failed, spliced.file)
            return Judgement(reason, len(expected), len(expected) - len(failed), feedback)
        if not expected:
            raise SkeletransError(f"Every test of {self._task.function} also needs another unfinished function.")
        verdict = Judgement("success", len(expected), len(expected), vacuous=expected <= self._stubbed.passing)
        return (
            verdict if self._item.is_stub else replace(verdict, metrics=simplicity(self._item.text, spliced.function))
        )

    def _test(self, text: str) -> CargoRun:
        return self._crate.test({self._task.file: text}, self._seconds)

    def _with_body(self, body: str) -> CargoRun:
        return self._test(with_body(self._text, self._item, body).file)

    def _without_the_function(self) -> CargoRun:
        run = self._with_body(_STUB)
        # A bare stub does not compile where the result is `impl Trait`, or where unused names are denied.
        return self._with_body(f"{{ if true {{ todo!() }} {text_of(self._body)[1:]}") if run.errors else run

    def _check_that_tests_can_judge(self) -> None:
        task = self._task
        if self._expected <= self._stubbed.passing and not self._with_body('{ compile_error!("") }').errors:
            raise SkeletransError(
                f"`cargo test {' '.join(task.cargo)}` does not compile {task.function} in {task.file}, so any answer"
                " would pass. Give the task the `cargo` arguments that do, such as its --features."
            )
        if not self._expected:
            raise SkeletransError(f"The crate has no test that passes, or that waits for {task.function}.")

    def _stopped_by_the_stub(self) -> set[str]:
        lines = range(self._body.start_point.row + 1, self._body.end_point.row + 2)
        return {
            name
            for name, failure in self._stubbed.results.items()
            if failure and any(at.file == self._task.file and at.line in lines for at in failure.panics)
        }

    def _stopped_by_other_stubs(self, run: CargoRun, function: str) -> set[str]:
        """Tests that get past the answer to another function that is still to be written. They judge nothing."""
        if re.search(r"\b(todo|unimplemented)\s*!|not (yet )?implemented", function):
            return set()
        return {
            name
            for name, failure in run.results.items()
            if failure and name not in self._passed_before
            if any(_UNFINISHED.match(panic.message) for panic in failure.panics)
        }

    def _diagnosis(self, run: CargoRun, failed: list[str], text: str) -> tuple[Reason, str]:
        if run.timed_out:
            return "timeout", "It compiles, but the tests do not finish."
        failures = {name: failure for name in failed if (failure := run.results.get(name))}
        if len(failures) < len(failed):
            return "runtime_error", f"It compiles, but the tests ended before they had all run.\n\n{run.tail}"
        reports = [f"{name}\n{failure.report}" for name, failure in failures.items()][:_SHOWN_FAILURES]
        crashed = any(self._crashed(failure, text) for failure in failures.values())
        feedback = "\n\n".join([f"It compiles, but {len(failed)} of the tests fail.", *reports])
        return "runtime_error" if crashed else "wrong_output", feedback

    def _crashed(self, failure: Failure, text: str) -> bool:
        """A panic in a test's own code is a wrong result. One in the library is a crash."""
        return any(not self._is_in_a_test(panic, text) for panic in failure.panics[:1])

    def _is_in_a_test(self, panic: Panic, text: str) -> bool:
        if is_test_file(panic.file) or panic.message.startswith("assertion"):
            return True
        if panic.file != self._task.file:
            file = (self._crate.root / panic.file).resolve()
            text = read_text(file) if file.is_relative_to(self._crate.root.resolve()) and file.is_file() else ""
        return any(
            item.in_tests and item.line <= panic.line <= item.node.end_point.row + 1 for item in outline(text).items
        )
