"""The kinds `codenet` and `csmith`."""

from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any, ClassVar

import msgspec

from skeletrans.experiment.kind import Job, Problem, parsed
from skeletrans.experiment.parcels import Files
from skeletrans.experiment.tracks.programs.codenet import CodeNetEntry, read_programs
from skeletrans.experiment.tracks.programs.exercise import ProgramExercise
from skeletrans.experiment.tracks.programs.generation import CsmithEntry, generate
from skeletrans.experiment.tracks.programs.problem import Case, Program
from skeletrans.experiment.tracks.track import Track
from skeletrans.toolchain.c import csmith
from skeletrans.toolchain.doctor import sandbox_works

_PINNED = {"attempts": 6, "temperature": 0.6, "top_p": 0.95, "top_k": 20, "control": None}
_FILE = "program.json"


class _Programs(Track):
    seeds = (1, 2, 3, 4, 5)

    def exercise(self, job: Job) -> ProgramExercise:
        program = msgspec.json.decode((job.inputs["program"] / _FILE).read_bytes(), type=Program)
        return ProgramExercise(program, job.sandbox)


def _parcel(program: Program) -> dict[str, Files]:
    return {"program": {_FILE: msgspec.json.encode(program)}}


class CodeNet(_Programs):
    defaults: ClassVar[Mapping[str, Any]] = {**_PINNED, "reply_tokens": 1536}

    def __init__(self) -> None:
        self._programs: dict[str, Program] = {}

    def problems(self, entry: Mapping[str, Any], folder: Path) -> Iterator[Problem]:
        task = parsed(entry, CodeNetEntry)
        for own_name, program in read_programs(task, folder):
            self._programs[name := f"{task.name or 'codenet'}/{own_name}"] = program
            yield Problem(name)

    def pack(self, problem: Problem) -> Mapping[str, Files]:
        return _parcel(self._programs[problem.name])


class Csmith(_Programs):
    defaults: ClassVar[Mapping[str, Any]] = {**_PINNED, "reply_tokens": 16_000}

    def problems(self, entry: Mapping[str, Any], folder: Path) -> Iterator[Problem]:
        task = parsed(entry, CsmithEntry)
        csmith()
        for index in range(task.count):
            band, number = task.bands[index % len(task.bands)], index // len(task.bands) + 1
            details = {"seed": task.seed, "band": band, "number": number, "to": task.to, "timeout": task.timeout}
            yield Problem(f"{task.name or 'csmith'}/{band}/{number}", details=details)

    def pack(self, problem: Problem) -> Mapping[str, Files]:
        """Generating here gives every worker the same program, whether or not it has Csmith."""
        details = problem.details
        # Csmith's programs do nothing but print a number, so they may run where no sandbox can.
        made = generate(details["seed"], details["band"], details["number"], sandbox_works())
        cases = [Case(output=made.output)]
        return _parcel(Program(made.code, "none", cases, details["to"], details["timeout"], measured=made.generated))
