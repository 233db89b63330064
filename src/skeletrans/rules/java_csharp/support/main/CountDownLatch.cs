using System;
using System.Threading;

namespace Support;

/// <summary>Opens, for good, once it has been counted down to zero.</summary>
public class CountDownLatch(int count)
{
    private readonly object _gate = new();
    private volatile int _count = count >= 0 ? count : throw new ArgumentException("count < 0");

    public virtual long GetCount() => _count;

    public virtual void CountDown()
    {
        lock (_gate)
        {
            _count = Math.Max(0, _count - 1);
            Monitor.PulseAll(_gate);
        }
    }

    public virtual void Await() => Await(long.MaxValue, TimeUnit.Days);

    public virtual bool Await(long timeout, TimeUnit unit)
    {
        ManagedThread.ThrowIfInterrupted();
        lock (_gate)
        {
            return ManagedThread.WaitUntil(_gate, () => _count == 0, unit.ToMillis(timeout));
        }
    }
}
