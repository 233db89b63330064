using System;
using System.Globalization;
using System.IO;
using System.Linq;
using System.Text.RegularExpressions;

namespace Support;

/// <summary>A URI that keeps its text as written, where <see cref="Uri"/> would normalize it.</summary>
[JavaName("java.net.URI")]
public sealed class UriValue : IComparable<UriValue>
{
    internal static readonly Regex Syntax = new(
        @"\A(?:(?<scheme>[^:/?#]*):)?(?<specific>(?://(?<authority>"
            + @"(?:(?<user>[^/?#@]*)@)?(?<host>\[[^\]]*\]|[^/?#:]*)(?::(?<port>[^/?#]*))?))?"
            + @"(?<path>[^?#]*)(?:\?(?<query>[^#]*))?)(?:#(?<fragment>.*))?\z",
        RegexOptions.Singleline);

    private readonly Match _parts;

    public UriValue(string text)
    {
        _parts = Syntax.Match(text.NotNull());
        if (GetScheme() is { } scheme && !Regex.IsMatch(scheme, @"\A[A-Za-z][A-Za-z0-9+.-]*\z"))
        {
            throw new UriSyntaxException(
                $"{(scheme == "" ? "Expected scheme name" : "Illegal character in scheme name")} at index 0: {text}");
        }

        if (Regex.Match(text, @"[\x00-\x20""<>\\^`{|}\x7F]|%(?![0-9A-Fa-f]{2})|(?<=#.*)#") is { Success: true } illegal)
        {
            string where = new[] { "authority", "query", "fragment" }.LastOrDefault(name =>
                _parts.Groups[name] is var part && illegal.Index >= part.Index
                    && illegal.Index < part.Index + part.Length) ?? "path";
            throw new UriSyntaxException($"Illegal character in {where} at index {illegal.Index}: {text}");
        }

        if (IsAbsolute() && Part("specific") is "" or "//")
        {
            throw new UriSyntaxException($"Expected scheme-specific part at index {text.Length}: {text}");
        }
    }

    private bool HasServer => Regex.IsMatch($"{Part("host")}:{Part("port")}", @"\A(\[.*\]|[A-Za-z0-9.-]+):\d{0,9}\z");

    public static UriValue Create(string text)
    {
        try
        {
            return new UriValue(text);
        }
        catch (UriSyntaxException failure)
        {
            throw new ArgumentException(failure.Message, failure);
        }
    }

    public static UriValue Of(FileRef file, string prefix = "file:") =>
        new(prefix + Regex.Replace(file.GetAbsolutePath(), @"[\x00-\x20""<>\\^`{|}%#?\[\]]",
            letter => $"%{(int)letter.Value[0]:X2}") + (file.IsDirectory() ? "/" : ""));

    public string? GetScheme() => Part("scheme");

    public bool IsAbsolute() => GetScheme() is not null;

    public bool IsOpaque() => IsAbsolute() && !Part("specific")!.StartsWith('/');

    public string? GetSchemeSpecificPart() => Decoded(Part("specific"));

    public string? GetRawAuthority() => Part("authority") is { Length: > 0 } authority ? authority : null;

    public string? GetAuthority() => Decoded(GetRawAuthority());

    public string? GetUserInfo() => HasServer ? Decoded(Part("user")) : null;

    public string? GetHost() => HasServer ? Part("host") : null;

    public int GetPort() =>
        HasServer && int.TryParse(Part("port"), CultureInfo.InvariantCulture, out int port) ? port : -1;

    public string? GetRawPath() => IsOpaque() ? null : Part("path");

    public string? GetPath() => Decoded(GetRawPath());

    public string? GetRawQuery() => IsOpaque() ? null : Part("query");

    public string? GetQuery() => Decoded(GetRawQuery());

    public string? GetRawFragment() => Part("fragment");

    public string? GetFragment() => Decoded(GetRawFragment());

    public UriValue Normalize() =>
        IsOpaque() ? this : Compose(GetScheme(), Part("authority"), WithoutDots(GetRawPath()!), this);

    public UriValue Resolve(string other) => Resolve(Create(other));

    public UriValue Resolve(UriValue other)
    {
        if (other.IsAbsolute() || IsOpaque())
        {
            return other;
        }

        if (other.ToString().StartsWith('#'))
        {
            return new UriValue(ToString().Split('#')[0] + other);
        }

        (string start, string path) = (GetRawPath()!, other.GetRawPath()!);
        string folder = start == "" && IsAbsolute() && path != "" ? "/" : start[..(start.LastIndexOf('/') + 1)];
        bool rooted = other.GetRawAuthority() is not null || path.StartsWith('/');
        return Compose(GetScheme(), other.Part("authority") ?? Part("authority"),
            rooted ? path : WithoutDots(folder + path), other);
    }

    public Url ToUrl() => IsAbsolute() ? new Url(ToString()) : throw new ArgumentException("URI is not absolute");

