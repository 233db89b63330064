namespace Org.Example.Calculator;

/// <summary>
/// A word of the input, and where it starts.
/// </summary>
internal sealed class Token
{
    internal enum Kind
    {
        Number,
        Name,
        Symbol,
        End,
    }

    internal readonly Kind _kind;
    internal readonly string Text;
    internal readonly int Position;

    internal Token(Kind kind, string text, int position)
    {
        throw new NotImplementedException("Not translated yet.");
    }

    internal bool Is(char symbol)
    {
        throw new NotImplementedException("Not translated yet.");
    }

    public override string ToString()
    {
        throw new NotImplementedException("Not translated yet.");
    }
}
