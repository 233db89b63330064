import calendar
import time
from datetime import date, datetime, timedelta, timezone

import pytest


def test_lengths_of_time():
    assert str(timedelta(hours=-1.5)) == "-1 day, 22:30:00"
    assert repr(timedelta(weeks=1, milliseconds=1.5)) == "datetime.timedelta(days=7, microseconds=1500)"
    assert str(timedelta(days=1, seconds=0.25) * 2) == "2 days, 0:00:00.500000"
    assert timedelta(minutes=-1).total_seconds() == -60.0
    assert timedelta(days=1) / timedelta(hours=16) == 1.5
    assert timedelta(days=1) // timedelta(hours=16) == 1
    assert not bool(timedelta(0))


def test_dates():
    day = date(2024, 2, 29)
    assert str(day + timedelta(days=366)) == "2025-03-01"
    assert (day - date(2023, 12, 31)).days == 60
    assert [day.weekday(), day.isoweekday(), day.toordinal()] == [3, 4, 738945]
    assert (
        repr(sorted([day, date.fromisoformat("1999-01-02")]))
        == "[datetime.date(1999, 1, 2), datetime.date(2024, 2, 29)]"
    )
    assert not (day == datetime(2024, 2, 29))
    assert calendar.monthrange(2023, 2) == (2, 28)
    with pytest.raises(ValueError):
        day.replace(year=2023)
    with pytest.raises(OverflowError):
        date.max + timedelta(1)


def test_moments():
    moment = datetime(2021, 1, 3, 4, 5, 0, 60)
    assert [str(moment), moment.isoformat(timespec="minutes"), repr(moment.replace(microsecond=0))] == [
        "2021-01-03 04:05:00.000060",
        "2021-01-03T04:05",
        "datetime.datetime(2021, 1, 3, 4, 5)",
    ]
    assert str(moment - timedelta(hours=5)) == "2021-01-02 23:05:00.000060"
    assert str(moment - datetime(2021, 1, 1)) == "2 days, 4:05:00.000060"
    assert str(datetime.combine(date(2000, 1, 1), moment.time())) == "2000-01-01 04:05:00.000060"
    assert isinstance(moment, date)


def test_zones():
    moment = datetime.fromisoformat("2021-01-03T04:05:06.5+05:30")
    assert moment.timestamp() == 1609626906.5
    assert (
        repr(moment.astimezone(timezone.utc))
        == "datetime.datetime(2021, 1, 2, 22, 35, 6, 500000, tzinfo=datetime.timezone.utc)"
    )
    assert moment == datetime.fromtimestamp(moment.timestamp(), timezone(timedelta(hours=-8)))
    assert moment.strftime("%z %Z") == "+0530 UTC+05:30"
    assert str(datetime.utcfromtimestamp(-1.5)) == "1969-12-31 23:59:58.500000"
    with pytest.raises(TypeError):
        moment - moment.replace(tzinfo=None)


def test_formats():
    moment = datetime(2021, 1, 3, 0, 5, 6)
    assert moment.strftime("%a %A %b %B %d %-d %j %I%p %y %f %%") == "Sun Sunday Jan January 03 3 003 12AM 21 000000 %"
    assert moment.strftime("%U %W %V %G %w|%c|%x") == "01 00 53 2020 0|Sun Jan  3 00:05:06 2021|01/03/21"
    assert f"{moment:%H:%M} {moment.date()}" == "00:05 2021-01-03"
    assert str(datetime.strptime("3  march 69, 12:5 AM", "%d %B %y, %I:%M %p")) == "1969-03-03 00:05:00"
    assert str(datetime.strptime("20210103T040506.7-0100", "%Y%m%dT%H%M%S.%f%z")) == "2021-01-03 04:05:06.700000-01:00"
    with pytest.raises(ValueError):
        datetime.strptime("2021-02-30", "%Y-%m-%d")
    with pytest.raises(ValueError):
        datetime.strptime("2021 x", "%Y")


def test_clocks():
    fields = time.gmtime(86400 * 59 + 61)
    assert fields[:6] == (1970, 3, 1, 0, 1, 1)
    assert [fields.tm_yday, fields.tm_wday, calendar.timegm(fields)] == [60, 6, 5097661]
    assert time.strftime("%F %T", fields) == "1970-03-01 00:01:01"
    before = time.time()
    time.sleep(0.02)
    assert time.time() - before > 0.01
