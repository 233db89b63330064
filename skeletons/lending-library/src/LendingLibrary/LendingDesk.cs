namespace Org.Example.Lending;

/// <summary>
/// Lends, renews and takes back books, and keeps the queue of holds for each title.
/// </summary>
public class LendingDesk
{
    /// <summary>
    /// A member who owes this much cannot borrow.
    /// </summary>
    public const long BlockingDebtCents = 500;

    private readonly Catalog _catalog;
    private readonly IFinePolicy _finePolicy;
    private readonly IList<Loan> _loans = NotTranslated.Value<IList<Loan>>("Not translated yet.");
    private readonly IDictionary<Book, IList<Member>> _holds = NotTranslated.Value<IDictionary<Book, IList<Member>>>("Not translated yet.");

    public LendingDesk(Catalog catalog, IFinePolicy finePolicy)
    {
        throw new NotImplementedException("Not translated yet.");
    }

    /// <summary>
    /// Lends a copy.
    /// </summary>
    /// <remarks>Throws LendingException if the member may not have it now</remarks>
    public Loan Lend(Book book, Member member, DateOnly? today)
    {
        throw new NotImplementedException("Not translated yet.");
    }

    /// <summary>
    /// Takes a copy back, and returns the fine that was charged for it.
    /// </summary>
    public long TakeBack(Loan loan, DateOnly? today)
    {
        throw new NotImplementedException("Not translated yet.");
    }

    public void Renew(Loan loan)
    {
        throw new NotImplementedException("Not translated yet.");
    }

    /// <summary>
    /// Joins the queue for a title, and returns the member's place in it, from 1.
    /// </summary>
    public int PlaceHold(Book book, Member member)
    {
        throw new NotImplementedException("Not translated yet.");
    }

    public int FreeCopies(Book book)
    {
        throw new NotImplementedException("Not translated yet.");
    }

    public IList<Loan> LoansOf(Member member)
    {
        throw new NotImplementedException("Not translated yet.");
    }

    /// <summary>
    /// One line for each overdue loan, the longest overdue first.
    /// </summary>
    public string OverdueReport(DateOnly? today)
    {
        throw new NotImplementedException("Not translated yet.");
    }

    private static string Reminder(Loan loan, DateOnly? today)
    {
        throw new NotImplementedException("Not translated yet.");
    }

    private IList<Member> QueueFor(Book book)
    {
        throw new NotImplementedException("Not translated yet.");
    }
}
