"""A whole program that was built, and one run of it within limits."""

import signal
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from tempfile import TemporaryDirectory, TemporaryFile

from skeletrans.core.units import Diagnostic
from skeletrans.toolchain.sandbox import Sandbox

BUILD_SECONDS = 300

_MEMORY_KB = 4 << 20
_FILE_BLOCKS = 1 << 15
_SIGNAL_BASE = 128
_ERROR_TAIL = 2000
# The limit is on processor time, so that a busy machine changes no verdict. The clock only stops a program that sleeps.
_CLOCK_FACTOR = 6


@dataclass(frozen=True)
class Execution:
    output: str
    errors: str
    status: int
    timed_out: bool
    crashed: bool


@dataclass(frozen=True)
class Executable:
    command: Sequence[str | Path]
    readable: Sequence[Path]
    crash_mark: str = ""  # What its runtime prints when a panic or an exception ends it.

    def run(self, arguments: Sequence[str], stdin: str, seconds: int, sandbox: bool) -> Execution:
        limits = f"ulimit -S -t {seconds}; ulimit -c 0; ulimit -f {_FILE_BLOCKS}; ulimit -v {_MEMORY_KB} 2>/dev/null"
        with TemporaryDirectory(prefix="skeletrans-run-") as scratch, TemporaryFile() as errors:
            Path(scratch, ".input").write_text(stdin, "utf-8", "replace")
            finished = Sandbox(Path(scratch), self.readable, enabled=sandbox).run(
                ["sh", "-c", f'{limits}; exec "$@" <.input', "sh", *self.command, *arguments],
                seconds * _CLOCK_FACTOR,
                stderr=errors.fileno(),
            )
            errors.seek(0)
            said = errors.read().decode(errors="replace")
        status = finished.status if finished.status >= 0 else _SIGNAL_BASE - finished.status
        timed_out = finished.timed_out or status == _SIGNAL_BASE + signal.SIGXCPU
        killed = _SIGNAL_BASE < status <= _SIGNAL_BASE + signal.SIGSYS
        crashed = not timed_out and (killed or bool(status and self.crash_mark and self.crash_mark in said))
        return Execution(finished.output, said[-_ERROR_TAIL:], status, timed_out, crashed)


@dataclass(frozen=True)
class Build:
    executable: Executable | None
    errors: list[Diagnostic] = field(default_factory=list)  # Each message is the compiler's own rendering.
