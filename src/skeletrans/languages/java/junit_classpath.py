"""Completes a project's test classpath with the JUnit Platform, as its build tool would."""

import re
from collections.abc import Sequence
from pathlib import Path

from skeletrans.toolchain import maven

PLATFORM = "1.11.4"  # For projects that bring none, and to compile the tracer against.
LAUNCHER = "org.junit.platform:junit-platform-launcher"
_JUNIT_4 = "junit:junit:4.13.2"
_OLDEST_FOR_VINTAGE = (4, 12)


def version_of(library: str, classpath: Sequence[Path]) -> str | None:
    names = (re.fullmatch(rf"{library}-(\d.*)\.jar", jar.name) for jar in classpath)
    return next((name[1] for name in names if name), None)


def with_junit_platform(classpath: Sequence[Path]) -> list[Path] | None:
    """None when the project has no JUnit at all."""
    if version_of("junit-platform-console-standalone", classpath):
        return list(classpath)
    junit_4 = version_of("junit(?:-dep)?", classpath)
    jupiter = version_of("junit-jupiter-api", classpath)
    platform = version_of("junit-platform-commons", classpath)
    if not (junit_4 or platform):
        return None
    platform = platform or PLATFORM
    engines = re.sub(r"^1\.", "5.", platform)  # From 6 on, the two share one number.
    wanted = [f"{LAUNCHER}:{platform}"]
    if jupiter:
        wanted.append(f"org.junit.jupiter:junit-jupiter-engine:{jupiter}")
    if junit_4:
        wanted.append(f"org.junit.vintage:junit-vintage-engine:{engines}")
    missing = [name for name in wanted if not version_of(name.split(":")[1], classpath)]
    too_old = junit_4 and tuple(map(int, re.findall(r"\d+", junit_4))) < _OLDEST_FOR_VINTAGE
    # Hamcrest stays the project's own: only JUnit itself goes in front.
    newer = maven.libraries(_JUNIT_4)[:1] if too_old else []
    return list(dict.fromkeys([*newer, *classpath, *maven.libraries(*missing)]))
