using System;
using System.Text;

namespace Support;

/// <summary>Java's <c>Formatter</c>.</summary>
public sealed class TextFormatter(Locale? locale = null, IAppendable? output = null) : IDisposable
{
    private IAppendable? _output = output ?? Appendables.From(new StringBuilder());

    private IAppendable Output => _output ?? throw new InvalidOperationException("The formatter is closed.");

    public TextFormatter Format(string format, params object?[]? arguments) =>
        Format(locale ?? Locale.Default, format, arguments);

    public TextFormatter Format(Locale? other, string format, params object?[]? arguments)
    {
        Output.Append(Formatting.Format(other, format, arguments));
        return this;
    }

    public void Dispose()
    {
        (Appendables.Target<object>(_output) as IDisposable)?.Dispose();
        _output = null;
    }

    public override string ToString() => Output.ToString()!;
}
