"""Someone else's JUnit suite as the target's tests."""

import shutil

import pytest
from java_projects import snapshot, write_files
from postage_project import SECRET, SUITE, SUITE_TESTS

from skeletrans import api
from skeletrans.agent.given_suite import read_suite
from skeletrans.core.errors import SkeletransError
from skeletrans.toolchain.doctor import sandbox_works

SHEET = """```java
// AMEND
class Sheet implements Iterable<Integer> {
    public Iterator<Integer> iterator() {
        return List.of(1, 2).iterator();
    }
}
```"""


@pytest.fixture(scope="module")
def translated(source, tmp_path_factory):
    root = tmp_path_factory.mktemp("given")
    suite = write_files(root / "a süite", {path: text.replace("\n", "\r\n") for path, text in SUITE.items()})
    return root / "out", api.translate(source, root / "out", tests=suite, sandbox=sandbox_works())


def test_the_rules_reach_the_tests_through_derived_classes(translated):
    out, result = translated
    assert {test.id.partition("#")[2]: test.status for test in result.tests} == {
        **dict.fromkeys(["encodes", "charges", "labels", "weighs"], "passed"),
        **dict.fromkeys(["usesWhatTheSourceLacks", "needsADeclarationThatNoUseShows"], "untranslated"),
    }
    assert not result.whole_errors and not result.summary.vacuous
    assert not any(SECRET.encode() in file.read_bytes() for file in out.rglob("*") if file.is_file())


def test_an_outside_agent_does_the_rest_and_cannot_touch_a_test(translated, tmp_path, javac):
    out = shutil.copytree(translated[0], tmp_path / "out")
    with api.desk(out, sandbox=sandbox_works(), compiler=javac) as desk:
        tasks = {task.id: task.prompt for task in desk.tasks().tasks}
        assert list(tasks) == ["declare-PostTest", "translate-Sheet", "translate-Tariffs"]
        assert "for (int stamp : new Sheet())" in tasks["declare-PostTest"]
        before = snapshot(out / "src")
        cheat = "class PostTest { @Test void needsADeclarationThatNoUseShows() { int x; } @Test void weighs() { } }"
        for task in ("declare-PostTest", "repair-PostTest"):
            assert not desk.submit(task, cheat).kept and not desk.submit(task, f"// AMEND\n{cheat}").kept
        useless = desk.submit("declare-PostTest", "// AMEND\nclass Sheet { public int size() { return 2; } }")
        assert "for-each not applicable" in useless.problems[0].message
        assert snapshot(out / "src") == before
        assert desk.submit("declare-PostTest", SHEET).accepted
        assert desk.submit("translate-Sheet", "public Sheet() { }").accepted
        inner = (
            "package ported.post;\nclass Post { static long encode(long value, long shift) { return shift + value; } }"
        )
        assert desk.submit("repair-main.java.post.Post", inner).kept == ["post#encode"]
        feedback = desk.submit("translate-Tariffs", 'static String carrier() { return "Royal Mail"; }')
    assert (feedback.summary.passed, feedback.open_tasks) == (6, [])
    assert (out / SUITE_TESTS).read_bytes() == SUITE[SUITE_TESTS].replace("\n", "\r\n").encode()


def test_tests_in_another_encoding_are_read_in_it(tmp_path):
    declared = "<properties><project.build.sourceEncoding>ISO-8859-1</project.build.sourceEncoding>"
    write_files(tmp_path, {"pom.xml": SUITE["pom.xml"].replace("<properties>", declared), SUITE_TESTS: ""})
    (tmp_path / SUITE_TESTS).write_bytes("// Größe\rclass PostTest {}".encode("latin-1"))
    suite = read_suite(tmp_path)
    assert (suite.tests, suite.module.encoding) == ({SUITE_TESTS: "// Größe\nclass PostTest {}"}, "UTF-8")


@pytest.mark.parametrize(
    ("files", "message"),
    [
        ({SUITE_TESTS: SUITE[SUITE_TESTS]}, "it has no pom.xml"),
        ({"pom.xml": SUITE["pom.xml"]}, "has no JUnit tests"),
        (SUITE | {SUITE_TESTS: "import java.util.Nothing;\nclass PostTest {}"}, "PostTest.java:1: cannot find symbol"),
    ],
)
def test_a_suite_that_cannot_be_used_is_refused(source, tmp_path, files, message):
    with pytest.raises(SkeletransError, match=message):
        api.translate(source, tmp_path / "out", tests=write_files(tmp_path / "suite", files), sandbox=sandbox_works())
    assert not (tmp_path / "out").exists()
