import pytest


def test_conversions():
    assert [int(" -1_0 "), int("ff", 16), int(-2.9), int(True)] == [-10, 255, -2, 1]
    assert float("1e3") + float(2) == 1002
    assert (bin(-5), hex(255), oct(8), chr(97), ord("a")) == ("-0b101", "0xff", "0o10", "a", 97)
    with pytest.raises(ValueError, match="invalid literal for int"):
        int("1.5")


def test_arithmetic():
    assert (divmod(-7, 2), pow(3, 200, 7), abs(-3), (255).bit_length()) == ((-4, 1), 2, 3, 8)
    assert [round(2.5), round(3.5), round(1250, -2)] == [2, 4, 1200]
    assert round(2.675, 2) == 2.67
    assert repr(max(1, 0.5)) + repr(min(3, 2, 4)) == "12"


def test_a_length_is_no_32_bit_number():
    size = len("abc") + 1
    assert (len("abc") + 1) * 1_000_000_000 == 4_000_000_000
    assert [len("abc") & 1, abs(len("a")), "x"] == [1, 1, "x"]
    assert size * size == 16


def test_reductions():
    assert sum([1, 2], 10) + sum(word == "a" for word in "aba") == 15
    assert sum([0.5, 1]) == 1.5
    assert sum([[1], [2]], []) == [1, 2]  # noqa: RUF017
    assert any([0, "", 3]) and not all(["a", ""])
    assert max(["bb", "aa", "c"], key=len) == "bb"
    assert min([], default=None) is None


def test_iterators():
    assert list(enumerate("ab", 1)) == [(1, "a"), (2, "b")]
    assert list(zip("ab", range(5), strict=False)) == [("a", 0), ("b", 1)]
    assert list(map(pow, [2, 3], [3, 2])) == [8, 9]
    assert list(filter(None, ["", "a"])) + list(reversed("xy")) == ["a", "y", "x"]
    letters = iter("ab")
    assert [next(letters), next(letters), next(letters, "end")] == ["a", "b", "end"]
    with pytest.raises(StopIteration):
        next(letters)


def test_lists():
    items = [3, 1, 2]
    items.insert(-1, 9)
    items.extend(range(2))
    items.remove(1)
    items[::2] = [7, 7, 7]
    del items[-1]
    items.sort(reverse=True)
    assert items + [0] * 2 == [9, 7, 7, 0, 0, 0]
    assert (items.pop(0), items.index(0), items.count(7)) == (9, 2, 2)
    assert [1, 2] < [1, 3] and (1, 2) != [1, 2]


def test_ranges():
    steps = range(10, 0, -3)
    assert (list(steps), len(steps), steps[-1], 4 in steps, list(steps[1:3])) == ([10, 7, 4, 1], 4, 1, True, [7, 4])


def test_dicts():
    ages = dict([("a", 1)], b=2)
    ages.update(c=3)
    ages.setdefault("a", 9)
    assert ages | {"a": 0} == {"a": 0, "b": 2, "c": 3}
    assert (ages.pop("b"), ages.pop("b", None), ages.get("z", -1)) == (2, None, -1)
    assert ("a", 1) in ages.items()
    assert ages.keys() & {"c", "d"} == {"c"}
    assert dict(pair.split("=") for pair in ["k=v"]) == {"k": "v"}
    with pytest.raises(KeyError, match="'z'"):
        del ages["z"]


def test_a_number_is_one_key_in_all_its_forms():
    names = {1: "int", "other": "text"}
    names[1.0] = "float"
    assert repr(names) == "{1: 'float', 'other': 'text'}"


def test_sets():
    seen = {1, 2}
    seen |= {3}
    seen.discard(9)
    assert (seen - {1}, seen ^ {3, 4}, seen.union([5], [6])) == ({2, 3}, {1, 2, 4}, {1, 2, 3, 5, 6})
    assert {1} < seen and not {9} < seen and not {9} >= seen
    assert {frozenset("ab"): 1}[frozenset("ba")] == 1
    assert repr(frozenset([1])) == "frozenset({1})"


def test_mixed_values():
    values = ["ab", [1], (2, 3)]
    assert [len(each) for each in values] == [2, 1, 2]
    assert [each * 2 for each in values] == ["abab", [1, 1], (2, 3, 2, 3)]
    assert [type(each).__name__ for each in values] == ["str", "list", "tuple"]
    with pytest.raises(TypeError):
        sorted(values)


def test_exceptions():
    error = ValueError("bad", 3)
    assert (str(error), error.args, repr(KeyError("k"))) == ("('bad', 3)", ("bad", 3), "KeyError('k')")
    with pytest.raises(FileNotFoundError) as caught:
        raise OSError(2, "gone")
    assert caught.value.errno == 2


def test_views_of_a_dict_are_live():
    ages = {"a": 1}
    names, items = ages.keys(), ages.items()
    ages["b"] = 2
    assert f"{names} {ages.values()}" == "dict_keys(['a', 'b']) dict_values([1, 2])"
    assert str(items) == "dict_items([('a', 1), ('b', 2)])"


class Shelf:
    def __init__(self, books):
        self.books = books

    def __getitem__(self, where):
        return self.books[where]


def test_a_slice_as_a_value():
    assert Shelf(["a", "b", "c"])[1:] == ["b", "c"]
    assert Shelf.__qualname__ == "Shelf"
    assert slice(None, -1, -1).indices(3) == (2, 2, -1)


def test_generators_end_cleanly():
    steps = []

    def numbers():
        try:
            yield 1
            yield 2
        finally:
            steps.append("closed")

    source = numbers()
    steps.append(str(next(source)))
    source.close()
    assert (steps, list(source)) == (["1", "closed"], [])


def test_abandoned_generators_do_not_pile_up():
    def naturals(start):
        while True:
            yield start
            start += 1

    assert sum(next(naturals(each)) for each in range(1500)) == 1124250
