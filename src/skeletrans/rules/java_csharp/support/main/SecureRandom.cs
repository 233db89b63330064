using System;
using System.Security.Cryptography;

namespace Support;

/// <summary>Random numbers from the operating system's secure source. A seed has no effect.</summary>
[JavaName("java.security.SecureRandom")]
public class SecureRandom : JavaRandom
{
    // Asking the system for four bytes at a time is many times slower.
    private readonly byte[] _buffer = new byte[1024];
    private int _left;

    protected override int Next(int bits)
    {
        lock (_buffer)
        {
            if (_left == 0)
            {
                RandomNumberGenerator.Fill(_buffer);
                _left = _buffer.Length;
            }
            _left -= sizeof(int);
            return BitConverter.ToInt32(_buffer, _left) >>> (32 - bits);
        }
    }
}
