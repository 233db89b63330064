using System;
using System.Collections;
using System.Collections.Concurrent;
using System.Globalization;
using System.Linq;
using System.Numerics;
using System.Runtime.CompilerServices;
using System.Text;

namespace RoutePlannerSupport;

/// <summary>Java's string conversion, whatever the current culture.</summary>
public static class JavaText
{
    private static readonly ConcurrentDictionary<Type, bool> OwnText = new();

    public static string Of(ref Builder text) => text.ToString();

    public static string Of(object? value) => value switch
    {
        null => "null",
        string text => text,
        bool flag => flag ? "true" : "false",
        double number => Decimal(number),
        float number => Decimal(number),
        Enum => Enums.Name(value),
        IView view => Of(view.Source),
        Type type => (type.IsPrimitive ? "" : type.IsInterface ? "interface " : "class ") + type.ClassName(),
        Encoding encoding => Charsets.Name(encoding),
        ValueType when IsoText.Of(value) is { } text => text,
        IFormattable number => number.ToString(null, CultureInfo.InvariantCulture),
        _ => HasOwnText(value.GetType()) ? value.ToString() ?? "null" : Inherited(value),
    };

    public static string? OrDefault(object? value, string? fallback) => value is null ? fallback : Of(value);

    /// <summary>The text of an object whose class does not define one: <c>super.toString()</c>.</summary>
    public static string Inherited(object value) => value switch
    {
        Exception error => error.GetClass().ClassName() + (error.GetMessage() is { } message ? ": " + message : ""),
        _ when value.IsMap() =>
            "{" + string.Join(", ", CollectionKinds.Pairs(value).Select(pair => Entry(pair, value))) + "}",
        _ when value.IsCollection() =>
            $"[{string.Join(", ", ((IEnumerable)value).Cast<object>().Select(item => Item(item, value)))}]",
        _ => $"{value.GetClass().ClassName()}@{value.GetHashCode():x}",
    };

    private static string Entry((object? Key, object? Value) pair, object owner) =>
        Item(pair.Key, owner) + "=" + Item(pair.Value, owner);

    private static string Item(object? item, object owner) =>
        !ReferenceEquals(item, owner) ? Of(item) : owner.IsMap() ? "(this Map)" : "(this Collection)";

    private static bool HasOwnText(Type type) => OwnText.GetOrAdd(type, static type =>
        type.GetMethod(nameof(ToString), Type.EmptyTypes)!.DeclaringType is { } owner
        && owner != typeof(object)
        && !(owner.IsAssignableTo(typeof(Exception)) && owner.Namespace!.StartsWith("System", StringComparison.Ordinal)));

    // Lays out .NET's shortest round-trip digits in Java's way: 1.0, 0.001, 1.0E7, 1.0E-4.
    private static string Decimal<T>(T value) where T : IFloatingPointIeee754<T>
    {
        var shortest = value.ToString("R", CultureInfo.InvariantCulture);
        if (!T.IsFinite(value))
        {
            return shortest;
        }

        var sign = T.IsNegative(value) ? "-" : "";
        var (digits, point) = Digits(shortest);
        if (digits.Length == 1 && T.IsSubnormal(value))
        {
            // Java prints at least two digits, and takes the closest two.
            (digits, point) = Digits(value.ToString("E1", CultureInfo.InvariantCulture));
        }

        return sign + point switch
        {
            > 7 or < -2 =>
                string.Create(CultureInfo.InvariantCulture, $"{digits[0]}.{digits[1..].PadRight(1, '0')}E{point - 1}"),
            <= 0 => "0." + new string('0', -point) + digits,
            _ => digits.PadRight(point + 1, '0').Insert(point, "."),
        };
    }

    /// <summary>The significant digits of a number's text, and how many places stand before its point.</summary>
    public static (string Digits, int Point) Digits(string number)
    {
        var parts = number.TrimStart('-').Split('E');
        var exponent = parts.Length > 1 ? int.Parse(parts[1], CultureInfo.InvariantCulture) : 0;
        var all = parts[0].Replace(".", "");
        var whole = parts[0].Contains('.') ? parts[0].IndexOf('.') : all.Length;
        var digits = all.TrimStart('0');
        return digits.Length == 0 ? ("0", 1) : (digits.TrimEnd('0'), whole + exponent - (all.Length - digits.Length));
    }

    /// <summary>Converts each hole of an interpolated string as Java's <c>+</c> would.</summary>
    [InterpolatedStringHandler]
    public readonly struct Builder(int literalLength, int formattedCount)
    {
        private readonly StringBuilder _text = new(literalLength + 8 * formattedCount);

        public void AppendLiteral(string text) => _text.Append(text);

        public void AppendFormatted(object? value) => _text.Append(Of(value));

        public override string ToString() => _text.ToString();
    }
}
