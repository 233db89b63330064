using System;
using System.Collections.Generic;
using System.Linq;
using System.Runtime.InteropServices;

namespace Support;

/// <summary>Java's list factories and operations.</summary>
public static class Lists
{
    public static IList<T> Of<T>(params T[] items) => CopyOf(items);

    public static IList<T> CopyOf<T>(IEnumerable<T> items) => Fixed([.. items.Select(item => item.NotNull())]);

    /// <summary>An unmodifiable list that may hold null.</summary>
    public static IList<T> Fixed<T>(params T[] items) => new ArrayWindow<T>(items, readOnly: true);

    /// <summary>A list of fixed length that writes through to the array.</summary>
    public static IList<T> Wrap<T>(params T[] items) => new ArrayWindow<T>(items.NotNull(), readOnly: false);

    public static IList<T> Copies<T>(int count, T item) =>
        count >= 0
            ? Fixed([.. Enumerable.Repeat(item, count)])
            : throw new ArgumentException(JavaText.Of($"List length = {count}"));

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

    public static bool InsertAll<T>(this IList<T> list, int index, IEnumerable<T> items)
    {
        using var held = new CollectionLock(CollectionOperations.Writable(list));
        var added = items.ToArray();
        added.ForEach(list.ListIterator(index).Add);
        return added.Length > 0;
    }

    public static int IndexOfItem<T>(this IList<T> list, object? item) => list is ICustomList<T> custom
        ? custom.IndexOf(item)
        : Enumerable.Range(0, list.Count).FirstOrDefault(i => Equality.AreEqual(item, list[i]), -1);

    public static int LastIndexOfItem<T>(this IList<T> list, object? item) =>
        Enumerable.Range(0, list.Count).LastOrDefault(i => Equality.AreEqual(item, list[i]), -1);

    public static int IndexOfSubList(IList<object?> list, IList<object?> part) =>
        Enumerable.Range(0, Math.Max(list.Count - part.Count + 1, 0))
            .FirstOrDefault(i => list.SubList(i, i + part.Count).Equals(part), -1);

    public static void ReplaceEach<T>(this IList<T> list, Func<T, T> replace) =>
        Rewrite(list, items => items.Select(replace));

    public static void Fill<T>(IList<T> list, T item) => list.ReplaceEach(_ => item);

    public static bool ReplaceEqual<T>(IList<T> list, T old, T replacement)
    {
        var found = list.ContainsItem(old);
        list.ReplaceEach(item => Equality.AreEqual(old, item) ? replacement : item);
        return found;
    }

    public static void CopyOver<T>(IList<T> target, IList<T> source) =>
        Rewrite(target, items =>
            source.Count <= items.Length ? source : throw new IndexOutOfBoundsException("Source does not fit in dest"));

    /// <summary>Keeps equal items in their order, which .NET's <c>Sort</c> does not.</summary>
    public static void SortStable<T>(this IList<T> list, Comparison<T>? order = null) =>
        Rewrite(list, items => items.Sorted(order));

    public static void ReverseInPlace<T>(this IList<T> list) => Rewrite(list, Enumerable.Reverse);

    public static void Rotate<T>(IList<T> list, int distance) => Rewrite(list, items =>
    {
        var split = items.Length == 0 ? 0 : items.Length - JavaMath.FloorMod(distance, items.Length);
        return items[split..].Concat(items[..split]);
    });

    public static void Swap<T>(this IList<T> list, int first, int second) =>
        (list[first], list[second]) = (list[second], list[first]);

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

    private static void Rewrite<T>(IList<T> list, Func<T[], IEnumerable<T>> change)
    {
        using var held = new CollectionLock(list);
        var items = change([.. CollectionOperations.Writable(list)]).ToArray();
        for (var i = 0; i < items.Length; i++)
        {
            list.SetItem(i, items[i]);
        }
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
