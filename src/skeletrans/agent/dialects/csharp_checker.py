"""Compiles a solution's files as its project files say."""

import re
from collections.abc import Collection, Mapping, Set
from functools import lru_cache
from pathlib import Path

import msgspec

from skeletrans.agent.dialects.base import Checker
from skeletrans.agent.snapshot import Change, Snapshot
from skeletrans.agent.support import SupportCode
from skeletrans.languages.csharp.compiler import Compiler, framework_references
from skeletrans.languages.csharp.language import CSHARP
from skeletrans.languages.csharp.scoring.project import read_solution
from skeletrans.languages.csharp.scoring.subject import files_of, libraries_of
from skeletrans.languages.targeting.compiler import CompileError
from skeletrans.rules.java_csharp.support_files import support_files
from skeletrans.rules.java_csharp.support_selection import provided, select_support

_NOT_FOUND = ("CS0234", "CS0246")
_SYNTAX_CODES = "CS1000"  # They start here.
_UNKNOWN_TYPE = ("CS0246", "CS0103")
_UNKNOWN_NAME = {
    **dict.fromkeys(_UNKNOWN_TYPE, r"'(\w+)"),
    **dict.fromkeys(("CS1061", "CS0117", "CS1929"), r"definition for '(\w+)'"),
}
_MISSING_SEMICOLON = "CS1002"
_LIBRARY_NAMESPACES = [
    "System",
    *(
        f"System.{name}"
        for name in (
            *("Collections.Generic", "Linq", "Text", "Text.RegularExpressions", "IO", "Globalization", "Threading"),
            *("Threading.Tasks", "Collections", "Collections.Concurrent", "Collections.ObjectModel", "Numerics"),
            *("Collections.Immutable", "Diagnostics", "Reflection", "Runtime.CompilerServices", "Text.Json"),
            *("Security.Cryptography", "Net", "Net.Http", "IO.Compression", "Buffers.Binary", "Xml.Linq"),
        )
    ),
]

_selected = lru_cache(maxsize=64)(select_support)


class CSharpChecker(Checker):
    def __init__(self, root: Path, compiler: Compiler) -> None:
        self.solution = solution = read_solution(root)
        self.compiler, self.test_folders = compiler, solution.tests.folders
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

    def support(self, namespace: str, code: Mapping[str, str]) -> SupportCode:
        main = self.solution.main.folders
        home = next((folder for folder in main if f"{folder}Support/NotTranslated.cs" in code), main[0])
        folders = (f"{home}Support/", f"{self.test_folders[0]}Support/")

        def select(frozen: Mapping[str, str], users: Set[str]) -> dict[str, str]:
            present = {provided(text) for path, text in frozen.items() if path.startswith(folders)}
            return {
                folders[helper.for_tests] + helper.name: text.replace("namespace Support;", f"namespace {namespace};")
                for helper, text in _selected(frozenset({*users, *present})).items()
            }

        return SupportCode(namespace, select)

    def is_syntax_error(self, error: CompileError) -> bool:
        return error.code >= _SYNTAX_CODES

    def lacks_semicolon(self, error: CompileError) -> bool:
        return error.code == _MISSING_SEMICOLON

    def provide(self, error: CompileError, snapshot: Snapshot, change: Change) -> str | None:
        space = error.code in _UNKNOWN_NAME and self._namespace_for(error, snapshot, change)
        return f"using {space};" if space else None

    def imported(self, snapshot: Snapshot, in_tests: bool) -> list[str]:
        project = self.solution.tests if in_tests else self.solution.main
        written = [
            using
            for path, text in snapshot.code.items()
            if self.in_tests(path) == in_tests and "global using" in text
            for using in re.findall(r"^global (using [^;\n]+;)", text, re.M)
        ]
        return sorted({*written, *(f"using {name};" for name in project.usings)})

    def _namespace_for(self, error: CompileError, snapshot: Snapshot, change: Change) -> str | None:
        if not (found := re.search(_UNKNOWN_NAME[error.code], error.message)):
            return None
        name, in_tests = found[1], self.in_tests(error.path)
        if error.code in _UNKNOWN_TYPE:
            visible = [each for path, each in snapshot.types.get(name, ()) if in_tests or not self.in_tests(path)]
            if spaces := {each.scope.key for each in visible if not each.scope.type}:
                return spaces.pop() if len(spaces) == 1 else None
            if space := self._library_namespace(name):
                return space
        if any(name in file.types or name in file.words for file in support_files()):
            used = {change.code[error.path]}
            grown = snapshot.support.grown(snapshot.code, snapshot.frozen, used)
            declared = {each.name for text in grown.values() for each in CSHARP.parsed(text).members}
            if name in declared or (
                error.code not in _UNKNOWN_TYPE and any(name in f.extensions for f in support_files())
            ):
                change.support |= used if grown else set()
                return snapshot.support.namespace or None
        return "System.Linq" if error.code == "CS1061" else None

    def _library_namespace(self, name: str) -> str | None:
        probe = "".join(f"using A{index} = {space}.{name};\n" for index, space in enumerate(_LIBRARY_NAMESPACES))
        errors = self.compiler.compile("probe", self._tests, {"Probe.cs": probe}, only=["Probe.cs"])
        missing = {error.line - 1 for error in errors if error.code in _NOT_FOUND}
        return next((space for index, space in enumerate(_LIBRARY_NAMESPACES) if index not in missing), None)
