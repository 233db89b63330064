using System;
using System.Collections.Generic;
using System.Linq;
using System.Text;
using System.Text.RegularExpressions;

namespace Support;

/// <summary>The string operations in which Java differs from .NET. None depends on the current culture.</summary>
public static class Strings
{
    private static readonly char[] Controls = [.. Enumerable.Range(0, ' ' + 1).Select(code => (char)code)];
    private static readonly char[] Whitespace =
        [.. Enumerable.Range(0, 0x3001).Where(Characters.IsWhitespace).Select(code => (char)code)];

    public static string? FromSequence(object? value) =>
        value is StringBuilder builder ? builder.ToString() : (string?)value;

    public static string TrimControls(this string text) => text.Trim(Controls);

    public static string Strip(this string text) => text.Trim(Whitespace);

    public static string StripStart(this string text) => text.TrimStart(Whitespace);

    public static string StripEnd(this string text) => text.TrimEnd(Whitespace);

    public static bool IsBlank(this string text) => text.Strip().Length == 0;

    public static int IndexOfChar(this string text, int codePoint, int from = 0) =>
        Characters.IsCodePoint(codePoint) ? text.IndexOfText(Characters.Text(codePoint), from) : -1;

    public static int LastIndexOfChar(this string text, int codePoint, int from = int.MaxValue) =>
        Characters.IsCodePoint(codePoint) ? text.LastIndexOfText(Characters.Text(codePoint), from) : -1;

    public static int IndexOfText(this string text, string part, int from) =>
        text.IndexOf(part, Math.Clamp(from, 0, text.Length), StringComparison.Ordinal);

    public static int LastIndexOfText(this string text, string part, int from) =>
        from < 0 ? -1 : text.AsSpan(0, (int)Math.Min((long)from + part.Length, text.Length)).LastIndexOf(part);

    public static bool StartsWithAt(this string text, string prefix, int offset) =>
        text.RegionMatches(false, offset, prefix, 0, prefix.Length);

    public static bool RegionMatches(this string text, bool ignoreCase, int offset, string other, int otherOffset,
        int length)
    {
        if (offset < 0 || otherOffset < 0 || offset > (long)text.Length - length
            || otherOffset > (long)other.Length - length)
        {
            return false;
        }

        return length <= 0 || (ignoreCase
            ? CompareIgnoreCase(text.Substring(offset, length), other.Substring(otherOffset, length)) == 0
            : string.CompareOrdinal(text, offset, other, otherOffset, length) == 0);
    }

    public static bool EqualsIgnoreCase(this string text, string? other) =>
        text.Length == other?.Length && CompareIgnoreCase(text, other) == 0;

    public static int CompareIgnoreCase(string left, string right) =>
        left.NotNull().CodePoints().Zip(right.NotNull().CodePoints(), (a, b) => Characters.Fold(a) - Characters.Fold(b))
            .FirstOrDefault(difference => difference != 0, left.Length - right.Length);

    public static string ReplaceText(this string text, string target, string replacement) => target.Length > 0
        ? text.Replace(target, replacement.NotNull())
        : replacement.NotNull() + string.Concat(text.Select(letter => letter + replacement));

    public static string Repeated(this string text, int count) => count >= 0
        ? new StringBuilder().Insert(0, text.NotNull(), count).ToString()
        : throw new ArgumentException(JavaText.Of($"count is negative: {count}"));

    public static string Join(string separator, params IEnumerable<string?> parts) =>
        string.Join(separator.NotNull(), parts.Select(part => part ?? "null"));

    public static void CopyChars(this string text, int start, int end, char[] target, int offset) =>
        text.CopyTo(start, target, offset, end - start);

    public static IEnumerable<string> SplitLines(this string text)
    {
        var lines = text.Split(["\r\n", "\r", "\n"], StringSplitOptions.None);
        return lines[^1].Length == 0 ? lines[..^1] : lines;
    }

    public static string Indented(this string text, int count) => string.Concat(text.SplitLines().Select(line =>
        (count >= 0 ? new string(' ', count) + line : line[(int)Math.Min(-(long)count, line.Length - line.StripStart().Length)..]) + "\n"));

    public static string StripIndent(this string text)
    {
        var lines = text.Split(["\r\n", "\r", "\n"], StringSplitOptions.None);
        var indent = lines.Where(line => !line.IsBlank()).Append(lines[^1])
            .Min(line => line.Length - line.StripStart().Length);
        return string.Join('\n', lines.Select(line => line.IsBlank() ? "" : line[indent..].StripEnd()));
    }

    public static string ToUpperCase(this string text, Locale? locale = null)
    {
        text = IsTurkic(locale) ? text.Replace('i', '\u0130') : text;
        return Ascii.IsValid(text.NotNull()) ? text.ToUpperInvariant() : string.Concat(text.CodePoints().Select(code => code switch
        {
            0xdf => "SS",
            0x149 => "\u02bcN",
            0x1f0 => "J\u030c",
            >= 0xfb00 and <= 0xfb06 => new[] { "FF", "FI", "FL", "FFI", "FFL", "ST", "ST" }[code - 0xfb00],
            _ => Characters.Text(Characters.ToUpper(code)),
        }));
    }

    public static string ToLowerCase(this string text, Locale? locale = null)
    {
        text = IsTurkic(locale) ? text.Replace('I', '\u0131').Replace('\u0130', 'i') : text;
        return Ascii.IsValid(text.NotNull())
            ? text.ToLowerInvariant()
            : Regex.Replace(text.Replace("\u0130", "i\u0307"), @"(?<=\p{L})\u03a3(?!\p{L})", "\u03c2")
                .ToLowerInvariant();
    }

    private static bool IsTurkic(Locale? locale) => (locale ?? Locale.Default).Language is "tr" or "az";
}
