import argparse
from pathlib import Path

import msgspec
import pytest
from java_projects import JUPITER, REPOS, pom, snapshot, write_files

from skeletrans.cli import trace_command
from skeletrans.core.errors import SkeletransError
from skeletrans.core.trace import Trace, TracedTest
from skeletrans.instrument.java import trace_source
from skeletrans.toolchain.doctor import sandbox_works

IMPORTS = """import static org.junit.jupiter.api.Assertions.*; import org.junit.jupiter.api.*;
import org.junit.jupiter.params.*; import org.junit.jupiter.params.provider.*; import java.nio.file.*;
"""
JAVA_17 = "<properties><maven.compiler.release>17</maven.compiler.release></properties>"

SHOP = """package shop;
import java.util.*;
import java.util.function.*;
public class Shop {
  static class Rates {
    static final int[] TABLE = load();
    static int[] load() { return new int[] {Tax.BASE.length()}; }
  }
  static class Tax {
    static final String BASE;
    static { BASE = "seven".trim(); }
  }
  enum Size {
    SMALL(1),
    LARGE(2) { int doubled() { return 4; } };
    Size(int weight) {}
    int doubled() { return 2; }
  }
  static final IntSupplier LATER = () -> 1;
  static IntSupplier anonymous() { return new IntSupplier() { public int getAsInt() { return 2; } }; }
  static IntSupplier lambda() { return () -> 3; }
  List<String> items = new ArrayList<>();
  class Line { Line(String name, int... counts) {} }
  static int inBackground() { return 5; }
  static int add(int a) { return a; }
  static int add(Size a, long[][] b) { return 0; }
  static void prepare() {}
  static void unused() {}
}"""

REACH = """
class ReachTest {
  @BeforeAll static void once() { Shop.Rates.class.getName(); }
  @Test void firstUser() { assertEquals(5, Shop.Rates.TABLE[0]); }
  @Test void secondUser() { assertEquals(5, Shop.Rates.TABLE[0]); }
  @Test void nothing() { assertTrue(true); }
  @Test void overload() { Shop.add(1); }
  @Test void construct() { new Shop().new Line("a", 1); }
  @Test void constantBody() { assertEquals(4, Shop.Size.LARGE.doubled()); }
  @Test void thread() throws Exception { var t = new Thread(Shop::inBackground); t.start(); t.join(); }
  @Test void files() throws Exception {
    assertEquals("é", Files.readString(Path.of("notes/read me.txt")));
    assertNotNull(getClass().getResource("/data.txt"));
    Files.writeString(Path.of("written.txt"), "x");
  }
  @Nested class Inner {
    @BeforeEach void each() { Shop.prepare(); }
    @ParameterizedTest @ValueSource(ints = {0, 1}) void cases(int n) { if (n == 1) Shop.add(n); }
  }
  @TestFactory java.util.List<DynamicTest> factory() {
    return java.util.List.of(DynamicTest.dynamicTest("a", () -> {}), DynamicTest.dynamicTest("b", () -> Shop.add(1)));
  }
}
class KeptTest {
  static java.util.function.IntSupplier anonymous, lambda;
  @TestMethodOrder(MethodOrderer.MethodName.class) @Nested class Steps {
    @Test void a() { anonymous = Shop.anonymous(); lambda = Shop.lambda(); }
    @Test void b() { assertTrue(true); }
    @Test void c() { assertEquals(5, anonymous.getAsInt() + lambda.getAsInt()); }
  }
}
class Ignored { @Test void notNamedAsATest() {} }
"""

TROUBLE = """
@TestMethodOrder(MethodOrderer.MethodName.class)
class TroubleTest {
  @Test void aBefore() {}
  @Test void bFails() { assertEquals(1, 2, "in " + new Object()); }
  @Test @Disabled("not yet") void cDisabled() {}
  @Test void dAssumes() { Assumptions.assumeTrue(false, "needs a printer"); }
  @Test void eExits() { System.exit(3); }
  @Test void fHangs() { while (true) { System.out.println("flood"); } }
  @ParameterizedTest @ValueSource(ints = {0, 1, 2}) void gCases(int n) { if (n == 1) Runtime.getRuntime().halt(0); }
  @Test void hAfter() { Shop.add(1); }
}
class SetUpTest {
  @BeforeAll static void broken() { throw new IllegalStateException("no database"); }
  @Test void neverRuns() {}
}
class UnsteadyTest {
  @Test void dislikesProbes() throws Exception {
    var bytes = getClass().getResourceAsStream("Shop.class").readAllBytes();
    assertFalse(new String(bytes, "ISO-8859-1").contains("Probes"));
  }
  @Test void failsAtFirst() throws Exception {
    boolean traced = new String(getClass().getResourceAsStream("Shop.class").readAllBytes()).contains("Probes");
    if (traced && new java.io.File("tried").createNewFile()) fail("first time");
  }
}
"""


