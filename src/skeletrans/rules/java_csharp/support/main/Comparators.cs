using System;
using System.Collections.Generic;

namespace Support;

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

    public static Comparison<T> NullsFirst<T>(Comparison<T>? order) => Nulls(order, -1);

    public static Comparison<T> NullsLast<T>(Comparison<T>? order) => Nulls(order, 1);

    public static Comparison<T> Reversed<T>(this Comparison<T> order) => (left, right) => order(right, left);

    public static Comparison<T> ThenComparing<T>(this Comparison<T> first, Comparison<T> second) =>
        (left, right) => first(left, right) is not 0 and var result ? result : second(left, right);

    public static int CompareUnlessSame<T>(T left, T right, Comparison<T> order) =>
        Equality.AreSame(left, right) ? 0 : order(left, right);

    public static T Smaller<T>(T left, T right, Comparison<T>? order) =>
        (order ?? Natural<T>())(left, right) <= 0 ? left : right;

    public static T Larger<T>(T left, T right, Comparison<T>? order) =>
        (order ?? Natural<T>())(left, right) >= 0 ? left : right;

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

    private static Comparison<T> Nulls<T>(Comparison<T>? order, int side) => (left, right) =>
        left is null ? (right is null ? 0 : side) : right is null ? -side : order?.Invoke(left, right) ?? 0;
}
