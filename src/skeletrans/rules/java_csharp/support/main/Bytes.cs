using System;

namespace Support;

/// <summary>Copies between Java's signed bytes and .NET's unsigned ones.</summary>
public static class Bytes
{
    public static sbyte[] Signed(byte[] bytes) => Array.ConvertAll(bytes, value => (sbyte)value);

    public static byte[] Unsigned(sbyte[] bytes) => Array.ConvertAll(bytes, value => (byte)value);
}
