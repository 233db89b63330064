"""Warm, sandboxed processes that run one test after another, and are replaced when a test leaves a mark."""

import os
import selectors
import shutil
import stat
import time
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from itertools import count
from pathlib import Path
from queue import LifoQueue
from threading import Lock, Timer

from skeletrans.core.errors import SkeletransError
from skeletrans.languages.harness.requests import Program, Reply, Request, copy_data, read_reply
from skeletrans.languages.scoring import Pool
from skeletrans.toolchain.sandbox import Sandbox, kill

WORK = "work"  # The tests' current directory, under a worker's scratch folder.

_GRACE_SECONDS = 15  # The runner keeps its own time. This is for one that cannot, or is slow to start.
_KEPT_OUTPUT = 1 << 14


@dataclass(frozen=True)
class Launch:
    """How a language's worker starts."""

    command: Callable[[str, Path], Sequence[str | Path]]  # Given the marker that ends a reply, and its scratch folder.
    readable: Sequence[Path]
    environment: Mapping[str, str]
    data: Mapping[str, Path]  # By path under the tests' current directory.
    never_started: Callable[[bytes], bool]  # Given what a dead worker printed.


class _Worker:
    def __init__(self, sandbox: Sandbox, launch: Launch) -> None:
        self._launch = launch
        self.scratch = sandbox.scratch
        self.log = self.scratch / "log"
        self.used = False
        self.reusable = True
        self._marker = os.urandom(16).hex().encode()
        copy_data(launch.data, self.scratch / WORK)
        self.log.touch()
        self.process = sandbox.start(launch.command(self._marker.decode(), self.scratch), self.scratch / WORK)
        self._files = self._survey()

    def ask(self, request: Request, program: Program) -> Reply:
        assert self.process.stdin
        self.log.write_bytes(b"")
        with suppress(BrokenPipeError):
            self.process.stdin.write(request.line(program, self.log) + b"\n")
            self.process.stdin.flush()
        deadline = time.monotonic() + request.limits.seconds + _GRACE_SECONDS
        output, clean = self._await_marker(deadline)
        self.used = True
        self.reusable = clean and self._restore_files()
        if self._launch.never_started(output) or output.startswith(b"bwrap:"):
            raise SkeletransError(f"The test runner did not start: {output.decode(errors='replace').strip()}")
        return read_reply(request, program, self.log, output.decode(errors="replace"), time.monotonic() > deadline)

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

    def _restore_files(self) -> bool:
        """Removes the files that a test added. False if it changed any other."""
        found = self._survey()
        try:
            for path in sorted(found.keys() - self._files.keys(), reverse=True):
                Path(path).rmdir() if stat.S_ISDIR(found.pop(path)[0]) else Path(path).unlink()
        except OSError:
            return False
        return found == self._files

    def _survey(self) -> dict[str, tuple[int, int]]:
        """Enough about every file that a test can write to tell whether one has: its mode, and when it changed."""
        pending, found = [str(self.scratch / WORK), str(self.scratch / ".home")], {}
        with suppress(OSError):
            while pending:
                with os.scandir(pending.pop()) as entries:
                    for entry in entries:
                        status = entry.stat(follow_symlinks=False)
                        if is_folder := stat.S_ISDIR(status.st_mode):
                            pending.append(entry.path)
                        found[entry.path] = (status.st_mode, 0 if is_folder else status.st_ctime_ns)
        return found


class Workers:
    """Any number of threads may ask; `pool.size` of them are served at a time."""

    def __init__(
        self, scratch: Path, programs: Path, launch: Callable[[], Launch], pool: Pool, patience: float = 0
    ) -> None:
        """`launch` may have helpers to build, so it is called in the background.

        With `patience`, one worker serves alone for that many seconds, in which a short suite is over.
        """
        numbers, prepared = count(), cache(launch)

        def start() -> _Worker:
            how = prepared()
            walls = Sandbox(
                scratch / f"worker-{next(numbers)}", [programs, *how.readable], how.environment, pool.sandbox
            )
            self._live.add(worker := _Worker(walls, how))
            return worker

        self._start = start
        self._live: set[_Worker] = set()
        # A sandbox dies with the thread that started it, so one thread starts them all.
        self._starter = ThreadPoolExecutor(1)
        self._idle: LifoQueue[Future[_Worker]] = LifoQueue()
        self._held_back = pool.size - 1 if patience else 0
        self._reinforcement = Timer(patience, self._add, [self._held_back])
        self._first_request = Lock()
        self._add(pool.size - self._held_back)

    def ask(self, request: Request, program: Program) -> Reply:
        if self._held_back and self._first_request.acquire(blocking=False):
            self._reinforcement.start()
        slot = self._idle.get()
        try:
            while True:
                worker = slot.result()
                had_other_tests = worker.used
                reply = worker.ask(request, program)
                if not worker.reusable:
                    slot = self._starter.submit(self._replace, worker)
                # A crash may be the doing of an earlier test's finalizer, so only a new process is believed.
                if not (reply.crashed and had_other_tests):
                    return reply
        finally:
            self._idle.put(slot)

    def close(self) -> None:
        self._reinforcement.cancel()
        if self._reinforcement.is_alive():
            self._reinforcement.join()
        self._starter.submit(self._end_all)
        self._starter.shutdown()

    def _add(self, number: int) -> None:
        for _ in range(number):
            self._idle.put(self._starter.submit(self._start))

    def _end_all(self) -> None:
        for worker in self._live:
            worker.end()

    def _replace(self, worker: _Worker) -> _Worker:
        self._live.discard(worker)
        worker.end()
        return self._start()
