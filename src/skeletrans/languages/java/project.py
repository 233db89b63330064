"""What a build tool says about a Java project."""

from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class SourceSet:
    """The main code or the tests. Paths are absolute and sorted."""

    sources: tuple[Path, ...] = ()
    resource_folders: tuple[Path, ...] = ()
    classpath: tuple[Path, ...] = ()


@dataclass(frozen=True)
class JavaProject:
    name: str
    root: Path
    release: int
    encoding: str
    main: SourceSet
    tests: SourceSet  # Its classpath includes the main one and what is needed at run time.
