"""The plain method: a fresh folder, and Maven with the project's own pom."""

import os
import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

from skeletrans.core.errors import SkeletransError
from skeletrans.core.units import Diagnostic
from skeletrans.languages.harness.requests import Request, copy_data, read_reply
from skeletrans.languages.harness.text import Texts
from skeletrans.languages.java.junit_jvm import library_options, sandbox_options
from skeletrans.languages.java.scoring import entry, maven_run, runner
from skeletrans.languages.java.scoring.builder import JavaBuilder
from skeletrans.languages.java.scoring.project import MavenProject
from skeletrans.languages.scoring import Attempt
from skeletrans.toolchain import maven
from skeletrans.toolchain.jdk import SHORT_RUN
from skeletrans.toolchain.sandbox import Finished

_ERROR = re.compile(r"^\[ERROR\] (.+\.java):\[(\d+)(?:,(\d+))?\] (.*)", re.MULTILINE)
_BUILD_SECONDS = 600


@dataclass(frozen=True)
class Maven:
    project: MavenProject
    builder: JavaBuilder
    scratch: Path
    sandbox: bool

    def build(self, main: Texts, tests: Texts) -> list[Diagnostic]:
        with self._fresh_folder(main, tests) as folder:
            done = self._run(folder, maven_run.BUILD, [], _BUILD_SECONDS)
            return self._errors(done, folder, main, tests) if done.status else []

    def attempt(self, main: Texts, tests: Texts, request: Request) -> Attempt:
        with self._fresh_folder(main, tests) as folder:
            log, asked = folder.parent / "log", folder.parent / "request"
            program = runner.program(self.project, [], [main, tests])
            asked.write_bytes(request.line(program, log))
            added = [jar for jar in self.project.runtime if str(jar) not in self.project.module.tests.classpath]
            arguments = [*entry.ARGUMENTS, f"-Dskeletrans.request={asked}"]
            arguments.append(f"-Dskeletrans.runner={os.pathsep.join(map(str, [*added, runner.helper()]))}")
            options = runner.limit_options(request.limits.megabytes)
            options += library_options(self.project.module.release, self.project.runtime)
            done = self._run(folder, arguments, options, request.limits.seconds + _BUILD_SECONDS)
            if not log.exists():
                return Attempt.not_built(self._errors(done, folder, main, tests)[0])
            return read_reply(request, program, log, done.output, done.timed_out).attempt

    @contextmanager
    def _fresh_folder(self, main: Texts, tests: Texts) -> Iterator[Path]:
        entry.fetch_plugins(self.project)
        files = {self._placed(path): text for path, text in {**main, **runner.probe()}.items()} | dict(tests)
        with TemporaryDirectory(dir=self.scratch, ignore_cleanup_errors=True) as name:
            copy_data(self.project.files, folder := Path(name, "project"))
            entry.write(self.project, folder)
            for path, text in files.items():
                (folder / path).parent.mkdir(parents=True, exist_ok=True)
                (folder / path).write_bytes(text.text.encode(self.project.module.encoding, errors="replace"))
            yield folder

    def _placed(self, path: str) -> str:
        return path if self.project.in_main(path) else f"{self.project.module.main.folders[0]}/{path}"

    def _run(self, folder: Path, arguments: Sequence[str], options: Sequence[str], seconds: float) -> Finished:
        options = [*SHORT_RUN, *sandbox_options(folder.parent, folder), *options]
        readable = [runner.helper(), *self.project.runtime]
        return maven_run.run_offline(folder, arguments, options, readable, seconds, self.sandbox)

    def _errors(self, done: Finished, folder: Path, main: Texts, tests: Texts) -> list[Diagnostic]:
        """Maven finds the errors. It does not print their codes, so those come from the warm compiler."""
        texts = {str(folder / self._placed(path)): text for path, text in main.items()}
        texts |= {str(folder / path): text for path, text in tests.items()}
        found = [each for each in dict.fromkeys(_ERROR.findall(done.output)) if each[0] in texts]
        if not found:
            raise SkeletransError(f"Maven failed without a compiler error: {maven.cause(done.output)}")
        codes = {(error.file, error.line): error.code for error in reversed(self.builder.check(main, tests))}
        return [
            Diagnostic(
                codes.get((place.file, place.line), "compiler.err"), message, place.file, place.line, int(column or 0)
            )
            for file, line, column, message in found
            for place in [texts[file].locate(int(line))]
        ]
