import shutil
import subprocess
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from java_projects import JUPITER, REPOS, pom, snapshot, write_files

from skeletrans.core.errors import SkeletransError
from skeletrans.languages.java.modules import selected
from skeletrans.languages.java.reader import open_source, read_modules, read_project
from skeletrans.toolchain import gradle, maven


def names(paths):
    return [path.name for path in paths]


def uncached(tmp_path: Path) -> str:
    """A comment that keeps an earlier run's answer from standing in for the build tool."""
    return f"<!-- {tmp_path.stat().st_mtime_ns} -->"


def test_maven_settings_are_the_effective_ones(tmp_path):
    build = """
        <properties><level>1.7</level><project.build.sourceEncoding>ISO-8859-1</project.build.sourceEncoding></properties>
        <build><sourceDirectory>code</sourceDirectory><testSourceDirectory>code/checks</testSourceDirectory>
        <resources><resource><directory>data</directory></resource></resources><plugins>
        <plugin><artifactId>maven-compiler-plugin</artifactId>
          <configuration><source>${level}</source><excludes><exclude>**/Draft*</exclude></excludes></configuration></plugin>
        <plugin><artifactId>maven-surefire-plugin</artifactId><configuration>
          <includes><include>**/*Check.java</include></includes><excludedGroups>slow</excludedGroups>
          <argLine>@{argLine} -Dmode=quick -javaagent:cover.jar</argLine></configuration></plugin>
        </plugins></build>"""
    files = {"code/A.java": "", "code/Draft.java": "", "code/checks/ACheck.java": "", "data/a.txt": ""}
    text = pom("shop", f"{JUPITER}:test", "org.slf4j:slf4j-api:2.0.17", extra=build + uncached(tmp_path))
    root = write_files(tmp_path / "mon café", {**files, "pom.xml": text})
    before = snapshot(root)

    project = read_project(root)

    assert (project.name, project.release, project.encoding) == ("shop", 7, "ISO-8859-1")
    assert (names(project.main.sources), names(project.tests.sources)) == (["A.java"], ["ACheck.java"])
    assert project.main.resource_folders == (root / "data",)
    assert names(project.main.classpath) == ["slf4j-api-2.0.17.jar"]
    assert {"slf4j-api-2.0.17.jar", "junit-jupiter-api-5.11.4.jar"} <= set(names(project.tests.classpath))
    assert project.test_run.includes == ("**/*Check.class",)
    assert (project.test_run.excluded_tags, project.test_run.jvm_options) == (("slow",), ("-Dmode=quick",))
    assert snapshot(root) == before


def test_only_a_changed_build_file_runs_maven_again(tmp_path, monkeypatch):
    root = write_files(tmp_path / "a", {"pom.xml": pom("a", extra=uncached(tmp_path)), "src/main/java/A.java": ""})
    read_project(root)
    monkeypatch.setattr(maven, "describe", lambda *_: pytest.fail("Maven ran"))

    write_files(root, {"src/main/java/B.java": ""})
    assert names(read_project(root).main.sources) == ["A.java", "B.java"]
    moved = shutil.copytree(root, tmp_path / "elsewhere/a")
    assert read_project(moved).main.sources[0] == moved / "src/main/java/A.java"

    monkeypatch.undo()
    write_files(root, {"pom.xml": pom("renamed")})
    assert read_project(root).name == "renamed"


def test_siblings_that_were_never_installed_are_read_from_source(tmp_path):
    modules = "<packaging>pom</packaging><modules><module>app</module><module>lib</module><module>x</module></modules>"
    release = "<properties><maven.compiler.release>11</maven.compiler.release></properties>"
    root = write_files(
        tmp_path,
        {
            "pom.xml": pom("top", extra=modules + release + uncached(tmp_path)),
            "app/pom.xml": pom("app", "org.example:lib:1", parent="top"),
            "lib/pom.xml": pom("lib", "org.slf4j:slf4j-api:2.0.17", parent="top"),
            "x/pom.xml": pom("x", parent="top"),
            **{f"{name}/src/main/java/{name.title()}.java": "" for name in ("app", "lib", "x")},
            **{f"{name}/src/test/java/{name.title()}Test.java": "" for name in ("app", "lib")},
        },
    )
    before = snapshot(root)

    app = read_project(root / "app")
    assert (app.name, app.release, app.root, app.working_folder) == ("app", 11, root, root / "app")
    assert (names(app.main.sources), names(app.tests.sources)) == (["App.java", "Lib.java"], ["AppTest.java"])
    assert names(app.main.classpath) == ["slf4j-api-2.0.17.jar"]

    order = [(module.name, module.requires) for module in read_modules(root)]
    assert order.index(("lib", ())) < order.index(("app", ("lib",)))
    assert names(read_project(root).tests.sources) == ["AppTest.java", "LibTest.java"]
    assert snapshot(root) == before

    write_files(root, {"lib/pom.xml": pom("lib", parent="top")})
    assert read_project(root / "app").main.classpath == ()


