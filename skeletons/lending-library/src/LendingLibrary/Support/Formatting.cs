using System;
using System.Linq;
using System.Numerics;
using System.Text.RegularExpressions;

namespace LendingLibrarySupport;

/// <summary>A format string that is malformed, or does not fit its arguments.</summary>
[JavaName("java.util.IllegalFormatException")]
public class IllegalFormatException(string? message = null, Exception? cause = null)
    : ArgumentException(message, cause);

/// <summary>A format specifier without an argument.</summary>
[JavaName("java.util.MissingFormatArgumentException")]
public class MissingFormatArgumentException(string specifier)
    : IllegalFormatException($"Format specifier '{specifier}'");

/// <summary>A format specifier of no known kind.</summary>
[JavaName("java.util.UnknownFormatConversionException")]
public class UnknownFormatConversionException(string conversion)
    : IllegalFormatException($"Conversion = '{conversion}'");

/// <summary>An argument of the wrong type for its format specifier.</summary>
[JavaName("java.util.IllegalFormatConversionException")]
public class IllegalFormatConversionException(char conversion, Type type)
    : IllegalFormatException($"{conversion} != {type.ClassName()}");

/// <summary>Java's <c>printf</c> format strings.</summary>
public static class Formatting
{
    private static readonly Regex Syntax =
        new(@"%(?:([0-9]+)\$)?([-#+ 0,(<]*)([0-9]+)?(?:\.([0-9]+))?([a-zA-Z%])|%(.?)", RegexOptions.Singleline);

    public static string Format(Locale? locale, string format, params object?[]? arguments)
    {
        int next = 0, last = -1;
        return Syntax.Replace(format.NotNull(), match =>
        {
            if (match.Groups[6].Success)
            {
                throw new UnknownFormatConversionException(match.Value[^1..]);
            }

            var letter = match.Groups[5].Value[0];
            var specifier = new Specifier(locale ?? Locale.Root, match.Groups[2].Value, Number(match.Groups[3]),
                Number(match.Groups[4]), char.ToLowerInvariant(letter));
            specifier.Check(letter, match.Value);
            if (letter is 'n' or '%')
            {
                return letter == 'n' ? Environment.NewLine : specifier.Pad("%");
            }

            last = specifier.Has('<') ? last : Number(match.Groups[1]) - 1 ?? next++;
            if (last < 0 || last >= arguments?.Length)
            {
                throw new MissingFormatArgumentException(match.Value);
            }

            var text = specifier.Convert(arguments?[last]);
            return specifier.Pad(char.IsUpper(letter) ? text.ToUpperInvariant() : text);
        });
    }

    private static int? Number(Group group) => group.Success ? Numbers.ParseInt(group.Value) : null;

    private sealed record Specifier(Locale Locale, string Flags, int? Width, int? Precision, char Conversion)
    {
        public bool Has(char flag) => Flags.Contains(flag);

        public string Pad(string text) => Has('-') ? text.PadRight(Width ?? 0) : text.PadLeft(Width ?? 0);

        public void Check(char letter, string text)
        {
            var allowed = letter switch
            {
                's' or 'S' or 'b' or 'B' or 'h' or 'H' or 'c' or 'C' or '%' => "-<",
                'd' or 'g' or 'G' => "-+ 0,(<",
                'x' or 'X' or 'o' or 'e' or 'E' => "-#+ 0(<",
                'f' => "-#+ 0,(<",
                'n' => "",
                't' or 'T' or 'a' or 'A' =>
                    throw new NotImplementedException($"The format specifier {text} has no translation."),
                _ => throw new UnknownFormatConversionException(letter.ToString()),
            };
            if (!Flags.All(allowed.Contains) || (Width is null && (Has('-') || Has('0'))) || (Has('-') && Has('0'))
                || (Has('+') && Has(' '))
                || (Precision is not null && "dxoc%n".Contains(Conversion)))
            {
                throw new IllegalFormatException(text);
            }
        }

