"""A C# skeleton and a translation of it, ready to be scored."""

from collections.abc import Iterator, Mapping
from contextlib import closing, contextmanager
from functools import partial
from pathlib import Path

from skeletrans.core.errors import SkeletransError
from skeletrans.languages.csharp.compiler import Compiler
from skeletrans.languages.csharp.scoring.builder import CSharpBuilder
from skeletrans.languages.csharp.scoring.dialect import DIALECT, GENERATED
from skeletrans.languages.csharp.scoring.native import Dotnet
from skeletrans.languages.csharp.scoring.project import Project, Solution, read_solution
from skeletrans.languages.csharp.scoring.runner import launch
from skeletrans.languages.csharp.stubs import string_literal
from skeletrans.languages.harness.subject import Code, SplicedSubject, scratch_folders
from skeletrans.languages.harness.workers import Workers
from skeletrans.languages.scoring import Pool, Sources, Subject
from skeletrans.toolchain import nunit
from skeletrans.toolchain.dotnet import dotnet


@contextmanager
def open_subject(sources: Sources, compiler: Compiler, pool: Pool) -> Iterator[Subject]:
    solution = read_solution(sources.skeleton)
    framework, packages, notes = libraries_of(solution)
    libraries = [*framework, *packages]
    start = partial(launch, libraries, solution.data, pool.megabytes)
    with (
        scratch_folders() as (scratch, programs),
        closing(Workers(scratch, programs, start, pool)) as workers,
    ):
        builder = CSharpBuilder(compiler, solution, framework, packages, programs)
        native = Dotnet(solution, framework, packages, scratch, pool.sandbox)
        code = _code(sources, solution, libraries, pool.sandbox)
        try:
            subject = _CSharpSubject(sources, code, DIALECT, builder, workers, native)
        except SkeletransError as error:
            raise SkeletransError(" ".join([str(error), *notes])) from error
        subject.notes += notes
        yield subject


class _CSharpSubject(SplicedSubject):
    def _whole_files(self) -> Mapping[str, str]:
        return {**self._code.translation, GENERATED: self._code.main[GENERATED]}


def _code(sources: Sources, solution: Solution, libraries: list[Path], sandbox: bool) -> Code:
    files = solution.sources(sources.skeleton) if sources.frozen is None else sources.frozen
    translated = solution.sources(sources.translated)
    data = [part for item in sorted(solution.data.items()) for part in item]
    options = repr((solution.main.options, solution.tests.options, sandbox))
    return Code(
        files_of(solution, solution.main, files),
        files_of(solution, solution.tests, files),
        {path: text for path, text in translated.items() if _is_main(solution, path, text)},
        [*data, *map(str, [nunit.worker(), *libraries]), options],
    )


def libraries_of(solution: Solution) -> tuple[tuple[Path, ...], list[Path], list[str]]:
    """The test framework, the packages, and why any could not be restored."""
    framework = nunit.nunit(solution.nunit_version or nunit.VERSION).assemblies
    packages, notes = _restore(solution)
    json_library = dotnet().sdk / "Newtonsoft.Json.dll"  # The test SDK's package brings it to a test project.
    if solution.test_sdk and all(path.name != json_library.name for path in packages):
        framework += (json_library,)
    return framework, packages, notes


def _restore(solution: Solution) -> tuple[list[Path], list[str]]:
    """A project often lists packages that it never uses, so only the compiler can say whether one is missed."""
    try:
        return nunit.restore(solution.packages) if solution.packages else [], []
    except SkeletransError as error:
        return [], [str(error)]


def files_of(solution: Solution, project: Project, files: Mapping[str, str]) -> dict[str, str]:
    generated = [f"global using {name};\n" for name in dict.fromkeys(project.usings)]
    for friend in project.friends:
        name = string_literal(solution.tests.options.assembly if "$(" in friend else friend)
        generated.append(f"[assembly: System.Runtime.CompilerServices.InternalsVisibleTo({name})]\n")
    own = {path: text for path, text in sorted(files.items()) if solution.project_of(path) is project}
    return {**own, GENERATED: "".join(generated) + "\n"}


def _is_main(solution: Solution, path: str, text: str) -> bool:
    """A translation may be laid out differently from its skeleton."""
    project = solution.project_of(path)
    return project is solution.main if project else "NUnit.Framework" not in text and "[Test" not in text
