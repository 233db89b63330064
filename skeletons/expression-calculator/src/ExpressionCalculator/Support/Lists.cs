using System;
using System.Collections.Generic;
using System.Linq;
using System.Runtime.InteropServices;

namespace ExpressionCalculatorSupport;

/// <summary>Java's list factories and operations.</summary>
public static class Lists
{
    public static IList<T> CopyOf<T>(IEnumerable<T> items) => Fixed([.. items.Select(item => item.NotNull())]);

    /// <summary>An unmodifiable list that may hold null.</summary>
    public static IList<T> Fixed<T>(params T[] items) => new ArrayWindow<T>(items, readOnly: true);

    /// <summary>A list of fixed length that writes through to the array.</summary>
    public static IList<T> Wrap<T>(params T[] items) => new ArrayWindow<T>(items.NotNull(), readOnly: false);

    public static T SetItem<T>(this IList<T> list, int index, T item)
    {
        using var held = new CollectionLock(CollectionOperations.Writable(list));
        var old = list[index];
        if (list is List<T> plain)
        {
            // The indexer would break a loop over the list, which Java allows to set its items.
            CollectionsMarshal.AsSpan(plain)[index] = item;
        }
        else
        {
            list[index] = item;
        }

        return old;
    }

    public static T TakeAt<T>(this IList<T> list, int index)
    {
        using var held = new CollectionLock(CollectionOperations.Writable(list));
        var item = list[index];
        list.RemoveAt(index);
        return item;
    }

    private sealed class ArrayWindow<T>(T[] items, bool readOnly) : AbstractList<T>
    {
        public override int Count => items.Length;

        public override bool IsReadOnly => readOnly;

        public override T Get(int index) => items[index];

        public override T Set(int index, T item)
        {
            (item, items[index]) = readOnly ? throw new NotSupportedException() : (items[index], item);
            return item;
        }
    }
}
