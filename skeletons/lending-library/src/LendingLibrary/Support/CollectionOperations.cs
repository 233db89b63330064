using System;
using System.Collections;
using System.Collections.Generic;
using System.Linq;
using System.Threading;

namespace LendingLibrarySupport;

/// <summary>A collection that is safe for threads. Operations of several steps hold its lock.</summary>
public interface ISynchronized
{
    object SyncRoot { get; }
}

/// <summary>Holds the lock of a collection, if it has one, until disposed.</summary>
public readonly ref struct CollectionLock
{
    private readonly object? _root;

    public CollectionLock(object collection)
    {
        if (Equality.Unwrap(collection) is ISynchronized synchronized)
        {
            Monitor.Enter(_root = synchronized.SyncRoot);
        }
    }

    public void Dispose()
    {
        if (_root is not null)
        {
            Monitor.Exit(_root);
        }
    }
}

/// <summary>A collection that is defined by Java's operations, from which .NET's follow.</summary>
public interface ICustomCollection<T> : ICollection<T>, IIterable<T>
{
    bool ICollection<T>.IsReadOnly => false;

    new bool Add(T item);

    bool Contains(object? item);

    bool Remove(object? item);

    bool AddAll(IEnumerable<T> items);

    bool RemoveAll(ICollection<object?> items);

    bool RetainAll(ICollection<object?> items);

    void ICollection<T>.Add(T item) => Add(item);

    bool ICollection<T>.Contains(T item) => Contains((object?)item);

    bool ICollection<T>.Remove(T item) => Remove((object?)item);

    void ICollection<T>.CopyTo(T[] array, int arrayIndex)
    {
        foreach (var item in this)
        {
            array[arrayIndex++] = item;
        }
    }
}

/// <summary>The operations of Java's <c>Collection</c>, with its equality and its results.</summary>
public static class CollectionOperations
{
    public static bool IsEmpty<T>(this ICollection<T> items) => items.Count == 0;

    public static bool AddItem<T>(this ICollection<T> items, T item)
    {
        switch (items)
        {
            case ICustomCollection<T> custom:
                return custom.Add(item);
            case ISet<T> set:
                return set.Add(item);
            default:
                items.Add(item);
                return true;
        }
    }

    public static bool ContainsItem<T>(this ICollection<T> items, object? item) => items switch
    {
        ICustomCollection<T> custom => custom.Contains(item),
        ISet<T> set when item is T or null => set.Contains((T)item!),
        _ => items.NotNull().Any(candidate => Equality.AreEqual(item, candidate)),
    };

    public static bool RemoveItem<T>(this ICollection<T> items, object? item) => items switch
    {
        ICustomCollection<T> custom => custom.Remove(item),
        ISet<T> set when item is T or null => set.Remove((T)item!),
        _ => RemoveEqual(items, item),
    };

    public static bool RemoveIf<T>(this ICollection<T> items, Func<T, bool> condition)
    {
        if (Writable(items) is List<T> list)
        {
            return list.RemoveAll(condition.Invoke) > 0;
        }

        using var held = new CollectionLock(items);
        var count = items.Count;
        for (var iterator = EditingIterator(items); iterator.HasNext();)
        {
            if (condition(iterator.Next()))
            {
                iterator.Remove();
            }
        }

        return items.Count != count;
    }

    public static object?[] ToObjects<T>(this IEnumerable<T> items) => [.. items.ToArray().Cast<object?>()];

    public static bool AddEach<T>(ICollection<T> items, IEnumerable<T> others)
    {
        var added = others.ToArray();
        using var held = new CollectionLock(Writable(items));
        return added.Aggregate(false, (changed, item) => items.AddItem(item) | changed);
    }

    public static bool RemoveEqual<T>(ICollection<T> items, object? item)
    {
        using var held = new CollectionLock(Writable(items));
        for (var iterator = EditingIterator(items); iterator.HasNext();)
        {
            if (Equality.AreEqual(item, iterator.Next()))
            {
                iterator.Remove();
                return true;
            }
        }

        return false;
    }

    public static bool RemoveMembers<T>(ICollection<T> items, ICollection<object?> others, bool members)
    {
        others.NotNull();
        return items.RemoveIf(item => others.ContainsItem(item) == members);
    }

    /// <summary>An unmodifiable collection refuses even a change that would have no effect.</summary>
    public static ICollection<T> Writable<T>(ICollection<T> items) =>
        items.IsReadOnly ? throw new NotSupportedException() : items;

    private static IIterator<T> EditingIterator<T>(ICollection<T> items) =>
        items is IList<T> list and ISynchronized ? list.ListIterator() : items.Iterator();
}
