namespace Org.Example.Lending;

[TestFixture]
[FixtureLifeCycle(LifeCycle.InstancePerTestCase)]
internal class DailyFineTest
{
    [TestCaseSource(nameof(ChargesBetweenGraceAndCapCases))]
    public void ChargesBetweenGraceAndCap(long daysLate, long cents)
    {
        Assert.That(new DailyFine(2, 25, 1000).FineFor(daysLate), Is.EqualTo(cents));
    }

    [Test]
    public void HasNoGraceOrCapByDefault()
    {
        Assert.That(new DailyFine(10).FineFor(400), Equal.To(4000L));
    }

    public static IEnumerable<TestCaseData> ChargesBetweenGraceAndCapCases() => Cases.From(Cases.Csv(new string[] { "2, 0", "3, 25", "400, 1000" }), typeof(long), typeof(long));
}
