using System;
using System.IO;
using System.Text;

namespace ExpressionCalculatorSupport;

/// <summary>Holds text back until its buffer is full, or it is flushed or closed.</summary>
public class BufferedWriter(TextWriter target, int size = 8192) : WriterBase
{
    private readonly int _size = size > 0 ? size : throw new ArgumentException("Buffer size <= 0");
    private StringBuilder? _pending = new();

    private StringBuilder Pending => _pending ?? throw new IOException("Stream closed");

    public override void Write(char[] buffer, int index, int count)
    {
        if (Pending.Append(buffer, index, count).Length >= _size)
        {
            Drain();
        }
    }

    public override void Flush()
    {
        Drain();
        target.Flush();
    }

    public override void Close()
    {
        if (_pending is not null)
        {
            using (target)
            {
                Drain();
                _pending = null;
            }
        }
    }

    private void Drain()
    {
        if (Pending.Length > 0)
        {
            target.Write(Pending.ToString().ToCharArray(), 0, Pending.Length);
            Pending.Clear();
        }
    }
}

/// <summary>
/// Encodes text onto a stream, as UTF-8 unless told otherwise. Only UTF-16 of no stated order gets a byte order mark.
/// </summary>
public class EncodingWriter(Stream target, Encoding? encoding = null)
    : BufferedWriter(new Unbuffered(target.NotNull(), encoding ?? Encoding.UTF8))
{
    internal sealed class Unbuffered(Stream target, Encoding encoding) : WriterBase
    {
        private readonly Encoder _encoder = encoding.GetEncoder();
        private bool _needsMark = encoding == Charsets.Utf16;

        public override void Write(char[] buffer, int index, int count)
        {
            if (_needsMark && count > 0)
            {
                _needsMark = false;
                target.Write(encoding.Preamble);
            }

            byte[] bytes = new byte[encoding.GetMaxByteCount(count)];
            target.Write(bytes, 0, _encoder.GetBytes(buffer, index, count, bytes, 0, flush: false));
        }

        public override void Flush() => target.Flush();

        public override void Close()
        {
            target.Flush();
            target.Close();
        }
    }
}
