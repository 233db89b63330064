using System;
using System.Collections;
using System.Linq;
using System.Text.RegularExpressions;

namespace Support;

/// <summary>String helpers that take null.</summary>
public static class TextTools
{
    public static bool IsBlank(string? text) =>
        text?.All(letter => letter is >= '\x1C' and <= '\x1F'
            || (char.IsWhiteSpace(letter) && !"\u0085\u00A0\u2007\u202F".Contains(letter))) ?? true;

    public static string? Trim(string? text) =>
        text is null ? null : Regex.Replace(text, @"\A[\x00-\x20]+|[\x00-\x20]+\z", "");

    public static string? DefaultIfEmpty(string? text, string? fallback) =>
        string.IsNullOrEmpty(text) ? fallback : text;

    public static string? DefaultIfBlank(string? text, string? fallback) => IsBlank(text) ? fallback : text;

    public static string? Repeat(object? text, int count) =>
        text is null ? null : string.Concat(Enumerable.Repeat(text, Math.Max(0, count)));

    public static string? Capitalize(string? text) =>
        text is [var first, .. var rest] ? char.ToUpperInvariant(first) + rest : text;

    public static string? Uncapitalize(string? text) =>
        text is [var first, .. var rest] ? char.ToLowerInvariant(first) + rest : text;

    public static string? LeftPad(string? text, int size, object? padding = null) =>
        text?.Insert(0, Padding(text, size, padding));

    public static string? RightPad(string? text, int size, object? padding = null) =>
        text?.Insert(text.Length, Padding(text, size, padding));

    public static string? Join(IEnumerable? items, object? separator) =>
        items is null
            ? null
            : string.Join($"{separator}", items.Cast<object>().Select(item => item is null ? "" : JavaText.Of(item)));

    public static bool Contains(string? text, string? part) => Find(text, part) >= 0;

    public static bool StartsWith(string? text, string? prefix) =>
        text == prefix || (text is not null && prefix is not null && text.StartsWith(prefix, StringComparison.Ordinal));

    public static bool EndsWith(string? text, string? suffix) =>
        text == suffix || (text is not null && suffix is not null && text.EndsWith(suffix, StringComparison.Ordinal));

    public static string? RemoveStart(string? text, string? prefix) =>
        StartsWith(text, prefix) ? text?[prefix!.Length..] : text;

    public static string? RemoveEnd(string? text, string? suffix) =>
        EndsWith(text, suffix) ? text?[..^suffix!.Length] : text;

    public static string? SubstringBefore(string? text, string? separator) =>
        Find(text, separator) is >= 0 and int at ? text![..at] : text;

    public static string? SubstringAfter(string? text, string? separator) =>
        Find(text, separator) is >= 0 and int at ? text![(at + separator!.Length)..] : text?[..0];

    public static int CountMatches(string? text, object? part) =>
        text is null || $"{part}" == "" ? 0 : text.Split($"{part}").Length - 1;

    public static bool IsNumeric(string? text) => !string.IsNullOrEmpty(text) && text.All(char.IsDigit);

    private static int Find(string? text, string? part) =>
        text is null || part is null ? -1 : text.IndexOf(part, StringComparison.Ordinal);

    private static string Padding(string text, int size, object? padding) =>
        Repeat(DefaultIfEmpty($"{padding}", " "), size)![..Math.Max(0, size - text.Length)];
}
