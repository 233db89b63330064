using System;
using System.Linq;

namespace Support;

/// <summary>An array of references that threads can share.</summary>
public class AtomicReferenceArray<T>(T[] initial)
{
    private readonly AtomicReference<T>[] _items = Array.ConvertAll(initial.NotNull(),
        item => new AtomicReference<T>(item));

    public AtomicReferenceArray(int length) : this(new T[length])
    {
    }

    public int Length() => _items.Length;

    public T Get(int index) => _items[index].Get();

    public void Set(int index, T value) => _items[index].Set(value);

    public void LazySet(int index, T value) => Set(index, value);

    public T GetAndSet(int index, T value) => _items[index].GetAndSet(value);

    public bool CompareAndSet(int index, T expected, T value) => _items[index].CompareAndSet(expected, value);

    public T UpdateAndGet(int index, Func<T, T> update) => _items[index].UpdateAndGet(update);

    public T GetAndUpdate(int index, Func<T, T> update) => _items[index].GetAndUpdate(update);

    public override string ToString() => JavaText.Of(_items.ToList());
}
