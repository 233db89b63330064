namespace Org.Example.Calculator;

/// <summary>
/// The binary operators. A higher precedence binds more tightly.
/// </summary>
public sealed class Operator : Enumeration
{
    public static readonly Operator Add = NotTranslated.Value<Operator>("Not translated yet.");
    public static readonly Operator Subtract = NotTranslated.Value<Operator>("Not translated yet.");
    public static readonly Operator Multiply = NotTranslated.Value<Operator>("Not translated yet.");
    public static readonly Operator Divide = NotTranslated.Value<Operator>("Not translated yet.");
    public static readonly Operator Remainder = NotTranslated.Value<Operator>("Not translated yet.");
    public static readonly Operator Power = NotTranslated.Value<Operator>("Not translated yet.");

    /// <summary>
    /// A minus sign binds between products and powers, so <c>-2 ^ 2</c> is -4.
    /// </summary>
    internal const int NegationPrecedence = 3;

    public char Symbol { get; }

    public int Precedence { get; }

    private Operator(string constantName, int ordinal, char symbol, int precedence)
        : base(constantName, ordinal)
    {
        throw new NotImplementedException("Not translated yet.");
    }

    /// <summary>
    /// The least precedence that the left operand may have without parentheses.
    /// </summary>
    internal int LeftPrecedence()
    {
        throw new NotImplementedException("Not translated yet.");
    }

    /// <summary>
    /// The same for the right operand. Only powers group to the right.
    /// </summary>
    internal int RightPrecedence()
    {
        throw new NotImplementedException("Not translated yet.");
    }

    public double Apply(double left, double right)
    {
        throw new NotImplementedException("Not translated yet.");
    }

    public static Operator[] Values() => [Add, Subtract, Multiply, Divide, Remainder, Power];
}
