"""Environments for running a Python project's tests, one for each set of libraries."""

import subprocess
import sys
import venv
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from skeletrans.core.errors import SkeletransError
from skeletrans.core.progress import progress
from skeletrans.toolchain.cache import cached, fingerprint

_PYTEST = "pytest>=9,<10"
_INSTALL_SECONDS = 1800


@dataclass(frozen=True)
class Environment:
    folder: Path

    @property
    def python(self) -> Path:
        return self.folder / "bin/python"

    @property
    def readable(self) -> list[Path]:
        """What a sandbox must show for it to start."""
        base = Path(sys.base_prefix)
        return list(dict.fromkeys([self.folder, base, base.resolve()]))


def environment_with(libraries: Iterable[str]) -> Environment:
    """With pytest too. pip runs outside the sandbox, and builds a library that has no wheel."""
    wanted = [_PYTEST, *sorted(libraries)]

    def build(folder: Path) -> None:
        progress.info("Installing %s", ", ".join(wanted))
        venv.create(folder, symlinks=True)
        python = Environment(folder).python
        real = python.resolve()  # The sandbox would hide a link on the way to it.
        for link in (each for each in python.parent.iterdir() if each.is_symlink()):
            link.unlink()
            link.symlink_to(real)
        command = [sys.executable, "-m", "pip", "--python", str(python), "install", "--prefer-binary", "--no-input"]
        try:
            subprocess.run(
                [*command, *wanted], cwd=folder, capture_output=True, text=True, timeout=_INSTALL_SECONDS, check=True
            )
        except subprocess.TimeoutExpired as error:
            raise SkeletransError(f"Installing {', '.join(wanted)} took too long.") from error
        except subprocess.CalledProcessError as error:
            lines = error.stderr.strip().splitlines() or ["pip failed."]
            cause = next((line for line in reversed(lines) if line.lower().startswith("error")), lines[-1])
            raise SkeletransError(f"Could not install {', '.join(wanted)}. {cause}") from error

    return Environment(cached(f"python/{fingerprint([sys.version, sys.base_prefix, *wanted])}", build))
