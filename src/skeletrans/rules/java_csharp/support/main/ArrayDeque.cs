using System;
using System.Collections.Generic;

namespace Support;

/// <summary>A double-ended queue that refuses null.</summary>
[JavaName("java.util.ArrayDeque")]
public class ArrayDeque<T> : AbstractCollection<T>, IDeque<T>
{
    private readonly DequeList<T> _items = [];

    public ArrayDeque()
    {
    }

    public ArrayDeque(IEnumerable<T> items) => AddAll(items);

    public override int Count => _items.Count;

    public override bool Add(T item) => _items.Add(item.NotNull());

    public virtual bool Offer(T item) => _items.Add(item.NotNull());

    public virtual bool OfferFirst(T item) => _items.OfferFirst(item.NotNull());

    public virtual T Poll() => _items.Poll();

    public virtual T PollLast() => _items.PollLast();

    public virtual T Peek() => _items.Peek();

    public virtual T PeekLast() => _items.PeekLast();

    public override IIterator<T> Iterator() => _items.Iterator();

    public IIterator<T> DescendingIterator() => _items.DescendingIterator();

    public ArrayDeque<T> Clone() => new(this);
}
