namespace Org.Example.Calculator;

/// <summary>
/// Splits text into numbers, names and symbols.
/// </summary>
internal sealed class Tokenizer
{
    private const string Symbols = "+-*/%^(),";
    private readonly string _input;
    private int _position;

    internal Tokenizer(string input)
    {
        throw new NotImplementedException("Not translated yet.");
    }

    /// <summary>
    /// Every token. The last is always of kind <c>END</c>.
    /// </summary>
    internal IList<Token> Tokenize()
    {
        throw new NotImplementedException("Not translated yet.");
    }

    private Token Number()
    {
        throw new NotImplementedException("Not translated yet.");
    }

    private void Digits()
    {
        throw new NotImplementedException("Not translated yet.");
    }

    private Token Name()
    {
        throw new NotImplementedException("Not translated yet.");
    }

    private char Peek()
    {
        throw new NotImplementedException("Not translated yet.");
    }
}
