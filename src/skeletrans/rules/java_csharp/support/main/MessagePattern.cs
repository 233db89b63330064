using System;
using System.Globalization;
using System.Text.RegularExpressions;

namespace Support;

/// <summary>Fills numbered holes such as <c>{0}</c> or <c>{1,number,#.##}</c>. Single quotes protect text.</summary>
public class MessagePattern(string pattern, Locale? locale = null)
{
    public string ToPattern() => pattern;

    public string Format(object? arguments) => Regex.Replace(pattern, @"''|'((?:[^']|'')*)'?|\{([^{}]*)\}|\{",
        match => match switch
    {
        { Value: "''" } => "'",
        { Value: "{" } => throw new ArgumentException("Unmatched braces in the pattern."),
        _ when match.Groups[1].Success => match.Groups[1].Value.Replace("''", "'"),
        _ => Fill(match.Groups[2].Value.Split(',', 3), (object?[]?)arguments ?? []),
    });

    private string Fill(string[] hole, object?[] arguments)
    {
        if (!int.TryParse(hole[0], NumberStyles.None, CultureInfo.InvariantCulture, out int index))
        {
            throw new ArgumentException($"can't parse argument number: {hole[0]}");
        }

        return index >= arguments.Length ? $"{{{index}}}" : (arguments[index],
            Array.ConvertAll(hole[1..], part => part.Trim())) switch
        {
            (null, _) => "null",
            (sbyte or short or int or long or float or double or BigDecimal or System.Numerics.BigInteger, []) or (_,
                ["number"]) => Number("#,##0.###"),
            (_, ["number", "integer"]) => Number("#,##0"),
            (_, ["number", "percent"]) => Number("#,##0%"),
            (_, ["number", not "currency" and var custom]) => Number(custom),
            (var other, []) => JavaText.Of(other),
            _ => throw new NotSupportedException($"Message format {string.Join(',', hole)}"),
        };

        string Number(string digits) => new NumberPattern(digits, locale).Format(arguments[index]);
    }
}
