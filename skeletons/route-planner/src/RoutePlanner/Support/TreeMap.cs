using System;
using System.Collections.Generic;
using System.Linq;

namespace RoutePlannerSupport;

/// <summary>What a sorted set needs from the map that holds its members, whatever that map's values are.</summary>
internal interface ISortedKeys<T>
{
    Comparison<T>? Comparator();

    ISet<T> KeySet();

    T FirstKey();

    T LastKey();

    T LowerKey(T key);

    T FloorKey(T key);

    T CeilingKey(T key);

    T HigherKey(T key);

    ISortedKeys<T> Head(T end, bool inclusive);

    ISortedKeys<T> Tail(T start, bool inclusive);

    ISortedKeys<T> Descending();

    ISortedKeys<T> ReadOnly();
}

/// <summary>A map in the order of its keys, or a live range of one. Lookups take O(log n); a change shifts an array.</summary>
[JavaName("java.util.TreeMap")]
public class TreeMap<TKey, TValue> : AbstractMap<TKey, TValue>, ISortedKeys<TKey>
{
    private readonly List<MapEntry<TKey, TValue>> _entries = [];
    private readonly Comparison<TKey>? _order;
    private Bound? _low;
    private Bound? _high;
    private bool _descending;
    private bool _readOnly;

    public TreeMap()
    {
    }

    public TreeMap(Comparison<TKey>? order) => _order = order;

    public TreeMap(IDictionary<TKey, TValue> other) => other.ForEachPair((key, value) => Store(key, value));

    public TreeMap(TreeMap<TKey, TValue> other)
        : this(other.Comparator()) => _entries.AddRange(other.EntrySet().Select(entry => new MapEntry<TKey, TValue>(entry)));

    public override int Count => Math.Max(End - Start, 0);

    public override bool IsReadOnly => _readOnly;

    private int Start => _low is { } low ? Position(low.Key, after: !low.Inclusive) : 0;

    private int End => _high is { } high ? Position(high.Key, after: high.Inclusive) : _entries.Count;

    private List<MapEntry<TKey, TValue>> Writable => _readOnly ? throw new NotSupportedException() : _entries;

    public Comparison<TKey>? Comparator() => _descending ? Comparators.Descending(_order) : _order;

    public override TValue Put(TKey key, TValue value) => Store(key, value);

    public override TValue RemoveKey(object? key)
    {
        var entries = Writable;
        return Find(key) is { } entry ? entries.TakeAt(Position(entry.Key, after: false)).Value : default!;
    }

    public override void Clear() => Writable.RemoveRange(Start, Count);

    public override ISet<MapEntry<TKey, TValue>> EntrySet() => Entries(() =>
    {
        var range = _entries.SubList(Start, Start + Count);
        var iterator = (_descending ? range.Backwards() : range).Iterator();
        return _readOnly ? iterator.Mapped(entry => Copy(entry)!, readOnly: true) : iterator;
    });

    public virtual object Clone() => new TreeMap<TKey, TValue>(this);

    public MapEntry<TKey, TValue>? FirstEntry() => At(_descending ? End - 1 : Start);

    public MapEntry<TKey, TValue>? LastEntry() => At(_descending ? Start : End - 1);

    public MapEntry<TKey, TValue>? LowerEntry(TKey key) => Nearest(key, above: _descending, inclusive: false);

    public MapEntry<TKey, TValue>? FloorEntry(TKey key) => Nearest(key, above: _descending, inclusive: true);

    public MapEntry<TKey, TValue>? CeilingEntry(TKey key) => Nearest(key, above: !_descending, inclusive: true);

    public MapEntry<TKey, TValue>? HigherEntry(TKey key) => Nearest(key, above: !_descending, inclusive: false);

    public MapEntry<TKey, TValue>? PollFirstEntry() => Poll(FirstEntry());

    public MapEntry<TKey, TValue>? PollLastEntry() => Poll(LastEntry());

    public TKey FirstKey() => (FirstEntry() ?? throw new NoSuchElementException()).Key;

    public TKey LastKey() => (LastEntry() ?? throw new NoSuchElementException()).Key;

    public TKey LowerKey(TKey key) => KeyOf(LowerEntry(key));

    public TKey FloorKey(TKey key) => KeyOf(FloorEntry(key));

