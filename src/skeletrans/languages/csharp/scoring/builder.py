"""Compiles the programs that tests run in, with the warm compiler."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from shutil import copyfile

import msgspec

from skeletrans.core.units import Diagnostic
from skeletrans.languages.csharp.compiler import Compiler, Options, framework_references
from skeletrans.languages.csharp.scoring.blame import VIRTUAL_ROOT, Blamed, Text, find_faults
from skeletrans.languages.csharp.scoring.composer import Composer
from skeletrans.languages.csharp.scoring.project import Solution
from skeletrans.languages.targeting.compiler import CompileError
from skeletrans.languages.targeting.pairing import Addition
from skeletrans.toolchain import nunit

_KEPT_ERRORS = 5  # An unbalanced brace causes hundreds.


class Builder:
    """Fills two folders that share one test assembly: `hollow`, and `gated` with every function that compiles."""

    def __init__(
        self, compiler: Compiler, solution: Solution, framework: Sequence[Path], packages: Sequence[Path], folder: Path
    ) -> None:
        shared = (*framework_references(solution.asp_net), *map(str, [nunit.probe(), *packages]))
        self.compiler = compiler
        self.hollow = folder / "hollow"
        self.gated = folder / "gated"
        self._main = msgspec.structs.replace(solution.main.options, references=shared)
        self._tests = msgspec.structs.replace(solution.tests.options, references=(*shared, *map(str, framework)))
        self.hollow.mkdir()
        self.gated.mkdir()

    def build_hollow(self, main: Mapping[str, Text], tests: Mapping[str, Text]) -> list[CompileError]:
        """The tests are compiled against the skeleton, so nothing in a translation's bodies can reach them."""
        errors = self._compile("hollow", self._main, main, self.hollow)
        errors = errors or self._compile("skeleton-tests", self._tests, tests, self.hollow, ["hollow"])
        if not errors:
            copyfile(_assembly(self.hollow, self._tests), _assembly(self.gated, self._tests))
        return errors

    def build_gated(self, composer: Composer, keys: Sequence[str]) -> dict[str, list[Diagnostic]]:
        """Returns the errors of each function that had to be left out."""

        def build(present: Sequence[str]) -> Blamed[str]:
            texts = composer.compose(set(present))
            errors = self._compile("gated", self._main, texts, self.gated)
            origins = [(error, origin(texts, error)) for error in errors]
            # A bad helper also causes errors in functions that are sound without it.
            in_helpers: Blamed[str] = [
                (error, [key for key in present if source in composer.slots[key].needs])
                for error, source in origins
                if isinstance(source, Addition)
            ]
            return in_helpers or [(error, [source] if isinstance(source, str) else []) for error, source in origins]

        faults = {}
        for key in filter(composer.is_malformed, keys):
            if errors := self._compile("gated", self._main, composer.compose([key]), None):
                faults[key] = errors
        faults |= find_faults([key for key in keys if key not in faults], build)
        return {key: [diagnostic(error, key) for error in errors[:_KEPT_ERRORS]] for key, errors in faults.items()}

    def check_whole(self, main: Mapping[str, Text], tests: Mapping[str, Text]) -> list[Diagnostic]:
        errors = self._compile("whole", self._main, main, None)
        return list(map(diagnostic, errors or self._compile("whole-tests", self._tests, tests, None, ["whole"])))

    def _compile(
        self, slot: str, options: Options, texts: Mapping[str, Text], folder: Path | None, projects: Sequence[str] = ()
    ) -> list[CompileError]:
        output = _assembly(folder, options) if folder else None
        return self.compiler.compile(slot, options, plain(texts), projects=projects, output=output)


def origin(texts: Mapping[str, Text], error: CompileError) -> object:
    return texts[error.path].origin(error.offset) if error.path in texts else None


def plain(texts: Mapping[str, Text]) -> dict[str, str]:
    return {path: text.text for path, text in texts.items()}


def diagnostic(error: CompileError, function: str | None = None) -> Diagnostic:
    return msgspec.structs.replace(error, file=error.file.removeprefix(VIRTUAL_ROOT)).diagnostic(function)


def _assembly(folder: Path, options: Options) -> Path:
    return folder / f"{Path(options.assembly).name}.dll"
