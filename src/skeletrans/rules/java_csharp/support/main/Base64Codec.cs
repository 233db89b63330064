using System;
using System.Linq;
using System.Text;

namespace Support;

/// <summary>One of Java's three Base64 alphabets and layouts.</summary>
public sealed record Base64Codec(bool UrlSafe = false, bool Mime = false, bool Padded = true)
{
    public Base64Codec WithoutPadding() => this with { Padded = false };

    public string EncodeToString(sbyte[] bytes)
    {
        var text = Convert.ToBase64String(Bytes.Unsigned(bytes),
            Mime ? Base64FormattingOptions.InsertLineBreaks : Base64FormattingOptions.None);
        text = UrlSafe ? text.Replace('+', '-').Replace('/', '_') : text;
        return Padded ? text : text.TrimEnd('=');
    }

    public sbyte[] Encode(sbyte[] bytes) => Bytes.Signed(Encoding.ASCII.GetBytes(EncodeToString(bytes)));

    public sbyte[] Decode(sbyte[] text) => Decode(Encoding.Latin1.GetString(Bytes.Unsigned(text)));

    public sbyte[] Decode(string text)
    {
        var symbols = UrlSafe ? "-_=" : "+/=";
        var kept = string.Concat(text.Where(letter =>
            char.IsAsciiLetterOrDigit(letter) || symbols.Contains(letter)
                || (Mime ? false : throw new ArgumentException($"Illegal base64 character {(int)letter:x}"))));
        kept = kept.Replace('-', '+').Replace('_', '/');
        var bytes = new byte[kept.Length];
        return Convert.TryFromBase64String(kept.Contains('=') ? kept : kept.PadRight((kept.Length + 3) / 4 * 4, '='),
            bytes, out var length)
            ? Bytes.Signed(bytes[..length])
            : throw new ArgumentException("Input byte array has wrong 4-byte ending unit");
    }
}
