"""Opens a source, from a folder or a git URL, without writing to it."""

import os
import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from skeletrans.core.errors import SkeletransError
from skeletrans.core.progress import progress

_NEVER_COPIED = (".git", ".gradle")
_BUILD_OUTPUT = {"pom.xml": "target", "build.gradle": "build", "build.gradle.kts": "build"}
_GIT_URL = re.compile(r"(https?|ssh|git|file)://|\w[\w.-]*@[\w.-]+:")


@contextmanager
def open_source(source: str) -> Iterator[Path]:
    """A local folder: `source` itself, or a shallow clone that lasts as long as the block."""
    if not _GIT_URL.match(source):
        yield existing_folder(Path(source).expanduser())
        return
    name = re.split(r"[/:]", source.rstrip("/").removesuffix(".git"))[-1].strip(".") or "source"
    with TemporaryDirectory(prefix="skeletrans-clone-") as scratch:
        clone = Path(scratch).resolve() / name
        _clone(source, clone)
        yield clone


def _clone(url: str, folder: Path) -> None:
    def without_password(text: str) -> str:
        return re.sub(r"://[^/@\s]*@", "://", text)

    try:
        import git
    except ImportError as error:
        raise SkeletransError("Reading a git URL needs git on PATH.") from error
    progress.info("Cloning %s", without_password(url))
    try:
        git.Repo.clone_from(url, folder, depth=1, env={"GIT_TERMINAL_PROMPT": "0"}).close()
    except git.GitCommandError as error:
        cause = re.search(r"fatal: (.*)", error.stderr)
        message = f"Could not clone {url}: {cause[1] if cause else error.stderr.strip()}"
        raise SkeletransError(without_password(message)) from None


def existing_folder(path: Path) -> Path:
    if not path.is_dir():
        raise SkeletransError(f"{path} is not a folder." if path.exists() else f"{path} does not exist.")
    return path.resolve()


def project_files(root: Path) -> Iterator[str]:
    """Relative paths, without version control and build output."""
    for folder, subfolders, files in os.walk(root):
        skipped = {*_NEVER_COPIED, *(output for script, output in _BUILD_OUTPUT.items() if script in files)}
        subfolders[:] = [name for name in subfolders if name not in skipped]
        links = [name for name in subfolders if Path(folder, name).is_symlink()]
        prefix = f"{folder}/"[len(str(root)) + 1 :]
        yield from (prefix + name for name in (*files, *links) if name not in _NEVER_COPIED)
