namespace Org.Example.Lending;

/// <summary>
/// Decides what a late return costs.
/// </summary>
public interface IFinePolicy
{
    /// <summary>
    /// The fine in cents.
    /// </summary>
    long FineFor(long daysLate);

    static IFinePolicy From(Func<long, long> function) => new Lambda(function);

    private sealed class Lambda(Func<long, long> function) : IFinePolicy
    {
        public long FineFor(long daysLate) => function(daysLate);
    }
}
