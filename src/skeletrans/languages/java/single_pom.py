"""What Maven says about a pom that stands alone, as a translation's does."""

import re
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

import msgspec

from skeletrans.core.errors import SkeletransError
from skeletrans.core.workspace import write_atomically
from skeletrans.languages.java.maven_build import build_from
from skeletrans.languages.java.modules import Module
from skeletrans.toolchain import maven
from skeletrans.toolchain.cache import cache_root, fingerprint

_OWN_NAME = re.compile(rb"(?<=</modelVersion>)\s*<groupId>[^<]*</groupId>\s*<artifactId>[^<]*</artifactId>")


def identity(pom: bytes) -> str:
    """The same for all the poms that differ only in their own name."""
    return fingerprint([_OWN_NAME.sub(b"", pom).hex()])


def level_of(module: Module, jdk_version: int) -> list[str]:
    """The options by which Maven tells javac which Java a module is written in."""
    number = str(module.release)
    if module.release == jdk_version:
        return []
    return ["--release", number] if module.old_library else ["-source", number, "-target", number]


def read_pom(pom: bytes, name: str) -> Module:
    """Maven is asked once for each identity. Errors call the pom `name`."""
    stored = cache_root() / f"builds/pom-{identity(pom)}.json"
    with suppress(OSError, msgspec.DecodeError):
        known = msgspec.json.decode(stored.read_bytes(), type=Module)
        if all(Path(jar).is_file() for jar in known.tests.classpath):
            return known
    with TemporaryDirectory(prefix="skeletrans-pom-") as folder:
        (copy := Path(folder).resolve() / "pom.xml").write_bytes(pom)
        try:
            modules = build_from(copy.parent, maven.describe(copy)).modules
        except SkeletransError as error:
            raise SkeletransError(str(error).replace(str(copy), name)) from error
    if not modules:
        raise SkeletransError(f"{name} has no code of its own: its packaging is pom.")
    write_atomically(stored, msgspec.json.encode(modules[0]))
    return modules[0]
