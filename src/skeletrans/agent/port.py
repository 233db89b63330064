"""A translation on disk, opened so that answers can be tried on a copy and then committed."""

import shutil
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path
from tempfile import TemporaryDirectory

import msgspec

from skeletrans.agent.checkpoint import PROGRESS_FILE, digest_of, load_progress, write_inside, write_together
from skeletrans.agent.dialects.find import DIALECTS
from skeletrans.agent.snapshot import Snapshot
from skeletrans.core.dossier import load_dossier
from skeletrans.core.errors import SkeletransError
from skeletrans.core.output import digest
from skeletrans.core.verdicts import Result
from skeletrans.core.workspace import STATE_FILE, State, Workspace
from skeletrans.eval.api import evaluate
from skeletrans.eval.own import BASELINE_FILE
from skeletrans.languages.targeting.compiler import Compiler

_BUILD_OUTPUT = {".csproj": ("bin", "obj"), "pom.xml": ("target",)}


@dataclass(frozen=True)
class Trial:
    snapshot: Snapshot
    result: Result
    baseline: str = ""  # What scoring remembers of each function, to recognise a later edit.


@contextmanager
def open_port(out: Path, compiler: Compiler, sandbox: bool) -> Iterator["Port"]:
    """The caller holds the lock."""
    with TemporaryDirectory(prefix="skeletrans-trial-") as scratch:
        yield Port(out.resolve(), Path(scratch).resolve(), compiler, sandbox)


class Port:
    def __init__(self, out: Path, scratch: Path, compiler: Compiler, sandbox: bool) -> None:
        self.out, self.compiler, self.sandbox = out, compiler, sandbox
        self.state = Workspace(out).load()
        self.dossier = load_dossier(out)
        dialect = DIALECTS[self.state.target]
        self.checker = dialect.checker(out, compiler)
        self.progress = load_progress(out)
        self.changed: set[str] = set()  # The units that were written since it was opened.
        self.mirror = scratch / out.name
        self._mirrored: Mapping[str, str] | None = None
        self._trial: Trial | None = None
        code = self.checker.sources()
        self._digests = {path: digest((out / path).read_bytes()) for path in code}
        self._edited = {
            path for path in {*code, *self.state.skeleton} if self._digests.get(path) != self.state.written.get(path)
        }
        support = self.checker.support(self.dossier.support_namespace, code)
        self.snapshot = Snapshot(
            dialect, code, self.state.skeleton, {unit.id: unit for unit in self.state.units}, support
        )
        if self._edited:
            self._adopt_edits()

    @property
    def result(self) -> Result:
        if not self._trial:
            self._trial = self.try_out(self.snapshot)
        return self._trial.result

    def try_out(self, snapshot: Snapshot) -> Trial:
        self.stage(snapshot)
        result = evaluate(self.mirror, sandbox=self.sandbox, compiler=self.compiler)
        baseline = self.mirror / BASELINE_FILE
        return Trial(snapshot, result, baseline.read_text(encoding="utf-8") if baseline.exists() else "")

    def stage(self, snapshot: Snapshot) -> State:
        """Makes the mirror a project that holds `snapshot`."""
        if self._mirrored is None:
            shutil.copytree(self.out, self.mirror, symlinks=True, ignore=_not_part_of_a_build)
            self._mirrored = self.snapshot.code
        for path in self._mirrored.keys() - snapshot.code.keys():
            (self.mirror / path).unlink()
        for path, text in snapshot.code.items():
            if self._mirrored.get(path) != text:
                write_inside(self.mirror, path, text)
        self._mirrored = snapshot.code
        state = self._state_of(snapshot)
        Workspace(self.mirror).save(state)
        return state

    def commit(self, trial: Trial) -> None:
        snapshot, state = trial.snapshot, self._state_of(trial.snapshot)
        code = {path: text for path, text in snapshot.code.items() if self.snapshot.code.get(path) != text}
        if moved := [path for path in code if digest_of(self.out / path) != self._digests.get(path)]:
            raise SkeletransError(f"{self.out / moved[0]} was edited during this run. Run the command again.")
        self.progress.answered |= bool(code)
        ours = {STATE_FILE: state.to_json().decode(), PROGRESS_FILE: msgspec.json.encode(self.progress).decode()}
        texts = {**code, **ours, **({BASELINE_FILE: trial.baseline} if trial.baseline else {})}
        write_together(self.out, texts)
        self._digests |= {path: digest(text.encode()) for path, text in code.items()}
        self.state, self.snapshot, self._trial = state, snapshot, trial

    def _state_of(self, snapshot: Snapshot) -> State:
        written = dict(self.state.written)
        for path, text in snapshot.code.items():
            # A test that a person edited stays flagged, whatever else is written into its file.
            if self.snapshot.code.get(path) != text and not (path in self._edited and self.checker.in_tests(path)):
                written[path] = digest(text.encode())
        return msgspec.structs.replace(
            self.state, units=list(snapshot.units.values()), skeleton=dict(snapshot.frozen), written=written
        )

    def _adopt_edits(self) -> None:
        result = evaluate(self.out, sandbox=self.sandbox, compiler=self.compiler)
        if result.whole_errors:
            error = result.whole_errors[0]
            where = f"{self.out / error.file}:{error.line}"
            raise SkeletransError(
                f"The project does not build, so mend it first: {where}: {error.code} {error.message}"
            )
        units = dict(self.snapshot.units)
        for each in result.functions:
            units[each.id] = msgspec.structs.replace(units[each.id], status=each.status, reason=each.reason)
        self.snapshot = replace(self.snapshot, units=units)
        self._trial = Trial(self.snapshot, result)


def build_output(names: list[str]) -> set[str]:
    """The folders that a build writes beside these files."""
    return {each for end, made in _BUILD_OUTPUT.items() for each in made if any(name.endswith(end) for name in names)}


def _not_part_of_a_build(folder: str, names: list[str]) -> list[str]:
    return [name for name in names if name in (".git", "trajectory.jsonl", *build_output(names))]
