"""A Java skeleton and a translation of it, ready to be scored."""

import os
from collections.abc import Iterator, Mapping, Sequence, Set
from contextlib import closing, contextmanager
from functools import partial

from skeletrans.core.units import Diagnostic
from skeletrans.core.verdicts import EngineName
from skeletrans.core.workspace import TargetTest
from skeletrans.languages.harness.subject import Code, SplicedSubject, scratch_folders
from skeletrans.languages.harness.workers import Workers
from skeletrans.languages.java.scoring import runner
from skeletrans.languages.java.scoring.builder import JavaBuilder
from skeletrans.languages.java.scoring.dialect import DIALECT
from skeletrans.languages.java.scoring.native import Maven
from skeletrans.languages.java.scoring.project import MavenProject, read_project
from skeletrans.languages.java.targeting.compiler import JavaCompiler
from skeletrans.languages.scoring import Attempt, Limits, Pool, Sources, Subject

_ALONE_SECONDS = 1.5  # A second JVM costs about as much as a hundred short tests.


@contextmanager
def open_subject(sources: Sources, compiler: JavaCompiler, pool: Pool) -> Iterator[Subject]:
    project = read_project(sources.skeleton)
    start = partial(runner.launch, project, pool.megabytes, pool.sandbox)
    with (
        scratch_folders() as (scratch, programs),
        closing(Workers(scratch, programs, start, pool, _patience())) as workers,
    ):
        builder = JavaBuilder(compiler, project, programs)
        native = Maven(project, builder, scratch, pool.sandbox)
        yield _JavaSubject(sources, _code(sources, project, pool.sandbox), DIALECT, builder, workers, native)


class _JavaSubject(SplicedSubject):
    """Java runs every initializer of a class, so a trace from another language lacks many functions.

    Finding them by one Maven build each would take minutes, so `native` is given them in advance.
    """

    def build(self, withheld: Set[str]) -> Mapping[str, list[Diagnostic]]:
        errors = super().build(withheld)
        # A constant is never entered, and yet a `case` label does not compile without it.
        self._free["native"] |= self._free["fast"].intersection(self._composer.constants)
        return errors

    def attempt(self, engine: EngineName, tests: Sequence[TargetTest], needed: Set[str], limits: Limits) -> Attempt:
        if engine == "native":
            needed = self._free["fast"].intersection(super().attempt("fast", tests, needed, limits).entered) | needed
        return super().attempt(engine, tests, needed, limits)


def _patience() -> float:
    """On a busy machine a second JVM has no core to run on, and helps only with tests that wait."""
    load = os.getloadavg()[0] / (os.cpu_count() or 1)
    return _ALONE_SECONDS * load if load >= 1 else 0


def _code(sources: Sources, project: MavenProject, sandbox: bool) -> Code:
    files = project.sources(sources.skeleton) if sources.frozen is None else dict(sorted(sources.frozen.items()))
    data = [part for item in project.files.items() for part in item]
    return Code(
        project.main_of(files),
        project.tests_of(files),
        project.translation_of(project.sources(sources.translated)),
        [*data, project.pom.hex(), *map(str, [runner.helper(), *project.runtime, sandbox])],
    )
