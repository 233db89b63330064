namespace Org.Example.Calculator;

/// <summary>
/// An operation on expressions.
/// </summary>
/// <typeparam name="R">what it computes for each node</typeparam>
public interface IVisitor<R>
{
    R VisitConstant(double value);

    R VisitVariable(string name);

    R VisitNegation(Expression? operand);

    R VisitBinary(Expression? left, Operator? @operator, Expression? right);

    R VisitCall(string function, IList<Expression> arguments);
}
