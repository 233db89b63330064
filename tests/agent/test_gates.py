"""What an answer may and may not change, through `submit`."""

import pytest
from agent_projects import PARCEL
from java_projects import snapshot

from skeletrans import api
from skeletrans.agent.assertions import weakenings
from skeletrans.agent.dialects.demands import junit_demands, nunit_demands
from skeletrans.core.workspace import Workspace
from skeletrans.toolchain.doctor import sandbox_works

TEST_FILE = "tests/Post.Tests/PostTest.cs"
DIFFERENCE = "public int Difference(Parcel other) => Math.Abs(_grams - other._grams);"


def test_tests_and_signatures_are_frozen_and_helpers_become_private(copy_of, desk_of):
    out = copy_of("declined")
    tests = (out / TEST_FILE).read_text()
    with desk_of(out) as desk:
        widened = desk.submit("translate-Parcel", "public int Difference(object other) => 30;")
        assert not widened.kept and "signatures are frozen" in widened.problems[0].message
        feedback = desk.submit(
            "translate-Parcel",
            """```csharp ../../evil.cs
            using No.Such.Namespace;
            public class Parcel
            {
                internal static long Difference(Parcel that) => Gap(_grams, that._grams);
                public static int Gap(int a, int b) => a > b ? a - b : b - a;
                public void Unused() { }
            }
            class PostTest { public void Charges() { } }
            ```""",
        )
    code = (out / PARCEL).read_text()
    assert feedback.accepted
    assert "\n    public int Difference(Parcel that) =>" in code and "\n    private static int Gap(" in code
    assert "Unused" not in code and "No.Such" not in code
    assert (out / TEST_FILE).read_text() == tests
    assert not list(out.parent.rglob("evil.cs"))


def test_an_answer_that_loses_a_pass_changes_nothing(copy_of, desk_of):
    out = copy_of("rules")
    before = snapshot(out / "src")
    with desk_of(out) as desk:
        feedback = desk.submit("translate-Parcel", "public int Postage() { return 1; }")
    assert (feedback.accepted, feedback.summary.passed) == (False, 4)
    assert feedback.problems[0].subject == "post.PostTest#charges" and "125" in feedback.problems[0].message
    assert snapshot(out / "src") == before


def test_an_amendment_changes_a_declaration_with_its_dependents_or_not_at_all(copy_of, desk_of):
    out = copy_of("rules")
    field = "```csharp\n// AMEND\nclass Parcel { private readonly long _grams; }\n```\n"
    dependents = """```csharp
class Parcel
{
    public int Postage() => (int)(120 + _grams / 10);
    public int Difference(Parcel other) => (int)Math.Abs(_grams - other._grams);
    public string Label() => "#" + Encoder.Encode((int)_grams);
}
```"""
    signature = "```csharp\n// AMEND\nclass Decoder { public static int Decode(long code) => (int)code - %d; }\n```"
    with desk_of(out) as desk:
        alone = desk.submit("repair-Parcel", field)
        assert not alone.kept and "CS0266" in alone.problems[0].message
        assert desk.submit("repair-Parcel", field + dependents).accepted
        assert not desk.submit("repair-Decoder", signature % 6).kept
        assert desk.submit("repair-Decoder", signature % 7).summary.passed == 4
        test = "```csharp\n// AMEND\nclass PostTest { [Test] public void Charges() { } }\n```"
        assert "refused" in desk.submit("repair-Parcel", test).problems[0].message
    state = Workspace(out).load()
    assert "long _grams" in state.skeleton[PARCEL]
    assert [unit.fragments for unit in state.units if "#decode" in unit.id] == [["Post.Decoder.Decode(long)"]]


def test_a_written_test_must_keep_its_assertions_and_need_the_code(copy_of, desk_of):
    out = copy_of("declined")
    first = "Assert.That(new Parcel(20).Difference(new Parcel(50)), Is.EqualTo(30));"
    second = "Assert.That(Math.Abs(new Parcel(20).Difference(new Parcel(20))), Is.EqualTo(0));"
    with desk_of(out) as desk:

        def submit(body):
            return desk.submit("test-PostTest", f"public void Compares() {{ {body} }}")

        assert "makes 2 assertions" in submit(first).problems[0].message
        hollow = submit(first.replace("EqualTo", "AtMost") + second)
        assert not hollow.kept and "default value" in hollow.problems[0].message
        assert submit(first + second).accepted
        assert not submit(first + second + second).kept  # It is frozen now.
        assert desk.submit("translate-Parcel", DIFFERENCE).summary.passed == 4
    assert "// Written by an outside translator." in (out / TEST_FILE).read_text()


@pytest.mark.parametrize(
    ("target", "complaint"),
    [
        ("Assert.That(Sum(), Is.EqualTo(4));", "asserts with 3"),
        ("Assert.That(3, Is.EqualTo(3));", "always true"),
        ("Assert.Pass(); Assert.That(Sum(), Is.EqualTo(3));", "own outcome"),
        ("try { Assert.That(Sum(), Is.EqualTo(3)); } catch { }", "catches"),
        ("return; Assert.That(Sum(), Is.EqualTo(3));", "returns early"),
        ("// Assert.That(Sum(), Is.EqualTo(3));", "makes 0"),
    ],
)
def test_weakened_tests_are_recognised(target, complaint):
    source = "@Test void adds() { assertEquals(3L, sum()); }"
    assert complaint in " ".join(weakenings(junit_demands(source), nunit_demands(target)))
    assert weakenings(junit_demands(source), nunit_demands("Assert.That(Sum(), Is.EqualTo(3L));")) == []


def test_a_declaration_that_was_left_out_can_be_supplied(copy_of, desk_of):
    out = copy_of("rules")
    workspace, path = Workspace(out), "src/Post/Encoder.cs"
    state = workspace.load()
    note = "    // Left out: public static int Twice(Unknown value)\n    // Left out: It does not compile.\n}\n"
    state.skeleton[path] = state.skeleton[path].removesuffix("}\n") + note
    (out / path).write_text((out / path).read_text().removesuffix("}\n") + note)
    state.units.append(type(state.units[0])("post.Encoder#twice(int)", path, []))
    workspace.save(state)
    with desk_of(out) as desk:
        assert [task.id for task in desk.tasks().tasks] == ["declare-Encoder"]
        feedback = desk.submit("declare-Encoder", "public static int Twice(int value) => Encode(Encode(value));")
    assert (feedback.accepted, feedback.kept, feedback.open_tasks) == (True, ["post.Encoder#twice(int)"], [])
    assert "public static int Twice(int value)" in workspace.load().skeleton[path]
    assert "Left out" not in (out / path).read_text()


def test_edits_and_answers_are_never_lost(copy_of, desk_of, source, tmp_path):
    out = copy_of("declined")
    (out / PARCEL).write_text((out / PARCEL).read_text().replace("120 +", "100 + 20 +"))
    with desk_of(out) as desk:
        assert len(desk.submit("translate-Parcel", f"{DIFFERENCE}\npublic int Postage() => 125;").kept) == 1
    before = snapshot(out / "src")
    assert b"100 + 20 +" in before["Post/Parcel.cs"]
    result = api.translate(source, out, sandbox=sandbox_works())  # It was made with other mappings.
    assert before.items() <= snapshot(out / "src").items()
    assert {function.status for function in result.functions if function.file == PARCEL} == {
        "rules",
        "edited",
        "external",
    }
