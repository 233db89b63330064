"""Builds a C program of one file."""

import re
from pathlib import Path

from skeletrans.core.units import Diagnostic
from skeletrans.languages.executable import BUILD_SECONDS, Build, Executable
from skeletrans.toolchain.c import c_compiler
from skeletrans.toolchain.sandbox import Finished, Sandbox

_ERROR = re.compile(r"^main\.c:(\d+):(\d+): (?:fatal )?error: .*", re.M)


def run_compiler(folder: Path, sandbox: bool, *options: str | Path) -> Finished:
    """The paths among `options` are shown to the compiler."""
    compiler = c_compiler()
    readable = [compiler.prefix, *(option for option in options if isinstance(option, Path))]
    # Newer compilers default to a standard that refuses older programs, such as those with implicit declarations.
    command: list[str | Path] = [compiler.program, "-std=gnu17", "-fpermissive", "-w", *options]
    return Sandbox(folder, readable, enabled=sandbox).run(command, BUILD_SECONDS)


def build_c(code: str, folder: Path, sandbox: bool) -> Build:
    (folder / "main.c").write_text(code, "utf-8", "replace")
    done = run_compiler(folder, sandbox, "main.c", "-o", "main", "-lm")
    if not done.status:
        return Build(Executable([folder / "main"], [folder]))
    errors = [Diagnostic("error", at[0], "main.c", int(at[1]), int(at[2])) for at in _ERROR.finditer(done.output)]
    return Build(None, errors or [Diagnostic("error", done.output.strip(), "main.c", 0, 0)])
