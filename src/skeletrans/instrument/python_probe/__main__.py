"""Runs pytest as a request file says, with the project's modules replaced by their instrumented code."""

import marshal
import os
import resource
import signal
import sys
from contextlib import suppress
from importlib.machinery import SourceFileLoader
from pathlib import Path
from types import CodeType
from typing import Any

import pytest

from . import expected_errors, recorder
from .plugin import Plugin
from .shapes import MODULE_OF_FILE

_LIMITS = {resource.RLIMIT_DATA: 4 << 30, resource.RLIMIT_FSIZE: 1 << 30, resource.RLIMIT_CORE: 0}


def _substitute(code: dict[str, CodeType]) -> None:
    original, resolve = SourceFileLoader.get_code, os.path.realpath

    def get_code(loader: SourceFileLoader, name: str) -> CodeType | None:
        real = resolve(loader.path)  # A test may have put `tests/..` on the path.
        if real in MODULE_OF_FILE:
            MODULE_OF_FILE[loader.path] = MODULE_OF_FILE[real]
        return code.get(real) or original(loader, name)

    SourceFileLoader.get_code = get_code  # type: ignore[method-assign, assignment]


def main(request: dict[str, Any]) -> None:
    for limit, most in _LIMITS.items():
        with suppress(ValueError, OSError):  # Already lower.
            resource.setrlimit(limit, (most, most))
    signal.alarm(request["import_seconds"])
    sys.path[:0] = request["path"]
    os.environ["PYTHONPATH"] = os.pathsep.join([*request["path"], os.environ["PYTHONPATH"]])  # For child processes.
    MODULE_OF_FILE.update(request["modules"])
    _substitute(request["code"])
    if request["code"]:
        recorder.install()
        expected_errors.install()
    with Path(request["report"]).open("wb", buffering=0) as report:

        def emit(record: bytes) -> None:
            report.write(record + b"\n")

        pytest.main(request["arguments"], [Plugin(request["sequences"], request["timeout"], emit)])
    sys.stdout.flush()
    os._exit(0)  # A thread that a module started must not keep us waiting.


if __name__ == "__main__":
    main(marshal.loads(Path(sys.argv.pop()).read_bytes()))
