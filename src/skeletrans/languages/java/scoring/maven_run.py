"""Runs Maven on a project, offline and in the sandbox."""

import os
from collections.abc import Sequence
from pathlib import Path

from skeletrans.languages.java.junit_classpath import LAUNCHER, PLATFORM
from skeletrans.languages.java.targeting.pom import RELEASE
from skeletrans.toolchain import maven
from skeletrans.toolchain.jdk import jdk
from skeletrans.toolchain.sandbox import Finished, Sandbox

# Named one by one, so that no other plugin of the pom runs.
BUILD = ("resources:resources", "compiler:compile", "resources:testResources", "compiler:testCompile")
TEST = (*BUILD, "surefire:test")

_LAUNCHER_DEPTH = 5  # org/junit/platform/junit-platform-launcher/VERSION


def run_offline(
    folder: Path,
    arguments: Sequence[str],
    jvm_options: Sequence[str],
    readable: Sequence[Path],
    seconds: float,
    sandbox: bool,
) -> Finished:
    """`folder` is the project, inside a scratch folder. `jvm_options` are for Maven and for the JVM that it forks."""
    kit, home = jdk(RELEASE), maven.maven()
    repository = maven.libraries(f"{LAUNCHER}:{PLATFORM}")[0].parents[_LAUNCHER_DEPTH]
    # Debian keeps Maven's own configuration in /etc. The settings there may hold passwords, so they stay out.
    configuration = [(home / name).resolve() for name in ("bin/m2.conf", "conf/logging")]
    (settings := folder.parent / "settings.xml").write_text("<settings/>")
    environment = {
        "JAVA_HOME": str(kit.home),
        "JAVA_TOOL_OPTIONS": " ".join(f'"{option}"' for option in jvm_options),
        "MAVEN_OPTS": "-Xmx1g",
        "MAVEN_SKIP_RC": "true",
        "PATH": os.defpath,
    }
    walls = Sandbox(folder.parent, [kit.prefix, home, *configuration, repository, *readable], environment, sandbox)
    command: list[str | Path] = [home / "bin/mvn", "--offline", "--batch-mode", "--quiet"]
    command += ["--settings", settings, "--global-settings", settings, f"-Dmaven.repo.local={repository}"]
    # Without the user's mirrors, Maven would distrust each file that came from one.
    command.append("-Daether.enhancedLocalRepository.trackingFilename=untracked")
    return walls.run([*command, *arguments], seconds, folder)
