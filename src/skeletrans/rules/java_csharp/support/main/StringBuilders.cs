using System;
using System.Linq;
using System.Text;

namespace Support;

/// <summary>The operations of Java's <c>StringBuilder</c> that .NET's lacks or does differently.</summary>
public static class StringBuilders
{
    public static StringBuilder AppendText(this StringBuilder builder, object? value) =>
        builder.Append(JavaText.Of(value));

    public static StringBuilder AppendRange(this StringBuilder builder, string? text, int start, int end) =>
        builder.Append(text ?? "null", start, end - start);

    public static StringBuilder DeleteRange(this StringBuilder builder, int start, int end) =>
        builder.Remove(start, Math.Min(end, builder.Length) - start);

    public static StringBuilder ReplaceRange(this StringBuilder builder, int start, int end, string text) =>
        builder.DeleteRange(start, end).Insert(start, text.NotNull());

    public static StringBuilder ReverseText(this StringBuilder builder)
    {
        var codePoints = builder.ToString().CodePoints().Reverse().Select(Characters.Text);
        return builder.Clear().AppendJoin("", codePoints);
    }
}
