"""Makes all of a translation that needs no model, in memory. What an earlier run checked is not checked again."""

from collections.abc import Callable, Collection, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from pathlib import Path

from skeletrans.agent.pair import Earlier, Pair, Program
from skeletrans.agent.selection import deferred_units
from skeletrans.core.base import Base, Memory, as_text
from skeletrans.core.dossier import Dossier
from skeletrans.core.draft import Draft
from skeletrans.core.progress import progress
from skeletrans.core.trace import Trace
from skeletrans.core.translator import Abstainer, Translator
from skeletrans.core.units import Diagnostic
from skeletrans.core.workspace import State
from skeletrans.languages.targeting.compiler import Compiler, Host
from skeletrans.languages.targets import TARGETS
from skeletrans.skeleton.filling import FileFilling
from skeletrans.toolchain.cache import fingerprint


@dataclass(frozen=True)
class Recipe:
    mappings: Sequence[Path] = ()
    rules_first: bool = True
    only: list[str] | None = None  # Patterns. With none at all, the result is the skeleton.
    traced: bool = True
    assisted: bool = False  # A model or an outside translator will be given what is left.
    named: Sequence[str] = ()  # The patterns that were just given, and so must match something.
    only_tests: bool = False  # Of the supplied project, only the pom and the tests are taken.


@dataclass(frozen=True)
class Generated:
    files: dict[str, bytes]
    state: State
    dossier: Dossier
    base: Base


@dataclass
class Generator:
    pair: Pair
    compiler: Compiler
    recipe: Recipe
    earlier: Earlier | None = None
    base: Base | None = None
    _memory: Memory = field(default_factory=Memory)

    def run(self, program: Program, adapt: Callable[[Draft], Draft] = lambda draft: draft) -> Generated:
        recipe = self.recipe
        with ThreadPoolExecutor(1) as background:
            tracing = background.submit(program.trace, self.earlier) if recipe.traced else None
            translated = program.translate(recipe.mappings, tracing.result if tracing else program.trace)
            dossier = translated.dossier()
            progress.info("Building the skeleton")
            known = self.base.memory.checks if self.base else {}
            draft = adapt(translated.draft(_Remembering(self.compiler, known, self._memory.checks)))
            dossier.rules_first = recipe.rules_first
            left = deferred_units(dossier, draft.units.values(), recipe.only, recipe.named)
            dossier.deferred = left if recipe.only else []  # A bare skeleton is open to any translator.
            frozen = dict(draft.code)
            self._fill(draft, translated.rules() if recipe.rules_first else Abstainer(), set(left))
            trace = tracing.result() if tracing else None
        units = list(draft.units.values())
        if recipe.assisted and any(unit.in_tests and unit.status == "untranslated" for unit in units):
            before = self.earlier.dossier.vacuous_tests if self.earlier else None
            dossier.vacuous_tests = program.vacuous_tests() if self._gains_open_tests(draft, dossier) else before
        tests = {f"{owner}#{method}": target for (owner, method), target in draft.test_methods.items()}
        tests = draft.target_tests(trace.tests) if trace else tests
        texts = draft.code | {path: as_text(data) for path, data in draft.assets.items()}
        state = State(self.pair.target, units, trace or Trace([], []), tests, frozen, {})
        return Generated(draft.files(), state, dossier, Base(frozen, texts, texts, {}, self._memory))

    def _gains_open_tests(self, draft: Draft, dossier: Dossier) -> bool:
        """Finding the source's vacuous tests takes a whole run of them, and only serves to judge new test code."""
        before = self.earlier.dossier.units if self.earlier else {}
        return any(
            unit.id not in before or before[unit.id].fingerprint != dossier.units[unit.id].fingerprint
            for unit in draft.units.values()
            if unit.in_tests and unit.status == "untranslated"
        )

    def _fill(self, draft: Draft, translator: Translator, deferred: set[str]) -> None:
        lexicon = TARGETS[self.pair.target].lexicon
        tests = {unit.file for unit in draft.units.values() if unit.in_tests}
        declarations = fingerprint(
            " ".join(lexicon.without_comments(text.encode()).decode().split())
            for path, text in draft.code.items()
            if path not in tests
        )
        questions = {}
        for path in draft.code.keys() - tests:
            if (units := draft.open_units(path)) and not any(unit.id in deferred for unit in units):
                proposal = translator.propose(path, units, {})
                excerpts = (f"{unit.id}\0{draft.excerpts[unit.id]}" for unit in units)
                parts = [declarations, path, draft.code[path], proposal.text, repr(proposal.declined), *excerpts]
                questions[path] = fingerprint(parts), units
        due = [path for path in sorted(questions) if not self._recall(draft, path, questions[path][0], translator)]
        if self.base:
            for path in due:
                FileFilling(draft, path, translator, self.compiler).run()
        elif due:
            from skeletrans.agent.graph import fill  # LangGraph takes most of a second to load.

            fill(draft, translator, self.compiler, due)
        for question, units in sorted(questions.values(), key=lambda each: each[0]):
            self._memory.fillings[question] = {unit.id: unit.reason for unit in units if unit.reason}

    def _recall(self, draft: Draft, path: str, question: str, translator: Translator) -> bool:
        """Fills a file as it was filled before, if nothing that decides that has changed."""
        if not self.base or (reasons := self.base.memory.fillings.get(question)) is None:
            return False
        for unit in draft.open_units(path):
            unit.reason = reasons.get(unit.id, "")
            unit.status = "untranslated" if unit.reason else translator.status
        draft.code[path] = self.base.generated[path]
        return True


class _Remembering(Compiler):
    def __init__(
        self, compiler: Compiler, known: Mapping[str, list[Diagnostic]], asked: dict[str, list[Diagnostic]]
    ) -> None:
        super().__init__()
        self._compiler, self._known, self._asked = compiler, known, asked

    def check(self, files: Mapping[str, str], only: Collection[str] | None = None) -> list[Diagnostic]:
        question = fingerprint(
            [repr(only and sorted(only)), *(part for item in sorted(files.items()) for part in item)]
        )
        errors = self._known[question] if question in self._known else self._compiler.check(files, only)
        self._asked[question] = errors
        return list(errors)

    def _launch(self) -> tuple[Host, bytes]:
        raise NotImplementedError("The compiler behind it is already running.")
