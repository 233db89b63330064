using System.Threading;

namespace Support;

/// <summary>A flag that threads can share.</summary>
[JavaName("java.util.concurrent.atomic.AtomicBoolean")]
public class AtomicBoolean(bool initial = false)
{
    private bool _value = initial;

    public bool Get() => Volatile.Read(ref _value);

    public void Set(bool value) => Interlocked.Exchange(ref _value, value);

    public bool GetAndSet(bool value) => Interlocked.Exchange(ref _value, value);

    public bool CompareAndSet(bool expected, bool value) =>
        Interlocked.CompareExchange(ref _value, value, expected) == expected;

    public override string ToString() => JavaText.Of(Get());
}
