"""Compiles a solution's files as its project files say."""

from collections.abc import Collection, Mapping, Sequence
from pathlib import Path

import msgspec

from skeletrans.languages.csharp.compiler import Compiler, framework_references
from skeletrans.languages.csharp.scoring.project import read_solution
from skeletrans.languages.csharp.scoring.subject import files_of, libraries_of
from skeletrans.languages.targeting.compiler import CompileError

_NOT_FOUND = ("CS0234", "CS0246")


class Checker:
    def __init__(self, root: Path, compiler: Compiler) -> None:
        self.solution = solution = read_solution(root)
        self.compiler = compiler
        framework, packages, _ = libraries_of(solution)
        shared = (*framework_references(solution.asp_net), *map(str, packages))
        self._main = msgspec.structs.replace(solution.main.options, references=shared)
        self._tests = msgspec.structs.replace(solution.tests.options, references=(*shared, *map(str, framework)))
        self._in_tests: dict[str, bool] = {}

    def in_tests(self, path: str) -> bool:
        if path not in self._in_tests:
            self._in_tests[path] = self.solution.project_of(path) is self.solution.tests
        return self._in_tests[path]

    def errors(self, code: Mapping[str, str], only: Collection[str] | None = None) -> list[CompileError]:
        solution = self.solution
        with self.compiler.turn:
            found = self.compiler.compile("answer", self._main, files_of(solution, solution.main, code), only=only)
            if any(map(self.in_tests, only)) if only is not None else not found:
                tests = files_of(solution, solution.tests, code)
                found += self.compiler.compile("answer-tests", self._tests, tests, projects=["answer"], only=only)
        return found

    def namespace_of(self, name: str, candidates: Sequence[str]) -> str | None:
        """The first of some library namespaces that has a type of this name."""
        probe = "".join(f"using A{index} = {space}.{name};\n" for index, space in enumerate(candidates))
        errors = self.compiler.compile("probe", self._tests, {"Probe.cs": probe}, only=["Probe.cs"])
        missing = {error.line - 1 for error in errors if error.code in _NOT_FOUND}
        return next((space for index, space in enumerate(candidates) if index not in missing), None)
