"""Writes a project into the user's folder without ever replacing their work."""

import hashlib
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from skeletrans.core.errors import SkeletransError
from skeletrans.core.workspace import STATE_FOLDER, State, Workspace, write_atomically


def digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def check_output(out: Path, *sources: Path, reusable: bool = True) -> None:
    """Refuses a folder that overlaps the source or holds someone else's files."""
    for source in sources:
        if out.resolve().is_relative_to(source) or source.is_relative_to(out.resolve()):
            raise SkeletransError(f"The output folder {out} overlaps the source {source}. Choose one outside it.")
    if out.exists() and not out.is_dir():
        raise SkeletransError(f"{out} is a file. Name a new or empty folder.")
    if (
        out.is_dir()
        and any(entry.name != ".git" for entry in out.iterdir())
        and not (reusable and (out / STATE_FOLDER).is_dir())
    ):
        raise SkeletransError(f"{out} already holds other files. Name a new or empty folder.")


def write_output(out: Path, files: Mapping[str, bytes], state: State) -> set[str]:
    """Returns the paths whose contents changed."""
    workspace = Workspace(out)
    before = workspace.load().written if workspace.state_file.exists() else {}
    state.written = {path: digest(data) for path, data in sorted(files.items())}
    if outside := [path for path in {*before, *files} if not (out / path).resolve().is_relative_to(out.resolve())]:
        raise SkeletransError(f"{out / min(outside)} leads outside {out}. Nothing was written.")
    try:
        present = {path: digest((out / path).read_bytes()) for path in {*before, *files} if (out / path).exists()}
        edited = sorted(
            path for path, found in present.items() if found not in (before.get(path), state.written.get(path))
        )
        if edited:
            more = f" and {len(edited) - 1} more files" if len(edited) > 1 else ""
            raise SkeletransError(
                f"{out} has changes that translating again would lose, in {edited[0]}{more}. Name another folder."
            )
        (out / STATE_FOLDER).mkdir(parents=True, exist_ok=True)
        changed = {path for path in files if present.get(path) != state.written[path]}
        for path in changed:
            write_atomically(out / path, files[path])
        for path in present.keys() - files.keys():
            (out / path).unlink()
            with suppress(OSError):
                (out / path).parent.rmdir()
        workspace.save(state)
    except OSError as error:
        raise SkeletransError(f"Could not write {error.filename or out}: {error.strerror}.") from error
    return changed
