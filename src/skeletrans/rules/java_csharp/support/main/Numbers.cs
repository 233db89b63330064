using System;
using System.Globalization;
using System.Numerics;
using System.Text;
using System.Text.RegularExpressions;

namespace Support;

/// <summary>A number that is not a primitive's box.</summary>
public interface INumberValue
{
    int IntValue();

    long LongValue();

    float FloatValue();

    double DoubleValue();
}

/// <summary>The conversions of Java's <c>Number</c>, and its number parsing.</summary>
public static class Numbers
{
    public static bool IsNumber(object? value) => value is not null && IsNumberType(value.GetType());

    public static bool IsNumberType(Type type) =>
        (type.IsPrimitive && type != typeof(bool) && type != typeof(char)) || type == typeof(BigInteger)
            || type.IsAssignableTo(typeof(INumberValue));

    public static ValueType? Cast(object? value) =>
        value is null || IsNumber(value) ? (ValueType?)value : throw new InvalidCastException();

    public static int ToInt(object? number) => number switch
    {
        double value => (int)value,
        float value => (int)value,
        INumberValue value => value.IntValue(),
        _ => (int)ToLong(number),
    };

    public static long ToLong(object? number) => number switch
    {
        double value => (long)value,
        float value => (long)value,
        BigInteger value => long.CreateTruncating(value),
        INumberValue value => value.LongValue(),
        _ => Convert.ToInt64(number.NotNull()),
    };

    public static float ToFloat(object? number) => number switch
    {
        BigInteger value => ParseFloat(value.ToString(CultureInfo.InvariantCulture)),
        INumberValue value => value.FloatValue(),
        _ => Convert.ToSingle(number.NotNull()),
    };

    // A cast from BigInteger truncates; parsing rounds to nearest.
    public static double ToDouble(object? number) => number switch
    {
        BigInteger value => ParseDouble(value.ToString(CultureInfo.InvariantCulture)),
        INumberValue value => value.DoubleValue(),
        _ => Convert.ToDouble(number.NotNull()),
    };

    public static int ParseInt(string? text, int radix = 10) => Parse<int>(text, radix);

    public static long ParseLong(string? text, int radix = 10) => Parse<long>(text, radix);

    public static T Parse<T>(string? text, int radix = 10) where T : IBinaryInteger<T>
    {
        if (text is null || radix is < 2 or > 36)
        {
            throw new NumberFormatException(text is null ? "Cannot parse null string" : JavaText.Of($"radix {radix} out of range"));
        }

        var digits = text is ['-' or '+', ..] ? text[1..] : text;
        var value = BigInteger.Zero;
        foreach (var letter in digits)
        {
            value = Digit(letter, radix) is >= 0 and var digit ? value * radix + digit : throw BadInput(text, radix);
        }

        value = text.StartsWith('-') ? -value : value;
        var result = T.CreateSaturating(value);
        return digits.Length > 0 && BigInteger.CreateChecked(result) == value ? result : throw BadInput(text, radix);
    }

    /// <summary>Parses a decimal, hexadecimal or octal literal.</summary>
    public static T Decode<T>(string text) where T : IBinaryInteger<T>
    {
        var sign = text.NotNull() is ['-' or '+', ..] ? text[..1] : "+";
        var (digits, radix) = (text.StartsWith(sign[0]) ? text[1..] : text) switch
        {
            ['0', 'x' or 'X', .. var rest] => (rest, 16),
            ['#', .. var rest] => (rest, 16),
            ['0', _, ..] and var rest => (rest, 8),
            var rest => (rest, 10),
        };
        return Parse<T>(sign + digits, radix);
    }

    public static double ParseDouble(string text) => ParseReal<double>(text);

    public static float ParseFloat(string text) => ParseReal<float>(text);

    public static int Digit(int codePoint, int radix)
    {
        var value = codePoint switch
        {
            >= '0' and <= '9' => codePoint - '0',
            (>= 'a' and <= 'z') or (>= 'A' and <= 'Z') => (codePoint & 0x1f) + 9,
            (>= 0xff21 and <= 0xff3a) or (>= 0xff41 and <= 0xff5a) => (codePoint & 0x1f) + 9,
            _ =>
                Rune.IsValid(codePoint)
                    ? CharUnicodeInfo.GetDecimalDigitValue(char.ConvertFromUtf32(codePoint), 0)
                    : -1,
        };
        return value < radix && radix is >= 2 and <= 36 ? value : -1;
    }

    public static char ForDigit(int digit, int radix) =>
        digit < 0 || digit >= radix || radix is < 2 or > 36
            ? '\0'
            : (char)(digit < 10 ? '0' + digit : 'a' + digit - 10);

    public static string ToString(BigInteger value, int radix)
    {
        radix = radix is < 2 or > 36 ? 10 : radix;
        var text = new StringBuilder();
        for (var rest = BigInteger.Abs(value); !rest.IsZero || text.Length == 0; rest /= radix)
        {
            text.Insert(0, ForDigit((int)(rest % radix), radix));
        }

        return (value.Sign < 0 ? "-" : "") + text;
    }

    private static T ParseReal<T>(string text) where T : IFloatingPointIeee754<T>
    {
        var trimmed = Regex.Replace(text.NotNull(), @"\A[\0- ]+|[\0- ]+\z", "");
        if (Regex.IsMatch(trimmed, @"\A[+-]?(NaN|Infinity|([0-9]+\.?[0-9]*|\.[0-9]+)([eE][+-]?[0-9]+)?[fFdD]?)\z"))
        {
            return T.Parse(trimmed.TrimEnd('f', 'F', 'd', 'D'), NumberStyles.Float, CultureInfo.InvariantCulture);
        }

        var hex = Regex.Match(trimmed,
            @"\A[+-]?0[xX](?=\.?[0-9a-fA-F])([0-9a-fA-F]*)\.?([0-9a-fA-F]*)[pP]([+-]?[0-9]+)[fFdD]?\z");
        if (!hex.Success)
        {
            throw trimmed.Length == 0 ? new NumberFormatException("empty String") : BadInput(trimmed, 10);
        }

        var mantissa = ToDouble(Parse<BigInteger>(hex.Groups[1].Value + hex.Groups[2].Value, 16));
        var value = Math.ScaleB(mantissa, ParseInt(hex.Groups[3].Value) - 4 * hex.Groups[2].Length);
        return T.CreateTruncating(trimmed[0] == '-' ? -value : value);
    }

    private static NumberFormatException BadInput(string text, int radix) =>
        new($"For input string: \"{text}\"" + (radix == 10 ? "" : JavaText.Of($" under radix {radix}")));
}
