using System;
using System.Collections;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Text.RegularExpressions;

namespace Support;

/// <summary>A path as a value: a sequence of names, separated by slashes, that may start at a root.</summary>
[JavaName("java.nio.file.Path")]
public sealed record FilePath : IComparable<FilePath>, IEnumerable<FilePath>
{
    private readonly string _text;

    private FilePath(string text) => _text = text;

    private string Root => Path.GetPathRoot(_text)?.Replace(Path.DirectorySeparatorChar, '/') ?? "";

    private string[] Names => _text[Root.Length..].Split('/');

    public static FilePath Of(string first, params string[] more)
    {
        string text = string.Join('/', more.Prepend(first).Where(part => part.Length > 0));
        return text.Contains('\0')
            ? throw new InvalidPathException($"Nul character not allowed: {text}")
            : new FilePath(Tidy(text));
    }

    public bool IsAbsolute() => Root.Length > 0;

    public FilePath? GetRoot() => IsAbsolute() ? new FilePath(Root) : null;

    public FilePath? GetFileName() => GetNameCount() == 0 ? null : new FilePath(Names[^1]);

    public FilePath? GetParent() =>
        GetNameCount() == 0 ? null
            : GetNameCount() == 1 ? GetRoot()
            : new FilePath(Root + string.Join('/', Names[..^1]));

    public int GetNameCount() => IsAbsolute() && _text == Root ? 0 : Names.Length;

    public FilePath GetName(int index) => Subpath(index, index + 1);

    public FilePath Subpath(int start, int end) =>
        start >= 0 && start < end && end <= GetNameCount()
            ? new FilePath(string.Join('/', Names[start..end]))
            : throw new ArgumentException("no such names");

    public FilePath Resolve(FilePath other) => other.IsAbsolute() ? other : Of(_text, other._text);

    public FilePath Resolve(string other) => Resolve(Of(other));

    public FilePath ResolveSibling(FilePath other) => GetParent()?.Resolve(other) ?? other;

    public FilePath ResolveSibling(string other) => ResolveSibling(Of(other));

    public bool StartsWith(FilePath other) =>
        other._text == _text
            || (other._text != "" && _text.StartsWith(other._text.TrimEnd('/') + '/', StringComparison.Ordinal));

    public bool StartsWith(string other) => StartsWith(Of(other));

    public bool EndsWith(FilePath other) =>
        other._text == _text
            || (other._text != "" && !other.IsAbsolute()
            && _text.EndsWith('/' + other._text, StringComparison.Ordinal));

    public bool EndsWith(string other) => EndsWith(Of(other));

    public FilePath Normalize()
    {
        var kept = new List<string>();
        foreach (string name in Names.Where(name => name is not ("" or ".")))
        {
            if (name == ".." && kept is [.., not ".."])
            {
                kept.RemoveAt(kept.Count - 1);
            }
            else if (name != ".." || !IsAbsolute())
            {
                kept.Add(name);
            }
        }

        return new FilePath(Root + string.Join('/', kept));
    }

    public FilePath Relativize(FilePath other)
    {
        if (Root != other.Root)
        {
            throw new ArgumentException("'other' is different type of Path");
        }

        string[] from = Array.FindAll(Normalize().Names, name => name != "");
        string[] to = other.Normalize().Names;
        int shared = from.Zip(to).TakeWhile(pair => pair.First == pair.Second).Count();
        return Of("", [.. from[shared..].Select(_ => ".."), .. to[shared..]]);
    }

    public FilePath ToAbsolutePath() => Of(Environment.CurrentDirectory).Resolve(this);

    public FileRef ToFile() => new(_text);

    public int CompareTo(FilePath? other) => string.CompareOrdinal(_text, other!._text);

    public IEnumerator<FilePath> GetEnumerator() => Enumerable.Range(0, GetNameCount()).Select(GetName).GetEnumerator();

    IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();

    public override string ToString() => _text;

    internal static string Tidy(string text)
    {
        string single = Regex.Replace(text.Replace(Path.DirectorySeparatorChar, '/'), "//+", "/");
        return single.Length > 1 ? single.TrimEnd('/') : single;
    }
}

/// <summary>Some text cannot be a path.</summary>
[JavaName("java.nio.file.InvalidPathException")]
public class InvalidPathException(string? message = null, Exception? cause = null) : ArgumentException(message, cause);
