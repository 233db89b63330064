"""Java development kits."""

import os
import re
import shutil
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from skeletrans.core.errors import SkeletransError
from skeletrans.toolchain import conda
from skeletrans.toolchain.cache import existing

# Long-term releases that our javac helper runs on. A project gets the oldest that reads it, because
# an old Lombok or Mockito refuses a newer JDK.
SUPPORTED = (17, 21, 25)


@dataclass(frozen=True)
class Jdk:
    home: Path
    version: int
    prefix: Path  # What a sandbox must show for the JDK to run.

    @property
    def java(self) -> Path:
        return self.home / "bin/java"

    @property
    def javac(self) -> Path:
        return self.home / "bin/javac"


def find_jdks() -> list[Jdk]:
    homes = [Path(home)] if (home := os.environ.get("JAVA_HOME")) else []
    if on_path := shutil.which("javac"):
        homes.append(Path(on_path).resolve().parent.parent)
    homes += sorted(Path("/usr/lib/jvm").glob("*"))
    homes += sorted(Path("/Library/Java/JavaVirtualMachines").glob("*/Contents/Home"))
    homes += [prefix / "lib/jvm" for version in SUPPORTED if (prefix := existing(f"tools/jdk-{version}"))]
    return [kit for home in dict.fromkeys(home.resolve() for home in homes) if (kit := _describe(home))]


def _describe(home: Path) -> Jdk | None:
    if not (home / "bin/javac").exists() or not (home / "release").is_file():
        return None
    version = re.search(r'JAVA_VERSION="(?:1\.)?(\d+)', (home / "release").read_text())
    # A conda JDK loads libraries from the prefix around it.
    around = home.parent.parent
    return Jdk(home, int(version[1]), around if (around / "conda-meta").is_dir() else home) if version else None


@cache
def jdk(release: int = SUPPORTED[0]) -> Jdk:
    """A JDK for source code of the given Java release."""
    version = next((version for version in SUPPORTED if version >= release), None)
    if version is None:
        raise SkeletransError(f"The project needs Java {release}; the newest that skeletrans reads is {SUPPORTED[-1]}.")
    if found := next((kit for kit in find_jdks() if kit.version == version), None):
        return found
    prefix = conda.install(f"jdk-{version}", f"openjdk={version}")
    return Jdk(prefix / "lib/jvm", version, prefix)
