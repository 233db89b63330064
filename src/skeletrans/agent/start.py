"""Reads a source and writes the first version of its translation: all that needs no model."""

from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from tempfile import TemporaryDirectory

from skeletrans.agent.checkpoint import PROGRESS_FILE, load_progress
from skeletrans.agent.pair import Pair, Program, Translated
from skeletrans.agent.port import open_port
from skeletrans.core.dossier import Dossier, load_dossier
from skeletrans.core.draft import Draft
from skeletrans.core.errors import SkeletransError
from skeletrans.core.output import check_output, write_output
from skeletrans.core.progress import progress
from skeletrans.core.trace import Trace
from skeletrans.core.translator import Abstainer
from skeletrans.core.workspace import State, Workspace
from skeletrans.languages.csharp.solution import write_local_override
from skeletrans.languages.targeting.compiler import Compiler
from skeletrans.toolchain.cache import fingerprint


@dataclass(frozen=True)
class Source:
    pair: Pair
    root: Path
    scratch: Path
    program: Program | None  # A supplied skeleton can be filled from a source that does not build.
    fault: str = ""

    def contents(self) -> list[Path | str]:
        if not self.program:
            return [part for item in self.pair.untyped_dossier(self.root).files.items() for part in item]
        return self.program.contents()


@contextmanager
def read_source(
    pair: Pair, root: Path, out: Path | None, sandbox: bool, skeleton: Path | None = None
) -> Iterator[Source]:
    if skeleton and not skeleton.is_dir():
        raise SkeletransError(f"{skeleton} is not a folder.")
    if out:
        check_output(out, root, *([skeleton.resolve()] if skeleton else []))
    progress.info("Reading %s", root.name)
    with TemporaryDirectory(prefix="skeletrans-") as folder:
        scratch = Path(folder).resolve()
        try:
            opened = Source(pair, root, scratch, pair.read(root, scratch, sandbox))
        except SkeletransError as error:
            if not skeleton:
                raise
            opened = Source(pair, root, scratch, None, str(error))
        if out and opened.program:
            check_output(out, opened.program.root)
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
    traced: bool = True
    notes: list[str] = field(default_factory=list)

    def write(self, source: Source) -> set[str]:
        """Returns the paths whose contents changed."""
        inputs = fingerprint([*source.contents(), *self.mappings, *self._skeleton_contents()])
        if self._resumes(inputs):
            progress.info("Continuing with the translation in %s", self.out)
            return set()
        if not (program := source.program):
            self.notes.append(f"The rules were not used, because the source does not build. {source.fault}")
            return self._adopt(source.pair.untyped_dossier(source.root), None, inputs)
        is_foreign = self.skeleton and not Workspace(self.skeleton).state_file.is_file()
        with ThreadPoolExecutor(1) as background:
            tracing = None
            if self.traced and not is_foreign:
                progress.info("Running the source's tests")
                tracing = background.submit(program.trace)
            translated = program.translate(self.mappings, tracing.result if tracing else program.trace)
            dossier = translated.dossier()
            if is_foreign or not (draft := self._draft(translated)):
                return self._adopt(dossier, translated, inputs)
            frozen = dict(draft.code)
            from skeletrans.agent.graph import fill  # LangGraph takes most of a second to load.

            fill(draft, translated.rules() if self.rules_first else Abstainer(), self.compiler)
            state = state_of(source.pair, draft, frozen, tracing.result() if tracing else None)
        if self.assisted and any(unit.in_tests and unit.status == "untranslated" for unit in state.units):
            dossier.vacuous_tests = program.vacuous_tests()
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

    def _draft(self, translated: Translated) -> Draft | None:
        progress.info("Building the skeleton")
        draft = translated.draft(self.compiler)
        if not self.skeleton:
            return draft
        from skeletrans.agent.supplied import own_draft

        return own_draft(self.skeleton, draft)

    def _adopt(self, dossier: Dossier, translated: Translated | None, inputs: str) -> set[str]:
        from skeletrans.agent.supplied import adopt, offer_rules

        assert self.skeleton
        progress.info("Matching the functions of %s", self.skeleton)
        dossier.inputs, dossier.rules_first = inputs, self.rules_first
        printed = {}
        if translated and self.rules_first:
            rules = translated.rules()
            printed = {source: rules.propose(path, [], {}).text for path, source in dossier.counterparts.items()}
        changed = write_translation(
            self.out, *adopt(self.skeleton, dossier, self.compiler, self.sandbox), dossier, ours=False
        )
        if printed:
            with open_port(self.out, self.compiler, self.sandbox) as port:
                offer_rules(port, printed)
        return changed


def would_lose_work(out: Path) -> SkeletransError:
    return SkeletransError(
        f"{out} holds accepted answers, and was made from another source or with other options. Name another folder."
    )


def state_of(pair: Pair, draft: Draft, frozen: dict[str, str], traced: Trace | None) -> State:
    if traced:
        tests = draft.target_tests(traced.tests)
    else:
        tests = {f"{owner}#{method}": target for (owner, method), target in draft.test_methods.items()}
    return State(pair.target, list(draft.units.values()), traced or Trace([], []), tests, frozen, {})


def write_translation(
    out: Path, files: dict[str, bytes], state: State, dossier: Dossier, ours: bool = True
) -> set[str]:
    changed = write_output(out, files, state)
    dossier.save(out)
    (out / PROGRESS_FILE).unlink(missing_ok=True)
    if ours and state.target == "csharp":
        write_local_override(out)
    return changed
