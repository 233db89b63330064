using System;
using System.Security.Cryptography;

namespace Support;

/// <summary>Random numbers from the operating system's secure source. A seed has no effect.</summary>
[JavaName("java.security.SecureRandom")]
public class SecureRandom : JavaRandom
{
    protected override int Next(int bits) =>
        BitConverter.ToInt32(RandomNumberGenerator.GetBytes(sizeof(int))) >>> (32 - bits);
}
