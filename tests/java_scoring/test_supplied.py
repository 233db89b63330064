"""Anyone's Java translation, scored with a skeleton's tests."""

import pytest
from java_scoring import shop

from skeletrans.core.errors import SkeletransError
from skeletrans.eval.api import evaluate_translation

SHAPES = "src/main/java/shop/Shapes.java"
SKELETON = """package shop;

import shop.support.NotTranslated;

public class Shapes implements Cloneable {
    public enum Size {
        SMALL(NotTranslated.value("")), LARGE(NotTranslated.value(""));
        public final int area;
        Size(int area) { TODO }
    }
    public interface Named { String NAME = NotTranslated.value(""); }
    public record Point(int x, long y) {
        public Point(int x, long y) { TODO }
    }
    public static final int SIDES = NotTranslated.value("");
    public static final int[] TABLE;
    static { NotTranslated.block(""); TABLE = NotTranslated.value(""); }
    public final byte corners = NotTranslated.value("");

    public static String name(int sides) { TODO }
    public static int scaled(int value) { TODO }
    public static int cached() { TODO }
}
""".replace("TODO", 'throw new UnsupportedOperationException("Not translated: yet");')
TRANSLATION = {
    "code/Shapes.java": """\ufeffpackage shop;

import java.util.*;
import shop.more.*;
import static shop.more.Numbers.twice;

public class Shapes implements Cloneable {
    public enum Size {
        SMALL(1), LARGE(scaled(2));
        public final int area;
        Size(int size) { area = size; }
    }
    public interface Named { String NAME = name(4); }
    public record Point(int x, long y) {
        public Point(int x, long y) { this.x = Math.abs(x); this.y = y; }
    }
    public static final int SIDES = 4;
    public static final int[] TABLE;
    static { TABLE = new int[] {7}; }
    public final byte corners = 4;
    private static final int TRIANGLE = 3;
    private static final List<Integer> CACHE = new ArrayList<>(List.of(Integer.parseInt("5")));

    public static String name(int count) {
        switch (count) {
            case SIDES: return Words.square();
            case TRIANGLE: return "triangle";
            default: throw new NoSuchElementException();
        }
    }
    public static int scaled(int value) { return twice(value); }
    public static int cached() { return CACHE.get(0); }
    public String toString() { return "shapes"; }
    public Object clone() { return this; }
}
""".replace("\n", "\r\n"),
    "code/Numbers.java": "package shop.more; public class Numbers { public static int twice(int n) { return n+n; } }",
    "code/Words.java": """package shop.more;
import shop.more.Numbers;
public class Words { public static String square() { return "square"; } }""",
}
CHECKS = {
    "sizes": "4, Shapes.Size.LARGE.area",
    "names": '"square", Shapes.Named.NAME',
    "points": "3, new Shapes.Point(-3, 0).x()",
    "tables": "7, Shapes.TABLE[0]",
    "corners": "4, new Shapes().corners",
    "sides": "4, Shapes.SIDES",
    "caches": "5, Shapes.cached()",
    "prints": '"shapes", "" + new Shapes()',
    "free": "0, Shapes.Size.SMALL.ordinal() + new Shapes.Point(0, 0).x()",
}
SHAPE_TESTS = "package shop;\nimport org.junit.jupiter.api.*;\nclass ShapesTest {{\n{}}}".format(
    "".join(f"@Test void {name}() {{ Assertions.assertEquals({check}); }}\n" for name, check in CHECKS.items())
)

OLD_POM = """<project><modelVersion>4.0.0</modelVersion>
<groupId>a</groupId><artifactId>old</artifactId><version>1</version><properties>
<maven.compiler.source>1.8</maven.compiler.source><maven.compiler.target>1.8</maven.compiler.target></properties>
<dependencies><dependency><groupId>junit</groupId><artifactId>junit</artifactId><version>4.13.2</version>
<scope>test</scope></dependency></dependencies></project>"""
OLD_TESTS = """package shop;
import org.junit.*;
import org.junit.runners.Parameterized;
@org.junit.runner.RunWith(Parameterized.class)
public class PricesTest {
    @Parameterized.Parameters public static Object[] data() { return new Object[] {0, 3}; }
    @Parameterized.Parameter public int price;
    @Test public void doubles() { Assert.assertEquals(price + price, Prices.doubled(price)); }
    @Test @Ignore("slow") public void skipped() { }
}
"""


