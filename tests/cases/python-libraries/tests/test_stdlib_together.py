import argparse
import collections
import copy
import csv
import dataclasses
import datetime
import io
import json
import logging
import math
import random
import re
import sys
import time
from decimal import Decimal

WORD = re.compile(r"(\w+)=(\w+)", re.I | re.U)
LOG = logging.getLogger(__name__)
LOG.addHandler(logging.NullHandler())


@dataclasses.dataclass
class Order:
    lines: list
    placed: datetime.date


class Note:
    def __init__(self, text):
        self.text = text

    def __deepcopy__(self, memo):
        return Note(self.text + "!")


def shout(found):
    return found.group(1).upper()


def settings(text):
    return {key: int(value) for key, value in WORD.findall(text)}


def dump(rows, file=None):
    file = file or sys.stdout
    for row in rows:
        file.write(row + "\n")


def test_matches_as_programs_use_them():
    assert settings("a=1 b=2") == {"a": 1, "b": 2}
    assert WORD.sub(shout, "a=1 b=2") == "A B"
    key, value = WORD.match("a=1").groups()
    assert key + value == "a1"
    assert dict(WORD.findall("a=1")) == {"a": "1"}
    assert [part for part in re.split(r"(,)|;", "a,b;") if part] == ["a", ",", "b"]
    assert "".join(re.findall(r"[a-z]", "a1b")).upper() == "AB"
    assert isinstance(WORD, re.Pattern)
    assert [name for pattern, name in [(r"\d", "digit"), (r"\s", "space")] if re.search(pattern, "a 1")] == [
        "digit",
        "space",
    ]


def test_json_as_programs_use_it():
    data = json.loads('{"items": [{"name": "a", "count": 2}, {"name": "b", "count": 3}]}')
    assert sum(item["count"] for item in data["items"]) == 5
    assert [item.get("name").upper() for item in data["items"]] == ["A", "B"]
    assert json.loads('{"b": 1, "a": 2}', object_hook=sorted) == ["a", "b"]
    assert json.dumps(collections.OrderedDict(b=1, a=2)) == '{"b": 1, "a": 2}'
    assert json.dumps([datetime.date(2020, 1, 2)], default=lambda day: day.isoformat()) == '["2020-01-02"]'


def test_files_as_arguments():
    out = io.StringIO()
    dump(["a", "b"], out)
    dump([])
    out.seek(0)
    assert [line.rstrip() for line in out] == ["a", "b"]
    assert [dict(zip(("a", "b"), row, strict=True)) for row in csv.reader(io.StringIO("1,2"))] == [{"a": "1", "b": "2"}]
    LOG.error("ignored %s", out)


def test_copies_of_library_and_own_values():
    order = Order([Note("a")], datetime.date(2020, 1, 2))
    twin = copy.deepcopy(order)
    assert [twin.lines[0].text, str(twin.placed)] == ["a!", "2020-01-02"]
    counts = collections.defaultdict(list)
    counts["a"].append(1)
    other = copy.deepcopy(counts)
    other["a"].append(2)
    other["b"].append(3)
    assert [dict(counts), dict(other)] == [{"a": [1]}, {"a": [1, 2], "b": [3]}]
    queue = collections.deque([[1]])
    copy.copy(queue).append([2])
    copy.copy(queue)[0].append(2)
    assert list(queue) == [[1, 2]]
    data = bytearray(b"a")
    copy.copy(data).append(98)
    assert bytes(data) == b"a"


def test_numbers_among_builtins():
    assert str(sum([Decimal("0.1"), Decimal("0.2")])) == "0.3"
    assert str(max(Decimal("0.1"), Decimal("0.2"))) == "0.2"
    assert int(Decimal("-2.7")) == -2
    assert math.ceil(math.log(2**128, 57)) == 22
    assert list(map(math.sqrt, [4, 9])) == [2.0, 3.0]
    assert "".join(random.Random(1).choice("abc") for _ in range(2)) == "aa"
    assert "{:%Y} {:.1f}".format(datetime.date(2020, 1, 2), Decimal("0.25")) == "2020 0.2"


def test_dates_as_keys():
    days = {datetime.date(2020, 1, 2): "a"}
    assert days[datetime.datetime(2020, 1, 2, 3).date()] == "a"
    assert str(sum([datetime.timedelta(1), datetime.timedelta(hours=1)], datetime.timedelta())) == "1 day, 1:00:00"
    assert str(datetime.datetime(*time.gmtime(0)[:6])) == "1970-01-01 00:00:00"


def test_a_namespace():
    options = argparse.Namespace(width=2)
    options.name = "a"
    assert options.name * options.width == "aa"
