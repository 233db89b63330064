"""The last verdicts on a translation, kept with it, and which of them a change leaves standing."""

from contextlib import suppress
from functools import cached_property
from pathlib import Path

import msgspec
from msgspec import Struct

from skeletrans.core.journal import digest
from skeletrans.core.source import is_incidental, project_files
from skeletrans.core.trace import TracedTest
from skeletrans.core.verdicts import Result
from skeletrans.core.workspace import STATE_FILE, STATE_FOLDER, State, Workspace, write_atomically
from skeletrans.eval.impact import Summary, affected_functions, summarize
from skeletrans.eval.plan import Known
from skeletrans.eval.verdict_cache import Pass
from skeletrans.languages.csharp.solution import LOCAL_OVERRIDE
from skeletrans.languages.targets import TARGETS
from skeletrans.toolchain.cache import fingerprint

_FILE = f"{STATE_FOLDER}/verdicts.json"


class _Entries(Struct):
    everything: str  # A fingerprint of the project and our state.
    surroundings: str  # Of the files that are not code.
    skeleton: str
    files: dict[str, Summary]
    questions: dict[str, str]  # By test id, a fingerprint of what was run.
    result: Result  # Without the lists of each test's functions,
    reached: list[list[int]]  # which are here as places in the result's own list.

    def __post_init__(self) -> None:
        places = set(range(len(self.result.functions)))
        if len(self.reached) != len(self.result.tests) or not all(map(places.issuperset, self.reached)):
            raise ValueError("The lists of functions do not fit the result.")


class Ledger:
    """It reads the project once, so make it before scoring: an edit made meanwhile must not get these verdicts."""

    def __init__(self, out: Path) -> None:
        self._out = out
        self._files = {
            name: (out / name).read_bytes()
            for name in sorted(project_files(out))
            if not is_incidental(name) and name != LOCAL_OVERRIDE and (out / name).is_file()
        }
        # Git may change the line ends of any file.
        self._digests = {name: digest(data.replace(b"\r\n", b"\n")) for name, data in self._files.items()}
        state = digest((out / STATE_FILE).read_bytes().replace(b"\r\n", b"\n"))
        self._everything = fingerprint([state, repr(self._digests)])
        self._entries: _Entries | None = None
        with suppress(OSError, ValueError, msgspec.DecodeError):
            self._entries = msgspec.json.decode((out / _FILE).read_bytes(), type=_Entries)

    def result(self) -> Result | None:
        """The last one, if nothing at all has changed."""
        if not self._entries or self._entries.everything != self._everything:
            return None
        result = self._entries.result
        for test, places in zip(result.tests, self._entries.reached, strict=True):
            test.functions, test.cached = [result.functions[place].id for place in places], test.engine is not None
        result.name = self._out.resolve().name
        return result

    def known(self) -> Known:
        known, entries = Known(), self._entries
        if not entries or entries.surroundings != self._surroundings:
            return known
        affected = affected_functions(TARGETS[self._state.target], entries.files, self._summaries, self._code)
        fragments = {unit.id: unit.fragments for unit in self._state.units}
        unsure = {unit for unit, keys in fragments.items() if affected is None or not affected.isdisjoint(keys)}
        before, now = (
            {path: file.declarations for path, file in side.items()} for side in (entries.files, self._summaries)
        )
        scored = {unit.id for unit in self._state.units if not unit.in_tests and unit.status != "untranslated"}
        known.builds = before == now and unsure <= scored and not entries.result.whole_errors
        for verdict in entries.result.tests:
            question, units = self._questions.get(verdict.id, ("", set()))
            if verdict.status != "passed" or not verdict.engine or entries.questions.get(verdict.id) != question:
                continue
            if entries.skeleton == self._skeleton:
                known.vacuous[verdict.id] = verdict.vacuous
            gone = not fragments.keys() >= set(verdict.untraced)
            if (
                affected is not None
                and not verdict.flaky
                and not gone
                and unsure.isdisjoint([*units, *verdict.untraced])
            ):
                entered = {key: "" for unit in verdict.untraced for key in fragments[unit]}
                known.passes[verdict.id] = Pass(entered, verdict.vacuous, verdict.engine)
        return known

    def record(self, result: Result) -> None:
        places = {function.id: place for place, function in enumerate(result.functions)}
        bare = msgspec.structs.replace(
            result,
            tests=[msgspec.structs.replace(test, functions=[], cached=False) for test in result.tests],
            functions=[msgspec.structs.replace(function, changed=False) for function in result.functions],
            summary=msgspec.structs.replace(result.summary, model_calls=0),
            name="",
            usage=None,
        )
        reached = [[places[unit] for unit in test.functions] for test in result.tests]
        questions = {test: question for test, (question, _) in self._questions.items()}
        entries = _Entries(
            self._everything, self._surroundings, self._skeleton, self._summaries, questions, bare, reached
        )
        with suppress(OSError):  # A read-only project can still be scored.
            write_atomically(self._out / _FILE, msgspec.json.encode(entries) + b"\n")

    @cached_property
    def _state(self) -> State:
        return Workspace(self._out).load()

    @cached_property
    def _code(self) -> dict[str, str]:
        """As it is scored: the tests are the skeleton's."""
        state, suffix = self._state, TARGETS[self._state.target].suffix
        code = {
            name: data.decode("utf-8-sig", "replace") for name, data in self._files.items() if name.endswith(suffix)
        }
        return code | {unit.file: state.skeleton[unit.file] for unit in state.units if unit.in_tests}

    @cached_property
    def _summaries(self) -> dict[str, Summary]:
        earlier = self._entries.files if self._entries else {}
        owned = {key for unit in self._state.units for key in unit.fragments}
        language = TARGETS[self._state.target]
        return {path: summarize(language, text, owned, earlier.get(path)) for path, text in self._code.items()}

    @cached_property
    def _surroundings(self) -> str:
        return fingerprint(f"{name}{each}" for name, each in self._digests.items() if name not in self._code)

    @cached_property
    def _skeleton(self) -> str:
        return fingerprint(self._state.skeleton.values())

    @cached_property
    def _questions(self) -> dict[str, tuple[str, set[str]]]:
        """For each test, a fingerprint of what is run, and the units that it was traced to."""
        tests = {test.id: test for test in self._state.trace.tests}

        def question(test: TracedTest) -> tuple[str, set[str]]:
            sequence = [*(tests[name] for name in test.after if name in tests), test]
            units = [unit for each in sequence for unit in each.units]
            targets = [self._state.tests.get(each.id) for each in sequence]
            return fingerprint([repr((targets, test.outcome, test.flaky)), " ".join(units)]), set(units)

        return {name: question(test) for name, test in tests.items()}
