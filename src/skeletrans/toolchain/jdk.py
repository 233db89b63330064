"""Java development kits."""

import os
import re
import shutil
import subprocess
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from skeletrans.core.errors import SkeletransError
from skeletrans.toolchain import conda
from skeletrans.toolchain.cache import cached, existing, fingerprint

# Long-term releases that our javac helper runs on. A project gets the oldest that reads it, because
# an old Lombok or Mockito refuses a newer JDK.
SUPPORTED = (17, 21, 25)

# For runs of a few seconds, the optimizing compiler and a parallel collector cost more than they save.
SHORT_RUN = ("-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-XX:-UsePerfData", "-Xshare:auto")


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

    @property
    def environment(self) -> dict[str, str]:
        """The user's, for tools outside the sandbox. In a plain or missing locale, a JVM cannot open `é.java`."""
        return {**os.environ, "JAVA_HOME": str(self.home), "LC_ALL": "C.UTF-8"}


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


def any_jdk() -> Jdk:
    """A JDK for running tools, installed only if there is none."""
    usable = [kit for kit in find_jdks() if kit.version >= SUPPORTED[0]]
    return min(usable, key=lambda kit: kit.version) if usable else jdk()


def build_helper(sources: Path, classpath: Sequence[Path] = (), exports: Sequence[str] = ()) -> Path:
    """A jar of one of our own helpers, with the other files of its folder. It is built once.

    `exports` are the options that open javac's own packages to it.
    """
    files = sorted(path for path in sources.rglob("*") if path.is_file())

    def build(folder: Path) -> None:
        classes = folder / "classes"
        shutil.copytree(sources, classes, ignore=shutil.ignore_patterns("*.java"))
        # Inline concatenation spares each short run the start-up of invokedynamic.
        oldest = str(SUPPORTED[0])
        release = ["-source", oldest, "-target", oldest, *exports] if exports else ["--release", oldest]
        options = [*release, "-proc:none", "-nowarn", "-XDstringConcat=inline"]
        paths: list[str | Path] = ["-d", classes, "-cp", os.pathsep.join(map(str, [classes, *classpath]))]
        java_files = [path for path in files if path.suffix == ".java"]
        kit = any_jdk()
        command: list[str | Path] = [kit.javac, *options, *paths, *java_files]
        done = subprocess.run(command, env=kit.environment, capture_output=True, text=True)
        if done.returncode:
            raise SkeletransError(f"Could not build the {sources.name} helper:\n{done.stderr.strip()}")
        Path(shutil.make_archive(str(folder / "helper"), "zip", classes)).rename(folder / "helper.jar")
        shutil.rmtree(classes)

    key = fingerprint([*files, *map(str, classpath)])
    return cached(f"helpers/{sources.name}-{key}", build) / "helper.jar"
