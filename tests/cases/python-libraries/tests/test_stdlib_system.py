import argparse
import calendar
import datetime
import os
import platform
import sys
import types
import uuid
from decimal import Decimal

import pytest

PY2 = sys.version_info.major == 2
PY3 = sys.version_info[0] == 3
MODERN = sys.version_info >= (3, 6)
WINDOWS = sys.platform.startswith("win") or os.name == "nt" or platform.system() == "Windows"


def test_the_interpreter():
    assert [PY2, PY3, MODERN, WINDOWS] == [False, True, True, False]
    assert [sys.version_info[:2] < (3, 0), sys.version < "3"] == [False, False]
    assert str(sys.version_info.major + sys.version_info[0]) == "6"


def test_views():
    prices = {"a": 1}
    view = types.MappingProxyType(prices)
    prices["b"] = 2
    assert [view["b"], len(view)] == [2, 2]
    with pytest.raises(TypeError):
        view["c"] = 3
    part = memoryview(b"abc")[1:]
    assert [part.tobytes(), bytes(part)] == [b"bc", b"bc"]
    assert [part[0], len(part)] == [98, 2]
    assert not isinstance(part, bytes)


def test_times_by_keyword():
    unit = "hours"
    assert str(datetime.timedelta(**{unit: 1.5})) == "1:30:00"
    changes = {"day": 3, "minute": 4}
    assert str(datetime.datetime(2020, 1, 2).replace(**changes)) == "2020-01-03 00:04:00"
    assert [calendar.month_abbr[2], calendar.day_name[0], str(datetime.timedelta.max)] == [
        "Feb",
        "Monday",
        "999999999 days, 23:59:59.999999",
    ]
    assert uuid.uuid1().version == 1


def test_roots_of_decimals():
    assert [str(Decimal(text).sqrt()) for text in ("2", "4.00", "100", "0.0001", "1E+3", "0.250")] == [
        "1.414213562373095048801688724",
        "2.0",
        "10",
        "0.01",
        "31.62277660168379331998893544",
        "0.50",
    ]
    assert str(Decimal("2.5").to_integral_value()) == "2"


def test_exclusive_options():
    parser = argparse.ArgumentParser(prog="tool", formatter_class=argparse.RawTextHelpFormatter)
    group = parser.add_mutually_exclusive_group(required=True)
    group.add_argument("-a", action="store_true")
    group.add_argument("-b", type=int)
    assert parser.format_usage() == "usage: tool [-h] (-a | -b B)\n"
    assert parser.parse_args(["-b", "1"]).b == 1
    with pytest.raises(SystemExit):
        parser.parse_args(["-a", "-b", "1"])
    with pytest.raises(SystemExit):
        parser.parse_args([])
