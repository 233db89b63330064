"""A translation on disk, opened so that answers can be tried on a copy and then committed."""

import shutil
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path
from tempfile import TemporaryDirectory

import msgspec

from skeletrans.agent.checkpoint import PROGRESS_FILE, load_progress
from skeletrans.agent.dialects.find import DIALECTS
from skeletrans.agent.snapshot import Snapshot
from skeletrans.core.base import BASE_FILE, Base, load_base, plain
from skeletrans.core.dossier import load_dossier
from skeletrans.core.errors import SkeletransError
from skeletrans.core.journal import check_inside, digest, write_together
from skeletrans.core.output import is_as_written
from skeletrans.core.source import build_output
from skeletrans.core.verdicts import Result
from skeletrans.core.workspace import STATE_FILE, State, Workspace, write_atomically
from skeletrans.eval.api import evaluate
from skeletrans.eval.ledger import Ledger
from skeletrans.eval.own import BASELINE_FILE
from skeletrans.languages.targeting.compiler import Compiler
from skeletrans.merge.project import Policy, merge


@dataclass(frozen=True)
class Trial:
    snapshot: Snapshot
    result: Result
    baseline: str = ""  # What scoring remembers of each function, to recognise a later edit.


@contextmanager
def open_port(out: Path, compiler: Compiler, sandbox: bool, recall: bool = False) -> Iterator["Port"]:
    """The caller holds the lock. With `recall`, tests are run again only if a change could affect them."""
    with TemporaryDirectory(prefix="skeletrans-trial-") as scratch:
        yield Port(out.resolve(), Path(scratch).resolve(), compiler, sandbox, recall)


class Port:
    def __init__(self, out: Path, scratch: Path, compiler: Compiler, sandbox: bool, recall: bool = False) -> None:
        self.out, self.compiler, self.sandbox, self._recall = out, compiler, sandbox, recall
        self.state = Workspace(out).load()
        self._base = load_base(out, self.state.skeleton)
        self.dossier = load_dossier(out)
        dialect = DIALECTS[self.state.target]
        self.checker = dialect.checker(out, compiler)
        self.progress = load_progress(out)
        self.changed: set[str] = set()  # The units that were written since it was opened.
        self.mirror = scratch / out.name
        self._mirrored: Mapping[str, str] | None = None
        self._trial: Trial | None = None
        code = dialect.sources(out)
        self._files: dict[str, bytes | None] = {path: (out / path).read_bytes() for path in code}
        self._edited = {
            path
            for path in {*code, *self.state.skeleton}
            if not is_as_written(self._files.get(path), self.state.written.get(path))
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
        result = self._score(self.mirror)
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
                check_inside(self.mirror, path)
                write_atomically(self.mirror / path, text.encode())
        self._mirrored = snapshot.code
        state = self._state_of(snapshot)
        Workspace(self.mirror).save(state)
        return state

    def commit(self, trial: Trial) -> None:
        snapshot, state = trial.snapshot, self._state_of(trial.snapshot)
        code = {path: text for path, text in snapshot.code.items() if self.snapshot.code.get(path) != text}
        self.progress.answered |= bool(code)
        ours = {STATE_FILE: state.to_json(), PROGRESS_FILE: msgspec.json.encode(self.progress)}
        if self._base:
            self._base = self._with_answers(self._base, snapshot, code)
            ours[BASE_FILE] = self._base.to_json(state.skeleton)
        elif trial.baseline:
            ours[BASELINE_FILE] = trial.baseline.encode()
        write_together(self.out, {**code, **ours}, {path: self._files.get(path) for path in code})
        self._files |= {path: text.encode() for path, text in code.items()}
        self.state, self.snapshot, self._trial = state, snapshot, trial

    def is_as_committed(self) -> bool:
        """Whether nobody has edited its code since it was opened."""
        return self.snapshot.dialect.sources(self.out) == self.snapshot.code

    def _score(self, folder: Path) -> Result:
        known = Ledger(folder).known() if self._recall else None
        return evaluate(folder, sandbox=self.sandbox, compiler=self.compiler, known=known)

    def _with_answers(self, base: Base, snapshot: Snapshot, code: Mapping[str, str]) -> Base:
        """The base takes what the answers changed, and nothing that a person had changed in the same files."""
        before = {path: plain(self.snapshot.code[path]) for path in code if path in self.snapshot.code}
        ours = {path: base.written[path] for path in code if path in base.written}
        after = {path: plain(text) for path, text in code.items()}
        written = base.written | merge(before, ours, after, snapshot.language, Policy()).files
        answers = {unit.id: unit.status for unit in snapshot.units.values() if unit.status in ("model", "external")}
        return msgspec.structs.replace(base, written=written, answers=base.answers | answers)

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
        result = self._score(self.out)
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


def _not_part_of_a_build(folder: str, names: list[str]) -> list[str]:
    return [name for name in names if name in (".git", "trajectory.jsonl", *build_output(names))]
