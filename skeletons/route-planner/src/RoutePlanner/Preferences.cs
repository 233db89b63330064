namespace Org.Example.Routes;

/// <summary>
/// What a traveller cares about.
/// </summary>
public class Preferences
{
    /// <summary>
    /// Whether fares count for more than time.
    /// </summary>
    public bool IsThrifty { get; }

    /// <summary>
    /// A mode to do without, or null.
    /// </summary>
    public Mode? Avoided { get; }

    public int LongestWalkMinutes { get; }

    internal Preferences(bool thrifty, Mode? avoided, int longestWalkMinutes)
    {
        throw new NotImplementedException("Not translated yet.");
    }

    internal bool Allows(Leg leg)
    {
        throw new NotImplementedException("Not translated yet.");
    }

    internal int CostOf(Leg leg)
    {
        throw new NotImplementedException("Not translated yet.");
    }

    private static int DefaultLongestWalkMinutes()
    {
        throw new NotImplementedException("Not translated yet.");
    }

    public class PreferencesBuilder
    {
        private bool _thrifty;
        private Mode? _avoided;
        private bool _longestWalkMinutesSet;
        private int _longestWalkMinutesValue;

        public PreferencesBuilder Thrifty(bool thrifty)
        {
            throw new NotImplementedException("Not translated yet.");
        }

        public PreferencesBuilder Avoided(Mode avoided)
        {
            throw new NotImplementedException("Not translated yet.");
        }

        public PreferencesBuilder LongestWalkMinutes(int longestWalkMinutes)
        {
            throw new NotImplementedException("Not translated yet.");
        }

        public Preferences Build()
        {
            throw new NotImplementedException("Not translated yet.");
        }

        public override string ToString()
        {
            throw new NotImplementedException("Not translated yet.");
        }
    }

    public static PreferencesBuilder Builder()
    {
        throw new NotImplementedException("Not translated yet.");
    }
}
