"""Talks to the test runner, which is the same inside a warm worker and under the build tool."""

import re
from base64 import b64decode
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from shutil import copyfile
from typing import Literal

from skeletrans.core.verdicts import Location
from skeletrans.core.workspace import TargetTest
from skeletrans.languages.scoring import Attempt, Limits, Outcome

_OUTCOMES: dict[str, Outcome] = {
    "passed": "passed",
    "timeout": "timeout",
    "missing": "missing",
    "unsupported": "unsupported",
}
_LOG_BYTES = 32 << 20
_RUNTIME_MEGABYTES = 192


@dataclass(frozen=True)
class Program:
    """Something that was built, and how to read what its runtime says."""

    address: tuple[str, ...]  # What tells the runner where it is.
    locate: Callable[[str], Location | None]  # The first place in a stack that is in the project.
    crashes: Mapping[str, re.Pattern[str]] = field(default_factory=dict)  # What a dying process prints, by cause.


@dataclass(frozen=True)
class Request:
    verb: Literal["run", "describe"]
    tests: Sequence[TargetTest]
    names: Sequence[str]  # Of the probes, by number.
    closed: Collection[int]
    limits: Limits

    def line(self, program: Program, log: Path) -> bytes:
        limits = self.limits
        fields = [self.verb, *program.address, log, len(self.names), ",".join(map(str, self.closed))]
        fields += [round(limits.seconds * 1000), round(limits.processor_seconds * 1000)]
        fields.append((limits.megabytes + _RUNTIME_MEGABYTES) << 20)
        for test in self.tests:
            fields += [test.fixture, test.method, "" if test.case is None else test.case]
        return "\t".join(map(str, fields)).encode()


@dataclass
class Reply:
    attempt: Attempt
    rows: list[list[str]]  # What `describe` found.
    crashed: bool = False


def copy_data(data: Mapping[str, Path], folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for name, source in data.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        copyfile(source, folder / name)


def read_reply(request: Request, program: Program, log: Path, output: str, timed_out: bool) -> Reply:
    """`output` is what the process printed, which explains a crash."""
    entered: list[str] = []
    rows: list[list[str]] = []
    for word, fields in _rows(log):
        if word.isdecimal() and int(word) < len(request.names):
            entered.append(request.names[int(word)])
            if int(word) in request.closed:
                return Reply(Attempt("stub", entered), [])
        elif word == "outcome" and len(fields) == 5:
            kind, cause, message, stack, milliseconds = fields
            if kind == "ignored":
                message = f"The test did not run to its end. {message}"
            outcome = _OUTCOMES.get(kind, "failed")
            seconds = int(milliseconds) / 1000
            return Reply(Attempt(outcome, entered, cause, message, program.locate(stack), seconds), rows)
        else:
            rows.append(fields)
    if timed_out:
        return Reply(Attempt("timeout", entered, "timeout", "The test process stopped answering."), rows)
    for cause, pattern in program.crashes.items():
        if found := pattern.search(output):
            attempt = Attempt("failed", entered, cause, found[0].strip(), program.locate(output[found.start() :]))
            return Reply(attempt, rows, crashed=True)
    return Reply(Attempt("failed", entered, "crash", "The process ended before the test did."), rows, crashed=True)


def _rows(log: Path) -> list[tuple[str, list[str]]]:
    """The code under test can reach this file, so a damaged log counts as no answer."""
    try:
        with log.open("rb") as stream:
            lines = [line.split(b"\t") for line in stream.read(_LOG_BYTES).split(b"\n")[:-1]]
        return [(word.decode(), [b64decode(each).decode(errors="replace") for each in rest]) for word, *rest in lines]
    except (OSError, ValueError):
        return []
