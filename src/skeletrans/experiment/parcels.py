"""Files on their way between the command and its workers, which share no disk."""

import io
import os
import zipfile
from collections.abc import Iterator, Mapping
from pathlib import Path

from skeletrans.core.progress import progress
from skeletrans.core.source import build_output
from skeletrans.toolchain.cache import cached, existing, fingerprint

Files = Mapping[str, Path | bytes]  # By relative path.

MANIFEST = "skeletrans-experiment.json"
_NEVER_SENT = {".git", ".hg", ".svn", ".gradle", ".tox", ".vs", ".idea", "node_modules", "__pycache__", ".env"}


def files_under(root: Path) -> dict[str, Path]:
    """Without version control, build output, environments, experiments' results, and links that lead out of `root`."""
    return {path.relative_to(root).as_posix(): path for path in _walk(root, root.resolve(), frozenset())}


def _walk(folder: Path, root: Path, above: frozenset[Path]) -> Iterator[Path]:
    names = sorted(entry.name for entry in folder.iterdir())
    if MANIFEST in names or "pyvenv.cfg" in names or folder.resolve() in above:
        return
    built = build_output(names)
    for path in (folder / name for name in names if name not in _NEVER_SENT and name not in built):
        if path.is_symlink() and not Path(os.path.realpath(path)).is_relative_to(root):
            progress.info("Leaving out %s, a link that leads outside %s", path, root)
        elif path.is_dir():
            yield from _walk(path, root, above | {folder.resolve()})
        elif path.is_file():
            yield path


def digest_of(files: Files) -> str:
    return fingerprint(
        part for name, file in sorted(files.items()) for part in (name, file if isinstance(file, Path) else file.hex())
    )


def packed(files: Files) -> bytes:
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED, compresslevel=1, strict_timestamps=False) as archive:
        for name, file in files.items():
            if isinstance(file, Path):
                archive.write(file, name)
            else:
                archive.writestr(name, file)
    return data.getvalue()


def unpack(data: bytes, folder: Path) -> None:
    """Whatever the names in `data`, nothing is written outside `folder`."""
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        for member in archive.infolist():
            path = Path(archive.extract(member, folder))
            if member.external_attr >> 16 & 0o100:
                path.chmod(0o755)


def received(digest: str, data: bytes | None) -> Path | None:
    """A parcel's folder in this machine's cache, or None if it has yet to be sent."""
    name = f"parcels/{digest}"
    folder = existing(name) if data is None else cached(name, lambda empty: unpack(data, empty / "files"))
    return folder / "files" if folder else None
