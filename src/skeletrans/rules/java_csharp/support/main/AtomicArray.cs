using System;
using System.Linq;

namespace Support;

/// <summary>An array whose elements threads can share.</summary>
public class AtomicArray<T>(T[] initial) where T : struct, System.Numerics.INumber<T>
{
    private readonly T[] _items = [.. initial];

    public AtomicArray(int length) : this(new T[length])
    {
    }

    public int Length() => _items.Length;

    public T Get(int index) => GetAndAdd(index, T.Zero);

    public void Set(int index, T value) => GetAndSet(index, value);

    public T GetAndSet(int index, T value) => Exchange(index, _ => value);

    public bool CompareAndSet(int index, T expected, T value) =>
        Exchange(index, old => old == expected ? value : old) == expected;

    public T GetAndAdd(int index, T delta) => Exchange(index, old => old + delta);

    public T AddAndGet(int index, T delta) => GetAndAdd(index, delta) + delta;

    public T GetAndIncrement(int index) => GetAndAdd(index, T.One);

    public T GetAndDecrement(int index) => GetAndAdd(index, -T.One);

    public T IncrementAndGet(int index) => AddAndGet(index, T.One);

    public T DecrementAndGet(int index) => AddAndGet(index, -T.One);

    public override string ToString() => JavaText.Of(_items.ToList());

    private T Exchange(int index, Func<T, T> update)
    {
        lock (_items)
        {
            T old = _items[index];
            _items[index] = update(old);
            return old;
        }
    }
}
