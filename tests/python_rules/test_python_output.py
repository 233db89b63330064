"""What the Java looks like, and what becomes of Python that the rules cannot keep."""

import textwrap

import pytest
from translations import command, project_files, translate

from skeletrans import api
from skeletrans.toolchain.doctor import sandbox_works

SHOP = '''
    """Prices, in cents */ \\\\u0041."""
    import ctypes
    from dataclasses import dataclass


    @dataclass(frozen=True)
    class Line:
        name: str
        unit_price: int = 100


    class Basket:
        def __init__(self):
            self.lines = []

        def add_line(self, name, unit_price=100):
            # The newest goes last.
            self.lines.append(Line(name, unit_price))

        def total(self):
            return sum(line.unit_price for line in self.lines)


    def scaled(amount, factor):
        try:
            return amount * factor
        except Exception:
            return 0


    def label(text):
        return text.upper()


    def width(text):
        if not text:
            return ctypes.sizeof(ctypes.c_int)
        return len(text)


    def native():
        return ctypes.sizeof(ctypes.c_long)


    WORD_SIZE = native()
'''
TESTS = """
    import pytest
    import shop


    def test_total():
        basket = shop.Basket()
        basket.add_line("tea")
        basket.add_line("jam", unit_price=250)
        assert basket.total() == 350


    def test_scaled():
        assert shop.scaled(6, 7) == 42


    def test_label():
        assert shop.label("a") == "A"


    def test_wrong_type():
        with pytest.raises(TypeError):
            shop.width(5)


    def test_width():
        assert shop.width("abc") == 3


    def test_word_size():
        assert shop.WORD_SIZE > 0
"""
OVERFLOW = """
    package shop;

    class OverflowTest {
        @org.junit.jupiter.api.Test
        void throwsThroughTheHandler() {
            org.junit.jupiter.api.Assertions.assertThrows(ArithmeticException.class, () -> Shop.scaled(1L << 62, 4));
        }
    }
"""


@pytest.fixture(scope="module")
def shop(tmp_path_factory):
    source = tmp_path_factory.mktemp("shop")
    (source / "shop.py").write_text(textwrap.dedent(SHOP))
    (source / "test_shop.py").write_text(textwrap.dedent(TESTS))
    out = tmp_path_factory.mktemp("port") / "out"
    return source, out, translate(source, out)


def statuses(items):
    return {each.id.partition("#")[2]: each.status for each in items}


def test_declarations_are_typed_java(shop):
    _, out, _ = shop
    basket, line = ((out / f"src/main/java/shop/{name}.java").read_text() for name in ("Basket", "Line"))
    assert "private List<Line> lines;" in basket
    assert "public List<Line> getLines()" in basket
    assert "public void addLine(String name, long unitPrice)" in basket
    assert "public void addLine(String name) {" in basket
    assert "// The newest goes last." in basket
    assert "Object" not in basket
    assert "public record Line(String name, long unitPrice)" in line


def test_a_gap_costs_only_the_tests_that_need_it(shop):
    _, _, result = shop
    assert statuses(result.tests) == {
        **dict.fromkeys(("test_total", "test_scaled", "test_label", "test_width"), "passed"),
        **dict.fromkeys(("test_wrong_type", "test_word_size"), "untranslated"),
    }
    assert result.exit_status == 1


def test_a_statement_that_no_test_ran_is_a_listed_stub_of_its_own(shop):
    _, out, result = shop
    functions = statuses(result.functions)
    assert (functions["width"], functions["width<part-1>"], functions["native"]) == ("rules", *["untranslated"] * 2)
    assert "// " + " " * 8 + "return ctypes.sizeof(ctypes.c_int)" in (out / "src/main/java/shop/Shop.java").read_text()


def test_a_type_error_that_cannot_compile_is_listed_and_not_passed(shop):
    _, _, result = shop
    assert [test.id for test in result.tests if test.cause == "enforced_by_compiler"] == ["test_shop#test_wrong_type"]


def test_a_declaration_that_java_refuses_gives_way(tmp_path):
    (source := tmp_path / "clash").mkdir()
    code = "class Box:\n    def __len__(self):\n        return 1\n    def __bool__(self, needed):\n        return 1\n"
    (source / "clash.py").write_text(code)
    (source / "test_clash.py").write_text("import clash\n\ndef test_size():\n    assert len(clash.Box()) == 1\n")
    result = translate(source, tmp_path / "out")
    assert (result.whole_errors, result.summary.passed) == ([], 1)
    assert "implements" not in (tmp_path / "out/src/main/java/clash/Box.java").read_text()


def test_the_skeleton_has_the_same_files_and_no_bodies(shop, tmp_path):
    source, out, _ = shop
    api.skeleton(source, tmp_path / "skeleton", to="java", sandbox=sandbox_works())
    files = project_files(tmp_path / "skeleton")
    assert files.keys() == project_files(out).keys()
    assert b"toUpperCase" not in files["src/main/java/shop/Shop.java"]
    assert b"static String label(String text)" in files["src/main/java/shop/Shop.java"]


def test_another_process_writes_the_same_bytes_and_an_untried_overflow_throws(shop, tmp_path):
    source, out, _ = shop
    again = tmp_path / "out"
    assert command("translate", source, "-o", again).returncode == 1
    assert project_files(again) == project_files(out)
    (again / "src/test/java/shop/OverflowTest.java").write_text(textwrap.dedent(OVERFLOW))
    finished = command("exec", "--", "mvn", "--batch-mode", "--file", again, "test", "-Dtest=OverflowTest")
    assert "Tests run: 1, Failures: 0, Errors: 0" in finished.stdout, finished.stdout[-3000:]
