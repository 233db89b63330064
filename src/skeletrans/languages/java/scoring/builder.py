"""Compiles the Java programs that tests run in, with the warm compiler."""

from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

import msgspec

from skeletrans.core.units import Diagnostic
from skeletrans.core.workspace import TargetTest
from skeletrans.languages.harness.builder import Builder
from skeletrans.languages.harness.composer import Composer
from skeletrans.languages.harness.text import Texts, plain
from skeletrans.languages.java.modules import selected
from skeletrans.languages.java.scoring import runner
from skeletrans.languages.java.scoring.project import MavenProject
from skeletrans.languages.java.scoring.vouched import vouched_for
from skeletrans.languages.java.single_pom import level_of
from skeletrans.languages.java.targeting.compiler import JavaCompiler
from skeletrans.languages.java.targeting.language import JAVA
from skeletrans.languages.java.targeting.pom import RELEASE
from skeletrans.languages.targeting.compiler import CompileError
from skeletrans.languages.targeting.outline import Member


class JavaBuilder(Builder):
    """The gated program is a layer over the hollow one. It has only the classes that differ."""

    def __init__(self, compiler: JavaCompiler, project: MavenProject, folder: Path) -> None:
        self._compiler, self._project = compiler, project
        self._folders = {name: folder / name for name in ("gated", "hollow", "tests")}
        self._main: Texts = {}
        self._tests: Texts = {}
        self._constants: set[str] = set()
        self._vouched: set[str] = set()
        for each in self._folders.values():
            each.mkdir()

    def build_hollow(self, main: Texts, tests: Texts) -> list[CompileError]:
        self._main, self._tests = main, tests
        self.hollow = runner.program(self._project, self._paths("hollow", "tests"), [main, tests])
        errors = self._compile({**main, **runner.probe()}, {}, [], "hollow")
        return errors or self._compile({}, tests, ["hollow"], "tests")

    def build_gated(self, composer: Composer, keys: Sequence[str]) -> Mapping[str, list[Diagnostic]]:
        self._constants = {composer.slots[key].function.member.name for key in composer.constants}
        errors = super().build_gated(composer, keys)
        self._vouched = vouched_for(composer, set(keys) - errors.keys(), plain(self._tests))
        return errors

    def compile_gated(self, main: Texts, keep: bool) -> list[CompileError]:
        hollow = plain(self._main)
        due = {path: each for path, each in main.items() if each.text != hollow.get(path) or self._inlines(each.text)}
        if not keep:
            return self._compile(due, {}, ["hollow"], None)
        self.gated = runner.program(self._project, list(self._folders.values()), [main, self._tests])
        tests = {path: each for path, each in self._tests.items() if self._inlines(each.text)}
        errors = self._compile(due, {}, ["hollow"], "gated")
        return errors or self._compile({}, tests, list(self._folders), "gated")

    def check_whole(self, main: Texts, tests: Texts) -> list[CompileError]:
        if not self._vouched:
            return self.check(main, tests)
        main, tests = ({path: texts[path] for path in texts.keys() - self._vouched} for texts in (main, tests))
        return self._compile(main, {}, ["gated", "hollow"], None) or self._check_tests(main, tests, list(self._folders))

    def check(self, main: Texts, tests: Texts) -> list[CompileError]:
        """Compiles some code by itself."""
        main = {**main, **runner.probe()}
        return self._compile(main, {}, [], None) or self._check_tests(main, tests, [])

    def fixtures(self) -> list[TargetTest]:
        run = self._project.module.test_run
        outermost = (member for text in self._tests.values() for member in JAVA.outline(text.text).scopes[0].members)
        names = (name for member in outermost for name in _binary_names(member, member.key))
        chosen = (name for name in names if selected(name.replace(".", "/") + ".class", run.includes, run.excludes))
        return [TargetTest(name, "") for name in chosen]

    def _check_tests(self, main: Texts, tests: Texts, over: Sequence[str]) -> list[CompileError]:
        return self._compile(main, tests, over, None) if tests else []

    def _inlines(self, text: str) -> bool:
        """javac copies a constant into the classes that read it, which then never initialize the constant's class."""
        return any(name in text for name in self._constants) and bool(
            self._constants & JAVA.lexicon.words(text.encode())
        )

    def _paths(self, *names: str) -> list[Path]:
        return [self._folders[name] for name in names]

    def _compile(self, main: Texts, tests: Texts, over: Sequence[str], into: str | None) -> list[CompileError]:
        """Compiles the tests if there are any, and otherwise the main code, which does not see their libraries."""
        if not (texts := {**main, **tests}):
            return []
        module = self._project.module
        errors = self._compiler.compile(
            f"scoring-{into}-{bool(tests)}",
            plain(texts),
            [*self._paths(*over), *map(Path, (module.tests if tests else module.main).classpath)],
            only=tests.keys() or None,
            output=self._folders[into] if into else None,
            level=level_of(module, RELEASE),
        )
        places = ((error, texts[error.path].locate(error.line)) for error in errors)
        return [msgspec.structs.replace(error, file=place.file, line=place.line) for error, place in places]


def _binary_names(member: Member, name: str) -> Iterator[str]:
    if member.inner:
        yield name
        for inner in member.inner.members:
            yield from _binary_names(inner, f"{name}${inner.name}")
