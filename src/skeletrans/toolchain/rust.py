"""Rust: finds or installs it, and downloads a crate's dependencies."""

import os
import shutil
import subprocess
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from skeletrans.core.errors import SkeletransError
from skeletrans.toolchain import conda
from skeletrans.toolchain.c import c_compiler
from skeletrans.toolchain.cache import existing
from skeletrans.toolchain.sandbox import Sandbox


@dataclass(frozen=True)
class Rust:
    sysroot: Path  # Its programs are the real ones. rustup's proxies would need the home folder.
    version: str

    @property
    def cargo(self) -> Path:
        return self.sysroot / "bin/cargo"

    @property
    def rustc(self) -> Path:
        return self.sysroot / "bin/rustc"

    def sandbox(self, scratch: Path, enabled: bool, *readable: Path) -> Sandbox:
        linker = c_compiler()
        environment = {
            "PATH": os.pathsep.join([str(self.sysroot / "bin"), str(linker.program.parent), "/usr/bin", "/bin"]),
            "CARGO_NET_OFFLINE": "true",
            **{name: os.environ[name] for name in ("CARGO_BUILD_JOBS", "RUST_TEST_THREADS") if name in os.environ},
        }
        return Sandbox(scratch, [self.sysroot, linker.prefix, *readable], environment, enabled)

    def vendor(self, manifest: Path, folder: Path) -> str:
        """Copies the dependencies into `folder`, and returns the Cargo configuration that uses them.

        Cargo runs outside the project, so it reads the user's registry settings and none of the project's, which
        could name a program to run.
        """
        done = subprocess.run(
            [self.cargo, "vendor", "--respect-source-config", "--manifest-path", manifest, folder],
            cwd=folder.parent,
            env={**os.environ, "RUSTC": str(self.rustc), "CARGO_RESOLVER_INCOMPATIBLE_RUST_VERSIONS": "fallback"},
            stdin=subprocess.DEVNULL,
            capture_output=True,
            text=True,
            errors="replace",
        )
        if done.returncode:
            cause = " ".join(done.stderr[max(done.stderr.find("error"), 0) :].split())[:800]
            raise SkeletransError(f"Cargo could not get the crate's dependencies: {cause}")
        return done.stdout


def find_rust() -> Rust | None:
    prefix = existing("tools/rust")
    candidates = [shutil.which("rustc"), prefix / "bin/rustc" if prefix else None]
    return next((found for rustc in candidates if rustc and (found := _describe(rustc))), None)


def _describe(rustc: str | Path) -> Rust | None:
    # From the root folder, where no project's rust-toolchain.toml chooses what rustup runs.
    sysroot, version = (
        subprocess.run([rustc, question], cwd="/", capture_output=True, text=True).stdout.strip()
        for question in ("--print=sysroot", "--version")
    )
    return Rust(Path(sysroot), version) if sysroot and Path(sysroot, "bin/cargo").exists() else None


@cache
def rust() -> Rust:
    if found := find_rust() or _describe(conda.install("rust", "rust") / "bin/rustc"):
        return found
    raise SkeletransError("The Rust that was installed from conda-forge does not run here.")
