using System;
using System.Globalization;

namespace LendingLibrarySupport;

/// <summary>A unit of the clock or the calendar.</summary>
[JavaName("java.time.temporal.ChronoUnit")]
public sealed class ChronoUnit : Enumeration
{
    public static readonly ChronoUnit Nanos = new("NANOS", 0, 1);
    public static readonly ChronoUnit Micros = new("MICROS", 1, 1_000);
    public static readonly ChronoUnit Millis = new("MILLIS", 2, 1_000_000);
    public static readonly ChronoUnit Seconds = new("SECONDS", 3, 1_000_000_000);
    public static readonly ChronoUnit Minutes = new("MINUTES", 4, 60_000_000_000);
    public static readonly ChronoUnit Hours = new("HOURS", 5, 3_600_000_000_000);
    public static readonly ChronoUnit Days = new("DAYS", 7, 86_400_000_000_000);
    public static readonly ChronoUnit Weeks = new("WEEKS", 8, 604_800_000_000_000);
    public static readonly ChronoUnit Months = new("MONTHS", 9, 2_629_746_000_000_000, 1);
    public static readonly ChronoUnit Years = new("YEARS", 10, 31_556_952_000_000_000, 12);

    private readonly long _nanoseconds;

    private ChronoUnit(string name, int ordinal, long nanoseconds, int months = 0) : base(name, ordinal) =>
        (_nanoseconds, MonthCount) = (nanoseconds, months);

    public int MonthCount { get; }

    public bool IsDateBased => Ordinal >= Days.Ordinal;

    public TimeSpan Times(long amount) => new(checked((long)((Int128)amount * _nanoseconds / 100)));

    /// <summary>The number of whole units from one date or time to another.</summary>
    public long Between(object? start, object? end)
    {
        end = IsDateBased && start is ZonedTime first && end is ZonedTime last
            ? ZonedTime.Of(last.ToInstant(), first.Zone)
            : end;
        DateTime from = Dates.Local(start);
        DateTime to = Dates.Local(end);
        if (MonthCount == 0)
        {
            return checked((long)((Int128)(IsDateBased ? to - from : Dates.Between(start, end))
                .Ticks * 100 / _nanoseconds));
        }

        int months = ((to.Year - from.Year) * 12) + to.Month - from.Month;
        int withinMonth = Math.Sign((to.Day, to.TimeOfDay).CompareTo((from.Day, from.TimeOfDay)));
        return (withinMonth == -Math.Sign(months) ? months + withinMonth : months) / MonthCount;
    }

    public override string ToString() => Name[0] + Name[1..].ToLowerInvariant();
}

/// <summary>A month of the year.</summary>
[JavaName("java.time.Month")]
public sealed class Month : Enumeration
{
    public static readonly Month January = new("JANUARY", 0);
    public static readonly Month February = new("FEBRUARY", 1);
    public static readonly Month March = new("MARCH", 2);
    public static readonly Month April = new("APRIL", 3);
    public static readonly Month May = new("MAY", 4);
    public static readonly Month June = new("JUNE", 5);
    public static readonly Month July = new("JULY", 6);
    public static readonly Month August = new("AUGUST", 7);
    public static readonly Month September = new("SEPTEMBER", 8);
    public static readonly Month October = new("OCTOBER", 9);
    public static readonly Month November = new("NOVEMBER", 10);
    public static readonly Month December = new("DECEMBER", 11);

    private Month(string name, int ordinal) : base(name, ordinal)
    {
    }

    public static Month[] Values() =>
        [January, February, March, April, May, June, July, August, September, October, November, December];

    public static Month ValueOf(string name) => Enums.ValueOf<Month>(name);

    public static Month Of(int number) =>
        number is >= 1 and <= 12
            ? Values()[number - 1]
            : throw new DateTimeException($"Invalid value for MonthOfYear: {number}");

    public int GetValue() => Ordinal + 1;

    public int Length(bool leapYear) => DateTime.DaysInMonth(leapYear ? 2000 : 2001, GetValue());

    public Month Plus(long months) => Values()[(Ordinal + (months % 12) + 12) % 12];

    public Month Minus(long months) => Plus(-(months % 12));
}

/// <summary>A stretch of the calendar in years, months and days.</summary>
[JavaName("java.time.Period")]
public sealed record Period(int Years = 0, int Months = 0, int Days = 0)
{
    public static Period Between(DateOnly? start, DateOnly? end)
    {
        int months = (int)ChronoUnit.Months.Between(start, end);
        (DateOnly from, DateOnly to) = (start.Unbox(), end.Unbox());
        int days = to >= from
            ? to.DayNumber - from.AddMonths(months).DayNumber
            : to.Day - from.Day - (to.Day > from.Day ? Dates.LengthOfMonth(to) : 0);
        return new Period(months / 12, months % 12, days);
    }

    public long ToTotalMonths() => (Years * 12L) + Months;

    public bool IsZero() => this == new Period();

    public bool IsNegative() => Years < 0 || Months < 0 || Days < 0;

    public Period Negated() => new(-Years, -Months, -Days);

    public override string ToString() => IsZero()
        ? "P0D"
        : string.Create(CultureInfo.InvariantCulture, $"P{Years:0Y;-0Y;''}{Months:0M;-0M;''}{Days:0D;-0D;''}");
}
