using System;
using System.Text;

namespace Support;

/// <summary>Java's <c>Formatter</c>, writing to a string.</summary>
public sealed class TextFormatter(Locale? locale = null) : IDisposable
{
    private StringBuilder? _text = new();

    private StringBuilder Text => _text ?? throw new InvalidOperationException("The formatter is closed.");

    public TextFormatter Format(string format, params object?[]? arguments) => Format(locale ?? Locale.Default, format, arguments);

    public TextFormatter Format(Locale? other, string format, params object?[]? arguments)
    {
        Text.Append(Formatting.Format(other, format, arguments));
        return this;
    }

    public void Dispose() => _text = null;

    public override string ToString() => Text.ToString();
}
