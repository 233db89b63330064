"""Derives declarations from a suite: javac types the tests, and the guesses improve until nothing changes."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cache
from pathlib import Path

from skeletrans.languages.java.modules import Module
from skeletrans.languages.java.targeting.compiler import JavaCompiler, Typed
from skeletrans.languages.java.targeting.language import JAVA
from skeletrans.languages.java.targeting.signatures import CONSTRUCTOR
from skeletrans.languages.targeting.compiler import CompileError
from skeletrans.languages.targeting.syntax import Span
from skeletrans.skeleton.suite.classes import Classes
from skeletrans.skeleton.suite.declarations import EXCEPTION, Declaration, print_files
from skeletrans.skeleton.suite.java_types import OBJECT, UNKNOWN, VOID, JavaType, parse_type
from skeletrans.skeleton.suite.members import AUTO_CLOSEABLE, Lessons, Members
from skeletrans.skeleton.suite.ported import Ported
from skeletrans.skeleton.suite.uses import Place, TestFile, Use

_MAX_PASSES = 30
_SLOT = "suite"
_MISMATCH = re.compile(
    r"incompatible types: (?:try-with.*?\()?(?:possible lossy conversion from )?"
    r"(.+?) (?:cannot be converted )?to (.+?)\)?$"
)
_NEVER_THROWN = re.compile(r"exception (\S+) is never thrown")
_UNREPORTED = re.compile(r"unreported exception ([\w.$]+)")


def derive(tests: Mapping[str, str], ported: Ported, compiler: JavaCompiler, module: Module) -> Classes:
    """The classes may still leave some tests with errors."""
    classpath, libraries = (list(map(Path, part.classpath)) for part in (module.tests, module.main))

    @cache
    def in_main(name: str) -> bool:
        return not compiler.compile("probe", {"Probe.java": f"class Probe {{ {name} field; }}"}, libraries)

    derivation, seen = _Derivation(tests, ported, in_main), set()
    for _ in range(_MAX_PASSES):
        files = {path: file.text for path, file in print_files(derivation.classes).items()}
        errors = compiler.compile(_SLOT, {**files, **tests}, classpath, only=tests)
        state = (*files.values(), repr(derivation.lessons), repr(derivation.classes.imported))
        if state in seen and not derivation.doubt_source(errors):
            break
        seen.add(state)
        derivation.learn(errors, compiler.types(_SLOT, {**files, **tests}, classpath, tests))
    return derivation.classes


class _Derivation:
    def __init__(self, tests: Mapping[str, str], ported: Ported, in_main: Callable[[str], bool]) -> None:
        self.classes = Classes()
        self.lessons: dict[Place, Lessons] = {}
        self._outlines = {path: JAVA.parsed(text) for path, text in sorted(tests.items())}
        self._ported, self._in_main = ported, in_main
        self._files: dict[str, TestFile] = {}
        self._uses: list[Use] = []
        self._declared: dict[Place, Declaration] = {}

    def learn(self, errors: Sequence[CompileError], types: Iterable[Typed]) -> None:
        typed: defaultdict[str, dict[Span, Typed]] = defaultdict(dict)
        for each in types:
            typed[each.path][each.start, each.end] = each
        own = [error for error in errors if error.path in self._outlines]
        for error in own:
            self.classes.resolve(error, self._outlines[error.path])
        for path, file in self._outlines.items():
            self.classes.shape(file, {span: each.type for span, each in typed[path].items()})
            self._files[path] = TestFile(path, file, typed[path], self.classes)
        self._uses = [
            use for path, file in self._files.items() for use in file.uses(self.classes.imported.get(path, {}))
        ]
        for error in own:
            self._learn_from(error)
        members = Members(self.classes, self._ported, self._files, self._uses, self.lessons, self._nameable)
        self._declared = members.declare()

    def doubt_source(self, errors: Sequence[CompileError]) -> bool:
        """For errors that nothing else cures, it stops trusting the source about the results next to them."""
        before = repr(self.lessons)
        for use in self._uses:
            around = use.node.parent
            around = around.parent if around and around.type == "argument_list" else around
            if around and any(e.path == use.path and around.start_byte <= e.offset < around.end_byte for e in errors):
                self._lessons(use).unlike_source = True
        return repr(self.lessons) != before

    def _lessons(self, use: Use) -> Lessons:
        return self.lessons.setdefault(use.place, Lessons())

    def _learn_from(self, error: CompileError) -> None:
        node = self._outlines[error.path].root.descendant_for_byte_range(error.offset, error.offset + 1)
        while node and (not node.is_named or node.type == "argument_list"):
            node = node.parent
        while node and node.type == "parenthesized_expression":
            node = node.named_children[0]
        if not node:
            return
        here = [use for use in self._uses if use.path == error.path]
        use = next((use for use in here if use.node == node), None)
        if mismatch := _MISMATCH.match(error.message):
            found, wanted = parse_type(mismatch[1]), parse_type(mismatch[2])
            if use and use.name != CONSTRUCTOR and " " not in wanted.name and wanted != UNKNOWN:
                self._lessons(use).result = wanted
            elif found.name in self.classes:
                self._subtype(found.name, wanted)
        elif use and (unreported := _UNREPORTED.match(error.message)):
            self._lessons(use).cannot_throw.add(unreported[1])
        elif (caught := _NEVER_THROWN.match(error.message)) and node.parent:
            inside = [use for use in here if node.parent.start_byte < use.node.start_byte < node.start_byte]
            banned = {
                self._declared.get(use.place)
                for use in self._uses
                if caught[1] in self.lessons.get(use.place, Lessons()).cannot_throw
            }
            calls = [use for use in inside if use.arguments is not None and self._declared.get(use.place) not in banned]
            if calls:
                self._lessons(calls[-1]).throws.add(caught[1])

    def _subtype(self, name: str, wanted: JavaType) -> None:
        own, base = self.classes[name], self.classes.get(wanted.name)
        if base and base.is_interface:
            own.interfaces.add(base.key)
        elif base and base is not own and not base.base:
            own.base = wanted
        elif wanted.simple_name in ("Throwable", "Exception", "RuntimeException"):
            own.base = EXCEPTION
        elif wanted.name == AUTO_CLOSEABLE:
            own.interfaces.add(wanted.name)

    def _nameable(self, found: JavaType, package: str) -> JavaType:
        """The tests' own classes, libraries and type variables are Objects to the main code."""

        def known(part: JavaType) -> JavaType:
            if part.name in self.classes:
                return part if self.classes[part.name].package or not package else OBJECT
            is_plain = not re.match(r"\w", part.name) or part.is_primitive or part == VOID
            return part if is_plain or part.name.startswith("java.") or self._in_main(part.name) else OBJECT

        return found.mapped(known)
