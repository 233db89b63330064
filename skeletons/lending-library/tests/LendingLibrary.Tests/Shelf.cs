namespace Org.Example.Lending;

/// <summary>
/// Books for the tests.
/// </summary>
internal sealed class Shelf
{
    internal static readonly Book Tides = new Book(Isbn.Parse("978-0-00-000001-9"), "A History of Tides", Genre.History, 1998);
    internal static readonly Book Orchard = new Book(Isbn.Parse("978-0-00-000002-6"), "The Glass Orchard", Genre.Fiction, 2011);
    internal static readonly Book Glass = new Book(Isbn.Parse("978-0-00-000003-3"), "Glass and Empire", Genre.History, 1974);
    internal static readonly Book Atlas = new Book(Isbn.Parse("978-0-00-000004-0"), "World Atlas", Genre.Reference, 2020);

    private Shelf()
    {
    }

    internal static Catalog Catalog()
    {
        var catalog = new Catalog();
        catalog.Add(Tides, 1);
        catalog.Add(Orchard, 2);
        catalog.Add(Glass, 1);
        catalog.Add(Atlas, 1);
        return catalog;
    }
}
