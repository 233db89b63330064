namespace Org.Example.Routes;

/// <summary>
/// A means of transport, with its flat fare for one leg.
/// </summary>
public sealed class Mode : Enumeration
{
    public static readonly Mode Walk = NotTranslated.Value<Mode>("Not translated yet.");
    public static readonly Mode Bus = NotTranslated.Value<Mode>("Not translated yet.");
    public static readonly Mode Train = NotTranslated.Value<Mode>("Not translated yet.");

    public int FareCents { get; }

    private Mode(string constantName, int ordinal, int fareCents)
        : base(constantName, ordinal)
    {
        throw new NotImplementedException("Not translated yet.");
    }

    public static Mode[] Values() => [Walk, Bus, Train];
}
