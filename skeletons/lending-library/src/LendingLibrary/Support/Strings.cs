using System;
using System.Collections.Generic;
using System.Linq;
using System.Text;
using System.Text.RegularExpressions;

namespace LendingLibrarySupport;

/// <summary>The string operations in which Java differs from .NET. None depends on the current culture.</summary>
public static class Strings
{
    private static readonly char[] Controls = [.. Enumerable.Range(0, ' ' + 1).Select(code => (char)code)];
    private static readonly char[] Whitespace =
        [.. Enumerable.Range(0, 0x3001).Where(Characters.IsWhitespace).Select(code => (char)code)];

    public static string TrimControls(this string text) => text.Trim(Controls);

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

    public static int CompareIgnoreCase(string left, string right) =>
        left.NotNull().CodePoints().Zip(right.NotNull().CodePoints(), (a, b) => Characters.Fold(a) - Characters.Fold(b))
            .FirstOrDefault(difference => difference != 0, left.Length - right.Length);

    public static string ReplaceText(this string text, string target, string replacement) => target.Length > 0
        ? text.Replace(target, replacement.NotNull())
        : replacement.NotNull() + string.Concat(text.Select(letter => letter + replacement));

    public static string Join(string separator, params IEnumerable<string?> parts) =>
        string.Join(separator.NotNull(), parts.Select(part => part ?? "null"));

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
