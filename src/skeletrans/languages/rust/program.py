"""Builds a Rust program of one file, with the standard library alone."""

from pathlib import Path

from skeletrans.core.errors import SkeletransError
from skeletrans.languages.executable import BUILD_SECONDS, Build, Executable
from skeletrans.languages.rust.diagnostics import compiler_errors
from skeletrans.toolchain.rust import rust


def build_rust(code: str, folder: Path, sandbox: bool) -> Build:
    (folder / "main.rs").write_text(code, "utf-8", "replace")
    options = ["--edition=2021", "--crate-type=bin", "--error-format=json", "-Awarnings", "main.rs", "-o", "main"]
    done = rust().sandbox(folder, sandbox).run([rust().rustc, *options], BUILD_SECONDS)
    if not done.status:
        return Build(Executable([folder / "main"], [folder], crash_mark=" panicked at "))
    if errors := compiler_errors(done.output):
        return Build(None, errors)
    raise SkeletransError(
        f"rustc {'timed out' if done.timed_out else 'failed'} without a diagnostic: {done.output[-500:]}"
    )
