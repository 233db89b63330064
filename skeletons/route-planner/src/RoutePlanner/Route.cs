namespace Org.Example.Routes;

/// <summary>
/// Legs that follow one another.
/// </summary>
public sealed class Route
{
    public IList<Leg> Legs { get; }

    public Route(IList<Leg> legs)
    {
        throw new NotImplementedException("Not translated yet.");
    }

    public int TotalMinutes()
    {
        throw new NotImplementedException("Not translated yet.");
    }

    public int TotalFareCents()
    {
        throw new NotImplementedException("Not translated yet.");
    }

    /// <summary>
    /// The stops in order, such as <c>Harbor &gt; Market &gt; Museum</c>.
    /// </summary>
    public string Describe()
    {
        throw new NotImplementedException("Not translated yet.");
    }

    public override bool Equals(object o)
    {
        throw new NotImplementedException("Not translated yet.");
    }

    public override int GetHashCode()
    {
        throw new NotImplementedException("Not translated yet.");
    }

    public override string ToString()
    {
        throw new NotImplementedException("Not translated yet.");
    }
}
