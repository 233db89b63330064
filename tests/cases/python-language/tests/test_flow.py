import contextlib
import functools
import operator

import pytest
from language import flow


def test_module_state():
    assert flow.bump() + 1 == flow.bump()
    assert flow.TABLE == {"a": 0, "b": 1, "c": 2}
    assert [flow.HANDLERS[name](4) for name in sorted(flow.HANDLERS)] == [8, -4]


def test_loops():
    assert flow.first_even([1, 4, 6]) == 4
    assert flow.first_even([1]) is None
    assert flow.previous_items("abc") == ["a", "b"]
    assert flow.breadth_first({1: [2, 3], 2: [4, 1]}, 1) == [1, 2, 3, 4]


@pytest.mark.parametrize("value", [b" 12", ["1", "2 "], ("12",), "12\n", 12])
def test_variable_that_changes_its_type(value):
    assert flow.normalise(value) == "12"
    assert flow.digits(12) == [1, 2]


def test_local_functions():
    assert flow.depth([[], [[]]]) == 2
    assert flow.parity(7) == "odd"


def test_cache():
    assert flow.fibonacci(80) == 23416728348467685


def test_functions_as_values():
    functions = [flow.square, functools.partial(operator.add, 3), lambda value: value // 2, abs]
    assert flow.apply_all(functions, -3) == 6


def test_list_that_is_filled_elsewhere():
    values = []
    flow.fill(values, 3)
    assert values == [2, 1, 0]


def test_match():
    assert [flow.classify(each) for each in (1, [7, 8, 9], "a", 2.5, [1])] == [
        "bit",
        "7 and 2 more",
        "A",
        "other",
        "other",
    ]


def test_context_managers(log):
    with flow.logged(log) as size:
        assert size == 2
        raise KeyError("lost")
    assert log == ["made", "in", "caught", "out"]
    with flow.Guard() as guard:
        int("x")
    assert guard.seen == "ValueError"
    with contextlib.suppress(KeyError):
        log.append({"a": "b"}["c"])
    assert len(log) == 4


def test_ints_and_floats():
    assert flow.mean([1, 2]) == 1.5
    assert (str(flow.total([1, 2])), str(flow.total([0.5, 0.5]))) == ("3", "1.0")


def test_decorator():
    assert flow.difference(5, second=2) == 3
    with pytest.raises(ValueError):
        flow.difference(0)


def test_function_value_with_keywords():
    log = []
    difference = flow.traced(flow.difference, log)
    assert [difference(5), difference(5, second=3), difference(5, 4)] == [4, 2, 1]
    assert log == [1, 1, 2]


def test_spread_into_a_library():
    assert flow.common([[1, 2], [2, 3]]) == {2}
    assert max(*[3, 9, 4]) == 9


def test_join_refuses_none():
    parts = ["a", None]
    try:
        text = ",".join(parts)
    except TypeError:
        text = "refused"
    assert text == "refused"


def test_code_for_another_interpreter_is_dropped():
    assert flow.to_text(1) == "1"
