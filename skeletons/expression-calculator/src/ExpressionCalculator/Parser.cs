namespace Org.Example.Calculator;

/// <summary>
/// Builds the syntax tree by precedence climbing.
/// </summary>
public sealed class Parser
{
    private readonly IList<Token> _tokens;
    private int _index;

    private Parser(IList<Token> tokens)
    {
        throw new NotImplementedException("Not translated yet.");
    }

    /// <summary>
    /// Reads a whole expression.
    /// </summary>
    /// <remarks>Throws SyntaxException at the first token that does not fit</remarks>
    public static Expression Parse(string text)
    {
        throw new NotImplementedException("Not translated yet.");
    }

    private Expression Expression(int leastPrecedence)
    {
        throw new NotImplementedException("Not translated yet.");
    }

    private Expression Operand()
    {
        throw new NotImplementedException("Not translated yet.");
    }

    private IList<Expression> Arguments()
    {
        throw new NotImplementedException("Not translated yet.");
    }

    private Operator? CurrentOperator()
    {
        throw new NotImplementedException("Not translated yet.");
    }

    private bool Accept(char symbol)
    {
        throw new NotImplementedException("Not translated yet.");
    }

    private void Require(char symbol)
    {
        throw new NotImplementedException("Not translated yet.");
    }

    private Token Current()
    {
        throw new NotImplementedException("Not translated yet.");
    }

    private SyntaxException Expected(string what)
    {
        throw new NotImplementedException("Not translated yet.");
    }
}
