import ast
import json
from dataclasses import dataclass
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from java_projects import snapshot
from python_projects import python_project

from skeletrans.cli.main import main
from skeletrans.core.trace import TracedTest
from skeletrans.instrument.python import Observed, trace_python
from skeletrans.instrument.python_probe.shapes import shape_of
from skeletrans.instrument.python_rewriting import span_of
from skeletrans.instrument.python_types import annotation
from skeletrans.languages.python.project import PythonProject, read_python_project
from skeletrans.toolchain.sandbox import find_bubblewrap, sandbox_problem

SANDBOX = sandbox_problem(find_bubblewrap()) is None

SHOP = {
    "pyproject.toml": """
        project = {name = "corner-shop", version = "1.2"}
        tool.pytest.ini_options.addopts = "-x --cov=shop"
    """,
    "src/shop/__init__.py": "from .prices import RATE as TAX\n",
    "src/shop/prices.py": '''
        """Prices."""
        import enum, functools
        def rate(): return 2
        RATE = rate()
        UNUSED = 3
        NAMES = {}
        NAMES["a"] = 1
        def total(amounts, *, factor=1):
            """Adds up."""
            result = 0
            for amount in amounts:
                result += amount * factor
            return result
        def label(value): return "#" + value
        def identity(thing): return thing
        def opened(): return "shared"
        @functools.cache
        def cached(): return 5
        class Size(enum.Enum):
            SMALL = 1
        class Till:
            LIMIT = 10
            OTHER = 11
            def __init__(self): self.__cash, self.calls = 0, 0
            def drawer(self):
                self.calls += 1
                return self
            def pay(self, coins):
                self.drawer().__cash += coins
                match Size.SMALL:
                    case Size.SMALL: return min(self.__cash, self.LIMIT)
    ''',
    "tests/conftest.py": """
        import pytest
        from shop import prices
        @pytest.fixture(scope="session")
        def shared(): return prices.opened()
    """,
    "tests/test_prices.py": """
        import importlib.metadata, os, random, pytest, shop
        from shop.prices import *
        random.seed(7)
        def test_seeded(): assert random.random() == random.Random(7).random() and os.environ["PYTHONHASHSEED"] == "0"
        def test_version(): assert importlib.metadata.version("corner-shop") == "1.2"
        def test_tax(): assert shop.TAX == 2
        @pytest.mark.parametrize("count", [1, 2])
        def test_total(count, shared): assert total([count]) == count and total.__doc__ == "Adds up."
        def test_late_values():
            for each in [*range(5000), 2**70, None]: identity(each)
        def test_wrong_type():
            assert label("a") == "#a"
            with pytest.raises(TypeError): label(1)
        def test_cached_first(): assert cached() == 5
        def test_cached_again(): assert cached() == 5
        def test_till():
            till = Till()
            assert (till.pay(0.5), till.calls) == (0.5, 1)
        def test_output(capsys):
            print("hello")
            assert capsys.readouterr().out == "hello\\n"
        def test_failing(): assert label([]) == 1
        @pytest.mark.skip(reason="not today")
        def test_skipped(): pass
    """,
    "tests/till_tests.py": """
        import io, unittest
        from unittest import mock
        from shop import prices
        class Base(unittest.TestCase):
            def test_patched(self):
                with mock.patch("sys.stdout", new=io.StringIO()) as out, mock.patch("builtins.len", None):
                    print(prices.total([1]))
                self.assertEqual(out.getvalue(), "1\\n")
                self.assertRaises(TypeError, prices.label, b"")
        class Derived(Base):
            def test_subtests(self):
                for number in (0, 1):
                    with self.subTest(number): self.assertEqual(number, 0)
        unittest.main()
    """,
    "tests/test_absent.py": "import not_installed\ndef test_it(): pass",
}