def test_a_gradle_subproject_comes_with_its_sibling(tmp_path, monkeypatch):
    common = "plugins { id 'java-library' }\nrepositories { mavenCentral() }\n"
    root = write_files(
        tmp_path / "mon café",
        {
            "settings.gradle": f"rootProject.name = 'top'\ninclude 'app', 'lib', 'x' // {uncached(tmp_path)}",
            "app/build.gradle": common
            + "java.toolchain.languageVersion = JavaLanguageVersion.of(11)\nsourceSets.main.java.srcDirs = ['code']\n"
            + "dependencies { implementation project(':lib'); testImplementation 'junit:junit:4.13.2' }",
            "lib/build.gradle": common + "compileJava.options.release = 8\ndependencies { api files('own.jar') }",
            "x/build.gradle": common,
            "app/code/App.java": "",
            "lib/own.jar": "",
            "lib/src/main/java/Lib.java": "",
            "x/src/main/java/X.java": "",
        },
    )
    before = snapshot(root)

    app = read_project(root / "app")

    assert (app.name, app.release, names(app.main.sources)) == ("app", 11, ["App.java", "Lib.java"])
    assert app.main.classpath == (root / "lib/own.jar",)
    assert "junit-4.13.2.jar" in names(app.tests.classpath)
    assert snapshot(root) == before
    monkeypatch.setattr(gradle, "describe", lambda *_: pytest.fail("Gradle ran"))
    assert read_project(root / "app") == app


def test_a_plain_folder_gets_its_libraries_from_its_imports(tmp_path):
    files = {
        "shop/Cart.java": "import org.slf4j.Logger;",
        "shop/CartChecks.java": "import static org.junit.Assert.*;",
        "test/Fixtures.java": "",
        "resources/prices.csv": "",
        "out/Generated.java": "",
    }
    project = read_project(write_files(tmp_path, files))

    assert names(project.main.sources) == ["Cart.java"]
    assert names(project.tests.sources) == ["CartChecks.java", "Fixtures.java"]
    assert project.main.resource_folders == (tmp_path / "resources",)
    assert names(project.main.classpath) == ["slf4j-api-2.0.17.jar"]
    assert "junit-4.13.2.jar" in names(project.tests.classpath)


OFFLINE = {".mvn/maven.config": "--offline", "src/main/java/A.java": ""}


@pytest.mark.parametrize(
    ("files", "message"),
    [
        ({}, "holds no Java source files"),
        ({"pom.xml": pom("a")}, "holds no Java source files"),
        ({"pom.xml": "<project><oops"}, "Maven could not read .*Non-(readable|parseable) POM"),
        ({"pom.xml": pom("a", "org.example:absent:1"), **OFFLINE}, "Could not resolve .*org.example:absent"),
        (
            {"build.gradle": "plugins { id 'java' }\ndependencies { implementation 'org.example:absent:1' }"},
            "Gradle could not read .*org.example:absent",
        ),
    ],
)
def test_an_unreadable_project_gets_one_line(tmp_path, files, message):
    with pytest.raises(SkeletransError, match=message) as error:
        read_project(write_files(tmp_path, files))
    assert "\n" not in str(error.value)


def test_a_git_url_is_cloned_for_the_length_of_the_block(tmp_path):
    origin = shutil.copytree(REPOS / "lending-library", tmp_path / "library.git")
    identity = ["-c", "user.name=test", "-c", "user.email=test@example.org"]
    for command in (["init", "-q"], ["add", "."], [*identity, "commit", "-qm", "Start"]):
        subprocess.run(["git", *command], cwd=origin, check=True)

    with open_source(origin.as_uri()) as clone:
        assert clone.name == "library"
        assert "Catalog.java" in names(read_project(clone).main.sources)
    assert not clone.exists()


def test_a_missing_source_is_named(tmp_path):
    with pytest.raises(SkeletransError, match="absent does not exist"), open_source(str(tmp_path / "absent")):
        pass
    with pytest.raises(SkeletransError, match="Could not clone"), open_source((tmp_path / "absent").as_uri()):
        pass


@settings(derandomize=True, database=None, max_examples=50)
@given(st.lists(st.text("ab.$+( é", min_size=1, max_size=4), min_size=1, max_size=4))
def test_one_star_stays_in_a_folder_and_two_do_not(parts):
    path = "/".join(parts)
    assert selected(path, [path], [])
    assert selected(path, [f"**/{parts[-1]}"], [])
    assert selected(path, ["*"], []) == (len(parts) == 1)
    assert not selected(path, [], ["**"])
