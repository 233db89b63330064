using System;
using System.IO;
using System.Text;

namespace Support;

/// <summary>A reader whose subclasses need only fill part of an array, giving -1 at the end, and close.</summary>
public abstract class ReaderBase : TextReader
{
    public abstract int ReadChars(char[] buffer, int offset, int count);

    public virtual int ReadChars(char[] buffer) => ReadChars(buffer, 0, buffer.Length);

    public sealed override int Read(char[] buffer, int index, int count) =>
        Math.Max(0, ReadChars(buffer, index, count));

    public override int Read()
    {
        char[] one = new char[1];
        return ReadChars(one, 0, 1) < 0 ? -1 : one[0];
    }

    public virtual long SkipChars(long count)
    {
        long left = count >= 0 ? count : throw new ArgumentException("skip value is negative");
        while (left > 0 && Read() >= 0)
        {
            left--;
        }

        return count - left;
    }

    public virtual bool IsReady() => false;

    public virtual bool CanMark() => false;

    public virtual void Mark(int limit) => throw new IOException("mark() not supported");

    public virtual void Reset() => throw new IOException("reset() not supported");

    public override void Close()
    {
    }

    protected sealed override void Dispose(bool disposing) => Close();
}

/// <summary>Reads a string, and can go back to a marked place.</summary>
[JavaName("java.io.StringReader")]
public class StringSource(string text) : ReaderBase
{
    private string? _text = text.NotNull();
    private int _next;
    private int _mark;

    private string Text => _text ?? throw new IOException("Stream closed");

    public override int Read() => _next < Text.Length ? Text[_next++] : -1;

    public override int ReadChars(char[] buffer, int offset, int count)
    {
        Span<char> room = buffer.NotNull().AsSpan(offset, count);
        int taken = Math.Min(count, Text.Length - _next);
        Text.AsSpan(_next, taken).CopyTo(room);
        _next += taken;
        return taken == 0 && count > 0 ? -1 : taken;
    }

    public override bool IsReady() => Text is not null;

    public override bool CanMark() => true;

    public override void Mark(int limit) => _mark = Math.Min(_next, Text.Length);

    public override void Reset() => _next = Math.Min(_mark, Text.Length);

    public override void Close() => _text = null;
}

/// <summary>
/// Decodes a stream, as UTF-8 unless told otherwise. Only UTF-16 of no stated order consumes a byte order mark.
/// </summary>
public class DecodingReader(Stream source, Encoding? encoding = null) : ReaderBase
{
    private readonly Stream _source = source.NotNull();
    private readonly byte[] _bytes = new byte[8192];
    private readonly char[] _chars = new char[8200];
    private Decoder? _decoder = encoding == Charsets.Utf16 ? null : (encoding ?? Encoding.UTF8).GetDecoder();
    private int _next;
    private int _end;
    private bool _closed;

    public override int ReadChars(char[] buffer, int offset, int count)
    {
        if (_closed)
        {
            throw new IOException("Stream closed");
        }

        while (_next == _end && count > 0)
        {
            int read = _source.Read(_bytes, 0, _bytes.Length);
            int mark = _decoder is null && _bytes.AsSpan(0, read) is [0xFE, 0xFF, ..] or [0xFF, 0xFE, ..] ? 2 : 0;
            _decoder ??= (mark > 0 && _bytes[0] == 0xFF ? Charsets.Utf16LittleEndian : Charsets.Utf16BigEndian)
                .GetDecoder();
            (_next, _end) = (0, _decoder.GetChars(_bytes, mark, read - mark, _chars, 0, flush: read == 0));
            if (read == 0 && _end == 0)
            {
                return -1;
            }
        }

        int taken = Math.Min(count, _end - _next);
        Array.Copy(_chars, _next, buffer, offset, taken);
        _next += taken;
        return taken;
    }

    /// <summary>The name that Java's readers give, which is an old one for the commonest encodings.</summary>
    public string? GetEncoding() => _closed ? null : Charsets.Name(encoding ?? Charsets.Utf8) switch
    {
        "UTF-8" => "UTF8",
        "US-ASCII" => "ASCII",
        "ISO-8859-1" => "ISO8859_1",
        var other => other,
    };

    public override bool IsReady() => _next < _end || _source.AvailableBytes() > 0;

    public override void Close()
    {
        _closed = true;
        _source.Close();
    }
}

/// <summary>Gives every reader the operations of <see cref="ReaderBase"/>.</summary>
public static class ReaderExtensions
{
    public static int ReadChars(this TextReader reader, char[] buffer, int offset, int count) =>
        Own(reader).ReadChars(buffer, offset, count);

    public static int ReadChars(this TextReader reader, char[] buffer) => Own(reader).ReadChars(buffer);

    public static long TransferText(this TextReader reader, TextWriter target)
    {
        char[] all = reader.ReadToEnd().ToCharArray();
        target.Write(all, 0, all.Length);
        return all.Length;
    }

    public static long TransferText(this TextReader reader, IAppendable target)
    {
        string all = reader.ReadToEnd();
        target.Append(all);
        return all.Length;
    }

    public static ReaderBase Own(TextReader reader) => reader as ReaderBase ?? new ForwardingReader(reader);
}

/// <summary>A reader that passes every request on to another.</summary>
public class ForwardingReader(TextReader source) : ReaderBase
{
    protected TextReader In { get; set; } = source.NotNull();

    public override int Read() => In.Read();

    public override int ReadChars(char[] buffer, int offset, int count) =>
        In.Read(buffer, offset, count) is var read && (read > 0 || count == 0) ? read : -1;

    public override bool IsReady() => In is ReaderBase own && own.IsReady();

    public override bool CanMark() => In is ReaderBase own && own.CanMark();

    public override void Mark(int limit) =>
        (In as ReaderBase ?? throw new IOException("mark() not supported")).Mark(limit);

    public override void Reset() => (In as ReaderBase ?? throw new IOException("reset() not supported")).Reset();

    public override void Close() => In.Close();
}
