import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from skeletrans.languages.java.targeting.language import JAVA

SUPPORT = {
    "src/main/java/shop/NotTranslated.java": """package shop;
final class NotTranslated {
    static <T> T value(String reason) { throw new UnsupportedOperationException(reason); }
    static void block(String reason) { throw new UnsupportedOperationException(reason); }
}"""
}
PATH = "src/main/java/shop/Cart.java"
DONOR = '''\
// Größe: 大きさ
package shop;

import java.util.List;
import java.util.function.Function;

/** A cart. */
public class Cart extends Exception implements Comparable<Integer> {
    private static final int[] STEPS = {1, 2};

    static final String NAME;
    private int count = 3, spare;

    static {
        NAME = """
            }""";
    }

    {
        spare = 1;
    }

    public Cart(int count) {
        super("é" + count);
        this.count = count;
    }

    // Keeps it small.
    private int clamp(int value) {
        return Math.min(value, STEPS[1]);
    }

    @SuppressWarnings({"unused"})
    public <U> U map(Function<String, U> map, List<String> names[], U... rest) throws Exception {
        return map.apply(null);
    }

    @Override
    public int compareTo(Integer other) {
        return clamp(other);
    }

    enum Size {
        SMALL(1),
        LARGE(2);

        Size(int n) {
            n++;
        }
    }

    record Line(int amount) {
        Line {
            amount = -amount;
        }
    }
}
'''
KEYS = [
    f"shop.Cart.{name}"
    for name in [
        *["STEPS=", "count=", "<static-1>", "<instance-1>", "<init>(int)", "clamp(int)"],
        *["map(Function,List[],Object[])", "compareTo(Integer)", "Size.SMALL=", "Size.LARGE=", "Size.<init>(int)"],
        "Line.<init>(int)",
    ]
]
SKELETON = JAVA.stub(DONOR, dict.fromkeys(KEYS, "to do"), dict.fromkeys(KEYS, "def f():\n    pass"))


def keys(text):
    return [function.key for function in JAVA.outline(text).functions]


def stubs(text):
    file = JAVA.outline(text)
    return {function.key for function in file.functions if JAVA.is_stub(file, function)}


@pytest.mark.parametrize("text", [DONOR, "\ufeff" + DONOR.replace("\n", "\r\n"), SKELETON])
def test_every_kind_of_function_has_a_key(text):
    assert keys(text) == KEYS


def test_a_key_is_an_erasure():
    assert keys("class A { <T extends Number> void f(T a, List<T> b, int[] c) {} }") == keys(
        "class A { void f(final java.lang.Number p, java.util.List<?> q, int... r) {} }"
    )
    assert keys("class A { void f(x.Id a) {} void f(y.Id a) {} }") == ["A.f(x.Id)", "A.f(y.Id)"]


def test_a_method_that_really_is_unsupported_is_no_stub():
    assert not stubs('class A { void f() { throw new UnsupportedOperationException("read only"); } }')


def test_a_stubbed_constructor_keeps_its_call_and_gives_the_new_reason():
    text = 'class A { A() { this(NotTranslated.<int[]>value("old")); f(); } }'
    assert 'this(NotTranslated.<int[]>value("new"));' in JAVA.stub(text, {"A.<init>()": "new"})


@settings(max_examples=15, derandomize=True, deadline=None)
@given(st.sets(st.sampled_from(KEYS)))
def test_grafting_in_two_steps_reproduces_the_donor(javac, first):
    partial = JAVA.graft(SKELETON, DONOR, first)
    assert stubs(partial) == set(KEYS) - first
    assert javac.check({**SUPPORT, PATH: partial}, only=[PATH]) == []
    assert JAVA.graft(partial, DONOR, set(KEYS) - first) == DONOR


