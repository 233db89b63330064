"""A translation on disk: the user's project, and our state beside it."""

import os
from pathlib import Path
from typing import Literal, TypeVar, get_args

import msgspec
from msgspec import Struct

from skeletrans.core.errors import SkeletransError
from skeletrans.core.trace import Trace
from skeletrans.core.units import PortedUnit

FORMAT = 1
STATE_FOLDER = ".skeletrans"
STATE_FILE = f"{STATE_FOLDER}/state.json"

TargetName = Literal["csharp", "java"]
_T = TypeVar("_T")


class TargetTest(Struct, frozen=True):
    """Where a source test went. `fixture` is a runtime type name, with `+` before a nested class."""

    fixture: str
    method: str
    case: int | None = None


class State(Struct):
    target: str
    units: list[PortedUnit]
    trace: Trace
    tests: dict[str, TargetTest]  # By source test id. A test that is missing here has no translation.
    skeleton: dict[str, str]  # The frozen skeleton's source files, by path under the project.
    written: dict[str, str]  # The SHA-256 of each file as we wrote it, to tell when someone has edited it.
    format: int = FORMAT

    def to_json(self) -> bytes:
        return to_json(self)


class _Version(Struct):
    format: int
    target: str = ""


class Workspace:
    def __init__(self, root: Path) -> None:
        self.root = root
        self.state_file = root / STATE_FILE

    def load(self) -> State:
        state = self._read(State)
        if lost := {unit.file for unit in state.units if unit.in_tests} - state.skeleton.keys():
            raise SkeletransError(f"{self.state_file} is damaged: its skeleton lacks {min(lost)}.")
        return state

    def target(self) -> str:
        return self._read(_Version).target

    def _read(self, kind: type[_T]) -> _T:
        if not self.state_file.is_file():
            raise SkeletransError(f"{self.root} is not a skeletrans translation: it has no {STATE_FILE}.")
        data = self.state_file.read_bytes()
        try:
            version = msgspec.json.decode(data, type=_Version)
            if version.format > FORMAT:
                raise SkeletransError(f"{self.state_file} was written by a newer skeletrans. Upgrade to open it.")
            if version.target not in get_args(TargetName):
                raise SkeletransError(f"{self.state_file} is damaged: it names no known target language.")
            return msgspec.json.decode(data, type=kind)
        except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
            raise SkeletransError(f"{self.state_file} is damaged: {error}") from error

    def save(self, state: State) -> None:
        write_atomically(self.state_file, state.to_json())


def to_json(value: object) -> bytes:
    """With one item on each line, for version control."""
    return msgspec.json.format(msgspec.json.encode(value), indent=1) + b"\n"


def write_atomically(path: Path, data: bytes) -> None:
    """A kill or a full disk leaves the old file or the new one."""
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_name(f".{path.name}.{os.getpid()}.partial")
    try:
        partial.write_bytes(data)
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)
