using System;
using System.Collections.Generic;

namespace Support;

/// <summary>The base of a class that extends <c>ArrayList</c>, whose members it may override.</summary>
public class ArrayBackedList<T> : AbstractList<T>
{
    private List<T> _items;

    public ArrayBackedList(int capacity = 0) => _items = new(capacity);

    public ArrayBackedList(IEnumerable<T> items) => _items = [.. items];

    public override int Count => _items.Count;

    public override T Get(int index) => _items[index];

    public override T Set(int index, T item) => _items.SetItem(index, item);

    public override bool Add(T item) => _items.AddItem(item);

    public override bool AddAll(IEnumerable<T> items) => _items.AddAll(items);

    public override void Insert(int index, T item) => _items.Insert(index, item);

    public override T TakeAt(int index) => _items.TakeAt(index);

    public override bool Remove(object? item) => _items.RemoveItem(item);

    public override bool RemoveAll(ICollection<object?> items) => _items.RemoveItems(items);

    public override bool RetainAll(ICollection<object?> items) => _items.RetainItems(items);

    public override void Clear() => _items.Clear();

    public void EnsureCapacity(int capacity) => _items.EnsureCapacity(capacity);

    public void TrimExcess() => _items.TrimExcess();

    public virtual object Clone()
    {
        var copy = (ArrayBackedList<T>)MemberwiseClone();
        copy._items = [.. _items];
        return copy;
    }
}
