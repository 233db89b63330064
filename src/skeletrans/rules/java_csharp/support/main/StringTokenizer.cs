using System;

namespace Support;

/// <summary>Splits text at any of some characters, one token at a time.</summary>
public class StringTokenizer(string text, string delimiters = " \t\n\r\f", bool returnDelimiters = false)
    : IIterator<object>
{
    private int _position;

    public bool HasMoreTokens() => TokenStart(_position) < text.Length;

    public string NextToken(string? newDelimiters = null)
    {
        delimiters = newDelimiters ?? delimiters;
        var start = TokenStart(_position);
        _position = start < text.Length ? TokenEnd(start) : throw new NoSuchElementException();
        return text[start.._position];
    }

    public int CountTokens()
    {
        var count = 0;
        for (var start = TokenStart(_position); start < text.Length; start = TokenStart(TokenEnd(start)))
        {
            count++;
        }

        return count;
    }

    bool IIterator<object>.HasNext() => HasMoreTokens();

    object IIterator<object>.Next() => NextToken();

    private int TokenStart(int from) =>
        returnDelimiters
            ? from
            : text.Length - text.AsSpan(from).TrimStart(delimiters.Length > 0 ? delimiters : "\uffff").Length;

    private int TokenEnd(int start) =>
        text.AsSpan(start).IndexOfAny(delimiters) is >= 0 and var length ? start + Math.Max(length, 1) : text.Length;
}
