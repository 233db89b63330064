"""Mends the errors that need no judgement, so that they cost no reply."""

from collections.abc import Sequence

from skeletrans.agent.dialects.base import Checker
from skeletrans.agent.snapshot import Change, Snapshot
from skeletrans.languages.targeting.compiler import CompileError
from skeletrans.languages.targeting.edits import Edit, apply, using_edits
from skeletrans.languages.targeting.outline import Outline


class Mender:
    def __init__(self, checker: Checker, snapshot: Snapshot) -> None:
        self._checker, self._snapshot, self._parsed = checker, snapshot, snapshot.language.parsed
        self.imported = {in_tests: checker.imported(snapshot, in_tests) for in_tests in (False, True)}

    def mend(self, change: Change, errors: Sequence[CompileError]) -> bool:
        """Whether it changed anything."""
        before = dict(change.code), set(change.support)
        for path, text in before[0].items():
            file, own = self._parsed(text), [error for error in errors if error.path == path]
            edits = list(dict.fromkeys(filter(None, (self._slip(file, error) for error in own))))
            if not edits:
                wanted = {using for error in own if (using := self._checker.provide(error, self._snapshot, change))}
                lacking = wanted.difference(self.imported[self._checker.in_tests(path)])
                edits = using_edits(file, self._parsed("\n".join(sorted(lacking))).usings)
            change.code[path] = apply(file.source, edits).decode()
        return (change.code, change.support) != before

    def _slip(self, file: Outline, error: CompileError) -> Edit | None:
        """Drops an import that the answer made up, or ends a line with its semicolon."""
        old = {using.text for using in self._parsed(self._snapshot.code.get(error.path, "")).usings}
        for using in file.usings:
            if using.start_byte <= error.offset < using.end_byte and using.text not in old:
                return Edit(using.start_byte, using.end_byte + len(file.newline), b"")
        ends_line = file.source.startswith(file.newline, error.offset)
        return Edit(error.offset, error.offset, b";") if self._checker.lacks_semicolon(error) and ends_line else None
