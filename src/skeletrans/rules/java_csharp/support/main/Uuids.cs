using System;
using System.Linq;
using System.Security.Cryptography;

namespace Support;

/// <summary>Java's <c>UUID</c> operations on <see cref="Guid"/>.</summary>
public static class Uuids
{
    public static Guid? FromHalves(long high, long low) => Guid.ParseExact($"{high:x16}{low:x16}", "N");

    public static Guid? Parse(string text)
    {
        if (text.Length > 36 || text.Split('-') is not { Length: 5 } parts)
        {
            throw new ArgumentException(text.Length > 36 ? "UUID string too large" : "Invalid UUID string: " + text);
        }

        var fields = parts.Zip([8, 4, 4, 4, 12], (part, width) => $"{Numbers.ParseLong(part, 16):x16}"[^width..]);
        return Guid.ParseExact(string.Concat(fields), "N");
    }

    public static Guid? FromName(sbyte[] name)
    {
        var hash = MD5.HashData(Bytes.Unsigned(name));
        (hash[6], hash[8]) = ((byte)((hash[6] & 0x0f) | 0x30), (byte)((hash[8] & 0x3f) | 0x80));
        return new Guid(hash, bigEndian: true);
    }
}
