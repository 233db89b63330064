using System;
using System.Collections.Generic;
using System.Globalization;
using System.Text;

namespace RoutePlannerSupport;

/// <summary>Java's <c>Character</c>, for code points and for the classes that differ from .NET's.</summary>
public static class Characters
{
    // Java's number for each UnicodeCategory.
    private static readonly sbyte[] Types = [1, 2, 3, 4, 5, 6, 8, 7, 9, 10, 11, 12, 13, 14, 15, 16, 19, 18, 23, 20,
        21, 22, 29, 30, 24, 25, 26, 27, 28, 0];

    public static UnicodeCategory Category(int codePoint) =>
        IsCodePoint(codePoint) ? CharUnicodeInfo.GetUnicodeCategory(codePoint) : UnicodeCategory.OtherNotAssigned;

    public static bool IsCodePoint(int codePoint) => codePoint is >= 0 and <= 0x10ffff;

    public static bool IsSpace(int codePoint) =>
        Category(codePoint) is UnicodeCategory.SpaceSeparator or UnicodeCategory.LineSeparator
            or UnicodeCategory.ParagraphSeparator;

    /// <summary>Unlike in .NET, a no-break space is not white space.</summary>
    public static bool IsWhitespace(int codePoint) =>
        codePoint is (>= 9 and <= 13) or (>= 28 and <= 32)
            || (IsSpace(codePoint) && codePoint is not (0xa0 or 0x2007 or 0x202f));
}
