namespace Org.Example.Routes;

[TestFixture]
[FixtureLifeCycle(LifeCycle.InstancePerTestCase)]
internal class NetworkTest
{
    private readonly Network _network = new Network().Connect("Museum", "Harbor", Mode.Bus, 12);

    [Test]
    public void LegsRunBothWays()
    {
        Assert.That(_network.DeparturesFrom("Harbor"), Equal.To(Lists.Of<Leg>(new Leg("Harbor", "Museum", Mode.Bus, 12))));
    }

    [Test]
    public void StopsAreSorted()
    {
        Assert.That(Strings.Join(", ", _network.Stops()), Is.EqualTo("Harbor, Museum"));
    }

    [Test]
    public void ALegTakesTime()
    {
        Expect.Throws(typeof(ArgumentException), () => _network.Connect("Harbor", "Market", Mode.Walk, 0));
    }
}
