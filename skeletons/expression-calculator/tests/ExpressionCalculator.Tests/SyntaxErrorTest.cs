namespace Org.Example.Calculator;

internal class SyntaxErrorTest
{
    private readonly string _text;
    private readonly string _problem;
    private readonly int _position;

    public SyntaxErrorTest(string text, string problem, int position)
    {
        _text = text;
        _problem = problem;
        _position = position;
    }

    public static ICollection<object[]> Cases()
    {
        return Lists.Wrap<object[]>(new object[][]
        {
            new object[] { "", "Expected a value but found the end", 0 },
            new object[] { "1 +", "Expected a value but found the end", 3 },
            new object[] { "* 2", "Expected a value but found '*'", 0 },
            new object[] { "1 2", "Expected an operator but found '2'", 2 },
            new object[] { "(1 + 2", "Expected ')' but found the end", 6 },
            new object[] { "1 + 2)", "Expected an operator but found ')'", 5 },
            new object[] { "max()", "Expected a value but found ')'", 4 },
            new object[] { "max(1 2)", "Expected ')' but found '2'", 6 },
            new object[] { "3.", "Expected a digit", 2 },
            new object[] { "2 # 3", "Unexpected character '#'", 2 },
        });
    }

    public void PointsAtTheProblem()
    {
        SyntaxException error = Expect.Throws<SyntaxException>(typeof(SyntaxException), () => Parser.Parse(_text));
        Assert.That(error.GetMessage(), Is.EqualTo(JavaText.Of($"{_problem} at position {_position}")));
        Assert.That((long)error.Position, Is.EqualTo((long)_position));
    }

    [TestFixture]
    internal class EachRow
    {
        public static IEnumerable<TestCaseData> Rows() => ExpressionCalculatorSupport.Cases.From(SyntaxErrorTest.Cases(), typeof(string), typeof(string), typeof(int));

        [TestCaseSource(nameof(Rows))]
        public void PointsAtTheProblem(string text, string problem, int position)
        {
            var fixture = new SyntaxErrorTest(text, problem, position);
            fixture.PointsAtTheProblem();
        }
    }
}