@dataclass
class Traced:
    project: PythonProject
    tests: dict[str, TracedTest]
    observed: Observed

    def __getitem__(self, name: str) -> TracedTest:
        (test,) = [test for key, test in self.tests.items() if key.endswith(f"#{name}")]
        return test

    def reached(self, name: str) -> set[str]:
        return {unit.removeprefix("shop.prices") for unit in self[name].units if unit.startswith("shop.")}

    def seen(self, text: str) -> str:
        """At the first place in the library that reads so."""
        module = next(each for each in self.project.modules if each.name == "shop.prices")
        nodes = [node for node in ast.walk(module.tree) if isinstance(node, ast.arg | ast.expr | ast.AugAssign)]
        return self.observed[module.path][min(span_of(node) for node in nodes if ast.unparse(node) == text)]


def traced(folder: Path, files: dict[str, str], timeout: float | None = None) -> Traced:
    root = python_project(folder / "my café", files)
    before, project = snapshot(root), read_python_project(root)
    trace, observed = trace_python(project, folder / "scratch", SANDBOX, timeout)
    assert snapshot(root) == before
    return Traced(project, {test.id: test for test in trace.tests}, observed)


@pytest.fixture(scope="module")
def shop(tmp_path_factory):
    return traced(tmp_path_factory.mktemp("shop"), SHOP)


def test_outcomes(shop):
    assert {name: test.outcome for name, test in shop.tests.items() if test.outcome != "passed"} == {
        "tests.test_absent#test_it": "failed",
        "tests.test_prices#test_failing": "failed",
        "tests.test_prices#test_skipped": "disabled",
        "tests.till_tests.Derived#test_subtests": "failed",
    }
    assert len(shop.tests) == 17
    assert {"tests.till_tests.Base#test_patched", "tests.till_tests.Derived#test_patched"} < shop.tests.keys()
    assert (shop["test_total[1]"].method, shop["test_total[1]"].case) == ("test_total", 1)
    assert not any(test.after or test.flaky or test.reason for test in shop.tests.values() if test.outcome == "passed")


def test_reasons(shop):
    assert shop["test_skipped"].reason == "not today"
    assert "No module named 'not_installed'" in shop["test_it"].reason
    assert shop["test_failing"].reason.startswith("TypeError: can only concatenate")


def test_a_test_needs_its_calls_the_variables_they_read_and_its_modules_statements(shop):
    always = {"#<static-1>", "#NAMES"}
    assert shop.reached("test_tax") == {"#RATE", "#rate"} | always
    assert shop.reached("test_total[1]") == {"#total", "#opened"} | always
    assert shop.reached("test_cached_again") == {"#cached"} | always
    till = {".Till#__init__", ".Till#pay", ".Till#drawer", ".Till#LIMIT", ".Size#SMALL"}
    assert shop.reached("test_till") == till | always
    assert shop.reached("test_output") == set()


def test_observed_types(shop):
    assert shop.seen("amounts") == "list[int]"
    assert shop.seen("factor") == shop.seen("result += amount * factor") == "int"
    assert shop.seen("self.drawer().__cash += coins") == "float"
    assert shop.seen("self.drawer()") == "shop.prices.Till"


def test_a_late_class_or_big_int_is_not_missed(shop):
    assert shop.seen("thing") == "None | big | int"


def test_failing_tests_and_provoked_type_errors_show_no_types(shop):
    assert shop.seen("value") == "str"


def test_order_dependence_luck_and_disturbance(tmp_path):
    files = {
        "stock.py": "ITEMS = []\ndef add(item): ITEMS.append(item)\ndef count(): return len(ITEMS)",
        "test_stock.py": """
            import os, sys, stock
            def test_adds(): stock.add(1)
            def test_unrelated(): pass
            def test_counts(): assert stock.count() == 1
            def test_writes(): open("made.txt", "w").close()
            def test_reads(): assert os.path.exists("made.txt")
            def test_notices_probes(): assert stock.count.__code__.co_names == ("len", "ITEMS")
            def test_exits(): os._exit(3)
            def test_last(): pass
        """,
    }
    found = traced(tmp_path, files)
    assert {test.method: test.after for test in found.tests.values() if test.after} == {
        "test_counts": ["test_stock#test_adds"],
        "test_reads": ["test_stock#test_writes"],
    }
    assert found["test_notices_probes"].outcome == found["test_last"].outcome == "passed"
    assert found["test_notices_probes"].reason.startswith("It fails only when traced")
    assert (found["test_exits"].outcome, found["test_exits"].reason) == ("failed", "It ended the Python process.")


