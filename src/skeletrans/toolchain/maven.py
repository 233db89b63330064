"""Maven: finds it, asks it about a build, and fetches libraries through it."""

import os
import re
import shutil
import subprocess
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from xml.etree import ElementTree

from skeletrans.core.errors import SkeletransError
from skeletrans.core.progress import progress
from skeletrans.core.workspace import write_atomically
from skeletrans.toolchain import conda
from skeletrans.toolchain.cache import cache_root, existing, fingerprint
from skeletrans.toolchain.jdk import SHORT_RUN, any_jdk, build_helper
from skeletrans.toolchain.truststore import trust_options

_EXTENSION = Path(__file__).parent / "helpers/maven"


@dataclass(frozen=True)
class Dependency:
    scope: str
    group: str
    classifier: str
    file: Path  # A folder, when it is another module of the build.


@dataclass(frozen=True)
class EffectivePom:
    model: ElementTree.Element  # Without namespaces.
    files: list[Path]  # The POM, then its parents on disk.
    dependencies: list[Dependency]


def find_maven() -> Path | None:
    """Maven's home folder."""
    homes = [Path(home)] if (home := os.environ.get("MAVEN_HOME")) else []
    if on_path := shutil.which("mvn"):
        around = Path(on_path).resolve().parent.parent
        homes += [around, around / "libexec"]
    if prefix := existing("tools/maven"):
        homes.append((prefix / "bin/mvn").resolve().parent.parent)
    return next((home for home in homes if any(home.glob("lib/maven-core-3*.jar"))), None)


@cache
def maven() -> Path:
    return find_maven() or (conda.install("maven", "maven=3", "openjdk=21") / "bin/mvn").resolve().parent.parent


def describe(pom: Path, options: Sequence[str] = ()) -> list[EffectivePom]:
    """The modules that Maven would build, in its order, with their dependencies downloaded."""
    extension = build_helper(_EXTENSION, sorted(maven().glob("lib/*.jar")))
    with TemporaryDirectory(prefix="skeletrans-maven-") as out:
        properties = [f"-Dmaven.ext.class.path={extension}", f"-Dskeletrans.out={out}"]
        if problem := run(pom, [*properties, *options, "validate"], Path(out)):
            raise SkeletransError(f"Maven could not read {pom}: {problem}")
        return [_load(file) for file in sorted(Path(out).glob("*.xml"), key=lambda file: int(file.stem))]


def run(pom: Path, arguments: Sequence[str], folder: Path) -> str | None:
    """Runs Maven in `folder`, unconfined and with the user's settings. Returns why it failed, if it did."""
    kit = any_jdk()
    jvm_options = [option for option in SHORT_RUN if "GC" not in option]  # A project may choose its own collector.
    environment = {
        **kit.environment,
        "MAVEN_OPTS": " ".join([*jvm_options, os.environ.get("MAVEN_OPTS", "")]),
    }
    done = subprocess.run(
        [maven() / "bin/mvn", "--batch-mode", "--quiet", "--file", pom, *trust_options(kit), *arguments],
        cwd=folder,
        env=environment,
        stdin=subprocess.DEVNULL,
        capture_output=True,
        text=True,
        errors="replace",
    )
    return (cause(done.stdout + done.stderr) or f"status {done.returncode}") if done.returncode else None


def cause(output: str) -> str:
    plain = re.sub(r"\x1b\[[\d;]*m| -> \[Help \d+\]", "", output)
    errors = re.findall(r"^\[(?:ERROR|FATAL)\] +(?!.*Some problems were encountered)(\S.*)", plain, re.MULTILINE)
    return str(errors[0]) if errors else plain.strip()[-500:]


def _load(file: Path) -> EffectivePom:
    model = ElementTree.parse(file).getroot()
    for element in model.iter():
        element.tag = element.tag.rpartition("}")[2]
    rows = [line.split("\t", 3) for line in file.with_suffix(".tsv").read_text("utf-8").splitlines()]
    entries = [Dependency(scope, group, classifier, Path(path)) for scope, group, classifier, path in rows]
    return EffectivePom(
        model,
        [entry.file.resolve() for entry in entries if entry.scope == "pom"],
        [entry for entry in entries if entry.scope != "pom" and entry.file.suffix not in (".pom", ".xml")],
    )


def libraries(*coordinates: str) -> list[Path]:
    """The jars of some `group:artifact:version` and of what they need, through the user's Maven settings."""
    if not coordinates:
        return []
    listing = cache_root() / f"libraries/{fingerprint(coordinates)}.txt"
    if listing.is_file():
        jars = [Path(line) for line in listing.read_text("utf-8").splitlines()]
        if all(jar.is_file() for jar in jars):
            return jars
    progress.info("Fetching %s", ", ".join(coordinates))
    with TemporaryDirectory(prefix="skeletrans-libraries-") as folder:
        pom = Path(folder) / "pom.xml"
        pom.write_text(_pom_that_needs(coordinates), "utf-8")
        try:
            jars = [dependency.file for dependency in describe(pom)[0].dependencies]
        except SkeletransError as error:
            raise SkeletransError(str(error).replace(f"read {pom}", f"fetch {', '.join(coordinates)}")) from error
    write_atomically(listing, "\n".join(map(str, jars)).encode())
    return jars


def _pom_that_needs(coordinates: Sequence[str]) -> str:
    identity = "<groupId>{}</groupId><artifactId>{}</artifactId><version>{}</version>"
    needs = "".join(f"<dependency>{identity.format(*name.split(':'))}</dependency>" for name in coordinates)
    own = identity.format("skeletrans", "libraries", "1")
    return f"<project><modelVersion>4.0.0</modelVersion>{own}<dependencies>{needs}</dependencies></project>"
