using System;
using System.Collections.Generic;
using System.IO;
using System.Runtime.InteropServices;

namespace Support;

/// <summary>A stream that goes one way, without seeking.</summary>
public abstract class OneWayStream : Stream
{
    public override bool CanRead => false;

    public override bool CanWrite => false;

    public sealed override bool CanSeek => false;

    public sealed override long Length => throw new NotSupportedException();

    public sealed override long Position { get => throw new NotSupportedException(); set =>
        throw new NotSupportedException(); }

    public override int Read(byte[] buffer, int offset, int count) => throw new NotSupportedException();

    public override void Write(byte[] buffer, int offset, int count) => throw new NotSupportedException();

    public sealed override long Seek(long offset, SeekOrigin origin) => throw new NotSupportedException();

    public sealed override void SetLength(long value) => throw new NotSupportedException();

    public override void Flush()
    {
    }

    // The runtime lets arrays of signed and unsigned bytes stand for each other.
    internal static sbyte[] Signed(byte[] bytes) => (sbyte[])(object)bytes;

    internal static byte[] Unsigned(sbyte[] bytes) => (byte[])(object)bytes.NotNull();
}

/// <summary>A source of bytes whose subclasses need only read one.</summary>
public abstract class InputStreamBase : OneWayStream
{
    public sealed override bool CanRead => true;

    public abstract override int ReadByte();

    public sealed override int Read(byte[] buffer, int offset, int count) =>
        Math.Max(0, ReadBytes(Signed(buffer), offset, count));

    public virtual int ReadBytes(sbyte[] buffer) => ReadBytes(buffer, 0, buffer.Length);

    public virtual int ReadBytes(sbyte[] buffer, int offset, int count)
    {
        Span<sbyte> room = buffer.NotNull().AsSpan(offset, count);
        int taken = 0;
        while (taken < count && ReadByte() is >= 0 and int value)
        {
            room[taken++] = (sbyte)value;
        }

        return taken == 0 && count > 0 ? -1 : taken;
    }

    public virtual long SkipBytes(long count)
    {
        long skipped = 0;
        while (skipped < count && ReadByte() >= 0)
        {
            skipped++;
        }

        return skipped;
    }

    public virtual int AvailableBytes() => 0;

    public virtual bool CanMark() => false;

    public virtual void Mark(int limit)
    {
    }

    public virtual void Reset() => throw new IOException("mark/reset not supported");
}

/// <summary>Reads part of an array. Closing has no effect.</summary>
[JavaName("java.io.ByteArrayInputStream")]
public class ByteSource(sbyte[] bytes, int offset, int length) : InputStreamBase
{
    private readonly int _end = (int)Math.Min((long)offset + length, bytes.Length);
    private int _next = offset;
    private int _mark = offset;

    public ByteSource(sbyte[] bytes) : this(bytes, 0, bytes.Length)
    {
    }

    public override int ReadByte() => _next < _end ? (byte)bytes[_next++] : -1;

    public override int ReadBytes(sbyte[] buffer, int start, int count)
    {
        int taken = Math.Min(count, _end - _next);
        bytes.AsSpan(_next, taken).CopyTo(buffer.NotNull().AsSpan(start, count));
        bool ended = _next == _end;
        _next += taken;
        return ended ? -1 : taken;
    }

    public override int AvailableBytes() => _end - _next;

    public override bool CanMark() => true;

    public override void Mark(int limit) => _mark = _next;

    public override void Reset() => _next = _mark;
}

/// <summary>A source of bytes that passes every request on to another stream.</summary>
public class ForwardingInput(Stream source) : InputStreamBase
{
    protected Stream In { get; set; } = source;

    public override int ReadByte() => In.CanRead ? In.ReadByte() : throw new IOException("Stream closed");

    public override int ReadBytes(sbyte[] buffer, int offset, int count) =>
        !In.CanRead ? throw new IOException("Stream closed")
            : In.Read(Unsigned(buffer), offset, count) is var read && (read > 0 || count == 0) ? read
            : -1;

    public override int AvailableBytes() =>
        In is InputStreamBase own ? own.AvailableBytes()
            : In.CanSeek ? int.CreateSaturating(In.Length - In.Position)
            : 0;

    public override bool CanMark() => In is InputStreamBase own && own.CanMark();

    public override void Mark(int limit) => (In as InputStreamBase)?.Mark(limit);

    public override void Reset() =>
        (In as InputStreamBase ?? throw new IOException("mark/reset not supported")).Reset();

    public override void Close() => In.Close();
}

/// <summary>Lets any stream go back to a marked place.</summary>
public class MarkableInput(Stream source) : ForwardingInput(source)
{
    private List<byte>? _marked;
    private int _next;

    public override int ReadByte()
    {
        if (_next < _marked?.Count)
        {
            return _marked[_next++];
        }

        int value = base.ReadByte();
        if (value >= 0 && _marked is not null)
        {
            _marked.Add((byte)value);
            _next++;
        }

        return value;
    }

    public override int ReadBytes(sbyte[] buffer, int offset, int count)
    {
        if (_marked is null)
        {
            return base.ReadBytes(buffer, offset, count);
        }

        int taken = 0;
        while (taken < count && ReadByte() is >= 0 and int value)
        {
            buffer[offset + taken++] = (sbyte)value;
        }

        return taken == 0 && count > 0 ? -1 : taken;
    }

    public override int AvailableBytes() => (_marked?.Count ?? 0) - _next + base.AvailableBytes();

    public override bool CanMark() => true;

    public override void Mark(int limit) => (_marked, _next) = (_marked?[_next..] ?? [], 0);

    public override void Reset() => _next = _marked is null ? throw new IOException("Resetting to invalid mark") : 0;
}

/// <summary>Gives every stream the operations of <see cref="InputStreamBase"/>.</summary>
public static class InputStreamExtensions
{
    public static InputStreamBase Own(Stream stream) =>
        stream as InputStreamBase ?? new ForwardingInput(stream.NotNull());

    public static int ReadBytes(this Stream stream, sbyte[] buffer) => Own(stream).ReadBytes(buffer);

    public static int ReadBytes(this Stream stream, sbyte[] buffer, int offset, int count) =>
        Own(stream).ReadBytes(buffer, offset, count);

    public static int AvailableBytes(this Stream stream) => Own(stream).AvailableBytes();

    public static int ReadUpTo(this Stream stream, sbyte[] buffer, int offset, int count) =>
        stream.ReadAtLeast(MemoryMarshal.AsBytes(buffer.AsSpan(offset, count)), count, throwOnEndOfStream: false);

    public static sbyte[] ReadUpTo(this Stream stream, int limit = int.MaxValue)
    {
        var all = new List<sbyte>();
        sbyte[] buffer = new sbyte[8192];
        while (all.Count < limit && stream.ReadBytes(buffer, 0,
            Math.Min(buffer.Length, limit - all.Count)) is >= 0 and int read)
        {
            all.AddRange(buffer.AsSpan(0, read));
        }

        return [.. all];
    }

    public static long TransferTo(this Stream stream, Stream target)
    {
        sbyte[] all = stream.ReadUpTo();
        target.Write(OneWayStream.Unsigned(all), 0, all.Length);
        return all.Length;
    }
}
