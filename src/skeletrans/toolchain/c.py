"""A C compiler, which is also Rust's linker, and the program generator Csmith."""

import shutil
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from skeletrans.core.errors import SkeletransError
from skeletrans.toolchain import conda
from skeletrans.toolchain.cache import existing


@dataclass(frozen=True)
class CCompiler:
    program: Path

    @property
    def prefix(self) -> Path:
        """What a sandbox must show for it to run."""
        return self.program.parent.parent


@dataclass(frozen=True)
class Csmith:
    program: Path
    headers: Path


def find_c_compiler() -> CCompiler | None:
    # Only the system's own folders: a wrapper elsewhere on PATH, such as ccache, would not run in the sandbox.
    if found := shutil.which("cc", path="/usr/bin:/usr/local/bin"):
        return CCompiler(Path(found))
    prefix = existing("tools/gcc")
    return CCompiler(prefix / "bin/cc") if prefix else None


@cache
def c_compiler() -> CCompiler:
    return find_c_compiler() or CCompiler(conda.install("gcc", "gcc") / "bin/cc")


def find_csmith() -> Csmith | None:
    if not (on_path := shutil.which("csmith")):
        return None
    program = Path(on_path).resolve()
    include = program.parent.parent / "include"
    header = next((found for place in ("", "csmith*/") for found in include.glob(f"{place}csmith.h")), None)
    return Csmith(program, header.parent) if header else None


def csmith() -> Csmith:
    if found := find_csmith():
        return found
    raise SkeletransError("Csmith or its headers are missing. On Debian or Ubuntu: apt install csmith libcsmith-dev")
