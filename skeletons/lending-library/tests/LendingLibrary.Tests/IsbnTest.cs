namespace Org.Example.Lending;

[TestFixture]
[FixtureLifeCycle(LifeCycle.InstancePerTestCase)]
internal class IsbnTest
{
    [Test]
    public void HyphensDoNotMatter()
    {
        Assert.That(Isbn.Parse(" 978-0-00-000001-9 "), Equal.To(new Isbn("9780000000019")));
    }

    [Test]
    public void PrintsItsPrefixApart()
    {
        Assert.That(new Isbn("9780000000019").ToString(), Is.EqualTo("978-0000000019"));
    }

    [TestCaseSource(nameof(RejectsMalformedNumbersCases))]
    public void RejectsMalformedNumbers(string text)
    {
        Expect.Throws(typeof(ArgumentException), () => Isbn.Parse(text));
    }

    public static IEnumerable<TestCaseData> RejectsMalformedNumbersCases() => Cases.From(new object[] { "978000000001", "9780000000018", "97800000000X9" }, typeof(string));
}
