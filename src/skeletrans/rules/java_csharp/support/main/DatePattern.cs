using System;
using System.Collections.Generic;
using System.Globalization;
using System.Linq;
using System.Text;
using System.Text.RegularExpressions;

namespace Support;

/// <summary>
/// A pattern of letters, such as <c>yyyy-MM-dd</c>, that writes a date or reads its fields. Legacy rules are
/// SimpleDateFormat's.
/// </summary>
internal sealed class DatePattern(string pattern, Locale locale, bool legacy)
{
    private static readonly Dictionary<string, int> Abbreviations = new()
    {
        ["EST"] = -5, ["EDT"] = -4, ["CST"] = -6, ["CDT"] = -5, ["MST"] = -7, ["MDT"] = -6, ["PST"] = -8, ["PDT"] = -7,
        ["CET"] = 1, ["CEST"] = 2, ["JST"] = 9,
    };

    private readonly List<(char Letter, string Text)> _tokens = Tokenize(pattern, legacy);

    private DateTimeFormatInfo Names => locale.Culture.DateTimeFormat;

    /// <summary>Writes a date or time, leaving out the optional sections that ask for a part it lacks.</summary>
    public string Write(DateTime local, ZonedTime? zoned, bool hasDate = true, bool hasTime = true)
    {
        string lacking = (hasDate ? "" : "yuMLdDE") + (hasTime ? "" : "HhkKmsSa") + (zoned is null ? "zZXxV" : "");
        var text = new StringBuilder();
        var sections = new Stack<int>();
        for (int i = 0; i < _tokens.Count; i++)
        {
            char letter = _tokens[i].Letter;
            if (letter == '[')
            {
                sections.Push(text.Length);
            }
            else if (letter == ']')
            {
                sections.TryPop(out _);
            }
            else if (!lacking.Contains(letter))
            {
                text.Append(Spell(_tokens[i], local, zoned));
            }
            else
            {
                text.Length = sections.TryPop(out int start)
                    ? start
                    : throw new DateTimeException($"Unsupported field: {letter}");
                i = EndOfSection(i);
            }
        }

        return text.ToString();
    }

    private int EndOfSection(int index)
    {
        for (int depth = 1; depth > 0 && ++index < _tokens.Count;)
        {
            depth += _tokens[index].Letter switch { '[' => 1, ']' => -1, _ => 0 };
        }

        return index;
    }

    private string Spell((char Letter, string Text) token, DateTime local, ZonedTime? zoned) =>
        (token.Letter, token.Text.Length) switch
    {
        ('\0', _) => token.Text,
        ('M' or 'L', 3) => Names.GetAbbreviatedMonthName(local.Month),
        ('M' or 'L', > 3) => Names.GetMonthName(local.Month),
        ('E', var width) =>
            width < 4 ? Names.GetAbbreviatedDayName(local.DayOfWeek) : Names.GetDayName(local.DayOfWeek),
        ('a', _) => local.Hour < 12 ? Names.AMDesignator : Names.PMDesignator,
        ('S', var width) when !legacy => $"{Dates.Nano(local):D9}"[..width],
        ('z' or 'Z' or 'X' or 'x' or 'V', var width) => WriteZone(token.Letter, width, zoned!),
        (var letter, var width) =>
            Number(letter, width, local).ToString(CultureInfo.InvariantCulture).PadLeft(width, '0'),
    };

    /// <summary>Reads from a place in the text, and leaves it after the last field that could be read.</summary>
    public DateFields? Read(string text, ref int at)
    {
        var fields = new DateFields();
        var sections = new Stack<(int At, DateFields Fields)>();
        for (int i = 0; i < _tokens.Count; i++)
        {
            (char letter, string token) = _tokens[i];
            if (letter is '[' or ']')
            {
                if (letter == '[')
                {
                    sections.Push((at, fields.Copy()));
                }
                else
                {
                    sections.TryPop(out _);
                }

                continue;
            }

            while (legacy && letter != '\0' && at < text.Length && text[at] is ' ' or '\t')
            {
                at++;
            }

            string rest = text[Math.Min(at, text.Length)..];
            int length = (letter, token.Length) switch
            {
                ('\0', _) => rest.StartsWith(token, StringComparison.Ordinal) ? token.Length : 0,
                ('M' or 'L', > 2) =>
                    ReadName(rest, token.Length, Names.MonthNames, Names.AbbreviatedMonthNames,
                        index => fields['M'] = index + 1),
                ('E', _) =>
                    ReadName(rest, token.Length, Names.DayNames, Names.AbbreviatedDayNames,
                        index => fields['E'] = index),
                ('a', _) =>
                    ReadName(rest, 4, [Names.AMDesignator, Names.PMDesignator], [], index => fields['a'] = index),
                ('z' or 'Z' or 'X' or 'x' or 'V', _) => ReadZone(rest, fields),
                _ => ReadNumber(rest, letter, token.Length, i + 1 < _tokens.Count && IsNumeric(_tokens[i + 1]), fields),
            };
            at += length;
            if (length == 0)
            {
                if (!sections.TryPop(out var start))
                {
                    return null;
                }

                (at, fields) = start;
                i = EndOfSection(i);
            }
        }

        return fields;
    }