def traced(root: Path, **options) -> dict[str, TracedTest]:
    tests = trace_source(root, sandbox_works(), **options).tests
    assert len({test.id for test in tests}) == len(tests)
    return {test.id.removeprefix("shop."): test for test in tests}


def shop(root: Path, tests: str, *dependencies: str, imports: str = IMPORTS, name: str = "Checks") -> Path:
    return write_files(
        root,
        {
            "pom.xml": pom("shop", *dependencies or [JUPITER], extra=JAVA_17),
            "src/main/java/shop/Shop.java": "\ufeff" + SHOP.replace("\n", "\r\n"),
            f"src/test/java/shop/{name}.java": f"package shop;\n{imports}{tests}",
            "src/test/resources/data.txt": "",
            "notes/read me.txt": "é",
        },
    )


def in_shop(test: TracedTest) -> set[str]:
    return {unit.removeprefix("shop.Shop") for unit in test.units if unit.startswith("shop.Shop")}


@pytest.fixture(scope="module")
def reach(tmp_path_factory):
    root = shop(tmp_path_factory.mktemp("reach") / "mon café", REACH)
    before = snapshot(root)
    tests = traced(root)
    assert snapshot(root) == before
    return tests


@pytest.fixture(scope="module")
def trouble(tmp_path_factory):
    return traced(shop(tmp_path_factory.mktemp("trouble"), TROUBLE), timeout=5)


RATES = {".Rates#TABLE", ".Rates#load()", ".Tax#<static-1>"}


@pytest.mark.parametrize(
    ("test", "units"),
    [
        ("ReachTest#nothing", set()),
        ("ReachTest#firstUser", RATES),
        ("ReachTest#secondUser", RATES),
        ("ReachTest#overload", {"#LATER", "#add(int)"}),
        ("ReachTest#construct", {"#LATER", "#<init>()", "#items", ".Line#<init>(java.lang.String,int[])"}),
        ("ReachTest#constantBody", {".Size#SMALL", ".Size#LARGE", ".Size#<init>(int)"}),
        ("ReachTest#thread", {"#LATER", "#inBackground()"}),
        ("ReachTest#files", set()),
        ("ReachTest.Inner#cases[0]", {"#LATER", "#prepare()"}),
        ("ReachTest.Inner#cases[1]", {"#LATER", "#prepare()", "#add(int)"}),
        ("ReachTest#factory[0]", set()),
        ("ReachTest#factory[1]", {"#LATER", "#add(int)"}),
        ("KeptTest.Steps#c", {"#LATER", "#anonymous()", "#lambda()"}),
    ],
)
def test_a_test_reaches_exactly_its_units(reach, test, units):
    assert (reach[test].outcome, reach[test].reason, in_shop(reach[test])) == ("passed", "", units)


def test_set_up_code_is_part_of_each_test(reach):
    expected = {"#<init>()", "#once()", ".Inner#<init>()", ".Inner#each()", ".Inner#cases(int)"}
    assert {f"shop.ReachTest{unit}" for unit in expected} <= set(reach["ReachTest.Inner#cases[1]"].units)


def test_only_the_classes_that_maven_would_run_are_run(reach):
    assert {test.owner for test in reach.values()} == {"shop.ReachTest", "shop.ReachTest.Inner", "shop.KeptTest.Steps"}


def test_only_a_test_that_needs_others_gets_predecessors(reach):
    dependent = {name: test.after for name, test in reach.items() if test.after or test.flaky}
    assert list(dependent) == ["KeptTest.Steps#c"]
    assert "shop.KeptTest.Steps#a" in dependent["KeptTest.Steps#c"]


@pytest.mark.parametrize(
    ("test", "outcome", "reason"),
    [
        ("TroubleTest#aBefore", "passed", ""),
        ("TroubleTest#bFails", "failed", "Object@... ==> expected: <1> but was: <2>"),
        ("TroubleTest#cDisabled", "disabled", "not yet"),
        ("TroubleTest#dAssumes", "disabled", "needs a printer"),
        ("TroubleTest#eExits", "failed", "ended with status 3"),
        ("TroubleTest#fHangs", "failed", "did not finish in 5 s"),
        ("TroubleTest#gCases[0]", "passed", ""),
        ("TroubleTest#gCases[1]", "failed", "ended with status 0"),
        ("TroubleTest#gCases[2]", "passed", ""),
        ("TroubleTest#hAfter", "passed", ""),
        ("SetUpTest#neverRuns", "failed", "no database"),
        ("UnsteadyTest#dislikesProbes", "passed", "only when traced"),
        ("UnsteadyTest#failsAtFirst", "passed", "first time"),
    ],
)
def test_trouble_stays_with_the_test_that_causes_it(trouble, test, outcome, reason):
    assert trouble[test].outcome == outcome
    assert reason in trouble[test].reason


def test_tracing_goes_on_in_the_next_jvm(trouble):
    assert in_shop(trouble["TroubleTest#hAfter"]) == {"#LATER", "#add(int)"}
    assert [name for name, test in trouble.items() if test.flaky] == ["UnsteadyTest#failsAtFirst"]


