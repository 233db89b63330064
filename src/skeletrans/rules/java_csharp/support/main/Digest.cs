using System;
using System.Runtime.InteropServices;
using System.Security.Cryptography;

namespace Support;

/// <summary>A cryptographic hash that is fed piece by piece.</summary>
public sealed class Digest(string algorithm)
{
    private readonly IncrementalHash _hash = IncrementalHash.CreateHash(algorithm.ToUpperInvariant() switch
    {
        "MD5" => HashAlgorithmName.MD5,
        "SHA" or "SHA1" or "SHA-1" => HashAlgorithmName.SHA1,
        "SHA256" or "SHA-256" => HashAlgorithmName.SHA256,
        "SHA384" or "SHA-384" => HashAlgorithmName.SHA384,
        "SHA512" or "SHA-512" => HashAlgorithmName.SHA512,
        "SHA3-256" => HashAlgorithmName.SHA3_256,
        "SHA3-512" => HashAlgorithmName.SHA3_512,
        _ => throw new NoSuchAlgorithmException($"{algorithm} MessageDigest not available"),
    });

    public string GetAlgorithm() => algorithm;

    public int GetDigestLength() => _hash.HashLengthInBytes;

    public void Update(sbyte value) => _hash.AppendData([(byte)value]);

    public void Update(sbyte[] bytes) => Update(bytes, 0, bytes.Length);

    public void Update(sbyte[] bytes, int offset, int count) =>
        _hash.AppendData(MemoryMarshal.AsBytes(bytes.AsSpan(offset, count)));

    public void Reset() => _hash.GetHashAndReset();

    public sbyte[] Finish() => Bytes.Signed(_hash.GetHashAndReset());

    public sbyte[] Finish(sbyte[] last)
    {
        Update(last);
        return Finish();
    }
}

/// <summary>No algorithm has the name that was asked for.</summary>
[JavaName("java.security.NoSuchAlgorithmException")]
public class NoSuchAlgorithmException(string? message = null, Exception? cause = null) : Exception(message, cause);