    public FileRef ToFile() =>
        GetScheme() == "file" && !IsOpaque()
            ? new FileRef(GetPath()!)
            : throw new ArgumentException("URI scheme is not \"file\"");

    public int CompareTo(UriValue? other) => string.CompareOrdinal(Identity(), other!.Identity());

    public override bool Equals(object? other) => other is UriValue uri && uri.Identity() == Identity();

    public override int GetHashCode() => Equality.Hash(Identity());

    public override string ToString() => _parts.Value;

    private static UriValue Compose(string? scheme, string? authority, string path, UriValue rest) =>
        new(scheme?.Insert(scheme.Length, ":") + authority?.Insert(0, "//") + path
            + rest.GetRawQuery()?.Insert(0, "?") + rest.GetRawFragment()?.Insert(0, "#"));

    // Unlike a file's path, this keeps a final slash, and a `..` at the root.
    private static string WithoutDots(string path)
    {
        string names = FilePath.Of(path.TrimStart('/')).Normalize().ToString();
        bool isFolder = names != "" && !names.EndsWith("..", StringComparison.Ordinal)
            && Regex.IsMatch(path, @"/\.{0,2}\z");
        return (path.StartsWith('/') ? "/" : "") + names + (isFolder ? "/" : "");
    }

    private static string? Decoded(string? text) => text is null ? null : Uri.UnescapeDataString(text);

    private string? Part(string name) => _parts.Groups[name] is { Success: true } group ? group.Value : null;

    private string Identity() =>
        $"{GetScheme()?.ToLowerInvariant()} {Part("user")} {Part("host")?.ToLowerInvariant()} {Part("port")} "
        + $"{Part("path")} {Part("query") ?? " "} {Part("fragment") ?? " "}";
}

/// <summary>A URL as a value. Only a file's can be opened.</summary>
[JavaName("java.net.URL")]
public sealed class Url
{
    private readonly Match _parts;

    public Url(string? text)
    {
        _parts = UriValue.Syntax.Match(text?.Trim() ?? throw new MalformedUrlException());
        if (!Regex.IsMatch(GetProtocol(), @"\A[a-z][a-z0-9+.-]*\z"))
        {
            throw new MalformedUrlException($"no protocol: {text}");
        }

        if (GetProtocol() is not ("http" or "https" or "file" or "ftp" or "jar" or "mailto"))
        {
            throw new MalformedUrlException($"unknown protocol: {GetProtocol()}");
        }

        if (Part("port") is { Length: > 0 } && GetPort() < 0)
        {
            throw new MalformedUrlException($"Invalid port number: {Part("port")}");
        }
    }

    public static Url Of(string protocol, string host, int port, string file) =>
        new(string.Create(CultureInfo.InvariantCulture,
            $"{protocol}://{host}{(port == -1 ? "" : ":")}{(port == -1 ? null : port)}{file}"));

    public string GetProtocol() => Part("scheme")?.ToLowerInvariant() ?? "";

    public string? GetAuthority() => Part("authority");

    public string? GetUserInfo() => Part("user");

    public string GetHost() => Part("host") ?? "";

    public int GetPort() => int.TryParse(Part("port"), CultureInfo.InvariantCulture, out int port) ? port : -1;

    public int GetDefaultPort() => GetProtocol() switch { "http" => 80, "https" => 443, "ftp" => 21, _ => -1 };

    public string GetPath() => Part("path")!;

    public string? GetQuery() => Part("query");

    public string GetFile() => GetQuery() is { } query ? $"{GetPath()}?{query}" : GetPath();

    public string? GetRef() => Part("fragment");

    public UriValue ToUri() => new(ToString());

    public string ToExternalForm() => ToString();

    public Stream OpenStream() =>
        GetProtocol() == "file"
            ? new FileInput(Uri.UnescapeDataString(GetPath()))
            : throw new IOException($"Only file URLs can be opened: {this}");

    public override bool Equals(object? other) => other is Url url && url.Identity() == Identity();

    public override int GetHashCode() => Equality.Hash(Identity());

    public override string ToString() =>
        $"{GetProtocol()}:{(GetAuthority() is { Length: > 0 } authority ? "//" + authority : "")}"
        + $"{GetFile()}{(GetRef() is { } fragment ? "#" + fragment : "")}";

    private string? Part(string name) => _parts.Groups[name] is { Success: true } group ? group.Value : null;

    private string Identity() =>
        $"{GetProtocol()} {GetHost().ToLowerInvariant()} {(GetPort() < 0 ? GetDefaultPort() : GetPort())} {GetFile()} {GetRef()}";
}

/// <summary>Some text is not a URI.</summary>
[JavaName("java.net.URISyntaxException")]
public class UriSyntaxException(string? message = null, Exception? cause = null) : Exception(message, cause);

/// <summary>Some text is not a URL.</summary>
[JavaName("java.net.MalformedURLException")]
public class MalformedUrlException(string? message = null, Exception? cause = null) : IOException(message, cause);
