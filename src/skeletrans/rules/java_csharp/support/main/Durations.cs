using System;
using System.Globalization;
using System.Text.RegularExpressions;

namespace Support;

/// <summary>Makes and measures durations in whole units.</summary>
public static class Durations
{
    public static TimeSpan OfNanos(long nanoseconds) => new(nanoseconds / TimeSpan.NanosecondsPerTick);

    public static long ToNanos(TimeSpan? duration) => checked(duration.Unbox().Ticks * TimeSpan.NanosecondsPerTick);

    public static long ToMillis(TimeSpan? duration) => duration.Unbox().Ticks / TimeSpan.TicksPerMillisecond;

    /// <summary>Rounds down, so that <see cref="Nano"/> is never negative.</summary>
    public static long ToSeconds(TimeSpan? duration) =>
        (duration.Unbox().Ticks - (Nano(duration) / 100)) / TimeSpan.TicksPerSecond;

    public static long ToMinutes(TimeSpan? duration) => duration.Unbox().Ticks / TimeSpan.TicksPerMinute;

    public static long ToHours(TimeSpan? duration) => duration.Unbox().Ticks / TimeSpan.TicksPerHour;

    public static long ToDays(TimeSpan? duration) => duration.Unbox().Days;

    public static int Nano(TimeSpan? duration) =>
        (int)(((duration.Unbox()
            .Ticks % TimeSpan.TicksPerSecond) + TimeSpan.TicksPerSecond) % TimeSpan.TicksPerSecond) * 100;

    public static TimeSpan Multiply(TimeSpan? duration, long factor) => new(checked(duration.Unbox().Ticks * factor));

    public static TimeSpan Divide(TimeSpan? duration, long divisor) => new(duration.Unbox().Ticks / divisor);

    public static TimeSpan Parse(string text)
    {
        Match parts = Regex.Match(text.NotNull(),
            @"\A([-+]?)P(?=.)(?:([-+]?\d+)D)?"
                + @"(?:T(?=.)(?:([-+]?\d+)H)?(?:([-+]?\d+)M)?(?:([-+]?\d+(?:\.\d{0,9})?)S)?)?\z",
                RegexOptions.IgnoreCase);
        decimal seconds = parts.Success
            ? (Number(2) * 86_400) + (Number(3) * 3_600) + (Number(4) * 60) + Number(5)
            : throw new DateTimeParseException("Text cannot be parsed to a Duration");
        return new TimeSpan((long)(seconds * TimeSpan.TicksPerSecond) * (parts.Groups[1].Value == "-" ? -1 : 1));

        decimal Number(int group) =>
            parts.Groups[group].Success ? decimal.Parse(parts.Groups[group].Value, CultureInfo.InvariantCulture) : 0;
    }
}
