using System;
using System.Collections.Generic;
using System.Linq;

namespace LendingLibrarySupport;

/// <summary>A character class: a set of code points, kept as sorted ranges.</summary>
public sealed class CodePointSet
{
    private const int Last = 0x10ffff;
    private readonly List<(int Low, int High)> _ranges = [];

    public CodePointSet(params IEnumerable<(int Low, int High)> ranges)
    {
        foreach (var (low, high) in ranges.Where(range => range.Low <= range.High).Order())
        {
            if (_ranges.Count > 0 && low <= _ranges[^1].High + 1)
            {
                _ranges[^1] = (_ranges[^1].Low, Math.Max(high, _ranges[^1].High));
            }
            else
            {
                _ranges.Add((low, high));
            }
        }
    }

    /// <summary>The ranges between each pair of characters.</summary>
    public static CodePointSet Of(string pairs) => new(pairs.Chunk(2).Select(pair => ((int)pair[0], (int)pair[1])));

    public static CodePointSet Matching(Func<int, bool> condition) =>
        new(Enumerable.Range(0, Last + 1).Where(condition).Select(code => (code, code)));

    public CodePointSet Plus(CodePointSet other) => new(_ranges.Concat(other._ranges));

    public CodePointSet Within(CodePointSet other) => Complement().Plus(other.Complement()).Complement();

    public CodePointSet Complement() =>
        new(_ranges.Select(range => range.High + 1).Prepend(0).Zip(_ranges.Select(range => range.Low - 1).Append(Last)));

    public CodePointSet IgnoringCase(bool unicode)
    {
        var letters = Enumerable.Range(0, unicode ? 0x10000 : 0x80);
        var folded = letters.Where(Has).Select(Characters.Fold).ToHashSet();
        return Plus(new(letters.Where(code => folded.Contains(Characters.Fold(code))).Select(code => (code, code))));
    }

    /// <summary>A .NET expression for one member, which takes a surrogate pair as a whole.</summary>
    public string ToRegex()
    {
        var plain = Within(new((0, 0xd7ff), (0xe000, 0xffff)))._ranges;
        var options = Within(new((0x10000, Last)))._ranges.SelectMany(range => Pairs(range.Low, range.High)).ToList();
        if (Within(new((0xd800, 0xdfff)))._ranges is { Count: > 0 } surrogates)
        {
            options.Add($@"(?![\ud800-\udbff][\udc00-\udfff]){Class(surrogates)}(?<![\ud800-\udbff][\udc00-\udfff])");
        }

        if (plain.Count > 0)
        {
            options.Insert(0, Class(plain));
        }

        return options.Count == 1 && plain.Count > 0
            ? options[0]
            : $"(?:{string.Join('|', options.DefaultIfEmpty("(?!)"))})";
    }

    private static string Class(params List<(int Low, int High)> ranges) =>
        $"[{string.Concat(ranges.Select(range => $@"\u{range.Low:x4}-\u{range.High:x4}"))}]";

    private static IEnumerable<string> Pairs(int low, int high)
    {
        var (first, last) = (char.ConvertFromUtf32(low), char.ConvertFromUtf32(high));
        return first[0] == last[0] || (first[1] == 0xdc00 && last[1] == 0xdfff)
            ? [Class((first[0], last[0])) + Class((first[1], last[1]))]
            : first[1] != 0xdc00 ? Pairs(low, low | 0x3ff).Concat(Pairs((low | 0x3ff) + 1, high))
            : Pairs(low, (high & ~0x3ff) - 1).Concat(Pairs(high & ~0x3ff, high));
    }

    private bool Has(int code) => _ranges.Exists(range => range.Low <= code && code <= range.High);
}
