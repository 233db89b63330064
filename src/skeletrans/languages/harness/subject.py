"""A skeleton and a translation of it, ready to be scored."""

from collections.abc import Collection, Iterator, Mapping, Sequence, Set
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Literal, Protocol

from skeletrans.core.errors import SkeletransError
from skeletrans.core.units import Diagnostic
from skeletrans.core.verdicts import EngineName
from skeletrans.core.workspace import TargetTest
from skeletrans.languages.harness import frame
from skeletrans.languages.harness.blame import Blamed, find_faults
from skeletrans.languages.harness.builder import Builder
from skeletrans.languages.harness.composer import Composer
from skeletrans.languages.harness.dialect import Amendment, Dialect, Placed
from skeletrans.languages.harness.requests import Reply, Request
from skeletrans.languages.harness.text import Text, Texts, origin, plain
from skeletrans.languages.harness.workers import Workers
from skeletrans.languages.scoring import Attempt, FoundTest, Limits, Part, Sources
from skeletrans.languages.targeting.edits import apply
from skeletrans.languages.targeting.outline import Outline
from skeletrans.languages.targeting.pairing import Pairing
from skeletrans.toolchain.cache import fingerprint


@dataclass(frozen=True)
class Code:
    """Source files by path."""

    main: Mapping[str, str]  # The skeleton's.
    tests: Mapping[str, str]
    translation: Mapping[str, str]  # Without its tests.
    surroundings: Sequence[Path | str]  # Whatever else can change a verdict.


class Native(Protocol):
    """The plain method: a fresh folder, and the language's own build tool."""

    def build(self, main: Texts, tests: Texts) -> list[Diagnostic]: ...

    def attempt(self, main: Texts, tests: Texts, request: Request) -> Attempt: ...


@contextmanager
def scratch_folders() -> Iterator[tuple[Path, Path]]:
    """A scratch folder, and one inside it for the programs that workers may read."""
    with TemporaryDirectory(prefix="skeletrans-eval-", ignore_cleanup_errors=True) as name:
        (programs := Path(name).resolve() / "programs").mkdir()
        yield programs.parent, programs


