"""Turns a folder into a JavaProject, without writing to it."""

import os
from collections.abc import Iterable
from dataclasses import replace
from graphlib import CycleError, TopologicalSorter
from pathlib import Path
from typing import TypeVar

from skeletrans.core.errors import SkeletransError
from skeletrans.core.progress import progress
from skeletrans.core.source import existing_folder
from skeletrans.core.source import open_source as open_source  # The manual names it here.
from skeletrans.languages.java import gradle_build, maven_build
from skeletrans.languages.java.build_cache import BuildCache
from skeletrans.languages.java.modules import Build, Folders, Module, selected
from skeletrans.languages.java.plain_folder import is_source, read_folder
from skeletrans.languages.java.project import JavaProject, SourceSet, TestRun

_T = TypeVar("_T")


def read_project(root: Path) -> JavaProject:
    """The code under `root` as one project, with the main code of the sibling modules that it needs."""
    root = existing_folder(root)
    modules = read_modules(root)
    if len(modules) == 1:
        return modules[0]
    own = [module for module in modules if module.root.is_relative_to(root)]
    encodings = {module.encoding.upper() for module in modules}
    if len(encodings) > 1:
        raise SkeletransError(f"The modules of {root} differ in encoding ({', '.join(sorted(encodings))}).")
    return JavaProject(
        name=next((module.name for module in own if module.root == root), root.name),
        root=Path(os.path.commonpath([root, *(module.root for module in modules)])),
        release=max(module.release for module in modules),
        encoding=modules[0].encoding,
        main=_merge([module.main for module in modules]),
        tests=_merge([module.tests for module in modules]),
        test_run=_merge_runs([module.test_run for module in own]),
        modules=tuple(modules),
        working_folder=root,
    )


def read_modules(root: Path) -> list[JavaProject]:
    """The modules under `root` and the siblings that they need, in dependency order.

    A module's classpath holds only libraries: the code of those it `requires` is in their own entries.
    """
    root = existing_folder(root)
    build = _read_build(root)
    projects = _projects(root, build) if build else [read_folder(root)]
    if not any(project.main.sources or project.tests.sources for project in projects):
        raise SkeletransError(f"{root} holds no Java source files.")
    return projects


def _read_build(root: Path) -> Build | None:
    if (root / "pom.xml").is_file():
        tool, files, read = "Maven", maven_build.build_files(root), maven_build.read_build
    elif any((root / name).is_file() for name in gradle_build.SCRIPTS):
        tool, files, read = "Gradle", gradle_build.build_files(root), gradle_build.read_build
    else:
        return None
    cache = BuildCache(root, files)
    if build := cache.load():
        return build
    progress.info("Resolving the dependencies of %s with %s", root.name, tool)
    build = read(root)
    cache.save(build)
    return build


def _projects(root: Path, build: Build) -> list[JavaProject]:
    modules = {(root / module.folder).resolve(): module for module in build.modules}

    def siblings(folder: Path, names: list[str]) -> list[Path]:
        return [sibling for name in names if (sibling := (folder / name).resolve()) in modules]

    own = [folder for folder in modules if folder.is_relative_to(root)]
    needs = {folder: siblings(folder, module.tests.siblings) for folder, module in modules.items()}
    wanted = {*own, *(sibling for folder in own for sibling in needs[folder])}
    with_tests = {*own, *(sibling for folder in own for sibling in siblings(folder, modules[folder].sibling_tests))}
    try:
        order = list(TopologicalSorter(needs).static_order())
    except CycleError:  # Gradle lets one module's tests use a module that uses it.
        order = list(
            TopologicalSorter({at: siblings(at, module.main.siblings) for at, module in modules.items()}).static_order()
        )
    return [
        replace(
            _project(folder, modules[folder], folder in with_tests),
            requires=tuple(modules[sibling].name for sibling in _unique(needs[folder]) if sibling in wanted),
        )
        for folder in order
        if folder in wanted
    ]


def _project(folder: Path, module: Module, with_tests: bool) -> JavaProject:
    main = _source_set(folder, module.main)
    tests = _source_set(folder, module.tests) if with_tests else SourceSet()
    # A test folder may lie inside the main one.
    main = replace(main, sources=tuple(sorted(set(main.sources) - set(tests.sources))))
    tests = replace(tests, classpath=_unique([*tests.classpath, *main.classpath]))
    return JavaProject(module.name, folder, module.release, module.encoding, main, tests, module.test_run)


def _source_set(folder: Path, described: Folders) -> SourceSet:
    def located(names: list[str]) -> list[Path]:
        return [path for name in names if (path := Path(os.path.normpath(folder / name))).exists()]

    sources = {
        file
        for top in located(described.folders)
        for file in top.rglob("*.java")
        if is_source(file) and selected(file.relative_to(top).as_posix(), described.includes, described.excludes)
    }
    return SourceSet(tuple(sorted(sources)), _unique(located(described.resources)), tuple(located(described.classpath)))


def _merge(parts: list[SourceSet]) -> SourceSet:
    return SourceSet(
        tuple(sorted({file for part in parts for file in part.sources})),
        _unique(folder for part in parts for folder in part.resource_folders),
        # Later modules first: they use the earlier ones, so their choice of a library's version wins.
        _unique(jar for part in reversed(parts) for jar in part.classpath),
    )


def _merge_runs(runs: list[TestRun]) -> TestRun:
    return TestRun(
        includes=_unique(pattern for run in runs for pattern in run.includes or ("**",)),
        excludes=_unique(pattern for run in runs for pattern in run.excludes),
        tags=_unique(tag for run in runs for tag in run.tags) if all(run.tags for run in runs) else (),
        excluded_tags=_unique(tag for run in runs for tag in run.excluded_tags),
        jvm_options=_unique(option for run in runs for option in run.jvm_options),
    )


def _unique(items: Iterable[_T]) -> tuple[_T, ...]:
    return tuple(dict.fromkeys(items))
