using System;
using System.Collections.Concurrent;
using System.Collections.Generic;
using System.Text.RegularExpressions;

namespace LendingLibrarySupport;

/// <summary>A regular expression in Java's syntax, run by .NET's engine.</summary>
[JavaName("java.util.regex.Pattern")]
public sealed class Pattern
{
    public const int UnixLines = 1;
    public const int CaseInsensitive = 2;
    public const int Comments = 4;
    public const int Multiline = 8;
    public const int Literal = 16;
    public const int Dotall = 32;
    public const int UnicodeCase = 64;
    public const int UnicodeCharacterClass = 256;

    private const int CacheLimit = 256;
    private static readonly ConcurrentDictionary<string, Pattern> Cache = new();
    private readonly string _source;
    private readonly int _flags;

    private Pattern(string source, int flags)
    {
        (_source, _flags) = (source, flags);
        var translator = new PatternTranslator((flags & Literal) != 0 ? Quote(source) : source, flags);
        try
        {
            Anywhere = new Regex(translator.Translate(), RegexOptions.CultureInvariant);
        }
        catch (RegexParseException error)
        {
            throw new PatternSyntaxException($"{error.Error}{Environment.NewLine}{source}");
        }

        GroupNames = translator.GroupNames;
    }

    internal Regex Anywhere { get; }

    internal Regex AtStart => field ??= new Regex($@"\G(?:{Anywhere})", Anywhere.Options);

    internal Regex Whole => field ??= new Regex($@"\G(?:{Anywhere})\z", Anywhere.Options);

    internal Dictionary<string, int> GroupNames { get; }

    public static Pattern Compile(string regex, int flags = 0) => new(regex, flags);

    public static string Quote(string text) => $@"\Q{text.Replace(@"\E", @"\E\\E\Q")}\E";

    public int Flags() => _flags;

    public Matcher Matcher(string input) => new(this, input.NotNull());

    public Func<string, bool> AsPredicate() => input => Matcher(input).Find();

    public Func<string, bool> AsMatchPredicate() => input => Matcher(input).Matches();

    /// <summary>A limit of zero drops empty strings from the end.</summary>
    public string[] Split(string input, int limit = 0)
    {
        var parts = new List<string>();
        var start = 0;
        for (var matcher = Matcher(input); parts.Count + 1 != limit && matcher.Find();)
        {
            if (matcher.End() > 0)
            {
                parts.Add(input[start..matcher.Start()]);
                start = matcher.End();
            }
        }

        parts.Add(input[start..]);
        return [.. limit == 0 && start > 0 ? parts[..(parts.FindLastIndex(part => part.Length > 0) + 1)] : parts];
    }

    public override string ToString() => _source;

    internal static Pattern Cached(string regex)
    {
        if (!Cache.TryGetValue(regex, out var pattern))
        {
            if (Cache.Count >= CacheLimit)
            {
                Cache.Clear();
            }

            pattern = Cache[regex] = Compile(regex);
        }

        return pattern;
    }
}
