using System;
using System.Collections.Generic;
using System.IO;
using System.Text;

namespace Support;

/// <summary>Buffers another reader, to read it by lines and to go back to a marked place.</summary>
[JavaName("java.io.BufferedReader")]
public class LineReader(TextReader source, int size = 8192) : ReaderBase
{
    private const int Unmarked = -1;
    private const int Overrun = -2;

    private readonly TextReader _source = source.NotNull();
    private char[]? _buffer = size > 0 ? new char[size] : throw new ArgumentException("Buffer size <= 0");
    private int _next;
    private int _end;
    private int _mark = Unmarked;
    private int _markLimit;

    private char[] Buffer => _buffer ?? throw new IOException("Stream closed");

    public virtual bool IsClosed() => _buffer is null;

    /// <summary>Looks ahead without moving on. It replaces any mark.</summary>
    public virtual int Peek(char[] buffer)
    {
        Mark(buffer.Length);
        int read = ReadChars(buffer, 0, buffer.Length);
        Reset();
        return read;
    }

    public override int Peek() => Fill() ? Buffer[_next] : -1;

    public override int Read() => Fill() ? Buffer[_next++] : -1;

    public override int ReadChars(char[] buffer, int offset, int count)
    {
        int taken = 0;
        while (taken < count && (taken == 0 || IsReady()) && Fill())
        {
            buffer[offset + taken++] = Buffer[_next++];
        }

        return taken == 0 && count > 0 ? -1 : taken;
    }

    public override string? ReadLine()
    {
        if (!Fill())
        {
            return null;
        }

        var line = new StringBuilder();
        while (Fill())
        {
            char letter = Buffer[_next++];
            if (letter is '\n' or '\r')
            {
                if (letter == '\r' && Peek() == '\n')
                {
                    _next++;
                }

                break;
            }

            line.Append(letter);
        }

        return line.ToString();
    }

    public virtual IEnumerable<string> Lines()
    {
        while (ReadLine() is { } line)
        {
            yield return line;
        }
    }

    public override bool IsReady() =>
        _next < Math.Min(_end, Buffer.Length) || (_source is ReaderBase own && own.IsReady());

    public override bool CanMark() => true;

    public override void Mark(int limit) =>
        (_mark, _markLimit) = (_next, limit >= 0 ? limit : throw new ArgumentException("Read-ahead limit < 0"));

    public override void Reset() =>
        _next = _mark >= 0 ? _mark : throw new IOException(_mark == Overrun ? "Mark invalid" : "Stream not marked");

    public override void Close()
    {
        if (_buffer is not null)
        {
            _buffer = null;
            _source.Close();
        }
    }

    private bool Fill()
    {
        if (_next < Math.Min(_end, Buffer.Length))
        {
            return true;
        }

        if (_mark < 0 || _next - _mark > _markLimit)
        {
            (_mark, _next, _end) = (_mark == Unmarked ? Unmarked : Overrun, 0, 0);
        }
        else if (_end == Buffer.Length)
        {
            Array.Resize(ref _buffer, _end * 2);
        }

        _end += _source.Read(Buffer, _end, Buffer.Length - _end);
        return _next < _end;
    }
}
