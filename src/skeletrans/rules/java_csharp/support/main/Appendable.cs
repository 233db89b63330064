using System;
using System.IO;
using System.Text;

namespace Support;

/// <summary>Something that text can be added to.</summary>
public interface IAppendable
{
    IAppendable Append(string? text);

    IAppendable Append(string? text, int start, int end);

    IAppendable Append(char letter);
}

/// <summary>Shows builders and writers as <see cref="IAppendable"/>.</summary>
public static class Appendables
{
    public static IAppendable? From(object? target) => target switch
    {
        StringBuilder => new Adapter(target),
        TextWriter => new ClosingAdapter(target),
        _ => (IAppendable?)target,
    };

    /// <summary>The builder or writer behind an adapter.</summary>
    public static T Target<T>(object? appendable) => (T)Equality.Unwrap(appendable)!;

    private sealed record ClosingAdapter(object Source) : Adapter(Source), IDisposable
    {
        public void Dispose() => ((TextWriter)Source).Dispose();
    }

    private record Adapter(object Source) : IAppendable, IView
    {
        public IAppendable Append(string? text)
        {
            (Source as StringBuilder)?.Append(text ?? "null");
            (Source as TextWriter)?.Write(text ?? "null");
            return this;
        }

        public IAppendable Append(string? text, int start, int end) => Append((text ?? "null")[start..end]);

        public IAppendable Append(char letter) => Append(letter.ToString());

        public sealed override string ToString() => Source.ToString()!;
    }
}
