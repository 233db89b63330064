using System;
using System.Globalization;
using System.Linq;
using System.Text.RegularExpressions;

namespace LendingLibrarySupport;

/// <summary>A time zone: a region with its rules, or a fixed offset.</summary>
public sealed record Zone
{
    private readonly TimeZoneInfo? _rules;
    private readonly TimeSpan _fixed;

    private Zone(string id, TimeZoneInfo? rules, TimeSpan offset) => (Id, _rules, _fixed) = (id, rules, offset);

    public static Zone Utc { get; } = Fixed(TimeSpan.Zero);

    public static Zone Default { get; set; } = new(TimeZoneInfo.Local.Id, TimeZoneInfo.Local, default);

    public string Id { get; }

    public bool IsOffset => this == Fixed(_fixed);

    public TimeSpan StandardOffset => _rules?.BaseUtcOffset ?? _fixed;

    public static Zone Fixed(TimeSpan offset) => new(offset == TimeSpan.Zero ? "Z" : Spell(offset, ":"), null, offset);

    public static Zone Of(string id) => Find(id) ?? throw new DateTimeException($"Unknown time-zone ID: {id}");

    public static string[] AvailableIds() =>
        [.. TimeZoneInfo.GetSystemTimeZones(skipSorting: true).Select(zone => zone.Id).Union(["UTC", "GMT"])];

    public static Zone OrGmt(string id) => Find(id) ?? Of("GMT");

    public static Zone? Find(string id)
    {
        if (Regex.Match(id.NotNull(), @"\A(?=.)(Z\z|UTC|GMT|UT)?(?:([-+])(\d\d?)(?::?(\d\d))?)?\z") is { Success: true,
            Groups: var parts })
        {
            TimeSpan offset = new TimeSpan(Number(parts[3]), Number(parts[4]), 0) * (parts[2].Value == "-" ? -1 : 1);
            return parts[1].Value is "" or "Z"
                ? Fixed(offset)
                : new Zone(parts[1].Value + (offset == TimeSpan.Zero ? "" : Spell(offset, ":")), null, offset);
        }

        return TimeZoneInfo.TryFindSystemTimeZoneById(id, out TimeZoneInfo? rules)
            ? new Zone(id, rules, default)
            : null;

        static int Number(Group digits) => digits.Success ? int.Parse(digits.Value, CultureInfo.InvariantCulture) : 0;
    }

    public static string Spell(TimeSpan offset, string separator) =>
        $"{(offset < TimeSpan.Zero ? '-' : '+')}{Math.Abs(offset.Hours):00}{separator}{Math.Abs(offset.Minutes):00}";

    public TimeSpan OffsetAt(DateTimeOffset instant) => _rules?.GetUtcOffset(instant) ?? _fixed;

    /// <summary>Where clocks change, the offset that held before the change.</summary>
    public DateTimeOffset InstantOf(DateTime local)
    {
        TimeSpan offset = _rules is null ? _fixed
            : _rules.IsAmbiguousTime(local) ? _rules.GetAmbiguousTimeOffsets(local).Max()
            : _rules.GetUtcOffset(_rules.IsInvalidTime(local) ? local.AddDays(-1) : local);
        return new DateTimeOffset(local.Ticks - offset.Ticks, TimeSpan.Zero);
    }

    /// <summary>.NET has no abbreviations for regions, so those are named by their offset.</summary>
    public string Abbreviation(DateTimeOffset instant) =>
        _rules is null ? Id : Id is "Etc/UTC" or "UTC" ? "UTC" : "GMT" + Spell(OffsetAt(instant), ":");

    public bool Equals(Zone? other) => Id == other?.Id;

    public override int GetHashCode() => Equality.Hash(Id);

    public override string ToString() => Id;
}

/// <summary>A date and time in a zone.</summary>
[JavaName("java.time.ZonedDateTime")]
public sealed record ZonedTime(DateTime Local, TimeSpan Offset, Zone Zone) : IComparable<ZonedTime>
{
    public static ZonedTime Of(DateTimeOffset? instant, Zone zone)
    {
        TimeSpan offset = zone.OffsetAt(instant.Unbox());
        return new ZonedTime(Dates.Local(instant) + offset, offset, zone);
    }

    public static ZonedTime Of(DateTime? local, Zone zone) => Of(zone.InstantOf(local.Unbox()), zone);

    public DateTimeOffset ToInstant() => new(Local.Ticks - Offset.Ticks, TimeSpan.Zero);

    public ZonedTime WithLocal(DateTime local) =>
        this with { Local = local } is var same && Zone.OffsetAt(same.ToInstant()) == Offset ? same : Of(local, Zone);

    public ZonedTime InZone(Zone zone) => Of(ToInstant(), zone);

    public ZonedTime WithFixedOffset() => this with { Zone = Zone.Fixed(Offset) };

    public int CompareTo(ZonedTime? other) => (ToInstant(), Local).CompareTo((other!.ToInstant(), other.Local));

    public override string ToString() => $"{IsoText.Of(Local)}{Zone.Fixed(Offset)}{(Zone.IsOffset ? "" : $"[{Zone}]")}";
}
