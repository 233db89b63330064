"""Runs untrusted code under bubblewrap."""

import os
import shutil
import signal
import subprocess
import sys
import threading
import time
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

from skeletrans.core.errors import SkeletransError
from skeletrans.core.limits import SCRATCH_BYTES
from skeletrans.core.progress import progress
from skeletrans.toolchain import conda
from skeletrans.toolchain.cache import existing

OUTPUT_LIMIT = 1 << 20
_WATCH_SECONDS = 0.5

_SYSTEM = ["/usr", "/bin", "/sbin", "/lib", "/lib32", "/lib64"]
# Only what the runtimes read: the rest of /etc can hold keys.
_SETTINGS = ["alternatives", "ld.so.cache", "passwd", "group", "hosts", "nsswitch.conf", "os-release", "java*", "fonts"]
_ISOLATION = ["--unshare-all", "--die-with-parent", "--new-session", "--cap-drop", "ALL"]


@dataclass(frozen=True)
class Finished:
    status: int
    output: str  # Standard output and error together; past the limit, the end of it.
    timed_out: bool


@dataclass(frozen=True)
class Sandbox:
    """No network, no home folder, none of the caller's environment, and writes only to `scratch`.

    With `enabled` off, the process keeps the clean environment and the limits, and loses the walls.
    """

    scratch: Path
    readable: Sequence[Path] = ()
    environment: Mapping[str, str] = field(default_factory=dict)
    enabled: bool = True

    def start(
        self, command: Sequence[str | Path], cwd: Path | None = None, stderr: int = subprocess.STDOUT
    ) -> subprocess.Popen[bytes]:
        """Starts a process with piped input and output. End it with `kill`.

        It dies with the thread that started it.
        """
        cwd = cwd or self.scratch
        home = self.scratch / ".home"
        (home / "tmp").mkdir(parents=True, exist_ok=True)
        defaults = {"PATH": "/usr/bin:/bin", "HOME": str(home), "TMPDIR": str(home / "tmp"), "LANG": "C.UTF-8"}
        free = shutil.disk_usage(self.scratch).free
        process = subprocess.Popen(
            [*self._walls(cwd), *command] if self.enabled else list(command),
            cwd=cwd,
            env={**defaults, **self.environment},
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=stderr,
            start_new_session=True,
        )
        threading.Thread(target=_watch_scratch, args=(process, self.scratch, free), daemon=True).start()
        return process

    def run(
        self, command: Sequence[str | Path], timeout: float, cwd: Path | None = None, stderr: int = subprocess.STDOUT
    ) -> Finished:
        process = self.start(command, cwd, stderr)
        assert process.stdin and process.stdout
        process.stdin.close()
        stream, tail = process.stdout, bytearray()

        def drain() -> None:
            with stream:
                while chunk := os.read(stream.fileno(), 1 << 16):
                    tail.extend(chunk)
                    del tail[:-OUTPUT_LIMIT]

        reader = threading.Thread(target=drain, daemon=True)
        reader.start()
        timed_out = False
        try:
            process.wait(timeout)
        except subprocess.TimeoutExpired:
            timed_out = True
        finally:
            kill(process)
        reader.join(5)
        return Finished(process.returncode, tail.decode(errors="replace"), timed_out)

    def _walls(self, cwd: Path) -> list[str | Path]:
        arguments: list[str | Path] = [bubblewrap(), *_ISOLATION, "--proc", "/proc", "--dev", "/dev", "--tmpfs", "/tmp"]
        settings = [path for pattern in _SETTINGS for path in Path("/etc").glob(pattern)]
        for path in [*map(Path, _SYSTEM), *settings, *self.readable]:
            arguments += ["--ro-bind-try", path, path]
        return [*arguments, "--bind", self.scratch, self.scratch, "--remount-ro", "/", "--chdir", cwd, "--"]


def kill(process: subprocess.Popen[bytes]) -> None:
    """Ends a process that `Sandbox.start` began, and everything it started."""
    with suppress(ProcessLookupError, PermissionError):
        os.killpg(process.pid, signal.SIGKILL)
    process.wait()


def _watch_scratch(process: subprocess.Popen[bytes], scratch: Path, free: int) -> None:
    """Files are added up only once the disk has lost half of the limit, so an ordinary run pays nothing."""
    while process.returncode is None and scratch.exists():
        with suppress(OSError):  # Files come and go.
            if free - shutil.disk_usage(scratch).free > SCRATCH_BYTES // 2 and _size(scratch) > SCRATCH_BYTES:
                progress.warning("Stopped a process that wrote more than %d MB", SCRATCH_BYTES >> 20)
                kill(process)
        time.sleep(_WATCH_SECONDS)


def _size(folder: Path) -> int:
    return sum(Path(parent, name).lstat().st_blocks * 512 for parent, _, names in os.walk(folder) for name in names)


def find_bubblewrap() -> Path | None:
    if on_path := shutil.which("bwrap"):
        return Path(on_path)
    prefix = existing("tools/bubblewrap")
    return prefix / "bin/bwrap" if prefix else None


def sandbox_problem(program: Path | None) -> str | None:
    """Why no sandbox can work here. Without a program to try, only the platform is judged."""
    if sys.platform != "linux":
        return "The sandbox needs Linux."
    if program is None:
        return None
    probe = subprocess.run(
        [program, *_ISOLATION, "--ro-bind", "/", "/", "--proc", "/proc", "true"], capture_output=True, text=True
    )
    return f"The sandbox cannot start here ({probe.stderr.strip()})." if probe.returncode else None


@cache
def bubblewrap() -> Path:
    """A bubblewrap that works here."""
    advice = "Pass --no-sandbox to run the project's code unconfined, if you trust it."
    program = find_bubblewrap()
    if program is None and sandbox_problem(None) is None:
        try:
            program = conda.install("bubblewrap", "bubblewrap") / "bin/bwrap"
        except SkeletransError as error:
            raise SkeletransError(f"{error} {advice}") from error
    if (problem := sandbox_problem(program)) or program is None:
        raise SkeletransError(f"{problem} {advice}")
    return program
