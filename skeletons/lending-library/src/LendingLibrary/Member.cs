namespace Org.Example.Lending;

/// <summary>
/// The holder of a library card. Two members are equal when their card numbers are.
/// </summary>
public class Member
{
    public string CardNumber { get; }

    public Membership Membership { get; }

    public long OwedCents { get; private set; }

    public Member(string cardNumber, Membership membership)
    {
        throw new NotImplementedException("Not translated yet.");
    }

    internal void Charge(long cents)
    {
        throw new NotImplementedException("Not translated yet.");
    }

    /// <summary>
    /// Pays off fines.
    /// </summary>
    /// <param name="cents">the amount handed over</param>
    /// <returns>the change</returns>
    public long Pay(long cents)
    {
        throw new NotImplementedException("Not translated yet.");
    }

    public override bool Equals(object other)
    {
        throw new NotImplementedException("Not translated yet.");
    }

    public override int GetHashCode()
    {
        throw new NotImplementedException("Not translated yet.");
    }
}
