namespace Org.Example.Lending;

/// <summary>
/// The shelf that a book stands on.
/// </summary>
public enum Genre
{
    Fiction,
    History,
    Science,
    Reference,
}
