"""Runs the pipeline for tests."""

import subprocess
import sys
from pathlib import Path

from skeletrans import api
from skeletrans.toolchain.doctor import sandbox_works

CASES = Path(__file__).parent / "cases"


def translate(source, out, **options):
    return api.translate(source, out, sandbox=sandbox_works(), **options)


def failures(result):
    unfinished = [f"{function.id}: {function.reason}" for function in result.functions if function.reason]
    failed = [f"{test.id}: {test.status} {test.message}" for test in result.tests if test.status != "passed"]
    return unfinished + failed


def command(*words):
    confinement = [] if sandbox_works() or words[0] == "exec" else ["--no-sandbox"]
    program = Path(sys.executable).with_name("skeletrans")
    return subprocess.run([program, *map(str, words), *confinement], capture_output=True, text=True)


def project_files(out):
    """What a user would commit."""
    private = {".skeletrans", "Local.props", "bin", "obj"}
    files = (path.relative_to(out) for path in out.rglob("*") if path.is_file())
    return {path.as_posix(): (out / path).read_bytes() for path in files if private.isdisjoint(path.parts)}
