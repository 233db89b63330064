using System;
using System.Globalization;
using System.Linq;
using System.Text.RegularExpressions;

namespace Support;

/// <summary>Writes and reads dates and times, by a pattern or in one of the ISO 8601 forms.</summary>
public sealed record TimeFormat
{
    private const string DatePart = @"(?<y>\d{4})-(?<M>\d\d)-(?<d>\d\d)";
    private const string TimePart = @"(?<H>\d\d):(?<m>\d\d)(?::(?<s>\d\d)(?:\.(?<S>\d{0,9}))?)?";
    private const string OffsetPart = @"(?<offset>Z|[-+]\d\d:\d\d)";
    private const string RegionPart = @"(?:\[(?<region>[^\]]+)\])?";

    private TimeFormat()
    {
    }

    public static TimeFormat IsoLocalDate { get; } = Iso(DatePart, value => IsoText.Of(Dates.DateOf(value))!);

    public static TimeFormat IsoDate { get; } = Iso($"{DatePart}{OffsetPart}?",
        value => IsoLocalDate.Format(value) + OffsetOf(value));

    public static TimeFormat IsoLocalTime { get; } = Iso(TimePart,
        value => Dates.Local(value).ToString("HH:mm:ss.FFFFFFF", CultureInfo.InvariantCulture));

    public static TimeFormat IsoTime { get; } = Iso($"{TimePart}{OffsetPart}?",
        value => IsoLocalTime.Format(value) + OffsetOf(value));

    public static TimeFormat IsoLocalDateTime { get; } = Iso($"{DatePart}T{TimePart}",
        value => $"{IsoLocalDate.Format(value)}T{IsoLocalTime.Format(value)}");

    public static TimeFormat IsoOffsetDateTime { get; } = Iso($"{DatePart}T{TimePart}{OffsetPart}",
        value => IsoLocalDateTime.Format(value) + OffsetOf(value));

    public static TimeFormat IsoZonedDateTime { get; } = Iso($"{DatePart}T{TimePart}{OffsetPart}{RegionPart}", value =>
        IsoOffsetDateTime.Format(value) + (value is ZonedTime { Zone.IsOffset: false } zoned ? $"[{zoned.Zone}]" : ""));

    public static TimeFormat IsoDateTime { get; } = Iso($"{DatePart}T{TimePart}{OffsetPart}?{RegionPart}",
        IsoZonedDateTime.Format);

    public static TimeFormat IsoInstant { get; } = Iso($"{DatePart}T{TimePart}{OffsetPart}",
        value => IsoText.Of(((ZonedTime)value).ToInstant())!).WithZone(Zone.Utc);

    public static TimeFormat Rfc1123DateTime { get; } = Iso(
        @"(?:(?<weekday>[a-z]{3}), )?(?<d>\d\d?) (?<month>[a-z]{3}) (?<y>\d{4}) "
            + @"(?<H>\d\d):(?<m>\d\d)(?::(?<s>\d\d))? (?<offset>GMT|[-+]\d{4})",
        value => TimeParts.ToZoned(value).Local.ToString("ddd, d MMM yyyy HH:mm:ss ", CultureInfo.InvariantCulture)
            + Zone.Spell(TimeParts.ToZoned(value).Offset, "").Replace("+0000", "GMT"));

    public static TimeFormat IsoOffsetDate { get; } =
        Iso(DatePart + OffsetPart, value => IsoDate.Format(TimeParts.ToZoned(value)));

    public static TimeFormat BasicIsoDate { get; } = OfPattern("yyyyMMdd");

    private string? Source { get; init; }

    private DatePattern? Letters { get; init; }

    private Func<object, string>? Writer { get; init; }

    private Zone? Override { get; init; }

    public static TimeFormat OfPattern(string pattern, Locale? locale = null) =>
        new() { Source = pattern, Letters = new DatePattern(pattern, locale ?? Locale.Default, legacy: false) };

    public TimeFormat WithZone(Zone? zone) => this with { Override = zone };

    public TimeFormat WithLocale(Locale locale) =>
        Letters is null ? this : OfPattern(Source!, locale).WithZone(Override);

    public string Format(object? value)
    {
        if (Override is not null && value is DateTimeOffset or ZonedTime)
        {
            value = ZonedTime.Of((value as ZonedTime)?.ToInstant() ?? (DateTimeOffset)value, Override);
        }

        bool needsDate = Letters is null && Source!.Contains(DatePart);
        bool needsTime = Letters is null && Source!.Contains(TimePart);
        if (value is DateTimeOffset || (needsDate && value is TimeOnly) || (needsTime && value is DateOnly))
        {
            throw new DateTimeException($"Unsupported field in {IsoText.Of(value)}");
        }

        return Letters?.Write(Dates.Local(value), value as ZonedTime, value is not TimeOnly, value is not DateOnly)
            ?? Writer!(value!);
    }

