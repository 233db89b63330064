using System;
using System.Globalization;

namespace Support;

/// <summary>A point in time, to the millisecond, that can be changed.</summary>
[JavaName("java.util.Date")]
public class Moment(long milliseconds) : IComparable<Moment>
{
    private long _milliseconds = milliseconds;

    public Moment() : this(DateTimeOffset.UtcNow.ToUnixTimeMilliseconds())
    {
    }

    public static Moment From(DateTimeOffset? instant) => new(instant.Unbox().ToUnixTimeMilliseconds());

    public virtual long GetTime() => _milliseconds;

    public virtual void SetTime(long time) => _milliseconds = time;

    public virtual DateTimeOffset ToInstant() => DateTimeOffset.FromUnixTimeMilliseconds(_milliseconds);

    public virtual bool Before(Moment other) => CompareTo(other) < 0;

    public virtual bool After(Moment other) => CompareTo(other) > 0;

    public virtual object Clone() => MemberwiseClone();

    public int CompareTo(Moment? other) => _milliseconds.CompareTo(other!._milliseconds);

    public override bool Equals(object? other) => other is Moment moment && moment._milliseconds == _milliseconds;

    public override int GetHashCode() => (int)_milliseconds ^ (int)(_milliseconds >> 32);

    public override string ToString()
    {
        DateTime local = ZonedTime.Of(ToInstant(), Zone.Default).Local;
        return string.Create(CultureInfo.InvariantCulture,
            $"{local:ddd MMM dd HH:mm:ss} {Zone.Default.Abbreviation(ToInstant())} {local.Year}");
    }
}
