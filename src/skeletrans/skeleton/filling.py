"""Puts a translator's proposals into one file, keeping only what compiles."""

from collections import defaultdict

from skeletrans.core.draft import Draft
from skeletrans.core.translator import Proposal, Translator
from skeletrans.core.units import Diagnostic, PortedUnit
from skeletrans.languages.targeting.compiler import Compiler
from skeletrans.languages.targets import language_of

MAX_ATTEMPTS = 4  # For each unit.


class FileFilling:
    """Call `translate` and `compile` in turn until the file is clean, and then `accept`."""

    def __init__(self, draft: Draft, path: str, translator: Translator, compiler: Compiler) -> None:
        self._draft, self._path, self._translator, self._compiler = draft, path, translator, compiler
        self._language = language_of(path)
        self._units = draft.open_units(path)
        self._reasons: dict[str, str] = {}
        self._errors: dict[str, list[Diagnostic]] = {}
        self._failures: dict[str, int] = defaultdict(int)
        self._proposal = Proposal("")
        self._candidate = draft.code[path]

    @property
    def _offered(self) -> list[PortedUnit]:
        return [unit for unit in self._units if unit.id not in self._reasons]

    def translate(self) -> None:
        self._proposal = self._translator.propose(self._path, self._offered, self._errors)
        for unit in self._offered:
            if unit.id in self._proposal.declined:
                self._give_up(unit, self._proposal.declined[unit.id])

    def _give_up(self, unit: PortedUnit, reason: str) -> None:
        """Units that share a function stand or fall together."""
        for other in self._offered:
            if not set(other.fragments).isdisjoint(unit.fragments):
                self._reasons[other.id] = reason

    def compile(self, checked: str | None = None) -> bool:
        """Whether the file is clean. `checked` is a proposal that is already known to compile."""
        keys = {key for unit in self._offered for key in unit.fragments}
        self._candidate = self._language.graft(self._draft.code[self._path], self._proposal.text, keys)
        due = keys and self._proposal.text != checked
        found = (
            self._compiler.check({**self._draft.code, self._path: self._candidate}, only=[self._path]) if due else []
        )
        self._errors = self._blame(found)
        for unit in self._offered:
            if errors := self._errors.get(unit.id):
                self._failures[unit.id] += 1
                if self._failures[unit.id] >= MAX_ATTEMPTS:
                    self._give_up(unit, f"It does not compile: {errors[0].code} {errors[0].message}")
        return not found

    def _blame(self, found: list[Diagnostic]) -> dict[str, list[Diagnostic]]:
        """An error in an added helper belongs to the function above it, which brought it along."""
        if not found:
            return {}
        owners = defaultdict(list)
        for unit in self._offered:
            for key in unit.fragments:
                owners[key].append(unit)
        file = self._language.outline(self._candidate)
        starts = [
            (file.source.count(b"\n", 0, function.start) + 1, function.key)
            for function in file.functions
            if function.key in owners
        ]
        blamed = defaultdict(list)
        for error in found:
            above = max((start for start in starts if start[0] <= error.line), default=(0, ""))[1]
            for unit in owners.get(error.function or "") or owners.get(above) or self._offered:
                blamed[unit.id].append(error)
        return blamed

    def accept(self) -> None:
        for unit in self._units:
            unit.reason = self._reasons.get(unit.id, "")
            unit.status = "untranslated" if unit.reason else self._translator.status
        left = {key: unit for unit in reversed(self._units) if unit.reason for key in unit.fragments}
        sources = {unit.fragments[0]: self._draft.excerpts[unit.id] for unit in left.values()}
        reasons = {key: unit.reason for key, unit in left.items()}
        self._draft.code[self._path] = (
            self._language.stub(self._candidate, reasons, sources) if left else self._candidate
        )

    def run(self, checked: str | None = None) -> None:
        self.translate()
        while not self.compile(checked):
            self.translate()
        self.accept()
