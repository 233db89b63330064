using System.IO;
using System.Text;

namespace ExpressionCalculatorSupport;

/// <summary>A writer whose subclasses need only write part of an array, flush and close.</summary>
public abstract class WriterBase : TextWriter
{
    public override Encoding Encoding => Encoding.Unicode;

    /// <summary>The object on which a subclass may synchronize.</summary>
    protected object SyncLock { get => field ?? this; set; }

    public virtual TextWriter Append(string? text)
    {
        Write(text ?? "null");
        return this;
    }

    public virtual TextWriter Append(string? text, int start, int end) => Append((text ?? "null")[start..end]);

    public virtual TextWriter Append(char letter)
    {
        WriteChar(letter);
        return this;
    }

    public abstract override void Write(char[] buffer, int index, int count);

    public virtual void WriteChar(int letter) => Write([(char)letter], 0, 1);

    public virtual void WritePart(string text, int start, int count) => Write(text.ToCharArray(start, count), 0, count);

    public sealed override void Write(char value) => WriteChar(value);

    public override void Write(string? value) => WritePart(value!, 0, value!.Length);

    public override void Close()
    {
    }

    protected sealed override void Dispose(bool disposing) => Close();
}

/// <summary>A writer that passes everything on to another.</summary>
public class ForwardingWriter(TextWriter target) : WriterBase
{
    protected TextWriter Out { get; set; } = target.NotNull();

    public override void Write(char[] buffer, int index, int count) => Out.Write(buffer, index, count);

    public override void WriteChar(int letter) => Out.Write((char)letter);

    public override void WritePart(string text, int start, int count) => Out.WritePart(text, start, count);

    public override void Flush() => Out.Flush();

    public override void Close() => Out.Close();
}

/// <summary>Writes single characters, parts of strings and chains.</summary>
public static class WriterExtensions
{
    public static void WriteChar(this TextWriter writer, int letter) => writer.Write((char)letter);

    public static void WritePart(this TextWriter writer, string text, int start, int count)
    {
        if (writer is WriterBase own)
        {
            own.WritePart(text, start, count);
        }
        else
        {
            writer.Write(text.Substring(start, count));
        }
    }
}
