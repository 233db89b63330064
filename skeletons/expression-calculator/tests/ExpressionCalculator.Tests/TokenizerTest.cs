namespace Org.Example.Calculator;

[TestFixture]
[FixtureLifeCycle(LifeCycle.InstancePerTestCase)]
internal class TokenizerTest
{
    [Test]
    public void BlankTextHasOnlyAnEnd()
    {
        IList<Token> tokens = new Tokenizer(" \t").Tokenize();
        Assert.That((long)tokens.Count, Is.EqualTo(1L));
        Assert.That(tokens[0]._kind, Equal.To(Token.Kind.End));
    }

    [Test]
    public void NamesMayHoldDigitsAndUnderscores()
    {
        Token token = new Tokenizer("_rate2").Tokenize()[0];
        Assert.That(token._kind, Equal.To(Token.Kind.Name));
        Assert.That(token.Text, Is.EqualTo("_rate2"));
    }

    [Test]
    public void AMinusIsNotPartOfANumber()
    {
        IList<Token> tokens = new Tokenizer("-1.5").Tokenize();
        Assert.That(tokens[0].Is('-'), Is.True);
        Assert.That(tokens[1].Text, Is.EqualTo("1.5"));
    }

    [Test]
    public void PositionsCountSpaces()
    {
        Assert.That((long)new Tokenizer("12 + x").Tokenize()[2].Position, Is.EqualTo(5L));
    }
}
