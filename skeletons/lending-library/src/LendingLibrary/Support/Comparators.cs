using System;
using System.Collections.Generic;

namespace LendingLibrarySupport;

/// <summary>Builds and applies comparisons as Java's <c>Comparator</c> does. A null one is the natural order.</summary>
public static class Comparators
{
    public static Comparison<T> Natural<T>() => (left, right) => Ordering.Compare(left, right);

    public static Comparison<T> Descending<T>(Comparison<T>? order = null) => (order ?? Natural<T>()).Reversed();

    public static Comparison<T> By<T, TKey>(Func<T, TKey> key, Comparison<TKey>? order = null)
    {
        key.NotNull();
        order ??= Natural<TKey>();
        return (left, right) => order(key(left), key(right));
    }

    public static Comparison<T> Reversed<T>(this Comparison<T> order) => (left, right) => order(right, left);

    /// <summary>A stable sort. Unlike LINQ's, it lets the comparison's exceptions through unwrapped.</summary>
    public static IEnumerable<T> Sorted<T>(this IEnumerable<T> items, Comparison<T>? order = null)
    {
        foreach (var item in MergeSort([.. items], order ?? Natural<T>()))
        {
            yield return item;
        }
    }

    private static T[] MergeSort<T>(T[] items, Comparison<T> order)
    {
        if (items.Length > 1)
        {
            var (left, right) = (MergeSort(items[..(items.Length / 2)], order),
                MergeSort(items[(items.Length / 2)..], order));
            for (int l = 0, r = 0; l + r < items.Length;)
            {
                items[l + r] = l == left.Length || (r < right.Length && order(right[r], left[l]) < 0)
                    ? right[r++]
                    : left[l++];
            }
        }

        return items;
    }
}
