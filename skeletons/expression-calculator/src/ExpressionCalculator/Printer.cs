namespace Org.Example.Calculator;

/// <summary>
/// Writes an expression with only the parentheses that it needs.
/// </summary>
internal sealed class Printer : IVisitor<string>
{
    private readonly int _leastPrecedence;

    private Printer(int leastPrecedence)
    {
        throw new NotImplementedException("Not translated yet.");
    }

    internal static string? Print(Expression expression)
    {
        throw new NotImplementedException("Not translated yet.");
    }

    public string VisitConstant(double value)
    {
        throw new NotImplementedException("Not translated yet.");
    }

    public string? VisitVariable(string name)
    {
        throw new NotImplementedException("Not translated yet.");
    }

    public string? VisitNegation(Expression? operand)
    {
        throw new NotImplementedException("Not translated yet.");
    }

    public string? VisitBinary(Expression? left, Operator? @operator, Expression? right)
    {
        throw new NotImplementedException("Not translated yet.");
    }

    public string? VisitCall(string function, IList<Expression> arguments)
    {
        throw new NotImplementedException("Not translated yet.");
    }

    private string Group(string text, int precedence)
    {
        throw new NotImplementedException("Not translated yet.");
    }
}
