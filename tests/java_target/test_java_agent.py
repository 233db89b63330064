"""A model and an outside agent finishing a translation from Python."""

import shutil

import pytest
from java_projects import snapshot, write_files
from scripted_model import Endpoint, Reference

from skeletrans import api
from skeletrans.toolchain.doctor import sandbox_works

PARCEL = "src/main/java/post/Parcel.java"


@pytest.fixture(scope="module")
def by_rules(source, tmp_path_factory):
    out = tmp_path_factory.mktemp("rules") / "out"
    assert api.translate(source, out, sandbox=sandbox_works()).summary.passed == 4
    return out


@pytest.fixture
def desk(by_rules, tmp_path, javac):
    with api.desk(shutil.copytree(by_rules, tmp_path / "out"), sandbox=sandbox_works(), compiler=javac) as opened:
        yield opened


def test_a_model_writes_every_function_and_corrects_itself(source, by_rules, tmp_path, monkeypatch):
    reference = Reference(by_rules)

    def script(request):
        """Its first `postage` does not compile, and its second is wrong."""
        if request.is_repair and "125" in request.section("Failing tests"):
            return reference(request)
        has_error = "cannot find symbol" in request.section("What was wrong")
        return reference.reply(request.keys, {"post.Parcel.postage()": f" {{ return {1 if has_error else 'cents'}; }}"})

    with Endpoint(script) as endpoint:
        for name, value in endpoint.environment.items():
            monkeypatch.setenv(name, value)
        result = api.translate(source, tmp_path / "out", translator="model", model="scripted", sandbox=sandbox_works())
    assert (result.summary.passed, result.summary.untranslated) == (4, 0)
    assert {each.status for each in result.functions if each.id.startswith("post.Parcel#")} == {"model"}
    first = next(request for request in endpoint.requests if "post.Parcel.postage()" in request.keys)
    assert "```python" in first.text and "# In cents." in first.text and "postage() { TODO }" in first.text
    assert sum(request.is_repair for request in endpoint.requests) == 1


def test_imports_semicolons_and_support_code_cost_no_reply(desk, tmp_path):
    assert not list(tmp_path.rglob("Stripping.java"))
    answer = """import no.such.Thing;
    public String label() {
        Map.Entry<String, BigDecimal> parts = Map.entry("#", BigDecimal.valueOf(Post.encode(grams)))
        return parts.getKey() + Stripping.removeSuffix(parts.getValue() + "g", "g");
    }"""
    feedback = desk.submit("translate-Parcel", answer)
    assert (feedback.accepted, feedback.summary.passed) == (True, 4)
    code = (tmp_path / "out" / PARCEL).read_text()
    assert "import java.math.BigDecimal;" in code and "no.such" not in code and list(tmp_path.rglob("Stripping.java"))


def test_an_answer_that_loses_a_pass_changes_nothing(desk, tmp_path):
    before = snapshot(tmp_path / "out/src")
    feedback = desk.submit("translate-Parcel", "public long postage() { return 1; }")
    assert feedback.problems[0].subject == "test_post#test_charges" and "125" in feedback.problems[0].message
    assert snapshot(tmp_path / "out/src") == before


def test_an_amendment_changes_a_declaration_with_its_dependents_or_not_at_all(desk, tmp_path):
    label = '```java\n// AMEND\nclass Parcel { public Object label() { return "#" + Post.encode(grams); } }\n```\n'
    assert "cannot be converted to" in desk.submit("translate-Parcel", label).problems[0].message
    user = 'class Post { static void writeLabel(Parcel parcel, StringIO out) { out.write("" + parcel.label()); } }'
    feedback = desk.submit("translate-Parcel", f"{label}```java\n{user}\n```")
    assert (feedback.accepted, feedback.summary.passed) == (True, 4)
    assert "public Object label()" in (tmp_path / "out" / PARCEL).read_text()


def test_a_declined_test_is_written_once_and_no_weaker(tmp_path, javac):
    files = {
        "twice.py": "def twice(n):\n    return 2 * n\n",
        "test_twice.py": "from twice import twice\n\n\ndef test_doubles():\n    assert twice(eval('1 + 1')) == 4\n",
    }
    api.translate(write_files(tmp_path / "twice", files), tmp_path / "out", sandbox=sandbox_works())
    with api.desk(tmp_path / "out", sandbox=sandbox_works(), compiler=javac) as desk:
        weaker = desk.submit("test-TestTwice", "void testDoubles() { assertTrue(Twice.twice(2) > 0); }")
        assert "asserts with 4" in weaker.problems[0].message
        hollow = desk.submit("test-TestTwice", "void testDoubles() { assertEquals(4, 2 + 2); }")
        assert "default value" in hollow.problems[0].message
        feedback = desk.submit("test-TestTwice", "void testDoubles() { assertEquals(4, Twice.twice(2)); }")
        assert (feedback.accepted, feedback.summary.passed) == (True, 1)
        assert not desk.submit("test-TestTwice", "void testDoubles() { assertEquals(4, Twice.twice(1) * 2); }").kept


def test_the_rules_fill_a_maven_skeleton_that_has_no_state(source, tmp_path):
    api.skeleton(source, tmp_path / "skeleton", to="java", sandbox=sandbox_works())
    shutil.rmtree(tmp_path / "skeleton/.skeletrans")
    result = api.translate(source, tmp_path / "out", skeleton=tmp_path / "skeleton", sandbox=sandbox_works())
    assert (result.summary.passed, result.summary.untranslated) == (4, 0)
