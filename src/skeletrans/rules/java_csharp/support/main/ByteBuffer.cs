using System;
using System.Linq;

namespace Support;

/// <summary>The order of the bytes of a number.</summary>
public enum ByteOrder
{
    BigEndian,
    LittleEndian,
}

/// <summary>A window on an array of bytes, with a position and a limit.</summary>
[JavaName("java.nio.ByteBuffer")]
public sealed class ByteBuffer
{
    private readonly sbyte[] _bytes;
    private readonly int _offset;
    private readonly int _capacity;
    private ByteOrder _order;
    private int _position;
    private int _limit;
    private int _mark = -1;

    private ByteBuffer(sbyte[] bytes, int offset, int capacity) =>
        (_bytes, _offset, _capacity, _limit) = (bytes, offset, capacity, capacity);

    private Span<sbyte> Rest => _bytes.AsSpan(_offset + _position, Remaining());

    public static ByteBuffer Allocate(int capacity) =>
        Wrap(new sbyte[capacity >= 0 ? capacity : throw new ArgumentException("capacity < 0")]);

    public static ByteBuffer Wrap(sbyte[] bytes) => new(bytes, 0, bytes.Length);

    public static ByteBuffer Wrap(sbyte[] bytes, int offset, int length) =>
        Wrap(bytes).Limit(offset + bytes.AsSpan(offset, length).Length).Position(offset);

    public sbyte[] Array() => _bytes;

    public int ArrayOffset() => _offset;

    public bool HasArray() => _bytes is not null;

    public int Capacity() => _capacity;

    public int Position() => _position;

    public ByteBuffer Position(int position) =>
        position >= 0 && position <= _limit
            ? Moved(position, _limit, _mark > position ? -1 : _mark)
            : throw new ArgumentException("position out of range");

    public int Limit() => _limit;

    public ByteBuffer Limit(int limit) =>
        limit >= 0 && limit <= _capacity
            ? Moved(Math.Min(_position, limit), limit, _mark > limit ? -1 : _mark)
            : throw new ArgumentException("limit out of range");

    public int Remaining() => _limit - _position;

    public bool HasRemaining() => _position < _limit;

    public ByteOrder Order() => _order;

    public ByteBuffer Order(ByteOrder? order)
    {
        _order = order ?? ByteOrder.LittleEndian;
        return this;
    }

    public ByteBuffer Flip() => Moved(0, _position, -1);

    public ByteBuffer Clear() => Moved(0, _capacity, -1);

    public ByteBuffer Rewind() => Moved(0, _limit, -1);

    public ByteBuffer Mark() => Moved(_position, _limit, _position);

    public ByteBuffer Reset() => _mark >= 0 ? Position(_mark) : throw new InvalidOperationException("no mark");

    public ByteBuffer Compact()
    {
        Rest.CopyTo(_bytes.AsSpan(_offset));
        return Moved(Remaining(), _capacity, -1);
    }

    public ByteBuffer Slice() => new(_bytes, _offset + _position, Remaining());

    public ByteBuffer Duplicate() => new ByteBuffer(_bytes, _offset, _capacity).Moved(_position, _limit, _mark);

    public sbyte Get(int? index = null) => (sbyte)Read(index, 1);

    public ByteBuffer Get(sbyte[] target) => Get(target, 0, target.Length);

    public ByteBuffer Get(sbyte[] target, int offset, int length)
    {
        Window(null, length, writing: false).CopyTo(target.AsSpan(offset, length));
        return this;
    }

    public char GetChar(int? index = null) => (char)Read(index, 2);

    public short GetShort(int? index = null) => (short)Read(index, 2);

    public int GetInt(int? index = null) => (int)Read(index, 4);

    public long GetLong(int? index = null) => Read(index, 8);

    public float GetFloat(int? index = null) => BitConverter.Int32BitsToSingle(GetInt(index));

    public double GetDouble(int? index = null) => BitConverter.Int64BitsToDouble(GetLong(index));

    public ByteBuffer Put(sbyte value) => Write(null, 1, value);

    public ByteBuffer Put(int index, sbyte value) => Write(index, 1, value);

    public ByteBuffer Put(sbyte[] source) => Put(source, 0, source.Length);

    public ByteBuffer Put(sbyte[] source, int offset, int length)
    {
        source.AsSpan(offset, length).CopyTo(Window(null, length, writing: true));
        return this;
    }

    public ByteBuffer Put(ByteBuffer source)
    {
        Put(source.Rest.ToArray());
        source._position = source._limit;
        return this;
    }

    public ByteBuffer PutChar(char value) => Write(null, 2, value);

    public ByteBuffer PutShort(short value) => Write(null, 2, value);

    public ByteBuffer PutShort(int index, short value) => Write(index, 2, value);

    public ByteBuffer PutInt(int value) => Write(null, 4, value);

    public ByteBuffer PutInt(int index, int value) => Write(index, 4, value);

    public ByteBuffer PutLong(long value) => Write(null, 8, value);

    public ByteBuffer PutLong(int index, long value) => Write(index, 8, value);

    public ByteBuffer PutFloat(float value) => PutInt(BitConverter.SingleToInt32Bits(value));

    public ByteBuffer PutDouble(double value) => PutLong(BitConverter.DoubleToInt64Bits(value));

    public override bool Equals(object? other) => other is ByteBuffer buffer && Rest.SequenceEqual(buffer.Rest);

    public override int GetHashCode() =>
        Enumerable.Reverse(Rest.ToArray()).Aggregate(1, (hash, value) => (31 * hash) + value);

    public override string ToString() => $"java.nio.HeapByteBuffer[pos={_position} lim={_limit} cap={_capacity}]";

    private ByteBuffer Moved(int position, int limit, int mark)
    {
        (_position, _limit, _mark) = (position, limit, mark);
        return this;
    }

    private Span<sbyte> Window(int? index, int length, bool writing)
    {
        if (index is { } start)
        {
            return _bytes.AsSpan(_offset, _limit).Slice(start, length);
        }

        Span<sbyte> window = length <= Remaining()
            ? Rest[..length]
            : throw (writing ? new BufferOverflowException() : new BufferUnderflowException());
        _position += length;
        return window;
    }

    private int Shift(int place, int length) => 8 * (_order == ByteOrder.BigEndian ? length - 1 - place : place);

    private long Read(int? index, int length)
    {
        Span<sbyte> window = Window(index, length, writing: false);
        long value = 0;
        for (int place = 0; place < length; place++)
        {
            value |= (long)(byte)window[place] << Shift(place, length);
        }

        return value;
    }

    private ByteBuffer Write(int? index, int length, long value)
    {
        Span<sbyte> window = Window(index, length, writing: true);
        for (int place = 0; place < length; place++)
        {
            window[place] = (sbyte)(value >> Shift(place, length));
        }

        return this;
    }
}

/// <summary>A write would pass a buffer's limit.</summary>
[JavaName("java.nio.BufferOverflowException")]
public class BufferOverflowException(string? message = null, Exception? cause = null)
    : RuntimeException(message, cause);

/// <summary>A read would pass a buffer's limit.</summary>
[JavaName("java.nio.BufferUnderflowException")]
public class BufferUnderflowException(string? message = null, Exception? cause = null)
    : RuntimeException(message, cause);
