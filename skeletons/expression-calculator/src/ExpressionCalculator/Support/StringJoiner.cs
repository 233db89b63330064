using System;
using System.Collections.Generic;

namespace ExpressionCalculatorSupport;

/// <summary>Joins parts with a separator, between a prefix and a suffix.</summary>
public sealed class StringJoiner(string separator, string prefix = "", string suffix = "")
{
    private readonly List<string?> _parts = [];
    private string? _emptyValue;

    private string Body => Strings.Join(separator, _parts);

    public StringJoiner Add(string? part)
    {
        _parts.Add(part);
        return this;
    }

    public StringJoiner Merge(StringJoiner other) => other._parts.Count == 0 ? this : Add(other.Body);

    public StringJoiner SetEmptyValue(string value)
    {
        _emptyValue = value.NotNull();
        return this;
    }

    public int Length() => ToString().Length;

    public override string ToString() =>
        _parts.Count == 0 && _emptyValue is not null ? _emptyValue : prefix + Body + suffix;
}
