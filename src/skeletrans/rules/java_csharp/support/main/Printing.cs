using System.IO;

namespace Support;

/// <summary>Writes values as Java spells them.</summary>
public static class Printing
{
    public static void WriteValue(this TextWriter writer, object? value) => writer.Write(JavaText.Of(value));

    public static void WriteValueLine(this TextWriter writer, object? value) => writer.WriteLine(JavaText.Of(value));
}
