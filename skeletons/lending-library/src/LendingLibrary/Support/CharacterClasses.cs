using System;
using System.Collections.Concurrent;
using System.Collections.Generic;
using System.Linq;
using System.Text.RegularExpressions;

namespace LendingLibrarySupport;

/// <summary>The named character classes of Java's regular expressions.</summary>
public static class CharacterClasses
{
    // In the order of UnicodeCategory.
    private static readonly string[] Categories =
        "Lu Ll Lt Lm Lo Mn Mc Me Nd Nl No Zs Zl Zp Cc Cf Cs Co Pc Pd Ps Pe Pi Pf Po Sm Sc Sk So Cn".Split(' ');
    private static readonly ConcurrentDictionary<(string, bool), CodePointSet?> Known = new();

    private static readonly Dictionary<string, string> Posix = new()
    {
        ["ASCII"] = "\0\u007f",
        ["Alnum"] = "09AZaz",
        ["Alpha"] = "AZaz",
        ["Blank"] = "  \t\t",
        ["Cntrl"] = "\0\u001f\u007f\u007f",
        ["Digit"] = "09",
        ["Graph"] = "!~",
        ["Lower"] = "az",
        ["Print"] = " ~",
        ["Punct"] = "!/:@[`{~",
        ["Space"] = "  \t\r",
        ["Upper"] = "AZ",
        ["Word"] = "09AZ__az",
        ["XDigit"] = "09AFaf",
        ["InBasicLatin"] = "\0\u007f",
        ["InCombiningDiacriticalMarks"] = "\u0300\u036f",
        ["InCyrillic"] = "\u0400\u04ff",
        ["InGreek"] = "\u0370\u03ff",
    };

    public static CodePointSet? Find(string name, bool unicode) => Known.GetOrAdd((name, unicode), _ =>
    {
        var bare = Regex.Replace(name, "^(Is|gc=|general_category=)", "");
        var isProperty = unicode || bare != name || name.StartsWith("java", StringComparison.Ordinal);
        var isCategory = Categories.Any(category => category == bare || category[..1] == bare);
        return isProperty && Property(bare.ToUpperInvariant()) is { } test ? CodePointSet.Matching(test)
            : Posix.TryGetValue(bare, out var pairs) ? CodePointSet.Of(pairs)
            : isCategory ? CodePointSet.Matching(code => IsIn(code, bare))
            : null;
    });

    private static bool IsIn(int code, string category) =>
        Categories[(int)Characters.Category(code)].StartsWith(category, StringComparison.Ordinal);

    private static Func<int, bool>? Property(string name) => name switch
    {
        "ALPHA" or "ALPHABETIC" or "JAVAALPHABETIC" => Characters.IsAlphabetic,
        "LETTER" or "JAVALETTER" => Characters.IsLetter,
        "DIGIT" or "JAVADIGIT" => Characters.IsDigit,
        "ALNUM" => code => Characters.IsAlphabetic(code) || Characters.IsDigit(code),
        "JAVALETTERORDIGIT" => Characters.IsLetterOrDigit,
        "LOWER" or "LOWERCASE" or "JAVALOWERCASE" => Characters.IsLower,
        "UPPER" or "UPPERCASE" or "JAVAUPPERCASE" => Characters.IsUpper,
        "PUNCT" or "PUNCTUATION" => code => IsIn(code, "P"),
        "CNTRL" or "CONTROL" or "JAVAISOCONTROL" => Characters.IsControl,
        "SPACE" or "WHITE_SPACE" or "WHITESPACE" =>
            code => Characters.IsSpace(code) || code is (>= 9 and <= 13) or 0x85,
        "JAVAWHITESPACE" => Characters.IsWhitespace,
        "JAVASPACECHAR" => Characters.IsSpace,
        "JAVAJAVAIDENTIFIERSTART" => Characters.IsIdentifierStart,
        "JAVAJAVAIDENTIFIERPART" => Characters.IsIdentifierPart,
        "WORD" => code =>
            Characters.IsAlphabetic(code) || Characters.IsDigit(code) || IsIn(code, "M") || IsIn(code, "Pc")
            || code is 0x200c or 0x200d,
        _ => null,
    };
}
