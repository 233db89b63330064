"""What a kind of task must do. `problems` and `pack` run where the command does, and `run` on a worker."""

import pkgutil
from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, ClassVar, TypeVar

import msgspec

from skeletrans.agent.settings import Settings
from skeletrans.core.errors import SkeletransError
from skeletrans.core.translator import Author
from skeletrans.experiment.parcels import Files
from skeletrans.experiment.records import Outcome

_T = TypeVar("_T")
_KINDS = {
    "repository": "skeletrans.experiment.kinds.repository:Repository",
    "transrepo": "skeletrans.experiment.kinds.transrepo:TransRepo",
    "repotransbench": "skeletrans.experiment.kinds.repotransbench:RepoTransBench",
    "rustrepotrans": "skeletrans.experiment.tracks.functions.kind:RustRepoTrans",
    "codenet": "skeletrans.experiment.tracks.programs.kinds:CodeNet",
    "csmith": "skeletrans.experiment.tracks.programs.kinds:Csmith",
}


@dataclass(frozen=True)
class Problem:
    name: str  # Unique in the experiment: the `task` of its jobs.
    paths: Mapping[str, Path] = field(default_factory=dict)  # For `pack`. They never reach a worker.
    details: Mapping[str, Any] = field(default_factory=dict)  # Plain JSON values, which do.


@dataclass(frozen=True)
class Job:
    name: str
    details: Mapping[str, Any]
    inputs: Mapping[str, Path]  # A read-only folder for each parcel. Its path depends only on its contents.
    seed: int
    translator: str
    settings: Settings
    options: Mapping[str, Any]  # The keys of the kind's `defaults` that are not settings, as the arm has them.
    author: Author | None  # The arm's model or command. A request that gets no reply raises `SkeletransError`.
    output: Path  # Sent back when the job ends. An interrupted job finds it again, if it runs on the same machine.
    sandbox: bool
    command: Sequence[str] = ()  # The outside agent's.


class Kind(ABC):
    defaults: ClassVar[Mapping[str, Any]] = {}  # Settings and keys of its own, which an arm may override.
    seeds: ClassVar[Sequence[int]] = (1,)  # If the experiment names none.

    @abstractmethod
    def problems(self, entry: Mapping[str, Any], folder: Path) -> Iterable[Problem]:
        """Expands an entry of `tasks`, without its `kind`. Paths in it are relative to `folder`."""

    @abstractmethod
    def pack(self, problem: Problem) -> Mapping[str, Files]:
        """The parcels that a job needs, by name. One that many problems share is sent to a worker once."""

    @abstractmethod
    def run(self, job: Job) -> Outcome:
        """Any exception is a fault of the environment, and is never counted against the translator."""

    def check(self, translator: str, settings: Settings, options: Mapping[str, Any]) -> None:  # noqa: B027
        """Refuses an arm that it cannot run, before any job starts."""


def load_kind(name: str) -> Kind:
    """`name` is one of ours, or `module:Class`."""
    if name not in _KINDS and ":" not in name:
        raise SkeletransError(f"There is no kind of task named {name!r}. The kinds are {', '.join(_KINDS)}.")
    try:
        found = pkgutil.resolve_name(_KINDS.get(name, name))
    except (ImportError, AttributeError, ValueError) as error:
        raise SkeletransError(f"Cannot load the kind {name}: {error}") from error
    if not (isinstance(found, type) and issubclass(found, Kind)):
        raise SkeletransError(f"{name} is not a subclass of skeletrans.experiment.kind.Kind.")
    return found()


def parsed(values: Mapping[str, Any], shape: type[_T], what: str = "A task") -> _T:
    """Part of an experiment file, checked against a type."""
    try:
        return msgspec.convert(values, shape)
    except msgspec.ValidationError as error:
        raise SkeletransError(f"{what} is wrong: {str(error).replace('$.', '')}.") from error
