"""A writable copy of a project, laid out as after a build, because tests open files by relative paths."""

import shutil
from collections.abc import Sequence
from pathlib import Path

from skeletrans.languages.java.gradle_build import SCRIPTS
from skeletrans.languages.java.project import JavaProject

_MAVEN_OUTPUT = ("target/classes", "target/test-classes")
_GRADLE_OUTPUT = ("build/resources/main", "build/resources/test")
_LEFT_OUT = (".git", ".gradle", ".venv", "node_modules")


class WorkingCopy:
    def __init__(self, project: JavaProject, compiled: Sequence[Path], folder: Path) -> None:
        self._project, self._folder = project, folder
        original = project.working_folder or project.root
        output = _GRADLE_OUTPUT if any((original / name).is_file() for name in SCRIPTS) else _MAVEN_OUTPUT
        self._stale_output = original / Path(output[0]).parts[0]
        self.class_folders = [folder / name for name in output]
        self._copy(original, folder)
        for classes, copy in zip(compiled, self.class_folders, strict=True):
            copy.mkdir(parents=True)
            if classes.is_dir():
                shutil.copytree(classes, copy, dirs_exist_ok=True)

    def add_resources(self) -> None:
        for part, classes in zip((self._project.main, self._project.tests), self.class_folders, strict=True):
            for resources in reversed(part.resource_folders):
                self._copy(resources, classes)

    def _copy(self, source: Path, target: Path, above: frozenset[Path] = frozenset()) -> None:
        """A read-only source gives a writable copy."""
        real = source.resolve()
        # A link must not carry the user's other files into the sandbox.
        if source.is_symlink() and (real in above or not real.is_relative_to(self._project.root)):
            return
        if source.is_file():
            shutil.copyfile(source, target)
            target.chmod(source.stat().st_mode & 0o777 | 0o600)
        elif source.is_dir() and source.name not in _LEFT_OUT and source not in (self._stale_output, self._folder):
            target.mkdir(parents=True, exist_ok=True)
            for entry in source.iterdir():
                self._copy(entry, target / entry.name, above | {real})
