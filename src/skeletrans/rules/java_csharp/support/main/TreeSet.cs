using System;
using System.Collections.Generic;

namespace Support;

/// <summary>A set in the order of its members, or a live range of one.</summary>
[JavaName("java.util.TreeSet")]
public class TreeSet<T> : MapSet<T>
{
    private readonly TreeMap<T, bool?> _map;

    public TreeSet()
        : this(new TreeMap<T, bool?>())
    {
    }

    public TreeSet(Comparison<T>? order)
        : this(new TreeMap<T, bool?>(order))
    {
    }

    public TreeSet(IEnumerable<T> items)
        : this() => AddAll(items);

    public TreeSet(TreeSet<T> other)
        : this(other.Comparator()) => AddAll(other);

    protected TreeSet(TreeMap<T, bool?> map)
        : base(map) => _map = map;

    public Comparison<T>? Comparator() => _map.Comparator();

    public virtual object Clone() => new TreeSet<T>(this);

    public T First() => _map.FirstKey();

    public T Last() => _map.LastKey();

    public T Lower(T item) => _map.LowerKey(item);

    public T Floor(T item) => _map.FloorKey(item);

    public T Ceiling(T item) => _map.CeilingKey(item);

    public T Higher(T item) => _map.HigherKey(item);

    public T PollFirst() => TreeMap<T, bool?>.KeyOf(_map.PollFirstEntry());

    public T PollLast() => TreeMap<T, bool?>.KeyOf(_map.PollLastEntry());

    public TreeSet<T> HeadSet(T end, bool inclusive = false) => new(_map.HeadMap(end, inclusive));

    public TreeSet<T> TailSet(T start, bool inclusive = true) => new(_map.TailMap(start, inclusive));

    public TreeSet<T> SubSet(T start, T end) => new(_map.SubMap(start, end));

    public TreeSet<T> SubSet(T start, bool startInclusive, T end, bool endInclusive) => new(_map.SubMap(start, startInclusive, end, endInclusive));

    public TreeSet<T> DescendingSet() => new(_map.DescendingMap());

    public IIterator<T> DescendingIterator() => DescendingSet().Iterator();

    public TreeSet<T> AsUnmodifiable() => new(_map.AsUnmodifiable());
}
