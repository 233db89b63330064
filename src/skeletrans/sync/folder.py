"""A translation's files as a person left them, and the bytes to write so that they keep their conventions."""

from collections.abc import Iterable, Mapping
from pathlib import Path

from skeletrans.core.base import as_text, is_binary, plain
from skeletrans.core.journal import check_inside, read_if_present
from skeletrans.core.source import project_files


class Folder:
    def __init__(self, out: Path, suffix: str, ours: Iterable[str]) -> None:
        """Reads all code, since a person may have moved some, and the other files that are or will be `ours`."""
        paths = set(ours)
        for path in paths:
            check_inside(out, path)
        code = (path for path in project_files(out) if path.endswith(suffix) and not path.startswith("."))
        self.data = {path: read_if_present(out / path) for path in sorted({*paths, *code})}
        self.texts = {path: plain(as_text(data)) for path, data in self.data.items() if data is not None}

    def writes(
        self, merged: Mapping[str, str], before: Mapping[str, str], generated: Mapping[str, bytes]
    ) -> dict[str, bytes | None]:
        """`before` holds what we last wrote. None deletes a file."""
        # A binary file's text only stands for it, and either side may have given it another path.
        binaries = {
            text: data
            for data in (*self.data.values(), *generated.values())
            if data is not None and is_binary(text := as_text(data))
        }
        writes: dict[str, bytes | None] = dict.fromkeys(self.texts.keys() - merged.keys())
        for path, text in merged.items():
            present, fresh = self.data.get(path), generated.get(path)
            is_untouched = present is None or as_text(present) == before.get(path)
            if fresh is not None and is_untouched and plain(as_text(fresh)) == text:
                data = fresh
            elif text != self.texts.get(path):
                data = binaries.get(text) or _in_the_manner_of(present or b"", text)
            else:
                continue
            if data != present:
                writes[path] = data
        return writes


def _in_the_manner_of(present: bytes, text: str) -> bytes:
    if 2 * present.count(b"\r\n") > present.count(b"\n"):
        text = text.replace("\n", "\r\n")
    return text.encode("utf-8-sig" if present.startswith("\ufeff".encode()) else "utf-8")
