"""What translators offer the agent. The rules are a `Translator`; whatever reads a prompt is an `Author`."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Protocol

from skeletrans.core.units import NOT_TRANSLATED_YET, Diagnostic, PortedUnit, UnitStatus


@dataclass
class Proposal:
    """Target code that holds the units' functions. Only their bodies, and the helpers that those use, are taken."""

    text: str
    declined: dict[str, str] = field(default_factory=dict)  # Reasons, by unit id.


def refusal(error: Diagnostic) -> str:
    """The reason that the rules give for a unit whose one answer the compiler refused."""
    return f"The rules' translation does not compile: {error.code} {error.message}"


class Translator(Protocol):
    @property
    def status(self) -> UnitStatus:
        """What its accepted units are marked as."""

    def propose(self, path: str, units: Sequence[PortedUnit], errors: Mapping[str, Sequence[Diagnostic]]) -> Proposal:
        """Translates some units of one file. `errors` holds, by unit id, what was wrong with the last proposal."""


class Abstainer:
    """Leaves every function to an author."""

    status: UnitStatus = "untranslated"

    def propose(self, path: str, units: Sequence[PortedUnit], errors: Mapping[str, Sequence[Diagnostic]]) -> Proposal:
        return Proposal("", {unit.id: NOT_TRANSLATED_YET for unit in units})


@dataclass(frozen=True)
class Prompt:
    system: str
    text: str
    task: str
    functions: tuple[str, ...]  # The ids of the units that it asks for.


@dataclass(frozen=True)
class Reply:
    text: str
    truncated: bool = False
    input_tokens: int | None = None  # None if nobody counted them.
    output_tokens: int | None = None


class PromptTooLong(Exception):
    """The agent asks again with less context, or for fewer functions."""


class NoReply(Exception):
    """This request failed, but another may succeed. To stop the run, raise `SkeletransError`."""


class Author(Protocol):
    @property
    def name(self) -> str:
        """Replies are remembered under it."""

    def answer(self, prompt: Prompt) -> Reply:
        """Several threads call this at once."""
