namespace Org.Example.Lending;

/// <summary>
/// A title in the catalog. The library may own several copies of it.
/// </summary>
public sealed class Book
{
    public Isbn Isbn { get; }

    public string Title { get; }

    public Genre? Genre { get; }

    public int Year { get; }

    public Book(Isbn isbn, string title, Genre genre, int year)
    {
        throw new NotImplementedException("Not translated yet.");
    }

    /// <summary>
    /// Reference works stay in the reading room.
    /// </summary>
    public bool IsLendable()
    {
        throw new NotImplementedException("Not translated yet.");
    }

    public override bool Equals(object? obj) => obj is Book other
        && Equality.AreEqual(Isbn, other.Isbn)
        && Equality.AreEqual(Title, other.Title)
        && Equality.AreEqual(Genre, other.Genre)
        && Year == other.Year;

    public override int GetHashCode() => Equality.Hash(new List<object?> { Isbn, Title, Genre, Year });

    public override string ToString() => JavaText.Of($"Book[isbn={Isbn}, title={Title}, genre={Genre}, year={Year}]");
}
