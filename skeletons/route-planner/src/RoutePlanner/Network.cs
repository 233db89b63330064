namespace Org.Example.Routes;

/// <summary>
/// Stops, and the legs between them.
/// </summary>
public class Network
{
    private readonly IDictionary<string, IList<Leg>> _departures = NotTranslated.Value<IDictionary<string, IList<Leg>>>("Not translated yet.");

    /// <summary>
    /// Connects two stops in both directions.
    /// </summary>
    public Network Connect(string from, string to, Mode mode, int minutes)
    {
        throw new NotImplementedException("Not translated yet.");
    }

    /// <summary>
    /// In alphabetical order.
    /// </summary>
    public ISet<string> Stops()
    {
        throw new NotImplementedException("Not translated yet.");
    }

    public IList<Leg> DeparturesFrom(string stop)
    {
        throw new NotImplementedException("Not translated yet.");
    }

    private void Add(Leg leg)
    {
        throw new NotImplementedException("Not translated yet.");
    }
}
