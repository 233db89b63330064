using System;
using System.Collections.Generic;

namespace Support;

/// <summary>
/// A moment in a zone, read and set by numbered fields. Fields that are set may overflow into the next.
/// </summary>
[JavaName("java.util.Calendar")]
public class FieldCalendar : IComparable<FieldCalendar>
{
    public const int Year = 1;
    public const int Month = 2;
    public const int WeekOfYear = 3;
    public const int DayOfMonth = 5;
    public const int DayOfYear = 6;
    public const int DayOfWeek = 7;
    public const int AmPm = 9;
    public const int Hour = 10;
    public const int HourOfDay = 11;
    public const int Minute = 12;
    public const int Second = 13;
    public const int Millisecond = 14;

    private Dictionary<int, int> _pending = [];
    private ZonedTime _time;

    public FieldCalendar(Zone? zone = null) => _time = ZonedTime.Of(new Moment().ToInstant(), zone ?? Zone.Default);

    public FieldCalendar(int year, int month, int day, int hour = 0, int minute = 0, int second = 0) : this()
    {
        Clear();
        Set(year, month, day, hour, minute, second);
    }

    private ZonedTime Time
    {
        get
        {
            if (_pending.Count > 0)
            {
                var time = new TimeSpan(Field(DayOfMonth) - 1, Field(HourOfDay), Field(Minute), Field(Second),
                    Field(Millisecond));
                Time = ZonedTime.Of(new DateTime(Field(Year), 1, 1).AddMonths(Field(Month)) + time, _time.Zone);
            }

            return _time;
        }

        set => (_time, _pending) = (value, []);
    }

    public int Get(int field) => Read(Time.Local, field);

    public void Set(int field, int value)
    {
        (int target, int amount) = field switch
        {
            Year or Month or DayOfMonth or HourOfDay or Minute or Second or Millisecond => (field, value),
            Hour => (HourOfDay, value + (Field(HourOfDay) / 12 * 12)),
            AmPm => (HourOfDay, (Field(HourOfDay) % 12) + (12 * value)),
            DayOfYear => (DayOfMonth, Get(DayOfMonth) + value - Get(DayOfYear)),
            _ => throw Unsupported(field),
        };
        _pending = new(_pending) { [target] = amount };
    }

    public void Set(int year, int month, int day, int? hour = null, int? minute = null, int? second = null) =>
        _pending = new(_pending)
    {
        [Year] = year,
        [Month] = month,
        [DayOfMonth] = day,
        [HourOfDay] = hour ?? Field(HourOfDay),
        [Minute] = minute ?? Field(Minute),
        [Second] = second ?? Field(Second),
    };

    public void Add(int field, int amount) => Time = Dates.Plus(Time, amount, field switch
    {
        Year => ChronoUnit.Years,
        Month => ChronoUnit.Months,
        WeekOfYear => ChronoUnit.Weeks,
        DayOfMonth or DayOfYear or DayOfWeek => ChronoUnit.Days,
        Hour or HourOfDay => ChronoUnit.Hours,
        Minute => ChronoUnit.Minutes,
        Second => ChronoUnit.Seconds,
        Millisecond => ChronoUnit.Millis,
        _ => throw Unsupported(field),
    });

    public int GetActualMaximum(int field) =>
        field == DayOfMonth ? Dates.LengthOfMonth(Time) : throw Unsupported(field);

    public void Clear()
    {
        Time = ZonedTime.Of(new DateTime(1970, 1, 1), _time.Zone);
        Set(Year, 1970);
    }

    public DateTimeOffset ToInstant() => Time.ToInstant();

    public Moment GetTime() => Moment.From(ToInstant());

    public void SetTime(Moment moment) => Time = ZonedTime.Of(moment.ToInstant(), _time.Zone);

    public long GetTimeInMillis() => GetTime().GetTime();

    public void SetTimeInMillis(long milliseconds) => SetTime(new Moment(milliseconds));

    public Zone GetTimeZone() => _time.Zone;

    public void SetTimeZone(Zone zone) => _time = _pending.Count > 0 ? _time with { Zone = zone } : _time.InZone(zone);

    public bool Before(object other) => other is FieldCalendar calendar && CompareTo(calendar) < 0;

    public bool After(object other) => other is FieldCalendar calendar && CompareTo(calendar) > 0;

    public object Clone() => MemberwiseClone();

    public int CompareTo(FieldCalendar? other) => ToInstant().CompareTo(other!.ToInstant());

    public override bool Equals(object? other) => other is FieldCalendar calendar && calendar.Time == Time;

    public override int GetHashCode() => Time.GetHashCode();

    private static NotSupportedException Unsupported(int field) => new($"Calendar field {field}");

    private static int Read(DateTime local, int field) => field switch
    {
        Year => local.Year,
        Month => local.Month - 1,
        DayOfMonth => local.Day,
        DayOfYear => local.DayOfYear,
        DayOfWeek => (int)local.DayOfWeek + 1,
        AmPm => local.Hour / 12,
        Hour => local.Hour % 12,
        HourOfDay => local.Hour,
        Minute => local.Minute,
        Second => local.Second,
        Millisecond => local.Millisecond,
        _ => throw Unsupported(field),
    };

    private int Field(int field) => _pending.TryGetValue(field, out int value) ? value : Read(_time.Local, field);
}
