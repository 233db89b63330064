"""The options of a JVM that runs a project's tests as its build tool would."""

from collections.abc import Sequence
from pathlib import Path

from skeletrans.languages.java.junit_classpath import version_of

_OPEN_IN_JAVA_8 = ("lang", "lang.reflect", "util", "util.concurrent", "io", "net", "text", "time")
_NEED_OPEN_PACKAGES = "mockito-all|cglib|cglib-nodep|easymock|powermock-core"


def sandbox_options(scratch: Path, folder: Path) -> list[str]:
    """For tests that run in `folder`."""
    home = scratch / ".home"
    places = [f"-Duser.home={home}", f"-Djava.io.tmpdir={home / 'tmp'}", f"-Dbasedir={folder}"]
    return ["-ea", "-Djava.awt.headless=true", "-Dfile.encoding=UTF-8", *places]


def library_options(release: int, classpath: Sequence[Path]) -> list[str]:
    old_mockito = (version_of("mockito-core", classpath) or "").startswith("1.")
    is_old = release <= 8 or old_mockito or version_of(f"(?:{_NEED_OPEN_PACKAGES})", classpath)
    opened = [f"--add-opens=java.base/java.{package}=ALL-UNNAMED" for package in _OPEN_IN_JAVA_8] if is_old else []
    # Mockito would otherwise start a second JVM to attach this agent.
    return opened + [f"-javaagent:{jar}" for jar in classpath if version_of("byte-buddy-agent", [jar])][:1]
