"""Writes a project into the user's folder without ever replacing their work."""

from collections.abc import Mapping
from pathlib import Path

from skeletrans.core.errors import SkeletransError
from skeletrans.core.journal import check_inside, digest, read_if_present, write_together
from skeletrans.core.workspace import STATE_FILE, STATE_FOLDER, State, Workspace


def is_as_written(data: bytes | None, written: str | None) -> bool:
    """Git may have changed the line ends."""
    return data is not None and written in (digest(data), digest(data.replace(b"\r\n", b"\n")))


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


def write_output(out: Path, files: Mapping[str, bytes], state: State, records: Mapping[str, bytes | None]) -> set[str]:
    """`records` are our other files. Returns the paths of the project whose contents changed."""
    workspace = Workspace(out)
    before = workspace.load().written if workspace.state_file.exists() else {}
    state.written = {path: digest(data) for path, data in sorted(files.items())}
    try:
        for path in (paths := sorted({*before, *files})):
            check_inside(out, path)
        present = {path: read_if_present(out / path) for path in paths}
        changes = {path: files.get(path) for path in paths if present[path] != files.get(path)}
        if edited := [path for path in changes if present[path] and not is_as_written(present[path], before.get(path))]:
            more = f" and {len(edited) - 1} more files" if len(edited) > 1 else ""
            raise SkeletransError(
                f"{out} has changes that translating again would lose, in {edited[0]}{more}. Name another folder."
            )
        write_together(out, {**changes, **records, STATE_FILE: state.to_json()}, present)
    except OSError as error:
        raise SkeletransError(f"Could not write {error.filename or out}: {error.strerror}.") from error
    return changes.keys() & files.keys()
