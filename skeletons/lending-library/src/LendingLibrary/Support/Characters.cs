using System;
using System.Collections.Generic;
using System.Globalization;
using System.Text;

namespace LendingLibrarySupport;

/// <summary>Java's <c>Character</c>, for code points and for the classes that differ from .NET's.</summary>
public static class Characters
{
    // Java's number for each UnicodeCategory.
    private static readonly sbyte[] Types = [1, 2, 3, 4, 5, 6, 8, 7, 9, 10, 11, 12, 13, 14, 15, 16, 19, 18, 23, 20,
        21, 22, 29, 30, 24, 25, 26, 27, 28, 0];

    public static UnicodeCategory Category(int codePoint) =>
        IsCodePoint(codePoint) ? CharUnicodeInfo.GetUnicodeCategory(codePoint) : UnicodeCategory.OtherNotAssigned;

    public static bool IsCodePoint(int codePoint) => codePoint is >= 0 and <= 0x10ffff;

    public static bool IsSupplementary(int codePoint) => codePoint is > 0xffff and <= 0x10ffff;

    public static bool IsLetter(int codePoint) => Category(codePoint) <= UnicodeCategory.OtherLetter;

    public static bool IsDigit(int codePoint) => Category(codePoint) == UnicodeCategory.DecimalDigitNumber;

    public static bool IsLetterOrDigit(int codePoint) => IsLetter(codePoint) || IsDigit(codePoint);

    public static bool IsAlphabetic(int codePoint) =>
        IsLetter(codePoint) || Category(codePoint) == UnicodeCategory.LetterNumber;

    public static bool IsUpper(int codePoint) =>
        Category(codePoint) == UnicodeCategory.UppercaseLetter
            || codePoint is (>= 0x2160 and <= 0x216f) or (>= 0x24b6 and <= 0x24cf);

    public static bool IsLower(int codePoint) =>
        Category(codePoint) == UnicodeCategory.LowercaseLetter
        || codePoint is 0xaa or 0xba or (>= 0x2b0 and <= 0x2b8) or (>= 0x2170 and <= 0x217f)
        or (>= 0x24d0 and <= 0x24e9);

    public static bool IsSpace(int codePoint) =>
        Category(codePoint) is UnicodeCategory.SpaceSeparator or UnicodeCategory.LineSeparator
            or UnicodeCategory.ParagraphSeparator;

    /// <summary>Unlike in .NET, a no-break space is not white space.</summary>
    public static bool IsWhitespace(int codePoint) =>
        codePoint is (>= 9 and <= 13) or (>= 28 and <= 32)
            || (IsSpace(codePoint) && codePoint is not (0xa0 or 0x2007 or 0x202f));

    public static bool IsControl(int codePoint) => Category(codePoint) == UnicodeCategory.Control;

    public static bool IsIdentifierStart(int codePoint) =>
        IsAlphabetic(codePoint)
            || Category(codePoint) is UnicodeCategory.CurrencySymbol or UnicodeCategory.ConnectorPunctuation;

    public static bool IsIdentifierPart(int codePoint) =>
        IsIdentifierStart(codePoint) || IsDigit(codePoint) || (IsControl(codePoint) && !IsWhitespace(codePoint))
        || Category(codePoint) is UnicodeCategory.NonSpacingMark or UnicodeCategory.SpacingCombiningMark
        or UnicodeCategory.Format;

    public static char ToUpper(char letter) => (char)ToUpper((int)letter);

    public static char ToLower(char letter) => (char)ToLower((int)letter);

    public static int ToUpper(int codePoint) => codePoint switch
    {
        0x131 => 'I',
        0x17f => 'S',
        _ => Rune.TryCreate(codePoint, out var rune) ? Rune.ToUpperInvariant(rune).Value : codePoint,
    };

    public static int ToLower(int codePoint) =>
        codePoint == 0x130 ? 'i'
            : Rune.TryCreate(codePoint, out var rune) ? Rune.ToLowerInvariant(rune).Value
            : codePoint;

    public static int Fold(int codePoint) => ToLower(ToUpper(codePoint));

    public static string Text(int codePoint) =>
        IsSupplementary(codePoint) ? char.ConvertFromUtf32(codePoint)
        : IsCodePoint(codePoint) ? ((char)codePoint).ToString()
        : throw new ArgumentException($"Not a valid Unicode code point: 0x{codePoint:X}");

    public static int CodePointAt(this string text, int index) =>
        char.IsSurrogatePair(text, index) ? char.ConvertToUtf32(text, index) : text[index];

    public static IEnumerable<int> CodePoints(this string text)
    {
        for (var i = 0; i < text.Length; i += char.IsSurrogatePair(text, i) ? 2 : 1)
        {
            yield return text.CodePointAt(i);
        }
    }
}
