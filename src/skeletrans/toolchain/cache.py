"""The user's cache, whose entries are built once even when runs race or are killed."""

import hashlib
import os
import shutil
from collections.abc import Callable, Iterable
from pathlib import Path

from filelock import FileLock
from platformdirs import user_cache_path

_COMPLETE = ".complete"


def cache_root() -> Path:
    return Path(os.environ.get("SKELETRANS_CACHE") or user_cache_path("skeletrans")).absolute()


def existing(name: str) -> Path | None:
    folder = cache_root() / name
    return folder if (folder / _COMPLETE).exists() else None


def cached(name: str, build: Callable[[Path], object]) -> Path:
    """The cache folder `name`. If it is not complete, `build` fills it first, from empty."""
    if folder := existing(name):
        return folder
    folder = cache_root() / name
    folder.parent.mkdir(parents=True, exist_ok=True)
    with FileLock(f"{folder}.lock"):
        if not existing(name):
            shutil.rmtree(folder, ignore_errors=True)
            folder.mkdir()
            build(folder)
            (folder / _COMPLETE).touch()
    return folder


def fingerprint(parts: Iterable[Path | str]) -> str:
    """A short name for the contents of some files and strings."""
    digest = hashlib.sha256()
    for part in parts:
        digest.update(part.read_bytes() if isinstance(part, Path) else part.encode())
        digest.update(b"\0")
    return digest.hexdigest()[:16]


def fingerprint_files(files: Iterable[Path], root: Path) -> str:
    """Of some files and their places under `root`, wherever that is."""
    places = {file: file.relative_to(root).as_posix() if file.is_relative_to(root) else "" for file in files}
    return fingerprint(sorted(fingerprint([place, file]) for file, place in places.items() if file.is_file()))