    /// <summary>The most complete kind of date or time that the text holds.</summary>
    public object ParseAny(string text) => Parse<object>(text, fields =>
    {
        bool dated = fields.ContainsKey('y') && (fields.ContainsKey('D') || "Md".All(fields.ContainsKey));
        var parts = new TimeParts(
            dated ? DateOf(fields)
                : null, fields.Keys.Any("Hka".Contains) ? TimeOf(fields)
                : null, fields.Zone ?? Override);
        return parts switch
        {
            ({ }, { }, { }) => ParseZoned(text),
            ({ } date, { } time, null) => new DateTime(date, time),
            ({ } date, null, null) => date,
            (null, { } time, null) => time,
            _ => parts,
        };
    });

    public T ParseAs<T>(string text, Func<object, T> query) => Parse(text, _ => query(ParseAny(text)));

    public DateOnly ParseDate(string text) => Parse(text, DateOf);

    public TimeOnly ParseTime(string text) => Parse(text, TimeOf);

    public DateTime ParseDateTime(string text) => Parse(text, fields => new DateTime(DateOf(fields), TimeOf(fields)));

    public ZonedTime ParseZoned(string text) => Parse(text, fields =>
    {
        ZonedTime zoned = ZonedTime.Of(new DateTime(DateOf(fields), TimeOf(fields)),
            fields.Zone ?? Override ?? throw new DateTimeException("no zone"));
        return Letters is null && Regex.Match(text, Source!).Groups["region"] is { Success: true } region
            ? zoned.InZone(Zone.Of(region.Value))
            : zoned;
    });

    private static TimeFormat Iso(string syntax, Func<object, string> write) =>
        new() { Source = $@"\A{syntax}\z", Writer = write };

    private static string OffsetOf(object value) => value is ZonedTime zoned ? Zone.Fixed(zoned.Offset).Id : "";

    private static TimeOnly TimeOf(DateFields fields) =>
        fields.Keys.Any("Hka".Contains)
            ? Dates.TimeOf(fields.Hour, fields.Or('m', 0), fields.Or('s', 0), fields.Or('S', 0))
            : throw new DateTimeException("no time");

    private DateOnly DateOf(DateFields fields)
    {
        if (fields.ContainsKey('D'))
        {
            return Dates.Of(fields.Or('y', 0), 1, 1).AddDays(fields['D'] - 1);
        }

        // A pattern, unlike the ISO forms, moves a 31st back to the end of a shorter month.
        DateOnly first = Dates.Of(fields.Or('y', 0), fields.Or('M', 0), 1);
        int day = fields.Or('d', 0);
        DateOnly date = Dates.Of(first.Year, first.Month, Letters is not null
            && day <= 31 ? Math.Min(day, Dates.LengthOfMonth(first)) : day);
        return fields.Or('E', (int)date.DayOfWeek) == (int)date.DayOfWeek
            ? date
            : throw new DateTimeException("Conflict found: day of week");
    }

    private T Parse<T>(string text, Func<DateFields, T> build)
    {
        int at = 0;
        DateFields? fields = Letters is null ? ReadIso(text.NotNull(), ref at) : Letters.Read(text, ref at);
        if (fields is null || at < text.Length)
        {
            throw new DateTimeParseException(
                $"Text '{text}' could not be parsed{(fields is null ? "" : ", unparsed text found")} at index {at}");
        }

        try
        {
            return build(fields);
        }
        catch (DateTimeException failure)
        {
            throw new DateTimeParseException($"Text '{text}' could not be parsed: {failure.Message}", failure);
        }
    }

    private DateFields? ReadIso(string text, ref int at)
    {
        Match match = Regex.Match(text, Source!, RegexOptions.IgnoreCase | RegexOptions.CultureInvariant);
        var fields = new DateFields { Zone = Zone.Find(match.Groups["offset"].Value.ToUpperInvariant()
            .Replace("GMT", "Z")) };
        foreach (Group group in match.Groups.Values.Where(group => group.Success && char.IsLetter(group.Name[0])
            && group.Name.Length == 1))
        {
            fields[group.Name[0]] = int.Parse(group.Name == "S" ? group.Value.PadRight(9, '0') : group.Value,
                CultureInfo.InvariantCulture);
        }

        if (match.Groups["month"].Success)
        {
            DateTimeFormatInfo names = DateTimeFormatInfo.InvariantInfo;
            fields['M'] = Named(names.AbbreviatedMonthNames, "month") + 1;
            if (match.Groups["weekday"].Success)
            {
                fields['E'] = Named(names.AbbreviatedDayNames, "weekday");
            }
        }

        at = match.Length;
        return match.Success ? fields : null;

        int Named(string[] names, string group) =>
            Array.FindIndex(names, name => name.Equals(match.Groups[group].Value, StringComparison.OrdinalIgnoreCase));
    }
}
