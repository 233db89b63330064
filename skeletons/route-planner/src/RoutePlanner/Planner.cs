namespace Org.Example.Routes;

/// <summary>
/// Finds the best route with Dijkstra's algorithm.
/// </summary>
public class Planner
{
    private static readonly ILogger Log = NotTranslated.Value<ILogger>("Not translated yet.");
    private readonly Network _network;

    public Planner(Network network)
    {
        throw new NotImplementedException("Not translated yet.");
    }

    internal sealed class Candidate
    {
        public string Stop { get; }

        public int Cost { get; }

        public IList<Leg> Legs { get; }

        internal Candidate(string stop, int cost, IList<Leg> legs)
        {
            throw new NotImplementedException("Not translated yet.");
        }

        public override bool Equals(object? obj) => obj is Candidate other
            && Equality.AreEqual(Stop, other.Stop)
            && Cost == other.Cost
            && Equality.AreEqual(Legs, other.Legs);

        public override int GetHashCode() => Equality.Hash(new List<object?> { Stop, Cost, Legs });

        public override string ToString() => JavaText.Of($"Candidate[stop={Stop}, cost={Cost}, legs={Legs}]");
    }

    /// <summary>
    /// The quickest route.
    /// </summary>
    public Optional<Route> Plan(string from, string to)
    {
        throw new NotImplementedException("Not translated yet.");
    }

    /// <summary>
    /// The best route for a traveller, if there is any.
    /// </summary>
    /// <remarks>Throws NoSuchElementException if either stop is unknown</remarks>
    public Optional<Route> Plan(string from, string to, Preferences preferences)
    {
        throw new NotImplementedException("Not translated yet.");
    }

    private void RequireStop(string stop)
    {
        throw new NotImplementedException("Not translated yet.");
    }
}
