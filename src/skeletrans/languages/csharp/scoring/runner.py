"""How the .NET test runner is started, and how it tells of a crash or a location."""

import re
from collections.abc import Mapping, Sequence
from pathlib import Path

from skeletrans.core.verdicts import Location
from skeletrans.languages.harness.requests import Program
from skeletrans.languages.harness.text import VIRTUAL_ROOT
from skeletrans.languages.harness.workers import Launch
from skeletrans.toolchain import nunit
from skeletrans.toolchain.dotnet import dotnet

_FRAME = re.compile(rf" in {re.escape(VIRTUAL_ROOT)}(.+):line (\d+)")
_CRASHES = {
    "StackOverflowException": re.compile(r"Stack overflow"),
    "OutOfMemoryException": re.compile(r"Out of memory"),
    "crash": re.compile(r"Unhandled exception\..*|Process terminated\..*"),
}


def program(assembly: str, folder: Path) -> Program:
    return Program((assembly, str(folder)), _location, _CRASHES)


def launch(libraries: Sequence[Path], data: Mapping[str, Path], megabytes: int) -> Launch:
    return Launch(
        command=lambda marker, _: [dotnet().executable, nunit.worker(), marker, *libraries],
        readable=[dotnet().prefix, nunit.worker().parent, *{path.parent for path in libraries}],
        environment={**dotnet().environment, **heap_limit(megabytes), "DOTNET_EnableDiagnostics": "0"},
        data=data,
        never_started=lambda output: b"Skeletrans.Worker" in output and b"Skeletrans.Runner" not in output,
    )


def heap_limit(megabytes: int) -> dict[str, str]:
    return {"DOTNET_GCHeapHardLimit": f"{megabytes << 20:x}"}


def _location(stack: str) -> Location | None:
    frame = _FRAME.search(stack)
    return Location(frame[1], int(frame[2])) if frame else None