        public string Convert(object? value) => (Conversion, value) switch
        {
            ('b', _) => Cut(value is null or false ? "false" : "true"),
            ('s', _) or (_, null) => Cut(JavaText.Of(value)),
            ('h', _) => Cut($"{Equality.Hash(value):x}"),
            ('c', char or int or short or sbyte) => Characters.Text(System.Convert.ToInt32(value)),
            ('d', int or long or short or sbyte or BigInteger) =>
                Signed(JavaText.Of(value)[0] == '-', Localize(JavaText.Of(value).TrimStart('-'))),
            ('x' or 'o', int number) => Radix((uint)number),
            ('x' or 'o', long number) => Radix((ulong)number),
            ('x' or 'o', short number) => Radix((ushort)number),
            ('x' or 'o', sbyte number) => Radix((byte)number),
            ('x' or 'o', BigInteger number) => Radix(number),
            ('e' or 'f' or 'g', float number) => Real(JavaText.Of((double)number)),
            ('e' or 'f' or 'g', double or (INumberValue and ValueType)) => Real(JavaText.Of(value)),
            _ => throw new IllegalFormatConversionException(Conversion, value.GetClass()),
        };

        // Java rounds the shortest decimal digits half up, not the exact binary value.
        private static (string Digits, int Point) Round(string digits, int point, int keep)
        {
            if (keep < 0 || keep >= digits.Length)
            {
                return keep < 0 ? ("0", 1) : (digits, point);
            }

            var kept = Numbers.Parse<BigInteger>("0" + digits[..keep]) + (digits[keep] >= '5' ? 1 : 0);
            return kept.IsZero ? ("0", 1) : (JavaText.Of(kept), point + JavaText.Of(kept).Length - keep);
        }

        private string Cut(string text) => Precision < text.Length ? text[..Precision.Value] : text;

        private string Radix(BigInteger value) =>
            Signed(value.Sign < 0, Numbers.ToString(BigInteger.Abs(value), Conversion == 'x' ? 16 : 8),
                !Has('#') ? "" : Conversion == 'x' ? "0x" : "0");

        private string Real(string text)
        {
            if (text is "NaN" or "Infinity" or "-Infinity")
            {
                return text == "NaN" ? text : (this with { Width = null }).Signed(text[0] == '-', "Infinity");
            }

            var (digits, point) = JavaText.Digits(text);
            var places = Conversion == 'g' ? Math.Max(Precision ?? 6, 1) - 1 : Precision ?? 6;
            (digits, point) = Round(digits, point, places + (Conversion == 'f' ? point : 1));
            var body = Conversion == 'f' ? Fixed(digits, point, places)
                : Conversion == 'g' && point > -4 && point <= places + 1 ? Fixed(digits, point, places + 1 - point)
                : $"{Fixed(digits, 1, places)}e{(point > 0 ? '+' : '-')}{Math.Abs(point - 1):00}";
            return Signed(text[0] == '-', body);
        }

        private string Fixed(string digits, int point, int places)
        {
            var whole = Math.Max(point, 1);
            digits = (new string('0', whole - point) + digits).PadRight(whole + places, '0');
            return Localize(digits[..whole])
                + (places > 0 || Has('#') ? Locale.DecimalSeparator + digits.Substring(whole, places) : "");
        }

        private string Localize(string digits) =>
            Has(',') ? Regex.Replace(digits, @"\B(?=(...)+$)", Locale.GroupSeparator.ToString()) : digits;

        private string Signed(bool negative, string digits, string prefix = "")
        {
            var before = (negative ? (Has('(') ? "(" : "-") : Has('+') ? "+" : Has(' ') ? " " : "") + prefix;
            var after = negative && Has('(') ? ")" : "";
            return before
                + (Has('0') ? digits.PadLeft(Math.Max((Width ?? 0) - before.Length - after.Length, 0), '0') : digits)
                    + after;
        }
    }
}
