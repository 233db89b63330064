"""What the command and a worker say to each other."""

from collections.abc import Sequence
from typing import Any, Literal

from msgspec import Struct

from skeletrans.agent.settings import Settings
from skeletrans.experiment.records import Outcome

OUT = "{out}"


def works_alone(command: Sequence[str]) -> bool:
    """Whether an outside agent is given the translation's folder, in place of prompts."""
    return any(OUT in word for word in command)


class Setup(Struct):
    """An arm, with every default filled in."""

    settings: Settings
    options: dict[str, Any]
    translator: Literal["auto", "rules", "model", "external"] = "auto"
    command: list[str] = []
    send_seed: bool = True

    @property
    def model(self) -> str | None:
        return self.settings.model if self.translator in ("auto", "model") else None

    @property
    def has_author(self) -> bool:
        return bool(self.model or self.command)


class Order(Struct):
    key: str  # The same whenever this job is tried again.
    kind: str
    name: str
    details: dict[str, Any]
    seed: int
    setup: Setup
    inputs: dict[str, str]  # The digest of each parcel.
    sandbox: bool
    parcels: dict[str, bytes] = {}  # By digest. Empty until a worker says that it lacks one.


class Delivery(Struct):
    outcome: Outcome | None = None
    fault: str = ""  # Why there is no outcome.
    lacks_parcels: bool = False
    seconds: float = 0.0
    versions: dict[str, str] = {}
    log: str = ""
    output: bytes | None = None
