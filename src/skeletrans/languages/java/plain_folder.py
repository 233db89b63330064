"""Reads a folder that has no build file."""

import os
import re
from collections.abc import Iterable
from pathlib import Path

from skeletrans.languages.java.project import JavaProject, SourceSet
from skeletrans.toolchain import maven

# Nothing declares a release, and this one reads nearly all code written for the earlier ones.
RELEASE = 21

_WELL_KNOWN = {
    r"org\.junit\.jupiter\.": "org.junit.jupiter:junit-jupiter:5.11.4",
    r"org\.junit\.(?!jupiter|platform)|junit\.framework\.": "junit:junit:4.13.2",
    r"org\.hamcrest\.": "org.hamcrest:hamcrest:2.2",
    r"org\.assertj\.": "org.assertj:assertj-core:3.27.3",
    r"org\.mockito\.": "org.mockito:mockito-core:5.14.2",
    r"org\.mockito\.junit\.jupiter\.": "org.mockito:mockito-junit-jupiter:5.14.2",
    r"lombok\.": "org.projectlombok:lombok:1.18.38",
    r"org\.slf4j\.|lombok\.extern\.slf4j\.": "org.slf4j:slf4j-api:2.0.17",
    r"com\.google\.gson\.": "com.google.code.gson:gson:2.11.0",
    r"com\.google\.common\.(?!truth|jimfs)": "com.google.guava:guava:33.4.0-jre",
    r"org\.apache\.commons\.lang3\.": "org.apache.commons:commons-lang3:3.17.0",
}
_IMPORT = re.compile(rb"\bimport\s+(?:static\s+)?([\w.]+)")
_TEST_LIBRARIES = ("org.junit.", "junit.")
_BUILD_OUTPUT = ("target", "build", "out", "bin", "node_modules")


def read_folder(root: Path) -> JavaProject:
    files = list_files(root)
    imports = {file: _imports(file) for file in files if is_source(file)}
    tests = [file for file in imports if is_test(file.relative_to(root), imports[file])]
    main = sorted(imports.keys() - set(tests))
    jars = [file for file in files if file.suffix == ".jar"]
    resources = sorted({folder for file in files if (folder := _resource_folder(file.relative_to(root)))})

    def source_set(sources: list[Path], visible: Iterable[Path], in_tests: bool) -> SourceSet:
        names = {name for file in visible for name in imports[file]}
        needed = [library for start, library in _WELL_KNOWN.items() if any(re.match(start, name) for name in names)]
        folders = tuple(root / folder for folder in resources if is_test(folder, ()) == in_tests)
        return SourceSet(tuple(sources), folders, (*jars, *maven.libraries(*needed)))

    return JavaProject(
        root.name, root, RELEASE, "UTF-8", source_set(main, main, False), source_set(tests, imports, True)
    )


def list_files(root: Path) -> list[Path]:
    """The files of a project, without hidden folders and build output."""
    files: list[Path] = []
    for folder, subfolders, names in os.walk(root):
        skipped = _BUILD_OUTPUT if Path(folder) == root else ()
        subfolders[:] = [name for name in subfolders if not name.startswith(".") and name not in skipped]
        files += [Path(folder, name) for name in names]
    return sorted(files)


def is_source(file: Path) -> bool:
    # Everything is compiled on the class path, where a module declaration means nothing.
    return file.suffix == ".java" and file.name != "module-info.java" and file.is_file()


def is_test(path: Path, imports: Iterable[str]) -> bool:
    """By convention, for a path relative to the project."""
    if "src/main/" in f"{path.as_posix()}/":
        return False
    return not {"test", "tests"}.isdisjoint(path.parts) or any(name.startswith(_TEST_LIBRARIES) for name in imports)


def _imports(file: Path) -> set[str]:
    return {name.decode() for name in _IMPORT.findall(file.read_bytes())}


def _resource_folder(path: Path) -> Path | None:
    if path.suffix == ".java":
        return None
    return next((folder for folder in reversed(path.parents) if folder.name == "resources"), None)
