namespace Org.Example.Calculator;

/// <summary>
/// Text that is not an expression.
/// </summary>
public class SyntaxException : CalculatorException
{
    /// <summary>
    /// The offset of the offending character, from 0.
    /// </summary>
    public int Position { get; }

    public SyntaxException(string problem, int position)
        : base(NotTranslated.Value<string>("Not translated yet."))
    {
        throw new NotImplementedException("Not translated yet.");
    }
}
