using System;
using System.Globalization;
using System.Numerics;
using System.Text;
using System.Text.RegularExpressions;

namespace ExpressionCalculatorSupport;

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
    public static bool IsNumberType(Type type) =>
        (type.IsPrimitive && type != typeof(bool) && type != typeof(char)) || type == typeof(BigInteger)
            || type.IsAssignableTo(typeof(INumberValue));

    // A cast from BigInteger truncates; parsing rounds to nearest.
    public static double ToDouble(object? number) => number switch
    {
        BigInteger value => ParseDouble(value.ToString(CultureInfo.InvariantCulture)),
        INumberValue value => value.DoubleValue(),
        _ => Convert.ToDouble(number.NotNull()),
    };

    public static int ParseInt(string? text, int radix = 10) => Parse<int>(text, radix);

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

    public static double ParseDouble(string text) => ParseReal<double>(text);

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
