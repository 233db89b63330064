using System;
using System.Collections.Generic;
using System.Linq;
using System.Runtime.InteropServices;

namespace LendingLibrarySupport;

/// <summary>Java's list factories and operations.</summary>
public static class Lists
{
    public static IList<T> Of<T>(params T[] items) => CopyOf(items);

    public static IList<T> CopyOf<T>(IEnumerable<T> items) => Fixed([.. items.Select(item => item.NotNull())]);

    /// <summary>An unmodifiable list that may hold null.</summary>
    public static IList<T> Fixed<T>(params T[] items) => new ArrayWindow<T>(items, readOnly: true);

    public static IList<T> ToFixedList<T>(this IEnumerable<T> items) => Fixed([.. items]);

    public static IList<T> SubList<T>(this IList<T> list, int start, int end) =>
        start < 0 || end > list.Count ? throw new IndexOutOfBoundsException(start < 0 ? start : end)
        : start > end ? throw new ArgumentException(JavaText.Of($"fromIndex({start}) > toIndex({end})"))
        : new Window<T>(list, start, list.Count - end);

    public static IList<T> Backwards<T>(this IList<T> list) => new Mirror<T>(list);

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

    public static int SearchSorted<T>(this IList<T> list, T key, Comparison<T>? order = null)
    {
        order ??= Comparators.Natural<T>();
        int low = 0, high = list.Count - 1;
        while (low <= high)
        {
            var middle = (low + high) >>> 1;
            var side = order(list[middle], key);
            if (side == 0)
            {
                return middle;
            }

            (low, high) = side < 0 ? (middle + 1, high) : (low, middle - 1);
        }

        return ~low;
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

    private sealed class Window<T>(IList<T> list, int before, int after) : AbstractList<T>
    {
        private int _expectedCount = list.Count;

        public override int Count =>
            list.Count == _expectedCount ? list.Count - before - after : throw new ConcurrentModificationException();

        public override bool IsReadOnly => list.IsReadOnly;

        public override T Get(int index) => list[Locate(index, Count)];

        public override T Set(int index, T item) => list.SetItem(Locate(index, Count), item);

        public override void Insert(int index, T item)
        {
            list.Insert(Locate(index, Count + 1), item);
            _expectedCount++;
        }

        public override T TakeAt(int index)
        {
            var item = list.TakeAt(Locate(index, Count));
            _expectedCount--;
            return item;
        }

        private int Locate(int index, int limit) => before + Arrays.CheckIndex(index, limit);
    }

    private sealed class Mirror<T>(IList<T> list) : AbstractList<T>
    {
        public override int Count => list.Count;

        public override bool IsReadOnly => list.IsReadOnly;

        public override T Get(int index) => list[Count - 1 - index];

        public override T Set(int index, T item) => list.SetItem(Count - 1 - index, item);

        public override void Insert(int index, T item) => list.Insert(Count - index, item);

        public override T TakeAt(int index) => list.TakeAt(Count - 1 - index);
    }
}