def test_a_test_that_fails_once_is_flaky(tmp_path):
    # Each run has a new copy, so only the folder above the runs can remember one.
    text = f"""
        import os
        def test_lucky():
            first = not os.path.exists({str(tmp_path / "seen")!r})
            open({str(tmp_path / "seen")!r}, "w").close()
            assert not first
    """
    project = read_python_project(python_project(tmp_path / "p", {"test_luck.py": text}))
    (test,) = trace_python(project, tmp_path / "scratch", sandbox=False)[0].tests
    assert (test.outcome, test.flaky) == ("passed", True)


def test_a_hanging_test_costs_only_itself(tmp_path):
    text = "import time\ndef test_hangs(): time.sleep(600)\ndef test_next(): pass"
    found = traced(tmp_path, {"test_slow.py": text}, timeout=4)
    assert (found["test_hangs"].outcome, found["test_hangs"].reason) == ("failed", "It did not finish in 4 s.")
    assert found["test_next"].outcome == "passed"


def test_declared_libraries_are_installed_and_ours_are_not_visible(tmp_path):
    files = {
        "requirements.txt": "six",
        "a/tests/test_same.py": "import six\ndef test_six(): assert six.PY3",
        "b/tests/test_same.py": "import importlib.util as u\ndef test_ours(): assert not u.find_spec('skeletrans')",
    }
    assert [test.outcome for test in traced(tmp_path, files).tests.values()] == ["passed", "passed"]


def test_a_broken_conftest_fails_the_tests_with_its_error(tmp_path):
    found = traced(tmp_path, {"conftest.py": "raise KeyError('setting')", "test_a.py": "def test_a(): pass"})
    assert found["test_a"].outcome == "failed"
    assert "KeyError: 'setting'" in found["test_a"].reason


def test_the_command(tmp_path, capsys):
    files = {"m.py": "def f(): return 1\ndef g(): pass", "test.py": "import m\ndef test_f(): assert m.f()"}
    root, out = python_project(tmp_path / "p", files), tmp_path / "trace.json"
    assert main(["trace", str(root), "-o", str(out), *["--no-sandbox"] * (not SANDBOX)]) == 0
    assert "1 passed, 0 failed, 0 disabled. The passing ones reach 1 of 2 functions." in capsys.readouterr().out
    assert json.loads(out.read_text())["tests"][0]["units"] == ["m#f", "test#test_f"]


@pytest.mark.parametrize(
    ("values", "expected"),
    [
        ([2**63 - 1, -(2**63)], "int"),
        ([2**63, True], "big | bool"),
        ([[]], "list[Never]"),
        ([[], [1], ["a"]], "list[int | str]"),
        ([[*range(900), 2**64]], "list[big | int]"),
        ([{"a": [1]}], "dict[str, list[int]]"),
        ([(1, "a"), (None, "b")], "tuple[None | int, str]"),
        ([(1, 2), (1, 2, 3), ()], "tuple[int, ...]"),
        ([[[[[[1]]]]]], "list[list[list[list[object]]]]"),
        ([iter([]), (each for each in ()), len, int, ast], "Iterator | function | module | type"),
        ([json.JSONDecoder(), range(1)], "json.JSONDecoder | range"),
    ],
)
def test_annotations(values, expected):
    assert annotation(map(shape_of, values)) == expected


_VALUES = st.recursive(
    st.none() | st.integers() | st.text(max_size=1),
    lambda inner: st.lists(inner, max_size=3) | st.lists(inner, max_size=6).map(tuple),
    max_leaves=8,
)


@settings(max_examples=80, derandomize=True, deadline=None)
@given(st.lists(_VALUES, min_size=1, max_size=4))
def test_an_annotation_is_an_expression_that_ignores_order_and_repeats(values):
    text = annotation(map(shape_of, values))
    assert ast.unparse(ast.parse(text)) == text == annotation(map(shape_of, [*reversed(values), *values]))
