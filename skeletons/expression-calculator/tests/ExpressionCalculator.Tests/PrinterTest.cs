namespace Org.Example.Calculator;

internal class PrinterTest
{
    private readonly string _text;
    private readonly string _printed;

    public PrinterTest(string text, string printed)
    {
        _text = text;
        _printed = printed;
    }

    public static ICollection<object[]> Cases()
    {
        return Lists.Wrap<object[]>(new object[][]
        {
            new object[] { "1+2", "1 + 2" },
            new object[] { "2.50", "2.5" },
            new object[] { "3.0", "3" },
            new object[] { "(x)", "x" },
            new object[] { "(a+b)+c", "a + b + c" },
            new object[] { "a-(b-c)", "a - (b - c)" },
            new object[] { "(a+b)*c", "(a + b) * c" },
            new object[] { "a+(b*c)", "a + b * c" },
            new object[] { "a^(b^c)", "a ^ b ^ c" },
            new object[] { "(a^b)^c", "(a ^ b) ^ c" },
            new object[] { "-(a+b)", "-(a + b)" },
            new object[] { "(-a)^2", "(-a) ^ 2" },
            new object[] { "-(a^2)", "-a ^ 2" },
            new object[] { "max(a,(b+1))", "max(a, b + 1)" },
        });
    }

    public void PrintsOnlyTheParenthesesItNeeds()
    {
        Assert.That(Parser.Parse(_text).ToString(), Is.EqualTo(_printed));
    }

    public void ReadsItsOwnOutput()
    {
        Assert.That(Parser.Parse(_printed).ToString(), Is.EqualTo(_printed));
    }

    [TestFixture]
    internal class EachRow
    {
        public static IEnumerable<TestCaseData> Rows() => ExpressionCalculatorSupport.Cases.From(PrinterTest.Cases(), typeof(string), typeof(string));

        [TestCaseSource(nameof(Rows))]
        public void PrintsOnlyTheParenthesesItNeeds(string text, string printed)
        {
            var fixture = new PrinterTest(text, printed);
            fixture.PrintsOnlyTheParenthesesItNeeds();
        }

        [TestCaseSource(nameof(Rows))]
        public void ReadsItsOwnOutput(string text, string printed)
        {
            var fixture = new PrinterTest(text, printed);
            fixture.ReadsItsOwnOutput();
        }
    }
}
