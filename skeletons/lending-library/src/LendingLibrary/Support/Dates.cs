using System;

namespace LendingLibrarySupport;

/// <summary>Makes dates and times, and moves them along the calendar.</summary>
public static class Dates
{
    public static DateOnly Of(int year, int month, int day) => Checked(() => new DateOnly(year, month, day));

    public static DateOnly Of(int year, Month month, int day) => Of(year, month.GetValue(), day);

    public static DateTime Of(int year, int month, int day, int hour, int minute, int second = 0, int nano = 0) =>
        new(Of(year, month, day), TimeOf(hour, minute, second, nano));

    public static DateTime Of(int year, Month month, int day, int hour, int minute, int second = 0, int nano = 0) =>
        Of(year, month.GetValue(), day, hour, minute, second, nano);

    public static DateTime Of(DateOnly? date, TimeOnly? time) => new(date.Unbox(), time.Unbox());

    public static TimeOnly TimeOf(int hour, int minute, int second = 0, int nano = 0) =>
        nano is >= 0 and < 1_000_000_000
            ? Checked(() => new TimeOnly(hour, minute, second)).Add(Durations.OfNanos(nano))
            : throw new DateTimeException($"Invalid value for NanoOfSecond: {nano}");

    /// <summary>The date and time on the clock: in UTC for an instant, and on the first day for a time alone.</summary>
    public static DateTime Local(object? value) => value switch
    {
        DateOnly date => date.ToDateTime(default),
        TimeOnly time => new DateTime(time.Ticks),
        DateTime both => both,
        DateTimeOffset instant => new DateTime(instant.UtcTicks),
        ZonedTime zoned => zoned.Local,
        _ =>
            throw (value is null ? new NullReferenceException() : new DateTimeException($"Not a date or time: {value}")),
    };

    public static TimeOnly TimeOf(object? value) => TimeOnly.FromDateTime(Local(value));

    public static int LengthOfMonth(object? value) => DateTime.DaysInMonth(Local(value).Year, Local(value).Month);

    /// <summary>A value of the same kind whose clock reading has been changed.</summary>
    public static T Change<T>(T value, Func<DateTime, DateTime> change)
    {
        DateTime local = Checked(() => change(Local(value)));
        return (T)(value switch
        {
            DateOnly => DateOnly.FromDateTime(local),
            TimeOnly => TimeOnly.FromDateTime(local),
            DateTimeOffset => new DateTimeOffset(local.Ticks, TimeSpan.Zero),
            ZonedTime zoned => zoned.WithLocal(local),
            _ => (object)local,
        });
    }

    public static T Plus<T>(T value, long amount, ChronoUnit unit) => (value, unit) switch
    {
        (DateOnly, { IsDateBased: false }) or (TimeOnly, { IsDateBased: true }) or (DateTimeOffset,
            { MonthCount: > 0 }) =>
            throw new DateTimeException($"Unsupported unit: {unit}"),
        (_, { MonthCount: > 0 }) =>
            Change(value, local => local.AddMonths(int.CreateSaturating(amount * unit.MonthCount))),
        (_, { IsDateBased: true }) => Change(value, local => local + unit.Times(amount)),
        _ => Plus(value, unit.Times(amount)),
    };

    public static T Plus<T>(T value, object? amount) => (value, amount.NotNull()) switch
    {
        (_, Period period) =>
            Plus(period.ToTotalMonths() == 0 ? value : Plus(value, period.ToTotalMonths(), ChronoUnit.Months),
                period.Days, ChronoUnit.Days),
        (TimeOnly time, TimeSpan duration) => (T)(object)time.Add(duration),
        (ZonedTime zoned, TimeSpan duration) => (T)(object)ZonedTime.Of(Plus(zoned.ToInstant(), duration), zoned.Zone),
        (not DateOnly, TimeSpan duration) => Change(value, local => local + duration),
        _ => throw new DateTimeException("Unsupported unit: Seconds"),
    };

    public static TimeSpan Between(object? start, object? end) => OnTimeLine(end) - OnTimeLine(start);

    private static DateTime OnTimeLine(object? value) => Local(value is ZonedTime zoned ? zoned.ToInstant() : value);

    private static T Checked<T>(Func<T> make)
    {
        try
        {
            return make();
        }
        catch (ArgumentOutOfRangeException failure)
        {
            throw new DateTimeException("Invalid date or time", failure);
        }
    }
}
