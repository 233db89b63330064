using System;

namespace Support;

/// <summary>A unit of time, whose conversions truncate and saturate.</summary>
[JavaName("java.util.concurrent.TimeUnit")]
public sealed class TimeUnit : Enumeration
{
    public static readonly TimeUnit Nanoseconds = new("NANOSECONDS", 0, 1);
    public static readonly TimeUnit Microseconds = new("MICROSECONDS", 1, 1_000);
    public static readonly TimeUnit Milliseconds = new("MILLISECONDS", 2, 1_000_000);
    public static readonly TimeUnit Seconds = new("SECONDS", 3, 1_000_000_000);
    public static readonly TimeUnit Minutes = new("MINUTES", 4, 60_000_000_000);
    public static readonly TimeUnit Hours = new("HOURS", 5, 3_600_000_000_000);
    public static readonly TimeUnit Days = new("DAYS", 6, 86_400_000_000_000);

    private readonly long _nanoseconds;

    private TimeUnit(string name, int ordinal, long nanoseconds) : base(name, ordinal) => _nanoseconds = nanoseconds;

    public static TimeUnit[] Values() => [Nanoseconds, Microseconds, Milliseconds, Seconds, Minutes, Hours, Days];

    public static TimeUnit ValueOf(string name) => Enums.ValueOf<TimeUnit>(name);

    public long Convert(long amount, TimeUnit unit) =>
        long.CreateSaturating((Int128)amount * unit._nanoseconds / _nanoseconds);

    public long Convert(TimeSpan? duration) =>
        long.CreateSaturating((Int128)duration.Unbox().Ticks * 100 / _nanoseconds);

    public long ToNanos(long amount) => Nanoseconds.Convert(amount, this);

    public long ToMicros(long amount) => Microseconds.Convert(amount, this);

    public long ToMillis(long amount) => Milliseconds.Convert(amount, this);

    public long ToSeconds(long amount) => Seconds.Convert(amount, this);

    public long ToMinutes(long amount) => Minutes.Convert(amount, this);

    public long ToHours(long amount) => Hours.Convert(amount, this);

    public long ToDays(long amount) => Days.Convert(amount, this);
}