    public TKey CeilingKey(TKey key) => KeyOf(CeilingEntry(key));

    public TKey HigherKey(TKey key) => KeyOf(HigherEntry(key));

    public TreeMap<TKey, TValue> HeadMap(TKey end, bool inclusive = false) =>
        Limit(new Bound(end, inclusive), high: !_descending);

    public TreeMap<TKey, TValue> TailMap(TKey start, bool inclusive = true) =>
        Limit(new Bound(start, inclusive), high: _descending);

    public TreeMap<TKey, TValue> SubMap(TKey start, TKey end) => SubMap(start, true, end, false);

    public TreeMap<TKey, TValue> SubMap(TKey start, bool startInclusive, TKey end, bool endInclusive) =>
        TailMap(start, startInclusive).HeadMap(end, endInclusive);

    public TreeMap<TKey, TValue> DescendingMap() => View(view => view._descending = !_descending);

    public TreeMap<TKey, TValue> AsUnmodifiable() => View(view => view._readOnly = true);

    ISortedKeys<TKey> ISortedKeys<TKey>.Head(TKey end, bool inclusive) => HeadMap(end, inclusive);

    ISortedKeys<TKey> ISortedKeys<TKey>.Tail(TKey start, bool inclusive) => TailMap(start, inclusive);

    ISortedKeys<TKey> ISortedKeys<TKey>.Descending() => DescendingMap();

    ISortedKeys<TKey> ISortedKeys<TKey>.ReadOnly() => AsUnmodifiable();

    protected override MapEntry<TKey, TValue>? Find(object? key)
    {
        var typed = _order is null ? (TKey)key.NotNull()! : (TKey)key!;
        var index = Position(typed, after: false);
        return index < _entries.Count && Compare(typed, _entries[index].Key) == 0 && InRange(typed)
            ? _entries[index]
            : null;
    }

    private static TKey KeyOf(MapEntry<TKey, TValue>? entry) => entry is null ? default! : entry.Key;

    private static MapEntry<TKey, TValue>? Copy(MapEntry<TKey, TValue>? entry) =>
        entry is null ? null : new FixedEntry<TKey, TValue>(entry);

    private int Compare(TKey left, TKey right) => _order?.Invoke(left, right) ?? Ordering.Compare(left, right);

    private bool InRange(TKey key, bool closed = false) =>
        (_low is not { } low || Compare(key, low.Key) >= (low.Inclusive || closed ? 0 : 1))
        && (_high is not { } high || Compare(key, high.Key) <= (high.Inclusive || closed ? 0 : -1));

    // The index of the first entry that is not below the key, or that is above it.
    private int Position(TKey key, bool after) =>
        ~_entries.SearchSorted(null!, (entry, _) => Compare(key, entry.Key) >= (after ? 0 : 1) ? -1 : 1);

    private MapEntry<TKey, TValue>? At(int index) => index >= Start && index < End ? Copy(_entries[index]) : null;

    private MapEntry<TKey, TValue>? Nearest(TKey key, bool above, bool inclusive) =>
        At(above ? Math.Max(Position(key, after: !inclusive), Start) : Math.Min(Position(key, after: inclusive), End) - 1);

    private MapEntry<TKey, TValue>? Poll(MapEntry<TKey, TValue>? entry)
    {
        if (entry is not null)
        {
            RemoveKey(entry.Key);
        }

        return entry;
    }

    private TValue Store(TKey key, TValue value)
    {
        var entries = Writable;
        if (Find(key) is { } entry)
        {
            return entry.SetValue(value);
        }

        // Comparing the key with itself rejects one that has no order, even in an empty map.
        Compare(key, key);
        entries.Insert(Position(key, after: false),
            InRange(key) ? new(key, value) : throw new ArgumentException("key out of range"));
        return default!;
    }

    private TreeMap<TKey, TValue> Limit(Bound bound, bool high) => InRange(bound.Key, closed: !bound.Inclusive)
        ? View(view => (high ? ref view._high : ref view._low) = bound)
        : throw new ArgumentException("key out of range");

    private TreeMap<TKey, TValue> View(Action<TreeMap<TKey, TValue>> adjust)
    {
        var view = (TreeMap<TKey, TValue>)MemberwiseClone();
        adjust(view);
        return view;
    }

    private readonly record struct Bound(TKey Key, bool Inclusive);
}
