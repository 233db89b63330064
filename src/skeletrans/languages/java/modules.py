"""A module as its build files describe it, before its source folders are listed."""

import os
import re
from functools import cache
from pathlib import Path

from msgspec import Struct

from skeletrans.languages.java.project import TestRun


class Folders(Struct):
    """The main code or the tests. Paths in the build are relative to the module, so copies share a description."""

    folders: list[str]
    resources: list[str]
    classpath: list[str]
    siblings: list[str] = []
    includes: list[str] = []
    excludes: list[str] = []


class Module(Struct):
    name: str
    folder: str  # Relative to the folder that was read.
    release: int
    encoding: str
    main: Folders
    tests: Folders
    test_run: TestRun
    sibling_tests: list[str] = []  # The siblings whose test code it uses too.
    old_library: bool = False  # Whether it sees the class library of its release, and not that of the JDK.


class Build(Struct):
    modules: list[Module]  # Those under the folder that was read, and the siblings that they need.
    inputs: list[str] = []  # Build files that mattered, beyond those in the cache key.


def relative(path: Path | str, start: Path) -> str:
    return os.path.relpath(start / path, start)


def selected(path: str, includes: tuple[str, ...] | list[str], excludes: tuple[str, ...] | list[str]) -> bool:
    """Whether Ant-style patterns keep a path. No includes means everything."""
    included = not includes or any(_ant_pattern(pattern).fullmatch(path) for pattern in includes)
    return included and not any(_ant_pattern(pattern).fullmatch(path) for pattern in excludes)


@cache
def _ant_pattern(pattern: str) -> re.Pattern[str]:
    if pattern.startswith("%regex[") and pattern.endswith("]"):
        return re.compile(pattern.removeprefix("%regex[")[:-1])
    wildcards = {"**/": "(?:.*/)?", "**": ".*", "*": "[^/]*", "?": "[^/]"}
    parts = re.split(r"(\*\*/|\*\*|\*|\?)", pattern + "**" if pattern.endswith("/") else pattern)
    return re.compile("".join(wildcards.get(part) or re.escape(part) for part in parts))
