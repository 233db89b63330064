using System;
using System.Collections.Generic;
using System.Linq;
using System.Threading;

namespace Support;

/// <summary>A pair of reentrant locks: for any number of readers, or one writer.</summary>
public class ReadWriteLock
{
    private readonly Side _read;
    private readonly Side _write;

    public ReadWriteLock()
    {
        var gate = new object();
        _read = new Side(gate, () => _write!.Holders.All(holder => holder == Thread.CurrentThread));
        _write = new Side(gate, () => _write!.Holders.Contains(Thread.CurrentThread)
            || _write.Holders.Count + _read.Holders.Count == 0);
    }

    public virtual ILock ReadLock() => _read;

    public virtual ILock WriteLock() => _write;

    public bool IsWriteLocked() => _write.Holders.Count > 0;

    public int GetReadLockCount() => _read.Holders.Count;

    private sealed class Side(object gate, Func<bool> isFree) : GatedLock(gate)
    {
        public List<Thread> Holders { get; } = [];

        protected override bool TryAcquire()
        {
            if (!isFree())
            {
                return false;
            }

            Holders.Add(Thread.CurrentThread);
            return true;
        }

        protected override bool TryRelease() => Holders.Remove(Thread.CurrentThread);
    }
}
