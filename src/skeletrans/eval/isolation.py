"""Gives each test its verdict, in a program that holds only the functions that it needs."""

import time
from collections import defaultdict
from collections.abc import Mapping, Set
from concurrent.futures import ThreadPoolExecutor, as_completed

from skeletrans.core.progress import progress
from skeletrans.core.trace import TracedTest
from skeletrans.core.units import Diagnostic
from skeletrans.core.verdicts import ENFORCED_CAUSE, ENFORCED_REASON, EngineName, TestStatus, TestVerdict
from skeletrans.core.workspace import TargetTest
from skeletrans.eval.plan import Plan, untranslated_keys
from skeletrans.eval.settings import Settings
from skeletrans.eval.verdict_cache import VerdictCache
from skeletrans.languages.scoring import Attempt, Limits, Outcome, Subject
from skeletrans.toolchain.cache import fingerprint

_STATUSES: dict[Outcome, TestStatus] = {
    "passed": "passed",
    "failed": "failed",
    "timeout": "timeout",
    "build_error": "build_error",
    "stub": "untranslated",
    "missing": "untranslated",
    "unsupported": "failed",
}
_PROGRESS_SECONDS = 10


class Judge:
    def __init__(
        self,
        subject: Subject,
        plan: Plan,
        settings: Settings,
        errors: Mapping[str, list[Diagnostic]],
        fatal: Diagnostic | None = None,
    ) -> None:
        """With `fatal`, nothing builds."""
        self._subject, self._plan, self._settings, self._fatal = subject, plan, settings, fatal
        self._units = {unit.id: unit for unit in plan.units}
        self._tests = {test.id: test for test in plan.tests}
        self._withheld = untranslated_keys(plan.units)
        self._owners = defaultdict(list)
        for unit in plan.units:
            for key in unit.fragments:
                self._owners[key].append(unit.id)
        self._cache = VerdictCache(subject, self._withheld | errors.keys(), settings.cache)

    def verdicts(self) -> list[TestVerdict]:
        tests = self._plan.tests
        pool = ThreadPoolExecutor(self._settings.workers)
        try:
            slowest_first = sorted(range(len(tests)), key=lambda index: -(tests[index].seconds or 0))
            futures = {index: pool.submit(self._judge, tests[index]) for index in slowest_first}
            reported = time.monotonic()
            for done, future in enumerate(as_completed(futures.values()), 1):
                future.result()
                if time.monotonic() - reported > _PROGRESS_SECONDS:
                    progress.info("Scored %d of %d tests", done, len(tests))
                    reported = time.monotonic()
        finally:
            # After an interruption, the running tests end when the subject is closed.
            pool.shutdown(wait=False, cancel_futures=True)
        self._cache.save()
        return [futures[index].result() for index in range(len(tests))]

    def _judge(self, test: TracedTest) -> TestVerdict:
        verdict = TestVerdict(test.id, "skipped", flaky=test.flaky, edited=test.id in self._plan.edited_tests)
        if test.outcome != "passed":
            verdict.cause, verdict.message = test.outcome, test.reason or f"It is {test.outcome} in the source."
            return verdict
        sequence = [*(self._tests[name] for name in test.after if name in self._tests), test]
        traced = {unit for each in sequence for unit in each.units if unit in self._units}
        authors = {self._units[unit].status for unit in traced if self._units[unit].in_tests}
        verdict.written_by = "model" if "model" in authors else "external" if "external" in authors else "rules"
        needed = {key for unit in traced for key in self._units[unit].fragments} & self._subject.parts.keys()
        attempt = self._settled_in_advance(sequence, traced) or self._run(sequence, needed - self._withheld, verdict)
        reached = traced | {unit for key in attempt.entered for unit in self._owners.get(key, ())}
        verdict.status = _STATUSES[attempt.outcome]
        verdict.functions = sorted(unit for unit in reached if self._is_listed(unit))
        verdict.untraced = [unit for unit in verdict.functions if unit not in traced]
        verdict.cause, verdict.message, verdict.location = attempt.cause, attempt.message, attempt.location
        enforced = (self._units[unit] for unit in sorted(reached) if self._is_enforced(unit))
        if verdict.status == "untranslated" and (refused := next(enforced, None)):
            verdict.cause, verdict.message = ENFORCED_CAUSE, refused.reason
        elif attempt.outcome == "stub":
            unit = min(unit for unit in reached if self._units[unit].status == "untranslated")
            verdict.cause, verdict.message = "untranslated", f"It reaches {unit}. {self._units[unit].reason}".strip()
        elif attempt.outcome == "unsupported":
            verdict.message = f"The test framework on this machine cannot run {attempt.message}."
        return verdict

    def _settled_in_advance(self, sequence: list[TracedTest], traced: Set[str]) -> Attempt | None:
        if self._fatal:
            return Attempt.not_built(self._fatal)
        if missing := [test.id for test in sequence if test.id not in self._plan.targets]:
            return Attempt("missing", cause="missing", message=f"{missing[0]} has no translation.")
        return Attempt("stub") if any(self._units[unit].status == "untranslated" for unit in traced) else None

    def _run(self, sequence: list[TracedTest], needed: set[str], verdict: TestVerdict) -> Attempt:
        targets = [self._plan.targets[test.id] for test in sequence]
        durations = [test.seconds for test in sequence if test.seconds is not None]
        limits = self._settings.limits(sum(durations) if len(durations) == len(sequence) else None)
        question = fingerprint([repr((self._settings.engine, targets, sorted(needed), limits))])
        if known := self._plan.known.passes.get(verdict.id) or self._cache.find(question):
            verdict.vacuous, verdict.engine, verdict.cached = known.vacuous, known.engine, True
            return Attempt("passed", list(known.digests))
        attempt, verdict.engine = self._complete(targets, needed, limits)
        if attempt.outcome == "passed":
            vacuous = self._plan.known.vacuous.get(verdict.id)
            hollow = self._settings.hollow_limits(attempt.seconds)
            verdict.vacuous = self._subject.passes_hollow(targets, hollow) if vacuous is None else vacuous
            if not verdict.flaky:
                self._cache.add(question, set(attempt.entered), verdict.vacuous, verdict.engine)
        return attempt

    def _complete(self, targets: list[TargetTest], needed: set[str], limits: Limits) -> tuple[Attempt, EngineName]:
        """Runs the test again with each function that the trace turns out to have missed."""
        engine = self._settings.engine
        while True:
            attempt = self._subject.attempt(engine, targets, needed, limits)
            # Only the first stub is evidence: what ran after it was not the real program.
            lacking = attempt.outcome == "stub" and attempt.entered[-1] not in self._withheld
            needed = needed.union(attempt.entered)
            if attempt.outcome == "unsupported" and engine == "fast":
                engine = "native"
            elif not lacking:
                attempt.entered = sorted(needed)
                return attempt, engine

    def _is_enforced(self, unit: str) -> bool:
        return self._units[unit].status == "untranslated" and self._units[unit].reason.startswith(ENFORCED_REASON)

    def _is_listed(self, unit: str) -> bool:
        return not self._units[unit].in_tests or self._units[unit].status == "untranslated"
