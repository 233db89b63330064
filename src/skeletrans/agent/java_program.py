"""A Java project that javac has read, and the rules' version of it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

from skeletrans.agent.dossiers import typed_dossier, vacuous_in_source
from skeletrans.agent.pair import Earlier, Translated
from skeletrans.core.dossier import Dossier
from skeletrans.core.draft import Draft
from skeletrans.core.trace import Trace
from skeletrans.core.translator import Translator
from skeletrans.instrument.history import TEST_SECONDS
from skeletrans.instrument.java import trace_tests
from skeletrans.languages.java.frontend import Analysis, analyze
from skeletrans.languages.java.reader import read_project
from skeletrans.languages.targeting.compiler import Compiler
from skeletrans.rules.java_csharp.engine import Translation, translate_program, unmapped_apis
from skeletrans.rules.java_csharp.library import Library
from skeletrans.rules.java_csharp.translator import RulesTranslator
from skeletrans.skeleton.csharp import build_skeleton


class JavaProgram:
    def __init__(self, root: Path, scratch: Path, sandbox: bool) -> None:
        self._scratch, self._sandbox = scratch, sandbox
        self._analysis = analyze(read_project(root), scratch, sandbox)
        self.root = self._analysis.project.root

    def contents(self) -> list[Path | str]:
        project = self._analysis.project
        folders = (*project.main.resource_folders, *project.tests.resource_folders)
        resources = [file for folder in folders for file in sorted(folder.rglob("*")) if file.is_file()]
        return [*(part for file in self._analysis.files for part in (file.path, file.text)), *resources]

    def trace(self, earlier: Earlier | None = None, timeout: float | None = None) -> Trace:
        return trace_tests(self._analysis, self._scratch, self._sandbox, timeout or TEST_SECONDS)

    def translate(self, mappings: Sequence[Path], trace: Callable[[], Trace]) -> Translated:
        return _Translated(self._analysis, translate_program(self._analysis, Library(mappings)))

    def vacuous_tests(self) -> list[str] | None:
        return vacuous_in_source(self._analysis, self._scratch, self._sandbox)


@dataclass(frozen=True)
class _Translated:
    analysis: Analysis
    translation: Translation

    def dossier(self) -> Dossier:
        return typed_dossier(self.analysis, self.translation)

    def draft(self, compiler: Compiler) -> Draft:
        return build_skeleton(self.analysis, self.translation, compiler)

    def rules(self) -> Translator:
        return RulesTranslator(self.translation)

    def declined(self) -> set[str]:
        members = (member for file in self.translation.files.values() for member in file.all_members())
        return {unit for member in members if member.declined for unit in member.units}

    def unmapped(self) -> list[tuple[str, int]]:
        return unmapped_apis(self.translation)
