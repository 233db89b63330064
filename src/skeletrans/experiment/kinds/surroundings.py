"""Packs a source with as much of the build around it as it needs, and finds it again on a worker."""

import os
from contextlib import suppress
from pathlib import Path

from skeletrans.core.errors import SkeletransError
from skeletrans.experiment.parcels import Files, files_under
from skeletrans.languages.java.reader import read_modules

_POINTER = "source.txt"
_ROOTS = ("pom.xml", "settings.gradle", "settings.gradle.kts")
_MODULES = ("pom.xml", "build.gradle", "build.gradle.kts")
_BUILD_FILES = ("pom.xml", "*.gradle", "*.gradle.kts", "gradle.properties", "lombok.config", "gradlew")
_BUILD_FOLDERS = (".mvn", "gradle", "buildSrc", "build-logic")
_NOTICES = ("LICEN[CS]E*", "NOTICE*", "COPYING*")


def source_files(source: Path) -> Files:
    """A module of a larger build comes with every build file, and with the modules that it uses."""
    top = _top_of_build(source)
    folders = [source, *_siblings(source)] if top != source else [source]
    files = {path for folder in folders for path in files_under(folder).values()}
    if top != source:
        files.update(_build_files(top))
    home = Path(os.path.commonpath([top, *folders])).parent
    listed: dict[str, Path | bytes] = {f"tree/{path.relative_to(home).as_posix()}": path for path in sorted(files)}
    return listed | {_POINTER: source.relative_to(home).as_posix().encode()}


def source_in(parcel: Path) -> Path:
    return parcel / "tree" / (parcel / _POINTER).read_text(encoding="utf-8")


def _top_of_build(source: Path) -> Path:
    top = source
    if any((source / name).is_file() for name in _MODULES):
        for inner, outer in zip([source, *source.parents], source.parents, strict=False):
            if (inner / ".git").exists():
                break
            if any((outer / name).is_file() for name in _ROOTS):
                top = outer
    return top


def _siblings(source: Path) -> list[Path]:
    with suppress(SkeletransError):  # The job meets the same fault, and records it.
        return [module.root for module in read_modules(source)]
    return []


def _build_files(top: Path) -> list[Path]:
    return [
        path
        for name, path in files_under(top).items()
        if any(map(path.match, _BUILD_FILES))
        or name.partition("/")[0] in _BUILD_FOLDERS
        or (path.parent == top and any(map(path.match, _NOTICES)))
    ]
