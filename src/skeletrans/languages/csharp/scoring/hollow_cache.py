"""Keeps the last skeleton of each project as it was compiled with its tests. Changing a body alters neither."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from pathlib import Path

import msgspec

from skeletrans.core.workspace import write_atomically
from skeletrans.toolchain.cache import cache_root, fingerprint


class HollowCache:
    def __init__(self, assemblies: Sequence[Path], inputs: Iterable[str]) -> None:
        self._assemblies, self._inputs = assemblies, fingerprint(inputs)
        self._file = cache_root() / f"verdicts/{fingerprint(file.name for file in assemblies)}.hollow"

    def restore(self) -> bool:
        try:
            inputs, images = msgspec.msgpack.decode(self._file.read_bytes(), type=tuple[str, list[bytes]])
        except (OSError, ValueError, msgspec.DecodeError):
            return False
        for file, image in zip(self._assemblies, images, strict=True) if inputs == self._inputs else ():
            file.write_bytes(image)
        return inputs == self._inputs

    def save(self) -> None:
        images = [file.read_bytes() for file in self._assemblies]
        with suppress(OSError):
            write_atomically(self._file, msgspec.msgpack.encode((self._inputs, images)))
