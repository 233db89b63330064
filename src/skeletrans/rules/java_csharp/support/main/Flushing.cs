using System.IO;

namespace Support;

/// <summary>Something that can pass on what it has buffered.</summary>
public interface IFlushable
{
    void Flush();
}

/// <summary>
/// Flushes writers and streams, which share no interface for it, as well as <see cref="IFlushable"/>.
/// </summary>
public static class Flushing
{
    public static bool IsPossible(object? target) =>
        Equality.Unwrap(target) is IFlushable or TextWriter or Stream { CanWrite: true };

    public static void Flush(object target)
    {
        switch (Equality.Unwrap(target.NotNull()))
        {
            case TextWriter writer:
                writer.Flush();
                break;
            case Stream stream:
                stream.Flush();
                break;
            case var other:
                ((IFlushable)other!).Flush();
                break;
        }
    }
}
