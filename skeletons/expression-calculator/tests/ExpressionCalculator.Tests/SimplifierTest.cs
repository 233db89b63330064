namespace Org.Example.Calculator;

internal class SimplifierTest
{
    private readonly string _text;
    private readonly string _simplified;

    public SimplifierTest(string text, string simplified)
    {
        _text = text;
        _simplified = simplified;
    }

    public static ICollection<object[]> Cases()
    {
        return Lists.Wrap<object[]>(new object[][]
        {
            new object[] { "1 + 2 * 3", "7" },
            new object[] { "x + 0", "x" },
            new object[] { "0 + x", "x" },
            new object[] { "x - 0", "x" },
            new object[] { "0 - x", "0 - x" },
            new object[] { "x * 1", "x" },
            new object[] { "1 * x", "x" },
            new object[] { "1 / x", "1 / x" },
            new object[] { "x ^ 1", "x" },
            new object[] { "x % 1", "x % 1" },
            new object[] { "--x", "x" },
            new object[] { "-(2 + 3)", "-5" },
            new object[] { "(1 - 3) ^ x", "(-2) ^ x" },
            new object[] { "(x + 0) * (3 - 2)", "x" },
            new object[] { "sqrt(x * 1 + 2 ^ 2)", "sqrt(x + 4)" },
        });
    }

    public void Simplifies()
    {
        Assert.That(Simplifier.Simplify(Parser.Parse(_text)).ToString(), Is.EqualTo(_simplified));
    }

    [TestFixture]
    internal class EachRow
    {
        public static IEnumerable<TestCaseData> Rows() => ExpressionCalculatorSupport.Cases.From(SimplifierTest.Cases(), typeof(string), typeof(string));

        [TestCaseSource(nameof(Rows))]
        public void Simplifies(string text, string simplified)
        {
            var fixture = new SimplifierTest(text, simplified);
            fixture.Simplifies();
        }
    }
}
