using System;
using System.IO;
using System.Runtime.InteropServices;
using System.Text;

namespace ExpressionCalculatorSupport;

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
