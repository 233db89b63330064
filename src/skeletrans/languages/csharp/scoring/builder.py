"""Compiles the C# programs that tests run in, with the warm compiler."""

from collections.abc import Sequence
from pathlib import Path
from shutil import copyfile

import msgspec

from skeletrans.languages.csharp.compiler import Compiler, Options, framework_references
from skeletrans.languages.csharp.scoring.hollow_cache import HollowCache
from skeletrans.languages.csharp.scoring.project import Solution
from skeletrans.languages.csharp.scoring.runner import program
from skeletrans.languages.harness.builder import Builder
from skeletrans.languages.harness.text import VIRTUAL_ROOT, Texts, plain
from skeletrans.languages.targeting.compiler import CompileError
from skeletrans.toolchain import nunit


class CSharpBuilder(Builder):
    """Fills two folders that share one test assembly."""

    def __init__(
        self, compiler: Compiler, solution: Solution, framework: Sequence[Path], packages: Sequence[Path], folder: Path
    ) -> None:
        shared = (*framework_references(solution.asp_net), *map(str, [nunit.probe(), *packages]))
        self._compiler = compiler
        self._hollow, self._gated = folder / "hollow", folder / "gated"
        self._main = msgspec.structs.replace(solution.main.options, references=shared)
        self._tests = msgspec.structs.replace(solution.tests.options, references=(*shared, *map(str, framework)))
        self._hollow.mkdir()
        self._gated.mkdir()
        self.hollow, self.gated = (program(self._tests.assembly, each) for each in (self._hollow, self._gated))

    def build_hollow(self, main: Texts, tests: Texts) -> list[CompileError]:
        options = (self._main, self._tests)
        texts = (part for files in (main, tests) for item in plain(files).items() for part in item)
        cache = HollowCache([_assembly(self._hollow, each) for each in options], [repr(options), *texts])
        if not cache.restore():
            errors = self._compile("hollow", self._main, main, self._hollow)
            if errors := errors or self._compile("skeleton-tests", self._tests, tests, self._hollow, ["hollow"]):
                return errors
            cache.save()
        copyfile(_assembly(self._hollow, self._tests), _assembly(self._gated, self._tests))
        return []

    def compile_gated(self, main: Texts, keep: bool) -> list[CompileError]:
        return self._compile("gated", self._main, main, self._gated if keep else None)

    def check_whole(self, main: Texts, tests: Texts) -> list[CompileError]:
        errors = self._compile("whole", self._main, main, None)
        return errors or self._compile("whole-tests", self._tests, tests, None, ["whole"])

    def _compile(
        self, slot: str, options: Options, texts: Texts, folder: Path | None, projects: Sequence[str] = ()
    ) -> list[CompileError]:
        output = _assembly(folder, options) if folder else None
        errors = self._compiler.compile(slot, options, plain(texts), projects=projects, output=output)
        return [msgspec.structs.replace(error, file=error.file.removeprefix(VIRTUAL_ROOT)) for error in errors]


def _assembly(folder: Path, options: Options) -> Path:
    return folder / f"{Path(options.assembly).name}.dll"
