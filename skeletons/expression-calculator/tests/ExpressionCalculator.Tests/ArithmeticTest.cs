namespace Org.Example.Calculator;

internal class ArithmeticTest
{
    private readonly string _text;
    private readonly double _expected;

    public ArithmeticTest(string text, double expected)
    {
        _text = text;
        _expected = expected;
    }

    public static ICollection<object[]> Cases()
    {
        return Lists.Wrap<object[]>(new object[][]
        {
            new object[] { "42", 42.0 },
            new object[] { "0.125", 0.125 },
            new object[] { "  7  ", 7.0 },
            new object[] { "1 + 2", 3.0 },
            new object[] { "1 - 2", -1.0 },
            new object[] { "6 * 7", 42.0 },
            new object[] { "7 / 2", 3.5 },
            new object[] { "7 % 4", 3.0 },
            new object[] { "-7 % 4", -3.0 },
            new object[] { "5.5 % 2", 1.5 },
            new object[] { "2 ^ 10", 1024.0 },
            new object[] { "9 ^ 0.5", 3.0 },
            new object[] { "2 ^ -1", 0.5 },
            new object[] { "1 + 2 * 3", 7.0 },
            new object[] { "(1 + 2) * 3", 9.0 },
            new object[] { "10 - 4 - 3", 3.0 },
            new object[] { "64 / 4 / 2", 8.0 },
            new object[] { "2 ^ 3 ^ 2", 512.0 },
            new object[] { "(2 ^ 3) ^ 2", 64.0 },
            new object[] { "-2 ^ 2", -4.0 },
            new object[] { "(-2) ^ 2", 4.0 },
            new object[] { "--3", 3.0 },
            new object[] { "2 * -3", -6.0 },
            new object[] { "1 - -1", 2.0 },
            new object[] { "((((5))))", 5.0 },
            new object[] { "2 * 3 % 4", 2.0 },
            new object[] { "0.1 + 0.2", 0.3 },
            new object[] { "abs(-4)", 4.0 },
            new object[] { "sqrt(3 ^ 2 + 4 ^ 2)", 5.0 },
            new object[] { "floor(-1.5)", -2.0 },
            new object[] { "ceil(1.2)", 2.0 },
            new object[] { "round(2.5)", 3.0 },
            new object[] { "round(-2.5)", -2.0 },
            new object[] { "min(3, 1, 2)", 1.0 },
            new object[] { "max(3)", 3.0 },
            new object[] { "sum(1, 2, 3, 4)", 10.0 },
            new object[] { "max(min(1, 2), abs(-5))", 5.0 },
            new object[] { "floor(pi * 100)", 314.0 },
            new object[] { "round(e * 10)", 27.0 },
        });
    }

    public void Evaluates()
    {
        Assert.That(new Calculator().Evaluate(_text), Equal.To(_expected, 1e-09));
    }

    [TestFixture]
    internal class EachRow
    {
        public static IEnumerable<TestCaseData> Rows() => ExpressionCalculatorSupport.Cases.From(ArithmeticTest.Cases(), typeof(string), typeof(double));

        [TestCaseSource(nameof(Rows))]
        public void Evaluates(string text, double expected)
        {
            var fixture = new ArithmeticTest(text, expected);
            fixture.Evaluates();
        }
    }
}
