"""How the JUnit runner is started, and how it tells of a location."""

import os
import re
from collections.abc import Iterable, Sequence
from functools import cache
from pathlib import Path, PurePosixPath

from skeletrans.core.verdicts import Location
from skeletrans.languages.harness.requests import Program
from skeletrans.languages.harness.text import Text, Texts
from skeletrans.languages.harness.workers import WORK, Launch
from skeletrans.languages.java.junit_classpath import LAUNCHER, PLATFORM
from skeletrans.languages.java.junit_jvm import library_options, sandbox_options
from skeletrans.languages.java.scoring.bodies import LINES
from skeletrans.languages.java.scoring.project import CLASS_FOLDERS, MavenProject
from skeletrans.languages.java.targeting.pom import JUNIT, RELEASE
from skeletrans.toolchain import maven
from skeletrans.toolchain.class_sharing import class_archive
from skeletrans.toolchain.jdk import SHORT_RUN, build_helper, jdk
from skeletrans.toolchain.sandbox import Sandbox

_HELPERS = Path(__file__).parent / "helpers"
_PROBE = "skeletrans_probe/Probe.java"
_WORKER = "skeletrans.scoring.Worker"
_COMPILED_AGAINST = (f"{LAUNCHER}:{PLATFORM}", f"org.junit.jupiter:junit-jupiter-params:{JUNIT}", "junit:junit:4.13.2")
# Tests share these, which would take a second to load again. Any other library starts afresh with the program.
_FRAMEWORKS = re.compile(r"(junit|opentest4j|apiguardian|jspecify|hamcrest|assertj|mockito|byte-buddy|objenesis)\b")
# The classes are javac's own work, so the JVM need not verify them again in each test.
_WORKER_OPTIONS = (*SHORT_RUN, "-Xlog:disable", "-XX:+UnlockDiagnosticVMOptions", "-XX:-BytecodeVerificationRemote")
_PACKAGE = re.compile(r"^\s*package\s+([\w.$]+)\s*;", re.MULTILINE)
_TRAINING_SECONDS = 300


@cache
def helper() -> Path:
    return build_helper(_HELPERS / "junit", maven.libraries(*_COMPILED_AGAINST))


def probe() -> dict[str, Text]:
    """The probe's source, which is part of every program."""
    return {_PROBE: LINES.text(_PROBE, (_HELPERS / "Probe.java").read_bytes())}


def limit_options(megabytes: int) -> list[str]:
    """What both engines need alike. A hot exception would otherwise lose its stack."""
    return [f"-Xmx{megabytes}m", "-Xms32m", "-Xmn16m", "-XX:-OmitStackTraceInFastThrow"]


def launch(project: MavenProject, megabytes: int, sandbox: bool) -> Launch:
    kit = jdk(RELEASE)
    jars = [*(jar for jar in project.runtime if _FRAMEWORKS.match(jar.name)), helper()]
    program = ["-cp", os.pathsep.join(map(str, jars)), _WORKER]

    def train(folder: Path, option: str) -> None:
        walls = Sandbox(folder, [kit.prefix, *jars], enabled=sandbox)
        walls.run([kit.java, *SHORT_RUN, option, *program], _TRAINING_SECONDS)

    archive = class_archive(kit, jars, train)
    options = [*_WORKER_OPTIONS, f"-XX:SharedArchiveFile={archive}", *limit_options(megabytes)]
    options += [*library_options(project.module.release, project.runtime), *project.module.test_run.jvm_options]
    options += program
    return Launch(
        command=lambda marker, scratch: [kit.java, *sandbox_options(scratch, scratch / WORK), *options, marker],
        readable=[kit.prefix, archive, helper(), *project.runtime],
        environment={},
        data=project.built_files,
        never_started=lambda output: (
            f"at {_WORKER}.main".encode() in output or b"Could not create the Java Virtual Machine" in output
        ),
    )


def program(project: MavenProject, folders: Sequence[Path], texts: Iterable[Texts]) -> Program:
    """The class files in `folders`, which were compiled from `texts`."""
    libraries = [jar for jar in project.runtime if not _FRAMEWORKS.match(jar.name)]
    files = [(PurePosixPath(path).name, text) for each in texts for path, text in each.items() if path != _PROBE]

    def locate(stack: str) -> Location | None:
        for owner, name, line in re.findall(r"^(.*)\t(.*)\t(\d+)\n", stack, re.MULTILINE):
            for text in (text for file, text in files if file == name):
                if "".join(_PACKAGE.findall(text.text)[:1]) == owner.rpartition(".")[0]:
                    return text.locate(int(line))
        return None

    return Program((os.pathsep.join(map(str, [*folders, *CLASS_FOLDERS, *libraries])),), locate)
