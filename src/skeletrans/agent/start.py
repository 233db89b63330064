"""Reads a source and writes the first version of its translation: all that needs no model."""

from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from tempfile import TemporaryDirectory

from skeletrans.agent.checkpoint import PROGRESS_FILE, load_progress
from skeletrans.agent.generation import Generator, Recipe
from skeletrans.agent.pair import Pair, Program
from skeletrans.agent.port import open_port
from skeletrans.core.base import BASE_FILE, LINK_FILE, Link
from skeletrans.core.dossier import DOSSIER_FILE, Dossier, load_dossier
from skeletrans.core.draft import Draft
from skeletrans.core.errors import SkeletransError
from skeletrans.core.output import check_output, write_output
from skeletrans.core.progress import progress
from skeletrans.core.translator import Translator
from skeletrans.core.workspace import State, Workspace, to_json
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


class _Foreign(Exception):
    """The supplied skeleton is not one that we wrote for this source."""


@dataclass
class Start:
    out: Path
    compiler: Compiler
    recipe: Recipe
    skeleton: Path | None
    sandbox: bool
    notes: list[str] = field(default_factory=list)

    def write(self, source: Source, link: Link | None = None) -> set[str]:
        """Returns the paths whose contents changed. With a `link`, the translation can be updated."""
        inputs = fingerprint([*source.contents(), *self.recipe.mappings, *self._skeleton_contents()])
        if self._resumes(inputs):
            progress.info("Continuing with the translation in %s", self.out)
            return set()
        if not (program := source.program):
            self.notes.append(f"The rules were not used, because the source does not build. {source.fault}")
        if self.skeleton and (self.recipe.only_tests or _has_only_tests(self.skeleton)):
            return self._adopt_tests(source, self.skeleton, inputs)
        if not program:
            return self._adopt(source.pair.untyped_dossier(source.root), None, inputs)
        try:
            if self.skeleton and not Workspace(self.skeleton).state_file.is_file():
                raise _Foreign
            generated = Generator(source.pair, self.compiler, self.recipe).run(program, adapt=self._supplied)
        except _Foreign:
            translated = program.translate(self.recipe.mappings, program.trace)
            return self._adopt(translated.dossier(), translated.rules(), inputs)
        state, generated.dossier.inputs = generated.state, inputs
        records = {LINK_FILE: to_json(link), BASE_FILE: generated.base.to_json(state.skeleton)} if link else {}
        changed = self._write(generated.files, state, generated.dossier, records)
        fit_to_machine(self.out, state.target)
        return changed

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
        if dossier.inputs != inputs or (dossier.rules_first and not self.recipe.rules_first) or self.recipe.only == []:
            raise SkeletransError(
                f"{self.out} holds accepted answers, and was made from another source or with other options. "
                "Name another folder."
            )
        return True

    def _supplied(self, draft: Draft) -> Draft:
        if not self.skeleton:
            return draft
        from skeletrans.agent.supplied import own_draft

        if not (supplied := own_draft(self.skeleton, draft)):
            raise _Foreign
        return supplied

    def _adopt(self, dossier: Dossier, rules: Translator | None, inputs: str) -> set[str]:
        from skeletrans.agent.supplied import adopt, offer_rules

        assert self.skeleton
        progress.info("Matching the functions of %s", self.skeleton)
        dossier.inputs, dossier.rules_first = inputs, self.recipe.rules_first
        printed = defaultdict(list)
        if rules and self.recipe.rules_first:
            for path, source in dossier.counterparts.items():
                printed[source].append(rules.propose(path, [], {}).text)
        changed = self._write(*adopt(self.skeleton, dossier, self.compiler, self.sandbox), dossier, {})
        if printed:
            with open_port(self.out, self.compiler, self.sandbox) as port:
                offer_rules(port, printed)
        return changed

    def _adopt_tests(self, source: Source, folder: Path, inputs: str) -> set[str]:
        from skeletrans.agent.given_suite import read_suite
        from skeletrans.agent.given_tests import adopt_suite

        if source.pair.target != "java":
            raise SkeletransError(f"Only a Python project can be translated for the tests alone in {folder}.")
        suite = read_suite(folder)
        generated = Generator(source.pair, self.compiler, self.recipe).run(source.program) if source.program else None
        dossier = generated.dossier if generated else source.pair.untyped_dossier(source.root)
        dossier.inputs, dossier.rules_first = inputs, self.recipe.rules_first
        self.notes += suite.notes
        return self._write(*adopt_suite(suite, generated, dossier, self.compiler, self.sandbox), dossier, {})

    def _write(self, files: dict[str, bytes], state: State, dossier: Dossier, records: dict[str, bytes]) -> set[str]:
        dossier.supplied = bool(self.skeleton)
        outdated = dict.fromkeys((PROGRESS_FILE, LINK_FILE, BASE_FILE))
        return write_output(self.out, files, state, {**outdated, **records, DOSSIER_FILE: to_json(dossier)})


def _has_only_tests(folder: Path) -> bool:
    return (folder / "pom.xml").is_file() and not any(folder.glob("src/main/**/*.java"))


def fit_to_machine(out: Path, target: str) -> None:
    """Writes what a project needs here and version control ignores."""
    if target == "csharp":
        write_local_override(out)
