namespace Org.Example.Routes;

/// <summary>
/// A direct connection from one stop to another.
/// </summary>
public sealed class Leg
{
    public string From { get; }

    public string To { get; }

    public Mode Mode { get; }

    public int Minutes { get; }

    public Leg(string from, string to, Mode mode, int minutes)
    {
        throw new NotImplementedException("Not translated yet.");
    }

    public Leg Reversed()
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
