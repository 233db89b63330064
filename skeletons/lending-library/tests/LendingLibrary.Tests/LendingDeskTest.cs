namespace Org.Example.Lending;

[TestFixture]
[FixtureLifeCycle(LifeCycle.InstancePerTestCase)]
internal class LendingDeskTest
{
    private static readonly DateOnly? Today = Dates.Of(2024, 2, 20);
    private readonly Member _junior = new Member("J-100", Membership.Junior);
    private readonly Member _adult = new Member("S-200", Membership.Standard);
    private LendingDesk? _desk;

    [SetUp]
    public void OpenTheDesk()
    {
        _desk = new LendingDesk(Shelf.Catalog(), new DailyFine(50));
    }

    private LendingException.Reason Refusal(Book book, Member member)
    {
        return Expect.Throws<LendingException>(typeof(LendingException), () => _desk.Lend(book, member, Today)).GetReason();
    }

    [Test]
    public void TheDueDateDependsOnTheMembership()
    {
        Assert.That(_desk.Lend(Shelf.Orchard, _junior, Today).DueDate, Equal.To(Dates.Of(2024, 3, 5)));
        Assert.That(_desk.Lend(Shelf.Orchard, _adult, Today).DueDate, Equal.To(Dates.Of(2024, 3, 12)));
    }

    [Test]
    public void ReferenceWorksStayInside()
    {
        LendingException error = Expect.Throws<LendingException>(typeof(LendingException), () => _desk.Lend(Shelf.Atlas, _adult, Today));
        Assert.That(error.GetMessage(), Is.EqualTo("For the reading room only: World Atlas"));
    }

    [Test]
    public void TheLastCopyIsLentOnce()
    {
        _desk.Lend(Shelf.Tides, _adult, Today);
        Assert.That(Refusal(Shelf.Tides, _junior), Equal.To(LendingException.Reason.NoCopyFree));
    }

    [Test]
    public void JuniorsBorrowTwoBooksAtMost()
    {
        _desk.Lend(Shelf.Tides, _junior, Today);
        _desk.Lend(Shelf.Glass, _junior, Today);
        Assert.That(Refusal(Shelf.Orchard, _junior), Equal.To(LendingException.Reason.LoanLimit));
    }

    [Test]
    public void APunctualReturnFreesTheCopyAtNoCost()
    {
        Loan loan = _desk.Lend(Shelf.Tides, _adult, Today);
        Assert.That(_desk.TakeBack(loan, loan.DueDate), Equal.To(0L));
        Assert.That(_desk.FreeCopies(Shelf.Tides), Is.EqualTo(1));
    }

    [Test]
    public void ALoanEndsOnlyOnce()
    {
        Loan loan = _desk.Lend(Shelf.Tides, _adult, Today);
        _desk.TakeBack(loan, Today);
        Expect.Throws(typeof(InvalidOperationException), () => _desk.TakeBack(loan, Today));
    }

    [Test]
    public void FinesBlockLoansUntilTheyArePaid()
    {
        Loan loan = _desk.Lend(Shelf.Tides, _adult, Today);
        Assert.That(_desk.TakeBack(loan, Dates.Plus(loan.DueDate, 12L, ChronoUnit.Days)), Equal.To(600L));
        Assert.That(Refusal(Shelf.Glass, _adult), Equal.To(LendingException.Reason.UnpaidFines));

        Assert.That(_adult.Pay(1000), Equal.To(400L));
        Assert.That(_desk.Lend(Shelf.Glass, _adult, Today).Book, Equal.To(Shelf.Glass));
    }

    [Test]
    public void AnyRuleCanSetTheFine()
    {
        _desk = new LendingDesk(Shelf.Catalog(), IFinePolicy.From(daysLate => daysLate * daysLate));
        Loan loan = _desk.Lend(Shelf.Tides, _junior, Today);
        _desk.TakeBack(loan, Dates.Plus(loan.DueDate, 7L, ChronoUnit.Days));
        Assert.That(_junior.OwedCents, Equal.To(49L));
    }

    [Test]
    public void ALoanIsRenewedTwice()
    {
        Loan loan = _desk.Lend(Shelf.Tides, _junior, Today);
        _desk.Renew(loan);
        _desk.Renew(loan);
        var expected = Dates.Plus(Today, 6L, ChronoUnit.Weeks);
        Assert.That(loan.DueDate, Equal.To(expected));
        Assert.That(Expect.Throws<LendingException>(typeof(LendingException), () => _desk.Renew(loan)).GetReason(), Equal.To(LendingException.Reason.RenewalLimit));
    }

    [Test]
    public void AHoldPreventsRenewal()
    {
        Loan loan = _desk.Lend(Shelf.Tides, _adult, Today);
        _desk.PlaceHold(Shelf.Tides, _junior);
        Assert.That(Expect.Throws<LendingException>(typeof(LendingException), () => _desk.Renew(loan)).GetReason(), Equal.To(LendingException.Reason.OnHold));
    }

    [Test]
    public void HoldsAreServedInOrder()
    {
        Assert.That(_desk.PlaceHold(Shelf.Tides, _junior), Is.EqualTo(1));
        Assert.That(_desk.PlaceHold(Shelf.Tides, _adult), Is.EqualTo(2));
        Assert.That(_desk.PlaceHold(Shelf.Tides, new Member("J-100", Membership.Junior)), Is.EqualTo(1));

        Assert.That(Refusal(Shelf.Tides, _adult), Equal.To(LendingException.Reason.OnHold));
        Assert.That(_desk.Lend(Shelf.Tides, _junior, Today).Member, Equal.To(_junior));
    }

    [Test]
    public void TheReportStartsWithTheLongestOverdue()
    {
        _desk.Lend(Shelf.Tides, _adult, Today);
        _desk.Lend(Shelf.Glass, _junior, Today);
        _desk.Lend(Shelf.Orchard, _adult, Dates.Plus(Today, 20L, ChronoUnit.Days));
        Assert.That(_desk.OverdueReport(Dates.Plus(Today, 24L, ChronoUnit.Days)), Is.EqualTo("J-100: Glass and Empire, 10 days late\nS-200: A History of Tides, 3 days late"));
    }
}
