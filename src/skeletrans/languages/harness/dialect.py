"""How a target language spells the programs that scoring writes."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from dataclasses import dataclass

from skeletrans.languages.harness.text import Lines
from skeletrans.languages.targeting.edits import Edit
from skeletrans.languages.targeting.language import Language
from skeletrans.languages.targeting.outline import Function, Member, Outline
from skeletrans.languages.targeting.pairing import Addition, Pairing


@dataclass(frozen=True)
class Placed:
    """A function in its file."""

    path: str
    file: Outline
    function: Function


@dataclass(frozen=True, eq=False)
class Amendment:
    description: str
    path: str
    edit: Edit


class Dialect(ABC):
    language: Language
    lines: Lines

    def donor_outline(self, text: str, base: Outline | None) -> Outline:
        """A file of the translation. `base` is the skeleton's at the same path."""
        return self.language.outline(text)

    def hollow_file(self, file: Outline) -> list[Edit]:
        """Makes every stub do nothing and return a default value."""
        return [self.hollow(file, function) for function in file.functions if self.language.is_stub(file, function)]

    def is_inlined(self, function: Function) -> bool:
        """Whether the compiler might copy an initializer's value into the code that reads its field."""
        return False

    def declarations(self, pairing: Pairing) -> list[Amendment]:
        """What the translation's usings need declared."""
        return []

    @abstractmethod
    def acts_unnamed(self, member: Member) -> bool:
        """Whether an added member can take effect though no function of the translation names it."""

    @abstractmethod
    def hollow(self, file: Outline, function: Function) -> Edit: ...

    @abstractmethod
    def probed_stub(self, ours: Placed, number: int, hidden: bool = False) -> list[Edit]:
        """A function that only reports its entry. If a syntax error has `hidden` it, it does not compile."""

    @abstractmethod
    def probed(self, ours: Placed, theirs: Placed, number: int) -> list[Edit]:
        """The translation of a function under the skeleton's signature, reporting its entry first."""

    @abstractmethod
    def guard(self, member: Member, number: int) -> list[Edit]:
        """Lets an added member's initializer run only in the tests that need the member. Empty if it is harmless."""

    @abstractmethod
    def describe(self, function: Function) -> tuple[str, tuple[str, ...] | None]:
        """A part's name and parameters."""

    @abstractmethod
    def is_support(self, function: Function) -> bool:
        """Whether it is one of our helpers, which nobody has to translate."""

    @abstractmethod
    def added_usings(self, pairing: Pairing) -> Iterator[Amendment]: ...

    @abstractmethod
    def imported(self, pairing: Pairing, using: bytes) -> list[set[Addition]]:
        """The sets of additions, any one of which lets a using compile. Empty if it needs no addition."""

    @abstractmethod
    def added_path(self, path: str) -> str:
        """A path that no real file has, for the added types of a file of the translation."""
