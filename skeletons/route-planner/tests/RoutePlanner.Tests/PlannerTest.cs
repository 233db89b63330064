namespace Org.Example.Routes;

[TestFixture]
[FixtureLifeCycle(LifeCycle.InstancePerTestCase)]
internal class PlannerTest
{
    private readonly Planner _planner = new Planner(new Network()
        .Connect("Harbor", "Station", Mode.Walk, 5)
        .Connect("Station", "Museum", Mode.Train, 6)
        .Connect("Harbor", "Market", Mode.Bus, 10)
        .Connect("Market", "Museum", Mode.Walk, 8)
        .Connect("Harbor", "Museum", Mode.Walk, 45)
        .Connect("Island", "Lighthouse", Mode.Walk, 15));

    private Route ToMuseum(Preferences preferences)
    {
        return _planner.Plan("Harbor", "Museum", preferences).Get();
    }

    [Test]
    public void FindsTheQuickestRoute()
    {
        Route route = _planner.Plan("Harbor", "Museum").Get();
        Assert.That(route.Describe(), Is.EqualTo("Harbor > Station > Museum"));
        Assert.That(route.TotalMinutes(), Is.EqualTo(11));
    }

    [Test]
    public void TheThriftyTakeTheBus()
    {
        Assert.That(ToMuseum(Preferences.Builder().Thrifty(true).Build()).TotalFareCents(), Is.EqualTo(150));
    }

    [Test]
    public void KeenWalkersPayNothing()
    {
        Route route = ToMuseum(Preferences.Builder().Thrifty(true).LongestWalkMinutes(60).Build());
        Assert.That(route.Describe(), Is.EqualTo("Harbor > Museum"));
    }

    [Test]
    public void AModeCanBeAvoided()
    {
        Assert.That(ToMuseum(Preferences.Builder().Avoided(Mode.Train).Build()).Describe(), Is.EqualTo("Harbor > Market > Museum"));
    }

    [Test]
    public void GoingNowhereNeedsNoLegs()
    {
        Assert.That(_planner.Plan("Market", "Market").Get().Describe(), Is.EqualTo("Stay where you are"));
    }

    [Test]
    public void SomeStopsCannotBeReached()
    {
        Assert.That(_planner.Plan("Harbor", "Lighthouse").IsEmpty, Is.True);
    }

    [Test]
    public void UnknownStopsAreNamed()
    {
        NoSuchElementException error = Expect.Throws<NoSuchElementException>(typeof(NoSuchElementException), () => _planner.Plan("Harbor", "Airport"));
        Assert.That(error.GetMessage(), Is.EqualTo("Unknown stop: Airport"));
    }
}
