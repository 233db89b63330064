"""The sandboxed JVM that runs a project's tests, in a copy of its folder."""

import json
import os
import select
import subprocess
import time
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any
from urllib.parse import quote

from skeletrans.core.errors import SkeletransError
from skeletrans.instrument.class_table import ClassTable
from skeletrans.instrument.working_copy import WorkingCopy
from skeletrans.languages.java.junit_classpath import LAUNCHER, PLATFORM
from skeletrans.languages.java.junit_jvm import library_options, sandbox_options
from skeletrans.languages.java.project import JavaProject
from skeletrans.toolchain import maven
from skeletrans.toolchain.jdk import build_helper, jdk
from skeletrans.toolchain.sandbox import OUTPUT_LIMIT, Sandbox, kill

_HELPER = Path(__file__).parent / "helpers/tracer"
_ASM = "org.ow2.asm:asm:9.8"
_MARK = b"@skeletrans "
_SETUP_SECONDS = 120
# The optimizing compiler waits ten times as long as usual: few tests run long enough to repay it, but those need it.
_MOSTLY_SHORT_RUN = (
    "-XX:+UseSerialGC",
    "-XX:-UsePerfData",
    "-XX:Tier4InvocationThreshold=50000",
    "-XX:Tier4MinInvocationThreshold=6000",
    "-XX:Tier4CompileThreshold=150000",
    "-XX:Tier4BackEdgeThreshold=400000",
)


class Stopped(Exception):
    """The JVM ended or stopped answering. The next command starts another."""

    def __init__(self, reason: str, hung: bool = False) -> None:
        super().__init__(reason)
        self.hung = hung


class RunnerProcess:
    """`compiled` is the main class folder, then the tests'. With `traced` off they run as they are."""

    def __init__(
        self,
        project: JavaProject,
        compiled: Sequence[Path],
        classpath: Sequence[Path],
        scratch: Path,
        *,
        sandbox: bool,
        timeout: float,
        traced: bool,
    ) -> None:
        self.table = ClassTable()
        self.initialized: dict[int, set[int]] = defaultdict(set)
        self._project, self._classpath, self._timeout, self._traced = project, classpath, timeout, traced
        self._asm = maven.libraries(_ASM)
        self._helper = build_helper(_HELPER, [*self._asm, *maven.libraries(f"{LAUNCHER}:{PLATFORM}")])
        self._kit = jdk(project.release)
        self._sandbox = Sandbox(scratch, [self._kit.prefix, self._helper, *self._asm, *classpath], enabled=sandbox)
        self._folder = scratch / "project"
        self._copy = WorkingCopy(project, compiled, self._folder)
        self._classes = self._copy.class_folders
        self._prepared = False
        self._process: subprocess.Popen[bytes] | None = None
        self._unread = b""
        self._noise = b""

    def start(self) -> None:
        if self._process:
            return
        self._process, self._unread = self._sandbox.start(self._command(), self._folder), b""
        if not self._prepared:
            self._prepared = True
            if self._traced:
                self._set_up("reload", *self._asm, self._helper)
                self._set_up("instrument", *self._classes)
            self._copy.add_resources()  # Only now, because a class file among them is data.
        self._set_up("probes", str(len(self.table.probes)))
        self._set_up("tags", *self._project.test_run.tags)
        self._set_up("excluded-tags", *self._project.test_run.excluded_tags)

    def close(self) -> None:
        if process := self._process:
            self._process = None
            kill(process)
            for stream in filter(None, (process.stdin, process.stdout)):
                with suppress(BrokenPipeError):
                    stream.close()

    def reload_classes(self) -> None:
        self.start()
        try:
            list(self._ask(["reload", *self._classes], self._timeout))
        except Stopped:  # A thread left by an earlier test ended it, and a new JVM is as fresh.
            self.start()

    def run(self, selectors: Sequence[str]) -> Iterator[list[Any]]:
        self.start()
        return self._ask(["run", *selectors], self._timeout)

    def _set_up(self, *words: str | Path) -> None:
        try:
            error = list(self._ask(words, _SETUP_SECONDS))[-1][1]
        except Stopped as stopped:
            error = f"{stopped} {self._noise.decode(errors='replace').strip()}"
        if error:
            raise SkeletransError(f"Could not start the tests of {self._project.name}: {error}")

    def _ask(self, words: Sequence[str | Path], timeout: float) -> Iterator[list[Any]]:
        assert self._process and self._process.stdin
        with suppress(BrokenPipeError):  # Reading then tells how it ended.
            self._process.stdin.write(" ".join(quote(str(word), errors="replace") for word in words).encode() + b"\n")
            self._process.stdin.flush()
        while True:
            event = self._next_event(timeout)
            match event:
                case ["class", name, notes]:
                    self.table.add(name, notes)
                case ["initialized", probe, hits]:
                    self.initialized[probe].update(hits)
                case _:
                    yield event
                    if event[0] == "done":
                        return

    def _next_event(self, timeout: float) -> list[Any]:
        process = self._process
        assert process and process.stdout
        deadline = time.monotonic() + timeout
        while True:
            line, complete, rest = self._unread.partition(b"\n")
            if complete:
                self._unread = rest
                if line.startswith(_MARK):
                    with suppress(ValueError):  # A child process wrote into the middle of it.
                        return list(json.loads(line.removeprefix(_MARK)))
                elif line:
                    self._noise = (self._noise + b" " + line)[-500:]
                continue
            left = deadline - time.monotonic()
            if left <= 0 or not select.select([process.stdout], [], [], left)[0]:
                self.close()
                raise Stopped(f"It did not finish in {timeout:g} s.", hung=True)
            chunk = os.read(process.stdout.fileno(), 1 << 14)
            if not chunk:
                with suppress(subprocess.TimeoutExpired):
                    process.wait(1)
                self.close()
                raise Stopped(f"The JVM ended with status {process.returncode}.")
            self._unread = (line + chunk)[-8 * OUTPUT_LIMIT :]

    def _command(self) -> list[str | Path]:
        options = [*_MOSTLY_SHORT_RUN, "-Xmx2g", *sandbox_options(self._sandbox.scratch, self._folder)]
        options += library_options(self._project.release, self._classpath)
        classpath = os.pathsep.join(map(str, [*reversed(self._classes), *self._classpath, self._helper]))
        options += self._project.test_run.jvm_options
        return [self._kit.java, *options, "-cp", classpath, "skeletrans.tracer.Runner"]
