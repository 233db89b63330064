using System;
using System.Collections.Generic;
using System.IO;
using System.Text;

namespace Support;

/// <summary>A sink for bytes whose subclasses need only write one.</summary>
public abstract class OutputStreamBase : OneWayStream
{
    public sealed override bool CanWrite => true;

    public abstract void WriteOctet(int value);

    public sealed override void WriteByte(byte value) => WriteOctet(value);

    public sealed override void Write(byte[] buffer, int offset, int count) =>
        WriteBytes(Signed(buffer), offset, count);

    public virtual void WriteBytes(sbyte[] bytes) => WriteBytes(bytes, 0, bytes.Length);

    public virtual void WriteBytes(sbyte[] bytes, int offset, int count)
    {
        foreach (sbyte value in bytes.NotNull().AsSpan(offset, count))
        {
            WriteOctet(value);
        }
    }
}

/// <summary>Collects bytes in memory. Closing has no effect.</summary>
[JavaName("java.io.ByteArrayOutputStream")]
public class ByteSink(int capacity = 32) : OutputStreamBase
{
    private readonly List<sbyte> _bytes =
        new(capacity >= 0 ? capacity : throw new ArgumentException($"Negative initial size: {capacity}"));

    public override void WriteOctet(int value) => Collect([(sbyte)value]);

    public override void WriteBytes(sbyte[] bytes, int offset, int count) =>
        Collect(bytes.NotNull().AsSpan(offset, count));

    public virtual int Size() => _bytes.Count;

    public virtual void Reset() => _bytes.Clear();

    public virtual sbyte[] ToByteArray()
    {
        lock (_bytes)
        {
            return [.. _bytes];
        }
    }

    public virtual void WriteTo(Stream target) => target.WriteBytes(ToByteArray());

    public virtual string ToString(Encoding encoding) => Charsets.Decode(ToByteArray(), encoding);

    public override string ToString() => ToString(Encoding.UTF8);

    private void Collect(ReadOnlySpan<sbyte> bytes)
    {
        lock (_bytes)
        {
            _bytes.AddRange(bytes);
        }
    }
}

/// <summary>A sink that passes bytes on to another stream, one at a time.</summary>
public class ForwardingOutput(Stream target) : OutputStreamBase
{
    protected Stream Out { get; set; } = target;

    public override void WriteOctet(int value) => Out.WriteOctet(value);

    public override void Flush() => Out.Flush();

    public override void Close()
    {
        using (Out)
        {
            Flush();
        }
    }
}

/// <summary>Gives every stream the operations of <see cref="OutputStreamBase"/>.</summary>
public static class OutputStreamExtensions
{
    public static void WriteOctet(this Stream stream, int value) => stream.WriteByte((byte)value);

    public static void WriteBytes(this Stream stream, sbyte[] bytes) => stream.WriteBytes(bytes, 0, bytes.Length);

    public static void WriteBytes(this Stream stream, sbyte[] bytes, int offset, int count) =>
        stream.Write(OneWayStream.Unsigned(bytes), offset, count);
}
