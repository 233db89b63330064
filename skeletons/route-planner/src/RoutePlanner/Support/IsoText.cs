using System;
using System.Globalization;

namespace RoutePlannerSupport;

/// <summary>Dates, times and durations in ISO 8601, leaving out the parts that are zero.</summary>
public static class IsoText
{
    public static string? Of(object? value) => value switch
    {
        DateOnly date => date.ToString("yyyy-MM-dd", CultureInfo.InvariantCulture),
        TimeOnly time =>
            time.Ticks % TimeSpan.TicksPerMinute == 0
                ? time.ToString("HH:mm", CultureInfo.InvariantCulture)
                : WithSeconds(time),
        DateTime both => $"{Of(DateOnly.FromDateTime(both))}T{Of(TimeOnly.FromDateTime(both))}",
        DateTimeOffset { UtcDateTime: var utc } =>
            $"{Of(DateOnly.FromDateTime(utc))}T{WithSeconds(TimeOnly.FromDateTime(utc))}Z",
        TimeSpan duration => OfDuration(duration),
        _ => null,
    };

    private static string WithSeconds(TimeOnly time)
    {
        long fraction = time.Ticks % TimeSpan.TicksPerSecond;
        string digits = fraction == 0 ? ""
            : fraction % 10_000 == 0 ? ".fff"
            : fraction % 10 == 0 ? ".ffffff"
            : ".fffffff00";
        return time.ToString("HH:mm:ss" + digits, CultureInfo.InvariantCulture);
    }

    private static string OfDuration(TimeSpan duration)
    {
        decimal seconds = (decimal)(duration.Ticks % TimeSpan.TicksPerMinute) / TimeSpan.TicksPerSecond;
        return duration == TimeSpan.Zero
            ? "PT0S"
            : $"PT{Part(duration.Ticks / TimeSpan.TicksPerHour, 'H')}{Part(duration.Minutes, 'M')}{Part(seconds, 'S')}";

        static string Part(decimal amount, char unit) =>
            amount == 0 ? "" : amount.ToString("0.#######", CultureInfo.InvariantCulture) + unit;
    }
}
