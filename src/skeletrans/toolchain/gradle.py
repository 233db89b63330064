"""Gradle: finds it and asks it about a build."""

import re
import shlex
import shutil
import subprocess
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

from skeletrans.core.errors import SkeletransError
from skeletrans.toolchain import conda
from skeletrans.toolchain.cache import existing
from skeletrans.toolchain.jdk import any_jdk
from skeletrans.toolchain.truststore import trust_options

INIT_SCRIPT = Path(__file__).parent / "helpers/gradle/describe.gradle"


def find_gradle() -> Path | None:
    if on_path := shutil.which("gradle"):
        return Path(on_path)
    prefix = existing("tools/gradle")
    return prefix / "bin/gradle" if prefix else None


@cache
def gradle() -> Path:
    return find_gradle() or conda.install("gradle", "gradle", "openjdk=21") / "bin/gradle"


def describe(build: Path) -> list[bytes]:
    """The init script's JSON for each Java project. Gradle writes into `build`, so pass it a copy."""
    kit = any_jdk()
    jvm_options = shlex.join(["-XX:TieredStopAtLevel=1", "-Xmx1g", *trust_options(kit)])
    with TemporaryDirectory(prefix="skeletrans-gradle-") as out:
        properties = [f"-Dskeletrans.out={out}", f"-Dorg.gradle.jvmargs={jvm_options}"]
        options = ["--no-daemon", "--quiet", "--console=plain", "--no-configuration-cache", "--no-watch-fs"]
        done = subprocess.run(
            [gradle(), *options, *properties, "--init-script", INIT_SCRIPT, "skeletransDescribe"],
            cwd=build,
            env=kit.environment,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            text=True,
            errors="replace",
        )
        if done.returncode:
            cause = re.search(r"\* What went wrong:\n(.*?)\n+\* Try", done.stderr, re.DOTALL)
            summary = " ".join((cause[1] if cause else done.stderr).split())[:800]
            raise SkeletransError(f"Gradle could not read the build: {summary}")
        return [file.read_bytes() for file in Path(out).glob("*.json")]
