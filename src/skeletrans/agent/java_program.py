"""A Java project that javac has read, and the rules' version of it."""

import os
from collections.abc import Callable, Mapping, Sequence, Set
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

from skeletrans.agent.dossiers import typed_dossier, vacuous_in_source
from skeletrans.agent.pair import Earlier, Translated
from skeletrans.core.dossier import Dossier
from skeletrans.core.draft import Draft
from skeletrans.core.source import is_incidental, project_files
from skeletrans.core.trace import Trace
from skeletrans.core.translator import Translator
from skeletrans.instrument.history import TEST_SECONDS
from skeletrans.instrument.java import trace_tests
from skeletrans.instrument.retracing import reusable
from skeletrans.languages.java.fingerprints import Fingerprints, fingerprints
from skeletrans.languages.java.frontend import Analysis, analyze
from skeletrans.languages.java.project import JavaProject
from skeletrans.languages.targeting.compiler import Compiler
from skeletrans.rules.java_csharp.engine import Translation, translate_program, unmapped_apis
from skeletrans.rules.java_csharp.library import Library
from skeletrans.rules.java_csharp.translator import RulesTranslator
from skeletrans.skeleton.csharp import build_skeleton
from skeletrans.toolchain.cache import fingerprint, fingerprint_files


class JavaProgram:
    def __init__(self, project: JavaProject, scratch: Path, sandbox: bool, texts: Mapping[Path, str] = {}) -> None:
        self._scratch, self._sandbox = scratch, sandbox
        self._analysis = analyze(project, scratch, sandbox, texts)
        self._fingerprints = fingerprints(self._analysis)
        self.root = project.root

    def as_of(self, files: Mapping[str, str], tests: Set[str]) -> "JavaProgram":
        """The same build with other sources, by their paths."""
        project = self._analysis.project
        texts = {Path(os.path.normpath(self.root / path)): text for path, text in files.items()}
        in_tests = {Path(os.path.normpath(self.root / path)) for path in tests}

        def with_sources(module: JavaProject) -> JavaProject:
            own = sorted(path for path in texts if module is project or path.is_relative_to(module.root))
            main = replace(module.main, sources=tuple(path for path in own if path not in in_tests))
            return replace(module, main=main, tests=replace(module.tests, sources=tuple(sorted(in_tests & {*own}))))

        earlier = replace(with_sources(project), modules=tuple(map(with_sources, project.modules)))
        return JavaProgram(earlier, self._scratch / "earlier", self._sandbox, texts)

    def contents(self) -> list[Path | str]:
        project = self._analysis.project
        folders = (*project.main.resource_folders, *project.tests.resource_folders)
        resources = [file for folder in folders for file in sorted(folder.rglob("*")) if file.is_file()]
        return [*(part for file in self._analysis.files for part in (file.path, file.text)), *resources]

    def trace(self, earlier: Earlier | None = None, timeout: float | None = None) -> Trace:
        kept = None
        if earlier and earlier.dossier.surroundings == self._surroundings:
            kept = reusable(self._analysis, self._fingerprints, earlier.dossier, earlier.trace)
        return trace_tests(self._analysis, self._scratch, self._sandbox, timeout or TEST_SECONDS, kept)

    def translate(self, mappings: Sequence[Path], trace: Callable[[], Trace]) -> Translated:
        translation = translate_program(self._analysis, Library(mappings))
        return _Translated(self._analysis, translation, self._fingerprints, self._surroundings)

    def vacuous_tests(self) -> list[str] | None:
        return vacuous_in_source(self._analysis, self._scratch, self._sandbox)

    @cached_property
    def _surroundings(self) -> str:
        """A test may open any file of the project."""
        project = self._analysis.project
        files = [self.root / name for name in project_files(self.root) if not is_incidental(name)]
        others = fingerprint_files((file for file in files if file.suffix != ".java"), self.root)
        return fingerprint(
            [others, repr((project.test_run, project.release, [jar.name for jar in project.tests.classpath]))]
        )


@dataclass(frozen=True)
class _Translated:
    analysis: Analysis
    translation: Translation
    fingerprints: Fingerprints
    surroundings: str

    def dossier(self) -> Dossier:
        dossier = typed_dossier(self.analysis, self.translation)
        for unit, origin in dossier.units.items():
            origin.fingerprint, origin.context = self.fingerprints.texts[unit], self.fingerprints.contexts[unit]
        dossier.shapes, dossier.surroundings = self.fingerprints.shapes, self.surroundings
        return dossier

    def draft(self, compiler: Compiler) -> Draft:
        return build_skeleton(self.analysis, self.translation, compiler)

    def rules(self) -> Translator:
        return RulesTranslator(self.translation)

    def declined(self) -> set[str]:
        members = (member for file in self.translation.files.values() for member in file.all_members())
        return {unit for member in members if member.declined for unit in member.units}

    def unmapped(self) -> list[tuple[str, int]]:
        return unmapped_apis(self.translation)
