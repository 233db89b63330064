"""Checks a Python program of one file, and tells what ended it."""

import re
import sys
from pathlib import Path

from skeletrans.core.errors import SkeletransError
from skeletrans.core.units import Diagnostic
from skeletrans.languages.executable import BUILD_SECONDS, Build, Executable
from skeletrans.toolchain.sandbox import Sandbox

_EXCEPTION = re.compile(r"^(?:Sorry: )?(?:\w+\.)*(\w+(?:Error|Exception))\b", re.M)


def build_python(code: str, folder: Path, sandbox: bool) -> Build:
    (folder / "main.py").write_text(code, "utf-8", "replace")
    # Without site packages, so that the verdict does not depend on what is installed here.
    interpreter: list[str | Path] = [Path(sys.executable).resolve(), "-I", "-S", "-Xutf8"]
    installation = Path(sys.base_prefix).resolve()
    checker = Sandbox(folder, [installation], enabled=sandbox)
    done = checker.run([*interpreter, "-m", "py_compile", "main.py"], BUILD_SECONDS)
    if not done.status:
        return Build(Executable([*interpreter, folder / "main.py"], [installation, folder], "Traceback (most recent"))
    if errors := exception_in(done.output):
        return Build(None, errors)
    raise SkeletransError(f"Python could not check the program: {done.output[-500:]}")


def exception_in(errors: str) -> list[Diagnostic]:
    """The last one, if there is any."""
    return [Diagnostic(name, errors.strip(), "main.py", 0, 0) for name in _EXCEPTION.findall(errors)[-1:]]
