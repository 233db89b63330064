import copy
import csv
import io
import json

import pytest


class Shelf:
    def __init__(self, books):
        self.books = books

    def copy(self):
        return copy.copy(self)


def test_reading_json():
    data = json.loads(' {"a": [1, 2.0, 1e2, null, true], "b": "\\ud83d\\ude00\\n\\/", "c": 12345678901234567890123} ')
    assert repr(data) == "{'a': [1, 2.0, 100.0, None, True], 'b': '😀\\n/', 'c': 12345678901234567890123}"
    assert data["a"][0] + 1 == 2
    assert json.load(io.StringIO("[]")) == []


def json_error(text):
    with pytest.raises(json.JSONDecodeError) as caught:
        json.loads(text)
    return str(caught.value)


def test_invalid_json():
    assert json_error("") == "Expecting value: line 1 column 1 (char 0)"
    assert json_error('{"a": 1,\n}') == "Expecting property name enclosed in double quotes: line 2 column 1 (char 9)"
    assert json_error("[1 2]") == "Expecting ',' delimiter: line 1 column 4 (char 3)"
    assert json_error('"abc') == "Unterminated string starting at: line 1 column 1 (char 0)"
    assert json_error("01") == "Extra data: line 1 column 2 (char 1)"


def test_writing_json():
    assert (
        json.dumps({"b": [1, 2.0, None, True], "a": ("é\x7f😀", '"\n')})
        == '{"b": [1, 2.0, null, true], "a": ["\\u00e9\\u007f\\ud83d\\ude00", "\\"\\n"]}'
    )
    assert (
        json.dumps({"b": {}, "a": [1, [2]]}, indent=2, sort_keys=True)
        == '{\n  "a": [\n    1,\n    [\n      2\n    ]\n  ],\n  "b": {}\n}'
    )
    assert json.dumps({1: "é"}, ensure_ascii=False, separators=(",", ":")) == '{"1":"é"}'
    assert json.dumps([1e22, float("nan"), 2**70]) == "[1e+22, NaN, 1180591620717411303424]"
    assert json.dumps({"a": {1}}, default=str) == '{"a": "{1}"}'
    with pytest.raises(TypeError):
        json.dumps({1})


def test_reading_csv():
    assert list(csv.reader(io.StringIO('a,"b ""c""\nd",\r\n\n"e"f, g\n'))) == [["a", 'b "c"\nd', ""], [], ["ef", " g"]]
    assert list(
        csv.reader(["a; 'b;c';d\\;e"], delimiter=";", quotechar="'", skipinitialspace=True, escapechar="\\")
    ) == [["a", "b;c", "d;e"]]
    rows = csv.reader(["a,b", "1,2"])
    assert next(rows) == ["a", "b"]
    assert list(rows) == [["1", "2"]]
    assert rows.line_num == 2
    assert list(csv.DictReader(["a,b", "", "1"])) == [{"a": "1", "b": None}]
    with pytest.raises(csv.Error):
        list(csv.reader(['"a"b'], strict=True))


def test_writing_csv():
    out = io.StringIO()
    writer = csv.writer(out)
    writer.writerow(["a,b", 'c"', None, 1.5, "d\ne"])
    writer.writerows([[""], ["x", ""]])
    csv.writer(out, quoting=csv.QUOTE_NONNUMERIC, lineterminator="\n").writerow(["a", 1])
    named = csv.DictWriter(out, fieldnames=["a", "b"], delimiter="\t")
    named.writeheader()
    named.writerow({"b": 2})
    assert out.getvalue() == '"a,b","c""",,1.5,"d\ne"\r\n""\r\nx,\r\n"a",1\na\tb\r\n\t2\r\n'
    with pytest.raises(ValueError):
        named.writerow({"c": 2})


def test_copies():
    row = [1]
    shelf = Shelf([row, row])
    deep, shallow = copy.deepcopy(shelf), shelf.copy()
    row.append(2)
    assert deep.books == [[1], [1]]
    assert deep.books[0] is deep.books[1]
    assert shallow.books is shelf.books
    assert not (shallow is shelf)
    assert copy.deepcopy({"a": (1, [2])}) == {"a": (1, [2])}
