"""The build files of a generated Maven project, and changes to someone else's."""

import re
from collections.abc import Mapping
from functools import cache
from html import escape

from skeletrans.core.errors import SkeletransError
from skeletrans.languages.java.modules import Module
from skeletrans.languages.java.single_pom import read_pom

RELEASE = 17
JUNIT = "5.11.4"
POM = "pom.xml"
MAIN_FOLDER, TEST_FOLDER = "src/main/java/", "src/test/java/"
MAIN_RESOURCES, TEST_RESOURCES = "src/main/resources/", "src/test/resources/"

_LEVEL = re.compile(
    r"(<(?:maven\.compiler\.)?(?:source|target|release|test(?:Source|Target|Release))>)\s*(?:[\d.]+|\$\{[\w.-]+\})\s*(?=<)"
)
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
    if not (own := _own_element(pom, "</dependencies>")):
        raise SkeletransError(f"The {POM} has no <dependencies> to add to.")
    return pom[: own.start()] + added + pom[own.start() :]


def dependency(group: str, artifact: str, version: str, scope: str = "") -> str:
    fields = {"groupId": group, "artifactId": artifact, "version": version, "scope": scope}
    lines = "".join(f"      <{tag}>{escape(value)}</{tag}>\n" for tag, value in fields.items() if value)
    return f"    <dependency>\n{lines}    </dependency>\n"


@cache
def default_module() -> Module:
    return read_pom(project_files("project", "project")[POM].encode(), POM)


def with_our_release(pom: str) -> str:
    """Someone else's pom, raised to the Java that the rules write. Unless it names an encoding, it gets UTF-8."""
    pom = _LEVEL.sub(rf"\g<1>{RELEASE}", pom)
    wanted = {
        "maven.compiler.source": RELEASE,
        "maven.compiler.target": RELEASE,
        "project.build.sourceEncoding": "UTF-8",
    }
    added = "".join(f"\n    <{name}>{value}</{name}>" for name, value in wanted.items() if f"<{name}>" not in pom)
    if own := _own_element(pom, "<properties>"):
        return pom[: own.end()] + added + pom[own.end() :]
    return pom.replace("</modelVersion>", f"</modelVersion>\n\n  <properties>{added}\n  </properties>", 1)


def _own_element(pom: str, tag: str) -> re.Match[str] | None:
    """Plugins, profiles and dependency management have elements of the same names as the project's."""
    found = re.finditer(rf"(?s)<!--.*?-->|<(build|profiles|dependencyManagement)>.*?</\1>|([ \t]*{tag})", pom)
    return next((each for each in found if each[2]), None)
