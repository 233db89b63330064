"""A Java file, before it is printed with stubs or with bodies."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Literal

from skeletrans.core.units import SourceUnit


@dataclass(eq=False)
class Member:
    """A `plain` one has no code that could be a stub, and is all in its header."""

    header: str
    form: Literal["function", "field", "block", "plain"] = "plain"
    code: str = ""  # The statements of a function or a block, or the value of a field.
    above: list[str] = field(default_factory=list)
    unit: str = ""  # Empty if it is whole in the skeleton.
    declined: str = ""
    base_types: list[str] | None = None  # Of the `super(...)` that a constructor's stub must begin with.
    assigns: list[str] = field(default_factory=list)  # The final fields that a block's stub must assign.
    part: SourceUnit | None = None  # If it stands for a statement that was set aside.
    task: object = None  # What wrote it.
    first_header: str = ""  # Before any concession.


@dataclass(eq=False)
class Declaration:
    header: str
    members: list["Member | Declaration"]
    above: list[str] = field(default_factory=list)
    task: object = None  # What wrote its header.
    first_header: str = ""

    def walk(self) -> Iterator[Member]:
        for member in self.members:
            yield from member.walk() if isinstance(member, Declaration) else (member,)


@dataclass(eq=False)
class File:
    path: str
    source: str
    qualified: str
    in_tests: bool
    declaration: Declaration
