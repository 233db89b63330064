using System;
using System.Collections.Generic;
using System.Text;
using System.Text.RegularExpressions;

namespace LendingLibrarySupport;

/// <summary>Steps through the matches of a <see cref="Support.Pattern"/> in some text.</summary>
[JavaName("java.util.regex.Matcher")]
public sealed class Matcher(Pattern pattern, string input)
{
    private static readonly Regex Substitution = new(@"\\(.)|\$(?:([0-9]+)|\{(\w+)\})|[\\$]", RegexOptions.Singleline);
    private string _input = input;
    private string _region = input;
    private int _offset;
    private int _next;
    private int _appended;
    private Match? _match;

    public static string QuoteReplacement(string text) => text.Replace(@"\", @"\\").Replace("$", @"\$");

    public Pattern Pattern() => pattern;

    public bool Matches() => Run(pattern.Whole, 0);

    public bool LookingAt() => Run(pattern.AtStart, 0);

    public bool Find() => Run(pattern.Anywhere, _next);

    public bool Find(int start) => Reset().Run(pattern.Anywhere, Arrays.CheckIndex(start, _input.Length + 1));

    public int GroupCount() => pattern.Anywhere.GetGroupNumbers().Length - 1;

    public string? Group(int group = 0) => Captured(group) is { Success: true } found ? found.Value : null;

    public string? Group(string name) => Group(Number(name));

    public int Start(int group = 0) => Captured(group) is { Success: true } found ? _offset + found.Index : -1;

    public int Start(string name) => Start(Number(name));

    public int End(int group = 0) => Start(group) + Captured(group).Length;

    public int End(string name) => End(Number(name));

    public int RegionStart() => _offset;

    public int RegionEnd() => _offset + _region.Length;

    public Matcher Region(int start, int end)
    {
        (_region, _offset, _next, _appended, _match) = (_input[start..end], start, 0, 0, null);
        return this;
    }

    public Matcher Reset(string? text = null)
    {
        _input = text ?? _input;
        return Region(0, _input.Length);
    }

    public Matcher UsePattern(Pattern other)
    {
        (pattern, _match) = (other, null);
        return this;
    }

    public Matcher ToMatchResult() => (Matcher)MemberwiseClone();

    public IEnumerable<Matcher> Results()
    {
        while (Find())
        {
            yield return ToMatchResult();
        }
    }

    public Matcher AppendReplacement(StringBuilder output, string replacement)
    {
        output.Append(_input, _appended, Start() - _appended).Append(Substitution.Replace(replacement, Expand));
        _appended = End();
        return this;
    }

    public StringBuilder AppendTail(StringBuilder output) => output.Append(_input.AsSpan(_appended));

    public string ReplaceAll(string replacement) => Replace(_ => replacement, int.MaxValue);

    public string ReplaceAll(Func<Matcher, string> replacement) => Replace(replacement, int.MaxValue);

    public string ReplaceFirst(string replacement) => Replace(_ => replacement, 1);

    public string ReplaceFirst(Func<Matcher, string> replacement) => Replace(replacement, 1);

    private string Replace(Func<Matcher, string> replacement, int count)
    {
        var output = new StringBuilder();
        for (Reset(); count > 0 && Find(); count--)
        {
            AppendReplacement(output, replacement(this));
        }

        return AppendTail(output).ToString();
    }

    private string Expand(Match token)
    {
        if (token.Groups[2].Value is { Length: > 0 } digits)
        {
            // Digits belong to the reference for as long as they name a group.
            var length = 1;
            while (length < digits.Length && Numbers.ParseInt(digits[..(length + 1)]) <= GroupCount())
            {
                length++;
            }

            return Group(Numbers.ParseInt(digits[..length])) + digits[length..];
        }

        return token.Groups[1].Success ? token.Groups[1].Value
            : token.Groups[3].Success ? Group(token.Groups[3].Value) ?? ""
            : throw new ArgumentException(token.Value == "$" ? "Illegal group reference" : "character to be escaped is missing");
    }

    private bool Run(Regex regex, int start)
    {
        _match = start <= _region.Length && regex.Match(_region, start) is { Success: true } match ? match : null;
        _next = _match is null ? _next : _match.Index + Math.Max(_match.Length, 1);
        return _match is not null;
    }

    private Group Captured(int group) =>
        _match is null ? throw new InvalidOperationException("No match found")
        : group >= 0 && group < _match.Groups.Count ? _match.Groups[group]
        : throw new IndexOutOfBoundsException(JavaText.Of($"No group {group}"));

    private int Number(string name) =>
        pattern.GroupNames.TryGetValue(name, out var group)
            ? group
            : throw new ArgumentException($"No group with name <{name}>");
}
