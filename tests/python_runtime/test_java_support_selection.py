import random

from python_templates import entries, method, project

from skeletrans.rules.python_java.support_selection import provided, select_support, support_bases, support_names
from skeletrans.rules.python_java.types import STR

LISTS = "src/main/java/shop/support/Lists.java"


def test_only_the_methods_and_imports_in_use_are_kept():
    selected = select_support(["class A { Object a = Lists.<String>of(); }"], "shop.support")
    assert list(selected) == [LISTS]
    assert selected[LISTS].startswith("package shop.support;\n")
    assert " of(" in selected[LISTS]
    assert " slice(" not in selected[LISTS]
    assert "import java.util.function" not in selected[LISTS]


def test_qualified_names_and_method_references_count():
    selected = select_support(["shop.support.Lists.pop(a); f(Lists::copyOf);"], "shop.support")
    assert " pop(" in selected[LISTS]
    assert " copyOf(" in selected[LISTS]


def test_comments_and_literals_do_not_count():
    assert select_support(['// Lists.of()\nString a = "Maps.of()"; /* Values.str */'], "support") == {}


def test_test_helpers_go_among_the_tests():
    assert list(select_support(["new Cleanups().run();"], "a.b")) == ["src/test/java/a/b/Cleanups.java"]
    assert (support_names()["Cleanups"], support_names()["Lists"]) == (True, False)


def test_a_later_selection_can_keep_an_earlier_one():
    earlier = select_support(["Strings.slice(a, 1, 2); Generator.from(b).toList();"], "support")
    assert select_support(map(provided, earlier.values()), "support") == earlier


def test_bases_are_known():
    bases = support_bases()
    assert (bases["KeyError"], bases["Pair"]) == ("LookupError", "Tuple")
    assert "Lists" not in bases


def test_small_selections_compile(javac):
    choices, bound = random.Random(7), dict.fromkeys("TUKVR", STR)
    for entry in choices.sample(list(entries()), 25):
        files = project("src/test/java/support/One.java", [method("only", entry, bound)])
        assert javac.check(files) == [], entry
