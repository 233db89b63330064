using System;
using System.Collections.Generic;
using System.Linq;

namespace Support;

/// <summary>A map whose every operation locks it. Iteration sees a snapshot of the entries.</summary>
public class SynchronizedMap<TKey, TValue>(IDictionary<TKey, TValue> map) : AbstractMap<TKey, TValue>, ISynchronized
{
    public object SyncRoot => this;

    public override int Count => Locked(() => map.Count);

    public override TValue Get(object? key) => Locked(() => map.Get(Check(key)));

    public override bool HasKey(object? key) => Locked(() => map.HasKey(Check(key)));

    public override TValue Put(TKey key, TValue value) => Locked(() => map.Put(Check(key), Check(value)));

    public override TValue RemoveKey(object? key) => Locked(() => map.RemoveKey(Check(key)));

    public override void Clear() => Locked(() => map.EntrySet().RemoveIf(_ => true));

    public override ISet<MapEntry<TKey, TValue>> EntrySet() =>
        Entries(() => Iterators.Over(Locked(map.EntrySet().ToArray), entry => RemoveKey(entry.Key)));

    protected virtual T Check<T>(T keyOrValue) => keyOrValue;

    private TResult Locked<TResult>(Func<TResult> operation)
    {
        lock (SyncRoot)
        {
            return operation();
        }
    }
}

/// <summary>A hash map for many threads, which refuses null keys and values.</summary>
[JavaName("java.util.concurrent.ConcurrentHashMap")]
public class ConcurrentMap<TKey, TValue> : SynchronizedMap<TKey, TValue>
{
    public ConcurrentMap()
        : base(new HashMap<TKey, TValue>())
    {
    }

    private ConcurrentMap(TreeMap<TKey, TValue> sorted)
        : base(sorted)
    {
    }

    public ConcurrentMap(int capacity, float loadFactor = 0.75f, int threads = 1)
        : this()
    {
        if (capacity < 0 || !(loadFactor > 0) || threads <= 0)
        {
            throw new ArgumentException("The capacity, load factor or number of threads is out of range.");
        }
    }

    public ConcurrentMap(IDictionary<TKey, TValue> other)
        : this() => PutAll(other);

    /// <summary>One that keeps its keys in the order of an empty sorted map.</summary>
    public static ConcurrentMap<TKey, TValue> Over(TreeMap<TKey, TValue> sorted) => new(sorted);

    public virtual object Clone() => new ConcurrentMap<TKey, TValue>(this);

    protected override T Check<T>(T keyOrValue) => keyOrValue.NotNull();
}
