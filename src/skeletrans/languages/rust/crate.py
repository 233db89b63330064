"""Tests changes to a Cargo project, in one copy whose build is kept from change to change."""

import shutil
import time
from collections.abc import Mapping, Sequence
from pathlib import Path

import msgspec
from filelock import FileLock
from msgspec import Struct

from skeletrans.core.errors import SkeletransError
from skeletrans.core.progress import progress
from skeletrans.core.units import Diagnostic
from skeletrans.core.workspace import write_atomically
from skeletrans.languages.rust.diagnostics import compiler_errors
from skeletrans.languages.rust.libtest import Failure, read_results
from skeletrans.toolchain.cache import cached, fingerprint
from skeletrans.toolchain.rust import rust
from skeletrans.toolchain.sandbox import Finished

_LONGEST_SECONDS = 3600
_LOCK_FILE = "Cargo.lock"
_TAIL = 1500
_FOR_REBUILDS = (
    'build.rustflags=["-Awarnings"]',
    "build.incremental=true",
    "profile.dev.debug=false",
    "profile.release.lto=false",
)


class CargoRun(Struct):
    errors: list[Diagnostic] = []
    results: dict[str, Failure | None] = {}
    timed_out: bool = False
    seconds: float = 0.0  # Of the tests alone.
    tail: str = ""  # The end of their output, which tells of a crash.

    @property
    def passing(self) -> set[str]:
        return {name for name, failure in self.results.items() if failure is None}


class Crate:
    def __init__(self, root: Path, arguments: Sequence[str], sandbox: bool) -> None:
        """`arguments` go to `cargo test`. `root` is never written to."""
        self.root, self._arguments = root, arguments
        self._files = {path.relative_to(root).as_posix(): path for path in sorted(root.rglob("*")) if path.is_file()}
        contents = fingerprint([rust().version, *(part for entry in self._files.items() for part in entry)])
        self._home = cached(f"crates/{contents}", self._download)
        self._files[_LOCK_FILE] = self._home / _LOCK_FILE
        self._work = self._home / "work"
        self._sandbox = rust().sandbox(self._work, sandbox, self._home / "vendor", self._home / "vendor.toml")

    def test(self, changes: Mapping[str, str], seconds: float = _LONGEST_SECONDS) -> CargoRun:
        """Builds and tests the project with some files' texts replaced. Its tests are run once for the same texts."""
        key = fingerprint([repr(list(self._arguments)), *(part for change in changes.items() for part in change)])
        known = self._home / "runs" / f"{key}.json"
        with FileLock(self._home / "work.lock"):
            if known.exists():
                return msgspec.json.decode(known.read_bytes(), type=CargoRun)
            self._restore({name: text.encode(errors="surrogateescape") for name, text in changes.items()})
            run = self._build_and_test(seconds)
            if not run.timed_out and not run.errors:  # Either may be the machine's doing.
                write_atomically(known, msgspec.json.encode(run))
            return run

    def _download(self, home: Path) -> None:
        progress.info("Getting the crate's dependencies")
        project = shutil.copytree(self.root, home / "work/project")
        (home / "vendor.toml").write_text(rust().vendor(project / "Cargo.toml", home / "vendor"), "utf-8")
        shutil.copy(project / _LOCK_FILE, home)

    def _restore(self, changes: Mapping[str, bytes]) -> None:
        """Undoes whatever the last change and its tests wrote. Other files keep their times, so Cargo skips them."""
        files = {self._work / "project" / name for name in self._files}
        _remove_all_but(self._work, files, {folder for file in files for folder in file.parents}, self._work / "target")
        for name, original in self._files.items():
            path, wanted = self._work / "project" / name, changes.get(name) or original.read_bytes()
            if not path.exists() or path.read_bytes() != wanted:
                write_atomically(path, wanted)
                shutil.copymode(original, path)

    def _build_and_test(self, seconds: float) -> CargoRun:
        build = self._cargo(["--no-run", "--quiet", "--message-format=json"], _LONGEST_SECONDS)
        if build.status:
            if errors := compiler_errors(build.output):
                return CargoRun(errors)
            said = "\n".join(line for line in build.output.splitlines() if not line.startswith("{"))
            raise SkeletransError(f"Cargo {'timed out' if build.timed_out else 'failed'}: {said.strip()[-_TAIL:]}")
        started = time.monotonic()
        done = self._cargo(["--no-fail-fast"], seconds)
        return CargoRun([], read_results(done.output), done.timed_out, time.monotonic() - started, done.output[-_TAIL:])

    def _cargo(self, options: Sequence[str], seconds: float) -> Finished:
        configuration = [f"--config={each}" for each in (self._home / "vendor.toml", *_FOR_REBUILDS)]
        places = ["--color=never", "--target-dir", str(self._work / "target")]
        command = [str(rust().cargo), "test", *configuration, *places, *options, *self._arguments]
        return self._sandbox.run(command, seconds, self._work / "project")


def _remove_all_but(folder: Path, files: set[Path], folders: set[Path], spared: Path) -> None:
    for path in list(folder.iterdir()):
        if path.is_symlink() or not (path.is_dir() or (path in files and path.is_file())):
            path.unlink()
        elif path.is_dir() and path in folders:
            _remove_all_but(path, files, folders, spared)
        elif path.is_dir() and path != spared:
            shutil.rmtree(path)