    private static bool IsNumeric((char Letter, string Text) token) =>
        "yudDHhkKmsS".Contains(token.Letter) || token is ('M' or 'L', { Length: < 3 });

    private static List<(char, string)> Tokenize(string pattern, bool legacy) =>
        Regex.Matches(pattern.NotNull(), @"''|'(?:[^']|'')*'|([A-Za-z])\1*|.", RegexOptions.Singleline)
            .Select(match => match.Value switch
        {
            "''" => ('\0', "'"),
            "'" => throw new ArgumentException("Unterminated quote"),
            ['\'', .. var quoted, '\''] => ('\0', quoted.Replace("''", "'")),
            [var letter, ..] run when (legacy ? "yMLdDEHhkKmsSazZX" : "yuMLdDEHhkKmsSazZXxV[]").Contains(letter) =>
                (letter, run),
            [var letter, ..] when (legacy ? "GYwWFu" : "GYwWFQqecAnNOpBvg").Contains(letter) =>
                throw new NotSupportedException($"Pattern letter '{letter}'"),
            [var letter, ..] when char.IsAsciiLetter(letter) =>
                throw new ArgumentException($"Illegal pattern character '{letter}'"),
            var other => ('\0', other),
        }).ToList();

    private static int Number(char letter, int width, DateTime local) => letter switch
    {
        'y' or 'u' => width == 2 ? local.Year % 100 : local.Year,
        'M' or 'L' => local.Month,
        'd' => local.Day,
        'D' => local.DayOfYear,
        'H' => local.Hour,
        'k' => ((local.Hour + 23) % 24) + 1,
        'h' => ((local.Hour + 11) % 12) + 1,
        'K' => local.Hour % 12,
        'm' => local.Minute,
        's' => local.Second,
        _ => local.Millisecond,
    };

    private static string WriteZone(char letter, int width, ZonedTime zoned) => letter switch
    {
        'V' => zoned.Zone.Id,
        'z' => zoned.Zone.Abbreviation(zoned.ToInstant()),
        'Z' when width < 5 => Zone.Spell(zoned.Offset, ""),
        'X' or 'Z' when zoned.Offset == TimeSpan.Zero => "Z",
        _ when width == 1 && zoned.Offset.Minutes == 0 => Zone.Spell(zoned.Offset, "")[..3],
        _ => Zone.Spell(zoned.Offset, width is 3 or 5 ? ":" : ""),
    };

    private static int ReadZone(string text, DateFields fields)
    {
        string name = Regex.Match(text, @"\A(?:(?:GMT|UTC)?[-+]\d\d?(?::?\d\d)?|[A-Za-z_]+(?:/[A-Za-z_]+)*)").Value;
        fields.Zone = Abbreviations.TryGetValue(name, out int hours)
            ? Zone.Fixed(TimeSpan.FromHours(hours))
            : Zone.Find(name);
        return fields.Zone is null ? 0 : name.Length;
    }

    private int ReadName(string text, int width, string[] full, string[] brief, Action<int> keep)
    {
        StringComparison comparison = legacy ? StringComparison.OrdinalIgnoreCase : StringComparison.Ordinal;
        foreach (string[] names in legacy ? [full, brief] : new[] { width > 3 ? full : brief })
        {
            if (Array.FindIndex(names, name => name != "" && text.StartsWith(name, comparison)) is >= 0 and int index)
            {
                keep(index);
                return names[index].Length;
            }
        }

        return 0;
    }

    private int ReadNumber(string text, char letter, int width, bool adjoined, DateFields fields)
    {
        int most = adjoined || (!legacy && (width == 2 || letter == 'S')) ? width : 9;
        string digits = string.Concat(text.Take(most).TakeWhile(char.IsAsciiDigit));
        if (digits.Length < (legacy ? 1 : width))
        {
            return 0;
        }

        int value = int.Parse(letter == 'S' && !legacy ? digits.PadRight(9, '0') : digits,
            CultureInfo.InvariantCulture);
        if (letter is 'y' or 'u' && width <= 2 && digits.Length == 2)
        {
            value += legacy && value + 2000 > DateTime.Now.Year + 20 ? 1900 : 2000;
        }

        fields[letter switch { 'u' => 'y', 'L' => 'M', _ => letter }] = value;
        return digits.Length;
    }
}

/// <summary>The numbers read from a date, by pattern letter.</summary>
internal sealed class DateFields : Dictionary<char, int>
{
    public Zone? Zone { get; set; }

    public int Hour =>
        Or('H', ContainsKey('k') ? this['k'] % 24 : (Or('h', 12) == 12 ? Or('K', 0) : this['h']) + (12 * Or('a', 0)));

    public DateFields Copy()
    {
        var copy = new DateFields { Zone = Zone };
        Keys.ToList().ForEach(letter => copy[letter] = this[letter]);
        return copy;
    }

    public int Or(char letter, int fallback) => TryGetValue(letter, out int value) ? value : fallback;
}
