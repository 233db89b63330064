using System;

namespace Support;

/// <summary>A checksum that is fed piece by piece.</summary>
public interface IChecksum
{
    long GetValue();

    void Reset();

    void Update(int octet);

    void Update(sbyte[] bytes, int offset, int count);

    void Update(sbyte[] bytes) => Update(bytes, 0, bytes.Length);
}

/// <summary>The CRC-32 checksum of zip files.</summary>
public sealed class Crc32 : IChecksum
{
    private uint _state = uint.MaxValue;

    public long GetValue() => ~_state;

    public void Reset() => _state = uint.MaxValue;

    public void Update(int octet)
    {
        _state ^= (byte)octet;
        for (int bit = 0; bit < 8; bit++)
        {
            _state = (_state >> 1) ^ ((_state & 1) * 0xEDB88320);
        }
    }

    public void Update(sbyte[] bytes) => Update(bytes, 0, bytes.Length);

    public void Update(sbyte[] bytes, int offset, int count)
    {
        foreach (sbyte octet in bytes.AsSpan(offset, count))
        {
            Update(octet);
        }
    }
}
