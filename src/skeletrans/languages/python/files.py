"""The files of a Python project that are its own: no environments, caches or build output."""

import os
import re
import shutil
from collections.abc import Iterable
from pathlib import Path

from skeletrans.core.errors import SkeletransError

_GENERATED = re.compile(r"__pycache__|node_modules|site-packages|.*\.(egg-info|dist-info|egg)|.*\.py[co]")
_TOOL_STATE = re.compile(r"\.(git|hg|svn|tox|nox|eggs|venv|hypothesis|skeletrans|\w+_cache)")
_BUILD_OUTPUT = ("build", "dist", "htmlcov")


def own_files(root: Path) -> list[str]:
    """Sorted posix paths under `root`. A link counts only if it leads to a file inside."""
    found = []
    for folder, subfolders, files in os.walk(root):
        here = Path(folder)
        subfolders[:] = [name for name in subfolders if not _is_foreign(here / name, root)]
        for file in (here / name for name in files if not _is_generated(name)):
            if file.is_file() and (not file.is_symlink() or file.resolve().is_relative_to(root)):
                found.append(file.relative_to(root).as_posix())
    return sorted(found)


def _is_generated(name: str) -> bool:
    return bool(_GENERATED.fullmatch(name) or _TOOL_STATE.fullmatch(name))


def _is_foreign(folder: Path, root: Path) -> bool:
    if _is_generated(folder.name) or (folder / "pyvenv.cfg").exists() or (folder / "conda-meta").exists():
        return True
    return folder.parent == root and folder.name in _BUILD_OUTPUT and not (folder / "__init__.py").exists()


def copy_files(root: Path, paths: Iterable[str], target: Path) -> None:
    """A read-only source gives a writable copy."""
    for path in paths:
        try:
            (target / path).parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(root / path, target / path)
            (target / path).chmod((root / path).stat().st_mode & 0o777 | 0o600)
        except OSError as error:
            raise SkeletransError(f"Could not copy {path}: {error.strerror}.") from error