class SplicedSubject:
    """Implements `languages.scoring.Subject`."""

    def __init__(
        self, sources: Sources, code: Code, dialect: Dialect, builder: Builder, workers: Workers, native: Native
    ) -> None:
        self.notes: list[str] = []
        self._code, self._dialect = code, dialect
        self._builder, self._workers, self._native = builder, workers, native
        self._test_stubs: list[str] = []  # They have the first probe numbers.
        self._tests = {
            path: self._with_probed_stubs(path, text, sources.test_stubs.get(path, ()))
            for path, text in code.tests.items()
        }
        skeleton = {path: dialect.language.parsed(text) for path, text in code.main.items()}
        donor = {path: self._donor(text, skeleton.get(path)) for path, text in code.translation.items()}
        self._composer = Composer(dialect, self._amend(Pairing(skeleton, donor)), sources.scored, self._test_stubs)
        self.parts: dict[str, Part] = {key: self._composer.part(key) for key in self._composer.slots}
        self._errors: Mapping[str, list[Diagnostic]] = {}
        self._free: dict[EngineName, set[str]] = {}  # The parts that an engine provides unasked.

    @cached_property
    def fingerprint(self) -> str:
        frame_texts = [file.source.decode() for file in self._composer.pairing.base.values()]
        # A helper becomes a part only when it is edited, so no earlier pass lists it. Nor is a constant ever entered.
        parts = [*self.parts, *(self.parts[key].digest for key in self._composer.constants)]
        return fingerprint([*frame_texts, *plain(self._tests).values(), *parts, *self._code.surroundings])

    def build(self, withheld: Set[str]) -> Mapping[str, list[Diagnostic]]:
        slots = {key: slot for key, slot in self._composer.slots.items() if key not in withheld}
        self._errors = self._builder.build_gated(self._composer, list(slots))
        guards = self._composer.guards.keys()
        self._free["fast"] = {key for key in slots.keys() - self._errors.keys() if guards.isdisjoint(slots[key].needs)}
        self._free["native"] = {key for key, slot in slots.items() if slot.unchanged}
        return self._errors

    def whole_errors(self, engine: EngineName) -> list[Diagnostic]:
        main = {path: self._dialect.lines.text(path, text.encode()) for path, text in self._whole_files().items()}
        if engine == "native":
            return self._native.build(main, self._tests)
        return [error.diagnostic() for error in self._builder.check_whole(main, self._tests)]

    def attempt(self, engine: EngineName, tests: Sequence[TargetTest], needed: Set[str], limits: Limits) -> Attempt:
        present = self._free[engine] | needed
        request = self._request("run", tests, limits, present)
        if engine == "native":
            return self._native.attempt(self._composer.compose(present), self._tests, request)
        if broken := sorted(needed & self._errors.keys()):
            return Attempt.not_built(self._errors[broken[0]][0])
        return self._workers.ask(request, self._builder.gated).attempt

    def passes_hollow(self, tests: Sequence[TargetTest], limits: Limits) -> bool:
        request = self._request("run", tests, limits)
        attempt = self._workers.ask(request, self._builder.hollow).attempt
        if attempt.outcome == "unsupported":
            attempt = self._native.attempt(self._hollow, self._tests, request)
        return attempt.outcome == "passed"

    def find_tests(self, limits: Limits) -> list[FoundTest]:
        listing = self._workers.ask(self._request("describe", self._builder.fixtures(), limits), self._builder.hollow)
        if listing.attempt.outcome != "passed":
            raise SkeletransError(f"Could not list the skeleton's tests: {listing.attempt.message}")
        found = {}
        for fixture, method, has_cases, disabled, *labels in listing.rows:
            cases = self._cases(TargetTest(fixture, method), limits) if has_cases and not disabled else []
            for case, reason in enumerate(cases) if cases else [(None, disabled)]:
                target = TargetTest(fixture, method, case)
                found[target] = FoundTest(target, tuple(labels), reason)
        return list(found.values())

    def _whole_files(self) -> Mapping[str, str]:
        return self._code.translation

    def _cases(self, test: TargetTest, limits: Limits) -> list[str]:
        """Why each case is disabled, if it is. A case source may call the translation, so the longer list counts."""
        usable = self.parts.keys() - self._errors.keys()
        replies: list[Reply] = [
            self._workers.ask(self._request("describe", [test], limits), self._builder.hollow),
            self._workers.ask(self._request("describe", [test], limits, usable), self._builder.gated),
        ]
        # A source that fails part of the way had at least one more case.
        listings = [[row[0] for row in each.rows] + [""] * (each.attempt.outcome != "passed") for each in replies]
        if replies[1].attempt.outcome == "passed" and replies[0].attempt.outcome != "passed":
            listings[0].pop()
        return max(listings, key=len)

    def _request(
        self,
        verb: Literal["run", "describe"],
        tests: Sequence[TargetTest],
        limits: Limits,
        present: Set[str] | None = None,
    ) -> Request:
        closed = set(range(len(self._test_stubs)))
        if present is not None:
            closed |= self._composer.closed(present)
        return Request(verb, tests, self._composer.names, closed, limits)

    def _donor(self, text: str, base: Outline | None) -> Outline:
        return base if base and base.source == text.encode() else self._dialect.donor_outline(text, base)

    def _with_probed_stubs(self, path: str, text: str, keys: Collection[str]) -> Text:
        edits = []
        for function in (file := self._dialect.language.outline(text)).functions if keys else ():
            if function.key in keys:
                edits += self._dialect.probed_stub(Placed(path, file, function), len(self._test_stubs))
                self._test_stubs.append(function.key)
        return self._dialect.lines.text(path, text.encode(), edits)

    def _amend(self, pairing: Pairing) -> Pairing:
        """Builds the hollow program, with each amendment that it can bear."""

        def build(chosen: Sequence[Amendment]) -> Blamed[Amendment]:
            self._hollow = frame.hollow_program(self._dialect, pairing.base, chosen)
            errors = self._builder.build_hollow(self._hollow, self._tests)
            return [(error, [each for each in chosen if each is origin(self._hollow, error)]) for error in errors]

        proposed = frame.amendments(self._dialect, pairing)
        refused = find_faults(proposed, build)
        self.notes += [f"Left out {each.description}: {errors[0].message}" for each, errors in refused.items()]
        edits = frame.edits_by_path(each for each in proposed if each not in refused)
        outline = self._dialect.language.outline
        amended = {path: outline(apply(pairing.base[path].source, edits[path]).decode()) for path in edits}
        return Pairing({**pairing.base, **amended}, pairing.donor) if amended else pairing
