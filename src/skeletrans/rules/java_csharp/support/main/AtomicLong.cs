using System;
using System.Threading;

namespace Support;

/// <summary>A <c>long</c> that threads can share.</summary>
[JavaName("java.util.concurrent.atomic.AtomicLong")]
public class AtomicLong(long initial = 0)
{
    private long _value = initial;

    public long Get() => Volatile.Read(ref _value);

    public void Set(long value) => Interlocked.Exchange(ref _value, value);

    public long GetAndSet(long value) => Interlocked.Exchange(ref _value, value);

    public bool CompareAndSet(long expected, long value) =>
        Interlocked.CompareExchange(ref _value, value, expected) == expected;

    public long AddAndGet(long delta) => Interlocked.Add(ref _value, delta);

    public long GetAndAdd(long delta) => AddAndGet(delta) - delta;

    public long IncrementAndGet() => AddAndGet(1);

    public long DecrementAndGet() => AddAndGet(-1);

    public long GetAndIncrement() => GetAndAdd(1);

    public long GetAndDecrement() => GetAndAdd(-1);

    public long UpdateAndGet(Func<long, long> update) => Update(update).After;

    public long GetAndUpdate(Func<long, long> update) => Update(update).Before;

    public long AccumulateAndGet(long operand, Func<long, long, long> combine) =>
        UpdateAndGet(value => combine(value, operand));

    public long GetAndAccumulate(long operand, Func<long, long, long> combine) =>
        GetAndUpdate(value => combine(value, operand));

    public override string ToString() => JavaText.Of(Get());

    private (long Before, long After) Update(Func<long, long> update)
    {
        while (true)
        {
            long before = Get();
            long after = update(before);
            if (CompareAndSet(before, after))
            {
                return (before, after);
            }
        }
    }
}
