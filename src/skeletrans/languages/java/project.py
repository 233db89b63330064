"""What a build tool says about a Java project."""

from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class SourceSet:
    """The main code or the tests. Paths are absolute; sources are sorted, and the rest is in the build's order."""

    sources: tuple[Path, ...] = ()
    resource_folders: tuple[Path, ...] = ()
    classpath: tuple[Path, ...] = ()


@dataclass(frozen=True)
class TestRun:
    """How the build tool runs the tests. Patterns are Ant's, over class paths such as `shop/CartTest.class`."""

    includes: tuple[str, ...] = ()  # Empty means every class.
    excludes: tuple[str, ...] = ()
    tags: tuple[str, ...] = ()
    excluded_tags: tuple[str, ...] = ()
    jvm_options: tuple[str, ...] = ()


@dataclass(frozen=True)
class JavaProject:
    name: str
    root: Path
    release: int
    encoding: str
    main: SourceSet
    tests: SourceSet  # Its classpath includes the main one and what is needed at run time.
    test_run: TestRun = TestRun()
    requires: tuple[str, ...] = ()  # The names of the other modules whose code it uses.
    modules: tuple["JavaProject", ...] = ()  # Those that were merged into this one, in dependency order.
    working_folder: Path | None = None  # Where the tests run, when `root` is wider because it holds sibling modules.
