"""The Python skeleton of a Python project: the same files, with trivial bodies outside the tests."""

import io
import tokenize
from pathlib import Path

from skeletrans.core.errors import SkeletransError
from skeletrans.core.progress import progress
from skeletrans.instrument.python import passing_tests
from skeletrans.languages.python.files import copy_files, own_files
from skeletrans.languages.python.project import PythonProject, read_python_project
from skeletrans.skeleton.python_stubs import stubbed_modules

_HOLLOW_TEST_SECONDS = 3  # Default values often make a loop endless.


def write_python_skeleton(root: Path, out: Path) -> None:
    """Nothing is written unless every module can be read. `out` must not overlap `root`."""
    _write(read_python_project(root), out)


def vacuous_in_python(project: PythonProject, scratch: Path, sandbox: bool) -> list[str] | None:
    """The tests that pass on the project's skeleton. None if that cannot be run."""
    progress.info("Finding the source's vacuous tests")
    hollow = scratch / "hollow" / project.root.name
    try:
        _write(project, hollow)
        return passing_tests(read_python_project(hollow), scratch, sandbox, _HOLLOW_TEST_SECONDS)
    except SkeletransError:
        return None


def _write(project: PythonProject, out: Path) -> None:
    stubs = {path: _spelled_like(project.root / path, text) for path, text in stubbed_modules(project).items()}
    copy_files(project.root, own_files(project.root), out)
    for path, contents in stubs.items():
        (out / path).write_bytes(contents)


def _spelled_like(original: Path, text: str) -> bytes:
    source = original.read_bytes()
    encoding, _ = tokenize.detect_encoding(io.BytesIO(source).readline)
    return (text.replace("\n", "\r\n") if b"\r\n" in source else text).encode(encoding)
