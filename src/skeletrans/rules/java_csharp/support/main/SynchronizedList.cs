using System;
using System.Collections.Generic;
using System.Linq;

namespace Support;

/// <summary>A list whose every operation locks it. Iteration sees a snapshot.</summary>
[JavaName("java.util.Vector")]
public class SynchronizedList<T> : AbstractList<T>, ISynchronized
{
    private readonly IList<T> _items;

    public SynchronizedList(int capacity = 0) => _items = new List<T>(capacity);

    public SynchronizedList(IEnumerable<T> items, bool share = false) =>
        _items = share ? (IList<T>)items.NotNull() : [.. items];

    public object SyncRoot => this;

    public override int Count => Locked(() => _items.Count);

    public override T Get(int index) => Locked(() => _items[Check(index)]);

    public override T Set(int index, T item) => Locked(() => _items.SetItem(Check(index), item));

    public override bool Add(T item) => Locked(() => _items.AddItem(item));

    public override void Insert(int index, T item) => Locked(() => _items.InsertAll(index, [item]));

    public override T TakeAt(int index) => Locked(() => _items.TakeAt(Check(index)));

    public override int IndexOf(object? item) => Locked(() => _items.IndexOfItem(item));

    public override void Clear() => Locked(() => _items.RemoveIf(_ => true));

    public void Resize(int count) =>
        Locked(() => count < Count ? this.SubList(count, Count).RemoveIf(_ => true) : AddAll(new T[count - Count]));

    public bool AddIfAbsent(T item) => Locked(() => !Contains(item) && Add(item));

    public virtual object Clone() => new SynchronizedList<T>(this);

    public override IIterator<T> Iterator()
    {
        var removed = 0;
        return Iterators.Over(Snapshot().Index(), pair => TakeAt(pair.Index - removed++)).Mapped(pair => pair.Item);
    }

    protected T[] Snapshot() => Locked(_items.ToArray);

    protected TResult Locked<TResult>(Func<TResult> operation)
    {
        lock (SyncRoot)
        {
            return operation();
        }
    }

    private int Check(int index) =>
        index >= 0 && index < _items.Count ? index : throw new ArrayIndexOutOfBoundsException(index);
}

/// <summary>A list for many threads, whose iterators are read-only snapshots.</summary>
[JavaName("java.util.concurrent.CopyOnWriteArrayList")]
public class SnapshotList<T>(IEnumerable<T> items) : SynchronizedList<T>(items)
{
    public SnapshotList()
        : this([])
    {
    }

    public override IIterator<T> Iterator() => Iterators.Over(Snapshot());

    public override object Clone() => new SnapshotList<T>(this);
}
