namespace Org.Example.Lending;

/// <summary>
/// A valid ISBN-13.
/// </summary>
/// <param name="digits">the thirteen digits, without separators</param>
public sealed class Isbn
{
    public string Digits { get; }

    private const int Length = 13;

    public Isbn(string digits)
    {
        throw new NotImplementedException("Not translated yet.");
    }

    /// <summary>
    /// Reads an ISBN as it is printed, with or without hyphens.
    /// </summary>
    public static Isbn Parse(string text)
    {
        throw new NotImplementedException("Not translated yet.");
    }

    private static int Checksum(string digits)
    {
        throw new NotImplementedException("Not translated yet.");
    }

    public override string ToString()
    {
        throw new NotImplementedException("Not translated yet.");
    }

    public override bool Equals(object? obj) => obj is Isbn other
        && Equality.AreEqual(Digits, other.Digits);

    public override int GetHashCode() => Equality.Hash(new List<object?> { Digits });
}
