"""Mends the errors that need no judgement, so that they cost no reply."""

import re
from collections.abc import Sequence

from skeletrans.agent.checker import Checker
from skeletrans.agent.snapshot import Change, Snapshot, parsed
from skeletrans.languages.targeting.compiler import CompileError
from skeletrans.languages.targeting.edits import Edit, apply, using_edits
from skeletrans.languages.targeting.outline import Outline
from skeletrans.rules.java_csharp.support_files import support_files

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


class Mender:
    def __init__(self, checker: Checker, snapshot: Snapshot) -> None:
        self._checker, self._snapshot = checker, snapshot
        self.imported = {in_tests: _global_usings(checker, snapshot, in_tests) for in_tests in (False, True)}

    def mend(self, change: Change, errors: Sequence[CompileError]) -> bool:
        """Whether it changed anything."""
        before = dict(change.code), set(change.support)
        for path, text in before[0].items():
            file, own = parsed(text), [error for error in errors if error.path == path]
            edits = list(dict.fromkeys(filter(None, (self._slip(file, error) for error in own))))
            if not edits:
                unknown = (error for error in own if error.code in _UNKNOWN_NAME)
                wanted = {f"using {space};" for error in unknown if (space := self._provide(error, change))}
                lacking = wanted.difference(self.imported[self._checker.in_tests(path)])
                edits = using_edits(file, parsed("\n".join(sorted(lacking))).usings)
            change.code[path] = apply(file.source, edits).decode()
        return (change.code, change.support) != before

    def _slip(self, file: Outline, error: CompileError) -> Edit | None:
        """Drops an import that the answer made up, or ends a line with its semicolon."""
        old = {using.text for using in parsed(self._snapshot.code.get(error.path, "")).usings}
        for using in file.usings:
            if using.start_byte <= error.offset < using.end_byte and using.text not in old:
                return Edit(using.start_byte, using.end_byte + len(file.newline), b"")
        ends_line = file.source.startswith(file.newline, error.offset)
        return Edit(error.offset, error.offset, b";") if error.code == _MISSING_SEMICOLON and ends_line else None

    def _provide(self, error: CompileError, change: Change) -> str | None:
        """The namespace that has a name which the compiler does not know."""
        snapshot, checker = self._snapshot, self._checker
        if not (found := re.search(_UNKNOWN_NAME[error.code], error.message)):
            return None
        name, in_tests = found[1], checker.in_tests(error.path)
        if error.code in _UNKNOWN_TYPE:
            visible = [each for path, each in snapshot.types.get(name, ()) if in_tests or not checker.in_tests(path)]
            if spaces := {each.scope.key for each in visible if not each.scope.type}:
                return spaces.pop() if len(spaces) == 1 else None
            if space := checker.namespace_of(name, _LIBRARY_NAMESPACES):
                return space
        if any(name in file.types or name in file.words for file in support_files()):
            used = {change.code[error.path]}
            grown = snapshot.support.grown(snapshot.code, snapshot.frozen, used)
            declared = {each.name for text in grown.values() for each in parsed(text).members}
            if name in declared or (
                error.code not in _UNKNOWN_TYPE and any(name in f.extensions for f in support_files())
            ):
                change.support |= used if grown else set()
                return snapshot.support.namespace or None
        return "System.Linq" if error.code == "CS1061" else None


def _global_usings(checker: Checker, snapshot: Snapshot, in_tests: bool) -> list[str]:
    project = checker.solution.tests if in_tests else checker.solution.main
    written = [
        using
        for path, text in snapshot.code.items()
        if checker.in_tests(path) == in_tests and "global using" in text
        for using in re.findall(r"^global (using [^;\n]+;)", text, re.M)
    ]
    return sorted({*written, *(f"using {name};" for name in project.usings)})
