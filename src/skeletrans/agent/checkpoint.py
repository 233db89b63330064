"""Keeps a translation whole across kills and simultaneous runs."""

import fcntl
import os
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

import msgspec
from msgspec import Struct

from skeletrans.agent.snapshot import Problem
from skeletrans.core.journal import recover
from skeletrans.core.progress import progress
from skeletrans.core.workspace import STATE_FOLDER
from skeletrans.toolchain.cache import cache_root, fingerprint

PROGRESS_FILE = f"{STATE_FOLDER}/progress.json"


class Progress(Struct):
    """Where a model's run stands. It is committed with the code, so a step that is repeated asks the same things."""

    author: str = ""
    steps: int = 0
    tried: dict[str, int] = {}  # How often each unit was offered for repair.
    refusals: dict[str, list[Problem]] = {}  # By unit, what was wrong with the last answer for it.
    answered: bool = False  # The translation holds code that translating again would not bring back.


@contextmanager
def locked(out: Path) -> Iterator[None]:
    """Waits for any other run on this folder, and deals with a commit that a kill cut short."""
    reservation = cache_root() / f"locks/{fingerprint([str(out.resolve())])}.lock"
    reservation.parent.mkdir(parents=True, exist_ok=True)
    reservation.touch()
    with ExitStack() as stack:
        # The first serves a folder that does not exist yet, and the second runs that share no cache.
        for path in filter(Path.exists, (reservation, out)):
            stack.callback(os.close, handle := os.open(path, os.O_RDONLY))
            try:
                fcntl.flock(handle, fcntl.LOCK_EX | fcntl.LOCK_NB)
            except BlockingIOError:
                progress.info("Waiting for another run on %s", out)
                fcntl.flock(handle, fcntl.LOCK_EX)
        recover(out)
        yield


def load_progress(out: Path) -> Progress:
    try:
        return msgspec.json.decode((out / PROGRESS_FILE).read_bytes(), type=Progress)
    except (OSError, ValueError, msgspec.DecodeError):
        return Progress()
