"""Compiles a Maven project's files with the libraries that its pom names."""

import re
from collections.abc import Collection, Mapping, Set
from functools import lru_cache
from pathlib import Path

from skeletrans.agent.dialects.base import Checker
from skeletrans.agent.snapshot import Change, Snapshot
from skeletrans.agent.support import SupportCode
from skeletrans.languages.java.scoring.project import read_project
from skeletrans.languages.java.targeting.compiler import JavaCompiler
from skeletrans.languages.targeting.compiler import CompileError
from skeletrans.rules.python_java.support_selection import provided, select_support, support_names

# javac takes the unknown `Map` of `Map.Entry` for a package.
_UNKNOWN = re.compile(r"symbol: (class|variable|method) (\w+)|(package) (\w+) does not exist")
_SYNTAX = re.compile(r"compiler\.err\.(?:expected|illegal\.start|premature\.eof|unclosed|not\.stmt)")
_PACKAGES = [
    *("java.util", "java.util.function", "java.util.stream", "java.util.regex", "java.math", "java.io"),
    *("java.nio.charset", "java.nio.file", "java.nio", "java.time", "java.time.format", "java.time.temporal"),
    *("java.security", "java.text", "java.net", "java.util.concurrent", "java.util.concurrent.atomic", "java.util.zip"),
]

_selected = lru_cache(maxsize=64)(select_support)


class JavaChecker(Checker):
    def __init__(self, root: Path, compiler: JavaCompiler) -> None:
        self._project, self._compiler = read_project(root), compiler
        self.test_folders = tuple(f"{folder}/" for folder in self._project.module.tests.folders)

    def in_tests(self, path: str) -> bool:
        return path.startswith(tuple(self.test_folders))

    def errors(self, code: Mapping[str, str], only: Collection[str] | None = None) -> list[CompileError]:
        return self._compiler.project_errors(code, only, self._project.module)

    def support(self, namespace: str, code: Mapping[str, str]) -> SupportCode:
        def select(frozen: Mapping[str, str], users: Set[str]) -> dict[str, str]:
            present = (provided(text) for text in frozen.values() if text.startswith(f"package {namespace};"))
            return _selected(frozenset({*users, *present}), namespace)

        return SupportCode(namespace, select)

    def is_syntax_error(self, error: CompileError) -> bool:
        return bool(_SYNTAX.match(error.code))

    def lacks_semicolon(self, error: CompileError) -> bool:
        return error.message == "';' expected"

    def provide(self, error: CompileError, snapshot: Snapshot, change: Change) -> str | None:
        if not (found := _UNKNOWN.search(error.message)):
            return None
        support, used = snapshot.support, {change.code[error.path]}
        change.support |= used if support.grown(snapshot.code, snapshot.frozen, used) else set()
        kind, name = filter(None, found.groups())
        in_tests = self.in_tests(error.path)
        if kind == "method":
            return self._first([f"import static org.junit.jupiter.api.Assertions.{name};"] if in_tests else [])
        visible = [each for path, each in snapshot.types.get(name, ()) if in_tests or not self.in_tests(path)]
        if keys := {each.key for each in visible if not each.is_private}:
            return f"import {keys.pop()};" if len(keys) == 1 else None
        if support.namespace and name in support_names() and (in_tests or not support_names()[name]):
            return f"import {support.namespace}.{name};"
        return self._first([f"import {package}.{name};" for package in _PACKAGES])

    def _first(self, imports: list[str]) -> str | None:
        """The first that the libraries can satisfy."""
        probes = {f"Probe{index}.java": f"{line} class Probe{index} {{}}" for index, line in enumerate(imports)}
        failed = {error.path for error in self._compiler.compile("probe", probes, self._project.runtime)}
        return next((line for path, line in zip(probes, imports, strict=True) if path not in failed), None)
