"""Reads a Gradle build, in a copy, because Gradle always writes beside its scripts."""

import os
import shutil
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

import msgspec

from skeletrans.languages.java.modules import Build, Module, relative
from skeletrans.toolchain import gradle

_SETTINGS = ("settings.gradle", "settings.gradle.kts")
SCRIPTS = ("build.gradle", "build.gradle.kts", *_SETTINGS)
_NOT_INPUT = (".git", ".gradle", ".idea", "node_modules")


def build_files(root: Path) -> list[Path]:
    files = [gradle.INIT_SCRIPT]
    top = _outermost_build(root)
    for folder, subfolders, names in os.walk(top):
        is_logic = not {"buildSrc", "build-logic"}.isdisjoint(Path(folder).relative_to(top).parts)
        skipped = (*_NOT_INPUT, "build") if is_logic else (*_NOT_INPUT, "build", "src")
        subfolders[:] = sorted(name for name in subfolders if name not in skipped)
        endings = (".gradle", ".gradle.kts", "gradle.properties", ".versions.toml", ".lockfile")
        files += [Path(folder, name) for name in sorted(names) if is_logic or name.endswith(endings)]
    return files


def read_build(root: Path) -> Build:
    top = _outermost_build(root)
    with TemporaryDirectory(prefix="skeletrans-build-") as scratch:
        copy = Path(scratch).resolve() / top.name
        shutil.copytree(top, copy, ignore=shutil.ignore_patterns(*_NOT_INPUT), ignore_dangling_symlinks=True)
        modules = [msgspec.json.decode(description, type=Module) for description in gradle.describe(copy)]
    for module in modules:
        _make_relative(module, copy, copy / root.relative_to(top))
    return Build(sorted(modules, key=lambda module: module.folder))


def _outermost_build(root: Path) -> Path:
    """Gradle's own rule: the nearest folder with a settings script."""
    return next((top for top in (root, *root.parents) if any((top / name).is_file() for name in _SETTINGS)), root)


def _make_relative(module: Module, copy: Path, root: Path) -> None:
    folder = Path(module.folder)
    module.folder = relative(folder, root)
    for part in (module.main, module.tests):
        for paths in (part.folders, part.resources, part.classpath, part.siblings):
            paths[:] = [relative(path, folder) if Path(path).is_relative_to(copy) else path for path in paths]
    options = tuple(option.replace(str(folder), ".") for option in module.test_run.jvm_options)
    module.test_run = replace(module.test_run, jvm_options=options)
