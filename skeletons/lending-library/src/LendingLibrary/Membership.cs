namespace Org.Example.Lending;

/// <summary>
/// What a library card entitles its holder to.
/// </summary>
public sealed class Membership : Enumeration
{
    public static readonly Membership Junior = NotTranslated.Value<Membership>("Not translated yet.");
    public static readonly Membership Standard = NotTranslated.Value<Membership>("Not translated yet.");
    public static readonly Membership Researcher = NotTranslated.Value<Membership>("Not translated yet.");

    public int LoanLimit { get; }

    public int LoanDays { get; }

    private Membership(string constantName, int ordinal, int loanLimit, int loanDays)
        : base(constantName, ordinal)
    {
        throw new NotImplementedException("Not translated yet.");
    }

    public static Membership[] Values() => [Junior, Standard, Researcher];
}
