using System;
using System.Collections.Generic;
using System.Linq;

namespace Support;

/// <summary>A set whose every operation locks it. Iteration sees a snapshot.</summary>
public class SynchronizedSet<T>(ISet<T> items) : AbstractSet<T>, ISynchronized
{
    public object SyncRoot => this;

    public override int Count => Locked(() => items.Count);

    public override bool Add(T item) => Locked(() => items.Add(item));

    public override bool Contains(object? item) => Locked(() => items.ContainsItem(item));

    public override bool Remove(object? item) => Locked(() => items.RemoveItem(item));

    public override IIterator<T> Iterator() => Iterators.Over(Locked(items.ToArray), item => Remove(item));

    public static ICollection<T> Around(ICollection<T> items) => items switch
    {
        ISet<T> set => new SynchronizedSet<T>(set),
        IList<T> list => new SynchronizedList<T>(list, share: true),
        _ => throw new NotImplementedException("Only lists and sets can be synchronized."),
    };

    private TResult Locked<TResult>(Func<TResult> operation)
    {
        lock (SyncRoot)
        {
            return operation();
        }
    }
}