def verdicts(result):
    return {test.id.partition("#")[2]: "vacuous" if test.vacuous else test.status for test in result.tests}


def score_shapes(tmp_path, compiler, old="", new=""):
    skeleton = shop.project(
        tmp_path / "skeleton", {SHAPES: SKELETON, "src/test/java/shop/ShapesTest.java": SHAPE_TESTS}
    )
    translated = shop.write(
        tmp_path / "translated", {path: text.replace(old, new) for path, text in TRANSLATION.items()}
    )
    return evaluate_translation(skeleton, translated, compiler=compiler, cache=False)


def test_every_kind_of_function_and_addition_is_spliced(tmp_path, compiler):
    result = score_shapes(tmp_path, compiler)
    assert verdicts(result) == {**dict.fromkeys(CHECKS, "passed"), "free": "vacuous"}
    assert (result.notes, result.whole_errors, result.exit_status) == ([], [], 0)
    assert not any("support" in function.id for function in result.functions)


@pytest.mark.parametrize(
    ("old", "new", "changed"),
    [
        ('parseInt("5")', 'parseInt("five")', {"caches": "failed"}),
        ('return "square";', "return 4;", {"names": "build_error"}),
        ("this.y = y;", "", {"points": "build_error", "free": "build_error"}),
        ("public static int cached() { return CACHE.get(0); }", "", {"caches": "untranslated"}),
    ],
)
def test_a_broken_addition_or_function_fails_only_its_users(tmp_path, compiler, old, new, changed):
    result = score_shapes(tmp_path, compiler, old, new)
    assert verdicts(result) == {**dict.fromkeys(CHECKS, "passed"), "free": "vacuous", **changed}
    assert bool(result.whole_errors) == ("failed" not in changed.values())


def test_the_skeletons_tests_are_found_with_their_cases(tmp_path, compiler):
    skeleton = shop.project(tmp_path / "skeleton", shop.skeleton())
    result = evaluate_translation(
        skeleton, shop.write(tmp_path / "translated", shop.MAIN), compiler=compiler, cache=False
    )
    assert verdicts(result) == {**dict.fromkeys(shop.TRACE, "passed"), "doubles[0]": "vacuous"}


def test_junit_4_with_its_own_pom(tmp_path, compiler):
    """A source level of 8 leaves the library the JDK's, so `List.of` compiles."""
    prices = shop.MAIN[shop.PRICES]
    code = {
        shop.PRICES: shop.stubbed(prices).replace("Not translated: Not yet.", "TODO"),
        "src/test/java/shop/PricesTest.java": OLD_TESTS,
        "pom.xml": OLD_POM,
    }
    translated = shop.write(tmp_path / "translated", {shop.PRICES: prices.replace("price * 2", "price * 3")})
    result = evaluate_translation(shop.project(tmp_path / "skeleton", code), translated, compiler=compiler, cache=False)
    assert verdicts(result) == {"doubles[0]": "vacuous", "doubles[1]": "failed", "skipped": "skipped"}
    native = evaluate_translation(tmp_path / "skeleton", translated, engine="native", compiler=compiler, cache=False)
    assert verdicts(native) == verdicts(result)


@pytest.mark.parametrize(
    ("files", "message"),
    [
        ({shop.CART: "package shop; class Cart { Missing field; }"}, "The skeleton does not compile: .*Cart.java:1"),
        ({shop.TESTS: "package shop; class CartTest { }"}, "has no JUnit tests"),
    ],
)
def test_a_skeleton_that_cannot_be_scored_says_why(tmp_path, compiler, files, message):
    skeleton = shop.project(tmp_path, {**shop.skeleton(), **files})
    with pytest.raises(SkeletransError, match=message):
        evaluate_translation(skeleton, skeleton, compiler=compiler)
