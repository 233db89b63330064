using System;
using System.IO;
using System.Runtime.InteropServices;
using System.Text;

namespace Support;

/// <summary>A writer that remembers a failure to write instead of throwing it.</summary>
[JavaName("java.io.PrintWriter")]
public class Printer(TextWriter target, bool autoFlush = false) : ForwardingWriter(target)
{
    private bool _failed;
    private bool _closed;

    public Printer(Stream target, bool autoFlush = false,
        Encoding? encoding = null) : this(new EncodingWriter(target, encoding), autoFlush)
    {
    }

    public static bool HasFailed(TextWriter writer)
    {
        if (writer is Printer { _closed: false })
        {
            writer.Flush();
        }

        return writer is Printer { _failed: true };
    }

    public override void Write(char[] buffer, int index, int count) => Attempt(() => base.Write(buffer, index, count));

    public override void WriteChar(int letter) => Attempt(() => base.WriteChar(letter));

    public override void WritePart(string text, int start, int count) =>
        Attempt(() => base.WritePart(text, start, count));

    public override void WriteLine(string? value)
    {
        Write(value + NewLine);
        FlushIfAutomatic();
    }

    public Printer WriteFormatted(string text)
    {
        Write(text);
        FlushIfAutomatic();
        return this;
    }

    public override void WriteLine() => WriteLine("");

    public override void Flush() => Attempt(base.Flush);

    public override void Close()
    {
        if (!_closed)
        {
            Attempt(base.Close);
            _closed = true;
        }
    }

    private void FlushIfAutomatic()
    {
        if (autoFlush)
        {
            Flush();
        }
    }

    private void Attempt(Action write)
    {
        lock (Out)
        {
            try
            {
                _failed |= _closed;
                if (!_closed)
                {
                    write();
                }
            }
            catch (IOException)
            {
                _failed = true;
            }
        }
    }
}

/// <summary>A printer whose text reaches its stream at once.</summary>
[JavaName("java.io.PrintStream")]
public class StreamPrinter(Stream target, bool autoFlush = false, Encoding? encoding = null)
    : Printer(new EncodingWriter.Unbuffered(target.NotNull(), encoding ?? Encoding.UTF8), autoFlush)
{
    /// <summary>Shows a writer, such as the console, as a stream of UTF-8.</summary>
    public static Stream? AsStream(TextWriter? writer) => writer is null ? null : new Decoding(writer);

    private sealed class Decoding(TextWriter writer) : OutputStreamBase
    {
        private readonly Decoder _decoder = Encoding.UTF8.GetDecoder();

        public override void WriteOctet(int value) => WriteBytes([(sbyte)value], 0, 1);

        public override void WriteBytes(sbyte[] bytes, int offset, int count)
        {
            char[] text = new char[count + 2];
            writer.Write(text, 0,
                _decoder.GetChars(MemoryMarshal.AsBytes(bytes.AsSpan(offset, count)), text, flush: false));
        }

        public override void Flush() => writer.Flush();

        // The console outlives the code that borrows it, and .NET's would throw once closed.
        public override void Close()
        {
            writer.Flush();
            if (writer != Console.Out && writer != Console.Error)
            {
                writer.Close();
            }
        }
    }
}
