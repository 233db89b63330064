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
    public static IAppendable? From(object? target) =>
        target is StringBuilder or TextWriter ? new Adapter(target) : (IAppendable?)target;

    /// <summary>The builder or writer behind an adapter.</summary>
    public static T Target<T>(object? appendable) => (T)(appendable is Adapter adapter ? adapter.Target : appendable)!;

    private sealed record Adapter(object Target) : IAppendable
    {
        public IAppendable Append(string? text)
        {
            (Target as StringBuilder)?.Append(text ?? "null");
            (Target as TextWriter)?.Write(text ?? "null");
            return this;
        }

        public IAppendable Append(string? text, int start, int end) => Append((text ?? "null")[start..end]);

        public IAppendable Append(char letter) => Append(letter.ToString());

        public override string ToString() => Target.ToString()!;
    }
}
