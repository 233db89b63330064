namespace Org.Example.Lending;

/// <summary>
/// The titles that the library owns, and how many copies of each.
/// </summary>
public class Catalog
{
    private readonly IDictionary<Isbn, Book> _books = NotTranslated.Value<IDictionary<Isbn, Book>>("Not translated yet.");
    private readonly IDictionary<Isbn, int?> _copies = NotTranslated.Value<IDictionary<Isbn, int?>>("Not translated yet.");

    /// <summary>
    /// Adds copies of a title, new or known.
    /// </summary>
    /// <remarks>Throws IllegalArgumentException if <c>count</c> is not positive</remarks>
    public void Add(Book book, int count)
    {
        throw new NotImplementedException("Not translated yet.");
    }

    public Optional<Book> Find(Isbn isbn)
    {
        throw new NotImplementedException("Not translated yet.");
    }

    public int CopiesOf(Book book)
    {
        throw new NotImplementedException("Not translated yet.");
    }

    /// <summary>
    /// The books whose title contains the text in any case, oldest first.
    /// </summary>
    public IList<Book> Search(string text)
    {
        throw new NotImplementedException("Not translated yet.");
    }

    public IDictionary<Genre?, long?> TitlesByGenre()
    {
        throw new NotImplementedException("Not translated yet.");
    }
}
