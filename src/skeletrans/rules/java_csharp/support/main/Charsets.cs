using System;
using System.Linq;
using System.IO;
using System.Text;
using System.Text.RegularExpressions;

namespace Support;

/// <summary>A charset name that is not known.</summary>
[JavaName("java.nio.charset.UnsupportedCharsetException")]
public class UnsupportedCharsetException(string? message = null, Exception? cause = null)
    : ArgumentException(message, cause);

/// <summary>A charset name with characters that none may have.</summary>
[JavaName("java.nio.charset.IllegalCharsetNameException")]
public class IllegalCharsetNameException(string? message = null, Exception? cause = null)
    : ArgumentException(message, cause);

/// <summary>An encoding name that is not known, as a checked exception.</summary>
[JavaName("java.io.UnsupportedEncodingException")]
public class UnsupportedEncodingException(string? message = null, Exception? cause = null)
    : IOException(message, cause);

/// <summary>Java's charsets, which write no byte order mark unless they are plain UTF-16.</summary>
public static class Charsets
{
    public static readonly Encoding Utf8 = new UTF8Encoding(encoderShouldEmitUTF8Identifier: false);
    public static readonly Encoding Utf16 = new UnicodeEncoding(bigEndian: true, byteOrderMark: true);
    public static readonly Encoding Utf16BigEndian = new UnicodeEncoding(bigEndian: true, byteOrderMark: false);
    public static readonly Encoding Utf16LittleEndian = new UnicodeEncoding(bigEndian: false, byteOrderMark: false);
    public static readonly Encoding Ascii = Replacing("us-ascii");
    public static readonly Encoding Latin1 = Replacing("iso-8859-1");

    public static Encoding ForName(string? name) =>
        Regex.IsMatch(name ?? throw new ArgumentException("Null charset name"), @"\A[A-Za-z0-9][A-Za-z0-9+:_.-]*\z")
            ? Find(name) ?? throw new UnsupportedCharsetException(name)
            : throw new IllegalCharsetNameException(name);

    public static Encoding ForStream(string name) => Find(name) ?? throw new UnsupportedEncodingException(name);

    public static Encoding? Find(string name) => name.ToUpperInvariant().Replace("-", "").Replace("_", "") switch
    {
        "UTF8" => Utf8,
        "UTF16" => Utf16,
        "UTF16BE" => Utf16BigEndian,
        "UTF16LE" => Utf16LittleEndian,
        "ASCII" or "USASCII" => Ascii,
        "ISO88591" or "LATIN1" => Latin1,
        _ =>
            CodePagesEncodingProvider.Instance.GetEncoding(name, EncoderFallback.ReplacementFallback,
                new DecoderReplacementFallback("\ufffd")),
    };

    public static string Name(Encoding charset) =>
        charset.Equals(Utf16) ? "UTF-16"
        : charset.Equals(Utf16LittleEndian) ? "UTF-16LE"
        : charset.WebName.StartsWith("windows", StringComparison.Ordinal) ? charset.WebName
        : charset.WebName.ToUpperInvariant();

    public static sbyte[] Encode(this string text, Encoding charset) =>
        Bytes.Signed([.. text.Length > 0 && charset.Equals(Utf16) ? charset.Preamble : [], .. charset.GetBytes(text)]);

    public static string Decode(sbyte[] bytes, Encoding charset) => Decode(bytes, 0, bytes.Length, charset);

    public static string Decode(sbyte[] bytes, int offset, int count, Encoding charset) =>
        DecodeMarked(Bytes.Unsigned(bytes.AsSpan(offset, count).ToArray()), charset);

    private static string DecodeMarked(byte[] bytes, Encoding charset) => bytes switch
    {
        [0xfe, 0xff, .. var rest] when charset.Equals(Utf16) => Utf16BigEndian.GetString(rest),
        [0xff, 0xfe, .. var rest] when charset.Equals(Utf16) => Utf16LittleEndian.GetString(rest),
        var all => charset.GetString(all),
    };

    private static Encoding Replacing(string name) =>
        Encoding.GetEncoding(name, EncoderFallback.ReplacementFallback, new DecoderReplacementFallback("\ufffd"));
}
