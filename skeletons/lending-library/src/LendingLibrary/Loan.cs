namespace Org.Example.Lending;

/// <summary>
/// One copy of a book in a member's hands.
/// </summary>
public class Loan
{
    internal const int MaxRenewals = 2;

    public Book Book { get; }

    public Member Member { get; }

    public DateOnly? DueDate { get; private set; }

    private int _renewals;

    internal Loan(Book book, Member member, DateOnly? start)
    {
        throw new NotImplementedException("Not translated yet.");
    }

    public bool IsOverdue(DateOnly? today)
    {
        throw new NotImplementedException("Not translated yet.");
    }

    public long DaysLate(DateOnly? today)
    {
        throw new NotImplementedException("Not translated yet.");
    }

    internal void Renew()
    {
        throw new NotImplementedException("Not translated yet.");
    }
}
