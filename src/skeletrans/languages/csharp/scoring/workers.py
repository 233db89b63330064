"""Warm, sandboxed processes that run one test after another, and are replaced when a test leaves a mark."""

import os
import selectors
import shutil
import time
from collections.abc import Mapping, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from itertools import count
from pathlib import Path
from queue import LifoQueue

from skeletrans.core.errors import SkeletransError
from skeletrans.languages.csharp.scoring.requests import Reply, Request, copy_data, heap_limit, read_reply
from skeletrans.toolchain import nunit
from skeletrans.toolchain.dotnet import dotnet
from skeletrans.toolchain.sandbox import Sandbox, kill

_GRACE_SECONDS = 15  # The runner keeps its own time. This is for one that cannot, or is slow to start.
_KEPT_OUTPUT = 1 << 14


class _Worker:
    def __init__(self, sandbox: Sandbox, libraries: Sequence[Path], data: Mapping[str, Path]) -> None:
        self.scratch = sandbox.scratch
        self.log = self.scratch / "log"
        self.used = False
        self.reusable = True
        self._marker = os.urandom(16).hex().encode()
        copy_data(data, self.scratch / "work")
        self.log.touch()
        command: list[str | Path] = [dotnet().executable, nunit.worker(), self._marker.decode(), *libraries]
        self.process = sandbox.start(command, self.scratch / "work")
        self._files = self._survey()

    def ask(self, request: Request, folder: Path) -> Reply:
        assert self.process.stdin
        self.log.write_bytes(b"")
        with suppress(BrokenPipeError):
            self.process.stdin.write(request.line(folder, self.log) + b"\n")
            self.process.stdin.flush()
        deadline = time.monotonic() + request.limits.seconds + _GRACE_SECONDS
        output, clean = self._await_marker(deadline)
        self.used = True
        self.reusable = clean and self._survey() == self._files
        if (b"Skeletrans.Worker" in output and b"Skeletrans.Runner" not in output) or output.startswith(b"bwrap:"):
            raise SkeletransError(f"The test runner did not start: {output.decode(errors='replace').strip()}")
        return read_reply(request, self.log, output.decode(errors="replace"), time.monotonic() > deadline)

    def end(self) -> None:
        kill(self.process)
        with suppress(BrokenPipeError), self.process:
            shutil.rmtree(self.scratch, ignore_errors=True)

    def _await_marker(self, deadline: float) -> tuple[bytes, bool]:
        """The start and the end of what the process printed, and whether it says that it can go on."""
        assert self.process.stdout
        head = tail = b""
        with selectors.DefaultSelector() as selector:
            selector.register(self.process.stdout, selectors.EVENT_READ)
            while (left := deadline - time.monotonic()) > 0 and selector.select(left):
                if not (chunk := os.read(self.process.stdout.fileno(), 1 << 16)):
                    break
                head += chunk[: _KEPT_OUTPUT - len(head)]
                tail = tail[-_KEPT_OUTPUT:] + chunk
                if verdict := tail.partition(self._marker)[2]:
                    return b"", verdict.startswith(b"+")
        return head + tail, False

    def _survey(self) -> list[tuple[str, int]]:
        """Enough about every file that a test can write to tell whether one has."""
        pending, found = [str(self.scratch / "work"), str(self.scratch / ".home")], []
        with suppress(OSError):
            while pending:
                with os.scandir(pending.pop()) as entries:
                    for entry in entries:
                        if entry.is_dir(follow_symlinks=False):
                            pending.append(entry.path)
                        found.append((entry.path, entry.stat(follow_symlinks=False).st_ctime_ns))
        return sorted(found)


class Workers:
    """Any number of threads may ask; `size` of them are served at a time."""

    def __init__(
        self,
        scratch: Path,
        programs: Path,
        libraries: Sequence[Path],
        data: Mapping[str, Path],
        *,
        size: int,
        megabytes: int,
        sandbox: bool,
    ) -> None:
        numbers = count()

        def start() -> _Worker:
            readable = [dotnet().prefix, nunit.worker().parent, programs, *{path.parent for path in libraries}]
            environment = {**dotnet().environment, **heap_limit(megabytes), "DOTNET_EnableDiagnostics": "0"}
            walls = Sandbox(scratch / f"worker-{next(numbers)}", readable, environment, sandbox)
            self._live.add(worker := _Worker(walls, libraries, data))
            return worker

        self._start = start
        self._live: set[_Worker] = set()
        # A sandbox dies with the thread that started it, so one thread starts them all.
        self._starter = ThreadPoolExecutor(1)
        self._idle: LifoQueue[Future[_Worker]] = LifoQueue()
        for _ in range(size):
            self._idle.put(self._starter.submit(start))

    def ask(self, request: Request, folder: Path) -> Reply:
        slot = self._idle.get()
        try:
            while True:
                worker = slot.result()
                had_other_tests = worker.used
                reply = worker.ask(request, folder)
                if not worker.reusable:
                    slot = self._starter.submit(self._replace, worker)
                # A crash may be the doing of an earlier test's finalizer, so only a new process is believed.
                if not (reply.crashed and had_other_tests):
                    return reply
        finally:
            self._idle.put(slot)

    def close(self) -> None:
        self._starter.submit(self._end_all)
        self._starter.shutdown()

    def _end_all(self) -> None:
        for worker in self._live:
            worker.end()

    def _replace(self, worker: _Worker) -> _Worker:
        self._live.discard(worker)
        worker.end()
        return self._start()
