"""Reads a source and writes the first version of its translation: all that needs no model."""

from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from tempfile import TemporaryDirectory

from skeletrans.agent.checkpoint import PROGRESS_FILE, load_progress
from skeletrans.agent.dossiers import typed_dossier, untyped_dossier, vacuous_in_source
from skeletrans.agent.port import open_port
from skeletrans.core.dossier import Dossier, load_dossier
from skeletrans.core.draft import Draft
from skeletrans.core.errors import SkeletransError
from skeletrans.core.output import check_output, write_output
from skeletrans.core.progress import progress
from skeletrans.core.trace import Trace
from skeletrans.core.translator import Abstainer
from skeletrans.core.workspace import State, Workspace
from skeletrans.languages.csharp.compiler import Compiler
from skeletrans.languages.csharp.solution import write_local_override
from skeletrans.languages.java.frontend import Analysis, analyze
from skeletrans.languages.java.reader import open_source, read_project
from skeletrans.rules.java_csharp.engine import Translation, translate_program
from skeletrans.rules.java_csharp.library import Library
from skeletrans.rules.java_csharp.translator import RulesTranslator
from skeletrans.skeleton.csharp import build_skeleton
from skeletrans.toolchain.cache import fingerprint


@dataclass(frozen=True)
class Source:
    root: Path
    scratch: Path
    analysis: Analysis | None  # A supplied skeleton can be filled from a source that does not build.
    fault: str = ""

    def contents(self) -> list[Path | str]:
        if not self.analysis:
            return [part for item in untyped_dossier(self.root).files.items() for part in item]
        project = self.analysis.project
        folders = (*project.main.resource_folders, *project.tests.resource_folders)
        resources = [file for folder in folders for file in sorted(folder.rglob("*")) if file.is_file()]
        return [*(part for file in self.analysis.files for part in (file.path, file.text)), *resources]


@contextmanager
def opened_source(
    source: str | Path, out: Path | None, sandbox: bool, skeleton: Path | None = None
) -> Iterator[Source]:
    if skeleton and not skeleton.is_dir():
        raise SkeletransError(f"{skeleton} is not a folder.")
    with open_source(str(source)) as root, TemporaryDirectory(prefix="skeletrans-") as folder:
        if out:
            check_output(out, root, *([skeleton.resolve()] if skeleton else []))
        progress.info("Reading %s", root.name)
        scratch = Path(folder).resolve()
        try:
            project = read_project(root)
            if out:
                check_output(out, project.root)
            opened = Source(root, scratch, analyze(project, scratch, sandbox))
        except SkeletransError as error:
            if not skeleton:
                raise
            opened = Source(root, scratch, None, str(error))
        yield opened


@dataclass
class Start:
    out: Path
    compiler: Compiler
    rules_first: bool
    assisted: bool
    skeleton: Path | None
    mappings: Sequence[Path]
    sandbox: bool
    tracer: Callable[[Analysis, Path, bool], Trace] | None
    notes: list[str] = field(default_factory=list)

    def write(self, source: Source) -> set[str]:
        """Returns the paths whose contents changed."""
        library = Library(self.mappings)
        inputs = fingerprint([*source.contents(), *self.mappings, *self._skeleton_contents()])
        if self._resumes(inputs):
            progress.info("Continuing with the translation in %s", self.out)
            return set()
        if not (analysis := source.analysis):
            self.notes.append(f"The rules were not used, because the source does not build. {source.fault}")
            return self._adopt(untyped_dossier(source.root), None, inputs)
        is_foreign = self.skeleton and not Workspace(self.skeleton).state_file.is_file()
        with ThreadPoolExecutor(1) as background:
            tracing = None
            if self.tracer and not is_foreign:
                progress.info("Running the source's tests")
                tracing = background.submit(self.tracer, analysis, source.scratch, self.sandbox)
            translation = translate_program(analysis, library)
            dossier = typed_dossier(analysis, translation)
            if is_foreign or not (draft := self._draft(analysis, translation)):
                return self._adopt(dossier, translation, inputs)
            frozen = dict(draft.code)
            from skeletrans.agent.graph import fill  # LangGraph takes most of a second to load.

            fill(draft, RulesTranslator(translation) if self.rules_first else Abstainer(), self.compiler)
            state = state_of(draft, frozen, tracing.result() if tracing else None)
        if self.assisted and any(unit.in_tests and unit.status == "untranslated" for unit in state.units):
            dossier.vacuous_tests = vacuous_in_source(analysis, source.scratch, self.sandbox)
        dossier.inputs, dossier.rules_first = inputs, self.rules_first
        return write_translation(self.out, draft.files(), state, dossier)

    def _skeleton_contents(self) -> list[str]:
        if not self.skeleton:
            return []
        from skeletrans.agent.supplied import skeleton_files

        return [repr(item) for item in skeleton_files(self.skeleton).items()]

    def _resumes(self, inputs: str) -> bool:
        """Once a translation holds answers, it is carried on and never written afresh."""
        if not load_progress(self.out).answered:
            return False
        dossier = load_dossier(self.out)
        if dossier.inputs != inputs or (dossier.rules_first and not self.rules_first):
            raise would_lose_work(self.out)
        return True

    def _draft(self, analysis: Analysis, translation: Translation) -> Draft | None:
        progress.info("Building the skeleton")
        draft = build_skeleton(analysis, translation, self.compiler)
        if not self.skeleton:
            return draft
        from skeletrans.agent.supplied import own_draft

        return own_draft(self.skeleton, draft)

    def _adopt(self, dossier: Dossier, translation: Translation | None, inputs: str) -> set[str]:
        from skeletrans.agent.supplied import adopt, offer_rules

        assert self.skeleton
        progress.info("Matching the functions of %s", self.skeleton)
        dossier.inputs, dossier.rules_first = inputs, self.rules_first
        changed = write_translation(
            self.out, *adopt(self.skeleton, dossier, self.compiler, self.sandbox), dossier, ours=False
        )
        if translation and self.rules_first:
            with open_port(self.out, self.compiler, self.sandbox) as port:
                offer_rules(port, translation)
        return changed


def would_lose_work(out: Path) -> SkeletransError:
    return SkeletransError(
        f"{out} holds accepted answers, and was made from another source or with other options. Name another folder."
    )


def state_of(draft: Draft, frozen: dict[str, str], traced: Trace | None) -> State:
    if traced:
        tests = draft.target_tests(traced.tests)
    else:
        tests = {f"{owner}#{method}": target for (owner, method), target in draft.test_methods.items()}
    return State("csharp", list(draft.units.values()), traced or Trace([], []), tests, frozen, {})


def write_translation(
    out: Path, files: dict[str, bytes], state: State, dossier: Dossier, ours: bool = True
) -> set[str]:
    changed = write_output(out, files, state)
    dossier.save(out)
    (out / PROGRESS_FILE).unlink(missing_ok=True)
    if ours:
        write_local_override(out)
    return changed
