"""A compiler that stays warm in a process of its own, and answers each line with a JSON list."""

import subprocess
import threading
from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from concurrent.futures import Future
from contextlib import suppress
from pathlib import Path
from typing import Self

import msgspec
from msgspec import Struct

from skeletrans.core.errors import SkeletransError
from skeletrans.core.units import Diagnostic
from skeletrans.languages.targeting.outline import Outline

Host = subprocess.Popen[bytes]


class CompileError(Struct, frozen=True):
    """`path` and `offset`, in bytes, are where the error really is; `file` and `line` follow any `#line`."""

    code: str
    message: str
    path: str
    offset: int
    file: str
    line: int
    column: int

    def diagnostic(self, function: str | None = None) -> Diagnostic:
        return Diagnostic(self.code, self.message, self.file, self.line, self.column, function)


class Compiler(ABC):
    """Entering starts the host in the background. Any thread may use it."""

    title: str

    def __init__(self) -> None:
        self._process: Future[Host] = Future()
        self.turn = threading.RLock()  # Hold it across compilations that refer to each other.
        self._unread_answers = 0

    def __enter__(self) -> Self:
        threading.Thread(target=self._start, daemon=True).start()
        return self

    def __exit__(self, *_: object) -> None:
        self._process.add_done_callback(_stop)

    @abstractmethod
    def check(self, files: Mapping[str, str], only: Collection[str] | None = None) -> list[Diagnostic]:
        """The errors in `only`, or in all, of a generated project's source files."""

    @abstractmethod
    def _launch(self) -> tuple[Host, bytes]:
        """Starts the host. Also returns a request that warms it up, while the caller is still busy."""

    def _errors(self, request: Callable[[], bytes]) -> list[CompileError]:
        return list(dict.fromkeys(msgspec.json.decode(self._ask(request), type=list[CompileError])))

    def _ask(self, request: Callable[[], bytes]) -> bytes:
        process = self._process.result()
        assert process.stdout
        with self.turn:
            with suppress(BrokenPipeError):
                self._send(process, request())
            while self._unread_answers:
                answer = process.stdout.readline()
                self._unread_answers -= 1
        if not answer.startswith(b"["):
            said = answer.decode(errors="replace").strip()
            raise SkeletransError(f"The {self.title} compiler stopped unexpectedly. {said}")
        return answer

    def _start(self) -> None:
        try:
            process, warm_up = self._launch()
            self._send(process, warm_up)
        except Exception as error:  # Raised again in whichever thread first needs the host.
            self._process.set_exception(error)
        else:
            self._process.set_result(process)

    def _send(self, process: Host, request: bytes) -> None:
        self._unread_answers += 1
        assert process.stdin
        process.stdin.write(request + b"\n")
        process.stdin.flush()


def spawn(command: Sequence[str | Path], environment: Mapping[str, str]) -> Host:
    return subprocess.Popen(
        command, env=environment, stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=subprocess.STDOUT
    )


def located(
    errors: Iterable[CompileError], files: Mapping[str, str], outline: Callable[[str], Outline]
) -> list[Diagnostic]:
    """Each error with the function around it."""
    errors = sorted(errors, key=lambda error: (error.path, error.offset))
    outlines = {path: outline(files[path]) for path in {error.path for error in errors} & files.keys()}
    diagnostics = []
    for error in errors:
        file = outlines.get(error.path)
        # A missing token is reported just past the end of its function.
        function = file and (file.at(error.offset) or file.at(error.offset - 1))
        diagnostics.append(error.diagnostic(function.key if function else None))
    return diagnostics


def _stop(started: Future[Host]) -> None:
    if not started.exception():
        with suppress(BrokenPipeError), started.result() as process:
            process.kill()
