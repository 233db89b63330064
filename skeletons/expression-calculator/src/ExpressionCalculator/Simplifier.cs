namespace Org.Example.Calculator;

/// <summary>
/// Folds constants and drops operations that change nothing.
/// </summary>
public sealed class Simplifier : IVisitor<Expression>
{
    public static Expression? Simplify(Expression expression)
    {
        throw new NotImplementedException("Not translated yet.");
    }

    public Expression VisitConstant(double value)
    {
        throw new NotImplementedException("Not translated yet.");
    }

    public Expression? VisitVariable(string name)
    {
        throw new NotImplementedException("Not translated yet.");
    }

    public Expression? VisitNegation(Expression? operand)
    {
        throw new NotImplementedException("Not translated yet.");
    }

    public Expression? VisitBinary(Expression? left, Operator? @operator, Expression? right)
    {
        throw new NotImplementedException("Not translated yet.");
    }

    public Expression? VisitCall(string function, IList<Expression> arguments)
    {
        throw new NotImplementedException("Not translated yet.");
    }

    private static bool IsConstant(Expression? expression, double value)
    {
        throw new NotImplementedException("Not translated yet.");
    }
}