def test_a_function_brings_its_helpers_and_imports_and_keeps_the_signature():
    base = "package p;\n\n/** Doc. */\nclass A {\n    public int f(int a) { return 0; }\n}\n"
    helper = "\n    private int g() { return List.of().size(); }"
    donor = f"package p;\nimport java.util.List;\nclass A {{\n    long f(int b) {{ return g(); }}{helper}\n int h; }}"
    assert JAVA.graft(base, donor, ["p.A.f(int)"]) == (
        "package p;\n\nimport java.util.List;\n\n/** Doc. */\n"
        f"class A {{\n    public int f(int b) {{ return g(); }}{helper}\n}}\n"
    )


@pytest.mark.parametrize(
    ("good", "bad", "key"),
    [
        ("this.count = count;", "if (count > 0) { this.count = count;", "<init>(int)"),
        ("this.count = count;", "this.count = count; } }", "<init>(int)"),
        ("this.count = count;\n    }", "this.count = count;", "<init>(int)"),
        ("throws Exception {", "throws Exception", "map(Function,List[],Object[])"),
        ("clamp(other)", 'clamp("oops)', "compareTo(Integer)"),
        ("spare = 1;", "spare = (1;", "<instance-1>"),
        ("n++;", "n++; {", "Size.<init>(int)"),
        ("{1, 2};", "{1, (2;", "STEPS="),
    ],
)
def test_a_syntax_error_stays_in_its_function(good, bad, key):
    broken, key = DONOR.replace(good, bad), f"shop.Cart.{key}"
    assert keys(broken) == KEYS
    assert [function.key for function in JAVA.outline(broken).functions if function.malformed] == [key]
    assert JAVA.graft(SKELETON, broken, set(KEYS) - {key}) == JAVA.graft(SKELETON, DONOR, set(KEYS) - {key})


@settings(max_examples=25, derandomize=True, deadline=None)
@given(st.lists(st.sampled_from([*'u"\\{}\n\r\u2028\0\ud800é😀', "*/", "\\u000a", "\\user"])).map("".join))
def test_reasons_and_sources_stay_text(javac, text):
    stubbed = JAVA.stub(DONOR, dict.fromkeys(KEYS, text), dict.fromkeys(KEYS, text))
    assert stubs(stubbed) == set(KEYS)
    assert javac.check({**SUPPORT, PATH: stubbed}, only=[PATH]) == []


def test_every_error_of_a_file_is_reported_in_its_function(javac):
    many = "".join(f"void m{n}() {{ unknown(); }}\n" for n in range(120))
    text = f"class A {{ /* é大😀 */ int flow() {{ }} void blank() {{ int x; x++; }}\n{many}}}"
    found = javac.check({"src/main/java/A.java": text})
    assert [(error.function, error.code) for error in found[:2]] == [
        ("A.flow()", "compiler.err.missing.ret.stmt"),
        ("A.blank()", "compiler.err.var.might.not.have.been.initialized"),
    ]
    assert [error.function for error in found[2:]] == [f"A.m{n}()" for n in range(120)]
    assert found[2].message == "cannot find symbol; symbol: method unknown(); location: class A"


def test_only_tests_see_junit_and_only_the_named_files_are_checked(javac):
    uses = "class %s { @org.junit.jupiter.params.ParameterizedTest void f() { new Second(); } }"
    files = {
        "src/main/java/A b/é.java": uses % "A" + " class Second {}",
        "src/test/java/T.java": uses % "T",
        "src/main/java/Broken.java": "class Broken { int f() { return; } }",
    }
    assert {error.file for error in javac.check(files)} == files.keys() - {"src/test/java/T.java"}
    files["src/main/java/A b/é.java"] = "class A { int f() { return; } } class Second {}"
    assert javac.check(files, only=["src/test/java/T.java"]) == []


def test_class_files_of_one_compilation_serve_the_next(javac, tmp_path):
    assert javac.compile("one", {**SUPPORT, PATH: DONOR}, output=tmp_path) == []
    assert (tmp_path / "shop/Cart$Line.class").is_file()
    user = {"User.java": "class User { Object cart = new shop.Cart(1); }"}
    assert javac.compile("two", user, [tmp_path]) == []
    assert javac.compile("two", user)[0].code == "compiler.err.doesnt.exist"
