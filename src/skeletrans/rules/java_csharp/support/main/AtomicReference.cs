using System;
using System.Threading;

namespace Support;

/// <summary>A reference that threads can share, compared by identity.</summary>
[JavaName("java.util.concurrent.atomic.AtomicReference")]
public class AtomicReference<T>(T initial = default!)
{
    private object? _value = initial;

    public T Get() => (T)Volatile.Read(ref _value)!;

    public void Set(T value) => Interlocked.Exchange(ref _value, value);

    public T GetAndSet(T value) => (T)Interlocked.Exchange(ref _value, value)!;

    public bool CompareAndSet(T expected, T value)
    {
        // A value type is boxed anew on every call, so it has no identity to compare.
        object? current = Volatile.Read(ref _value);
        return (current is ValueType ? current.Equals(expected) : ReferenceEquals(current, expected))
            && Interlocked.CompareExchange(ref _value, value, current) == current;
    }

    public T UpdateAndGet(Func<T, T> update) => Update(update).After;

    public T GetAndUpdate(Func<T, T> update) => Update(update).Before;

    public T AccumulateAndGet(T operand, Func<T, T, T> combine) => UpdateAndGet(value => combine(value, operand));

    public T GetAndAccumulate(T operand, Func<T, T, T> combine) => GetAndUpdate(value => combine(value, operand));

    public override string ToString() => JavaText.Of(Get());

    private (T Before, T After) Update(Func<T, T> update)
    {
        while (true)
        {
            T before = Get();
            T after = update(before);
            if (CompareAndSet(before, after))
            {
                return (before, after);
            }
        }
    }
}
