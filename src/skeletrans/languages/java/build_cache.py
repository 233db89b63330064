"""Remembers what a build tool said, for as long as the build files stay the same."""

from collections.abc import Sequence
from pathlib import Path

import msgspec
from msgspec import Struct

from skeletrans.core.workspace import write_atomically
from skeletrans.languages.java.modules import Build, relative
from skeletrans.toolchain.cache import cache_root, fingerprint

_FORMAT = "1"


class _Entry(Struct):
    build: Build
    inputs: str


class BuildCache:
    def __init__(self, root: Path, build_files: Sequence[Path]) -> None:
        self._root = root
        # Which module of the build this is: the same files describe all of them.
        above = [file.parent for file in build_files if file.parent in root.parents]
        place = relative(root, min(above)) if above else root.name
        self._file = cache_root() / f"builds/{fingerprint([_FORMAT, place, *build_files])}.json"

    def load(self) -> Build | None:
        try:
            entry = msgspec.json.decode(self._file.read_bytes(), type=_Entry)
            unchanged = entry.inputs == self._digest(entry.build)
        except (OSError, msgspec.DecodeError):
            return None
        jars = (self._root / module.folder / jar for module in entry.build.modules for jar in module.tests.classpath)
        return entry.build if unchanged and all(jar.exists() for jar in jars) else None

    def save(self, build: Build) -> None:
        write_atomically(self._file, msgspec.json.encode(_Entry(build, self._digest(build))))

    def _digest(self, build: Build) -> str:
        return fingerprint(self._root / name for name in build.inputs)
