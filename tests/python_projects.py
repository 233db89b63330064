"""Small Python projects for tests."""

from pathlib import Path
from textwrap import dedent

from java_projects import write_files


def python_project(root: Path, files: dict[str, str]) -> Path:
    return write_files(root, {name: dedent(text).lstrip("\n") for name, text in files.items()})
