"""How answers in a target language are read, and how its projects are checked."""

from __future__ import annotations

import re
from abc import ABC, abstractmethod
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from skeletrans.agent.assertions import Demands
from skeletrans.agent.reply import Fencing
from skeletrans.agent.support import SupportCode
from skeletrans.languages.targeting.compiler import CompileError, Compiler
from skeletrans.languages.targeting.language import Language
from skeletrans.languages.targeting.outline import Member, Outline

if TYPE_CHECKING:
    from skeletrans.agent.snapshot import Change, Snapshot

WRAPPER = "__Reply"  # The class in which a reply's members are parsed.
PACKAGE = re.compile(r"^[ \t]*package\s+([\w.]+)\s*;", re.M)


@dataclass(frozen=True)
class Piece:
    """One member of a reply, under the key that it has in the project."""

    path: str
    holder: Member | None  # The type around it. None puts it beside the file's own types.
    key: str
    name: str
    text: str
    functions: dict[str, bytes]  # By key, the bodies that it implements, without their layout.
    malformed: bool
    amends: bool
    acts_unnamed: bool  # As `Member.acts_unnamed`.


class Checker(ABC):
    """Compiles one project's files as its build files say."""

    test_folders: Sequence[str]

    @abstractmethod
    def in_tests(self, path: str) -> bool: ...

    @abstractmethod
    def errors(self, code: Mapping[str, str], only: Collection[str] | None = None) -> list[CompileError]: ...

    @abstractmethod
    def support(self, namespace: str, code: Mapping[str, str]) -> SupportCode: ...

    @abstractmethod
    def is_syntax_error(self, error: CompileError) -> bool: ...

    @abstractmethod
    def lacks_semicolon(self, error: CompileError) -> bool: ...

    @abstractmethod
    def provide(self, error: CompileError, snapshot: Snapshot, change: Change) -> str | None:
        """The import for a name that the compiler does not know. It notes in `change` if that needs support code."""

    def imported(self, snapshot: Snapshot, in_tests: bool) -> list[str]:
        """The imports that every file has without saying so."""
        return []


class Dialect(ABC):
    language: Language
    source: str  # The language that is translated into this one, as people write it.
    source_comment: re.Pattern[str]  # One that has its lines to itself.
    fencing: Fencing
    constructor: str  # Its name in a key.
    hidden_type: str  # The access of an outermost type that is no part of the interface.

    @abstractmethod
    def is_function(self, unit: str, first_line: str) -> bool:
        """Whether a source unit is one that a prompt can leave out, unlike a field."""

    @abstractmethod
    def sources(self, root: Path) -> dict[str, str]:
        """A project's code as it is on disk, by path."""

    @abstractmethod
    def checker(self, root: Path, compiler: Compiler) -> Checker: ...

    @abstractmethod
    def unwrapped(self, code: str) -> tuple[list[str], str]:
        """A reply's imports, and the rest of it as it can stand inside a class."""

    @abstractmethod
    def donor(self, base: Outline, usings: Sequence[str], pieces: Mapping[Member | None, list[Piece]]) -> str:
        """A file that holds the pieces, each inside the outline of its type in `base`."""

    @abstractmethod
    def source_demands(self, test: str) -> Demands: ...

    @abstractmethod
    def target_demands(self, test: str) -> Demands: ...

    @abstractmethod
    def add_packages(self, out: Path, packages: Mapping[str, str]) -> dict[str, str]:
        """The build files that must change for the main code to have some packages, which are known to resolve."""
