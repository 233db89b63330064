"""Keeps a translation whole across kills and simultaneous runs."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

import msgspec
from filelock import FileLock, Timeout
from msgspec import Struct

from skeletrans.agent.snapshot import Problem
from skeletrans.core.errors import SkeletransError
from skeletrans.core.output import digest
from skeletrans.core.progress import progress
from skeletrans.core.workspace import STATE_FOLDER, write_atomically
from skeletrans.toolchain.cache import cache_root, fingerprint

PROGRESS_FILE = f"{STATE_FOLDER}/progress.json"
_JOURNAL = f"{STATE_FOLDER}/pending.json"


class Progress(Struct):
    """Where a model's run stands. It is committed with the code, so a step that is repeated asks the same things."""

    author: str = ""
    steps: int = 0
    tried: dict[str, int] = {}  # How often each unit was offered for repair.
    refusals: dict[str, list[Problem]] = {}  # By unit, what was wrong with the last answer for it.
    answered: bool = False  # The translation holds code that translating again would not bring back.


class _Write(Struct):
    before: str | None  # The digest of what it replaces.
    text: str


@contextmanager
def locked(out: Path) -> Iterator[None]:
    """Waits for any other run on this folder, and finishes a commit that a kill cut short."""
    lock = FileLock(cache_root() / f"locks/{fingerprint([str(out.resolve())])}.lock")
    try:
        lock.acquire(timeout=0)
    except Timeout:
        progress.info("Waiting for another run on %s", out)
        lock.acquire()
    try:
        if (out / _JOURNAL).is_file():
            _replay_journal(out)
        yield
    finally:
        lock.release()


def write_together(out: Path, texts: Mapping[str, str]) -> None:
    """A kill leaves the old files or, once the folder is next locked, all of the new ones."""
    writes = {path: _Write(digest_of(out / path), text) for path, text in texts.items()}
    write_atomically(out / _JOURNAL, msgspec.json.encode(writes))
    _replay_journal(out)


def load_progress(out: Path) -> Progress:
    try:
        return msgspec.json.decode((out / PROGRESS_FILE).read_bytes(), type=Progress)
    except (OSError, ValueError, msgspec.DecodeError):
        return Progress()


def digest_of(file: Path) -> str | None:
    return digest(file.read_bytes()) if file.is_file() else None


def write_inside(root: Path, path: str, text: str) -> None:
    if not (root / path).parent.resolve().is_relative_to(root.resolve()):
        raise SkeletransError(f"{root / path} leads outside {root}, so it was not written.")
    write_atomically(root / path, text.encode())


def _replay_journal(out: Path) -> None:
    try:
        writes = msgspec.json.decode((out / _JOURNAL).read_bytes(), type=dict[str, _Write])
    except (ValueError, msgspec.DecodeError) as error:
        raise SkeletransError(f"{out / _JOURNAL} is damaged: {error}") from error
    for path, write in writes.items():
        if digest_of(out / path) == write.before:  # Otherwise it is done already, or someone has edited it since.
            write_inside(out, path, write.text)
    (out / _JOURNAL).unlink()
