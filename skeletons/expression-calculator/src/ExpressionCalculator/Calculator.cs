namespace Org.Example.Calculator;

/// <summary>
/// Evaluates expressions, and remembers variables and functions between them.
/// </summary>
public class Calculator
{
    private static readonly IDictionary<string, double?> Constants = NotTranslated.Value<IDictionary<string, double?>>("Not translated yet.");
    private readonly IDictionary<string, double?> _variables = NotTranslated.Value<IDictionary<string, double?>>("Not translated yet.");
    private readonly IDictionary<string, Func<double, double>> _functions = NotTranslated.Value<IDictionary<string, Func<double, double>>>("Not translated yet.");
    private readonly IDictionary<string, Func<double, double, double>> _aggregates = NotTranslated.Value<IDictionary<string, Func<double, double, double>>>("Not translated yet.");

    public Calculator()
    {
        throw new NotImplementedException("Not translated yet.");
    }

    public void Set(string name, double value)
    {
        throw new NotImplementedException("Not translated yet.");
    }

    /// <summary>
    /// Adds or replaces a function of one argument.
    /// </summary>
    public void Define(string name, Func<double, double> function)
    {
        throw new NotImplementedException("Not translated yet.");
    }

    /// <summary>
    /// The value of the text. It is also kept in the variable <c>ans</c>.
    /// </summary>
    public double Evaluate(string text)
    {
        throw new NotImplementedException("Not translated yet.");
    }

    internal sealed class Evaluator : IVisitor<double?>
    {
        private readonly Calculator _outer;

        internal Evaluator(Calculator outer)
        {
            throw new NotImplementedException("Not translated yet.");
        }

        public double? VisitConstant(double value)
        {
            throw new NotImplementedException("Not translated yet.");
        }

        public double? VisitVariable(string name)
        {
            throw new NotImplementedException("Not translated yet.");
        }

        public double? VisitNegation(Expression? operand)
        {
            throw new NotImplementedException("Not translated yet.");
        }

        public double? VisitBinary(Expression? left, Operator? @operator, Expression? right)
        {
            throw new NotImplementedException("Not translated yet.");
        }

        public double? VisitCall(string function, IList<Expression> arguments)
        {
            throw new NotImplementedException("Not translated yet.");
        }
    }
}