def test_static_state_shared_between_classes_is_found_among_many_suspects(tmp_path):
    tests = """class FillTest {
      static final java.util.List<String> NAMES = new java.util.ArrayList<>();
      @Test void fill() { NAMES.add("a"); }
    }
    class NeedTest { @Test void need() { assertEquals(1, FillTest.NAMES.size()); } }
    class PeekTest { @RepeatedTest(20) void peek() { assertNotNull(FillTest.NAMES); } }"""
    found = traced(shop(tmp_path, tests))

    assert len(found) == 22
    assert {name: test.after for name, test in found.items() if test.after} == {"NeedTest#need": ["shop.FillTest#fill"]}


def test_a_link_does_not_carry_outside_files_into_the_sandbox(tmp_path):
    tests = """class LinkTest { @Test void links() {
      assertTrue(Files.exists(Path.of("inside")));
      assertFalse(Files.exists(Path.of("outside")));
    } }"""
    root = shop(write_files(tmp_path, {"private.txt": ""}) / "shop", tests)
    for name, target in {"inside": "notes", "outside": "../private.txt", "loop": "."}.items():
        (root / name).symlink_to(target)
    assert traced(root)["LinkTest#links"].outcome == "passed"


def test_an_old_junit_4_with_junit_3_classes_and_mockito_1(tmp_path):
    tests = """public class OldTest {
      @Test public void mocks() { assertNull(org.mockito.Mockito.mock(Shop.class).items); }
      @Test(expected = ArithmeticException.class) public void throwing() { Shop.add(1 / Shop.add(0)); }
      @Test @Ignore("later") public void ignored() {}
    }"""
    imports = "import static org.junit.Assert.*; import org.junit.*;"
    root = shop(
        tmp_path, tests, "junit:junit:4.11", "org.mockito:mockito-core:1.10.19", imports=imports, name="OldTest"
    )
    files = {
        "ThreeTest": "public class ThreeTest extends junit.framework.TestCase {public void testIt() { Shop.add(1); } }",
        "AllTests": "@org.junit.runner.RunWith(org.junit.runners.Suite.class)"
        "@org.junit.runners.Suite.SuiteClasses({OldTest.class, ThreeTest.class}) public class AllTests {}",
    }
    write_files(root, {f"src/test/java/shop/{name}.java": f"package shop; {text}" for name, text in files.items()})

    found = traced(root)

    assert {name: test.outcome for name, test in found.items()} == {
        "OldTest#mocks": "passed",
        "OldTest#throwing": "passed",
        "OldTest#ignored": "disabled",
        "ThreeTest#testIt": "passed",
    }
    assert "#add(int)" in in_shop(found["ThreeTest#testIt"])


def test_inline_mocks_work_and_are_not_taken_for_flakiness(tmp_path):
    tests = """@TestMethodOrder(MethodOrderer.MethodName.class) class MockTest {
      @Test void a() { assertNull(org.mockito.Mockito.mock(Shop.class).items); }
      @Test void b() { assertNull(org.mockito.Mockito.mock(Shop.class).items); }
      @Test void statics() {
        try (var mock = org.mockito.Mockito.mockStatic(Shop.class)) { assertEquals(0, Shop.add(9)); }
      }
    }"""
    found = traced(shop(tmp_path, tests, JUPITER, "org.mockito:mockito-core:5.14.2"))

    assert [(test.outcome, test.flaky, test.after) for test in found.values()] == [("passed", False, [])] * 3
    assert "#add(int)" not in in_shop(found["MockTest#statics"])


@pytest.mark.parametrize(("sample", "count"), [("expression-calculator", 104), ("route-planner", 10)])
def test_the_samples_pass(sample, count):
    assert [test.outcome for test in traced(REPOS / sample).values()] == ["passed"] * count


def run_command(*words: str | Path) -> int:
    parser = argparse.ArgumentParser()
    trace_command.add_arguments(parser)
    parser.set_defaults(sandbox=sandbox_works())
    return trace_command.run(parser.parse_args(map(str, words)))


def test_the_command_writes_the_same_bytes_twice(tmp_path, capsys):
    for name in ("a.json", "b.json"):
        assert run_command(REPOS / "lending-library", "-o", tmp_path / name) == 0
    assert (tmp_path / "a.json").read_bytes() == (tmp_path / "b.json").read_bytes()
    assert len(msgspec.json.decode((tmp_path / "a.json").read_bytes(), type=Trace).tests) == 26
    assert "26 tests: 26 passed" in capsys.readouterr().out


def test_the_command_does_not_write_into_the_source(tmp_path):
    with pytest.raises(SkeletransError, match="inside the source"):
        run_command(tmp_path, "-o", tmp_path / "trace.json")


def test_a_project_without_tests_has_an_empty_trace(tmp_path):
    root = write_files(tmp_path, {"pom.xml": pom("a"), "src/main/java/A.java": "class A { void f() {} }"})
    assert trace_source(root, sandbox_works()) == Trace([], ["A#<init>()", "A#f()"])
