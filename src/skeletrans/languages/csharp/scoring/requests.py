"""Talks to the test runner, which is the same inside a warm worker and inside `dotnet test`."""

import re
from base64 import b64decode
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from shutil import copyfile
from typing import Literal

from skeletrans.core.verdicts import Location
from skeletrans.core.workspace import TargetTest
from skeletrans.languages.csharp.scoring.blame import VIRTUAL_ROOT
from skeletrans.languages.scoring import Attempt, Limits, Outcome

_FRAME = re.compile(rf" in {re.escape(VIRTUAL_ROOT)}(.+):line (\d+)")
_CRASHES = {
    "StackOverflowException": re.compile(r"Stack overflow"),
    "OutOfMemoryException": re.compile(r"Out of memory"),
    "crash": re.compile(r"Unhandled exception\..*|Process terminated\..*"),
}
_OUTCOMES: dict[str, Outcome] = {
    "passed": "passed",
    "timeout": "timeout",
    "missing": "missing",
    "unsupported": "unsupported",
}
_LOG_BYTES = 32 << 20
_RUNTIME_MEGABYTES = 192


@dataclass(frozen=True)
class Request:
    verb: Literal["run", "describe"]
    assembly: str
    tests: Sequence[TargetTest]
    names: Sequence[str]  # Of the probes, by number.
    closed: Collection[int]
    limits: Limits

    def line(self, folder: Path, log: Path) -> bytes:
        limits = self.limits
        fields = [self.verb, self.assembly, folder, log, len(self.names), ",".join(map(str, self.closed))]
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


def heap_limit(megabytes: int) -> dict[str, str]:
    return {"DOTNET_GCHeapHardLimit": f"{megabytes << 20:x}"}


def copy_data(data: Mapping[str, Path], folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for name, source in data.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        copyfile(source, folder / name)


def read_reply(request: Request, log: Path, output: str, timed_out: bool) -> Reply:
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
            return Reply(Attempt(outcome, entered, cause, message, _location(stack), int(milliseconds) / 1000), rows)
        else:
            rows.append(fields)
    if timed_out:
        return Reply(Attempt("timeout", entered, "timeout", "The test process stopped answering."), rows)
    for cause, pattern in _CRASHES.items():
        if found := pattern.search(output):
            attempt = Attempt("failed", entered, cause, found[0].strip(), _location(output[found.start() :]))
            return Reply(attempt, rows, crashed=True)
    return Reply(Attempt("failed", entered, "crash", "The process ended before the test did."), rows, crashed=True)


def _rows(log: Path) -> list[tuple[str, list[str]]]:
    """The code under test can reach this file, so a damaged log counts as no answer."""
    try:
        with log.open("rb") as stream:
            lines = [line.split(b"\t") for line in stream.read(_LOG_BYTES).split(b"\n")[:-1]]
        return [(word.decode(), [b64decode(field).decode(errors="replace") for field in rest]) for word, *rest in lines]
    except (OSError, ValueError):
        return []


def _location(stack: str) -> Location | None:
    frame = _FRAME.search(stack)
    return Location(frame[1], int(frame[2])) if frame else None
