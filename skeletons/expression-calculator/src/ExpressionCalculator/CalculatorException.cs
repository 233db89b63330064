namespace Org.Example.Calculator;

/// <summary>
/// An expression that has no value.
/// </summary>
public class CalculatorException : RuntimeException
{
    public CalculatorException(string message)
        : base(NotTranslated.Value<string>("Not translated yet."))
    {
        throw new NotImplementedException("Not translated yet.");
    }
}
