using System;

namespace Support;

/// <summary>What a parsed text held, where that is not enough for any one type of date or time.</summary>
public sealed record TimeParts(DateOnly? Date, TimeOnly? Time, Zone? Zone)
{
    /// <summary>The parts of any date or time. An instant has none.</summary>
    public static TimeParts Of(object value) => value.NotNull() switch
    {
        TimeParts parts => parts,
        DateOnly date => new(date, null, null),
        TimeOnly time => new(null, time, null),
        DateTime or ZonedTime => new(Dates.DateOf(value), Dates.TimeOf(value), (value as ZonedTime)?.Zone),
        _ => new(null, null, null),
    };

    public static DateOnly? DateIn(object value) => Of(value).Date;

    public static TimeOnly? TimeIn(object value) => Of(value).Time;

    public static Zone? ZoneIn(object value) => Of(value).Zone;

    public static DateOnly ToDate(object value) => DateIn(value) ?? throw Lacking("LocalDate");

    public static TimeOnly ToTime(object value) => TimeIn(value) ?? throw Lacking("LocalTime");

    public static DateTime ToDateTime(object value) => new(ToDate(value), ToTime(value));

    public static ZonedTime ToZoned(object value) => value.NotNull() as ZonedTime ?? throw Lacking("ZonedDateTime");

    public static DateTimeOffset ToInstant(object value) =>
        value.NotNull() as DateTimeOffset? ?? (value as ZonedTime)?.ToInstant() ?? throw Lacking("Instant");

    private static DateTimeException Lacking(string type) => new($"Unable to obtain {type} from TemporalAccessor");
}
