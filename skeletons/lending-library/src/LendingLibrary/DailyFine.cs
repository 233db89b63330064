namespace Org.Example.Lending;

/// <summary>
/// A fixed amount for each day after a period of grace, up to a cap.
/// </summary>
public class DailyFine : IFinePolicy
{
    private readonly int _graceDays;
    private readonly long _centsPerDay;
    private readonly long _capCents;

    public DailyFine(long centsPerDay)
        : this(
            NotTranslated.Value<int>("Not translated yet."),
            NotTranslated.Value<long>("Not translated yet."),
            NotTranslated.Value<long>("Not translated yet."))
    {
        throw new NotImplementedException("Not translated yet.");
    }

    public DailyFine(int graceDays, long centsPerDay, long capCents)
    {
        throw new NotImplementedException("Not translated yet.");
    }

    public long FineFor(long daysLate)
    {
        throw new NotImplementedException("Not translated yet.");
    }
}
