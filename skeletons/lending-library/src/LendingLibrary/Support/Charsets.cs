using System;
using System.Linq;
using System.IO;
using System.Text;
using System.Text.RegularExpressions;

namespace LendingLibrarySupport;

/// <summary>Java's charsets, which write no byte order mark unless they are plain UTF-16.</summary>
public static class Charsets
{
    public static readonly Encoding Utf8 = new UTF8Encoding(encoderShouldEmitUTF8Identifier: false);
    public static readonly Encoding Utf16 = new UnicodeEncoding(bigEndian: true, byteOrderMark: true);
    public static readonly Encoding Utf16BigEndian = new UnicodeEncoding(bigEndian: true, byteOrderMark: false);
    public static readonly Encoding Utf16LittleEndian = new UnicodeEncoding(bigEndian: false, byteOrderMark: false);
    public static readonly Encoding Ascii = Replacing("us-ascii");
    public static readonly Encoding Latin1 = Replacing("iso-8859-1");

    public static string Name(Encoding charset) =>
        charset.Equals(Utf16) ? "UTF-16"
        : charset.Equals(Utf16LittleEndian) ? "UTF-16LE"
        : charset.WebName.StartsWith("windows", StringComparison.Ordinal) ? charset.WebName
        : charset.WebName.ToUpperInvariant();

    private static Encoding Replacing(string name) =>
        Encoding.GetEncoding(name, EncoderFallback.ReplacementFallback, new DecoderReplacementFallback("\ufffd"));
}
