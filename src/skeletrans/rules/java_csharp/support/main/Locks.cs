using System;
using System.Collections.Generic;
using System.Diagnostics;
using System.Threading;

namespace Support;

/// <summary>A lock that is taken and released by calls, not by a block.</summary>
public interface ILock
{
    void Lock();

    void LockInterruptibly();

    bool TryLock();

    bool TryLock(long timeout, TimeUnit unit);

    void Unlock();

    LockCondition NewCondition();
}

/// <summary>What all locks share: waiting for <see cref="TryAcquire"/> to succeed.</summary>
public abstract class GatedLock(object gate) : ILock
{
    protected internal object Gate => gate;

    public virtual void Lock() => ManagedThread.Uninterruptibly(() => Acquire(null));

    public virtual void LockInterruptibly() => TryLock(long.MaxValue, TimeUnit.Days);

    public virtual bool TryLock() => Acquire(0);

    public virtual bool TryLock(long timeout, TimeUnit unit)
    {
        ManagedThread.ThrowIfInterrupted();
        return Acquire(unit.ToMillis(timeout));
    }

    public virtual void Unlock()
    {
        lock (gate)
        {
            if (!TryRelease())
            {
                throw new SynchronizationLockException();
            }

            Monitor.PulseAll(gate);
        }
    }

    public virtual LockCondition NewCondition() => throw new NotSupportedException();

    protected abstract bool TryAcquire();

    protected abstract bool TryRelease();

    private bool Acquire(long? milliseconds)
    {
        lock (gate)
        {
            return ManagedThread.WaitUntil(gate, TryAcquire, milliseconds);
        }
    }
}

/// <summary>An exclusive lock that its owner can take again.</summary>
public class ReentrantLock() : GatedLock(new object())
{
    private volatile Thread? _owner;
    private int _holds;

    public bool IsLocked() => _owner is not null;

    public bool IsHeldByCurrentThread() => _owner == Thread.CurrentThread;

    public int GetHoldCount() => IsHeldByCurrentThread() ? _holds : 0;

    public override LockCondition NewCondition() => new(this);

    protected override bool TryAcquire()
    {
        if (IsLocked() && !IsHeldByCurrentThread())
        {
            return false;
        }

        _owner = Thread.CurrentThread;
        _holds++;
        return true;
    }

    protected override bool TryRelease()
    {
        if (!IsHeldByCurrentThread())
        {
            return false;
        }

        _owner = --_holds == 0 ? null : _owner;
        return true;
    }
}

/// <summary>A queue of threads that have given up a lock until they are signalled.</summary>
public sealed class LockCondition(ReentrantLock owner)
{
    private readonly List<Thread> _waiters = [];

    public void Await() => Await(long.MaxValue, TimeUnit.Days);

    public void AwaitUninterruptibly() => ManagedThread.Uninterruptibly(Await);

    public long AwaitNanos(long nanoseconds)
    {
        var watch = Stopwatch.StartNew();
        long bound = Await(nanoseconds, TimeUnit.Nanoseconds) ? long.MaxValue : 0;
        return Math.Min(bound, nanoseconds - (long)watch.Elapsed.TotalNanoseconds);
    }

    public bool Await(long timeout, TimeUnit unit)
    {
        ManagedThread.ThrowIfInterrupted();
        int holds = Holds();
        try
        {
            lock (owner.Gate)
            {
                _waiters.Add(Thread.CurrentThread);
                try
                {
                    Repeat(holds, owner.Unlock);
                    return ManagedThread.WaitUntil(owner.Gate, () => !_waiters.Contains(Thread.CurrentThread),
                        unit.ToMillis(timeout));
                }
                finally
                {
                    _waiters.Remove(Thread.CurrentThread);
                }
            }
        }
        finally
        {
            Repeat(holds, owner.Lock);
        }
    }

    public void Signal() => Wake(1);

    public void SignalAll() => Wake(int.MaxValue);

    private static void Repeat(int times, Action action)
    {
        for (int i = 0; i < times; i++)
        {
            action();
        }
    }

    private int Holds() =>
        owner.IsHeldByCurrentThread() ? owner.GetHoldCount() : throw new SynchronizationLockException();

    private void Wake(int count)
    {
        Holds();
        lock (owner.Gate)
        {
            _waiters.RemoveRange(0, Math.Min(count, _waiters.Count));
            Monitor.PulseAll(owner.Gate);
        }
    }
}
