using System;
using System.Globalization;
using System.Numerics;
using System.Text;
using System.Text.RegularExpressions;

namespace LendingLibrarySupport;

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

    private static NumberFormatException BadInput(string text, int radix) =>
        new($"For input string: \"{text}\"" + (radix == 10 ? "" : JavaText.Of($" under radix {radix}")));
}
