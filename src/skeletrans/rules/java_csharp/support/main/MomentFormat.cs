using System;

namespace Support;

/// <summary>
/// Writes and reads moments by a pattern. Unless told otherwise, it lets fields overflow into the next.
/// </summary>
[JavaName("java.text.SimpleDateFormat")]
public class MomentFormat(string pattern, Locale? locale = null)
{
    private readonly DatePattern _letters = new(pattern, locale ?? Locale.Default, legacy: true);
    private Zone _zone = Zone.Default;
    private bool _lenient = true;

    public string ToPattern() => pattern;

    public Zone GetTimeZone() => _zone;

    public void SetTimeZone(Zone zone) => _zone = zone;

    public bool IsLenient() => _lenient;

    public void SetLenient(bool lenient) => _lenient = lenient;

    public object Clone() => MemberwiseClone();

    public string Format(object value)
    {
        Moment moment = value as Moment
            ?? new Moment(value as long? ?? throw new ArgumentException("Cannot format given Object as a Date"));
        ZonedTime zoned = ZonedTime.Of(moment.ToInstant(), _zone);
        return _letters.Write(zoned.Local, zoned);
    }

    public Moment Parse(string text) =>
        Parse(text, new ParsePosition(0)) ?? throw new TextParseException($"Unparseable date: \"{text}\"");

    public Moment? Parse(string text, ParsePosition position)
    {
        int at = position.GetIndex();
        if (_letters.Read(text, ref at) is { } fields && Resolve(fields) is { } local)
        {
            position.SetIndex(at);
            return Moment.From((fields.Zone ?? _zone).InstantOf(local));
        }

        position.SetErrorIndex(at);
        return null;
    }

    private DateTime? Resolve(DateFields fields)
    {
        (int year, int month, int day) = (fields.Or('y', 1970), fields.Or('M', 1), fields.Or('d', fields.Or('D', 1)));
        (int hour, int minute, int second, int millisecond) = (fields.Hour, fields.Or('m', 0), fields.Or('s', 0),
            fields.Or('S', 0));
        if (year is < 1 or > 9999)
        {
            return null;
        }

        DateTime local = new DateTime(year, 1, 1)
            .AddMonths(month - 1) + new TimeSpan(day - 1, hour, minute, second, millisecond);
        bool exact = (fields.ContainsKey('D') || (local.Month, local.Day) == (month, day))
            && (local.Year, local.Hour, local.Minute, local.Second) == (year, hour, minute, second)
            && (!fields.ContainsKey('d') || fields.Or('E', (int)local.DayOfWeek) == (int)local.DayOfWeek);
        return _lenient || exact ? local : null;
    }
}
