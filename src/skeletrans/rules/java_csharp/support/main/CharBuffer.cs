using System;
using System.IO;
using System.Linq;
using System.Text;

namespace Support;

/// <summary>A window on an array of characters, with a position and a limit.</summary>
[JavaName("java.nio.CharBuffer")]
public sealed class CharBuffer : IAppendable
{
    private readonly char[] _chars;
    private int _position;
    private int _limit;

    private CharBuffer(char[] chars) => (_chars, _limit) = (chars, chars.Length);

    public static CharBuffer Allocate(int capacity) =>
        new(new char[capacity >= 0 ? capacity : throw new ArgumentException("capacity < 0")]);

    public static CharBuffer Wrap(char[] chars) => new(chars);

    public static CharBuffer Wrap(string text) => new(text.ToCharArray());

    public static CharBuffer Wrap(char[] chars, int offset, int length) =>
        Wrap(chars).Limit(offset + chars.AsSpan(offset, length).Length).Position(offset);

    public static CharBuffer Decode(Encoding encoding, ByteBuffer bytes)
    {
        sbyte[] rest = new sbyte[bytes.Remaining()];
        bytes.Get(rest);
        return Wrap(Charsets.Decode(rest, encoding));
    }

    public char[] Array() => _chars;

    public int Capacity() => _chars.Length;

    public int Position() => _position;

    public CharBuffer Position(int position) =>
        position >= 0 && position <= _limit
            ? Moved(position, _limit)
            : throw new ArgumentException("position out of range");

    public int Limit() => _limit;

    public CharBuffer Limit(int limit) =>
        limit >= 0 && limit <= Capacity()
            ? Moved(Math.Min(_position, limit), limit)
            : throw new ArgumentException("limit out of range");

    public int Remaining() => _limit - _position;

    public bool HasRemaining() => _position < _limit;

    public CharBuffer Flip() => Moved(0, _position);

    public CharBuffer Clear() => Moved(0, Capacity());

    public CharBuffer Rewind() => Moved(0, _limit);

    public char Get() => HasRemaining() ? _chars[_position++] : throw new BufferUnderflowException();

    public char Get(int index) => _chars.AsSpan(0, _limit)[index];

    public CharBuffer Put(char letter) => Put(letter.ToString());

    public CharBuffer Put(string text) =>
        text.NotNull().TryCopyTo(_chars.AsSpan(_position, Remaining()))
            ? Position(_position + text.Length)
            : throw new BufferOverflowException();

    public CharBuffer Put(char[] letters, int offset, int length) => Put(new string(letters, offset, length));

    public CharBuffer Get(char[] target) => Get(target, 0, target.Length);

    public CharBuffer Get(char[] target, int offset, int length)
    {
        Span<char> room = target.AsSpan(offset, length);
        _chars.AsSpan(_position, length <= Remaining() ? length : throw new BufferUnderflowException()).CopyTo(room);
        return Position(_position + length);
    }

    public bool HasArray() => _chars is not null;

    public int ArrayOffset() => 0;

    /// <summary>Fills the rest of this buffer from a reader or another buffer, giving -1 at its end.</summary>
    public int ReadFrom(object source)
    {
        int read = source is CharBuffer other
            ? other.HasRemaining() ? other.Remaining() : -1
            : ((TextReader)source).ReadChars(_chars, _position, Remaining());
        if (source is CharBuffer { _limit: var end } buffer)
        {
            Put(buffer.ToString());
            buffer.Position(end);
        }
        else
        {
            _position += Math.Max(read, 0);
        }

        return read;
    }

    IAppendable IAppendable.Append(string? text) => Put(text ?? "null");

    IAppendable IAppendable.Append(string? text, int start, int end) => Put((text ?? "null")[start..end]);

    IAppendable IAppendable.Append(char letter) => Put(letter);

    public override bool Equals(object? other) => other is CharBuffer buffer && buffer.ToString() == ToString();

    public override int GetHashCode() =>
        Enumerable.Reverse(ToString()).Aggregate(1, (hash, letter) => (31 * hash) + letter);

    public override string ToString() => new(_chars, _position, Remaining());

    private CharBuffer Moved(int position, int limit)
    {
        (_position, _limit) = (position, limit);
        return this;
    }
}
