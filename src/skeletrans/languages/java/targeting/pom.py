"""The build files of a generated Maven project, and the libraries that a project's pom asks for."""

import re
from collections.abc import Mapping
from functools import cache
from html import escape
from pathlib import Path
from tempfile import TemporaryDirectory

import msgspec
from msgspec import Struct

from skeletrans.core.errors import SkeletransError
from skeletrans.core.workspace import write_atomically
from skeletrans.toolchain import maven
from skeletrans.toolchain.cache import cache_root, fingerprint

RELEASE = 17
JUNIT = "5.11.4"
POM = "pom.xml"
MAIN_FOLDER, TEST_FOLDER = "src/main/java/", "src/test/java/"
MAIN_RESOURCES, TEST_RESOURCES = "src/main/resources/", "src/test/resources/"

_OWN_NAME = re.compile(rb"(?<=</modelVersion>)\s*<groupId>[^<]*</groupId>\s*<artifactId>[^<]*</artifactId>")
_POM = """\
<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <groupId>{group}</groupId>
  <artifactId>{name}</artifactId>
  <version>1.0-SNAPSHOT</version>

  <properties>
    <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
    <maven.compiler.release>{release}</maven.compiler.release>
    <maven.compiler.parameters>true</maven.compiler.parameters>
  </properties>

  <dependencies>
{junit}  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-resources-plugin</artifactId>
        <version>3.3.1</version>
      </plugin>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <version>3.13.0</version>
      </plugin>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <version>3.5.2</version>
        <configuration>
          <argLine>-Dfile.encoding=UTF-8</argLine>
          <!-- Every class that has tests runs, whatever its name, and nested ones too. -->
          <includes>
            <include>**/*.java</include>
          </includes>
          <excludes>
            <exclude/>
          </excludes>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <version>3.4.2</version>
      </plugin>
    </plugins>
  </build>
</project>
"""


class Libraries(Struct, frozen=True):
    main: tuple[Path, ...]
    tests: tuple[Path, ...]  # With the main ones.


def project_files(name: str, group: str) -> dict[str, str]:
    """By path."""
    junit = dependency("org.junit.jupiter", "junit-jupiter", JUNIT, scope="test")
    name, group = (re.sub(r"[^\w.-]+", "-", each, flags=re.ASCII).strip("-.") or "project" for each in (name, group))
    return {POM: _POM.format(name=name, group=group, release=RELEASE, junit=junit), ".gitignore": "/target/\n"}


def with_dependencies(pom: str, packages: Mapping[str, str]) -> str:
    """`packages` are versions by `group:artifact`. Those that the pom names already stay as they are."""
    added = ""
    for name, version in packages.items():
        group, _, artifact = name.partition(":")
        if not artifact:
            raise SkeletransError(f"A Java library is named GROUP:ARTIFACT=VERSION, and {name} has no colon.")
        added += "" if f"<artifactId>{artifact}</artifactId>" in pom else dependency(group, artifact, version)
    # Plugins, profiles and dependency management have lists of their own.
    lists = re.finditer(r"(?s)<!--.*?-->|<(build|profiles|dependencyManagement)>.*?</\1>|([ \t]*</dependencies>)", pom)
    if not (own := next((found for found in lists if found[2]), None)):
        raise SkeletransError(f"The {POM} has no <dependencies> to add to.")
    return pom[: own.start()] + added + pom[own.start() :]


def dependency(group: str, artifact: str, version: str, scope: str = "") -> str:
    fields = {"groupId": group, "artifactId": artifact, "version": version, "scope": scope}
    lines = "".join(f"      <{tag}>{escape(value)}</{tag}>\n" for tag, value in fields.items() if value)
    return f"    <dependency>\n{lines}    </dependency>\n"


@cache
def default_libraries() -> Libraries:
    return libraries_of(project_files("project", "project")[POM].encode())


def project_libraries(root: Path) -> Libraries:
    if not (root / POM).is_file():
        raise SkeletransError(f"{root} is not a Maven project: it has no {POM}.")
    return libraries_of((root / POM).read_bytes(), str(root / POM))


def libraries_of(pom: bytes, name: str = POM) -> Libraries:
    """Maven is asked once for all the poms that differ only in their own name."""
    listing = cache_root() / f"libraries/pom-{fingerprint([_OWN_NAME.sub(b'', pom).hex()])}.json"
    if listing.is_file():
        known = msgspec.json.decode(listing.read_bytes(), type=Libraries, dec_hook=lambda _, path: Path(path))
        if all(jar.is_file() for jar in known.tests):
            return known
    with TemporaryDirectory(prefix="skeletrans-pom-") as folder:
        (copy := Path(folder, POM)).write_bytes(pom)
        try:
            needed = maven.describe(copy)[0].dependencies
        except SkeletransError as error:
            raise SkeletransError(str(error).replace(str(copy), name)) from error
    main = tuple(each.file for each in needed if each.scope not in ("test", "runtime"))
    found = Libraries(main, tuple(each.file for each in needed))
    write_atomically(listing, msgspec.json.encode(found, enc_hook=str))
    return found
