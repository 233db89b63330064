"""Input near the stated limits is translated, and input past them is refused."""

import pytest
from java_projects import write_files
from translations import command, failures, translate

from skeletrans.core.limits import JAVA_NESTING, PYTHON_NESTING, SOURCE_FILE_BYTES


def java_sum(terms):
    return {"Sum.java": f"class Sum {{ static int of(int x) {{ return {' + '.join('x' * terms)}; }} }}"}


def python_sum(terms):
    return {"sum.py": f"def of(x):\n    return {' + '.join('x' * terms)}\n"}


def test_an_expression_of_5000_terms(tmp_path):
    test = """import org.junit.jupiter.api.*;
    class SumTest { @Test void adds() { Assertions.assertEquals(5000, Sum.of(1)); } }"""
    source = write_files(tmp_path / "sum", java_sum(5000) | {"SumTest.java": test})
    result = translate(source, tmp_path / "out")
    assert (failures(result), result.summary.passed) == ([], 1)


@pytest.mark.parametrize(
    ("files", "message"),
    [
        (java_sum(20 * JAVA_NESTING), "Sum.java nests deeper than the limit of 10,000 levels"),
        (python_sum(PYTHON_NESTING), "sum.py nests deeper than the limit of 1,000 levels"),
        (python_sum(100_000), "sum.py nests deeper than the limit of 1,000 levels"),
        ({"Big.java": b" " * (SOURCE_FILE_BYTES + 1)}, "Big.java is over the limit of 16 MB"),
        ({"big.py": b" " * (SOURCE_FILE_BYTES + 1)}, "big.py is over the limit of 16 MB"),
    ],
    ids=["deep Java", "deep Python", "too deep for CPython", "large Java", "large Python"],
)
def test_past_a_limit_the_file_is_named_and_nothing_is_written(files, message, tmp_path):
    finished = command("translate", write_files(tmp_path / "source", files), "-o", tmp_path / "out")
    assert (finished.returncode, message in finished.stderr) == (2, True), finished.stderr
    assert not (tmp_path / "out").exists()
