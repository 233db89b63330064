using System;
using System.Threading;

namespace Support;

/// <summary>An <c>int</c> that threads can share.</summary>
[JavaName("java.util.concurrent.atomic.AtomicInteger")]
public class AtomicInteger(int initial = 0)
{
    private int _value = initial;

    public int Get() => Volatile.Read(ref _value);

    public void Set(int value) => Interlocked.Exchange(ref _value, value);

    public int GetAndSet(int value) => Interlocked.Exchange(ref _value, value);

    public bool CompareAndSet(int expected, int value) =>
        Interlocked.CompareExchange(ref _value, value, expected) == expected;

    public int AddAndGet(int delta) => Interlocked.Add(ref _value, delta);

    public int GetAndAdd(int delta) => AddAndGet(delta) - delta;

    public int IncrementAndGet() => AddAndGet(1);

    public int DecrementAndGet() => AddAndGet(-1);

    public int GetAndIncrement() => GetAndAdd(1);

    public int GetAndDecrement() => GetAndAdd(-1);

    public int UpdateAndGet(Func<int, int> update) => Update(update).After;

    public int GetAndUpdate(Func<int, int> update) => Update(update).Before;

    public int AccumulateAndGet(int operand, Func<int, int, int> combine) =>
        UpdateAndGet(value => combine(value, operand));

    public int GetAndAccumulate(int operand, Func<int, int, int> combine) =>
        GetAndUpdate(value => combine(value, operand));

    public override string ToString() => JavaText.Of(Get());

    private (int Before, int After) Update(Func<int, int> update)
    {
        while (true)
        {
            int before = Get();
            int after = update(before);
            if (CompareAndSet(before, after))
            {
                return (before, after);
            }
        }
    }
}
