"""An experiment's folder: its plan, and a folder for each job that has ended."""

import shutil
import uuid
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar
from urllib.parse import quote

import msgspec
from msgspec import Struct

from skeletrans.core.errors import SkeletransError
from skeletrans.core.workspace import write_atomically
from skeletrans.experiment.parcels import MANIFEST, unpack
from skeletrans.experiment.records import JobKey, Record
from skeletrans.toolchain.cache import fingerprint

FORMAT = 1
_T = TypeVar("_T")
_RECORD = "record.json"
_LONGEST_NAME = 120


class Group(Struct):
    """The problems of one kind. No mean mixes two kinds."""

    kind: str
    problems: list[str]
    seeds: list[int]


class Plan(Struct):
    name: str
    arms: list[str]
    groups: list[Group]
    id: str = ""  # Tells this folder's unfinished jobs from another's, on a worker.
    format: int = FORMAT

    def jobs(self) -> Iterator[JobKey]:
        """Problem by problem, so that a run which stops early has finished some of them under every seed."""
        for group in self.groups:
            yield from ((task, arm, seed) for task in group.problems for arm in self.arms for seed in group.seeds)


@dataclass(frozen=True)
class Run:
    """What an experiment has produced so far."""

    folder: Path
    plan: Plan
    records: list[Record]

    def output(self, record: Record) -> Path:
        """What the job wrote into `Job.output`."""
        return job_folder(self.folder, record.task, record.arm, record.seed) / "output"


def is_experiment(folder: Path) -> bool:
    return (folder / MANIFEST).is_file()


def job_folder(folder: Path, task: str, arm: str, seed: int) -> Path:
    return folder / "jobs" / _file_name(task) / _file_name(arm) / str(seed)


def _file_name(name: str) -> str:
    quoted = quote(name, safe="")
    if len(quoted) > _LONGEST_NAME or quoted.startswith("."):
        return f"{quoted.lstrip('.')[:_LONGEST_NAME]}-{fingerprint([name])}"
    return quoted


def load_run(folder: Path, plan: Plan | None = None) -> Run:
    """With a `plan`, the records that would count under it."""
    plan = plan or _load_plan(folder)
    files = (job_folder(folder, *job) / _RECORD for job in plan.jobs())
    return Run(folder, plan, [_read(file, Record) for file in files if file.is_file()])


def _load_plan(folder: Path) -> Plan:
    if not is_experiment(folder):
        raise SkeletransError(f"{folder} holds no experiment: it has no {MANIFEST}.")
    if _read(folder / MANIFEST, dict).get("format", FORMAT) != FORMAT:
        raise SkeletransError(f"{folder} was written by a newer skeletrans. Upgrade to open it.")
    return _read(folder / MANIFEST, Plan)


def check_folder(folder: Path) -> None:
    if is_experiment(folder):
        _load_plan(folder)
    elif folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
        raise SkeletransError(f"{folder} already holds other files. Name a new or empty folder.")


def save_plan(folder: Path, plan: Plan) -> None:
    plan.id = _load_plan(folder).id if is_experiment(folder) else uuid.uuid4().hex
    _write(folder / MANIFEST, plan)


def save_job(folder: Path, record: Record, log: str, output: bytes | None) -> None:
    """The record comes last, so a job that has one is whole."""
    home = job_folder(folder, record.task, record.arm, record.seed)
    if home.exists():
        shutil.rmtree(home)
    write_atomically(home / "log.txt", log.encode())
    if output:
        unpack(output, home / "output")
    _write(home / _RECORD, record)


def _write(file: Path, value: Struct) -> None:
    write_atomically(file, msgspec.json.format(msgspec.json.encode(value), indent=1) + b"\n")


def _read(file: Path, shape: type[_T]) -> _T:
    try:
        return msgspec.json.decode(file.read_bytes(), type=shape)
    except (msgspec.DecodeError, UnicodeDecodeError) as error:
        raise SkeletransError(f"{file} is damaged: {error}. Delete it, and run the experiment again.") from error
