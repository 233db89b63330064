namespace Org.Example.Calculator;

[TestFixture]
[FixtureLifeCycle(LifeCycle.InstancePerTestCase)]
internal class CalculatorTest
{
    private const double Exact = 0.0;
    private Calculator? _calculator;

    [SetUp]
    public void SetUp()
    {
        _calculator = new Calculator();
        _calculator.Set("x", 3);
    }

    private string? FailureOf(string text)
    {
        return Expect.Throws<CalculatorException>(typeof(CalculatorException), () => _calculator.Evaluate(text)).GetMessage();
    }

    [Test]
    public void UsesVariables()
    {
        Assert.That(_calculator.Evaluate("2 * (x + 1) ^ 2"), Equal.To(32.0, Exact));
    }

    [Test]
    public void RemembersTheLastAnswer()
    {
        _calculator.Evaluate("x * 7");
        Assert.That(_calculator.Evaluate("ans * 2"), Equal.To(42.0, Exact));
    }

    [Test]
    public void LearnsNewFunctions()
    {
        _calculator.Define("twice", value => 2 * value);
        Assert.That(_calculator.Evaluate("twice(twice(x))"), Equal.To(12.0, Exact));
    }

    [Test]
    public void ConstantsCannotChange()
    {
        Expect.Throws(typeof(ArgumentException), () =>
        {
            _calculator.Set("pi", 3);
        });
    }

    [Test]
    public void NamesWhatItDoesNotKnow()
    {
        Assert.That(FailureOf("x + y"), Is.EqualTo("Unknown variable y"));
        Assert.That(FailureOf("log(x)"), Is.EqualTo("Unknown function log"));
    }

    [Test]
    public void CountsArguments()
    {
        Assert.That(FailureOf("sqrt(1, 2)"), Is.EqualTo("sqrt takes one argument, not 2"));
    }

    [Test]
    public void RefusesToDivideByZero()
    {
        Assert.That(FailureOf("1 / (x - 3)"), Is.EqualTo("Division by zero"));
        Assert.That(FailureOf("1 % 0"), Is.EqualTo("Division by zero"));
    }

    [Test]
    public void StaysWithRealNumbers()
    {
        Assert.That(FailureOf("sqrt(-1)"), Is.EqualTo("Not a real number"));
    }
}
