using System;
using System.Threading;

namespace Support;

/// <summary>A counting semaphore whose waits can be interrupted.</summary>
public class Permits(int initial)
{
    private readonly object _gate = new();
    private volatile int _available = initial;

    public virtual int AvailablePermits() => _available;

    public virtual void Acquire(int count = 1) => TryAcquire(count, long.MaxValue, TimeUnit.Days);

    public virtual void AcquireUninterruptibly(int count = 1) => ManagedThread.Uninterruptibly(() => Acquire(count));

    public virtual bool TryAcquire(int count = 1) => Take(count, 0);

    public virtual bool TryAcquire(long timeout, TimeUnit unit) => TryAcquire(1, timeout, unit);

    public virtual bool TryAcquire(int count, long timeout, TimeUnit unit)
    {
        ManagedThread.ThrowIfInterrupted();
        return Take(count, unit.ToMillis(timeout));
    }

    public virtual void Release(int count = 1)
    {
        lock (_gate)
        {
            _available += Checked(count);
            Monitor.PulseAll(_gate);
        }
    }

    public virtual int DrainPermits()
    {
        lock (_gate)
        {
            int drained = _available;
            _available = 0;
            return drained;
        }
    }

    private static int Checked(int count) => count >= 0 ? count : throw new ArgumentException("count < 0");

    private bool Take(int count, long milliseconds)
    {
        lock (_gate)
        {
            bool taken = ManagedThread.WaitUntil(_gate, () => _available >= Checked(count), milliseconds);
            _available -= taken ? count : 0;
            return taken;
        }
    }
}
