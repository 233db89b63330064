"""Breaks one function on purpose, to check that scoring charges the fault to the right tests."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from skeletrans.languages.harness.dialect import Dialect
from skeletrans.languages.targeting.edits import Edit, apply
from skeletrans.languages.targeting.outline import Function, Outline

_WRONG_VALUE = "wrong value"


@dataclass(frozen=True)
class Faults:
    dialect: Dialect
    statements: Mapping[str, str]  # By the fault's name.
    body: Callable[[Outline, Function, bytes], bytes]  # A function's body that holds some statements.

    @property
    def names(self) -> tuple[str, ...]:
        return (_WRONG_VALUE, *self.statements)

    def inject(self, text: str, key: str, fault: str) -> str:
        """`text` with a fault in a method, a constructor or an accessor."""
        file = self.dialect.language.outline(text)
        function = next(function for function in file.functions if function.key == key)
        if fault == _WRONG_VALUE:
            edit = self.dialect.hollow(file, function)
        else:
            edit = Edit(*function.body, self.body(file, function, f"{self.statements[fault]} throw null;".encode()))
        return apply(file.source, [edit]).decode()
