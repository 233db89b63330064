"""Reports on the toolchains, and puts them on PATH."""

import os
import shutil
from dataclasses import dataclass
from pathlib import Path

from skeletrans.core.errors import SkeletransError
from skeletrans.toolchain.c import find_c_compiler, find_csmith
from skeletrans.toolchain.dotnet import dotnet, find_dotnet
from skeletrans.toolchain.gradle import find_gradle
from skeletrans.toolchain.jdk import SUPPORTED, find_jdks, jdk
from skeletrans.toolchain.maven import find_maven, maven
from skeletrans.toolchain.rust import find_rust
from skeletrans.toolchain.sandbox import bubblewrap, find_bubblewrap, sandbox_problem
from skeletrans.toolchain.truststore import trust_options

_ON_DEMAND = "installed from conda-forge when needed"


@dataclass(frozen=True)
class Finding:
    tool: str
    path: Path | None
    note: str = ""


def find_toolchains() -> list[Finding]:
    """What is here already. Nothing is installed."""
    kits, sdk = find_jdks(), find_dotnet()
    paths = {f"JDK {number}": next((kit.home for kit in kits if kit.version == number), None) for number in SUPPORTED}
    paths |= {"Maven": find_maven(), "Gradle": find_gradle(), ".NET SDK": sdk.root if sdk else None}
    rust, compiler, csmith = find_rust(), find_c_compiler(), find_csmith()
    paths |= {"Rust": rust.sysroot if rust else None, "C compiler": compiler.program if compiler else None}
    findings = [Finding(tool, path, "" if path else _ON_DEMAND) for tool, path in paths.items()]
    walls, git = find_bubblewrap(), shutil.which("git")
    problem = sandbox_problem(walls)
    sandbox_note = f"{problem} Pass --no-sandbox." if problem else "" if walls else _ON_DEMAND
    return [
        *findings,
        Finding("bubblewrap", walls, sandbox_note),
        Finding("Csmith", csmith.program if csmith else None, "" if csmith else "needed only for csmith tasks"),
        Finding("git", Path(git) if git else None, "" if git else "needed only for git URLs"),
    ]


def sandbox_works() -> bool:
    """Installs bubblewrap if that is all that is missing."""
    try:
        bubblewrap()
    except SkeletransError:
        return False
    return True


def toolchain_environment(release: int | None = None) -> dict[str, str]:
    """The caller's environment with a JDK, Maven and .NET first on PATH, installed if they are missing.

    Without a `release`, the JDK is 21 or else the first one found: 21 builds the most projects.
    """
    usable = [kit for kit in find_jdks() if kit.version >= SUPPORTED[0]]
    kit = jdk(release or 21) if release or not usable else min(usable, key=lambda kit: kit.version != 21)
    sdk = dotnet()
    folders = [kit.home / "bin", maven() / "bin", sdk.root]
    # Maven splits its options at spaces, whatever the quoting.
    trust = [option for option in trust_options(kit) if " " not in option]
    return {
        **os.environ,
        **sdk.environment,
        "JAVA_HOME": str(kit.home),
        "MAVEN_OPTS": " ".join([*trust, os.environ.get("MAVEN_OPTS", "")]).strip(),
        "PATH": os.pathsep.join([*map(str, folders), os.environ.get("PATH", os.defpath)]),
    }
