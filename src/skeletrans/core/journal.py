"""Changes many files as one. After a kill, `recover` leaves all of the old ones or all of the new."""

import glob
import hashlib
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

import msgspec
from msgspec import Struct

from skeletrans.core.errors import SkeletransError
from skeletrans.core.workspace import STATE_FOLDER, write_atomically

_JOURNAL = f"{STATE_FOLDER}/pending.json"


class _Write(Struct, omit_defaults=True):
    before: str | None  # The digest of what it replaces.
    text: str | None = None
    data: bytes | None = None  # With no text either, the file is deleted.
    old: bytes | None = None  # Kept for the project's own files, to undo the write.

    @property
    def contents(self) -> bytes | None:
        return self.data if self.text is None else self.text.encode()


def digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def digest_of(file: Path) -> str | None:
    return digest(file.read_bytes()) if file.is_file() else None


def read_if_present(file: Path) -> bytes | None:
    return file.read_bytes() if file.is_file() else None


def write_together(
    out: Path, files: Mapping[str, str | bytes | None], expected: Mapping[str, bytes | None] = {}
) -> None:
    """None deletes. Nothing is written if a file is no longer what the caller read, as given in `expected`."""
    writes = {}
    # Deletions make room for names that differ only in case, and our state comes last.
    for path in sorted(files, key=lambda path: (_is_state(path), files[path] is not None)):
        check_inside(out, path)
        old, new = read_if_present(out / path), files[path]
        if expected.get(path, old) != old:
            raise SkeletransError(f"{out / path} was edited during this run. Run the command again.")
        if new is not None and (out / path).is_dir():
            raise SkeletransError(f"{out / path} is a folder, and a file must go there. Nothing was written.")
        write = _Write(None if old is None else digest(old), old=None if _is_state(path) else old)
        write.text, write.data = (new, None) if isinstance(new, str) else (None, new)
        if write.contents != old:
            writes[path] = write
    if writes:
        write_atomically(out / _JOURNAL, msgspec.json.encode(writes))
        _apply(out, {path: write.contents for path, write in writes.items()})


def recover(out: Path) -> None:
    """Finishes a change that a kill cut short, or undoes it if someone has since edited a file that it had to reach."""
    for partial in (out / STATE_FOLDER).glob(".*.partial"):
        partial.unlink()
    if not (out / _JOURNAL).is_file():
        return
    try:
        writes = msgspec.json.decode((out / _JOURNAL).read_bytes(), type=dict[str, _Write])
    except (ValueError, msgspec.DecodeError) as error:
        raise SkeletransError(f"{out / _JOURNAL} is damaged: {error}") from error
    for path in writes:
        check_inside(out, path)
        for partial in (out / path).parent.glob(f".{glob.escape(Path(path).name)}.*.partial"):
            partial.unlink()
    done = [path for path, write in writes.items() if read_if_present(out / path) == write.contents]
    untouched = [path for path, write in writes.items() if digest_of(out / path) == write.before]
    edited = sorted(path for path in writes.keys() - {*done, *untouched} if not _is_state(path))
    # Files are written in order, so an edit before the last one that is done came after its write.
    unsure = set(list(writes)[list(writes).index(done[-1]) :] if done else writes)
    missed = [path for path in edited if path in unsure and not _descends_from(out / path, writes[path])]
    if missed and missed == edited and all(writes[path].old is not None or not writes[path].before for path in done):
        _apply(out, {path: writes[path].old for path in reversed(done)})
        return
    # What was meant for a file may hold a person's code that has just left another.
    aside = {f"{path}.new": writes[path].contents for path in missed if writes[path].contents}
    _apply(out, aside | {path: writes[path].contents for path in untouched})


def _descends_from(file: Path, write: _Write) -> bool:
    """Whether an edited file is nearer to what was written than to what that replaced."""
    if write.contents is None or write.before is None:
        return write.before is None
    now, old, new = (set((data or b"").splitlines()) for data in (read_if_present(file), write.old, write.contents))
    return len(now ^ new) < len(now ^ old)


def check_inside(root: Path, path: str) -> None:
    if not (root / path).resolve().is_relative_to(root.resolve()):
        raise SkeletransError(f"{root / path} leads outside {root}, so it was not written.")


def _is_state(path: str) -> bool:
    return path.startswith(f"{STATE_FOLDER}/")


def _apply(out: Path, files: Mapping[str, bytes | None]) -> None:
    for path, data in files.items():
        if data is not None:
            write_atomically(out / path, data)
            continue
        (out / path).unlink(missing_ok=True)
        with suppress(OSError):
            for folder in Path(path).parents[:-1]:
                (out / folder).rmdir()
    (out / _JOURNAL).unlink()
