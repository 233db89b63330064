"""Reading answers in Java, and judging tests that were written from Python."""

import pytest

from skeletrans.agent.answer import Answer
from skeletrans.agent.assertions import weakenings
from skeletrans.agent.dialects.find import DIALECTS
from skeletrans.agent.reply import parse_reply
from skeletrans.agent.snapshot import Snapshot
from skeletrans.agent.tasks import Task
from skeletrans.core.errors import SkeletransError
from skeletrans.languages.java.targeting.pom import project_files, with_dependencies, with_our_release

DIALECT = DIALECTS["java"]
PATH = "src/main/java/shop/Cart.java"
SKELETON = """package shop;

public class Cart {
    static int first, second;

    static {
        first = -1;
    }

    static {
        second = -1;
    }

    public int total(int[] prices) {
        return -1;
    }

    enum Size {
        SMALL(-1),
        LARGE(-1);

        Size(int n) {}

        int weight() {
            return -1;
        }
    }

    record Line(int amount) {
        Line {
            amount = -1;
        }
    }
}
"""
TOTAL = "public int total(int... prices) {\n    return 7;\n}\n"


def answered(reply, *names):
    keys, project, answer = (
        [f"shop.Cart.{name}" for name in names],
        Snapshot(DIALECT, {PATH: SKELETON}, {PATH: SKELETON}, {}),
        Answer(),
    )
    homes = Task("t", "translate", PATH, ()).homes(project)
    answer.add(parse_reply(reply, DIALECT.fencing).blocks, project, homes, False, keys)
    return DIALECT.language.graft(SKELETON, answer.donor(PATH, project), keys)


@pytest.mark.parametrize(
    "reply",
    [
        f"Here it is:\n\n{TOTAL}\nThat should do it.",
        f"```python\ndef total(prices): return 1\n```\n```java\npackage other;\nclass Cart {{\n{TOTAL}}}\n```",
        f"```\r\npublic class Solution {{\r\n{TOTAL}}}\r\n```",
    ],
)
def test_a_member_is_found_however_it_is_wrapped(reply):
    assert "return 7;" in answered(reply, "total(int[])").partition("total(int[] prices) {")[2].partition("}")[0]


def test_a_lone_block_is_the_one_that_was_asked_for():
    assert answered("static {\n    second = 2;\n}", "<static-2>") == SKELETON.replace("second = -1", "second = 2")


def test_enums_records_and_helpers_land_where_they_compile(javac):
    reply = """```java
import java.util.List;
public class Cart {
    public int total(int[] prices) { return Sums.of(List.of(twice(1))); }
    public static int twice(int n) { return 2 * n; }
    enum Size {
        LARGE(2); // Big.
        int weight() { return 5; }
    }
    record Line(int amount) {
        Line { amount = 3; }
    }
}
public class Sums { static int of(List<Integer> all) { return all.size(); } }
```"""
    code = answered(reply, "total(int[])", "Size.LARGE=", "Size.weight()", "Line.<init>(int)")
    assert javac.check({PATH: code}) == []
    for part in ("SMALL(-1),", "LARGE(2);", "return 5;", "amount = 3;", "private static int twice", "\nclass Sums"):
        assert part in code


@pytest.mark.parametrize(
    ("target", "complaint"),
    [
        ('assertEquals(-3L, add());  assertEquals("ok", name());', ""),
        ('assertEquals(4, add()); assertEquals("ok", name());', "asserts with 3"),
        ('assertEquals(-3, add()); assertEquals("no", name());', 'asserts with "ok"'),
        ('assertEquals(-3, add()); // assertEquals("ok", name());', "makes 1"),
        ('assertEquals(-3, -3 + add()); assertEquals("ok", "ok");', "always true"),
        ('assumeTrue(false); assertEquals(-3, add()); assertEquals("ok", name());', "own outcome"),
        ('try { assertEquals(-3, add()); assertEquals("ok", name()); } catch (Error e) { }', "catches"),
    ],
)
def test_weakened_tests_are_recognised(target, complaint):
    source = "    def test_adds(self):\n        assert add() == -3\n        self.assertEqual(name(), 'ok')"
    found = " ".join(weakenings(DIALECT.source_demands(source), DIALECT.target_demands(target)))
    assert complaint in found and bool(found) == bool(complaint)


def test_a_library_joins_the_projects_own_dependencies_once():
    managed = "<dependencyManagement><dependencies></dependencies></dependencyManagement>"
    pom = project_files("a b", "x&y")["pom.xml"].replace("<properties>", f"{managed}<properties>")
    added = with_dependencies(pom, {"org.example:lib": "1"})
    assert managed in added and added.index("junit-jupiter") < added.index("<artifactId>lib<") < added.index("<build>")
    assert with_dependencies(added, {"org.example:lib": "1"}) == added
    with pytest.raises(SkeletransError, match="GROUP:ARTIFACT"):
        with_dependencies(pom, {"lib": "1"})


def test_an_old_pom_is_raised_and_keeps_its_folders():
    old = "<modelVersion>4</modelVersion><build><source>1.8</source><source>src/more</source></build>"
    raised = with_our_release(old)
    assert "<source>17</source><source>src/more</source>" in raised and "<maven.compiler.target>17<" in raised
    assert with_our_release(raised) == raised
