using System;
using System.Collections.Generic;
using System.Linq;
using System.Text;
using System.Text.RegularExpressions;

namespace ExpressionCalculatorSupport;

/// <summary>The string operations in which Java differs from .NET. None depends on the current culture.</summary>
public static class Strings
{
    private static readonly char[] Controls = [.. Enumerable.Range(0, ' ' + 1).Select(code => (char)code)];
    private static readonly char[] Whitespace =
        [.. Enumerable.Range(0, 0x3001).Where(Characters.IsWhitespace).Select(code => (char)code)];

    public static int IndexOfChar(this string text, int codePoint, int from = 0) =>
        Characters.IsCodePoint(codePoint) ? text.IndexOfText(Characters.Text(codePoint), from) : -1;

    public static int IndexOfText(this string text, string part, int from) =>
        text.IndexOf(part, Math.Clamp(from, 0, text.Length), StringComparison.Ordinal);

    public static string Join(string separator, params IEnumerable<string?> parts) =>
        string.Join(separator.NotNull(), parts.Select(part => part ?? "null"));
}
