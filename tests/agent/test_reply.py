import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from skeletrans.agent.answer import Answer
from skeletrans.agent.dialects.find import DIALECTS
from skeletrans.agent.reply import Block, parse_reply
from skeletrans.agent.snapshot import Snapshot
from skeletrans.agent.tasks import Task

CSHARP = DIALECTS["csharp"]
shifted = CSHARP.language.lexicon.shifted
CODE = 'public int Total()\n{\n    return Parse("```");\n}\n'
SKELETON = {"Cart.cs": "namespace Shop;\n\npublic class Cart\n{\n    public int Total() => throw null;\n}\n"}
quick = settings(max_examples=150, derandomize=True, deadline=None)
prose = st.text(st.characters(exclude_characters="`~<", exclude_categories=["Cs"]))


def pieces(text):
    project, answer = Snapshot(CSHARP, SKELETON, SKELETON, {}), Answer()
    answer.add(
        parse_reply(text, CSHARP.fencing).blocks, project, Task("t", "translate", "Cart.cs", ()).homes(project), False
    )
    return answer.pieces


@quick
@given(prose, prose, st.sampled_from(["csharp", "cs", "C#", ""]), st.sampled_from(["```", "````", "~~~"]))
def test_prose_around_a_block_changes_nothing(before, after, label, fence):
    assert parse_reply(f"{before}\n{fence}{label}\n{CODE}{fence}\n{after}", CSHARP.fencing).blocks == [Block(CODE)]


@quick
@given(st.lists(st.sampled_from([*'{}();"@\n', "```", "class Cart", "class X", "int Total()", "=> 1", "\ud800", " "])))
def test_whatever_is_replied_lands_in_the_project(parts):
    assert {piece.path for piece in pieces("".join(parts)).values()} <= SKELETON.keys()


@quick
@given(st.integers(0, len(CODE) - 3))
def test_a_function_that_was_cut_off_never_looks_whole(length):
    found = pieces(f"```csharp\npublic class Cart\n{{\n    {shifted(CODE, 4)[:length]}").values()
    assert all(piece.malformed or not piece.functions for piece in found)


@pytest.mark.parametrize(
    "reply",
    [
        CODE,
        f"Here it is:\n\n{CODE}\nThat should do it.",
        f"<think>```cs\nclass Cart {{ int Draft() => 1; }}\n```</think>Here: ```csharp\n{CODE}```",
        f"```java\nint total() {{ return 1; }}\n```\n```csharp\nnamespace Other {{ class Cart {{\n{CODE}}} }}\n```",
        f"```csharp\r\nusing System;\r\nnamespace Other;\r\nclass Solution\r\n{{\r\n{CODE}}}\r\n```",
    ],
)
def test_a_member_is_found_however_it_is_wrapped(reply):
    assert [list(piece.functions) for piece in pieces(reply).values()] == [["Shop.Cart.Total()"]]


def test_placeholders_are_not_answers():
    for body in ("{ ... }", "{ TODO }", "{ // ...\n}", "=> throw new NotImplementedException();"):
        assert not pieces(f"public int Total() {body}")


def test_indenting_leaves_the_lines_of_a_string_alone():
    assert shifted('a(@"x\n y",\n b);', 2) == 'a(@"x\n y",\n   b);'
