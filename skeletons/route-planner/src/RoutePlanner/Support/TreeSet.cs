using System;
using System.Collections.Generic;

namespace RoutePlannerSupport;

/// <summary>A set in the order of its members, or a live range of one.</summary>
[JavaName("java.util.TreeSet")]
public class TreeSet<T> : AbstractSet<T>
{
    private readonly ISortedKeys<T> _keys;

    public TreeSet()
        : this(new TreeMap<T, Member?>())
    {
    }

    public TreeSet(Comparison<T>? order)
        : this(new TreeMap<T, Member?>(order))
    {
    }

    public TreeSet(IEnumerable<T> items)
        : this() => AddAll(items);

    public TreeSet(TreeSet<T> other)
        : this(other.Comparator()) => AddAll(other);

    private TreeSet(ISortedKeys<T> keys) => _keys = keys;

    public override int Count => _keys.KeySet().Count;

    public override bool IsReadOnly => _keys.KeySet().IsReadOnly;

    /// <summary>The keys of a map, as a live set that cannot grow.</summary>
    public static TreeSet<T> KeysOf<TValue>(TreeMap<T, TValue> map) => new(map.NotNull());

    public override bool Add(T item) =>
        _keys is TreeMap<T, Member?> map ? map.Put(item, new Member()) is null : throw new NotSupportedException();

    public override bool Contains(object? item) => _keys.KeySet().ContainsItem(item);

    public override bool Remove(object? item) => _keys.KeySet().RemoveItem(item);

    public override IIterator<T> Iterator() => _keys.KeySet().Iterator();

    public Comparison<T>? Comparator() => _keys.Comparator();

    public virtual object Clone() => new TreeSet<T>(this);

    public T First() => _keys.FirstKey();

    public T Last() => _keys.LastKey();

    public T Lower(T item) => _keys.LowerKey(item);

    public T Floor(T item) => _keys.FloorKey(item);

    public T Ceiling(T item) => _keys.CeilingKey(item);

    public T Higher(T item) => _keys.HigherKey(item);

    public T PollFirst() => Count == 0 ? default! : Take(First());

    public T PollLast() => Count == 0 ? default! : Take(Last());

    public TreeSet<T> HeadSet(T end, bool inclusive = false) => new(_keys.Head(end, inclusive));

    public TreeSet<T> TailSet(T start, bool inclusive = true) => new(_keys.Tail(start, inclusive));

    public TreeSet<T> SubSet(T start, T end) => TailSet(start).HeadSet(end);

    public TreeSet<T> SubSet(T start, bool startInclusive, T end, bool endInclusive) =>
        TailSet(start, startInclusive).HeadSet(end, endInclusive);

    public TreeSet<T> DescendingSet() => new(_keys.Descending());

    public IIterator<T> DescendingIterator() => DescendingSet().Iterator();

    public TreeSet<T> AsUnmodifiable() => new(_keys.ReadOnly());

    private T Take(T item)
    {
        Remove(item);
        return item;
    }

    private struct Member;
}
