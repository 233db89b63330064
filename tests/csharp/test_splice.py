import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from skeletrans.languages.csharp.language import CSHARP
from skeletrans.languages.csharp.outline import outline
from skeletrans.languages.csharp.stubs import is_stub

DONOR = """\
// Größe: 大きさ
using System;
using System.Linq;

namespace Shop;

public class Cart<T> : Base, IComparable<int>
{
    private static readonly int[] Steps = { 1, 2 };

    private const int Limit = 3;
    private int _count = Limit, _spare;

    static Cart()
    {
        Console.WriteLine("}");
    }

    public Cart(int count) : base(count + 1)
    {
        _count = count;
    }

    public int Count
    {
        get => _count;
        set { _count = Clamp(value); }
    }

    public string Name { get; set; } = "é";

    public int Twice => _count * 2;

    // Keeps it small.
    private int Clamp(int value) => Math.Min(value, Steps.Last());

    public U Map<U>(Func<T, U> map, params string?[] rest)
    {
        return map(default!);
    }

    int IComparable<int>.CompareTo(int other) => 0;

    public static Cart<T> operator +(Cart<T> a, int? b) => a;

    private class Line
    {
        public int Twice(ref int x) { return x; }
    }
}
"""
KEYS = [
    f"Shop.Cart`1.{name}"
    for name in [
        *["Steps=", "_count=", ".cctor()", ".ctor(int)", "Count.get", "Count.set", "Name=", "Twice.get"],
        *["Clamp(int)", "Map`1(Func<T,`0>,string[])", "IComparable<int>.CompareTo(int)"],
        *["operator +(Cart<T>,int?)", "Line.Twice(ref int)"],
    ]
]
SKELETON = CSHARP.stub(DONOR, dict.fromkeys(KEYS, "to do"), dict.fromkeys(KEYS, "int java() {\n}"))


def keys(text):
    return [function.key for function in outline(text).functions]


def stubs(text):
    file = outline(text)
    return {function.key for function in file.functions if is_stub(file, function)}


@pytest.mark.parametrize("text", [DONOR, "\ufeff" + DONOR.replace("\n", "\r\n"), SKELETON])
def test_every_kind_of_function_has_a_key(text):
    assert keys(text) == KEYS


def test_an_offset_finds_its_function():
    file = outline(DONOR)
    assert file.at(file.source.index(b"Clamp(value)")).key == "Shop.Cart`1.Count.set"
    assert file.at(file.source.index(b"_count = Limit")).key == "Shop.Cart`1._count="
    assert file.at(file.source.index(b"_spare")) is None


def test_spelling_does_not_change_a_key():
    assert keys("class A { void F<T>(string a, int? b, List<T> c, (int x, int y) d) {} }") == keys(
        "class A { void F<V>(System.String? p, Nullable<Int32> q, global::N.List<V?> r, (int, int) s) {} }"
    )


def test_overloads_that_differ_only_by_qualifier_keep_separate_keys():
    assert keys("class A { void F(X.Id a) {} void F(Y.Id a) {} }") == ["A.F(X.Id)", "A.F(Y.Id)"]


@settings(max_examples=30, derandomize=True, deadline=None)
@given(st.sets(st.sampled_from(KEYS)))
def test_grafting_in_two_steps_reproduces_the_donor(first):
    partial = CSHARP.graft(SKELETON, DONOR, first)
    assert stubs(partial) == set(KEYS) - first
    assert CSHARP.graft(partial, DONOR, set(KEYS) - first) == DONOR


def test_a_function_brings_its_helpers_and_usings_to_where_the_donor_has_them():
    base = CSHARP.stub(DONOR, {"Shop.Cart`1.Count.set": "to do"})
    for added in ["using System.Linq;\n", "    private static readonly int[] Steps = { 1, 2 };\n\n"]:
        base = base.replace(added, "")
    base = base[: base.index("    // Keeps")] + base[base.index("    public U Map") :]
    assert CSHARP.graft(base, DONOR, ["Shop.Cart`1.Count.set"]) == DONOR
    assert "Steps" not in CSHARP.graft(base, DONOR, ["Shop.Cart`1.Count.get"])


def test_a_donor_cannot_change_a_signature():
    base = "class A { public int F(int a) => 0; }"
    donor = "class A { private long F(int b) => b; }"
    assert CSHARP.graft(base, donor, ["A.F(int)"]) == "class A { public int F(int b) => b; }"


@pytest.mark.parametrize(
    ("good", "bad", "key"),
    [
        ("_count = count;", "if (count > 0) { _count = count;", ".ctor(int)"),
        ("_count = count;", "_count = count; } }", ".ctor(int)"),
        ("_count = count;\n    }", "_count = count;", ".ctor(int)"),
        ("+ 1)\n    {", "+ 1)", ".ctor(int)"),
        ("rest)\n    {", "rest)", "Map`1(Func<T,`0>,string[])"),
        ("base(count + 1)", "base(count + ", ".ctor(int)"),
        ('WriteLine("}");', 'WriteLine("oops);', ".cctor()"),
        ("Clamp(value); }", "Clamp(value; {{ }", "Count.set"),
        ("_count * 2;", "(_count * ;", "Twice.get"),
        ("{ 1, 2 };", "{ 1, (2 ;", "Steps="),
    ],
)
def test_a_syntax_error_stays_in_its_function(good, bad, key):
    broken = DONOR.replace(good, bad)
    key = f"Shop.Cart`1.{key}"
    assert keys(broken) == KEYS
    assert [function.key for function in outline(broken).functions if function.malformed] == [key]
    assert CSHARP.graft(SKELETON, broken, set(KEYS) - {key}) == CSHARP.graft(SKELETON, DONOR, set(KEYS) - {key})
    assert outline(CSHARP.stub(broken, {key: "broken"})).well_formed


def test_a_truncated_file_keeps_the_functions_before_the_cut():
    file = outline(DONOR[: DONOR.index("default!")])
    assert [function.key for function in file.functions if not function.malformed] == KEYS[:9]


@settings(max_examples=50, derandomize=True, deadline=None)
@given(st.text(st.sampled_from('ab"\\{}/*\n\r\u2028\u2029\x85\0\ud800é')))
def test_reasons_and_sources_stay_text(text):
    stubbed = CSHARP.stub(DONOR, dict.fromkeys(KEYS, text), dict.fromkeys(KEYS, text))
    assert outline(stubbed).well_formed
    assert stubs(stubbed) == set(KEYS)
    assert not set(stubbed) & set("\r\u2028\u2029\x85\0")
