namespace Org.Example.Lending;

/// <summary>
/// The desk had to refuse a request.
/// </summary>
public class LendingException : RuntimeException
{
    /// <summary>
    /// Why the request was refused.
    /// </summary>
    public enum Reason
    {
        NotLendable,
        NoCopyFree,
        LoanLimit,
        UnpaidFines,
        RenewalLimit,
        OnHold,
    }

    private readonly Reason _reason;

    public LendingException(Reason reason, Book book)
        : base(NotTranslated.Value<string>("Not translated yet."))
    {
        throw new NotImplementedException("Not translated yet.");
    }

    public Reason GetReason()
    {
        throw new NotImplementedException("Not translated yet.");
    }

    private static string Explain(Reason reason)
    {
        throw new NotImplementedException("Not translated yet.");
    }
}
