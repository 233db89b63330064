using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Text;

namespace Support;

/// <summary>Reads big-endian primitives.</summary>
public class DataInput(Stream source) : ForwardingInput(source)
{
    public void ReadFully(sbyte[] buffer) => ReadFully(buffer, 0, buffer.Length);

    public void ReadFully(sbyte[] buffer, int offset, int count) => In.ReadExactly(Unsigned(buffer), offset, count);

    public bool ReadBoolean() => Next(1) != 0;

    public sbyte ReadSignedByte() => (sbyte)Next(1);

    public int ReadUnsignedByte() => (int)Next(1);

    public short ReadShort() => (short)Next(2);

    public int ReadUnsignedShort() => (int)Next(2);

    public char ReadChar() => (char)Next(2);

    public int ReadInt() => (int)Next(4);

    public long ReadLong() => Next(8);

    public float ReadFloat() => BitConverter.Int32BitsToSingle(ReadInt());

    public double ReadDouble() => BitConverter.Int64BitsToDouble(ReadLong());

    /// <summary>Reads a length, then each UTF-16 unit in one to three bytes.</summary>
    public string ReadText()
    {
        var text = new StringBuilder();
        for (int left = ReadUnsignedShort(); left > 0; left--)
        {
            int unit = ReadUnsignedByte();
            int more = unit < 0x80 ? 0 : unit < 0xE0 ? 1 : 2;
            for (unit &= more == 0 ? 0x7F : 0x3F >> more; more > 0; more--, left--)
            {
                unit = (unit << 6) | (ReadUnsignedByte() & 0x3F);
            }

            text.Append((char)unit);
        }

        return text.ToString();
    }

    private long Next(int count)
    {
        long value = 0;
        while (count-- > 0)
        {
            value =
                (value << 8) | (uint)(In.ReadByte() is >= 0 and int octet ? octet : throw new EndOfStreamException());
        }

        return value;
    }
}

/// <summary>Writes big-endian primitives.</summary>
public class DataOutput(Stream target) : ForwardingOutput(target)
{
    private int _written;

    public int Size() => _written;

    public override void WriteOctet(int value) => Put(value, 1);

    public void WriteBoolean(bool value) => Put(value ? 1 : 0, 1);

    public void WriteShort(int value) => Put(value, 2);

    public void WriteChar(int value) => Put(value, 2);

    public void WriteInt(int value) => Put(value, 4);

    public void WriteLong(long value) => Put(value, 8);

    public void WriteFloat(float value) =>
        WriteInt(float.IsNaN(value) ? 0x7FC00000 : BitConverter.SingleToInt32Bits(value));

    public void WriteDouble(double value) =>
        WriteLong(double.IsNaN(value) ? 0x7FF8000000000000 : BitConverter.DoubleToInt64Bits(value));

    public void WriteText(string text)
    {
        List<int> bytes = text.SelectMany(IEnumerable<int> (unit) => (int)unit switch
        {
            > 0 and < 0x80 => [unit],
            < 0x800 => [0xC0 | (unit >> 6), 0x80 | (unit & 0x3F)],
            _ => [0xE0 | (unit >> 12), 0x80 | ((unit >> 6) & 0x3F), 0x80 | (unit & 0x3F)],
        }).ToList();
        WriteShort(bytes.Count <= ushort.MaxValue ? bytes.Count : throw new IOException("encoded string too long"));
        bytes.ForEach(WriteOctet);
    }

    private void Put(long value, int count)
    {
        _written += count;
        while (count-- > 0)
        {
            Out.WriteByte((byte)(value >> (8 * count)));
        }
    }
}
