using System;
using System.Collections.Generic;
using System.Linq;

namespace RoutePlannerSupport;

/// <summary>Java's <c>PriorityQueue</c>: a binary heap of items that are their own priorities.</summary>
[JavaName("java.util.PriorityQueue")]
public class HeapQueue<T>(Comparison<T>? order = null) : AbstractCollection<T>, IQueue<T>
{
    private readonly List<T> _heap = [];
    private readonly Comparison<T> _order = order ?? Comparators.Natural<T>();

    public HeapQueue(IEnumerable<T> items)
        : this((items as HeapQueue<T>)?.Comparator() ?? (items as TreeSet<T>)?.Comparator())
    {
        _heap.AddRange(items.Select(item => item.NotNull()));
        for (var i = _heap.Count / 2 - 1; i >= 0; i--)
        {
            Sink(i);
        }
    }

    public override int Count => _heap.Count;

    public Comparison<T>? Comparator() => order;

    public override bool Add(T item) => Offer(item);

    public virtual bool Offer(T item)
    {
        _heap.Add(item.NotNull());
        Rise(_heap.Count - 1);
        return true;
    }

    public virtual T Peek() => _heap.Count == 0 ? default! : _heap[0];

    public virtual T Poll() => _heap.Count == 0 ? default! : Take(0);

    public override void Clear() => _heap.Clear();

    public override IIterator<T> Iterator() =>
        Iterators.Over(_heap.ToArray(), item =>
            Take(_heap.FindIndex(held => item is ValueType ? item.Equals(held) : ReferenceEquals(item, held))));

    private T Take(int index)
    {
        _heap.Swap(index, _heap.Count - 1);
        var item = _heap.TakeAt(_heap.Count - 1);
        if (index < _heap.Count)
        {
            Sink(index);
            Rise(index);
        }

        return item;
    }

    private void Rise(int index)
    {
        for (; index > 0 && _order(_heap[index], _heap[(index - 1) / 2]) < 0; index = (index - 1) / 2)
        {
            _heap.Swap(index, (index - 1) / 2);
        }
    }

    private void Sink(int index)
    {
        for (var child = 2 * index + 1; child < _heap.Count; (index, child) = (child, 2 * child + 1))
        {
            child += child + 1 < _heap.Count && _order(_heap[child], _heap[child + 1]) > 0 ? 1 : 0;
            if (_order(_heap[index], _heap[child]) <= 0)
            {
                return;
            }

            _heap.Swap(index, child);
        }
    }
}
