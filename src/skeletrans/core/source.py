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
_BUILD_OUTPUT = {
    "pom.xml": ("target",),
    "Cargo.toml": ("target",),
    "build.gradle": ("build",),
    "build.gradle.kts": ("build",),
    ".csproj": ("bin", "obj"),
}
_GIT_URL = re.compile(r"(https?|ssh|git|file)://|\w[\w.-]*@[\w.-]+:")


@contextmanager
def open_source(source: str, revision: str | None = None) -> Iterator[Path]:
    """A local folder: `source` itself, or a clone that lasts as long as the block."""
    if not is_url(source) and revision is None:
        yield existing_folder(Path(source).expanduser())
        return
    try:
        import git
    except ImportError as error:
        raise SkeletransError("Reading a git URL or a revision needs git on PATH.") from error
    with TemporaryDirectory(prefix="skeletrans-clone-") as scratch:
        try:
            root = _clone(source, revision, Path(scratch).resolve())
        except git.InvalidGitRepositoryError:
            raise SkeletransError(f"{source} is not in a git repository, so it has no revision {revision}.") from None
        except git.GitCommandError as error:
            cause = re.search(r"fatal: (.*)", error.stderr)
            message = f"Could not clone {source}: {cause[1] if cause else error.stderr.strip()}"
            raise SkeletransError(without_password(message)) from None
        yield root


def is_url(source: str) -> bool:
    return bool(_GIT_URL.match(source))


def without_password(text: str) -> str:
    """The name in an ssh URL stays: it is needed, and no secret."""
    return re.sub(r"(?<!ssh)://[^/@\s]*@|(?<=ssh)://[^/@\s]*:[^/@\s]*@", "://", text)


def _clone(source: str, revision: str | None, scratch: Path) -> Path:
    import git

    if is_url(source):
        progress.info("Cloning %s", without_password(source))
        root = top = scratch / (re.split(r"[/:]", source.rstrip("/").removesuffix(".git"))[-1].strip(".") or "source")
        original = clone = git.Repo.clone_from(
            source, top, depth=None if revision else 1, env={"GIT_TERMINAL_PROMPT": "0"}
        )
    else:
        folder = existing_folder(Path(source).expanduser())
        original = git.Repo(folder, search_parent_directories=True)
        top = scratch / Path(original.working_dir).name
        root = top / folder.relative_to(original.working_dir)
        clone = git.Repo.clone_from(original.working_dir, top, shared=True, no_checkout=True)
    with original, clone:
        if revision:
            verify = ("--verify", "--quiet", "--end-of-options")
            names = (f"{prefix}{revision}^{{commit}}" for prefix in ("", "origin/"))
            commits = (original.git.rev_parse(*verify, name, with_exceptions=False) for name in names)
            if not (commit := next(filter(None, commits), None)):
                raise SkeletransError(f"{without_password(source)} has no revision {revision}.")
            clone.git.checkout(commit, force=True)
    if not root.is_dir():
        raise SkeletransError(f"{source} does not exist at the revision {revision}.")
    return root


def existing_folder(path: Path) -> Path:
    if not path.is_dir():
        raise SkeletransError(f"{path} is not a folder." if path.exists() else f"{path} does not exist.")
    return path.resolve()


def build_output(names: list[str]) -> set[str]:
    """The folders that a build writes beside these files."""
    return {each for end, made in _BUILD_OUTPUT.items() for each in made if any(name.endswith(end) for name in names)}


def is_incidental(path: str) -> bool:
    """Whether a file of a project is one that no build and no test reads, such as its README."""
    return path.startswith(".") or (path.endswith(".md") and "/" not in path)


def project_files(root: Path) -> Iterator[str]:
    """Relative paths, without version control and build output."""
    for folder, subfolders, files in os.walk(root):
        skipped = {*_NEVER_COPIED, *build_output(files)}
        subfolders[:] = [name for name in subfolders if name not in skipped]
        links = [name for name in subfolders if Path(folder, name).is_symlink()]
        prefix = f"{folder}/"[len(str(root)) + 1 :]
        yield from (prefix + name for name in (*files, *links) if name not in _NEVER_COPIED)
