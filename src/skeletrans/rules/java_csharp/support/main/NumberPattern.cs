using System;
using System.Globalization;
using System.Linq;
using System.Text.RegularExpressions;

namespace Support;

/// <summary>Writes and reads decimal numbers by a pattern such as <c>#,##0.00</c>, rounding half to even.</summary>
public class NumberPattern
{
    private readonly string _point;
    private readonly string _comma;
    private readonly (string Prefix, string Suffix) _positive;
    private readonly (string Prefix, string Suffix) _negative;
    private readonly int _multiplier;
    private RoundingMode? _rounding = RoundingMode.HalfEven;
    private int _groupSize;
    private bool _grouped;
    private int _leastWhole;
    private int _leastFraction;
    private int _mostFraction;

    public NumberPattern(string pattern = "#,##0.###", Locale? locale = null)
    {
        const string Affix = "(?:'[^']*'|[^#0,.;'E¤])*";
        Match parts = Regex.Match(pattern,
            $@"\A({Affix})([#,0]*)(?:\.(0*)(#*))?({Affix})(?:;({Affix})[#,0.]*({Affix}))?\z");
        string[] part = parts.Success
            ? parts.Groups.Values.Select(group => group.Value).ToArray()
            : throw new NotSupportedException($"Number pattern {pattern}");
        locale ??= Locale.Default;
        (_point, _comma) = ($"{locale.DecimalSeparator}", $"{locale.GroupSeparator}");
        _positive = (Unquoted(part[1]), Unquoted(part[5]));
        _negative = parts.Groups[6].Success
            ? (Unquoted(part[6]), Unquoted(part[7]))
            : ("-" + _positive.Prefix, _positive.Suffix);
        _multiplier = Regex.Replace(pattern, "'[^']*'", "").Contains('%') ? 100 : 1;
        _grouped = part[2].Contains(',');
        _groupSize = _grouped ? part[2].Length - part[2].LastIndexOf(',') - 1 : 0;

        // In a pattern with a point but no zero, the last # before the point counts as one.
        _leastWhole = !pattern.Contains('0') && parts.Groups[3].Success && part[2] != ""
            ? 1
            : part[2].Count(digit => digit == '0');
        (_leastFraction, _mostFraction) = (part[3].Length, part[3].Length + part[4].Length);
    }

    public static NumberPattern Currency(Locale? locale = null) => new(Region(locale ?? Locale.Default) switch
    {
        "en_US" or "en_CA" or "en_AU" => "$#,##0.00",
        "ja_JP" => "\uFFE5#,##0",
        "en_GB" => "£#,##0.00",
        "de_DE" or "fr_FR" or "it_IT" or "es_ES" => "#,##0.00\u00A0€",
        var other => throw new NotSupportedException($"The currency format of {other}"),
    }, locale);

    /// <summary>The ASCII digit or sign, for the languages that are known to use it.</summary>
    public static char LatinSymbol(Locale locale, char symbol) =>
        locale.Language is "" or "en" or "de" or "fr" or "it" or "es" or "pt" or "nl" or "pl" or "ru" or "tr" or "ja" or "ko" or "zh"
            ? symbol
            : throw new NotSupportedException($"The number symbols of {locale}");

    public int GetGroupingSize() => _groupSize;

    public int GetMinimumFractionDigits() => _leastFraction;

    public int GetMaximumFractionDigits() => _mostFraction;

    public void SetRoundingMode(RoundingMode? rounding) => _rounding = rounding;

    public void SetGroupingUsed(bool grouped) => _grouped = grouped;

    public void SetGroupingSize(int size) => _groupSize = size;

    public void SetMinimumIntegerDigits(int digits) => _leastWhole = digits;

    public void SetMinimumFractionDigits(int digits) =>
        (_leastFraction, _mostFraction) = (digits, Math.Max(digits, _mostFraction));

    public void SetMaximumFractionDigits(int digits) =>
        (_leastFraction, _mostFraction) = (Math.Min(digits, _leastFraction), digits);

    public string Format(object? number) => number switch
    {
        double.NaN or float.NaN => "NaN",
        double or float => Format(Convert.ToDouble(number, CultureInfo.InvariantCulture) * _multiplier),
        BigDecimal exact => Format(new BigDecimal(exact.Unscaled * _multiplier, exact.Scale), exact.Unscaled < 0),
        System.Numerics.BigInteger whole => Format(new BigDecimal(whole, 0)),
        sbyte or short or int or long =>
            Format(new BigDecimal(Convert.ToInt64(number, CultureInfo.InvariantCulture), 0)),
        _ => throw new ArgumentException("Cannot format given Object as a Number"),
    };

    public ValueType Parse(string text) =>
        Parse(text, new ParsePosition(0)) ?? throw new TextParseException($"Unparseable number: \"{text}\"");

    public ValueType? Parse(string text, ParsePosition position)
    {
        string digits =
            $@"(?=(?:{Regex.Escape(_point)})?[0-9])((?:[0-9]|{(_grouped ? Regex.Escape(_comma) : "(?!)")}(?=[0-9]))*)"
            + $@"(?:{Regex.Escape(_point)}([0-9]*))?(E-?[0-9]+)?";
        foreach (var ((prefix, suffix), sign) in new[] { (_negative, "-"), (_positive, "") })
        {
            if (Regex.Match(text[position.GetIndex()..],
                $@"\A{Regex.Escape(prefix)}{digits}{Regex.Escape(suffix)}") is { Success: true,
                Groups: var part } match)
            {
                position.SetIndex(position.GetIndex() + match.Length);
                string plain = $"{sign}0{part[1].Value.Replace(_comma, "")}.{part[2].Value}0{part[3].Value}";
                double value = double.Parse(plain, CultureInfo.InvariantCulture) / _multiplier;
                bool negativeZero = value == 0 && sign != "";
                return _multiplier == 1 && !negativeZero
                    && long.TryParse(plain, NumberStyles.Float, CultureInfo.InvariantCulture, out long whole)
                    ? whole
                    : (ValueType)value;
            }
        }

        position.SetErrorIndex(position.GetIndex());
        return null;
    }

    private static string Region(Locale locale) => $"{locale.Language}_{locale.Country}";

    private static string Unquoted(string affix) =>
        Regex.Replace(affix, "'([^']*)'", quoted => quoted.Length == 2 ? "'" : quoted.Groups[1].Value);

    private string Format(double value)
    {
        if (double.IsInfinity(value))
        {
            return Signed("∞", value < 0);
        }

        // The shortest digits are written if they fit; otherwise the exact binary value settles ties.
        BigDecimal shortest = BigDecimal.ValueOf(value);
        return Format(shortest.Scale <= _mostFraction ? shortest : BigDecimal.Exact(value), double.IsNegative(value));
    }

    private string Format(BigDecimal value, bool negative)
    {
        string[] digits = value.SetScale(_mostFraction, _rounding).ToPlainString().TrimStart('-').Split('.');
        string whole = digits[0].TrimStart('0').PadLeft(_leastWhole, '0');
        string fraction = (digits is [_, var after] ? after.TrimEnd('0') : "").PadRight(_leastFraction, '0');
        whole = _grouped && _groupSize > 0 ? Regex.Replace(whole, $@"\B(?=(\d{{{_groupSize}}})+\z)", _comma) : whole;
        return Signed(fraction != "" ? whole + _point + fraction : whole != "" ? whole : "0", negative);
    }

    private string Signed(string digits, bool negative) =>
        negative ? _negative.Prefix + digits + _negative.Suffix : _positive.Prefix + digits + _positive.Suffix;
}
