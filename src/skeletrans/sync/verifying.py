"""Asks the compiler what a merge has broken."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from skeletrans.core.base import is_binary
from skeletrans.core.units import Diagnostic
from skeletrans.languages.targeting.compiler import Compiler
from skeletrans.languages.targeting.language import Language
from skeletrans.merge.project import Merged


@dataclass(frozen=True)
class Verifier:
    language: Language
    compiler: Compiler

    def new_errors(self, before: Mapping[str, str], after: Mapping[str, str]) -> list[Diagnostic]:
        """This compiler knows no packages, so it finds errors in some sound code, before the merge as after."""
        old, new = self._code(before), self._code(after)
        if old == new or not (errors := self.compiler.check(new)):
            return []
        known = {(error.code, error.message) for error in self.compiler.check(old)}
        return [error for error in errors if (error.code, error.message) not in known]

    def still_needed(self, merged: Merged, errors: Iterable[Diagnostic]) -> set[str]:
        """The keys of the pieces that a merge removed and that these errors name."""
        words = {word for error in errors for word in re.findall(r"\w+", error.message)}
        return {key for key, name in merged.removed.items() if name in words}

    def _code(self, texts: Mapping[str, str]) -> dict[str, str]:
        suffix = self.language.suffix
        return {path: text for path, text in texts.items() if path.endswith(suffix) and not is_binary(text)}
