namespace Org.Example.Lending;

[TestFixture]
[FixtureLifeCycle(LifeCycle.InstancePerTestCase)]
internal class CatalogTest
{
    private readonly Catalog _catalog = Shelf.Catalog();

    [Test]
    public void FindsABookByItsNumber()
    {
        Assert.That(_catalog.Find(Isbn.Parse("9780000000019")).Get(), Equal.To(Shelf.Tides));
        Assert.That(_catalog.Find(Isbn.Parse("9780000000057")).IsEmpty, Is.True);
    }

    [Test]
    public void CopiesAddUp()
    {
        _catalog.Add(Shelf.Orchard, 3);
        Assert.That(_catalog.CopiesOf(Shelf.Orchard), Is.EqualTo(5));
    }

    [Test]
    public void RefusesToAddNothing()
    {
        ArgumentException error = Expect.Throws<ArgumentException>(typeof(ArgumentException), () => _catalog.Add(Shelf.Tides, 0));
        Assert.That(error.GetMessage(), Is.EqualTo("Cannot add 0 copies"));
    }

    [Test]
    public void SearchIgnoresCaseAndListsTheOldestFirst()
    {
        Assert.That(_catalog.Search("GLASS"), Equal.To(Lists.Of<Book>(Shelf.Glass, Shelf.Orchard)));
    }

    [Test]
    public void CountsTitlesByGenre()
    {
        IDictionary<Genre?, long?> titles = _catalog.TitlesByGenre();
        Assert.That(titles.Get(Genre.History), Is.EqualTo(2L));
        Assert.That(titles.ContainsKey(Genre.Science), Is.False);
    }
}
